"""Where the words of a search stand in a text."""

import re
from itertools import islice

from engine.features.normalise import HAN, KANA, normalise, trace

Span = tuple[int, int]

_MOST_MARKS = 300
_SPACED = rf"[^\W_{HAN}{KANA}]"  # a letter of a script that has spaces between its words
_PIECE = re.compile(f"([{HAN}{KANA}]+)|({_SPACED}+)")


def matches(text: str, query: str) -> list[Span]:
    """As the search compares: in any width, case, script or wrapping, and other words than Chinese by their start."""
    pieces = [piece for part in query.split() for piece in _PIECE.findall(normalise(part))]
    if not pieces:
        return []
    pieces.sort(key=lambda piece: -len("".join(piece)))
    pattern = "|".join(run or f"(?<!{_SPACED}){word}" for run, word in pieces)
    normalised, origins = trace(text)
    found = islice(re.finditer(pattern, normalised), _MOST_MARKS)
    return [(origins[match.start()][0], origins[match.end() - 1][1]) for match in found]
