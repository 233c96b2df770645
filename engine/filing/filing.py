"""The corpus's side of a batch: what it already has of the rows, and taking them in."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from engine.contents.arrivals import Arrival
from engine.contents.contents import Contents
from engine.contents.similarity import Similarity
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Change, LabelState, NewRecord
from engine.corpus.selection import Selection
from engine.features.counts import Counts
from engine.filing.batch_file import Answer
from engine.filing.intake import new_files, new_records
from engine.filing.items import Item
from engine.filing.matching import Matcher
from engine.filing.rows import Choice, MatchKind, ModelSummary
from engine.messages import Message
from engine.progress import Progress
from engine.training.evidence import Neighbour
from engine.training.training import Training

_SIMILAR = 5
MOST_UNLABELLED = 20_000  # that are listed at a time, since a batch is held in memory


class Filing:
    def __init__(self, corpus: Corpus, contents: Contents, training: Training, similarity: Similarity) -> None:
        self.corpus, self.training, self._contents, self._similarity = corpus, training, contents, similarity
        self.matcher = Matcher(corpus, contents)
        self._confirmed_at: dict[int, datetime] = {}  # by the document's key

    def with_changes(self, summary: ModelSummary, progress: Progress) -> ModelSummary:
        """Add to a model's summary what has changed in the corpus since it was trained."""
        status = self.training.status(progress)
        assert status
        return replace(
            summary,
            example_count=status.example_count,
            changed_examples=status.changed_examples,
            filed_examples=sum(time > summary.trained for time in self._confirmed_at.values()),
            changed_settings=status.changed_settings,
            unlabelled_count=len(self._unlabelled_keys()),
            lost_classes=frozenset(summary.classes).difference(self.corpus.classes()),
        )

    def unlabelled_documents(self, without: Collection[int], progress: Progress) -> list[Arrival]:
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
            incoming.append(Arrival(file or document.id, document.name, file, None, record, document.digest, reading))
        return incoming

    def _unlabelled_keys(self) -> list[int]:
        keys = self.corpus.keys(Selection(unlabelled=True))
        excluded = set(self.corpus.keys(Selection(unlabelled=True, state=LabelState.EXCLUDED))) if keys else set()
        unreadable = {skipped.key for skipped in self._contents.skipped()}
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
        if match and match.kind is not MatchKind.SAME_TEXT and match.document.state is LabelState.CONFIRMED:
            return Choice(match.document.full_label)
        return None

    def path(self, item: Item) -> Path:
        """Return where a row's file is now. Filing moves the corpus's own files."""
        match = self.matcher.matches.get(item.key)
        if match and match.document.source is None and not item.document.path.exists():
            return self.corpus.folder / match.document.id
        return item.document.path

    def similar(self, key: int, counts: Counts, progress: Progress) -> list[Neighbour]:
        return self._similarity.like(counts, self.document_key(key), _SIMILAR, progress)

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
        )
        if state is LabelState.CONFIRMED:
            self._confirmed_at.update(dict.fromkeys(change.keys, datetime.now().astimezone()))
        added = [*files, *(item for records in sources.values() for item in records)]
        filed_as = {item.key: key for item, key in zip(added, change.keys, strict=False)}
        return change, filed_as | {item.key: key for item, key in held.items() if item.key in self.matcher.unlabelled}
