"""Which documents would teach the most: those that are typical, doubtful, and unlike what is labelled already."""

from heapq import heapify, heappop, heappush

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, blocks
from engine.progress import Progress

_THEMES, _SPARE_THEMES, _REFINEMENTS = 100, 10, 4
_MOST_FITTED = 8000  # documents; more would not move the main themes


def themes_of(vectors: csr_array, progress: Progress) -> Floats:
    """A unit row for each document along the corpus's main themes, where texts can be alike without sharing words.

    This is latent semantic analysis, by subspace iteration.
    """
    random = np.random.default_rng(0)
    fitted = vectors[random.permutation(vectors.shape[0])[:_MOST_FITTED]]
    basis = random.standard_normal((fitted.shape[0], _THEMES + _SPARE_THEMES), np.float32)
    for _ in range(_REFINEMENTS):
        progress.check()
        basis = np.linalg.qr(fitted @ (fitted.T @ basis))[0]
    by_term = fitted.T @ basis
    energies, directions = np.linalg.eigh(by_term.T @ by_term)
    rotation = (directions / np.sqrt(np.maximum(energies, 1e-3)))[:, -_THEMES:]  # to directions of unit length
    progress.check()
    themes: Floats = vectors @ (by_term @ rotation)
    themes /= np.linalg.norm(themes, axis=1, keepdims=True) + 1e-9
    return themes


def most_informative(pool: Floats, learned: Floats, doubts: Floats, count: int, progress: Progress) -> list[int]:
    """Places in the pool. Each brings the doubtful documents closest to an example, given those before it."""
    covered = np.zeros(len(pool), np.float32)  # each document's likeness to its nearest example
    for part in blocks(len(learned), 2000):
        progress.check()
        covered = np.maximum(covered, (pool @ learned[part].T).max(axis=1))
    likeness = pool @ pool.T

    def loss(place: int) -> float:
        return -float(np.maximum(likeness[place] - covered, 0) @ doubts * doubts[place])

    # A gain can only shrink, so one that is still the best when brought up to date is the best of all.
    waiting = [(loss(place), place) for place in range(len(pool))]
    heapify(waiting)
    order: list[int] = []
    while waiting and len(order) < count:
        _, place = heappop(waiting)
        now = loss(place), place
        if waiting and now > waiting[0]:
            heappush(waiting, now)
        else:
            progress.check()
            order.append(place)
            covered = np.maximum(covered, likeness[place])
    return order
