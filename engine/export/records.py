"""Suggestions and corrections as tables, beside the records' own ids and columns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document, LabelState, NewRecord, StoredRecord
from engine.export.tables import Cell, Table
from engine.messages import Message
from engine.records.conversion import original_columns

SUGGESTIONS = 3
_CORRECTIONS = Message("Corrections")
_NAME_HEADER = (Message("Id"), Message("Title"))
_CORRECTION_HEADER = (Message("Former class"), Message("Corrected class"), Message("Caption"), Message("Imported from"))
CORRECTION_WORDS = (_CORRECTIONS, *_NAME_HEADER, *_CORRECTION_HEADER)  # for the window to translate
_NO_CAPTIONS: Mapping[str, str] = {}


@dataclass(frozen=True)
class Outcome:
    record: NewRecord
    suggestions: Sequence[tuple[str, float]]  # the likeliest class first, with its probability
    sure: bool = False
    confirmed: str | None = None  # the class that a person accepted or chose
    broader: str | None = None  # a broader class that is sure when the first suggestion is not
    note: Message | None = None  # why there is no suggestion, or why it is not sure


def _beside_originals(
    title: Message, records: Sequence[NewRecord], header: Sequence[Message], rows: Iterable[Sequence[Cell]]
) -> Table:
    columns = [original_columns(record) for record in records]
    names = list({name: None for values in columns for name in values})
    # MARC records and files have no columns of their own to be recognised by.
    nameless = any(not values and (it.id or it.title) for it, values in zip(records, columns, strict=True))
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
    header = [Message("Confirmed class"), Message("Sure")]
    for rank in range(1, SUGGESTIONS + 1):
        caption = [Message("Caption {rank}", rank=rank)] if captions else []
        header += [Message("Suggestion {rank}", rank=rank), *caption, Message("Probability {rank}", rank=rank)]
    header += [Message("Sure broader class"), Message("Remark")]

    def cells(outcome: Outcome) -> list[Cell]:
        row: list[Cell] = [outcome.confirmed, Message("Yes") if outcome.sure else Message("No")]
        for label, probability in outcome.suggestions[:SUGGESTIONS]:
            row += [label, *([captions.get(label)] if captions else []), round(float(probability), 4)]
        return [*row, *[None] * (len(header) - len(row) - 2), outcome.broader, outcome.note]

    return _beside_originals(Message("Suggestions"), [it.record for it in outcomes], header, map(cells, outcomes))


def corrected_records(stored: Iterable[StoredRecord]) -> list[StoredRecord]:
    """Those to which a person gave another class than their file has. A prediction is not a correction."""
    return [
        it
        for it in stored
        if it.document.full_label != it.imported_label and it.document.state is not LabelState.AUTOMATIC
    ]


def correction_table(corpus: Corpus, captions: Mapping[str, str] = _NO_CAPTIONS) -> Table:
    """Each record and file whose class now differs from the one that it came with."""
    first = {decision.key: decision for decision in corpus.decisions() if not decision.undone}
    documents = [document for document in corpus.documents() if document.key in first or document.source]
    decided = [it.key for it in documents if it.source and (it.key in first or it.state is not LabelState.GIVEN)]
    found: list[tuple[Document, str | None, str, bytes | str]] = [
        (it.document, it.imported_label, it.text, it.original)
        for it in corrected_records(corpus.stored_records(decided))
    ]
    found += [
        (it, first[it.key].old_label, "", "")
        for it in documents
        if not it.source and it.state is not LabelState.AUTOMATIC and it.full_label != first[it.key].old_label
    ]
    return _beside_originals(
        _CORRECTIONS,
        [NewRecord(it.id, it.name, text, None, original) for it, _, text, original in found],
        _CORRECTION_HEADER,
        ([old, it.full_label, captions.get(it.full_label or ""), it.source] for it, old, _, _ in found),
    )
