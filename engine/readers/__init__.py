"""Bytes to text, one file a format. `formats.read_document` is the way in."""
