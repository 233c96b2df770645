"""What the window is told of arrivals and of the model. It imports no mathematics."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from engine.messages import Message
from engine.readers.reading import Status

Chance = tuple[str, float]  # a class and its probability


@dataclass(frozen=True)
class Entry:
    """One file, record or pasted text, with its answer."""

    number: int  # within its tray; never reused
    id: str
    name: str
    file: str  # on disk: the document, or the ZIP or record file that holds it; empty for pasted text
    in_archive: bool
    is_record: bool
    is_marc: bool
    own_label: str | None  # the class or number that a record came with
    status: Status
    suggestions: tuple[Chance, ...]  # best first; none unless the status is ok
    sure: bool
    reason: Message | None  # why there is no suggestion, or why it is not sure
    broader: Chance | None  # a broader class that is sure when the fine one is not


class Likeness(Enum):
    FILED = auto()  # the document was made from this entry
    SAME = auto()  # the same bytes, or a record with the same id and text
    SAME_TEXT = auto()  # another file or record that reads the same


@dataclass(frozen=True)
class Match:
    """The document of the corpus that an entry is, or repeats."""

    key: int
    likeness: Likeness


@dataclass(frozen=True)
class ModelFacts:
    trained: datetime
    classes: tuple[str, ...]
    example_count: int
    word_count: int
    promise: float
    threshold: float  # above 1 if no answer can keep the promise
    keeps_examples: bool  # it holds something of each example, and not only totals for each class
    changed_examples: int = 0  # in its corpus, since it was trained
    changed_settings: bool = False
