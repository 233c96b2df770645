"""The vectors of a catalogue's examples. They are most of a model, so its numbers and its subjects share them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers
from engine.features.counts import Counts
from engine.features.neighbour_index import Vectorizer
from engine.messages import Message
from engine.progress import Progress
from engine.training.dataset import Dataset, distinct_texts, example_subjects, is_example
from engine.training.memory import refuse_if_too_large

if TYPE_CHECKING:
    from engine.contents.contents import Contents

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
    def of_corpus(cls, contents: "Contents", semantic: bool, progress: Progress) -> Self | None:
        """Return those of every document that teaches a class or a subject, or None if none has words."""
        gathering, encoding = progress.split(1, 2)
        wanted = [
            document for document in contents.corpus.documents() if is_example(document) or example_subjects(document)
        ]
        documents, counts, rows = distinct_texts(wanted, contents, semantic, gathering)
        if not documents:
            return None
        keys = np.array([document.key for document in documents])
        rows_by_key = np.zeros(keys.max() + 1, np.int32)
        rows_by_key[keys] = rows
        return cls.of(counts, encoding, rows_by_key)

    def rows_of(self, dataset: Dataset) -> Integers:
        return np.arange(len(dataset)) if self.rows_by_key is None else self.rows_by_key[dataset.keys]
