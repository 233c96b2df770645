"""Refusing a job that cannot fit in the computer's memory, before the wait."""

import numpy as np

from engine.errors import TooLarge
from engine.messages import Message
from engine.training.dataset import Dataset

# Rough bytes, from the peaks in docs/figures.md. The neighbour ranker keeps only so much of a long text.
_FOR_A_DOCUMENT, _FOR_A_CELL, _FOR_A_TERM, _FOR_A_KEPT_TERM, _KEPT_TERMS = 1500, 30, 60, 200, 80
_ALWAYS_FITS = 1 << 30
_USABLE = 0.8  # of all memory; other programs can be closed, but not the system


def refuse_if_too_large(dataset: Dataset, by_neighbours: bool) -> None:
    terms = np.diff(dataset.counts.matrix.indptr).astype(np.int64)
    if by_neighbours:
        needed = _FOR_A_KEPT_TERM * int(np.minimum(terms, _KEPT_TERMS).sum())
    else:
        needed = _FOR_A_TERM * int(terms.sum()) + _FOR_A_CELL * dataset.cells
    needed += _FOR_A_DOCUMENT * len(dataset)
    if needed <= _ALWAYS_FITS:
        return
    import psutil

    if needed > (usable := _USABLE * psutil.virtual_memory().total):
        raise TooLarge(
            Message(
                "Learning from {count:,} examples needs about {needed:.1f} GB, which is more memory than this computer "
                "has to spare. About {fitting:,} would fit: exclude the others, or use a larger computer.",
                count=len(dataset),
                needed=needed / 1e9,
                fitting=int(len(dataset) * usable / needed),
            )
        )
