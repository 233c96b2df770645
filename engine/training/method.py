"""A way of learning: which terms, classifiers and voter. It imports no mathematics."""

from dataclasses import dataclass
from typing import Any

from engine.classifiers.table import CLASSIFIERS, MEANING
from engine.errors import InvalidInput
from engine.features.selectors import SELECTORS
from engine.messages import Message
from engine.voters.table import VOTERS


@dataclass(frozen=True)
class Method:
    """The defaults are the recommended method."""

    classifiers: tuple[str, ...] = ("ridge", "tfidf-nb")
    voter: str = "stacked"
    select: str = "none"
    features: int | None = None  # the terms that the selector keeps; for ef-mnb, the terms of each class
    bagging: int = 0  # rounds
    boosting: int = 0
    semantic: bool = False
    weights: tuple[float, ...] = ()  # for the weighted voter, one for each member
    seed: int = 0

    @classmethod
    def from_json(cls, value: dict[str, Any]) -> "Method":
        fields: dict[str, Any] = {name: tuple(it) if isinstance(it, list) else it for name, it in value.items()}
        return cls(**fields)

    @property
    def members(self) -> tuple[str, ...]:
        return (*self.classifiers, MEANING) if self.semantic else self.classifiers

    def problem(self) -> Message | None:
        """Why this combination makes no sense, if it does not."""
        tables = ((self.classifiers, [*CLASSIFIERS]), ([self.voter], [*VOTERS]), ([self.select], ["none", *SELECTORS]))
        for names, known in tables:
            for name in names:
                if name not in known:
                    return Message("There is no “{name}”. Choose from {known}.", name=name, known=", ".join(known))
        if not self.classifiers:
            return Message("Choose at least one classifier.")
        if len(set(self.classifiers)) < len(self.classifiers):
            return Message("A classifier is chosen twice. Choose each only once.")
        if self.voter == "none" and len(self.members) > 1:
            return Message("Several classifiers need a voter to combine them. Choose a voter, or only one classifier.")
        return None

    def check(self) -> None:
        if problem := self.problem():
            raise InvalidInput(problem)


RECOMMENDED = Method()
MODEL_SUFFIX = ".cmodel"
