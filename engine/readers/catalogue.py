"""A file of catalogue records that lies in a class folder: one document, of all its records' text."""

from engine.errors import InvalidInput
from engine.progress import Progress
from engine.readers import plain
from engine.readers.reading import DAMAGED, Reading, ReadOptions
from engine.readers.text import decode, utf16_order
from engine.readers.tidy import finished
from engine.records.formats import records_in


def read(data: bytes, name: str, options: ReadOptions, progress: Progress) -> Reading:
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
