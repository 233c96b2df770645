"""The vectors of a catalogue's examples. They are most of a model, so its numbers and its subjects share them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Flags, Floats, Integers
from engine.classifiers.many_labels.shortlist import NEIGHBOURS
from engine.features.counts import Counts
from engine.features.neighbour_index import POSTINGS, NeighbourIndex, postings_for_all
from engine.features.vectorizer import Vectorizer
from engine.messages import Message
from engine.progress import Progress
from engine.training.dataset import Dataset
from engine.training.examples import Examples
from engine.training.memory import refuse_if_too_large

_USUAL_EFFORT, _MOST_EFFORT = 200_000, 2.5  # from so many examples on, a wider search finds more
_MOST_HIDDEN = 0.3  # of the rows; with more, a dataset gets postings of its own
_ENCODING = Message("Weighing the words of each example")


@dataclass(frozen=True, eq=False)
class ExampleVectors:
    vectorizer: Vectorizer
    vectors: csr_array
    embeddings: Floats | None
    postings_length: int
    neighbour_count: int
    rows_by_key: Integers | None = None  # None if the rows are those of one dataset

    @classmethod
    def of(cls, counts: Counts, progress: Progress) -> Self:
        refuse_if_too_large(counts)
        vectorizer = Vectorizer.fit(counts)
        effort = float(np.clip(len(counts) / _USUAL_EFFORT, 1, _MOST_EFFORT))
        vectors = vectorizer.transform(counts, progress.during(_ENCODING))
        return cls(vectorizer, vectors, counts.embeddings, round(effort * POSTINGS), round(effort * NEIGHBOURS))

    @classmethod
    def of_examples(cls, examples: Examples, progress: Progress) -> Self:
        keys = np.array([document.key for document in examples.documents])
        rows_by_key = np.zeros(keys.max() + 1, np.int32)
        rows_by_key[keys] = examples.rows
        return replace(cls.of(examples.counts, progress), rows_by_key=rows_by_key)

    def for_all_rows(self) -> Self:
        """Return them with a narrower search."""
        return replace(self, postings_length=postings_for_all(self.vectors.shape[0]), neighbour_count=NEIGHBOURS)

    def rows_of(self, dataset: Dataset) -> Integers:
        return np.arange(len(dataset)) if self.rows_by_key is None else self.rows_by_key[dataset.keys]

    def index_of(self, examples: Flags) -> NeighbourIndex:
        if examples.mean() < 1 - _MOST_HIDDEN:
            return NeighbourIndex.of(self.vectors, examples, self.postings_length)
        return self._index if examples.all() else self._index.hiding(~examples)

    @cached_property
    def _index(self) -> NeighbourIndex:
        return NeighbourIndex.of(self.vectors, None, self.postings_length)
