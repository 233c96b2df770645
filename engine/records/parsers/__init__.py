"""One parser for each family of record formats. Each has `read(file, format, progress) -> Source`."""
