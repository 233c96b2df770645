"""The softmax of a fitted weighted sum of the members' evidence and the log class prior."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Floats, Integers, Parameters, top
from engine.messages import Message
from engine.voters.base import Opinions, Verdict, Voter
from engine.voters.blend import blend, fit_blend, log_prior


class Stacked(Voter):
    def fit(self, opinions: Opinions, labels: Integers) -> Parameters:
        prior = log_prior(labels, opinions[0].shape[1])
        return {"weights": fit_blend(opinions, labels, prior), "prior": prior}

    def vote(self, parameters: Parameters, opinions: Opinions) -> Floats:
        return blend(opinions, parameters["weights"], parameters["prior"])

    def explain(self, parameters: Parameters, opinions: Opinions, titles: Sequence[Message]) -> Verdict:
        first, second = top(self.vote(parameters, opinions)[0], 2)
        pushes = np.array([opinion[0, first] - opinion[0, second] for opinion in opinions]) * parameters["weights"][:-1]
        reason = Message(
            "The classifiers’ scores were blended. {member} did most to put this class ahead of the next.",
            member=titles[int(pushes.argmax())],
        )
        return Verdict(self.agreeing(parameters, opinions), reason)
