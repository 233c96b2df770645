"""What importing a file would do. The preview shows this plan, and the import carries out the same one."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from engine.corpus.documents import NewRecord
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.records.choice import Choice, complete, sample
from engine.records.conversion import class_numbers, converted, zeros_were_dropped
from engine.records.formats import file_bytes, read_source
from engine.records.source import BadRecord, Role, Source
from engine.schemes.numbers import SCHEMES, guess_scheme
from engine.schemes.taxonomy import Taxonomy

NO_TEXT = Message("It has no text in the chosen fields.")


@dataclass(frozen=True)
class RecordFile:
    path: Path
    format: str
    source: Source

    @classmethod
    def read(cls, path: Path, sheet: str | None = None, progress: Progress = SILENT) -> "RecordFile":
        return cls(path.resolve(), *read_source(file_bytes(path), path.name, sheet, progress))


@dataclass(frozen=True)
class ImportPlan:
    choice: Choice  # complete
    records: list[NewRecord]
    skipped: list[BadRecord]
    notes: list[Message]
    obstacle: Message | None  # why the file cannot be imported with this choice

    def class_of(self, number: str | None) -> str | None:
        return number and Taxonomy(self.choice.scheme or "none").at_depth(number, self.choice.depth or 1)

    def classes(self) -> dict[str, int]:
        sizes: Counter[str] = Counter()
        for number, size in Counter(record.full_label for record in self.records).items():
            if label := self.class_of(number):
                sizes[label] += size
        return dict(sorted(sizes.items()))

    @property
    def unlabelled(self) -> int:
        return sum(record.full_label is None for record in self.records)


def plan_import(source: Source, wanted: Choice, usual_scheme: str | None, progress: Progress) -> ImportPlan:
    choice = complete(source, wanted, usual_scheme)
    numbers = class_numbers(source, choice)
    records, skipped = [], list(source.skipped)
    first_at: dict[tuple[bool, str], int] = {}
    for row, record in converted(source, choice, numbers, progress):
        if not record.text.strip():
            skipped.append(BadRecord(row.position, NO_TEXT, record.id))
        elif (first := first_at.setdefault((not record.id, record.id or record.text), row.position)) == row.position:
            records.append(record)
        elif record.id:
            skipped.append(BadRecord(row.position, Message("It repeats the id at position {at}.", at=first), record.id))
        else:
            skipped.append(BadRecord(row.position, Message("It repeats the text at position {at}.", at=first)))
    skipped.sort(key=lambda bad: bad.position)
    plan = ImportPlan(choice, records, skipped, _notes(source, choice, numbers), None)
    if not records:
        names = ", ".join(field.name for field in source.fields[:40])
        no_text = Message("No record has any text. Choose the fields that hold it, from: {names}.", names=names)
        return replace(plan, obstacle=no_text)
    # Schemes overlap (G70 is both CLC and LCC), so a field of another scheme is taken only at the user's word.
    own = next((field.scheme for field in source.fields if field.name == choice.label_field), None)
    mismatch = own and not wanted.scheme and choice.scheme not in (own, "none")
    if numbers and (mismatch or not any(numbers.values())):
        foreign = Message(
            "The values in {field}, such as “{value}”, are not numbers of this scheme: {scheme}. "
            "Choose another scheme or class field.",
            field=choice.label_field,
            value=min(numbers)[:40],
            scheme=SCHEMES[choice.scheme or "none"].title,
        )
        return replace(plan, obstacle=foreign)
    return plan


def _notes(source: Source, choice: Choice, numbers: dict[str, str | None]) -> list[Message]:
    notes = []
    field = choice.label_field or ""
    if not field:
        notes.append(Message("With no class field, every record is unlabelled."))
        # Prices and page counts look like Dewey numbers too, so such a column is only pointed out.
        unknown = (it.name for it in source.fields if it.role is None and it.name != choice.id_field)
        if likely := [name for name in unknown if guess_scheme(sample(source, name)) != "none"]:
            notes.append(Message("If {fields} holds class numbers, choose it as the class.", fields=" / ".join(likely)))
    if invalid := [row for row in source.rows if numbers.get(row.values.get(field, ""), "") is None]:
        notes.append(
            Message(
                "{count:# record has|# records have} no valid class number and {count:is|are} left unlabelled. "
                "The first is “{value}”, at position {at}.",
                count=len(invalid),
                value=invalid[0].values[field][:40],
                at=invalid[0].position,
            )
        )
    if choice.scheme == "ddc" and zeros_were_dropped(set(numbers)):
        notes.append(Message("A spreadsheet seems to have dropped leading zeros, so 4.6 is read as 004.6."))
    if not choice.id_field and any(it.role is Role.ID for it in source.fields):
        notes.append(Message("With no id field, records are known by their text."))
    if len(source.sheets) > 1:
        notes.append(Message("Of the workbook's sheets, only “{sheet}” is read.", sheet=source.sheet))
    return notes
