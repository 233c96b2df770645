"""The search for a text's nearest examples in a catalogue. A query's cost does not grow with the catalogue."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array, hstack, vstack

from engine.arrays import Flags, Integers, blocks, largest_in_rows, top_products, unit_rows, with_values, without_rows
from engine.features.counts import Counts
from engine.features.matrices import Features
from engine.features.vocabulary import Vocabulary
from engine.parallel import each_block
from engine.progress import SILENT, Progress
from engine.scores import TopK

_TITLE_BONUS = 1.6
_PAIR_WEIGHT, _PAIR_HALF_LIFE = 2.2, 20  # words
_EXAMPLE_FEATURES, _QUERY_FEATURES = 250, 80  # the weightiest that are kept, and that are searched by
_POSTINGS = 1000  # of a feature: the examples in which it weighs most
_ROWS_AT_ONCE = 2000


@dataclass(frozen=True, eq=False)
class Vectorizer:
    """Turns counts into unit vectors of words, their character n-grams, and the pairs of their first words."""

    vocabulary: Vocabulary
    pairs: Integers  # sorted codes of those that two examples have
    pair_frequencies: Integers

    @classmethod
    def fit(cls, counts: Counts) -> Self:
        vocabulary = Vocabulary.fit(counts)
        pairs, frequencies = np.unique(_pairs(Features(vocabulary, counts))[2], return_counts=True)
        return cls(vocabulary, pairs[frequencies > 1], frequencies[frequencies > 1])

    def transform(self, counts: Counts, progress: Progress = SILENT) -> csr_array:
        features = Features(self.vocabulary, counts)
        words = features.body + features.title() * _TITLE_BONUS
        pairs, expansion = self._pair_weights(features), features.term_features

        def vectors(part: slice) -> csr_array:
            progress.advance(part.start / len(counts))
            weightiest = largest_in_rows(words[part] @ expansion, _EXAMPLE_FEATURES)
            return unit_rows(hstack([weightiest, pairs[part]], format="csr"))

        return vstack(each_block(vectors, blocks(len(counts), _ROWS_AT_ONCE)), format="csr")

    def _pair_weights(self, features: Features) -> csr_array:
        rows, positions, codes = _pairs(features)
        places = np.searchsorted(self.pairs, codes)
        known = np.pad(self.pairs, (0, 1), constant_values=-1)[places] == codes
        weights = self.vocabulary.rarity(self.pair_frequencies[places[known]]) * _PAIR_WEIGHT
        weights *= 0.5 ** (positions[known] / _PAIR_HALF_LIFE)
        entries = weights, (rows[known].astype(np.int32), places[known].astype(np.int32))
        return csr_array(entries, shape=(len(features), len(self.pairs)))


def _pairs(features: Features) -> tuple[Integers, Integers, Integers]:
    """Return the row, the position and a code for each pair of known words among the first."""
    columns, term_count = features.opening_columns(), len(features.vocabulary.terms)
    known = (columns >= 0) & (columns < term_count)
    rows, positions = np.nonzero(known[:, 1:] & known[:, :-1])
    return rows, positions, columns[rows, positions].astype(np.int64) * term_count + columns[rows, positions + 1]


@dataclass(frozen=True, eq=False)
class NeighbourIndex:
    vectors: csr_array  # of the examples
    postings: csr_array  # features × examples

    @classmethod
    def of(cls, vectors: csr_array) -> Self:
        return cls(vectors, largest_in_rows(vectors.T.tocsr(), _POSTINGS))

    def updated(self, dropped: Flags, added: csr_array) -> Self:
        """The dropped examples become empty rows, so that the others keep their numbers."""
        postings = with_values(self.postings, self.postings.data * ~dropped[self.postings.indices])
        postings.eliminate_zeros()
        vectors = vstack([without_rows(self.vectors, dropped), added], format="csr")
        return type(self)(vectors, hstack([postings, added.T.tocsr()], format="csr"))

    def nearest(self, queries: csr_array, count: int) -> TopK:
        """Return each query's nearest examples. The similarities leave out slight features, so they are too low."""
        return TopK.of_sparse(top_products(search_features(queries), self.postings, count), count)


def search_features(queries: csr_array) -> csr_array:
    return largest_in_rows(queries, _QUERY_FEATURES)
