"""How many labels are wrong is only weakly fixed by the labels themselves. Decisions are clean evidence of it."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Flags, Floats, softmax
from engine.evaluation.calibration import logistic

# Errors on borderline documents cannot be told from the classifiers' own mistakes. Until decisions say otherwise,
# at least this share of the disagreements is taken for errors (more if they are emphatic), up to a share of the corpus.
_LEAST_SHARE_OF_DISAGREEMENTS, _MOST_ASSUMED = 0.7, 0.09
_LARGEST_SHIFT = 4.0
_PIVOT = -2.5  # the log odds of a document about which the text says nothing
_SLOPE_DOUBT, _SHIFT_DOUBT = 0.3, 0.25  # standard deviations before any decision; the slope's is of its logarithm
_SURPRISES = 0.05  # decisions that nothing would foretell, so that a single one cannot swing the estimate
_MOST_DECISIONS = 1000


@dataclass(frozen=True)
class Correction:
    """Of the log odds that a label is wrong. It keeps their order."""

    shift: float
    slope: float = 1.0

    @classmethod
    def assumed(cls, odds: Floats, margins: Floats) -> "Correction":
        """`margins` say how far the likeliest class of each document is ahead of its label."""
        errors = max(_LEAST_SHARE_OF_DISAGREEMENTS * np.count_nonzero(margins), float(margins.sum()))
        errors = min(errors, _MOST_ASSUMED * len(odds))
        shifts = np.arange(0, _LARGEST_SHIFT, 0.1).tolist()
        return cls(next((it for it in shifts if logistic(odds + it).sum() >= errors), _LARGEST_SHIFT))

    def after(self, odds: Floats, wrong: Flags) -> "Correction":
        """The mean of the corrections around this one, each weighed by how well it foretells these decisions."""
        spacing = 1 + len(odds) // _MOST_DECISIONS
        odds, wrong = odds[::spacing].astype(np.float32), wrong[::spacing]
        along, across = (it.ravel() for it in np.meshgrid(np.linspace(-3, 3, 19), np.linspace(-3, 3, 13)))
        shifts = self.shift + along * (_SHIFT_DOUBT + self.shift / 2)  # the more was assumed, the less it is trusted
        slopes = np.exp(across * _SLOPE_DOUBT)
        chances = _SURPRISES + (1 - 2 * _SURPRISES) * logistic(_corrected(odds, shifts[:, None], slopes[:, None]))
        fits = np.log(np.where(wrong, chances, 1 - chances)).sum(axis=1)
        beliefs = softmax((fits - (along**2 + across**2) / 2)[None])[0]
        return Correction(float(beliefs @ shifts), float(np.exp(beliefs @ np.log(slopes))))

    def apply(self, odds: Floats) -> Floats:
        return _corrected(odds, self.shift, self.slope)


def _corrected(odds: Floats, shift: Floats | float, slope: Floats | float) -> Floats:
    return _PIVOT + slope * (odds + shift - _PIVOT)
