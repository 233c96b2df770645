"""Which MARC fields hold the title, the subject and the class."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.progress import Progress
from engine.records.marc_record import SUBFIELD, MarcRecord
from engine.records.source import BadRecord, Field, Role, Row, Source, collect


@dataclass(frozen=True)
class Tag:
    role: Role
    subfields: str = "a"
    scheme: str | None = None


MARC21 = {
    "001": Tag(Role.ID),
    "020": Tag(Role.STANDARD_NUMBER),
    "245": Tag(Role.TITLE, "abnp"),
    "520": Tag(Role.TEXT, "ab"),
    "505": Tag(Role.TEXT, "at"),
    "500": Tag(Role.TEXT),
    "650": Tag(Role.TEXT, "abvxyz"),
    "653": Tag(Role.TEXT),
    "082": Tag(Role.CLASS, scheme="ddc"),
    "050": Tag(Role.CLASS, scheme="lcc"),
    "080": Tag(Role.CLASS, scheme="decimal"),
    "084": Tag(Role.CLASS),
    "092": Tag(Role.CALL_NUMBER, scheme="ddc"),
    "090": Tag(Role.CALL_NUMBER, scheme="lcc"),
    "099": Tag(Role.CALL_NUMBER),
    "852": Tag(Role.CALL_NUMBER, "h"),
}
UNIMARC = {
    "001": Tag(Role.ID),
    "010": Tag(Role.STANDARD_NUMBER),
    "200": Tag(Role.TITLE, "ae"),  # not the pinyin in $9 or $A
    "330": Tag(Role.TEXT),
    "300": Tag(Role.TEXT),
    "606": Tag(Role.TEXT, "ajxyz"),
    "610": Tag(Role.TEXT),
    "690": Tag(Role.CLASS, scheme="clc"),  # CNMARC
    "681": Tag(Role.CLASS, scheme="decimal"),  # CMARC: the scheme of Taiwan's libraries, which is not Dewey
    "676": Tag(Role.CLASS, scheme="ddc"),
    "680": Tag(Role.CLASS, scheme="lcc"),
    "675": Tag(Role.CLASS, scheme="decimal"),
    "686": Tag(Role.CLASS),
    "905": Tag(Role.CALL_NUMBER, "d"),
    "805": Tag(Role.CALL_NUMBER, "d"),
}
_ANY = Tag(Role.OTHER, "abcdefghijklmnopqrstuvwxyz")
_CONTROLS = re.compile("[\x00-\x1f\x80-\x9f]")  # among them the marks round words that are not sorted on


def tags_of(record: MarcRecord) -> dict[str, Tag]:
    return UNIMARC if record.is_unimarc else MARC21


def values_of(record: MarcRecord, decode: Callable[[bytes], str]) -> dict[str, str]:
    """The text under each tag. A local field (9XX) is also given by subfield, as in 952$o."""
    tags = tags_of(record)
    values: dict[str, list[str]] = {}

    def add(name: str, parts: list[bytes]) -> None:
        text = " ".join(_CONTROLS.sub("", decode(part)).strip() for part in parts).strip().rstrip(" /:;=,")
        if text:
            values.setdefault(name, []).append(unicodedata.normalize("NFC", text))

    for tag, content in record.fields:
        if tag < "010":
            add(tag, [content])
            continue
        subfields = [(chr(part[0]), part[1:]) for part in content.split(SUBFIELD)[1:] if part]
        if tag == "880" and tags is MARC21:  # another field, in its original script
            tag = dict(subfields).get("6", b"880")[:3].decode("latin-1")
        known = tags.get(tag, _ANY)
        parts = [part for code, part in subfields if code in known.subfields]
        for group in [[part] for part in parts] if known.role is Role.CLASS else [parts]:
            add(tag, group)
        if tag.startswith("9"):
            for code, part in subfields:
                add(f"{tag}${code}", [part])
    return {name: "; ".join(texts) for name, texts in values.items()}


def marc_source(records: Iterable[Row | BadRecord], unimarc: bool, progress: Progress) -> Source:
    tags = (UNIMARC if unimarc else MARC21).items()
    known = {name: Field(name, tag.role, tag.scheme, rank) for rank, (name, tag) in enumerate(tags)}
    source = collect(records, lambda name: known.get(name, Field(name, Role.OTHER)), progress)
    source.fields.sort(key=lambda field: field.name)
    return source
