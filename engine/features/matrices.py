"""Documents as classifiers see them: through a vocabulary, in whichever weighting each asks for."""

from functools import cached_property
from operator import call

import numpy as np
from scipy.sparse import csr_array, vstack

from engine.arrays import Floats, Integers, column_counts, per_entry, row_sums
from engine.features.counts import Counts
from engine.features.vocabulary import Vocabulary
from engine.parallel import each

_OPENING_HALF_LIFE = 16  # words
_OPENING_BONUS = 0.5  # added to a word's weight in the body if it comes first
_OPENING_SHARE = 0.26  # of the similarity of two documents, the part that comes from their openings


class Features:
    """The vocabulary's D terms are the first columns, and the documents' new words follow them."""

    def __init__(self, vocabulary: Vocabulary, source: Counts) -> None:
        self.vocabulary, self.source = vocabulary, source
        used = np.flatnonzero(column_counts(source.matrix))
        terms = list(map(source.terms.__getitem__, used.tolist()))
        columns = vocabulary.columns(terms)
        new = np.flatnonzero(columns < 0) if vocabulary.complete else used[:0]
        self.new_terms = list(map(terms.__getitem__, new.tolist()))
        columns[new] = len(vocabulary.terms) + np.arange(len(new))
        self._columns = np.full(source.matrix.shape[1] + 1, -1, np.int32)  # the last is for the openings' padding
        self._columns[used] = columns

    def __len__(self) -> int:
        return len(self.source)

    def take(self, rows: Integers) -> "Features":
        return Features(self.vocabulary, self.source.take(rows))

    @cached_property
    def counts(self) -> csr_array:
        """n × D: how often each document has each known term."""
        return self.known(self._all_counts())

    @cached_property
    def lengths(self) -> Floats:
        """The number of words in each document, those outside the vocabulary too."""
        return row_sums(self.source.matrix)

    @cached_property
    def tfidf(self) -> csr_array:
        """n × D, sublinear, in rows of unit length (less what new words take of it)."""
        body = self.body
        weighted = body.data * self._idf[body.indices]
        weighted /= per_entry(body, np.sqrt(row_sums(body, weighted**2)))
        return self.known(_reweighted(body, weighted))

    @cached_property
    def term_features(self) -> csr_array:
        """What the columns of `views` stand for; see `Vocabulary.term_features`."""
        known = self.vocabulary.term_features
        return (
            vstack([known, self.vocabulary.term_features_of_new(self.new_terms)], format="csr")
            if self.new_terms
            else known
        )

    @cached_property
    def views(self) -> tuple[csr_array, csr_array]:
        """The weights of the body and of the opening. Times `term_features`, each would give words and n-grams."""
        term_features, body = each(call, (lambda: self.term_features, lambda: self.body))
        energy = row_sums(term_features, term_features.data**2)
        energy[len(self.vocabulary.terms) :] += self._idf[len(self.vocabulary.terms) :] ** 2

        def scaled(view: csr_array, share: float) -> csr_array:
            squares = row_sums(view, view.data**2 * energy[view.indices])
            return _reweighted(view, view.data / per_entry(view, np.sqrt(squares / share)))

        return scaled(body, 1 - _OPENING_SHARE), scaled(self._opening, _OPENING_SHARE)

    def known(self, matrix: csr_array) -> csr_array:
        """Return the matrix without the columns of new words."""
        return matrix[:, : len(self.vocabulary.terms)] if self.new_terms else matrix

    @cached_property
    def _idf(self) -> Floats:
        return np.concatenate([self.vocabulary.idf, self.vocabulary.rarity(np.ones(len(self.new_terms)))])

    def _all_counts(self) -> csr_array:
        matrix = self.source.matrix
        return self._renumbered(matrix.data, matrix.indices, matrix.indptr)

    def title(self) -> csr_array:
        """Return 1 for each word of the title, with the columns of `body`."""
        return self._first_words(self.source.titles(), np.inf)

    def opening_columns(self) -> Integers:
        return self._columns[self.source.openings]

    @cached_property
    def body(self) -> csr_array:
        """1 + ln(count) and a bonus for coming first, for the known words and the new ones."""
        body = self._all_counts()
        body.data = 1 + np.log(body.data)
        body.sort_indices()  # the sum is then sorted too, so the weightings can share its indices in safety
        return body + self._opening * _OPENING_BONUS

    @cached_property
    def _opening(self) -> csr_array:
        return self._first_words(self.source.openings, _OPENING_HALF_LIFE)

    def _first_words(self, openings: Integers, half_life: float) -> csr_array:
        count, width = openings.shape
        fading = np.tile(0.5 ** (np.arange(width, dtype=np.float32) / half_life), count)
        matrix = self._renumbered(fading, openings.ravel(), np.arange(count + 1, dtype=np.int32) * width)
        matrix.sum_duplicates()
        np.minimum(matrix.data, 1, out=matrix.data)
        return matrix

    def _renumbered(self, values: Floats, source_columns: Integers, starts: Integers) -> csr_array:
        columns = self._columns[source_columns]
        dropped = columns < 0
        width = len(self.vocabulary.terms) + len(self.new_terms)
        kept = np.where(dropped, np.float32(0), values)
        matrix = csr_array((kept, np.maximum(columns, 0), starts.copy()), shape=(len(self), max(width, 1)))
        if dropped.any():
            matrix.eliminate_zeros()
        return matrix[:, :0] if width == 0 else matrix


def _reweighted(canonical: csr_array, values: Floats) -> csr_array:
    return csr_array((values, canonical.indices, canonical.indptr), canonical.shape)
