"""MARC files in which only what a person confirmed differs from the source."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from engine.atomic import written_whole
from engine.corpus.corpus import Corpus
from engine.corpus.documents import NewRecord, Subject
from engine.errors import InvalidInput
from engine.export.corrections import corrections
from engine.export.marc_numbers import NumberEditor
from engine.export.marc_subjects import SubjectWriter
from engine.export.records import Outcome
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.records.file import RecordFile, python_codec
from engine.records.formats import format_of
from engine.records.marc.charsets import UTF8, Charsets
from engine.records.marc.record import MarcRecord
from engine.records.marc.spellings import SPELLINGS, format_of_record, standing_alone
from engine.records.marc.stored import charsets_of
from engine.records.origins import origins
from engine.schemes.numbers import checked_number
from engine.schemes.taxonomy import Taxonomy

_WRITING = Message("Writing class numbers")


@dataclass(frozen=True)
class MarcReport:
    records: int
    changed: int
    kept_fuller: int  # these already had the confirmed number, or a longer one within it


@dataclass(frozen=True)
class Edit:
    numbers: Sequence[str]  # the main one first; none to leave the record's as they are
    former: Sequence[str] | None = None  # as imported; None in a batch
    probability: float | None = None  # if Classmark suggested the class
    added: dict[Subject, float | None] = field(default_factory=dict)
    removed: Sequence[Subject] = ()

    @classmethod
    def of(cls, outcome: Outcome) -> "Edit":
        chances = dict(outcome.suggested_subjects)
        added = {Subject(name): chances.get(name) for name in outcome.subjects}
        probability = dict(outcome.suggestions).get(outcome.confirmed or "")
        return cls([outcome.confirmed] if outcome.confirmed else [], None, probability, added)


@dataclass(frozen=True)
class Editor:
    format: str
    taxonomy: Taxonomy
    subjects: SubjectWriter
    class_field: str = ""  # empty for the scheme's own

    def edited(self, original: bytes, edit: Edit, charsets: Charsets) -> bytes:
        spelling = SPELLINGS[self.format]
        record = spelling.parse(original)
        record_id = record.first("001").decode(errors="replace") or record.number or "?"
        self._check(edit, record_id)
        before = [field.content for field in record.fields]
        try:
            self._apply(record, edit, charsets.encoding_of(record))
            return (
                original if [field.content for field in record.fields] == before else spelling.write(record, original)
            )
        except ValueError as error:
            message = Message(
                "“{text}” does not fit record {id}: the record is too long, or its character set lacks "
                "these characters. Export a spreadsheet instead.",
                text="; ".join([*edit.numbers, *(subject.name for subject in edit.added)])[:200],
                id=record_id,
            )
            raise InvalidInput(message) from error

    def _apply(self, record: MarcRecord, edit: Edit, encoding: str) -> None:
        if edit.numbers and edit.numbers != edit.former:
            numbers = NumberEditor(record, self.class_field, self.taxonomy, python_codec(encoding))
            numbers.write(edit.numbers, edit.former, edit.probability)
        if edit.added or edit.removed:
            self.subjects.write(record, encoding, self.format, edit.added, edit.removed)

    def _check(self, edit: Edit, record_id: str) -> None:
        """A folder's name, or a class from before the scheme was chosen, may be any text."""
        try:
            for number in set(edit.numbers) - set(edit.former or ()):
                if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", number):
                    raise InvalidInput(Message("Its name holds a control character. Rename it."))
                checked_number(self.taxonomy.scheme, number)
        except InvalidInput as error:
            message = Message(
                "The class of record {id} cannot go into MARC. {reason}", id=record_id, reason=error.message
            )
            raise InvalidInput(message) from error


def is_marc(record: NewRecord) -> bool:
    return isinstance(record.original, bytes)


def _not_marc(name: str) -> InvalidInput:
    return InvalidInput(Message("{name} is not a MARC file. Export a spreadsheet instead.", name=name))


def _write(target: Path, pieces: Iterable[bytes], format: str, encoding: str, sources: Sequence[Path] = ()) -> None:
    """Write pieces of UTF-8 in the encoding of their file. ISO 2709 is bytes, in each record's own."""
    codec = python_codec(encoding)
    with written_whole(target, sources) as file:
        for piece in pieces:
            if format == "marc" or encoding == UTF8:
                file.write(piece)
            else:
                file.write(
                    piece.decode().encode(codec, "backslashreplace" if format == "marcjson" else "xmlcharrefreplace")
                )


def export_marc_batch(
    source: Path,
    target: Path,
    outcomes: Sequence[Outcome],
    taxonomy: Taxonomy,
    progress: Progress = SILENT,
    subjects: SubjectWriter | None = None,
) -> MarcReport:
    """Write a copy of a classified file with what was confirmed. Every other byte stays, damaged records too."""
    file = RecordFile.at(source)
    if (format := format_of(file.head, file.name)) not in SPELLINGS:
        raise _not_marc(source.name)
    editor, charsets = Editor(format, taxonomy, subjects or SubjectWriter()), Charsets.of(file, format)
    edits = {outcome.record.original: Edit.of(outcome) for outcome in outcomes if outcome.confirmed or outcome.subjects}
    changed: dict[bytes, bool] = {}
    records = 0

    def pieces() -> Iterator[bytes]:
        nonlocal records
        for piece, is_record in SPELLINGS[format].split(file):
            records += is_record
            if is_record and piece in edits:
                progress.step(_WRITING, len(changed), len(edits))
                new = editor.edited(piece, edits[piece], charsets)
                changed[piece] = new != piece
                yield new
            else:
                yield piece
        if changed.keys() != {original for original in edits if isinstance(original, bytes)}:
            raise InvalidInput(Message("{name} has changed since it was classified. Drop it again.", name=source.name))

    _write(target, pieces(), format, UTF8 if format == "marc" else file.encoding, [source])
    return MarcReport(records, sum(changed.values()), len(changed) - sum(changed.values()))


def export_marc(
    corpus: Corpus,
    source: str,
    target: Path,
    subjects: SubjectWriter,
    only_changed: bool = False,
    progress: Progress = SILENT,
) -> MarcReport:
    """Write the records imported from `source`, with the corrections made here."""
    origin, keys = origins(corpus).get(source), corpus.keys(source=source)
    if origin is None or origin.format not in SPELLINGS:
        raise _not_marc(source)
    format = origin.format
    editor, changed = Editor(format, corpus.taxonomy, subjects, origin.label_field), {}

    def checked(original: bytes | str) -> bytes:
        if not isinstance(original, bytes) or format_of_record(original) != format:
            raise InvalidInput(Message("{name} mixes several formats. Export a spreadsheet instead.", name=source))
        return original

    edits = [change for change in corrections(corpus) if change.document.source == source]
    for done, change in enumerate(edits):
        progress.step(_WRITING, done, len(edits))
        original, edit = (
            checked(change.record.original),
            Edit(change.numbers, change.former, None, change.added, change.removed),
        )
        if (new := editor.edited(original, edit, charsets_of(original, origin))) != original:
            changed[change.document.key] = new
    keys = list(changed) if only_changed else keys
    lead, gap, tail = (part.encode("latin-1") for part in origin.frame or SPELLINGS[format].frame)

    def records() -> Iterator[bytes]:
        for done, key in enumerate(keys):
            if done % 2000 == 0:
                progress.step(Message("Writing {name}", name=target.name), done, len(keys))
            record = changed.get(key) or checked(corpus.stored_records([key])[0].original)
            yield gap if done else b""
            yield standing_alone(record, format, lead)

    encoding = UTF8 if format == "marcxml" else origin.encoding or UTF8
    _write(target, chain([lead], records(), [tail]), format, encoding)
    return MarcReport(
        len(keys), len(changed), sum(bool(change.numbers) for change in edits if change.document.key not in changed)
    )
