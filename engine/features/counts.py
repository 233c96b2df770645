from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.arrays import Integers


@dataclass(frozen=True)
class Counts:
    """How often each term occurs in each document, and which terms come first."""

    matrix: csr_array  # documents × terms, float32; a row names a term once, in any order
    terms: Sequence[str]
    openings: NDArray[np.int32]  # documents × OPENING_WORDS: the first words' columns in order, then -1

    def take(self, rows: Integers) -> "Counts":
        return Counts(self.matrix[rows], self.terms, self.openings[rows])
