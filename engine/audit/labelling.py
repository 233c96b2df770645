"""The workspace's part that chooses which unlabelled documents are most worth a person's time."""

from collections import defaultdict
from itertools import chain, islice, zip_longest

import numpy as np
from scipy.sparse import csr_array, eye_array

from engine.arrays import Floats, one_hot, softmax
from engine.audit.informative import latent_topics, most_informative
from engine.audit.items import ReviewItem
from engine.classifiers.inverse import IterativeInverse
from engine.classifiers.kernel import Kernel, across
from engine.classifiers.ridge import Ridge
from engine.contents.contents import Contents
from engine.contents.similarity import Similarity
from engine.corpus.basis import Basis
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document, LabelState
from engine.corpus.selection import Selection
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.readers.reading import Status
from engine.training.dataset import is_example
from engine.training.evidence import RANKED
from engine.training.prediction import Suggestion, suggestions

_POOL = 2000  # texts weighed at a time. They are a random sample, which fills up as they are labelled.
_STALE_SHARE = 0.002  # of the examples may change before the suggestions are learned again
_DOUBT_DECAY = 5  # doubt falls by e for each fifth of a point between the two best scores
_SHARPNESS = 4.5  # turns scores into probabilities; the benchmark shows how well they hold
_CHOOSING = Message("Choosing the documents to label")


class _Suggester:
    """Ridge regression on whole words, which is quick enough to learn again after every decision."""

    def __init__(self, vectors: csr_array, examples: dict[int, str], progress: Progress) -> None:
        self._examples, self._vectors, self._learned = examples, vectors, vectors[list(examples)]
        self.classes = sorted(set(examples.values()))
        self._words = eye_array(vectors.shape[1], dtype=np.float32, format="csr")
        targets = one_hot(np.unique(list(examples.values()), return_inverse=True)[1], len(self.classes)).toarray()
        penalties = np.full(len(examples), Ridge.penalty, np.float32)
        self._duals = IterativeInverse(Kernel([self._learned], self._words), penalties).times(targets, progress)

    def serves(self, examples: dict[int, str]) -> bool:
        changed = len(examples.items() ^ self._examples.items())
        return changed <= _STALE_SHARE * len(examples) and set(examples.values()) == set(self.classes)

    def scores(self, rows: list[int], progress: Progress) -> Floats:
        return across(([self._vectors[rows]], self._words), ([self._learned], self._words), self._duals, progress)


class Labelling:
    def __init__(self, corpus: Corpus, contents: Contents, similarity: Similarity) -> None:
        self._corpus, self._contents, self._similarity = corpus, contents, similarity
        self._vectors: csr_array | None = None
        self._topics: Floats = np.empty((0, 0))
        self._suggester: _Suggester | None = None
        self._waiting: set[int] = set()
        self._counted_at = self._chosen_at = -1  # revisions
        self._chosen: list[ReviewItem] = []
        self._basis = Basis.of(corpus)

    def waiting_count(self) -> int:
        """Count the readable documents that are unlabelled or were filed automatically."""
        corpus, keys = self._corpus, self._corpus.changed_since(self._counted_at)
        if keys is None:
            unlabelled, automatic = Selection(unlabelled=True), Selection(state=LabelState.AUTOMATIC)
            keys = {*self._waiting, *corpus.keys(unlabelled), *corpus.keys(automatic)}
        waiting = (document for key in keys if (document := corpus.get(key)) and _needs_label(document))
        self._waiting -= keys
        self._waiting.update(document.key for document in waiting if self._contents.status(document) is Status.OK)
        self._counted_at = corpus.revision
        return len(self._waiting)

    @property
    def is_current(self) -> bool:
        return self._chosen_at == self._corpus.revision

    def last_queue(self) -> list[ReviewItem]:
        """Return what `queue` last chose, unless the classes that it suggested from have gone."""
        return [] if Basis.of(self._corpus).supersedes(self._basis) else self._chosen

    def queue(self, limit: int = 50, progress: Progress = SILENT) -> list[ReviewItem]:
        """Return documents that wait for a label, the most informative first."""
        self._chosen = self._choose(limit, progress) if self.waiting_count() else []
        self._chosen_at, self._basis = self._corpus.revision, Basis.of(self._corpus)
        return self._chosen

    def _choose(self, limit: int, progress: Progress) -> list[ReviewItem]:
        keys, vectors = self._similarity.vectors(progress)
        examples, copies = self._sort_out(keys, vectors, progress)
        if not copies:
            return []
        progress.step(_CHOOSING)
        if vectors is not self._vectors:
            self._vectors, self._topics, self._suggester = vectors, latent_topics(vectors, progress), None
        if len(set(examples.values())) < 2:
            self._suggester = None
        elif not (self._suggester and self._suggester.serves(examples)):
            self._suggester = _Suggester(vectors, examples, progress)

        pool = [rows[0] for rows in copies[:_POOL]]
        doubts = self._doubts(pool, progress)
        order = most_informative(self._topics[pool], self._topics[list(examples)], doubts, limit, progress)
        # Every text comes once before any comes again.
        rounds = zip_longest(*(copies[place] for place in order), *copies[_POOL:limit])
        rows = list(islice((row for row in chain.from_iterable(rounds) if row is not None), limit))
        documents = (self._corpus.document(keys[row]) for row in rows)
        return [
            ReviewItem(document, document.label, ranked[0].label, ranked[0].probability, ranked=ranked)
            if ranked
            else ReviewItem(document, document.label, None)
            for document, ranked in zip(documents, self._suggestions(rows, progress), strict=True)
        ]

    def _sort_out(
        self, keys: list[int], vectors: csr_array, progress: Progress
    ) -> tuple[dict[int, str], list[list[int]]]:
        """Return the examples' labels by row, and the waiting rows, grouped by text in a fixed random order."""
        documents = list(map(self._corpus.document, keys))
        texts = self._contents.text_ids(documents, progress)
        examples: dict[int, str] = {}
        waiting: dict[str, list[int]] = defaultdict(list)
        for row in np.flatnonzero(np.diff(vectors.indptr)).tolist():
            if is_example(document := documents[row]):
                examples[row] = str(document.label)
            elif document.state is not LabelState.EXCLUDED:
                waiting[texts[row]].append(row)
        return examples, [waiting[text] for text in sorted(waiting)]

    def _doubts(self, rows: list[int], progress: Progress) -> Floats:
        if not self._suggester:
            return np.ones(len(rows), np.float32)
        second, best = np.partition(self._suggester.scores(rows, progress), -2)[:, -2:].T
        doubts: Floats = np.exp(_DOUBT_DECAY * (second - best))
        return doubts

    def _suggestions(self, rows: list[int], progress: Progress) -> list[tuple[Suggestion, ...]]:
        if not self._suggester:
            return [()] * len(rows)
        chances = softmax(_SHARPNESS * np.arcsinh(10 * self._suggester.scores(rows, progress)))
        return [suggestions(self._suggester.classes, row, RANKED) for row in chances]


def _needs_label(document: Document) -> bool:
    return document.state is not LabelState.EXCLUDED and not is_example(document)
