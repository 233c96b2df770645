"""What ridge regression is, whatever its features: scores K G Y, and leave-one-out scores Y − G Y / diag(G)."""

from collections.abc import Callable

import numpy as np

from engine.arrays import Floats, Integers, Parameters, one_hot
from engine.classifiers.base import ALL, ClosedForm, LeftOut, TrainingSet
from engine.classifiers.inverse import TOLERANCE, Inverse
from engine.features.balance import balancing_weights
from engine.progress import Progress

# Ridge fits its examples closely whatever their weights, so a small class gets higher targets instead. At a power of
# 1 they would make it win too often.
BALANCING = 0.75


class LeastSquares(ClosedForm):
    penalty: float

    def penalties(self, train: TrainingSet) -> Floats:
        weights = np.ones(len(train.labels)) if train.weights is None else train.weights
        return (self.penalty / weights).astype(np.float32)

    def evidence(self, scores: Floats) -> Floats:
        # The scores estimate probabilities but can be negative. This is a logarithm that allows for that.
        return np.arcsinh(10 * scores)


def targets_of(train: TrainingSet) -> Floats:
    if train.targets is not None:
        return train.targets
    heights = _heights(train, train.sizes)[train.labels] if train.balanced else None
    targets: Floats = one_hot(train.labels, train.class_count, heights).toarray()
    return targets


def _heights(train: TrainingSet, sizes: Integers) -> Floats:
    """Return the target of an example in classes of these sizes. Over the examples, it is 1 on average."""
    usual = (balancing_weights(train.sizes) ** BALANCING)[train.labels].mean()
    heights: Floats = balancing_weights(sizes) ** BALANCING / usual
    return heights


class LeftOutOfRegression(LeftOut):
    """G does not depend on the targets, so it serves again for others."""

    def __init__(
        self, train: TrainingSet, inverse: Inverse, targets: Floats, duals: Floats, pack: Callable[[Floats], Parameters]
    ) -> None:
        self._train, self.inverse, self._targets, self._duals, self._pack = train, inverse, targets, duals, pack

    def scores(self, rows: Integers | slice = ALL) -> Floats:
        train, scores = self._train, self._targets[rows] - self._duals[rows] / self.inverse.diagonal[rows, None]
        if train.balanced:  # without the document, its class is smaller and has higher targets
            labels, gains = train.labels[rows], _heights(train, train.sizes - 1) / _heights(train, train.sizes)
            scores[np.arange(len(labels)), labels] *= gains[labels]
        return scores

    def with_targets(self, targets: Floats, progress: Progress) -> "LeftOutOfRegression":
        """Return the same regression on other targets, which may be probabilities."""
        change = targets - self._targets
        # The change is a fraction of the whole, so a looser tolerance on it is as exact.
        fraction = float(np.linalg.norm(change) / np.linalg.norm(targets))
        duals = self.inverse.times(change, progress, TOLERANCE / max(min(fraction, 1 / 3), TOLERANCE))
        duals += self._duals
        return LeftOutOfRegression(self._train, self.inverse, targets, duals, self._pack)

    def parameters(self) -> Parameters:
        return self._pack(self._duals)
