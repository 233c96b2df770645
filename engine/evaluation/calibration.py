"""Probabilities that mean what they say, and the point from which an answer can be called sure."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Flags, Floats

DEFAULT_PROMISE = 0.95
# However well the easy answers make up for it, one that is a toss-up, or this far below the promise, is not sure.
_LEAST_SURE, _MOST_BELOW_PROMISE = 0.5, 0.25
_PULL = 2.0  # toward leaving the probabilities as they are
_EDGE = 1e-6


@dataclass(frozen=True)
class Sureness:
    promise: float  # the share of sure answers that should be right
    threshold: float  # the least probability of a sure answer; above 1 if the promise cannot be kept
    share: float  # of the out-of-sample answers, those that were sure


@dataclass(frozen=True, eq=False)
class Calibration:
    """Platt's scaling of the best class's probability, and how the out-of-sample answers fared."""

    scaling: Floats  # slope and intercept, on the log odds
    probabilities: Floats  # of those answers after scaling, highest first
    correct: Flags

    @classmethod
    def fit(cls, probabilities: Floats, correct: Flags) -> "Calibration":
        scaling = _fit_scaling(probabilities.max(axis=1), correct)
        best = _scaled(probabilities, scaling).max(axis=1)
        order = np.argsort(-best, kind="stable")
        return cls(scaling, best[order], correct[order])

    def calibrate(self, probabilities: Floats) -> Floats:
        return _scaled(probabilities, self.scaling)

    def sureness(self, promise: float) -> Sureness:
        taken = np.arange(1, len(self.correct) + 1)
        right = np.cumsum(self.correct) / (taken + 1)
        cautious = right - 0.5 * np.sqrt(right * (1 - right) / taken)
        ends_a_tie = np.diff(self.probabilities, append=-1) < 0
        likely = self.probabilities >= max(_LEAST_SURE, promise - _MOST_BELOW_PROMISE)
        kept = np.flatnonzero((cautious >= promise) & likely & ends_a_tie)
        if not len(kept):
            return Sureness(promise, 2.0, 0.0)
        return Sureness(promise, float(self.probabilities[kept[-1]]), int(kept[-1] + 1) / len(taken))


def log_odds(chances: Floats) -> Floats:
    clipped = np.clip(chances.astype(float), _EDGE, 1 - _EDGE)
    odds: Floats = np.log(clipped / (1 - clipped))
    return odds


def logistic(odds: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(odds / 2)
    return chances


def _fit_scaling(best: Floats, correct: Flags) -> Floats:
    inputs, unchanged = np.column_stack([log_odds(best), np.ones(len(best))]), np.array([1.0, 0.0])
    right, wrong = correct.sum(), (~correct).sum()
    targets = np.where(correct, (right + 1) / (right + 2), 1 / (wrong + 2))  # a few examples cannot show certainty
    scaling = np.zeros(2)  # Newton's method cannot overshoot from here
    for _ in range(12):
        chances = logistic(inputs @ scaling)
        curvature = inputs.T @ (inputs * (chances * (1 - chances))[:, None]) + _PULL * np.eye(2)
        scaling += np.linalg.solve(curvature, inputs.T @ (targets - chances) - _PULL * (scaling - unchanged))
    return np.array([max(scaling[0], 0.05), scaling[1]])


def _scaled(probabilities: Floats, scaling: Floats) -> Floats:
    """The other classes share what is left in their old proportions, and none overtakes the best."""
    rows, best = np.arange(len(probabilities)), probabilities.argmax(axis=1)
    others = probabilities + np.float32(1e-30)
    others[rows, best] = 0
    others /= others.sum(axis=1, keepdims=True)
    second = others.max(axis=1)
    chances = logistic(scaling[0] * log_odds(probabilities[rows, best]) + scaling[1])
    chances = np.maximum(chances, second / (1 + second) + 1e-4)
    others *= (1 - chances)[:, None]
    others[rows, best] = chances
    return others
