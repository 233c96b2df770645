"""Finding documents by their words and names.

The word counts already say which documents hold which terms, so the only index is their transpose, made at
the first search. The query is only ever compared as text: no character in it has a meaning of its own.
"""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.contents.contents import Contents
from engine.contents.table import CountTable
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document
from engine.features.normalise import HAN, KANA, normalise
from engine.features.words import words
from engine.messages import Message
from engine.progress import SILENT, Progress

Mask = NDArray[np.bool_]

_UNSPACED = re.compile(f"([{HAN}{KANA}]+)")  # scripts in which a match may start anywhere
_SEARCHING = Message("Searching")
_BETWEEN = "[\\s\0\u00ad\u200b-\u200d\u2060\ufeff]*"  # what wrapping and layout put inside a word


class Search:
    def __init__(self, corpus: Corpus, contents: Contents) -> None:
        self._corpus, self._contents = corpus, contents
        self._revision = -1
        self._index: _Index | None = None
        self._documents: list[Document] = []
        self._rows = np.zeros(0, np.intp)
        self._names: dict[tuple[str, str], str] = {}
        self._labels: list[str] = []

    def find(self, query: str, progress: Progress = SILENT) -> list[int]:
        """The keys of the documents that have every part of the query in their text or name, in order of key.

        Case, width and Traditional or Simplified make no difference. A word matches those that begin with it, and
        Chinese matches wherever its characters stand together. An empty query finds everything.
        """
        parts = list(dict.fromkeys(filter(None, map(normalise, query.split()))))
        if not parts:
            return [document.key for document in self._corpus.documents()]
        index = self._current_index(progress)
        found = np.ones(len(self._documents), bool)
        doubts = []
        for part in parts:
            progress.check()
            named = np.fromiter((part in label for label in self._labels), bool, len(self._labels))
            pieces = _UNSPACED.split(part)
            settings = replace(self._contents.text_settings, stop_words=frozenset())
            spaced, runs = words(" ".join(pieces[::2]), settings), pieces[1::2]
            possible = np.full(len(named), bool(spaced or runs))
            for word in spaced:
                possible &= index.holding(f"\n{word}")[self._rows]
            for run in runs:
                certain = index.holding(run)[self._rows]
                possible &= index.perhaps_holding(run)[self._rows]
                doubts.append((run, ~certain & ~named))
            found &= named | possible
        for run, doubtful in doubts:
            self._look_in_texts(run, np.flatnonzero(found & doubtful).tolist(), found, progress)
        return [self._documents[position].key for position in np.flatnonzero(found).tolist()]

    def _look_in_texts(self, run: str, positions: list[int], found: Mask, progress: Progress) -> None:
        """Strike out those whose text lacks the run. The segmenter may have cut it in two, so the terms cannot tell."""
        if not positions:
            return
        pattern = re.compile(_BETWEEN.join(f"[{character}{_other_forms()[character]}]" for character in run))
        places = {self._documents[position].key: position for position in positions}
        texts = self._contents.texts([self._documents[position] for position in positions], progress)
        for done, (document, text) in enumerate(texts, 1):
            if done % 1000 == 0:
                progress.step(_SEARCHING, done, len(positions))
            found[places[document.key]] = bool(pattern.search(text))

    def _current_index(self, progress: Progress) -> "_Index":
        if self._index and self._revision == self._corpus.revision:
            return self._index
        table = self._contents.table(progress)
        if not self._index or not self._index.covers(table):
            self._index = _Index(table)
        self._documents = self._corpus.documents()
        self._rows = table.row_numbers(self._contents.text_ids(self._documents))
        names = [(it.name, "" if it.source is None else it.id) for it in self._documents]
        self._names = {name: self._names.get(name) or normalise("\1".join(name)) for name in names}
        self._labels = [self._names[name] for name in names]
        self._revision = self._corpus.revision
        return self._index


class _Index:
    def __init__(self, table: CountTable) -> None:
        self._terms, matrix = table.terms, table.matrix
        present = csr_array((np.ones(matrix.nnz, bool), matrix.indices, matrix.indptr), shape=matrix.shape)
        self._by_term = present.tocsc()
        self._lines = "\n".join(["", *table.terms, ""])
        self._starts = np.cumsum(np.fromiter(map(len, ["", *table.terms]), np.intp) + 1) - 1  # of each line break

    def covers(self, table: CountTable) -> bool:
        return table.terms is self._terms  # adding rows always makes a new list

    def holding(self, piece: str) -> Mask:
        """The rows with a term that holds the piece. A line break stands for a term's start or end."""
        places = [match.start() for match in re.finditer(re.escape(piece), self._lines)]
        columns = np.unique(np.searchsorted(self._starts, places, "right") - 1)
        rows = np.zeros(self._by_term.shape[0], bool)
        rows[self._by_term[:, columns].indices] = True
        return rows

    def perhaps_holding(self, run: str) -> Mask:
        """The rows in which each pair of the run's characters is inside a term, or could lie across two."""
        rows = self.holding(run[0])
        for first, second in dict.fromkeys(pairwise(run)):
            if not rows.any():
                break
            rows &= self.holding(first + second) | (self.holding(f"{first}\n") & self.holding(f"\n{second}"))
        return rows


@cache
def _other_forms() -> defaultdict[str, str]:
    """For a normalised character, the others that stand for it: Traditional, compatibility and half-width forms."""
    blocks = ((0x2E80, 0x2FE0), (0x3400, 0xA000), (0xF900, 0xFB00), (0xFF66, 0xFF9E))
    characters = [chr(code) for block in blocks for code in range(*block)]
    forms: defaultdict[str, str] = defaultdict(str)
    for character, normal in zip(characters, normalise("|".join(characters)).split("|"), strict=True):
        if normal != character:
            forms[normal] += character
    return forms
