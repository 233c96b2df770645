"""Counting words into compact arrays, without numpy and without a Python loop over the words."""

import os
import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, filterfalse, islice
from typing import NamedTuple

from engine.features.words import OPENING_WORDS, TextSettings, words
from engine.progress import Progress

_PIECE = 1 << 19  # characters; a book is split into words a piece at a time, to bound memory
_SENTENCE_END = re.compile(r"。|\. |\.\r?\n")
_MOST_TERMS = 500_000  # of one series, to bound a reader's memory


class Tally(NamedTuple):
    """The word counts of a batch of texts, stop words included.

    The tallies of one series share a numbering of terms, and each spells out only those that are new.
    The arrays are unsigned 32-bit integers.
    """

    series: str
    first_term: int  # the number of the first of `new_terms`
    text_ids: list[str]
    new_terms: bytes  # UTF-8, a line each
    lengths: bytes  # for each text, how many different terms it has
    terms: bytes
    counts: bytes
    openings: bytes  # for each text, OPENING_WORDS terms; number 0 is padding


def new_series() -> str:
    return os.urandom(8).hex()


class Tallier:
    def __init__(self, settings: TextSettings) -> None:
        self._is_stop_word = settings.stop_words.__contains__
        self._settings = replace(settings, stop_words=frozenset())  # a search must still find them
        self._begin_series()
        self._begin_batch()

    def _begin_series(self) -> None:
        self._series = new_series()
        self._numbers: defaultdict[str, int] = defaultdict(count(1).__next__, {"": 0})
        self._spelled = 0

    def _begin_batch(self) -> None:
        self._text_ids: list[str] = []
        self._lengths: list[int] = []
        self._terms: list[int] = []
        self._counts: list[int] = []
        self._openings: list[int] = []

    def add(self, text_id: str, text: str, progress: Progress) -> None:
        progress.check()
        first, *others = _pieces(text) if len(text) > _PIECE else (text,)
        found = words(first, self._settings)
        counts = Counter(found)
        opening = list(islice(filterfalse(self._is_stop_word, found), OPENING_WORDS))
        for piece in others:
            progress.check()
            counts.update(words(piece, self._settings))
        number = self._numbers.__getitem__
        self._text_ids.append(text_id)
        self._lengths.append(len(counts))
        self._terms += map(number, counts)
        self._counts += counts.values()
        self._openings += map(number, opening)
        self._openings += [0] * (OPENING_WORDS - len(opening))

    def take(self) -> Tally | None:
        """What was added since the last call."""
        if not self._text_ids:
            return None
        newest_first = list(islice(reversed(self._numbers), len(self._numbers) - self._spelled))
        new_terms = "\n".join([*reversed(newest_first), ""]).encode()
        arrays = (array("I", it).tobytes() for it in (self._lengths, self._terms, self._counts, self._openings))
        tally = Tally(self._series, self._spelled, self._text_ids, new_terms, *arrays)
        self._spelled = len(self._numbers)
        self._begin_batch()
        if self._spelled > _MOST_TERMS:
            self._begin_series()
        return tally


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while end := _SENTENCE_END.search(text, start + _PIECE):
        yield text[start : end.end()]
        start = end.end()
    yield text[start:]
