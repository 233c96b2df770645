"""Catalogue records: reading their files, choosing their fields, and importing them."""
