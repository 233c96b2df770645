"""MarcEdit's text and Aleph's sequential format, which have a line for each field."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from engine.records.file import RecordFile
from engine.records.marc.record import SUBFIELD, MarcField, MarcRecord
from engine.records.marc.splicing import Pieces, encoded, indent_of, placed
from engine.records.xml_text import around

# A field may run on over further lines, but not over one of mere spaces, which ends the record.
MRK_FIELD = re.compile(rb"(?:^|\r?\n|\r)=(\w{3})(?: |\xc2\xa0){1,2}([^\r\n]*(?:(?:\r?\n|\r)(?!=)[ \t]*+[^\r\n]+)*)")
ALEPH_FIELD = re.compile(rb"(?:^|\r?\n|\r)(\d{9}) (\w{3})([^\r\n]{2}) (\w) ?([^\r\n]*)")


def split_lines(file: RecordFile, starts_record: Callable[[str, str], bool]) -> Pieces:
    def numbered() -> Iterator[tuple[int, str]]:
        number, last = 0, ""
        for line in file.lines():
            if content := line.strip(" \t\r\n\ufeff"):
                number += starts_record(content, last)
                last = content
            elif last.startswith("="):
                last = ""
            yield number, line

    for _, lines in groupby(numbered(), key=lambda pair: pair[0]):
        text = "".join(line for _, line in lines)
        yield from encoded(around(text, text.lstrip("\ufeff\r\n ").rstrip("\r\n\x1a")))


def starts_mrk(line: str, last: str) -> bool:
    return line.startswith(("=LDR", "=000")) or (line.startswith("=") and not last)


def parse_mrk(original: bytes) -> MarcRecord:
    def content(tag: bytes, text: bytes) -> bytes:
        if tag < b"010" or tag == b"LDR":
            return text
        return text[:2].replace(b"\\", b" ") + re.sub(rb"[\r\n]+", b" ", text[2:]).replace(b"$", SUBFIELD)

    if MRK_FIELD.sub(b"", original).strip():
        raise ValueError("a line is no field")
    return _with_leader([(tag, content(tag, text)) for tag, text in MRK_FIELD.findall(original)])


def _with_leader(fields: list[tuple[bytes, bytes]]) -> MarcRecord:
    """The leader and Aleph's format stay among the fields, under tags that come before all others."""
    tags = {b"LDR": "000", b"FMT": "00 "}
    return placed(dict(fields).get(b"LDR", b""), ((tags.get(tag) or tag.decode(), content) for tag, content in fields))


def render_mrk(field: MarcField, model: bytes) -> bytes:
    subfields = field.content[2:].replace(b"$", b"{dollar}").replace(SUBFIELD, b"$")
    return b"%s=%s  %s%s" % (indent_of(model), field.tag.encode(), field.content[:2].replace(b" ", b"\\"), subfields)


def parse_aleph(original: bytes) -> MarcRecord:
    lines = ALEPH_FIELD.findall(original)
    if len(lines) != len([line for line in original.splitlines() if line.strip()]):
        raise ValueError("a line is no field")
    record = _with_leader(
        [
            (tag, indicators + text.replace(b"$$", SUBFIELD) if b"$$" in text else text)
            for _, tag, indicators, _, text in lines
        ]
    )
    record.number = lines[0][0].decode()
    return record


def render_aleph(field: MarcField, model: bytes) -> bytes:
    number, _, _, script, _ = ALEPH_FIELD.findall(model)[0]
    parts = (
        field.tag.encode(),
        field.content[:2],
        script if field.place >= 0 else b"L",
        field.content[2:].replace(SUBFIELD, b"$$"),
    )
    return b"%s%s %s%s %s %s" % (indent_of(model), number, *parts)
