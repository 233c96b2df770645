"""The character sets of MARC records, which often differ from what the records declare."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from html.entities import html5
from itertools import islice
from typing import Self

from engine.readers.text import decode_with_name
from engine.records.file import MARC8, RecordFile, encoding_name, python_codec
from engine.records.marc.record import SUBFIELD, MarcRecord
from engine.records.marc.spellings import SPELLINGS, parsed

UTF8, ISO5426 = "utf-8", "iso-5426"
_TELLING_RECORDS, _SEARCHED_RECORDS = 500, 200_000

# MarcEdit writes a MARC-8 accent by name, before its letter. Its other mnemonics are mostly those of HTML.
_ACCENTS = dict(
    zip(
        [
            "grave",
            "acute",
            "circ",
            "tilde",
            "macr",
            "breve",
            "dot",
            "uml",
            "ring",
            "dblac",
            "caron",
            "dotb",
            "cedil",
            "ogon",
        ],
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328",
        strict=True,
    )
)


def _own_encoding(record: MarcRecord) -> str | None:
    """Return what the record declares, where its bytes bear that out. None leaves it to be detected."""
    content = b" ".join(field.content for field in record.fields)
    says_utf8 = record.leader[9:10] == b"a"
    if content.isascii():
        return UTF8 if says_utf8 else None if record.is_unimarc else MARC8
    text = content.decode(errors="replace")
    if "\ufffd" not in text or text.count("\ufffd") * 10 <= len(re.findall("[^\0-\x7f]", text)):
        return UTF8  # perhaps with a character cut at the end of a field
    # Chinese systems write GBK or Big5 whatever the leader says. Those have runs of high bytes, as accents do not.
    runs = sum(map(len, re.findall(rb"(?:[\x80-\xff].){2,}|[\x80-\xff]{3,}", content)))
    if b"\x1b" not in content and runs > len(re.findall(rb"[\x80-\xff]", content)) * 0.8:
        return None
    if record.is_unimarc:
        return ISO5426 if record.first("100")[30:34] == b"0103" else None
    return UTF8 if says_utf8 else MARC8


@dataclass(frozen=True)
class Charsets:
    """How the records of one file are encoded."""

    chosen: str | None = None  # holds for all of them
    detected: str = UTF8  # for those that do not show their own; one record is too short to detect it from

    @classmethod
    def of(cls, file: RecordFile, format: str) -> Self:
        if format != "marc":
            return cls(UTF8)  # the other spellings are text, and their records are kept as UTF-8
        if file.chosen_encoding:
            return cls(file.chosen_encoding)
        pieces = islice(SPELLINGS[format].split(file), 2 * _SEARCHED_RECORDS)
        return cls.among(list(islice((piece for piece, _ in pieces if not piece.isascii()), _TELLING_RECORDS)))

    @classmethod
    def among(cls, originals: list[bytes]) -> Self:
        undeclared = (record for record in parsed(originals, "marc") if not _own_encoding(record))
        contents = (field.content for record in undeclared for field in record.fields)
        sample = b"\n".join(content for content in contents if not content.isascii())
        return cls(None, encoding_name(decode_with_name(sample)[1]))

    def encoding_of(self, record: MarcRecord) -> str:
        return self.chosen or _own_encoding(record) or self.detected


def _from_marc8(content: bytes) -> str:
    if content.isascii() and b"\x1b" not in content:
        return content.decode()
    from pymarc import marc8_to_unicode

    return "\x1f".join(
        part[:1].decode("latin-1") + marc8_to_unicode(part[1:], True) for part in content.split(SUBFIELD)
    )


def _without_mnemonics(text: str) -> str:
    def letter(match: re.Match[str]) -> str:
        return match[2] + "".join(_ACCENTS[name] for name in re.findall(r"\w+", match[1]))

    text = re.sub(rf"((?:\{{(?:{'|'.join(_ACCENTS)})\}})+)(\w?)", letter, text)
    return re.sub(r"\{(\w+)\}", lambda match: html5.get(f"{match[1]};", match[0]), text)


@cache
def decoder(encoding: str, format: str) -> Callable[[bytes], str]:
    """Return a function that decodes the content of a field."""
    codec = python_codec(encoding)

    def decode(content: bytes) -> str:
        text = _from_marc8(content) if encoding == MARC8 else content.decode(codec, "replace")
        if "&#x" in text:  # how MARC-8 holds the characters that it lacks
            text = re.sub("&#x[0-9A-Fa-f]{4,6};", lambda match: html.unescape(match[0]), text)
        return _without_mnemonics(text) if format == "mrk" and "{" in text else text

    return decode


def encode(text: str, encoding: str) -> bytes:
    """Return new text for a record. Raises ValueError where its encoding lacks a character."""
    if encoding == MARC8:
        return re.sub("[^\0-\x7f]", lambda match: f"&#x{ord(match[0]):04X};", text).encode()
    return text.encode(python_codec(encoding))
