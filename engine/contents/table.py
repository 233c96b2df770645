"""The word counts in memory: tallies merged into one matrix over a vocabulary that only grows."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from engine.contents.tally import Tally
from engine.features.counts import Counts
from engine.features.words import OPENING_WORDS
from engine.progress import Progress

Numbers = NDArray[np.int32]


class CountTable:
    """A row for each text, stop words included. Row 0 is empty, and stands for every text that is missing."""

    def __init__(self, stop_words: frozenset[str]) -> None:
        self.rows: dict[str, int] = {"": 0}  # by text id
        self.terms: list[str] = []
        self.matrix = csr_array((1, 0), dtype=np.float32)
        self._openings = np.full((1, OPENING_WORDS), -1, np.int32)
        self._stop_words = stop_words
        self._is_stop_word = np.zeros(0, bool)

    def add(self, text_ids: Sequence[str], tallies: list[Tally], progress: Progress) -> None:
        """Add a row for each of these different texts, and empty `tallies` to free their memory.

        New terms are numbered as they first occur in the texts, whichever reader was quicker.
        """
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        _numbered(["", *self.terms], numbers)
        found, matrix, openings = _merge(tallies, numbers)
        progress.check()
        order = np.fromiter((found.get(text_id, 0) for text_id in text_ids), np.intp, len(text_ids))
        matrix, openings = matrix[order], openings[order]

        old = len(self.terms)
        first = np.full(len(numbers), matrix.nnz, np.int32)
        np.minimum.at(first, matrix.indices, np.arange(matrix.nnz, dtype=np.int32))
        new = old + 1 + np.flatnonzero(first[old + 1 :] < matrix.nnz)
        new = new[np.argsort(first[new])]
        columns = np.arange(-1, len(numbers) - 1, dtype=np.int32)  # padding becomes -1, and old terms keep their places
        columns[new] = np.arange(old, old + len(new))
        new_terms = list(map(list(numbers).__getitem__, new.tolist()))

        progress.check()
        self.terms = self.terms + new_terms  # a new list, since earlier Counts hold the old one
        self.matrix.resize((self.matrix.shape[0], len(self.terms)))
        added = csr_array((matrix.data, columns[matrix.indices], matrix.indptr), shape=(len(order), len(self.terms)))
        del matrix
        self.rows.update(zip(text_ids, count(self.matrix.shape[0])))
        self.matrix = vstack([self.matrix, added], format="csr")
        self._openings = np.concatenate([self._openings, columns[openings]])
        if self._stop_words:
            stopped = np.fromiter(map(self._stop_words.__contains__, new_terms), bool, len(new_terms))
            self._is_stop_word = np.concatenate([self._is_stop_word, stopped])

    def row_numbers(self, text_ids: Sequence[str]) -> NDArray[np.intp]:
        return np.fromiter(map(self.rows.__getitem__, text_ids), np.intp, len(text_ids))

    def counts(self, text_ids: Sequence[str]) -> Counts:
        rows = self.row_numbers(text_ids)
        matrix = self.matrix[rows]
        if self._is_stop_word.any():
            matrix.data[self._is_stop_word[matrix.indices]] = 0
            matrix.eliminate_zeros()
        return Counts(matrix, self.terms, self._openings[rows])


def _numbered(terms: list[str], numbers: defaultdict[str, int]) -> Numbers:
    return np.fromiter(map(numbers.__getitem__, terms), np.int32, len(terms))


def _merge(tallies: list[Tally], numbers: defaultdict[str, int]) -> tuple[dict[str, int], csr_array, Numbers]:
    """The row of each text, the counts and the openings, all in one numbering of terms. Row 0 is empty."""
    spelled: defaultdict[str, list[bytes]] = defaultdict(list)
    for tally in tallies:
        spelled[tally.series].append(tally.new_terms)
    renumber = {series: _numbered(b"".join(it).decode().split("\n")[:-1], numbers) for series, it in spelled.items()}

    text_ids = ["", *(text_id for tally in tallies for text_id in tally.text_ids)]
    lengths = np.frombuffer(b"".join([bytes(8), *(tally.lengths for tally in tallies)]), np.int32)
    ends = np.cumsum(lengths, dtype=np.int32)
    terms, counts = np.empty(ends[-1], np.int32), np.empty(ends[-1], np.float32)
    openings = np.zeros((len(text_ids), OPENING_WORDS), np.int32)
    last = len(text_ids)
    while tallies:
        tally = tallies.pop()
        first = last - len(tally.text_ids)
        terms[ends[first] : ends[last]] = renumber[tally.series][np.frombuffer(tally.terms, np.int32)]
        counts[ends[first] : ends[last]] = np.frombuffer(tally.counts, np.int32)
        openings[first:last] = renumber[tally.series][np.frombuffer(tally.openings, np.int32)].reshape(last - first, -1)
        last = first
    matrix = csr_array((counts, terms, ends), shape=(len(text_ids), len(numbers)))
    return dict(zip(text_ids, count())), matrix, openings
