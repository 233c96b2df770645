"""The search for a text's nearest examples in a catalogue. A query's cost does not grow with the catalogue."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np
from scipy.sparse import csr_array, hstack, vstack

from engine.arrays import (
    Flags,
    Integers,
    blocks,
    by_columns,
    largest_in_rows,
    top_products,
    unit_rows,
    with_values,
    without_rows,
)
from engine.features.counts import Counts
from engine.features.matrices import Features
from engine.features.vocabulary import Vocabulary
from engine.parallel import each, release_memory
from engine.progress import SILENT, Progress
from engine.scores import TopK

_TITLE_BONUS = 1.6
_PAIR_WEIGHT, _PAIR_HALF_LIFE = 2.2, 20  # words
_ALL_POSTINGS, _FEWEST_POSTINGS = 100_000_000, 300
_FEW_DROPPED = 0.02  # of the examples
_MOST_PAIRS = 600_000  # the rarest give way
_EXAMPLE_FEATURES, _QUERY_FEATURES = 250, 80  # the weightiest that are kept, and that are searched by
POSTINGS = 1000  # of a feature: the examples in which it weighs most
_ALL_FEATURES, _FEWEST_FEATURES = 45_000_000, 40  # a large catalogue keeps fewer of each example, to bound memory
_ROWS_AT_ONCE, _TEXTS_AT_ONCE = 2000, 60_000


@dataclass(frozen=True, eq=False)
class Vectorizer:
    """Turns counts into unit vectors of words, their character n-grams, and the pairs of their first words."""

    vocabulary: Vocabulary
    pairs: Integers  # sorted codes of those that two examples have
    pair_frequencies: Integers
    kept_features: int = _EXAMPLE_FEATURES

    @classmethod
    def fit(cls, counts: Counts) -> Self:
        vocabulary = Vocabulary.fit(counts)
        codes = (_pairs(features.opening_columns(), vocabulary)[2] for features in _in_parts(vocabulary, counts))
        pairs, frequencies = np.unique(np.concatenate(list(codes)), return_counts=True)
        kept = frequencies > (np.partition(frequencies, -_MOST_PAIRS)[-_MOST_PAIRS] if len(pairs) > _MOST_PAIRS else 1)
        return cls(vocabulary, pairs[kept], frequencies[kept], kept_features(len(counts)))

    @property
    def word_columns(self) -> range:
        return range(len(self.vocabulary.terms))

    @property
    def pair_columns(self) -> range:
        first = self.vocabulary.term_features.shape[1]
        return range(first, first + len(self.pairs))

    def transform(self, counts: Counts, progress: Progress = SILENT) -> csr_array:
        parts, shares = _in_parts(self.vocabulary, counts), progress.split(*[1] * -(-len(counts) // _TEXTS_AT_ONCE))
        vectors = vstack(list(chain.from_iterable(map(self._vectors, parts, shares))), format="csr")
        if len(shares) > 1:
            release_memory()
        return vectors

    def _vectors(self, features: Features, progress: Progress) -> list[csr_array]:
        words = features.body + features.title() * _TITLE_BONUS
        openings, expansion = features.opening_columns(), features.term_features

        def vectors(part: slice) -> csr_array:
            progress.advance(part.start / len(features))
            weightiest = largest_in_rows(words[part] @ expansion, self.kept_features)
            return unit_rows(hstack([weightiest, self._pair_weights(openings[part])], format="csr"))

        return each(vectors, blocks(len(features), _ROWS_AT_ONCE))

    def _pair_weights(self, openings: Integers) -> csr_array:
        rows, positions, codes = _pairs(openings, self.vocabulary)
        places = np.searchsorted(self.pairs, codes)
        known = places < len(self.pairs)
        known[known] = self.pairs[places[known]] == codes[known]
        weights = self.vocabulary.rarity(self.pair_frequencies[places[known]]) * _PAIR_WEIGHT
        weights *= 0.5 ** (positions[known] / _PAIR_HALF_LIFE)
        entries = weights, (rows[known].astype(np.int32), places[known].astype(np.int32))
        return csr_array(entries, shape=(len(openings), len(self.pairs)))


def kept_features(example_count: int) -> int:
    return int(np.clip(_ALL_FEATURES // example_count, _FEWEST_FEATURES, _EXAMPLE_FEATURES))


def postings_for_all(example_count: int) -> int:
    """Return the length of the postings for a job that searches once for every example, and so must be brief."""
    return int(np.clip(_ALL_POSTINGS // example_count, _FEWEST_POSTINGS, POSTINGS))


def _in_parts(vocabulary: Vocabulary, counts: Counts) -> Iterator[Features]:
    """Weighing words takes several times the memory of their counts."""
    return (Features(vocabulary, counts.take(part)) for part in blocks(len(counts), _TEXTS_AT_ONCE))


def _pairs(columns: Integers, vocabulary: Vocabulary) -> tuple[Integers, Integers, Integers]:
    """Return the row, the position and a code for each pair of known words among the first."""
    term_count = len(vocabulary.terms)
    known = (columns >= 0) & (columns < term_count)
    rows, positions = np.nonzero(known[:, 1:] & known[:, :-1])
    return rows, positions, columns[rows, positions].astype(np.int64) * term_count + columns[rows, positions + 1]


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
