"""Which MARC fields hold the title, the subject and the class."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from engine.progress import Progress
from engine.records.marc_record import SUBFIELD, MarcField, MarcRecord
from engine.records.source import BadRecord, Field, Role, Row, Source, collect
from engine.schemes.taxonomy import Taxonomy


@dataclass(frozen=True)
class Tag:
    role: Role
    subfields: str = "a"
    scheme: str | None = None
    code: str = ""  # which decimal scheme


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
    "080": Tag(Role.CLASS, scheme="decimal", code="udc"),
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
    "681": Tag(Role.CLASS, scheme="decimal", code="ncsclt"),  # CMARC: Taiwan's scheme, which is not Dewey
    "676": Tag(Role.CLASS, scheme="ddc"),
    "680": Tag(Role.CLASS, scheme="lcc"),
    "675": Tag(Role.CLASS, scheme="decimal", code="udc"),
    "686": Tag(Role.CLASS),
    "905": Tag(Role.CALL_NUMBER, "d"),
    "805": Tag(Role.CALL_NUMBER, "d"),
}
# The classification source codes of $2 whose numbers have a tree that Classmark can read.
SOURCE_SCHEMES = {"clc": "clc", "ddc": "ddc", "lcc": "lcc"} | dict.fromkeys(
    ["udc", "ncsclt", "cslj", "ykl", "njb", "siso", "dk5s", "bcl"], "decimal"
)
_ANY = Tag(Role.OTHER, "abcdefghijklmnopqrstuvwxyz")
_CONTROLS = re.compile("[\x00-\x1f\x80-\x9f]")  # among them the marks round words that are not sorted on


def tags_of(record: MarcRecord) -> dict[str, Tag]:
    return UNIMARC if record.is_unimarc else MARC21


def field_name(record: MarcRecord, field: MarcField) -> str:
    """Return the tag. Where any scheme may stand, in 084 and 686, the scheme of $2 follows: 084:clc."""
    source = field.subfields(b"2") if field.tag in ("084", "686") else []
    code = re.match(rb"\s*([\w-]+)", source[0]) if source else None
    return f"{field.tag}:{code[1].decode().lower()}" if code else field.tag


def standard_class_field(record: MarcRecord, taxonomy: Taxonomy) -> str:
    """Return the name of the field in which a number of this scheme belongs. The source code z means "other"."""
    wanted = taxonomy.scheme, taxonomy.code if taxonomy.scheme == "decimal" else ""
    own = (name for name, tag in tags_of(record).items() if tag.role is Role.CLASS and (tag.scheme, tag.code) == wanted)
    source = "clc" if taxonomy.scheme == "clc" else wanted[1] or "z"
    return next(own, f"{'686' if record.is_unimarc else '084'}:{source}")


def is_call_number(record: MarcRecord, tag: str) -> bool:
    """Return whether a field says where a copy stands. Library systems keep their items in local fields."""
    return tag >= "850" or tag.startswith("09") or tags_of(record).get(tag, _ANY).role is Role.CALL_NUMBER


def values_of(record: MarcRecord, decode: Callable[[bytes], str]) -> dict[str, str]:
    """The text under each tag. A local field (9XX) is also given by subfield, as in 952$o."""
    tags = tags_of(record)
    values: dict[str, list[str]] = {}

    def add(name: str, parts: list[bytes]) -> None:
        text = " ".join(_CONTROLS.sub("", decode(part)).strip() for part in parts).strip().rstrip(" /:;=,")
        if text:
            values.setdefault(name, []).append(unicodedata.normalize("NFC", text))

    for field in record.fields:
        tag, content = field.tag, field.content
        if tag < "010":
            add(tag, [content])
            continue
        subfields = [(chr(part[0]), part[1:]) for part in content.split(SUBFIELD)[1:] if part]
        if tag == "880" and tags is MARC21:  # another field, in its original script
            tag = dict(subfields).get("6", b"880")[:3].decode("latin-1")
        known = tags.get(tag, _ANY)
        parts = [part for code, part in subfields if code in known.subfields]
        for group in [[part] for part in parts] if known.role is Role.CLASS else [parts]:
            add(field_name(record, field) if tag == field.tag else tag, group)
        if tag.startswith("9"):
            for code, part in subfields:
                add(f"{tag}${code}", [part])
    return {name: "; ".join(texts) for name, texts in values.items()}


def marc_source(records: Iterable[Row | BadRecord], unimarc: bool, progress: Progress) -> Source:
    tags = (UNIMARC if unimarc else MARC21).items()
    known = {name: Field(name, tag.role, tag.scheme, rank, tag.code) for rank, (name, tag) in enumerate(tags)}

    def field_of(name: str) -> Field:
        tag, _, code = name.partition(":")
        field = known.get(tag, Field(name, Role.OTHER))
        return replace(field, name=name, scheme=SOURCE_SCHEMES.get(code, "none"), code=code) if code else field

    source = collect(records, field_of, progress)
    source.fields.sort(key=lambda field: field.name)
    return source
