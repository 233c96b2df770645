"""Finding a corpus's documents by their words and names. The term counts serve as the index."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Flags, Integers
from engine.contents.contents import Contents
from engine.contents.query import Part, parse
from engine.contents.table import CountTable
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document
from engine.features.normalise import HAN, normalise
from engine.messages import Message
from engine.progress import SILENT, Progress

_SEARCHING = Message("Searching")
_BETWEEN = "[\\s\0\u00ad\u200b-\u200d\u2060\ufeff]*"  # what wrapping and layout put inside a word
_MOST_CHANGES = 10_000  # after which the list of documents is made again


class _Lines:
    """Many short strings, searched as one. A line break stands for the start or the end of one."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._text = "\n".join(["", *lines, ""])
        self._breaks = np.cumsum(np.fromiter(map(len, ["", *lines]), np.intp) + 1) - 1

    def holding(self, piece: str) -> Flags:
        places = np.fromiter(map(re.Match.start, re.finditer(re.escape(piece), self._text)), np.intp)
        found = np.zeros(len(self._breaks), bool)
        found[np.searchsorted(self._breaks, places, "right") - 1] = True
        return found[:-1]


class _Documents(NamedTuple):
    keys: Integers
    rows: Integers  # in the table of counts
    names: _Lines  # a file's name, or a record's id


class Search:
    def __init__(self, corpus: Corpus, contents: Contents) -> None:
        self._corpus, self._contents = corpus, contents
        self._listed: tuple[int, CountTable, _Documents] | None = None  # with the revision at which they were listed
        self._terms: tuple[list[str], _Lines] = [], _Lines([])

    def find(self, query: str, progress: Progress = SILENT) -> list[int]:
        """Return the keys of the documents that match, in rising order. `engine.contents.query` has the rule."""
        if not (parts := parse(query)):
            return self._corpus.keys()
        table, listed, changed = self._current(progress)
        if self._terms[0] is not table.terms:  # adding rows always makes a new list
            self._terms = table.terms, _Lines(table.terms)
        recent = self._list(filter(None, map(self._corpus.get, changed)), [], progress)
        found = [
            self._find(parts, table, listed, ~np.isin(listed.keys, changed), progress),
            self._find(parts, table, recent, np.ones(len(recent.keys), bool), progress),
        ]
        keys: list[int] = np.sort(np.concatenate(found)).tolist()
        return keys

    def _current(self, progress: Progress) -> tuple[CountTable, _Documents, list[int]]:
        """Return the table, the documents as they were last listed, and the keys that have changed since."""
        corpus, contents = self._corpus, self._contents
        if self._listed:
            revision, table, listed = self._listed
            changed = corpus.changed_since(revision)
            if changed is not None and len(changed) <= _MOST_CHANGES:
                documents = list(filter(None, map(corpus.get, changed)))
                keys = [document.key for document in documents]
                if contents.table(contents.text_ids(documents, progress), keys, progress) is table:
                    return table, listed, list(changed)
        listed = self._list(corpus.files(), corpus.record_digests(), progress)
        self._listed = corpus.revision, contents.table([], []), listed
        return self._listed[1], listed, []

    def _list(
        self, documents: Iterable[Document], records: Iterable[tuple[int, str, str]], progress: Progress
    ) -> _Documents:
        documents = list(documents)
        keys, text_ids = [document.key for document in documents], self._contents.text_ids(documents, progress)
        names = [document.name if document.source is None else document.id for document in documents]
        for key, id, digest in records:
            keys.append(key)
            names.append(id)
            text_ids.append(digest)
        rows = self._contents.table(text_ids, keys, progress).row_numbers(text_ids)
        lines = normalise("\1".join(names)).split("\1") if names else []  # one call is far quicker than a million
        return _Documents(
            np.array(keys, np.intp), rows, _Lines(lines if len(lines) == len(names) else [*map(normalise, names)])
        )

    def _find(
        self, parts: list[Part], table: CountTable, documents: _Documents, found: Flags, progress: Progress
    ) -> Integers:
        doubts = []
        for part in parts:
            progress.check()
            named = documents.names.holding(part.text)
            places = np.flatnonzero(found & ~named) if part.words or part.runs else np.zeros(0, np.intp)
            for word in part.words:
                places = places[self._holding(table.matrix, documents.rows[places], f"\n{word}")]
            for run in part.runs:
                places = places[self._perhaps_holding(table.matrix, documents.rows[places], run)]
                doubts.append((run, places[~self._holding(table.matrix, documents.rows[places], run)]))
            found &= named
            found[places] = True
        for run, places in doubts:
            places = places[found[places]]
            found[places] = self._in_texts(run, documents.keys[places].tolist(), progress)
        return documents.keys[found]

    def _holding(self, matrix: csr_array, rows: Integers, piece: str) -> Flags:
        """Return whether each row has a term that holds the piece."""
        terms = self._terms[1].holding(piece).astype(np.float32) if len(rows) else np.zeros(matrix.shape[1], np.float32)
        sums = matrix[rows] @ terms if 4 * len(rows) < matrix.shape[0] else (matrix @ terms)[rows]
        holding: Flags = sums > 0
        return holding

    def _perhaps_holding(self, matrix: csr_array, rows: Integers, run: str) -> Integers:
        """Return the places in `rows` where each pair of the run's characters is inside a term, or may span two."""
        places = np.flatnonzero(self._holding(matrix, rows, run[0]))
        for first, second in dict.fromkeys(pairwise(run)):
            inside, ends, starts = (
                self._holding(matrix, rows[places], piece) for piece in (first + second, f"{first}\n", f"\n{second}")
            )
            places = places[inside | (ends & starts)]
        return places

    def _in_texts(self, run: str, keys: list[int], progress: Progress) -> list[bool]:
        """Return whether each text has the run. It may have been split into several terms, which cannot tell."""
        # Simplifying whole Chinese texts would be slow, so there the pattern allows for every form instead.
        is_chinese = bool(keys and re.fullmatch(f"[{HAN}]+", run))
        pattern = re.compile(_BETWEEN.join(f"[{one}{_other_forms()[one]}]" for one in run) if is_chinese else run)
        found = {}
        for document, text in self._contents.texts(map(self._corpus.document, keys), progress):
            found[document.key] = bool(pattern.search(text if is_chinese else normalise(text)))
            if len(found) % 1000 == 0:
                progress.step(_SEARCHING, len(found), len(keys))
        return [found[key] for key in keys]


@cache
def _other_forms() -> defaultdict[str, str]:
    """Return, for a normalised character, the Traditional and compatibility forms that stand for it."""
    blocks = ((0x2E80, 0x2FE0), (0x3400, 0xA000), (0xF900, 0xFB00))
    characters = [chr(code) for block in blocks for code in range(*block)]
    forms: defaultdict[str, str] = defaultdict(str)
    for character, normal in zip(characters, normalise("|".join(characters)).split("|"), strict=True):
        if normal != character:
            forms[normal] += character
    return forms
