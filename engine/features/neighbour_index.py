"""The search for a text's nearest examples in a catalogue. A query's cost does not grow with the catalogue."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array, hstack, vstack

from engine.arrays import (
    Flags,
    Integers,
    by_columns,
    largest_in_rows,
    top_products,
    with_values,
    without_rows,
)
from engine.scores import TopK

POSTINGS = 1000  # of a feature: the examples in which it weighs most
_ALL_POSTINGS, _FEWEST_POSTINGS = 100_000_000, 300
_QUERY_FEATURES = 80  # the weightiest, which are searched by
_FEW_DROPPED = 0.02  # of the examples


@dataclass(frozen=True, eq=False)
class NeighbourIndex:
    vectors: csr_array  # of the examples, and perhaps of other texts that have no postings
    postings: csr_array  # features × examples
    # Changes are kept apart, so that they cost no copy of the whole. Added examples are numbered after the others.
    added: csr_array | None = None
    dropped: Flags | None = None

    @classmethod
    def of(cls, vectors: csr_array, examples: Flags | None = None, length: int = POSTINGS) -> Self:
        """Only the rows that are marked in `examples` can be found. `length` bounds each feature's postings."""
        return cls(vectors, by_columns(lambda holders: largest_in_rows(holders, length), vectors, examples))

    def without(self, dropped: Flags) -> Self:
        """Return an index in which these examples cannot be found."""
        if np.mean(dropped) < _FEW_DROPPED:
            return self.hiding(dropped)
        postings = with_values(self.postings, self.postings.data * ~dropped[self.postings.indices])
        postings.eliminate_zeros()
        return replace(self, postings=postings)

    def hiding(self, dropped: Flags) -> Self:
        """Like `without`, but they are only struck from what is found, which saves a copy of the postings."""
        return replace(self, dropped=dropped if self.dropped is None else dropped | self.dropped)

    def compacted(self, examples: Flags) -> Self:
        """Return an index with the changes worked in, which holds nothing but the rows marked in `examples`."""
        vectors = self.vectors if self.added is None else vstack([self.vectors, self.added], format="csr")
        return self.of(without_rows(vectors, ~examples), None, max(POSTINGS, np.diff(self.postings.indptr).max()))

    def rows(self, numbers: Integers) -> csr_array:
        if self.added is None:
            return self.vectors[numbers]
        first = self.vectors.shape[0]
        is_added = numbers >= first
        rows = vstack([self.vectors[numbers[~is_added]], self.added[numbers[is_added] - first]], format="csr")
        return rows[np.argsort(np.argsort(is_added, kind="stable"))]

    def nearest(self, queries: csr_array, count: int) -> TopK:
        """Return each query's nearest examples. The similarities leave out slight features, so they are too low."""
        features = search_features(queries)
        found = top_products(features, self.postings, round(count / self._share_left))
        if self.dropped is not None:
            found.data[self.dropped[found.indices]] = 0
            found.eliminate_zeros()
        if self.added is not None:
            found = hstack([found, top_products(features, self._added_postings, count)], format="csr")
        return TopK.of_sparse(found, count)

    @cached_property
    def _share_left(self) -> float:
        return 1.0 if self.dropped is None else max(1 - float(self.dropped.mean()), 0.5)

    @cached_property
    def _added_postings(self) -> csr_array:
        assert self.added is not None
        return self.added.T.tocsr()


def search_features(queries: csr_array) -> csr_array:
    return largest_in_rows(queries, _QUERY_FEATURES)


def postings_for_all(example_count: int) -> int:
    """Return the length of the postings for a job that searches once for every example, and so must be brief."""
    return int(np.clip(_ALL_POSTINGS // example_count, _FEWEST_POSTINGS, POSTINGS))
