"""Refusing a job that cannot fit in the computer's memory, before the wait."""

import numpy as np

from engine.errors import TooLarge
from engine.features.counts import Counts
from engine.messages import Message

# Rough bytes, from the peaks in docs/figures.md. The neighbour ranker keeps only so much of a long text.
_FOR_A_DOCUMENT, _FOR_A_CELL, _FOR_A_TERM, _FOR_A_KEPT_TERM, _KEPT_TERMS = 1500, 30, 60, 200, 80
_ALWAYS_FITS = 1 << 30
_USABLE = 0.8  # of all memory; other programs can be closed, but not the system


def refuse_if_too_large(counts: Counts, class_count: int | None = None) -> None:
    """Without `class_count`, the job is for the neighbour ranker, whose cost does not depend on it."""
    terms = np.diff(counts.matrix.indptr).astype(np.int64)
    if class_count is None:
        needed = _FOR_A_KEPT_TERM * int(np.minimum(terms, _KEPT_TERMS).sum())
    else:
        needed = _FOR_A_TERM * int(terms.sum()) + _FOR_A_CELL * len(counts) * class_count
    needed += _FOR_A_DOCUMENT * len(counts)
    if needed <= _ALWAYS_FITS:
        return
    import psutil

    if needed > (usable := _USABLE * psutil.virtual_memory().total):
        raise TooLarge(
            Message(
                "Learning from {count:,} examples needs about {needed:.1f} GB, which is more memory than this computer "
                "has to spare. About {fitting:,} would fit: exclude the others, or use a larger computer.",
                count=len(counts),
                needed=needed / 1e9,
                fitting=int(len(counts) * usable / needed),
            )
        )
