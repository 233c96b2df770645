"""Catalogue records: one file a format, the choice of fields, and the import."""
