"""Ridge regression on sentence embeddings."""

import numpy as np

from engine.arrays import Floats, Parameters
from engine.classifiers.base import Lesson
from engine.classifiers.inverse import DenseInverse
from engine.classifiers.least_squares import LeastSquares, LeftOutOfRegression, targets_of
from engine.classifiers.redaction import Redaction
from engine.features.examples import Examples
from engine.progress import Progress


class Meaning(LeastSquares):
    penalty = 2.0

    def fit(self, lesson: Lesson, progress: Progress) -> Parameters:
        return self.leave_one_out(lesson, progress).parameters()

    def scores(self, parameters: Parameters, examples: Examples, progress: Progress) -> Floats:
        scores: Floats = _features(examples) @ parameters["weights"]
        return scores

    def redacted(self, parameters: Parameters, redaction: Redaction, progress: Progress) -> Parameters:
        """The weights of a very small class would be little more than the embeddings of its documents."""
        return {"weights": parameters["weights"] * ~redaction.small}

    def leave_one_out(self, lesson: Lesson, progress: Progress) -> LeftOutOfRegression:
        features, targets = _features(lesson.examples), targets_of(lesson)
        inverse = DenseInverse(features, self.penalties(lesson))
        duals = inverse.times(targets, progress)
        return LeftOutOfRegression(inverse, targets, duals, lambda duals: {"weights": features.T @ duals})


def _features(examples: Examples) -> Floats:
    """The embeddings, and a constant for the classes' sizes."""
    assert examples.texts.meaning is not None
    return np.hstack([examples.texts.meaning, np.ones((len(examples), 1), np.float32)])
