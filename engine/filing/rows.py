"""What a batch tells its callers, and what they ask of it."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, IntEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from engine.corpus.documents import Document, LabelState
from engine.messages import Message
from engine.readers.reading import Status
from engine.records.formats import record_kind

if TYPE_CHECKING:  # the first window imports this module, and must not wait for the mathematics
    from engine.training.evidence import Evidence
    from engine.training.prediction import Prediction

SMALLEST_GROUP = 3  # of strangers that might be a class


class RowState(IntEnum):
    STRANGER = auto()  # it may fit none of the classes
    UNSURE = auto()
    SURE = auto()
    DECIDED = auto()  # it is in the corpus; or, without a corpus, a person has chosen its class
    UNREADABLE = auto()


class MatchKind(Enum):
    FILED = auto()  # the document was made from this row
    SAME = auto()  # the same bytes, or a record with the same id and text
    SAME_TEXT = auto()  # another file or record with the same words


@dataclass(frozen=True, slots=True)
class Match:
    """The document of the corpus that a row is, or repeats."""

    document: Document
    kind: MatchKind

    @property
    def is_automatic(self) -> bool:
        return self.kind is not MatchKind.SAME_TEXT and self.document.state is LabelState.AUTOMATIC


@dataclass(frozen=True, slots=True)
class Choice:
    """What a person chose for a row."""

    label: str | None
    subjects: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Level:
    """A suggested class, or one above it."""

    label: str
    name: str  # without the folders above it
    probability: float
    count: int | None  # of the corpus's documents in it and below it
    sure_length: int  # how many of the label's first characters are sure


@dataclass(frozen=True, slots=True)
class Heading:
    """A subject heading that is suggested for a row, or was chosen for it."""

    name: str
    probability: float | None
    ticked: bool


@dataclass(frozen=True, slots=True)
class Row:
    """One file, record or pasted text of a batch."""

    key: int
    id: str
    name: str
    opening: str  # how its text begins
    path: Path | None  # of the document, or of the ZIP or record file that holds it; None for pasted text
    member: str | None  # its path inside a ZIP
    is_record: bool
    in_table: bool  # its file can be read as records or as one document
    own_label: str | None  # the class or number that a record came with
    own_subjects: tuple[str, ...]  # the headings that it came with
    known_label: str | None  # the class that was chosen for it, or under which the corpus had it already
    label: str | None  # the class that it has, or else the one that is suggested
    prediction: "Prediction"
    levels: tuple[Level, ...]  # from the main class down to the first suggestion
    headings: tuple[Heading, ...]
    warning: Message | None  # what is missing from a text that was read in part
    state: RowState
    can_decide: bool
    choice: Choice | None
    match: Match | None
    is_unlabelled_document: bool  # it is a file of the corpus that has no class yet

    @property
    def is_readable(self) -> bool:
        return self.prediction.status is Status.OK


@dataclass(frozen=True)
class StrangerGroup:
    words: list[str]
    rows: list[Row]  # the most typical first


def is_table(path: Path | str) -> bool:
    """Return whether a file's name is that of a spreadsheet or a CSV file."""
    return record_kind(b"", Path(path).name) == "table"


class SortKey(Enum):
    NAME = auto()
    CLASS = auto()
    STATE = auto()  # and within one state, the probability


@dataclass(frozen=True)
class Query:
    state: RowState | None = None
    text: str = ""
    sort: SortKey | None = None  # by default, the order in which the rows were added
    descending: bool = False


@dataclass(frozen=True)
class TrackRecord:
    """How the sure answers have fared in use."""

    answers: int = 0
    overturned: int = 0
    threshold: float = 0.0  # 0 while the promise is kept; above 1 if even the likeliest answers break it


@dataclass(frozen=True)
class BatchSummary:
    counts: dict[RowState, int] = field(default_factory=dict)
    undecided: frozenset[int] = frozenset()  # the keys of the readable rows that await a decision
    revision: int = 0  # rises when rows are added, removed or classified again
    has_waiting_scans: bool = False
    track_record: TrackRecord = TrackRecord()
    problem: Message | None = None  # why the saved batch could not be opened

    @property
    def total(self) -> int:
        return sum(self.counts.values())


@dataclass(frozen=True)
class ModelSummary:
    trained: datetime
    classes: tuple[str, ...]
    heading_count: int
    example_count: int
    promise: float
    threshold: float  # above 1 if no answer can keep the promise
    trade: dict[float, tuple[float, float]]  # by promise, the shares of tested answers that were sure, and sure in part
    accuracy: float | None  # out of sample
    needs_examples: bool  # its method cannot be saved without rows of the documents
    changed_examples: int = 0  # in its corpus, since it was trained
    filed_examples: int = 0  # how many documents were confirmed through the batch since then
    changed_settings: bool = False
    unlabelled_count: int = 0  # of the corpus's documents that have no class; counted only while the batch is empty
    lost_classes: frozenset[str] = frozenset()  # those that the corpus no longer has


@dataclass(frozen=True)
class Explanation:
    evidence: "Evidence"  # its sides are the two likeliest classes, or one heading
    verdict: Message | None = None  # whose answer the voter followed; None for a lone classifier


@dataclass(frozen=True)
class InboxProgress:
    added: list[int]  # the keys of the batch's new rows
    waiting: int  # files that are still being copied, or whose turn has not come


class CandidateKind(Enum):
    IN_USE = auto()
    UNUSED = auto()  # it is in the schedule or the vocabulary, and no document has it
    NEW = auto()
    SUBCLASS = auto()  # a new class in which each "/" begins a subclass


@dataclass(frozen=True, slots=True)
class Candidate:
    """A class or a subject heading that fits what was typed."""

    label: str
    kind: CandidateKind
    caption: str = ""  # for a new number, the class above it; for a heading, the alternative label that matched
    count: int | None = None  # of the corpus's documents


@dataclass(frozen=True)
class Found:
    candidates: list[Candidate]
    problem: Message | None = None  # why what was typed cannot be a new class
