"""What people have changed in a corpus since its records and files came in. A prediction is no correction."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.corpus.corpus import Corpus
from engine.corpus.documents import Decision, Document, LabelState, NewRecord, Subject
from engine.corpus.headings import heading_key
from engine.export.records import beside_originals
from engine.export.tables import Cell, Table
from engine.messages import Message


@dataclass(frozen=True)
class Correction:
    document: Document
    record: NewRecord  # as imported; for a file, only its id and name
    former: tuple[str, ...]  # the full class numbers, the main one first
    numbers: tuple[str, ...]
    added: dict[Subject, float | None]  # each with its probability, if Classmark suggested it
    removed: tuple[Subject, ...]


def corrections(corpus: Corpus) -> list[Correction]:
    first = {decision.key: decision for decision in corpus.decisions() if not decision.undone}  # the newest come first
    renamed = (key for change in corpus.history() if change.kind == "rename-subjects" for key in change.keys)
    documents = filter(None, map(corpus.get, sorted({*first, *renamed})))
    found = (_correction(corpus, document, first.get(document.key)) for document in documents)
    return [change for change in found if change.numbers != change.former or change.added or change.removed]


def _correction(corpus: Corpus, document: Document, first: Decision | None) -> Correction:
    if document.source is None:
        text, imported = "", tuple[Subject, ...]()
        original: bytes | str = ""
        former = tuple(filter(None, (first.old_label, *first.old_other_labels))) if first else document.full_labels
    else:
        [stored] = corpus.stored_records([document.key])
        text, original, imported = stored.text, stored.original, stored.imported_subjects
        former = tuple(filter(None, (stored.imported_label, *stored.imported_other_labels)))
    numbers = former
    if document.state is not LabelState.AUTOMATIC and document.full_label_before_accept is None:
        predicted = {other.full_label for other in document.other_classes if other.state is LabelState.AUTOMATIC}
        numbers = tuple(number for number in document.full_labels if number not in predicted)
    before, now = (
        {(heading_key(own.name), own.vocabulary): own for own in held} for held in (imported, document.subjects)
    )
    return Correction(
        document,
        NewRecord(document.id, document.name, text, None, original),
        former,
        numbers,
        {subject: None for key, subject in now.items() if key not in before and subject.state.is_trusted},
        tuple(subject for key, subject in before.items() if key not in now),
    )


def correction_table(corpus: Corpus, captions: Mapping[str, str] = {}) -> Table:
    found = corrections(corpus)
    header = [Message("Former class"), Message("Corrected class"), Message("Caption"), Message("Imported from")]
    with_subjects = any(change.added or change.removed for change in found)
    if with_subjects:
        header += [Message("Corrected subjects"), Message("Subjects added"), Message("Subjects removed")]
    separator = "||" if corpus.taxonomy.scheme == "none" else "; "

    def cells(change: Correction) -> list[Cell]:
        caption = captions.get(change.numbers[0]) if change.numbers else None
        row: list[Cell] = [
            separator.join(change.former),
            separator.join(change.numbers),
            caption,
            change.document.source,
        ]
        trusted = [subject for subject in change.document.subjects if subject.state.is_trusted]
        lists = (trusted, change.added, change.removed) if with_subjects else ()
        return [*row, *(" | ".join(subject.name for subject in subjects) for subjects in lists)]

    return beside_originals(Message("Corrections"), [change.record for change in found], header, map(cells, found))
