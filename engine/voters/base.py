"""What every voter is given and must give back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from engine.arrays import Floats, Integers, Parameters
from engine.messages import Message
from engine.training.method import Method

# For each member, its n × m evidence (see `Classifier.evidence`).
Opinions: TypeAlias = Sequence[Floats]
OpinionsOn: TypeAlias = Callable[[Integers], Opinions]  # those rows of them


@dataclass(frozen=True)
class Verdict:
    """How a voter came to its answer on one document."""

    believed: tuple[int, ...]  # the places of the members that it followed
    reason: Message


class Voter(ABC):
    """It holds no state: all that it learns is in the parameters that `fit` returns."""

    def __init__(self, method: Method) -> None:
        self.method = method

    @abstractmethod
    def fit(self, opinions: Opinions, labels: Integers) -> Parameters:
        """The opinions must be out of sample."""

    @abstractmethod
    def vote(self, parameters: Parameters, opinions: Opinions) -> Floats:
        """n × m probabilities."""

    @abstractmethod
    def explain(self, parameters: Parameters, opinions: Opinions, titles: Sequence[Message]) -> Verdict:
        """The opinions are on one document; `titles` name the members."""

    def agreeing(self, parameters: Parameters, opinions: Opinions) -> tuple[int, ...]:
        """The members that gave the voter's answer on one document."""
        answer = self.vote(parameters, opinions).argmax()
        return tuple(place for place, opinion in enumerate(opinions) if opinion.argmax() == answer)
