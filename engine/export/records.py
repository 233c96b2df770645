"""Suggestions as a table, beside the records' own ids and columns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from engine.corpus.documents import NewRecord
from engine.export.tables import Cell, Table
from engine.messages import Message
from engine.records.conversion import original_columns

SUGGESTIONS = 3
_NAME_HEADER = (Message("Id"), Message("Title"))
_NO_CAPTIONS: Mapping[str, str] = {}


@dataclass(frozen=True)
class Outcome:
    record: NewRecord
    suggestions: Sequence[tuple[str, float]]  # the likeliest class first, with its probability
    sure: bool = False
    confirmed: str | None = None  # the class that a person accepted or chose
    broader: str | None = None  # a broader class that is sure when the first suggestion is not
    note: Message | None = None  # why there is no suggestion, or why it is not sure
    subjects: Sequence[str] = ()  # the headings that a person confirmed
    suggested_subjects: Sequence[tuple[str, float]] = ()


def beside_originals(
    title: Message, records: Sequence[NewRecord], header: Sequence[Message], rows: Iterable[Sequence[Cell]]
) -> Table:
    columns = [original_columns(record) for record in records]
    names = list({name: None for values in columns for name in values})
    # MARC records and files have no columns of their own to be recognised by.
    nameless = any(not values and (record.id or record.title) for record, values in zip(records, columns, strict=True))
    lead = _NAME_HEADER if nameless or not names else ()
    return Table(
        title,
        [*lead, *names, *header],
        [
            [*[record.id, record.title][: len(lead)], *map(values.get, names), *row]
            for record, values, row in zip(records, columns, rows, strict=True)
        ],
    )


def suggestion_table(outcomes: Sequence[Outcome], captions: Mapping[str, str] = _NO_CAPTIONS) -> Table:
    """There are columns for subjects only if some are suggested or confirmed, and then for classes likewise."""
    with_subjects = any(outcome.subjects or outcome.suggested_subjects for outcome in outcomes)
    with_classes = not with_subjects or any(outcome.confirmed or outcome.suggestions for outcome in outcomes)
    header = []
    if with_classes:
        header += [Message("Confirmed class"), Message("Sure")]
        for rank in range(1, SUGGESTIONS + 1):
            caption = [Message("Caption {rank}", rank=rank)] if captions else []
            header += [Message("Suggestion {rank}", rank=rank), *caption, Message("Probability {rank}", rank=rank)]
        header.append(Message("Sure broader class"))
    class_columns = len(header)
    if with_subjects:
        header += [Message("Confirmed subjects"), Message("Suggested subjects")]

    def cells(outcome: Outcome) -> list[Cell]:
        row: list[Cell] = []
        if with_classes:
            row += [outcome.confirmed, Message("Yes") if outcome.sure else Message("No")]
            for label, probability in outcome.suggestions[:SUGGESTIONS]:
                row += [label, *([captions.get(label)] if captions else []), round(float(probability), 4)]
            row += [*[None] * (class_columns - len(row) - 1), outcome.broader]
        if with_subjects:
            suggested = (f"{name} ({probability:.0%})" for name, probability in outcome.suggested_subjects)
            row += [" | ".join(outcome.subjects), " | ".join(suggested)]
        return [*row, outcome.note]

    records = [outcome.record for outcome in outcomes]
    return beside_originals(Message("Suggestions"), records, [*header, Message("Remark")], map(cells, outcomes))
