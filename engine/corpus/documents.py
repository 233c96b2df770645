"""What a corpus holds, what can be added to it, and what it remembers of changes."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from engine.messages import Message


class LabelState(StrEnum):
    GIVEN = "given"  # as found in the folder or the imported file
    CONFIRMED = "confirmed"  # a person chose or kept it here
    AUTOMATIC = "automatic"  # filed by a prediction, so not to be learned from
    EXCLUDED = "excluded"  # left out of training


@dataclass(frozen=True, slots=True)
class Document:
    key: int  # survives moves and renames, and is never reused
    id: str  # the path within the corpus with "/", or the record's id
    name: str  # the file's name, or the record's title
    label: str | None  # the class at the training depth, rolled up; None when unlabelled
    full_label: str | None  # the class at full depth, or the full class number
    state: LabelState
    digest: str  # of the file's bytes or the record's text; empty while the file cannot be opened
    source: str | None = None  # where a record was imported from; None for a file


@dataclass(frozen=True, slots=True)
class NewFile:
    source: Path | bytes
    name: str
    label: str | None
    state: LabelState = LabelState.CONFIRMED


@dataclass(frozen=True, slots=True)
class NewRecord:
    id: str | None  # without one, the record is known by its text
    title: str
    text: str
    full_label: str | None
    original: bytes | str  # the row or record as it stood in its file
    state: LabelState = LabelState.GIVEN


@dataclass(frozen=True, slots=True)
class StoredRecord:
    document: Document
    text: str
    original: bytes | str
    imported_label: str | None  # the full class number at the last import


@dataclass(frozen=True, slots=True)
class Change:
    """One undoable step. When a call finds nothing to change, `id` is 0 and the history gains nothing."""

    id: int
    time: datetime
    description: Message
    keys: tuple[int, ...]  # the documents that it touched
    undone: bool = False


@dataclass(frozen=True, slots=True)
class Decision:
    """One document's part in a change. The labels are full labels."""

    change_id: int
    time: datetime
    key: int
    id: str
    name: str
    old_label: str | None
    new_label: str | None
    old_state: LabelState
    new_state: LabelState
    undone: bool = False
