"""MARC files in which only the confirmed class numbers differ from the source."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from pathlib import Path

from engine.atomic import written_whole
from engine.corpus.corpus import Corpus
from engine.corpus.documents import NewRecord
from engine.errors import InvalidInput
from engine.export.records import Outcome, corrected_records, source_paths
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.records import marcxml
from engine.records.formats import file_bytes, format_of
from engine.records.marc import UTF8, encoded, encodings
from engine.records.marc_fields import tags_of
from engine.records.marc_record import RECORD_END, SUBFIELD, MarcRecord, split_records
from engine.records.origins import origins
from engine.records.source import Role
from engine.schemes.numbers import first_number
from engine.schemes.taxonomy import Taxonomy

_LC_OR_OTHER = {"082": b"04", "050": b" 4"}  # indicators; 4 says "assigned by an agency other than LC"
_PROVENANCE_LINK = re.compile(rb"8[0-9.]+\\p")


@dataclass(frozen=True)
class MarcReport:
    records: int
    changed: int
    kept_fuller: int  # these already had the confirmed number, or a longer one within it


@dataclass(frozen=True)
class _Edit:
    label: str
    tag: str = ""  # where the record's number was read from, if that is known
    probability: float | None = None  # if Classmark suggested the class


def is_marc(record: NewRecord) -> bool:
    return isinstance(record.original, bytes)


def _class_tag(record: MarcRecord, scheme: str) -> str:
    """The scheme's own field, or else the one for other schemes."""
    tags = {known.scheme: tag for tag, known in tags_of(record).items() if known.role is Role.CLASS}
    if scheme == "decimal":  # UDC has a field of its own, and the record shows whether it uses that
        held = [tag for tag, _ in record.fields if (known := tags_of(record).get(tag)) and known.scheme == scheme]
        return held[0] if held else "681" if record.is_unimarc else tags[None]
    return tags.get(scheme, tags[None])


def _insert(record: MarcRecord, tag: str, content: bytes) -> int:
    place = max((place + 1 for place, (other, _) in enumerate(record.fields) if other <= tag), default=0)
    record.fields.insert(place, (tag, content))
    return place


def _write_number(record: MarcRecord, edit: _Edit, scheme: str, encoding: str) -> int | None:
    """Replaces the number that counted, or adds a field. Gives the field's place, or None if there was no need."""
    tag, _, code = (edit.tag or _class_tag(record, scheme)).partition("$")
    known = tags_of(record).get(tag)
    subfield = (code or (known.subfields[0] if known else "a")).encode()
    label = encoded(edit.label, encoding)
    for place, (other, content) in enumerate(record.fields):
        parts = content.split(SUBFIELD) if other == tag else []
        for index, part in enumerate(parts[1:], 1):
            pieces = part[1:].split(b";") if part[:1] == subfield else []
            for order, piece in enumerate(pieces):
                if number := first_number(scheme, piece.decode(errors="replace")):
                    if piece.strip() == label or Taxonomy(scheme).is_within(number, edit.label):
                        return None
                    if not (edit.tag or (known and known.scheme) or b"2" + scheme.encode() in parts):
                        continue  # the field for other schemes holds some other scheme's number
                    pieces[order] = label
                    parts[index] = subfield + b";".join(pieces)
                    record.fields[place] = tag, SUBFIELD.join(parts)
                    return place
    source = [b"2clc"] if scheme == "clc" and tag == "084" else []
    return _insert(record, tag, SUBFIELD.join([_LC_OR_OTHER.get(tag, b"  "), subfield + label, *source]))


def _note_provenance(record: MarcRecord, place: int, probability: float | None) -> None:
    """Field 883, linked by $8. What the field said of its old number's origin is no longer true, and goes."""
    tag, content = record.fields[place]
    indicators, *parts = content.split(SUBFIELD)
    old_links = {part for part in parts if _PROVENANCE_LINK.fullmatch(part)}
    if tag in _LC_OR_OTHER:
        indicators = indicators[:1] + b"4"
    if tag in ("050", "080", "082", "084"):
        parts = [part for part in parts if part[:1] not in b"q01"]  # the assigning agency, and the number's URIs
    used = [int(number) for _, content in record.fields for number in re.findall(rb"\x1f8([0-9]{1,6})", content)]
    link = b"8%d\\p" % (max(used, default=0) + 1)
    parts = [part for part in parts if part not in old_links]
    parts.insert(int(parts[0].startswith(b"6")), link)  # $6 always comes first
    record.fields[place] = tag, SUBFIELD.join([indicators, *parts])
    old_links -= {part for other, content in record.fields if other != "883" for part in content.split(SUBFIELD)}
    record.fields[:] = [it for it in record.fields if it[0] != "883" or not old_links & set(it[1].split(SUBFIELD))]
    # 1 is "partially machine-generated": suggested by Classmark, confirmed by a person. Blank says nothing.
    how = [b"  "] if probability is None else [b"1 "]
    confidence = [] if probability is None else [b"c%.2f" % probability]
    today = date.today().strftime("d%Y%m%d").encode()
    _insert(record, "883", SUBFIELD.join([*how, link, b"aClassmark", *confidence, today]))


def _edited(
    originals: Sequence[bytes], edits: dict[bytes, _Edit], scheme: str, progress: Progress
) -> dict[bytes, bytes]:
    """The new form of each record that changes."""
    wanted = [raw for raw in originals if raw in edits]
    records = [marcxml.parse_xml(raw.decode()) if _is_xml(raw) else MarcRecord.parse(raw) for raw in wanted]
    changed = {}
    for done, (raw, record, encoding) in enumerate(zip(wanted, records, encodings(records), strict=True)):
        progress.step(Message("Writing class numbers"), done, len(wanted))
        edit = edits[raw]
        try:
            if (place := _write_number(record, edit, scheme, UTF8 if _is_xml(raw) else encoding)) is None:
                continue
            if not record.is_unimarc:
                _note_provenance(record, place, edit.probability)
            changed[raw] = marcxml.as_xml(record).encode() if _is_xml(raw) else record.as_iso()
        except ValueError as error:
            message = Message(
                "The class “{label}” does not fit record {id}: the record is too long, or its character set lacks "
                "these characters. Export a spreadsheet instead.",
                label=edit.label,
                id=dict(record.fields).get("001", b"?").decode(errors="replace"),
            )
            raise InvalidInput(message) from error
    return changed


def _is_xml(original: bytes) -> bool:
    return original.startswith(b"<")


def export_marc_batch(
    source: Path, target: Path, outcomes: Sequence[Outcome], scheme: str, progress: Progress = SILENT
) -> MarcReport:
    """A copy of a classified file with its confirmed numbers. Every other byte stays, damaged records too."""
    data = file_bytes(source)
    format = format_of(data, source.name)
    if format == "marcxml":
        text = re.sub(r"""^(<\?xml[^>]*encoding=["'])[\w-]+""", r"\1UTF-8", marcxml.xml_text(data))
        cuts = [0, *(cut for span in marcxml.record_spans(text) for cut in span), len(text)]
        pieces = [text[start:end].encode() for start, end in pairwise(cuts)]
    elif format == "marc":
        pieces = [piece for pair in split_records(data) for piece in pair]
    else:
        raise InvalidInput(Message("{name} is not a MARC file. Export a spreadsheet instead.", name=source.name))
    edits = {
        it.record.original: _Edit(it.confirmed, probability=dict(it.suggestions).get(it.confirmed))
        for it in outcomes
        if it.confirmed and isinstance(it.record.original, bytes)
    }
    if not edits.keys() <= set(pieces):
        raise InvalidInput(Message("{name} has changed since it was classified. Drop it again.", name=source.name))
    changed = _edited(pieces, edits, scheme, progress)
    with written_whole(target, [source]) as file:
        file.writelines(changed.get(piece, piece) for piece in pieces)
    return MarcReport(sum(map(bool, pieces[1::2])), len(changed), len(edits) - len(changed))


def export_marc(
    corpus: Corpus, source: str, target: Path, only_changed: bool = False, progress: Progress = SILENT
) -> MarcReport:
    """The records imported from `source`, with the corrections made here."""
    origin = origins(corpus).get(source)
    stored = corpus.stored_records(document.key for document in corpus.documents() if document.source == source)
    originals = [record.original for record in stored if isinstance(record.original, bytes)]
    if not originals or len(originals) < len(stored):
        raise InvalidInput(Message("{name} is not a MARC file. Export a spreadsheet instead.", name=source))
    if len(set(map(_is_xml, originals))) > 1:
        raise InvalidInput(Message("{name} mixes MARC and MARCXML. Export a spreadsheet instead.", name=source))
    edits = {
        record.original: _Edit(record.document.full_label, origin.label_field if origin else "")
        for record in corrected_records(stored)
        if record.document.full_label and isinstance(record.original, bytes)
    }
    changed = _edited(originals, edits, corpus.setting("scheme", "none"), progress)
    records = [changed.get(raw, raw) for raw in originals if raw in changed or not only_changed]
    with written_whole(target, source_paths(corpus)) as file:
        if _is_xml(originals[0]):
            file.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<collection xmlns="{marcxml.NAMESPACE}">\n'.encode())
            file.writelines(f"{marcxml.as_xml(marcxml.parse_xml(raw.decode()))}\n".encode() for raw in records)
            file.write(b"</collection>\n")
        else:
            file.writelines(raw.removesuffix(RECORD_END) + RECORD_END for raw in records)
    return MarcReport(len(records), len(changed), len(edits) - len(changed))
