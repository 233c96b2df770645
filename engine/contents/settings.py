"""How a corpus's files are read and split into words, as kept in its settings."""

import webencodings

from engine.corpus.corpus import Corpus
from engine.errors import InvalidInput
from engine.features.normalise import normalise
from engine.features.segmenters import SEGMENTERS
from engine.features.words import TextSettings
from engine.messages import Message
from engine.readers.reading import ReadOptions


def read_options(corpus: Corpus) -> ReadOptions:
    return ReadOptions(corpus.setting("encoding"), bool(corpus.setting("keep_headers")))


def file_encodings(corpus: Corpus) -> dict[str, str]:
    """By digest, so a choice follows a file when it is moved, and lapses when the file is saved anew."""
    return dict(corpus.setting("file_encodings", {}))


def check_encoding(encoding: str | None) -> None:
    if encoding and not webencodings.lookup(encoding):
        raise InvalidInput(Message("“{name}” is not an encoding. Try utf-8, gb18030 or big5.", name=encoding))


def save_encoding(corpus: Corpus, digest: str | None, encoding: str | None) -> None:
    check_encoding(encoding)
    if digest is None:
        corpus.set_setting("encoding", encoding)
    else:
        chosen = {**file_encodings(corpus), digest: encoding}
        corpus.set_setting("file_encodings", {digest: name for digest, name in chosen.items() if name} or None)


def text_settings(corpus: Corpus) -> TextSettings:
    stored = corpus.setting("text", {})
    segmenter = stored.get("segmenter", TextSettings.segmenter)
    return TextSettings(tuple(stored.get("user_words", ())), frozenset(stored.get("stop_words", ())), segmenter)


def save_text_settings(corpus: Corpus, settings: TextSettings) -> None:
    """Lines may come as they were typed or pasted: with blanks, capitals or Traditional characters."""
    if settings.segmenter not in SEGMENTERS:
        choices = ", ".join(SEGMENTERS)
        raise InvalidInput(
            Message("There is no segmenter “{name}”. Choose from {choices}.", name=settings.segmenter, choices=choices)
        )
    lines = (line.removeprefix("\ufeff").strip() for line in settings.user_words)
    stored = {
        "user_words": list(filter(None, lines)),
        "stop_words": sorted({word for line in settings.stop_words for word in normalise(line).split()}),
        "segmenter": settings.segmenter,
    }
    corpus.set_setting("text", stored)
