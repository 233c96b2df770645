"""Text to words, in any language and with no setting."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from engine.features.normalise import HAN, KANA, normalise, trace
from engine.features.segmenters import segmenter

WORDS_VERSION = 1
OPENING_WORDS = 32  # a title and a first sentence, which say most about the subject

# Vowel signs of Indic scripts and Thai are marks, which `\w` leaves out.
_MARKS = "\u0300-\u036f\u0900-\u0963\u0966-\u0dff\u0e00-\u0eff"
_RUN = re.compile(
    rf"([{HAN}]+)|([\u3041-\u3096]+|[\u30a1-\u30fa\u30fc]+|[^\W_{HAN}{KANA}]+(?:[{_MARKS}]+[^\W_{HAN}{KANA}]*)*)"
)
_ASCII_SPACING = {code: chr(code) if chr(code).isalnum() else " " for code in range(128)}


@dataclass(frozen=True)
class TextSettings:
    user_words: tuple[str, ...] = ()  # lines of a jieba dictionary
    stop_words: frozenset[str] = frozenset()  # normalised
    segmenter: str = "rjieba"


def words(text: str, settings: TextSettings) -> list[str]:
    found = _split(normalise(text), settings)
    return [word for word in found if word not in settings.stop_words] if settings.stop_words else found


def word_spans(text: str, settings: TextSettings) -> Iterator[tuple[str, int, int]]:
    """Each word, with where it starts and ends in `text` as it was written."""
    normalised, origins = trace(text)
    end = 0
    for word in _split(normalised, settings):
        start = normalised.index(word, end)
        end = start + len(word)
        if word not in settings.stop_words:
            yield word, origins[start][0], origins[end - 1][1]


def _split(normalised: str, settings: TextSettings) -> list[str]:
    if normalised.isascii():
        return normalised.translate(_ASCII_SPACING).split()
    found: list[str] = []
    cut = None
    for chinese, other in _RUN.findall(normalised):
        if chinese:
            cut = cut or segmenter(settings.segmenter, settings.user_words)
            found += cut(chinese)
        else:
            found.append(other)
    return found
