"""MARCXML, alone or wrapped in a harvest or a search response."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.sax.saxutils import escape, quoteattr

from engine.messages import Message
from engine.progress import Progress
from engine.readers.text import decode
from engine.records.marc_fields import marc_source, values_of
from engine.records.marc_record import SUBFIELD, MarcField, MarcRecord
from engine.records.source import BadRecord, Row, Source

NAMESPACE = "http://www.loc.gov/MARC21/slim"
_RECORD_TAGS = re.compile(r"<!--.*?(?:-->|\Z)|<(/?)(?:[\w.-]+:)?record(?:\s[^<>]*)?>", re.DOTALL)
_FIELD_TAG = re.compile(r"<(?:[\w.-]+:)?(?:leader|controlfield|datafield)[\s>]")


def xml_text(data: bytes) -> str:
    declared = re.match(rb"""<\?xml[^>]*encoding=["']([\w-]+)""", data)
    return decode(data, declared[1].decode() if declared else None)


def record_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each record lies. They are parsed one by one, so that a broken one does not take the rest with it."""
    start = None
    for tag in _RECORD_TAGS.finditer(text):
        if tag[1] is None:
            continue
        if start is not None and _FIELD_TAG.search(text, start, tag.start()):
            yield start, tag.end() if tag[1] else tag.start()
        start = None if tag[1] else tag.start()
    if start is not None:
        yield start, len(text)


def parse_xml(text: str) -> MarcRecord:
    """Raises ValueError for a record that is not well formed."""
    # Cut out of its file, a record has lost the declarations of its prefixes.
    text = re.sub(r"<(/?)(?:[\w.-]+:)?(record|leader|controlfield|datafield|subfield)\b", r"<\1\2", text)
    try:
        element = ElementTree.fromstring("<record>" + text.partition(">")[2])
    except ElementTree.ParseError as error:
        raise ValueError(str(error)) from error
    record = MarcRecord((element.findtext("{*}leader") or "").encode("ascii", "replace").ljust(24)[:24], [])
    for field in element.iterfind("*[@tag]"):
        if field.tag.endswith("controlfield"):
            content = (field.text or "").encode()
        else:
            indicators = (field.get("ind1") or " ")[0] + (field.get("ind2") or " ")[0]
            parts = [indicators, *((part.get("code") or " ") + (part.text or "") for part in field)]
            content = SUBFIELD.join(part.encode() for part in parts)
        record.fields.append(MarcField(field.attrib["tag"], content))
    return record


def as_xml(record: MarcRecord) -> str:
    lines = [f'<record xmlns="{NAMESPACE}">', f"  <leader>{escape(record.leader.decode())}</leader>"]
    for field in record.fields:
        tag = field.tag
        first, *parts = field.content.decode().split(SUBFIELD.decode())
        if not parts and (tag < "010" or not tag.isdigit()):
            lines.append(f"  <controlfield tag={quoteattr(tag)}>{escape(first)}</controlfield>")
            continue
        lines.append(f"  <datafield tag={quoteattr(tag)} ind1={quoteattr(first[:1])} ind2={quoteattr(first[1:])}>")
        lines += [f"    <subfield code={quoteattr(part[0])}>{escape(part[1:])}</subfield>" for part in parts]
        lines.append("  </datafield>")
    return "\n".join([*lines, "</record>"])


def read(data: bytes, sheet: str | None, progress: Progress) -> Source:
    text = xml_text(data)
    rows: list[Row | BadRecord] = []
    unimarc = 0
    for position, (start, end) in enumerate(record_spans(text), 1):
        if position % 200 == 0:
            progress.step(Message("Reading records"), start, len(text))
        try:
            record = parse_xml(text[start:end])
        except ValueError:
            rows.append(BadRecord(position, Message("Its XML is broken or cut short.")))
        else:
            unimarc += record.is_unimarc
            rows.append(Row(position, values_of(record, bytes.decode), text[start:end].encode()))
    return marc_source(rows, unimarc * 2 > len(rows), progress)
