"""Which documents would teach the most: those that are typical, doubtful, and unlike what is labelled already."""

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats
from engine.progress import Progress

_THEMES = 100


def themes_of(vectors: csr_array, progress: Progress) -> Floats:
    """A unit row for each document, along the corpus's main directions (latent semantic analysis)."""
    basis = np.random.default_rng(0).standard_normal((vectors.shape[0], min(_THEMES, vectors.shape[0])), np.float32)
    for _ in range(3):
        progress.check()
        basis = np.linalg.qr(vectors @ (vectors.T @ basis))[0]
    themes: Floats = basis / (np.linalg.norm(basis, axis=1, keepdims=True) + 1e-9)
    return themes


def most_informative(
    pool: Floats, learned: Floats, chances: Floats | None, count: int, progress: Progress
) -> list[int]:
    pool = pool[:2000]
    doubt = np.ones(len(pool)) if chances is None else 1 - np.diff(np.sort(chances[:2000])[:, -2:])[:, 0]
    likeness, covered = pool @ pool.T, (pool @ learned.T).max(axis=1, initial=0)
    order: list[int] = []
    for _ in range(min(count, len(pool))):
        progress.check()
        gains = np.maximum(likeness - covered, 0) @ doubt
        gains[order] = -1
        order.append(int(gains.argmax()))
        covered = np.maximum(covered, likeness[order[-1]])
    return order
