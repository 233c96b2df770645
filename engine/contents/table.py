"""The word counts in memory: tallies merged into one matrix over a vocabulary that only grows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, repeat

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.contents.tally import Tally, new_series
from engine.features.counts import Counts
from engine.features.words import OPENING_WORDS
from engine.progress import Progress

Numbers = NDArray[np.int32]

_ROWS_IN_BATCH = 4096
_SLICE = 1 << 18  # entries worked on at once, so that no temporary array is as large as the matrix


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
        old_rows, old_terms = self.matrix.shape
        old_entries = self.matrix.nnz
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        _numbered(["", *self.terms], numbers)
        rows = dict(zip(text_ids, count(old_rows)))
        counts, terms, ends, openings = self._extended(rows, tallies, numbers, progress)

        first = np.full(len(numbers), len(terms), np.int32)
        slices = [(at, terms[at : at + _SLICE]) for at in range(old_entries, len(terms), _SLICE)]
        for at, part in slices:
            np.minimum.at(first, part, np.arange(at, at + len(part), dtype=np.int32))
        new = old_terms + 1 + np.flatnonzero(first[old_terms + 1 :] < len(terms))
        new = new[np.argsort(first[new])]
        columns = np.arange(-1, len(numbers) - 1, dtype=np.int32)  # padding becomes -1, and old terms keep their places
        columns[new] = np.arange(old_terms, old_terms + len(new))
        for _, part in slices:
            part[:] = columns.take(part)
        new_terms = list(map(list(numbers).__getitem__, new.tolist()))

        progress.check()
        self.rows.update(rows)
        self.terms = self.terms + new_terms  # a new list, since earlier Counts hold the old one
        self.matrix = csr_array((counts, terms, ends), shape=(len(ends) - 1, len(self.terms)))
        self._openings = np.concatenate([self._openings, columns[openings[old_rows:]]])
        if self._stop_words:
            stopped = np.fromiter(map(self._stop_words.__contains__, new_terms), bool, len(new_terms))
            self._is_stop_word = np.concatenate([self._is_stop_word, stopped])

    def _extended(
        self, rows: dict[str, int], tallies: list[Tally], numbers: defaultdict[str, int], progress: Progress
    ) -> tuple[NDArray[np.float32], Numbers, Numbers, Numbers]:
        """The matrix's three arrays with the new rows after the old, and the openings. New rows use `numbers`."""
        spelled: defaultdict[str, list[bytes]] = defaultdict(list)
        lengths = np.concatenate([np.diff(self.matrix.indptr), np.zeros(len(rows), np.int32)])
        targets = []  # for each tally, the row of each of its texts; 0 if it is not wanted
        for tally in tallies:
            spelled[tally.series].append(tally.new_terms)
            targets.append(np.fromiter(map(rows.get, tally.text_ids, repeat(0)), np.intp, len(tally.text_ids)))
            lengths[targets[-1]] = np.frombuffer(tally.lengths, np.int32)
        lengths[0] = 0
        renumber = {}
        for series, parts in spelled.items():
            progress.check()
            renumber[series] = _numbered(b"".join(parts).decode().split("\n")[:-1], numbers)

        ends = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
        counts, terms = np.empty(ends[-1], np.float32), np.empty(ends[-1], np.int32)
        counts[: self.matrix.nnz], terms[: self.matrix.nnz] = self.matrix.data, self.matrix.indices
        openings = np.zeros((len(lengths), OPENING_WORDS), np.int32)
        while tallies:
            progress.check()
            tally, target = tallies.pop(), targets.pop()
            sizes, number = np.frombuffer(tally.lengths, np.int32), renumber[tally.series]
            wanted = slice(None) if target.all() else np.repeat(target > 0, sizes)
            places = (np.repeat(ends[target] - (np.cumsum(sizes) - sizes), sizes) + np.arange(sizes.sum()))[wanted]
            terms[places] = number.take(np.frombuffer(tally.terms, np.int32)[wanted])
            counts[places] = np.frombuffer(tally.counts, np.int32)[wanted].astype(np.float32)
            openings[target] = number.take(np.frombuffer(tally.openings, np.int32)).reshape(len(target), -1)
        return counts, terms, ends, openings

    def batches(self) -> Iterator[Tally]:
        """All rows as one new series, for storing."""
        series, text_ids = new_series(), list(self.rows)
        spelled, new_terms = 0, "\n".join(["", *self.terms, ""]).encode()
        for start in range(1, len(text_ids), _ROWS_IN_BATCH):
            rows = slice(start, start + _ROWS_IN_BATCH)
            part = self.matrix[rows]
            arrays = np.diff(part.indptr), part.indices + 1, part.data, self._openings[rows] + 1
            yield Tally(series, spelled, text_ids[rows], new_terms, *(a.astype(np.int32).tobytes() for a in arrays))
            spelled, new_terms = len(self.terms) + 1, b""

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
