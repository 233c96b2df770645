"""Each member names a class, and the one that is most reliable on the class it named is believed."""

from abc import abstractmethod
from collections.abc import Sequence

import numpy as np

from engine.arrays import Floats, Integers, Parameters
from engine.evaluation.metrics import Rates, rates
from engine.messages import Message
from engine.voters.base import Opinions, Verdict, Voter
from engine.voters.blend import blend, fit_blend


class _ByReliability(Voter):
    measure: Message

    @abstractmethod
    def reliability(self, rates: Rates) -> Floats: ...

    def fit(self, opinions: Opinions, labels: Integers) -> Parameters:
        return {
            "reliability": np.array(
                [self.reliability(rates(labels, it.argmax(axis=1), it.shape[1])) for it in opinions]
            ),
            "weights": np.array([fit_blend([opinion], labels) for opinion in opinions]),
        }

    def vote(self, parameters: Parameters, opinions: Opinions) -> Floats:
        believed = self._claims(parameters, opinions).argmax(axis=0)
        probabilities = np.empty_like(opinions[0])
        for place, opinion in enumerate(opinions):
            probabilities[believed == place] = blend([opinion[believed == place]], parameters["weights"][place])
        return probabilities

    def explain(self, parameters: Parameters, opinions: Opinions, titles: Sequence[Message]) -> Verdict:
        claims = self._claims(parameters, opinions)[:, 0]
        believed = int(claims.argmax())
        reason = Message(
            "{member} was believed, because no other had a higher {measure} on the class it named ({value:.0%}).",
            member=titles[believed],
            measure=self.measure,
            value=float(claims[believed]),
        )
        return Verdict((believed,), reason)

    def _claims(self, parameters: Parameters, opinions: Opinions) -> Floats:
        """Members × n: each member's reliability on the class that it names."""
        return np.array(
            [by_class[it.argmax(axis=1)] for by_class, it in zip(parameters["reliability"], opinions, strict=True)]
        )


class ByPrecision(_ByReliability):
    measure = Message("precision")

    def reliability(self, rates: Rates) -> Floats:
        return rates.precision


class ByRecall(_ByReliability):
    measure = Message("recall")

    def reliability(self, rates: Rates) -> Floats:
        return rates.recall


class ByF1(_ByReliability):
    measure = Message("F1")

    def reliability(self, rates: Rates) -> Floats:
        return rates.f1
