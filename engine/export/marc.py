"""MARC files in which only the confirmed class numbers differ from the source."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from engine.atomic import written_whole
from engine.corpus.corpus import Corpus
from engine.corpus.documents import NewRecord
from engine.errors import InvalidInput
from engine.export.marc_numbers import NumberEditor
from engine.export.records import Outcome, corrected_records
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.records import marcxml
from engine.records.formats import file_bytes, format_of
from engine.records.marc import UTF8, encodings, python_codec
from engine.records.marc_record import RECORD_END, MarcRecord, split_records
from engine.records.origins import origins
from engine.records.sources import refuse_source
from engine.schemes.numbers import checked_number
from engine.schemes.taxonomy import Taxonomy


@dataclass(frozen=True)
class MarcReport:
    records: int
    changed: int
    kept_fuller: int  # these already had the confirmed number, or a longer one within it


@dataclass(frozen=True)
class _Edit:
    numbers: Sequence[str]  # the main one first
    former: Sequence[str] | None = None  # as imported; None in a batch
    probability: float | None = None  # if Classmark suggested the class


def is_marc(record: NewRecord) -> bool:
    return isinstance(record.original, bytes)


def _edited(
    originals: Sequence[bytes], edits: dict[bytes, _Edit], field: str, taxonomy: Taxonomy, progress: Progress
) -> dict[bytes, bytes]:
    """Return the new form of each record that changes."""
    wanted = [raw for raw in originals if raw in edits]
    records = [marcxml.parse_xml(raw.decode()) if _is_xml(raw) else MarcRecord.parse(raw) for raw in wanted]
    changed = {}
    for done, (raw, record, encoding) in enumerate(zip(wanted, records, encodings(records), strict=True)):
        progress.step(Message("Writing class numbers"), done, len(wanted))
        edit, record_id = edits[raw], record.first("001").decode(errors="replace") or "?"
        for number in set(edit.numbers) - set(edit.former or ()):
            _check(number, taxonomy, record_id)
        before = [field.content for field in record.fields]
        try:
            editor = NumberEditor(record, field, taxonomy, python_codec(UTF8 if _is_xml(raw) else encoding))
            editor.write(edit.numbers, edit.former, edit.probability)
            if [field.content for field in record.fields] != before:
                changed[raw] = marcxml.as_xml(record).encode() if _is_xml(raw) else record.as_iso()
        except ValueError as error:
            message = Message(
                "The class “{label}” does not fit record {id}: the record is too long, or its character set lacks "
                "these characters. Export a spreadsheet instead.",
                label=edit.numbers[0],
                id=record_id,
            )
            raise InvalidInput(message) from error
    return changed


def _check(number: str, taxonomy: Taxonomy, record_id: str) -> None:
    """A folder's name, or a class from before the scheme was chosen, may be any text."""
    try:
        if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", number):
            raise InvalidInput(Message("Its name holds a control character. Rename it."))
        checked_number(taxonomy.scheme, number)
    except InvalidInput as error:
        message = Message("The class of record {id} cannot go into MARC. {reason}", id=record_id, reason=error.message)
        raise InvalidInput(message) from error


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
        it.record.original: _Edit([it.confirmed], probability=dict(it.suggestions).get(it.confirmed))
        for it in outcomes
        if it.confirmed and isinstance(it.record.original, bytes)
    }
    if not edits.keys() <= set(pieces):
        raise InvalidInput(Message("{name} has changed since it was classified. Drop it again.", name=source.name))
    changed = _edited(pieces, edits, "", Taxonomy(scheme), progress)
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
        record.original: _Edit([record.document.full_label], [record.imported_label] if record.imported_label else [])
        for record in corrected_records(stored)
        if record.document.full_label and isinstance(record.original, bytes)
    }
    taxonomy = Taxonomy(corpus.setting("scheme", "none"), code=corpus.setting("scheme_code", ""))
    changed = _edited(originals, edits, origin.label_field if origin else "", taxonomy, progress)
    records = [changed.get(raw, raw) for raw in originals if raw in changed or not only_changed]
    refuse_source(corpus, target)
    with written_whole(target) as file:
        if _is_xml(originals[0]):
            file.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<collection xmlns="{marcxml.NAMESPACE}">\n'.encode())
            file.writelines(f"{marcxml.as_xml(marcxml.parse_xml(raw.decode()))}\n".encode() for raw in records)
            file.write(b"</collection>\n")
        else:
            ending = RECORD_END + (origin.line_end.encode() if origin else b"")
            file.writelines(raw.removesuffix(RECORD_END) + ending for raw in records)
    return MarcReport(len(records), len(changed), len(edits) - len(changed))
