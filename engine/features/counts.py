from collections.abc import Sequence
from dataclasses import dataclass

from scipy.sparse import csr_array


@dataclass(frozen=True)
class Counts:
    """How often each term occurs in each document."""

    matrix: csr_array  # documents × terms, float32; a row names a term once, in any order
    terms: Sequence[str]
