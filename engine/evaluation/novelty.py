"""Whether a text fits any class at all. Probabilities cannot tell, since they share one whole among the classes."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.arrays import Flags, Floats

_LENGTH_EFFECT = 0.08  # a text e times as long scores higher by about this share of the median, whatever its subject
_STRANGER_QUANTILE, _STRANGER_SHARE = 0.05, 0.5  # a stranger is below this many examples, and this share of the median
# The price of keeping strangers from being sure: of all answers, of the sure ones, and as a share of the median.
_MOST_LOST, _MOST_LOST_OF_SURE, _ATYPICAL_SHARE = 0.07, 0.125, 0.8


@dataclass(frozen=True)
class Novelty:
    """Two lines on the affinity of a text to its best class, drawn by how the examples fared out of sample."""

    slope: float
    usual_log_length: float
    stranger_below: float
    atypical_below: float

    @classmethod
    def fit(cls, affinity: Floats, lengths: Floats, likely: Flags) -> Self:
        """`likely` marks the answers whose probability alone would make them sure."""
        median = max(float(np.median(affinity)), 0)
        rule = cls(_LENGTH_EFFECT * median, float(np.log1p(lengths).mean()), 0, 0)
        scores = rule._adjusted(affinity, lengths)
        stranger = min(float(np.quantile(scores, _STRANGER_QUANTILE)), _STRANGER_SHARE * median)
        atypical = _ATYPICAL_SHARE * median
        if likely.any():
            lost = min(_MOST_LOST / likely.mean(), _MOST_LOST_OF_SURE)
            atypical = min(atypical, float(np.quantile(scores[likely], lost)))
        return replace(rule, stranger_below=stranger, atypical_below=max(atypical, stranger))

    def strangers(self, affinity: Floats, lengths: Floats) -> Flags:
        return self._adjusted(affinity, lengths) < self.stranger_below

    def atypical(self, affinity: Floats, lengths: Floats) -> Flags:
        """These are not sure, however likely. They include the strangers."""
        return self._adjusted(affinity, lengths) < self.atypical_below

    def _adjusted(self, affinity: Floats, lengths: Floats) -> Floats:
        adjusted: Floats = affinity - self.slope * (np.log1p(lengths) - self.usual_log_length)
        return adjusted
