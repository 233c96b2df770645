"""Σ aₖ · scoreₖ with the user's weights. Scores are made comparable by turning each member's into probabilities."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.arrays import Floats, Integers, Parameters
from engine.messages import Message
from engine.voters.base import Opinions, Verdict, Voter
from engine.voters.blend import blend, fit_blend


class Weighted(Voter):
    def fit(self, opinions: Opinions, labels: Integers) -> Parameters:
        weights = np.array(self.method.weights or [1.0] * len(opinions))
        return {
            "shares": (weights / weights.sum()).astype(np.float32),
            "scales": np.array([fit_blend([opinion], labels) for opinion in opinions]),
        }

    def vote(self, parameters: Parameters, opinions: Opinions) -> Floats:
        return sum(_parts(parameters, opinions), np.zeros_like(opinions[0]))

    def explain(self, parameters: Parameters, opinions: Opinions, titles: Sequence[Message]) -> Verdict:
        answer = self.vote(parameters, opinions).argmax()
        strongest = int(np.argmax([part[0, answer] for part in _parts(parameters, opinions)]))
        reason = Message(
            "The classifiers’ probabilities were averaged. {member}, with {share:.0%} of the weight, added the most.",
            member=titles[strongest],
            share=float(parameters["shares"][strongest]),
        )
        return Verdict(tuple(it for it in self.agreeing(parameters, opinions) if parameters["shares"][it]), reason)


def _parts(parameters: Parameters, opinions: Opinions) -> Iterator[Floats]:
    for opinion, share, scale in zip(opinions, parameters["shares"], parameters["scales"], strict=True):
        yield share * blend([opinion], scale)
