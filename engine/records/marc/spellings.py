"""The ways in which a MARC record is written down. Each keeps, on export, every byte of what has not changed."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from engine.messages import Message
from engine.readers.limits import MB
from engine.records.file import RecordFile
from engine.records.json_text import parse_object, split_objects
from engine.records.marc.record import RECORD_END, SUBFIELD, MarcField, MarcRecord
from engine.records.xml_text import BROKEN, Piece, around, parse_element, split_elements

Pieces = Iterator[tuple[bytes, bool]]  # the whole file, as records and what lies between them


@dataclass(frozen=True)
class Spelling:
    suffix: str
    split: Callable[[RecordFile], Pieces]  # text comes as UTF-8
    parse: Callable[[bytes], MarcRecord]  # raises ValueError for a record that is not whole
    write: Callable[[MarcRecord, bytes], bytes]  # given the record as it stood
    damaged: Message
    frame: tuple[str, str, str]  # what usually stands before, between and after the records


def _encoded(pieces: Iterable[Piece]) -> Pieces:
    return ((text.encode(), is_record) for text, is_record in pieces)


def _rewritten(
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


def _placed(leader: bytes, fields: Iterable[tuple[str, bytes]]) -> MarcRecord:
    record = MarcRecord(
        leader.ljust(24)[:24], [MarcField(tag, content, place, content) for place, (tag, content) in enumerate(fields)]
    )
    if not record.fields:
        raise ValueError("no fields")
    return record


def _indent(text: bytes) -> bytes:
    return text[: len(text) - len(text.lstrip())]


# ISO 2709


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


# MarcEdit's text and Aleph's sequential format have a line for each field.

_MRK_FIELD = re.compile(rb"(?:^|\r?\n|\r)=(\w{3})(?: |\xc2\xa0){1,2}([^\r\n]*(?:(?:\r?\n|\r)(?!=)[^\r\n]+)*)")
_ALEPH_FIELD = re.compile(rb"(?:^|\r?\n|\r)(\d{9}) (\w{3})([^\r\n]{2}) (\w) ?([^\r\n]*)")


def _split_lines(file: RecordFile, starts_record: Callable[[str, str], bool]) -> Pieces:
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
        yield from _encoded(around(text, text.lstrip("\ufeff\r\n ").rstrip("\r\n\x1a")))


def _starts_mrk(line: str, last: str) -> bool:
    return line.startswith(("=LDR", "=000")) or (line.startswith("=") and not last)


def _parse_mrk(original: bytes) -> MarcRecord:
    def content(tag: bytes, text: bytes) -> bytes:
        if tag < b"010" or tag == b"LDR":
            return text
        return text[:2].replace(b"\\", b" ") + re.sub(rb"[\r\n]+", b" ", text[2:]).replace(b"$", SUBFIELD)

    if _MRK_FIELD.sub(b"", original).strip():
        raise ValueError("a line is no field")
    return _with_leader([(tag, content(tag, text)) for tag, text in _MRK_FIELD.findall(original)])


def _with_leader(fields: list[tuple[bytes, bytes]]) -> MarcRecord:
    """The leader and Aleph's format stay among the fields, under tags that come before all others."""
    tags = {b"LDR": "000", b"FMT": "00 "}
    return _placed(dict(fields).get(b"LDR", b""), ((tags.get(tag) or tag.decode(), content) for tag, content in fields))


def _render_mrk(field: MarcField, model: bytes) -> bytes:
    subfields = field.content[2:].replace(b"$", b"{dollar}").replace(SUBFIELD, b"$")
    return b"%s=%s  %s%s" % (_indent(model), field.tag.encode(), field.content[:2].replace(b" ", b"\\"), subfields)


def _parse_aleph(original: bytes) -> MarcRecord:
    lines = _ALEPH_FIELD.findall(original)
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


def _render_aleph(field: MarcField, model: bytes) -> bytes:
    number, _, _, script, _ = _ALEPH_FIELD.findall(model)[0]
    parts = (
        field.tag.encode(),
        field.content[:2],
        script if field.place >= 0 else b"L",
        field.content[2:].replace(SUBFIELD, b"$$"),
    )
    return b"%s%s %s%s %s %s" % (_indent(model), number, *parts)


# MARCXML

_NAMESPACE = '"http://www.loc.gov/MARC21/slim"'
_XML_FIELD = re.compile(
    rb"(?<!\s)\s*+<((?:[\w.-]+:)?)(controlfield|datafield)(?=\s)[^<>]*?(?:/>|>.*?</\1\2\s*>)",
    re.DOTALL,
)


def _xml_frame(lead: str) -> tuple[str, str, str]:
    """Return a collection that declares the prefixes which the records' own file declared above them."""
    declared = dict(re.findall(r"""xmlns:([\w.-]+)=("[ !#-~]*"|'[ -&(-~]*')""", lead, re.ASCII))
    prefixes = {"marc": _NAMESPACE, "xsi": '"http://www.w3.org/2001/XMLSchema-instance"'} | declared
    attributes = "".join(f" xmlns:{prefix}={address}" for prefix, address in prefixes.items())
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<collection xmlns={_NAMESPACE}{attributes}>\n',
        "\n",
        "\n</collection>\n",
    )


def _split_xml(file: RecordFile) -> Pieces:
    """A harvest or a search response has elements named `record` of its own."""
    is_marc = re.compile(r"<(?:[\w.-]+:)?(?:leader|controlfield|datafield)[\s>]")
    pieces = split_elements(file.chunks(), "record")
    return _encoded((text, is_record and bool(is_marc.search(text))) for text, is_record in pieces)


def _parse_xml(original: bytes) -> MarcRecord:
    element = parse_element(original.decode())
    fields = []
    for field in element.iter():
        if field.tag == "controlfield":
            fields.append((field.get("tag", ""), (field.text or "").encode()))
        elif field.tag == "datafield":
            indicators = (field.get("ind1") or " ")[0] + (field.get("ind2") or " ")[0]
            parts = [(part.get("code") or " ") + "".join(part.itertext()) for part in field.iterfind("subfield")]
            fields.append((field.get("tag", ""), "\x1f".join([indicators, *parts]).encode()))
    return _placed((element.findtext("leader") or "").encode("ascii", "replace"), fields)


def _write_xml(record: MarcRecord, original: bytes) -> bytes:
    # A field inside a comment is none, so comments are hidden from the pattern.
    hidden = re.sub(rb"<!--.*?-->", lambda comment: comment[0].replace(b"<", b"\0"), original, flags=re.DOTALL)
    return _rewritten(record, hidden, _XML_FIELD, _render_xml).replace(b"\0", b"<")


def _render_xml(field: MarcField, model: bytes) -> bytes:
    prefix, indent = _XML_FIELD.findall(model)[0][0].decode(), _indent(model).decode()
    inner = match[1].decode() if (match := re.search(rb">(\s*)<[^/]", model)) else ""
    indicators, *parts = field.content.decode().split("\x1f")
    attributes = f"tag={quoteattr(field.tag)} ind1={quoteattr(indicators[:1])} ind2={quoteattr(indicators[1:])}"
    subfields = (
        f"{inner}<{prefix}subfield code={quoteattr(part[0])}>{escape(part[1:])}</{prefix}subfield>" for part in parts
    )
    return (
        f"{indent}<{prefix}datafield {attributes}>{''.join(subfields)}{inner and indent}</{prefix}datafield>".encode()
    )


# MARC-in-JSON


def _parse_json(original: bytes) -> MarcRecord:
    def content(value: Any) -> bytes:
        if isinstance(value, dict):
            parts = [
                f"{code}{text}" for subfield in value["subfields"] for code, text in subfield.items() if code and text
            ]
            value = "\x1f".join([(value.get("ind1") or " ")[0] + (value.get("ind2") or " ")[0], *parts])
        return str(value).encode(errors="replace")

    record = parse_object(original.decode())
    try:
        fields = [
            (tag, content(value)) for field in record["fields"] for tag, value in [*field.items()][:1] or [("", "")]
        ]
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError("not MARC-in-JSON") from error
    return _placed(content(str(record.get("leader", ""))), fields)


def _write_json(record: MarcRecord, original: bytes) -> bytes:
    def render(field: MarcField) -> dict[str, Any]:
        indicators, *parts = field.content.decode().split("\x1f")
        subfields = [{part[0]: part[1:]} for part in parts]
        return {field.tag: {"ind1": indicators[:1], "ind2": indicators[1:], "subfields": subfields}}

    whole = json.loads(original, strict=False)
    whole["fields"] = [whole["fields"][field.place] if field.is_unchanged else render(field) for field in record.fields]
    return json.dumps(whole, ensure_ascii=original.isascii()).encode()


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
    "marcxml": Spelling(".xml", _split_xml, _parse_xml, _write_xml, BROKEN, _xml_frame("")),
    "mrk": Spelling(
        ".mrk",
        partial(_split_lines, starts_record=_starts_mrk),
        _parse_mrk,
        partial(_rewritten, pattern=_MRK_FIELD, render=_render_mrk),
        _BAD_LINE,
        ("", "\n\n", "\n"),
    ),
    "aleph": Spelling(
        ".seq",
        partial(_split_lines, starts_record=lambda line, last: line[:9].isdigit() and line[:9] != last[:9]),
        _parse_aleph,
        partial(_rewritten, pattern=_ALEPH_FIELD, render=_render_aleph),
        _BAD_LINE,
        ("", "\n", "\n"),
    ),
    "marcjson": Spelling(
        ".json",
        lambda file: _encoded(split_objects(file)),
        _parse_json,
        _write_json,
        Message("It is not one whole JSON object."),
        ("", "\n", "\n"),
    ),
}


def frame_of(format: str, lead: bytes, gap: bytes | None, tail: bytes) -> tuple[str, str, str]:
    """Return what to write around a file's records on export, given what it had. One record has no `gap`."""
    before, between, after = (part.decode("latin-1") for part in (lead, tail if gap is None else gap, tail))
    if format == "marcxml":
        return _xml_frame(before)
    if gap is None and format != "marc":
        between = ",\n" if "[" in before else SPELLINGS[format].frame[1]
    return (before, between, after) if len(before + between + after) < 1000 else SPELLINGS[format].frame


def standing_alone(original: bytes, format: str, lead: bytes) -> bytes:
    """Return a stored record with what its own file may have given it: its terminator, or the meaning of its prefix."""
    if format == "marc":
        return original.removesuffix(RECORD_END) + RECORD_END
    prefixed = re.match(rb"<([\w.-]+):record", original)
    if prefixed and (declaration := b"xmlns:%s=" % prefixed[1]) not in lead + original.partition(b">")[0]:
        return b"%s %s%s%s" % (prefixed[0], declaration, _NAMESPACE.encode(), original[prefixed.end() :])
    return original


def format_of_record(original: bytes) -> str:
    """Return the spelling of a record that the corpus has stored."""
    by_start = {b"<": "marcxml", b"=": "mrk", b"{": "marcjson"}
    return by_start.get(original[:1]) or ("aleph" if _ALEPH_FIELD.match(original) else "marc")


def parsed(originals: Iterable[bytes], format: str) -> Iterator[MarcRecord]:
    """Yield those of the records that are whole."""
    for original in originals:
        with suppress(ValueError):
            yield SPELLINGS[format].parse(original)


def whole_records(file: RecordFile, format: str) -> Iterator[MarcRecord]:
    return parsed((piece for piece, is_record in SPELLINGS[format].split(file) if is_record), format)
