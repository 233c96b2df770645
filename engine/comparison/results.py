"""How several methods fared on the same documents, and whether their differences are more than chance."""

from collections.abc import Sequence
from dataclasses import dataclass

from scipy.special import bdtr

from engine.arrays import Flags
from engine.evaluation.metrics import Metrics
from engine.evaluation.validation import Validation
from engine.messages import Message, joined
from engine.training.method import Method

SIGNIFICANCE = 0.05


@dataclass(frozen=True)
class Difference:
    """The gap between a method and the most accurate one, from the documents that only one of them got right."""

    wins: int  # documents that only this method got right
    losses: int  # those that only the most accurate one got right
    p_value: float

    @classmethod
    def between(cls, right: Flags, best_right: Flags, pairs: int = 1) -> "Difference":
        """Apply McNemar's exact test, with Bonferroni's correction for the number of `pairs` tested."""
        wins, losses = int((right & ~best_right).sum()), int((~right & best_right).sum())
        chance = 2 * float(bdtr(min(wins, losses), wins + losses, 0.5))
        return cls(wins, losses, min(chance * pairs, 1.0))

    @property
    def within_noise(self) -> bool:
        # Copies count once here, so the method with the higher accuracy can have fewer wins.
        return self.p_value >= SIGNIFICANCE or self.wins >= self.losses


@dataclass(frozen=True)
class MethodResult:
    title: Message
    method: Method
    metrics: Metrics
    member_metrics: dict[str, Metrics]
    seconds: float  # to learn and to test
    difference: Difference | None = None  # None for the most accurate
    problem: Message | None = None  # why the whole corpus cannot be trained with it

    @property
    def verdict(self) -> Message:
        if self.difference is None:
            return Message("Most accurate")
        if self.difference.wins == self.difference.losses:
            return Message("As accurate")
        return Message("Within noise") if self.difference.within_noise else Message("Less accurate")

    @property
    def explanation(self) -> Message:
        if self.difference is None:
            return Message("No other method got more of these documents right.")
        if not self.difference.wins + self.difference.losses:
            return Message("It got the very same documents right as the most accurate method.")
        counts = Message(
            "It got {wins:# document|# documents} right that the most accurate method got wrong, "
            "and {losses:,} wrong that the most accurate got right.",
            wins=self.difference.wins,
            losses=self.difference.losses,
        )
        if self.difference.within_noise:
            return Message("{counts} Chance alone could make that difference, so either will do.", counts=counts)
        return Message("{counts} That is more than chance would explain.", counts=counts)


@dataclass(frozen=True)
class ComparisonResult:
    validation: Validation
    methods: Sequence[MethodResult]
    sample: int | None = None  # the number of examples that were drawn, if not all were used
    depth: int | None = None  # that to which the classes were cut, since a method could not take them all

    @property
    def best(self) -> MethodResult:
        return next(result for result in self.methods if result.difference is None)

    @property
    def ranked(self) -> list[MethodResult]:
        return sorted(self.methods, key=lambda result: (result.difference is not None, -result.metrics.accuracy))

    @property
    def points(self) -> list[tuple[Message, Method, Metrics]]:
        return [(result.title, result.method, result.metrics) for result in self.methods]

    @property
    def basis(self) -> Message:
        drawn = Message(
            "To save time, {count:,} examples were drawn at random, so the figures are likely to be low.",
            count=self.sample,
        )
        tested = Message(
            "All were tested on the same {count:,} documents. {how}",
            count=self.best.metrics.document_count,
            how=self.validation.description,
        )
        cut = Message("Not every method can take so many classes, so they were cut to depth {depth}.", depth=self.depth)
        return joined(cut if self.depth else None, drawn if self.sample else None, tested)
