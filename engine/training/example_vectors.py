"""The vectors of a catalogue's examples. They are most of a model, so its numbers and its subjects share them."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers
from engine.features.counts import Counts
from engine.features.neighbour_index import Vectorizer
from engine.messages import Message
from engine.progress import Progress
from engine.training.dataset import Dataset
from engine.training.examples import Examples
from engine.training.memory import refuse_if_too_large

_ENCODING = Message("Weighing the words of each example")


@dataclass(frozen=True, eq=False)
class ExampleVectors:
    vectorizer: Vectorizer
    vectors: csr_array
    embeddings: Floats | None
    rows_by_key: Integers | None = None  # None if the rows are those of one dataset

    @classmethod
    def of(cls, counts: Counts, progress: Progress, rows_by_key: Integers | None = None) -> Self:
        refuse_if_too_large(counts)
        vectorizer = Vectorizer.fit(counts)
        return cls(vectorizer, vectorizer.transform(counts, progress.during(_ENCODING)), counts.embeddings, rows_by_key)

    @classmethod
    def of_examples(cls, examples: Examples, progress: Progress) -> Self:
        keys = np.array([document.key for document in examples.documents])
        rows_by_key = np.zeros(keys.max() + 1, np.int32)
        rows_by_key[keys] = examples.rows
        return cls.of(examples.counts, progress, rows_by_key)

    def rows_of(self, dataset: Dataset) -> Integers:
        return np.arange(len(dataset)) if self.rows_by_key is None else self.rows_by_key[dataset.keys]
