"""A batch's own record of each row."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from engine.contents.incoming import IncomingDocument
from engine.evaluation.metrics import LIKELY
from engine.features.normalise import normalise
from engine.filing.rows import Choice, Heading, Level
from engine.readers.reading import Status
from engine.schemes.taxonomy import Taxonomy
from engine.training.prediction import Prediction, Suggestion

SUGGESTED_HEADINGS = 12  # some may be blocked, or be the record's own
_SHOWN_HEADINGS = 7
NEIGHBOURS = 16  # that are kept for each row, to explain it by
_WORTH_SHOWING = 0.03  # a heading's probability


@dataclass(frozen=True, eq=False)
class Item:
    key: int
    document: IncomingDocument
    prediction: Prediction
    fingerprint: int  # of its words; 0 if it has none

    @property
    def is_readable(self) -> bool:
        return self.document.reading.status is Status.OK

    @property
    def can_decide(self) -> bool:
        """A file needs no text to be filed by hand, as long as it could be opened. A record does."""
        return self.is_readable or (bool(self.document.digest) and not self.document.record)

    @property
    def record_id(self) -> str | None:
        """The id that the corpus will give the record; None for a file."""
        record = self.document.record
        return (record.id or self.document.digest[:12]) if record else None

    @property
    def suggestion(self) -> str | None:
        return self.prediction.suggestions[0].label if self.prediction.suggestions else None

    @property
    def probability(self) -> float:
        return self.prediction.suggestions[0].probability if self.prediction.suggestions else 0.0

    def levels(self, sure: Suggestion | None, taxonomy: Taxonomy, count: Callable[[str], int] | None) -> list[Level]:
        """Return the first suggestion's levels. `sure` is the class that the promise covers, and `count` counts."""
        levels, sure_part = [], ""
        if sure and len(self.prediction.levels) > 1 and taxonomy.is_within(str(self.suggestion), sure.label):
            sure_part = sure.label
            if taxonomy.scheme == "ddc" and sure.label != self.suggestion:
                sure_part = sure_part[0] + sure_part[1:].rstrip("0")  # the 0 of 620 only fills its place
        for level in self.prediction.levels:
            label, sure_length = level.label, _shared_length(level.label, sure_part)
            if sure_part and sure and taxonomy.is_within(sure.label, label):
                sure_length = len(label)
            name = label.removeprefix(f"{taxonomy.parent(label)}/")
            levels.append(Level(label, name, level.probability, count(label) if count else None, sure_length))
        return levels

    def headings(self, choice: Choice | None, unwanted: Callable[[str], bool]) -> list[Heading]:
        """Return the suggested headings, ticked where likely; or, after a decision, as they were chosen."""
        suggested = {
            subject.label: subject.probability
            for subject in self.prediction.subjects
            if subject.probability >= _WORTH_SHOWING and not unwanted(subject.label)
        }
        chosen = choice.subjects if choice else [name for name in suggested if suggested[name] >= LIKELY]
        names = dict.fromkeys([*list(suggested)[:_SHOWN_HEADINGS], *chosen])
        return [Heading(name, suggested.get(name), name in chosen) for name in names]

    @cached_property
    def searchable(self) -> tuple[str, str]:
        """The names and the text, normalised."""
        id = self.document.id if self.document.record else ""  # a file's id is its path, which most rows share
        return normalise(f"{id}\1{self.document.name}"), normalise(self.document.reading.text)


def _shared_length(one: str, other: str) -> int:
    return next(length for length in range(len(other), -1, -1) if one.startswith(other[:length]))
