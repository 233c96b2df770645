"""MARC 21, UNIMARC, CNMARC and CMARC in the exchange format, ISO 2709."""

import re
from collections.abc import Callable, Iterator, Sequence

import webencodings

from engine.messages import Message
from engine.progress import Progress
from engine.readers.text import decode_with_name
from engine.records.marc_fields import marc_source, values_of
from engine.records.marc_record import MarcRecord, split_records
from engine.records.source import BadRecord, Row, Source

MARC8, UTF8, ISO5426 = "marc-8", "utf-8", "iso-5426"


def _own_encoding(record: MarcRecord) -> str | None:
    """What the record declares, where its bytes bear that out. None leaves it to be detected."""
    content = b" ".join(field.content for field in record.fields)
    # Chinese systems write GBK or Big5 whatever the leader says. Those have runs of high bytes, as accents do not.
    runs = sum(map(len, re.findall(rb"(?:[\x80-\xff].){2,}|[\x80-\xff]{3,}", content))) if not content.isascii() else 0
    says_utf8 = record.leader[9:10] == b"a"
    if content.isascii():
        return UTF8 if says_utf8 else None if record.is_unimarc else MARC8
    text = content.decode(errors="replace")
    if text.count("\ufffd") * 10 <= len(re.findall("[^\0-\x7f]", text)):
        return UTF8  # perhaps with a character cut at the end of a field
    if b"\x1b" not in content and runs > len(re.findall(rb"[\x80-\xff]", content)) * 0.8:
        return None
    if record.is_unimarc:
        return ISO5426 if record.first("100")[30:34] == b"0103" else None
    return UTF8 if says_utf8 else MARC8


def encodings(records: Sequence[MarcRecord]) -> list[str]:
    """Of each record. One record is too short to detect an encoding from, so those that need it are taken together."""
    own = [_own_encoding(record) for record in records]
    undeclared = (
        field.content for record, name in zip(records, own, strict=True) if not name for field in record.fields
    )
    sample = b"\n".join([content for content in undeclared if not content.isascii()][:5000])
    detected = decode_with_name(sample)[1] if sample else "latin1"
    return [name or detected for name in own]


def _decoder(encoding: str) -> Callable[[bytes], str]:
    if encoding != MARC8:
        return lambda data: decode_with_name(data, chosen=encoding)[0]
    from pymarc import marc8_to_unicode

    return lambda data: data.decode() if re.fullmatch(b"[ -~]*", data) else marc8_to_unicode(data, True)


def python_codec(encoding: str) -> str:
    """Return the codec with which to edit a record. MARC-8 is only written where it is the same as ASCII."""
    return "ascii" if encoding in (MARC8, ISO5426) else str(webencodings.lookup(encoding).codec_info.name)


def _rows(found: list[tuple[int, bytes, MarcRecord]]) -> Iterator[Row | BadRecord]:
    names = encodings([record for _, _, record in found])
    decoders = {name: _decoder(name) for name in set(names)}
    for (position, raw, record), name in zip(found, names, strict=True):
        if name == ISO5426:
            yield BadRecord(position, Message("It is in the ISO 5426 character set. Export the records as UTF-8."))
            continue
        try:
            yield Row(position, values_of(record, decoders[name]), raw)
        except (ValueError, TypeError):  # the second is how pymarc meets an escape sequence that is cut short
            yield BadRecord(position, Message("Its MARC-8 characters are damaged."))


def read(data: bytes, sheet: str | None, progress: Progress) -> Source:
    found, damaged = [], []
    raws = [raw for _, raw in split_records(data) if raw]
    for position, raw in enumerate(raws, 1):
        if position % 1000 == 0:
            progress.step(Message("Reading records"), position, len(raws))
        try:
            found.append((position, raw, MarcRecord.parse(raw)))
        except ValueError:
            damaged.append(BadRecord(position, Message("It is cut short, or its directory does not match its fields.")))
    unimarc = sum(record.is_unimarc for _, _, record in found) * 2 > len(found)
    source = marc_source(_rows(found), unimarc, progress)
    source.skipped += damaged
    source.line_end = ending[0].decode() if (ending := re.search(rb"(?<=\x1d)[\r\n]{1,2}", data)) else ""
    return source
