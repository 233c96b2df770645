"""The vectors of a set of documents, and the index that finds them. No label plays a part, so jobs can share it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Flags, Integers
from engine.features.counts import Counts
from engine.features.neighbours import POSTINGS, NeighbourIndex
from engine.features.vectorizer import Vectorizer
from engine.messages import Message
from engine.progress import Progress

# From so many texts on, a wider search finds more. It widens in proportion, up to this factor.
_USUAL_EFFORT, _MOST_EFFORT = 200_000, 2.5
# A search for every text must be brief, so its postings shrink until texts × length is this, down to the second.
_ALL_POSTINGS, _FEWEST_POSTINGS = 100_000_000, 300
_MOST_HIDDEN = 0.3  # of the texts. More would crowd the examples out of each result, so those get their own postings.
_ENCODING = Message("Weighing the words of each example")


@dataclass(frozen=True, eq=False)
class TextIndex:
    vectorizer: Vectorizer
    vectors: csr_array  # a row for each different text
    rows_by_key: Integers  # of the documents; -1 for any other key

    @classmethod
    def fit(cls, counts: Counts, keys: Integers, rows: Integers, progress: Progress) -> Self:
        """Vectorize the counts. `rows` gives the row of `counts` for the document with each of the `keys`."""
        vectorizer, rows_by_key = Vectorizer.fit(counts), np.full(keys.max() + 1, -1, np.int32)
        rows_by_key[keys] = rows
        return cls(vectorizer, vectorizer.transform(counts, progress.during(_ENCODING)), rows_by_key)

    def __len__(self) -> int:
        return int(self.vectors.shape[0])

    def in_order_of(self, keys: Integers) -> Self:
        """Return the index with its rows in the order in which these keys, which must be all, first name them."""
        rows, rows_by_key = self.rows_by_key[keys], self.rows_by_key.copy()
        order = rows[np.sort(np.unique(rows, return_index=True)[1])]
        rows_by_key[keys] = np.argsort(order)[rows]
        return replace(self, vectors=self.vectors[order], rows_by_key=rows_by_key)

    @property
    def effort(self) -> float:
        """The factor by which a search in so many texts is wider than usual."""
        return float(np.clip(len(self) / _USUAL_EFFORT, 1, _MOST_EFFORT))

    @cached_property
    def whole(self) -> NeighbourIndex:
        """The index of all the texts."""
        return NeighbourIndex.of(self.vectors, None, round(self.effort * POSTINGS))

    def among(self, examples: Flags) -> NeighbourIndex:
        """Return an index that finds only the marked rows."""
        if examples.mean() < 1 - _MOST_HIDDEN:
            return NeighbourIndex.of(self.vectors, examples, round(self.effort * POSTINGS))
        return self.whole if examples.all() else self.whole.hiding(~examples)

    def for_all_queries(self) -> NeighbourIndex:
        """Return an index that is quick enough to be searched once for each of its texts."""
        length = max(_ALL_POSTINGS // len(self), _FEWEST_POSTINGS)
        return self.whole if length >= POSTINGS else NeighbourIndex.of(self.vectors, None, length)
