"""The class that most members name. The blend of their evidence settles ties, and says how sure the answer is."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Floats, Integers, Parameters, put_first, softmax
from engine.messages import Message
from engine.voters.base import Opinions, Verdict, Voter
from engine.voters.blend import blend, fit_blend


class Majority(Voter):
    def fit(self, opinions: Opinions, labels: Integers) -> Parameters:
        return {"weights": fit_blend(opinions, labels)}

    def vote(self, parameters: Parameters, opinions: Opinions) -> Floats:
        chances = blend(opinions, parameters["weights"])
        winners = (_votes(opinions) + chances / 2).argmax(axis=1)
        return softmax(put_first(np.log(chances + np.float32(1e-30)), winners))

    def explain(self, parameters: Parameters, opinions: Opinions, titles: Sequence[Message]) -> Verdict:
        believed, votes = self.agreeing(parameters, opinions), _votes(opinions)[0]
        if np.count_nonzero(votes == votes.max()) > 1:
            return Verdict(believed, Message("The vote was tied, so the classifiers’ scores settled it."))
        reason = Message("This class had the most votes: {count} of {total}.", count=len(believed), total=len(opinions))
        return Verdict(believed, reason)


def _votes(opinions: Opinions) -> Floats:
    votes = np.zeros_like(opinions[0])
    for opinion in opinions:
        votes[np.arange(len(votes)), opinion.argmax(axis=1)] += 1
    return votes
