"""Text to words, in any language and with no setting."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from unicodedata import category

from engine.features.normalise import HAN, KANA, normalise, trace
from engine.features.segmenters import segmenter

OPENING_WORDS = 32  # a title and a first sentence, which say most about the subject

# The letters and marks of Thai, Lao, Burmese and Khmer, which have neither spaces nor a segmenter here.
_UNSEGMENTED = "\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ecd\u1000-\u103f\u1050-\u108f\u1780-\u17d3"
UNSPACED = HAN + KANA + _UNSEGMENTED
_NGRAM = 3
_MARKS_OF_VERSION_1 = "\u0300-\u036f\u0900-\u0963\u0966-\u0dff\u0e00-\u0eff"
_IS_NGRAM = re.compile(f"[{_UNSEGMENTED}]")
_ASCII_SPACING = bytes(code if code > 127 or chr(code).isalnum() else 32 for code in range(256))


@dataclass(frozen=True)
class TextSettings:
    user_words: tuple[str, ...] = ()  # lines of a jieba dictionary
    stop_words: frozenset[str] = frozenset()  # normalised
    segmenter: str = "rjieba"
    version: int = 2  # of the rules. A model keeps its own. Version 1 broke words at most marks, and made no n-grams.


def words(text: str, settings: TextSettings) -> list[str]:
    found = _split(normalise(text, settings.version == 1), settings)
    return [word for word in found if word not in settings.stop_words] if settings.stop_words else found


def word_spans(text: str, settings: TextSettings) -> Iterator[tuple[str, int, int]]:
    """Yield each word, with where it starts and ends in `text` as it was written."""
    normalised, origins = trace(text, settings.version == 1)
    position = 0
    for word in _split(normalised, settings):
        start = normalised.index(word, position)
        end = start + len(word)
        position = start + 1 if settings.version > 1 and _IS_NGRAM.match(word) else end  # n-grams overlap
        if word not in settings.stop_words:
            yield word, origins[start][0], origins[end - 1][1]


def _split(normalised: str, settings: TextSettings) -> list[str]:
    data = normalised.encode(errors="replace")
    if 10 * len(data) > 11 * len(normalised):
        return _split_any(normalised, settings)
    pieces = data.translate(_ASCII_SPACING).decode().split()
    if normalised.isascii():
        return pieces
    # Many an English text has a curly quote or two, and only those pieces need the slow pattern.
    found: list[str] = []
    for is_plain, run in groupby(pieces, str.isascii):
        alike = list(run)
        found += alike if is_plain else _split_any(" ".join(alike), settings)
    return found


def _split_any(normalised: str, settings: TextSettings) -> list[str]:
    found: list[str] = []
    cut = None
    for chinese, unsegmented, other in _runs(settings.version).findall(normalised):
        if chinese:
            cut = cut or segmenter(settings.segmenter, settings.user_words)
            found += cut(chinese)
        elif unsegmented:
            found += (unsegmented[start : start + _NGRAM] for start in range(max(1, len(unsegmented) - _NGRAM + 1)))
        else:
            found.append(other)
    return found


@cache
def _runs(version: int) -> re.Pattern[str]:
    """Return the pattern of a run of Chinese, a run of a script without a segmenter, or any other word."""
    if version == 1:
        unsegmented, marks, letter = "(?!)", _MARKS_OF_VERSION_1, rf"[^\W_{HAN}{KANA}]"
    else:  # `\w` leaves out marks, such as the vowel signs of Indic scripts
        marks = "".join(chr(code) for code in range(0x300, 0x3000) if category(chr(code))[0] == "M")
        unsegmented, letter = f"[{_UNSEGMENTED}]+", rf"[^\W_{UNSPACED}]"
    kana = "[\u3041-\u3096]+|[\u30a1-\u30fa\u30fc]+"
    return re.compile(f"([{HAN}]+)|({unsegmented})|({kana}|{letter}+(?:[{marks}]+{letter}*)*)")
