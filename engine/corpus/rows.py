"""A document as the catalogue stores it."""

import gc
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum
from functools import lru_cache
from itertools import compress
from operator import ne
from typing import Any, NamedTuple

from engine.corpus.documents import LabelState, OtherClass
from engine.corpus.names import name_of, shown

UNKNOWN_STAMP = (-1, -1)  # equals no file's size and time, so the next scan looks at the file again

_compact_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class Place(IntEnum):
    PRESENT = 0
    MISSING = 1  # a file that the last scan did not find, or a withdrawn record; its decisions return with it
    UNDONE = 2  # its adding was undone
    REFERENCE = 3  # another library's record. It is learned from, and otherwise no part of the corpus.


class Row(NamedTuple):
    """The columns of the `documents` table, in their order."""

    key: int
    id: str  # a file's real path within the corpus, or a record's id
    state: LabelState  # of the main class; never EXCLUDED
    place: Place
    digest: str
    size: int = -1
    modified: int = -1  # nanoseconds
    source: str | None = None  # None for a file
    label: str | None = None  # a record's full label; for a file arranged in place, the folder that it would have
    version: int | None = None  # the number of a record's stored text and original
    title: str = ""
    others: str = ""  # see `encode_others`
    subjects: str = ""  # see `Headings.encode`
    former: str | None = None  # while the class is one accepted unread: the label or folder before, "" for none
    excluded: bool = False
    conflict: str = ""  # see `corrections.py`

    @property
    def status(self) -> LabelState:
        return LabelState.EXCLUDED if self.excluded else self.state

    @property
    def is_record(self) -> bool:
        return self.source is not None

    @property
    def name(self) -> str:
        return self.title or self.id if self.is_record else shown(name_of(self.id))

    def at_version(self, version: "Version") -> "Row":
        return self._replace(version=version.number, title=version.title, digest=version.digest)


class Edit(NamedTuple):
    old: Row
    new: Row


class SameEdit(NamedTuple):
    """What some records' edits have in common, so that one SQL statement serves them all."""

    columns: tuple[str, ...]  # those that change
    old: tuple[object, ...]
    new: tuple[object, ...]
    keys: str  # as JSON


def same_edits(edits: Iterable[Edit]) -> list[SameEdit]:
    groups = defaultdict[tuple[tuple[Any, ...], ...], list[int]](list)
    for old, new in edits:
        changed = tuple(map(ne, old, new))
        groups[changed, tuple(compress(old, changed)), tuple(compress(new, changed))].append(old.key)
    return [
        SameEdit(tuple(compress(Row._fields, changed)), old, new, _compact_json(keys))
        for (changed, old, new), keys in groups.items()
    ]


class Version(NamedTuple):
    """A record as one import gave it. Importing a changed record adds another version."""

    number: int
    title: str
    digest: str
    label: str | None
    text: str
    original: bytes | str
    others: str
    subjects: str
    fields: str | None  # see `encode_fields`; None in a record that format 1 stored


def encode_others(others: Iterable[OtherClass], main: str | None) -> str:
    """JSON from label to state, without the main class or repeats; "" when there are none."""
    states = {label: str(state) for label, state in others if label and label != main}
    return _compact_json(states) if states and main is not None else ""


@lru_cache(maxsize=1 << 16)
def decode_others(text: str) -> tuple[OtherClass, ...]:
    return tuple(OtherClass(label, LabelState(state)) for label, state in json.loads(text).items()) if text else ()


def other_labels(text: str) -> tuple[str, ...]:
    return tuple(other.full_label for other in decode_others(text))


def encode_fields(fields: Mapping[str, str] | None, text: str) -> str:
    """JSON, in which a field that is part of the record's text is given by its span, to save storing it twice."""
    spans: dict[str, object] = {}
    for name, value in (fields or {}).items():
        if value:
            start = text.find(value)
            spans[name] = value if start < 0 else (start, start + len(value))
    return _compact_json(spans) if spans else ""


def decode_fields(encoded: str | None, text: str) -> dict[str, str]:
    spans = json.loads(encoded) if encoded else {}
    return {name: value if isinstance(value, str) else text[slice(*value)] for name, value in spans.items()}


@contextmanager
def in_bulk() -> Iterator[None]:
    """Pause the cycle collector, which takes a third of the time of making 100,000 rows and finds nothing."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
