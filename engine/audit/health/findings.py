"""What a check reports."""

from dataclasses import dataclass
from enum import StrEnum

from engine.messages import Message

TOPICS = {
    "giveaways": Message("Give-away text"),
    "conflicts": Message("Conflicting copies"),
    "copies": Message("Extra copies"),
    "small": Message("Small classes"),
    "unequal": Message("Unequal classes"),
    "overlaps": Message("Overlapping classes"),
    "strays": Message("Documents that fit no class"),
    "curve": Message("Would more examples help?"),
}


class Level(StrEnum):
    SERIOUS = "serious"  # the figures cannot be trusted
    WARNING = "warning"  # it costs accuracy
    NOTE = "note"
    GOOD = "good"

    @property
    def rank(self) -> int:
        """0 for the worst."""
        return list(Level).index(self)

    @property
    def is_pressing(self) -> bool:
        return self in (Level.SERIOUS, Level.WARNING)


@dataclass(frozen=True, slots=True)
class ExcludeCopies:
    keys: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Merge:
    source: str
    target: str


@dataclass(frozen=True, slots=True)
class DropHeaders:
    """Turn the corpus's "keep_headers" setting off."""


Remedy = ExcludeCopies | Merge | DropHeaders


@dataclass(frozen=True, slots=True)
class Case:
    """One group of copies, class, pair of classes, document or line."""

    labels: tuple[str, ...]
    detail: Message
    keys: tuple[int, ...]
    name: str = ""  # of the document, or the line itself
    remedy: Remedy | None = None


@dataclass(frozen=True, slots=True)
class CurvePoint:
    examples: int
    accuracy: float  # on documents that were not among them


@dataclass(frozen=True)
class Finding:
    level: Level
    title: Message
    advice: Message  # why it matters and what to do; or, if all is well, what was looked for
    cases: tuple[Case, ...] = ()  # the worst first
    name_heading: Message | None = None  # what the cases' names are, if they have any
    remedy: Remedy | None = None  # for all the cases at once
    curve: tuple[CurvePoint, ...] = ()

    @property
    def keys(self) -> list[int]:
        return list(dict.fromkeys(key for case in self.cases for key in case.keys))
