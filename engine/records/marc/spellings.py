"""The ways in which a MARC record is written down. Each keeps, on export, what has not changed."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from engine.messages import Message
from engine.readers.limits import MB
from engine.records.file import RecordFile
from engine.records.json_text import split_objects
from engine.records.marc import lines, markup
from engine.records.marc.record import RECORD_END, MarcRecord
from engine.records.marc.splicing import Pieces, encoded, rewritten
from engine.records.xml_text import BROKEN


@dataclass(frozen=True)
class Spelling:
    suffix: str
    split: Callable[[RecordFile], Pieces]  # text comes as UTF-8
    parse: Callable[[bytes], MarcRecord]  # raises ValueError for a record that is not whole
    write: Callable[[MarcRecord, bytes], bytes]  # given the record as it stood
    damaged: Message
    frame: tuple[str, str, str]  # what usually stands before, between and after the records


def _split_iso(file: RecordFile) -> Pieces:
    rest = b""
    with file.open() as stream:
        while chunk := stream.read(MB):
            *records, rest = (rest + chunk).split(RECORD_END)
            for record in records:
                yield from _gap_and_record(record + RECORD_END)
            if len(rest) > MB:  # far longer than a record can be
                yield rest, True
                rest = b""
    yield from _gap_and_record(rest)


def _gap_and_record(data: bytes) -> Pieces:
    record = data.lstrip(b" \t\r\n\0\x1a\xef\xbb\xbf")
    yield data[: len(data) - len(record)], False
    yield record, bool(record)


_BAD_LINE = Message("One of its lines is no MARC field.")
SPELLINGS = {
    "marc": Spelling(
        ".mrc",
        _split_iso,
        MarcRecord.parse,
        lambda record, original: record.as_iso(),
        Message("It is cut short, or its directory does not match its fields."),
        ("", "", ""),
    ),
    "marcxml": Spelling(".xml", markup.split_xml, markup.parse_xml, markup.write_xml, BROKEN, markup.xml_frame("")),
    "mrk": Spelling(
        ".mrk",
        partial(lines.split_lines, starts_record=lines.starts_mrk),
        lines.parse_mrk,
        partial(rewritten, pattern=lines.MRK_FIELD, render=lines.render_mrk),
        _BAD_LINE,
        ("", "\n\n", "\n"),
    ),
    "aleph": Spelling(
        ".seq",
        partial(lines.split_lines, starts_record=lambda line, last: line[:9].isdigit() and line[:9] != last[:9]),
        lines.parse_aleph,
        partial(rewritten, pattern=lines.ALEPH_FIELD, render=lines.render_aleph),
        _BAD_LINE,
        ("", "\n", "\n"),
    ),
    "marcjson": Spelling(
        ".json",
        lambda file: encoded(split_objects(file)),
        markup.parse_json,
        markup.write_json,
        Message("It is not one whole JSON object."),
        ("", "\n", "\n"),
    ),
}


def frame_of(format: str, lead: bytes, gap: bytes | None, tail: bytes) -> tuple[str, str, str]:
    """Return what to write around a file's records on export, given what it had. One record has no `gap`."""
    before, between, after = (part.decode("latin-1") for part in (lead, tail if gap is None else gap, tail))
    if format == "marcxml":
        return markup.xml_frame(before)
    if gap is None and format != "marc":
        between = ",\n" if "[" in before else SPELLINGS[format].frame[1]
    return (before, between, after) if len(before + between + after) < 1000 else SPELLINGS[format].frame


def standing_alone(original: bytes, format: str, lead: bytes) -> bytes:
    """Return a stored record with what its own file may have given it: its terminator, or the meaning of its prefix."""
    if format == "marc":
        return original.removesuffix(RECORD_END) + RECORD_END
    prefixed = re.match(rb"<([\w.-]+):record", original)
    if prefixed and (declaration := b"xmlns:%s=" % prefixed[1]) not in lead + original.partition(b">")[0]:
        return b"%s %s%s%s" % (prefixed[0], declaration, markup.NAMESPACE.encode(), original[prefixed.end() :])
    return original


def format_of_record(original: bytes) -> str:
    """Return the spelling of a record that the corpus has stored."""
    by_start = {b"<": "marcxml", b"=": "mrk", b"{": "marcjson"}
    return by_start.get(original[:1]) or ("aleph" if lines.ALEPH_FIELD.match(original) else "marc")


def parsed(originals: Iterable[bytes], format: str) -> Iterator[MarcRecord]:
    """Yield those of the records that are whole."""
    for original in originals:
        with suppress(ValueError):
            yield SPELLINGS[format].parse(original)


def whole_records(file: RecordFile, format: str) -> Iterator[MarcRecord]:
    return parsed((piece for piece, is_record in SPELLINGS[format].split(file) if is_record), format)
