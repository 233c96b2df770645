"""The corpus's side of a batch: what it already has of the rows, and taking them in."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from engine.contents.contents import Contents
from engine.contents.incoming import IncomingDocument
from engine.contents.similarity import Similarity
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Change, Document, LabelState, NewRecord
from engine.corpus.selection import Selection
from engine.features.counts import Counts
from engine.filing.batch_file import Answer
from engine.filing.intake import new_files, new_records
from engine.filing.items import NEIGHBOURS, Item
from engine.filing.matching import Matcher
from engine.filing.neighbour_marks import Example
from engine.filing.rows import Choice, MatchKind, ModelSummary
from engine.messages import Message
from engine.progress import Progress
from engine.training.evidence import Neighbour
from engine.training.training import Training

MOST_UNLABELLED = 20_000  # that are listed at a time, since a batch is held in memory


def usual_label(document: Document) -> str | None:
    """Return a record's whole number, or a file's class. The folders below that are no class to choose."""
    return document.full_label if document.source else document.label


class Filing:
    def __init__(self, corpus: Corpus, contents: Contents, training: Training, similarity: Similarity) -> None:
        self.corpus, self.training, self._contents, self._similarity = corpus, training, contents, similarity
        self.matcher = Matcher(corpus, contents)
        self._confirmed_at: dict[int, datetime] = {}  # by the document's key

    def with_changes(self, summary: ModelSummary, with_unlabelled: bool, progress: Progress) -> ModelSummary:
        """Add to a model's summary what has changed in the corpus since it was trained."""
        status = self.training.status(progress)
        assert status
        return replace(
            summary,
            changed_examples=status.changed_examples,
            filed_examples=sum(time > summary.trained for time in self._confirmed_at.values()),
            changed_settings=status.changed_settings,
            unlabelled_count=len(self._unlabelled_keys()) if with_unlabelled else 0,
        )

    def lost_classes(self, labels: Iterable[str]) -> frozenset[str]:
        """Return those of the model's classes that the corpus no longer has."""
        present = self.corpus.classes()
        if present and self.training.model().numbers:  # whole numbers come and go with single records
            return frozenset()
        return frozenset(label for label in set(labels).difference(present) if not (present and self._is_second(label)))

    def _is_second(self, label: str) -> bool:
        """Return whether some document has this class after its main one."""
        corpus = self.corpus
        holders = map(corpus.document, corpus.keys(Selection(under=label)))
        return any(corpus.class_of(other.full_label) == label for holder in holders for other in holder.other_classes)

    def unlabelled_documents(self, without: Collection[int], progress: Progress) -> list[IncomingDocument]:
        """Return the corpus's readable documents that have no class, as if they had been dropped."""
        keys, incoming = [key for key in self._unlabelled_keys() if key not in without][:MOST_UNLABELLED], []
        for done, key in enumerate(keys):
            progress.step(Message("Reading documents"), done, len(keys))
            document, reading = self.corpus.document(key), self._contents.reading(key, progress)
            file, record = str(self.corpus.folder / document.id), None
            if document.source is not None:
                (stored,) = self.corpus.stored_records([key])
                file = ""
                record = NewRecord(document.id, document.name, stored.text, None, stored.original, fields=stored.fields)
            incoming.append(
                IncomingDocument(file or document.id, document.name, file, None, record, document.digest, reading)
            )
        return incoming

    def _unlabelled_keys(self) -> list[int]:
        keys = self.corpus.keys(Selection(unlabelled=True))
        excluded = set(self.corpus.keys(Selection(unlabelled=True, state=LabelState.EXCLUDED))) if keys else set()
        unreadable = {skipped.key for skipped in self._contents.skipped()}
        if self.corpus.has_subjects() and not self.corpus.classes():  # then it is the subjects that are lacking
            keys = [key for key in keys if not self.corpus.document(key).subjects]
        return [key for key in keys if key not in excluded and key not in unreadable]

    def present_classes(self, answer: Answer) -> list[str]:
        """Return the classes that a filed row has now; none if that was undone, or the suggested class is gone."""
        document = self.corpus.get(answer.filed_as) if answer.filed_as is not None else None
        if not document or not document.label or document.state is LabelState.EXCLUDED:
            return []
        return [document.label, *document.full_labels] if self.corpus.count_under(answer.label) else []

    def document_key(self, key: int) -> int | None:
        """Return the key of the document that a row is. Another with the same words does not count."""
        match = self.matcher.matches.get(key)
        if match and match.kind is not MatchKind.SAME_TEXT:
            return match.document.key
        return self.matcher.unlabelled.get(key)

    def choice(self, key: int) -> Choice | None:
        """Return what a person has confirmed for this very file or record."""
        match = self.matcher.matches.get(key)
        if not match or match.kind is MatchKind.SAME_TEXT:
            return None
        label = usual_label(match.document) if match.document.state is LabelState.CONFIRMED else None
        subjects = tuple(subject.name for subject in match.document.subjects if subject.state is LabelState.CONFIRMED)
        return Choice(label, subjects) if label or subjects else None

    def known_label(self, key: int) -> str | None:
        """Return the class that the corpus had for a row, or for its text, before the row was dropped."""
        match = self.matcher.matches.get(key)
        trusted = match and match.kind is not MatchKind.FILED and match.document.state.is_trusted
        return usual_label(match.document) if match and trusted else None

    def given_subjects(self, key: int) -> list[str]:
        """Return the headings that a row's document has from its import."""
        own = self.document_key(key)
        subjects = () if own is None else self.corpus.document(own).subjects
        return [subject.name for subject in subjects if subject.state is LabelState.GIVEN]

    def path(self, item: Item) -> Path:
        """Return where a row's file is now. Filing moves the corpus's own files."""
        match = self.matcher.matches.get(item.key)
        if match and match.document.source is None and not item.document.path.exists():
            return self.corpus.folder / match.document.id
        return item.document.path

    def similar(self, key: int, counts: Counts, progress: Progress) -> list[Neighbour]:
        return self.still_present(key, self._similarity.like(counts, self.document_key(key), NEIGHBOURS, progress))

    def still_present(self, key: int, neighbours: Sequence[Neighbour]) -> list[Neighbour]:
        """Return a row's neighbours with their present full classes, leaving out its own document."""
        own = self.document_key(key)
        return [
            replace(neighbour, label=usual_label(document))
            for neighbour in neighbours
            if neighbour.key != own and (document := self.corpus.get(neighbour.key))
        ]

    def examples(self, neighbours: Sequence[Neighbour], progress: Progress) -> list[Example]:
        """Return the neighbours with their texts, and all of their classes and headings."""
        examples = []
        for neighbour in neighbours:
            document, text = self.corpus.document(neighbour.key), self._contents.reading(neighbour.key, progress).text
            labels = {*map(self.corpus.class_of, document.full_labels), document.label or ""}
            examples.append(Example(neighbour, labels.union(subject.name for subject in document.subjects), text))
        return examples

    def file(
        self, choices: Mapping[Item, Choice], state: LabelState, progress: Progress
    ) -> tuple[Change, dict[int, int]]:
        """Copy rows into their classes, or relabel those that are there already, in one step.

        Return the change, and the key of the document that each newly filed row became.
        """
        held = {item: key for item in choices if (key := self.document_key(item.key)) is not None}
        new = {item: choice for item, choice in choices.items() if item not in held}
        files = new_files({item: new[item] for item in new if not item.document.record}, state, progress)
        sources = new_records(new, state, self.corpus)
        change = self.corpus.file(
            list(files.values()),
            {source: list(records.values()) for source, records in sources.items()},
            {key: label for item, key in held.items() if (label := choices[item].label)},
            progress,
            state,
            subjects={key: choices[item].subjects for item, key in held.items() if choices[item].subjects},
            removed_subjects={
                key: unticked
                for item, key in held.items()
                if (before := self.choice(item.key)) and (unticked := {*before.subjects} - {*choices[item].subjects})
            },
        )
        if state is LabelState.CONFIRMED:
            self._confirmed_at.update(dict.fromkeys(change.keys, datetime.now().astimezone()))
        added = [*files, *(item for records in sources.values() for item in records)]
        filed_as = {item.key: key for item, key in zip(added, change.keys, strict=False)}
        return change, filed_as | {item.key: key for item, key in held.items() if item.key in self.matcher.unlabelled}
