"""Truncated SVD of sparse rows, by randomised subspace iteration."""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats
from engine.progress import Progress

_SPARE_DIRECTIONS, _POWER_STEPS = 10, 4


def leading_axes(rows: csr_array, count: int, seed: int, progress: Progress, centred: bool = False) -> Floats:
    """Return terms × count: the leading right singular vectors or, with `centred`, the principal axes."""
    mean = rows.mean(axis=0).astype(np.float32) * centred  # subtracted on the fly, so that the rows stay sparse
    count = min(count, max(rows.shape[0] - centred, 1), rows.shape[1])
    # The basis is kept on the side of the documents, which are fewer than the terms.
    basis = np.random.default_rng(seed).standard_normal((rows.shape[0], count + _SPARE_DIRECTIONS), np.float32)
    by_term = rows.T @ basis - np.outer(mean, basis.sum(axis=0))
    for _ in range(_POWER_STEPS):
        progress.check()
        basis = np.linalg.qr(rows @ by_term - mean @ by_term)[0]
        by_term = rows.T @ basis - np.outer(mean, basis.sum(axis=0))
    energies, directions = np.linalg.eigh(by_term.T @ by_term)
    axes: Floats = by_term @ (directions / np.sqrt(np.maximum(energies, 1e-3)))[:, ::-1][:, :count]
    return axes
