"""What the spellings in text share: a field that has not changed is written back as it was read."""

import re
from collections.abc import Callable, Iterable, Iterator

from engine.records.marc.record import MarcField, MarcRecord
from engine.records.xml_text import Piece

Pieces = Iterator[tuple[bytes, bool]]  # the whole file, as records and what lies between them


def encoded(pieces: Iterable[Piece]) -> Pieces:
    return ((text.encode(), is_record) for text, is_record in pieces)


def rewritten(
    record: MarcRecord, original: bytes, pattern: re.Pattern[bytes], render: Callable[[MarcField, bytes], bytes]
) -> bytes:
    """Put the record's fields into the places where `pattern` finds fields, each with the white space before it."""
    places = list(pattern.finditer(original))
    model = places[-1][0]
    fields = [
        places[field.place][0]
        if field.is_unchanged
        else render(field, places[field.place][0] if field.place >= 0 else model)
        for field in record.fields
    ]
    fields[len(places) - 1 :] = [b"".join(fields[len(places) - 1 :])]
    texts = iter(fields)
    return pattern.sub(lambda _: next(texts, b""), original)


def placed(leader: bytes, fields: Iterable[tuple[str, bytes]]) -> MarcRecord:
    record = MarcRecord(
        leader.ljust(24)[:24], [MarcField(tag, content, place, content) for place, (tag, content) in enumerate(fields)]
    )
    if not record.fields:
        raise ValueError("no fields")
    return record


def indent_of(text: bytes) -> bytes:
    return text[: len(text) - len(text.lstrip())]
