"""CSV and TSV, with whichever separator the file turns out to use."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import webencodings

from engine.errors import InvalidInput
from engine.messages import Message
from engine.progress import Progress
from engine.readers.text import decode_with_name, utf16_order
from engine.records.grid import TOP_ROWS, FieldOf, Line, from_grid, known_names
from engine.records.headers import column_field
from engine.records.source import NOT_RECORDS, BadRecord, Source

_SEPARATORS = "\t,;|，"


def _lines(data: bytes) -> list[str]:
    """Decoded line by line: as one string, a catalogue with a single rare character takes four bytes for each."""
    telling = b"".join(islice((line for line in io.BytesIO(data) if not line.isascii()), 300))
    encoding = webencodings.lookup(decode_with_name(telling, chosen=utf16_order(data))[1]).codec_info.name
    text = io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace", newline="")
    # Old exports are padded with NULs and end in Ctrl-Z; joined ones have a byte order mark each.
    return [line.replace("\0", "").strip("\ufeff\x1a") for line in text]


def _split(lines: list[str], separator: str) -> Iterator[tuple[int, list[str], bool]]:
    """Each row's first line, its cells, and whether its quotes were in order."""
    start = 0
    while start < len(lines):
        offset = start
        rest = (lines[index] for index in range(offset, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield start + 1, cells, True
                start = offset + reader.line_num
            return
        except csv.Error:
            # A stray quote must not swallow the rows below it, so its line is read alone.
            line = lines[start].rstrip("\r\n")
            paired = line.count('"') % 2 == 0 and separator != "\t"
            start += 1
            yield start, next(csv.reader([line], delimiter=separator)) if paired else line.split(separator), False


def _layout(lines: list[str], field_of: FieldOf) -> tuple[str, int]:
    """The separator, and the usual number of cells in a row."""

    def fit(separator: str) -> tuple[int, int, int]:
        rows = [cells for _, cells, _ in _split(lines[: 10 * TOP_ROWS], separator) if any(cells)][:TOP_ROWS]
        known = max((known_names(cells, field_of) for cells in rows if len(cells) > 1), default=0)
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        width, regular = widths.most_common(1)[0] if widths else (1, 0)
        if not known and rows and len(rows[0]) == 1 and known_names(rows[0], field_of):
            return 0, 0, 1  # one column, whose text happens to hold the separator
        return known, regular, width

    fits = {separator: fit(separator) for separator in _SEPARATORS}
    separator = max(fits, key=lambda separator: fits[separator][:2])
    return (separator, fits[separator][2]) if fits[separator][2] > 1 else ("\t", 1)


def read(data: bytes, sheet: str | None, progress: Progress, field_of: FieldOf = column_field) -> Source:
    lines = _lines(data)
    if len(re.findall("[\x01-\x08\x0e-\x1a]", "".join(lines[:20])[:2000])) > 1:
        raise InvalidInput(NOT_RECORDS)
    csv.field_size_limit(1 << 30)
    separator, width = _layout(lines, field_of)
    grid: list[Line] = []
    broken = []
    for position, cells, regular in _split(lines, separator):
        if len(grid) % 2000 == 0:
            progress.step(Message("Reading records"), position, len(lines))
        if regular or len(cells) == width:
            grid.append((position, cells))
        else:
            broken.append(BadRecord(position, Message("A quotation mark in it is never closed, or is out of place.")))
    source = from_grid(grid, progress, field_of)
    source.skipped += broken
    return source
