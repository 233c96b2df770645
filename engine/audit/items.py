"""What a review asks for and answers with. The window imports this, so it loads none of the mathematics."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import TYPE_CHECKING

from engine.corpus.documents import Document

if TYPE_CHECKING:
    from engine.training.evidence import Evidence
    from engine.training.prediction import Suggestion


class Mode(StrEnum):
    DOUBTS = "doubts"  # examples whose class may be wrong
    LABELLING = "labelling"  # documents that are unlabelled, or were filed automatically
    SUBJECTS = "subjects"  # headings that look wrong or missing
    SPOT_CHECK = "spot-check"  # a random sample of the examples


class Kind(StrEnum):
    """What is the matter with a label, the most serious first."""

    MISFILED = "misfiled"
    SAME_WORK = "same-work"  # another record of the same work has other numbers
    TOO_BROAD = "too-broad"
    SECOND_CLASS = "second-class"  # the label is defensible, and so is the suggestion
    DOUBTFUL_SUBJECT = "doubtful"
    MISSING_SUBJECT = "missing"


CLASS_KINDS = (Kind.MISFILED, Kind.SAME_WORK, Kind.TOO_BROAD, Kind.SECOND_CLASS)
SUBJECT_KINDS = (Kind.DOUBTFUL_SUBJECT, Kind.MISSING_SUBJECT)


class Strength(float, Enum):
    """How strongly a text points elsewhere. A member's value is the least score that has it."""

    VERY_STRONG = 0.9
    STRONG = 0.65
    MODERATE = 0.35  # flagged from here: reading a document is cheap beside leaving an error
    WEAK = 0.0

    @classmethod
    def of(cls, score: float) -> "Strength":
        return next(strength for strength in cls if score >= strength)


class Slip(Enum):
    MISTYPED = "mistyped"
    SWAPPED = "swapped"


def slip_between(typed: str, meant: str) -> Slip | None:
    """Tell whether two numbers differ in one character, or in the order of two that stand together."""
    if len(typed) != len(meant):
        return None
    match [place for place, (one, other) in enumerate(zip(typed, meant, strict=True)) if one != other]:
        case [_]:
            return Slip.MISTYPED
        case [first, second] if second == first + 1 and typed[first] + typed[second] == meant[second] + meant[first]:
            return Slip.SWAPPED
    return None


@dataclass(frozen=True, slots=True)
class ReviewItem:
    """A document that awaits a decision."""

    document: Document  # as it stood when it was judged
    label: str | None  # the class in question
    suggested: str | None
    score: float = 0.0  # from 0 to 1, how far the text favours the suggestion. It orders, and is no measured rate.
    kind: Kind | None = None  # None for a document that only needs a class
    p_wrong: float = 0.0  # the score for being misfiled, whatever the kind
    ranked: tuple["Suggestion", ...] = ()  # for a document that needs a class
    twin: int | None = None  # the key of the other record of the same work
    heading: str | None = None  # the subject in question. An item with one has no class in question.

    @property
    def key(self) -> int:
        return self.document.key

    @property
    def flagged(self) -> bool:
        return self.kind is not None and self.score >= Strength.MODERATE

    @property
    def favours_suggestion(self) -> bool:
        return self.kind is None or self.score >= 0.5

    @property
    def is_slip(self) -> bool:
        """Whether a record's number looks like the suggested one mistyped. Many short numbers do so by chance."""
        if self.kind is not Kind.MISFILED or self.document.source is None or not (self.label and self.suggested):
            return False
        slip = slip_between(self.label, self.suggested)
        return self.flagged and (slip is Slip.SWAPPED or (slip is not None and len(self.label) > 3))

    @property
    def rival(self) -> str | None:
        """What the suggestion is weighed against: the present class if it differs, or else the second choice."""
        labels = (self.label, *(suggestion.label for suggestion in self.ranked))
        return next((label for label in labels if label not in (None, self.suggested)), None)


@dataclass(frozen=True)
class ItemDetails:
    item: ReviewItem
    evidence: "Evidence"
    complete: bool  # False while there is no fit that could explain the item
    documents: tuple[Document, ...]  # this one, and the others that the evidence names
    whole_numbers: bool  # the classes named are full numbers, which may lie below the corpus's classes
    fields: list[tuple[str, str]]  # of a record, by name or tag

    @property
    def choices(self) -> list[str]:
        """Return the classes to choose from, the likeliest first."""
        item = self.item
        sides = (item.suggested, item.label) if item.favours_suggestion else (item.label, item.suggested)
        ranked = [suggestion.label for suggestion in item.ranked or self.evidence.ranked]
        return list(dict.fromkeys(filter(None, ranked if item.kind is None else (*sides, *ranked))))


@dataclass(frozen=True)
class QueueRequest:
    mode: Mode = Mode.DOUBTS
    classes: tuple[str, ...] = ()  # one keeps the items in or suggested for it; two keep those between the two
    kind: Kind = Kind.MISFILED
    limit: int = 200
    watched: tuple[ReviewItem, ...] = ()  # the answer says which of these still await a decision
    explain: tuple[ReviewItem, ...] = ()  # the answer has the details of these


@dataclass(frozen=True)
class Verdict:
    """How a person ruled on an item."""

    mode: Mode
    kind: Kind | None
    score: float
    accepted: bool  # the suggestion was taken
    corrected: bool  # the document lost or gained a class, or was excluded


@dataclass(frozen=True)
class Interval:
    low: float
    high: float


@dataclass(frozen=True)
class SpotCheckResult:
    size: int
    judged: int
    errors_found: int
    errors_left: Interval | None = None  # in the whole corpus. The intervals come once all are judged.
    accuracy: Interval | None = None  # the share of examples whose true class is the first choice, out of sample


@dataclass(frozen=True)
class QueueState:
    items: list[ReviewItem] = field(default_factory=list)
    standing: set[ReviewItem] = field(default_factory=set)  # the watched items that still await a decision
    flagged: dict[Kind, int] = field(default_factory=dict)  # in the whole corpus
    pairs: dict[tuple[str, ...], int] = field(default_factory=dict)  # the classes with the most flags between them
    to_label: int = 0
    recent: list[Verdict] = field(default_factory=list)  # the last 20 of this mode and kind, oldest first
    spot_check: SpotCheckResult | None = None
    fitted: bool = False  # False before the first fit, and until two classes have examples
    wants_refit: bool = False
    details: list[ItemDetails] = field(default_factory=list)
