"""One classifier's answer. Fitting only turns its scores into probabilities."""

from collections.abc import Sequence

from engine.arrays import Floats, Integers, Parameters
from engine.messages import Message
from engine.voters.base import Opinions, Verdict, Voter
from engine.voters.blend import blend, fit_blend


class Alone(Voter):
    def fit(self, opinions: Opinions, labels: Integers) -> Parameters:
        return {"weights": fit_blend(opinions, labels)}

    def vote(self, parameters: Parameters, opinions: Opinions) -> Floats:
        return blend(opinions, parameters["weights"])

    def explain(self, parameters: Parameters, opinions: Opinions, titles: Sequence[Message]) -> Verdict:
        return Verdict((0,), Message("{member} is the only classifier.", member=titles[0]))
