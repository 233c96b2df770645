"""A document as the catalogue stores it."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import NamedTuple

from engine.corpus.documents import LabelState

UNKNOWN_STAMP = (-1, -1)  # equals no file's size and time, so the next scan looks at the file again


class Place(IntEnum):
    PRESENT = 0
    MISSING = 1  # not found by the last scan; kept so that its decisions return with it
    WITHDRAWN = 2  # its adding was undone


class Row(NamedTuple):
    key: int
    id: str  # a file's real path within the corpus, or a record's id
    state: LabelState
    place: Place
    digest: str
    size: int = -1
    modified: int = -1  # nanoseconds
    source: str | None = None  # this and the rest are for records
    label: str | None = None
    version: int | None = None  # the number of the stored text and original
    title: str = ""
    imported_label: str | None = None

    def at_version(self, version: "Version") -> "Row":
        return self._replace(
            version=version.number, title=version.title, digest=version.digest, imported_label=version.label
        )


class Edit(NamedTuple):
    old: Row
    new: Row


class Version(NamedTuple):
    """A record as one import gave it. It never changes: importing again adds another."""

    number: int
    title: str
    digest: str
    label: str | None
    text: str
    original: bytes | str


@contextmanager
def in_bulk() -> Iterator[None]:
    """Rows hold no cycles, yet searching them for some takes a third of the time of making 100,000."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
