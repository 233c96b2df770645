"""Files of catalogue records, which `engine.readers` knows by their signatures but cannot parse."""

from engine.errors import InvalidInput
from engine.progress import SILENT, Progress
from engine.readers import plain
from engine.readers.formats import read_document
from engine.readers.reading import DAMAGED, DEFAULT_OPTIONS, Reading, ReadOptions
from engine.readers.text import decode, utf16_order
from engine.readers.tidy import finished


def read_file(data: bytes, name: str, options: ReadOptions = DEFAULT_OPTIONS, progress: Progress = SILENT) -> Reading:
    """As `read_document`. A file of records gives one document with the text of them all."""
    return read_document(data, name, options, progress, _read_joined)


def _read_joined(data: bytes, name: str, options: ReadOptions, progress: Progress) -> Reading:
    from engine.records.reading import records_in

    if utf16_order(data):
        data = decode(data).encode()
    try:
        text = "\n\n".join(record.text for record in records_in(data, name, progress) if record.text)
    except InvalidInput:
        text = ""
    if text:
        return finished(text)
    # Notes that only look like RIS or BibTeX are still text, but MARC, with its field separators, is not.
    return DAMAGED if b"\x1e" in data or b"</" in data else plain.read(data, name, options, progress)
