"""MARCXML and MARC-in-JSON."""

import json
import re
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from engine.records.file import RecordFile
from engine.records.json_text import parse_object
from engine.records.marc.record import MarcField, MarcRecord
from engine.records.marc.splicing import Pieces, encoded, indent_of, placed, rewritten
from engine.records.xml_text import parse_element, split_elements

NAMESPACE = '"http://www.loc.gov/MARC21/slim"'
_XML_FIELD = re.compile(
    rb"(?<!\s)\s*+<((?:[\w.-]+:)?)(controlfield|datafield)(?=[\s/>])[^<>]*?(?:/>|>.*?</\1\2\s*>)",
    re.DOTALL,
)


def xml_frame(lead: str) -> tuple[str, str, str]:
    """Return a collection that declares the prefixes which the records' own file declared above them."""
    declared = dict(re.findall(r"""xmlns:([\w.-]+)=("[ !#-~]*"|'[ -&(-~]*')""", lead, re.ASCII))
    prefixes = {"marc": NAMESPACE, "xsi": '"http://www.w3.org/2001/XMLSchema-instance"'} | declared
    attributes = "".join(f" xmlns:{prefix}={address}" for prefix, address in prefixes.items())
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<collection xmlns={NAMESPACE}{attributes}>\n',
        "\n",
        "\n</collection>\n",
    )


def split_xml(file: RecordFile) -> Pieces:
    """A harvest or a search response has elements named `record` of its own."""
    is_marc = re.compile(r"<(?:[\w.-]+:)?(?:leader|controlfield|datafield)[\s>]")
    pieces = split_elements(file.chunks(), "record")
    return encoded((text, is_record and bool(is_marc.search(text))) for text, is_record in pieces)


def parse_xml(original: bytes) -> MarcRecord:
    element = parse_element(original.decode())
    fields = []
    for field in element.iter():
        if field.tag == "controlfield":
            fields.append((field.get("tag", ""), (field.text or "").encode()))
        elif field.tag == "datafield":
            indicators = (field.get("ind1") or " ")[0] + (field.get("ind2") or " ")[0]
            parts = [(part.get("code") or " ") + "".join(part.itertext()) for part in field.iterfind("subfield")]
            fields.append((field.get("tag", ""), "\x1f".join([indicators, *parts]).encode()))
    return placed((element.findtext("leader") or "").encode("ascii", "replace"), fields)


def write_xml(record: MarcRecord, original: bytes) -> bytes:
    # A field inside a comment is none, so comments are hidden from the pattern.
    hidden = re.sub(rb"<!--.*?-->", lambda comment: comment[0].replace(b"<", b"\0"), original, flags=re.DOTALL)
    return rewritten(record, hidden, _XML_FIELD, _render_xml).replace(b"\0", b"<")


def _render_xml(field: MarcField, model: bytes) -> bytes:
    prefix, indent = _XML_FIELD.findall(model)[0][0].decode(), indent_of(model).decode()
    inner = match[1].decode() if (match := re.search(rb">(\s*)<[^/]", model)) else ""
    indicators, *parts = field.content.decode().split("\x1f")
    attributes = f"tag={quoteattr(field.tag)} ind1={quoteattr(indicators[:1])} ind2={quoteattr(indicators[1:])}"
    subfields = (
        f"{inner}<{prefix}subfield code={quoteattr(part[0])}>{escape(part[1:])}</{prefix}subfield>" for part in parts
    )
    return (
        f"{indent}<{prefix}datafield {attributes}>{''.join(subfields)}{inner and indent}</{prefix}datafield>".encode()
    )


def parse_json(original: bytes) -> MarcRecord:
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
    return placed(content(str(record.get("leader", ""))), fields)


def write_json(record: MarcRecord, original: bytes) -> bytes:
    def render(field: MarcField) -> dict[str, Any]:
        indicators, *parts = field.content.decode().split("\x1f")
        subfields = [{part[0]: part[1:]} for part in parts]
        return {field.tag: {"ind1": indicators[:1], "ind2": indicators[1:], "subfields": subfields}}

    whole = json.loads(original, strict=False)
    whole["fields"] = [whole["fields"][field.place] if field.is_unchanged else render(field) for field in record.fields]
    return json.dumps(whole, ensure_ascii=original.isascii()).encode()
