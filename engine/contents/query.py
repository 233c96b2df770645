"""What a search means, for every list that can be searched.

Each part of a query must be found. Case, width and Traditional or Simplified make no difference. A word matches those
that begin with it, and a script without spaces matches wherever its characters stand together. No character has a
meaning of its own.
"""

import re
from itertools import islice
from typing import NamedTuple

from engine.features.normalise import normalise, trace
from engine.features.words import UNSPACED, TextSettings, words

Span = tuple[int, int]

_MOST_MARKS = 300
_RUN = re.compile(f"([{UNSPACED}]+)")
_WORD_START = rf"(?<![^\W_{UNSPACED}])"


class Part(NamedTuple):
    """What stands between two spaces of a query, normalised."""

    text: str  # a name or an id need only hold this
    words: list[str]
    runs: list[str]  # of the scripts without spaces

    @property
    def patterns(self) -> list[str]:
        # With the literal first, the regular expression engine can skip ahead to it.
        return [*self.runs, *(rf"{word}(?<={_WORD_START}{word})" for word in self.words)]

    def is_in(self, name: str, text: str) -> bool:
        """Both must be normalised."""
        found = [re.search(pattern, text) for pattern in self.patterns]
        return self.text in name or (bool(found) and all(found))


def parse(query: str) -> list[Part]:
    parts = []
    for text in dict.fromkeys(filter(None, map(normalise, query.split()))):
        pieces = _RUN.split(text)
        parts.append(Part(text, words(" ".join(pieces[::2]), TextSettings()), pieces[1::2]))
    return parts


def matches(text: str, query: str) -> list[Span]:
    """Return where the query stands in the text as it was written."""
    patterns = sorted((pattern for part in parse(query) for pattern in part.patterns), key=len, reverse=True)
    if not patterns:
        return []
    normalised, origins = trace(text)
    found = islice(re.finditer("|".join(patterns), normalised), _MOST_MARKS)
    return [(origins[match.start()][0], origins[match.end() - 1][1]) for match in found]
