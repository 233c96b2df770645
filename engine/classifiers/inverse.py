"""G = (K + penalty)⁻¹, from which ridge regression gets its answers and its leave-one-out scores."""

import math
from abc import ABC, abstractmethod

import numpy as np

from engine.arrays import Floats, blocks
from engine.classifiers.kernel import Kernel
from engine.progress import Progress

EXACT_UP_TO = 1000  # documents; beyond that, multiplying by K is quicker than inverting it
TOLERANCE = 0.03  # the length of a column's residual, as a share of the column's
_PROBES = 24  # with `_steadied`, these bring the diagonal within 5% (root mean square)
_COLUMNS_AT_ONCE, _CELLS_AT_ONCE = 128, 6_000_000  # wider blocks take fewer steps, and more memory
_KNOWN_DIRECTIONS = 64
_MOST_STEPS = 200


class Inverse(ABC):
    diagonal: Floats

    @abstractmethod
    def times(self, columns: Floats, progress: Progress, tolerance: float = TOLERANCE) -> Floats: ...


class ExactInverse(Inverse):
    def __init__(self, kernel: Floats, penalties: Floats) -> None:
        self._matrix = np.linalg.inv(kernel + np.diag(penalties))
        self.diagonal = self._matrix.diagonal()

    def times(self, columns: Floats, progress: Progress, tolerance: float = TOLERANCE) -> Floats:
        return self._matrix @ columns


class IterativeInverse(Inverse):
    """Block conjugate gradients: the columns share their search directions, which halves the steps."""

    def __init__(self, kernel: Kernel, penalties: Floats) -> None:
        self._kernel, self._penalties = kernel, penalties[:, None]
        # Boosting spreads the penalties over many powers of ten. Scaling the diagonal to 1 keeps the steps few.
        self._scales = None if np.ptp(penalties) == 0 else 1 / np.sqrt(1 + self._penalties)
        nothing = np.zeros((len(penalties), 0), np.float32)
        self._known: tuple[Floats, Floats] = nothing, nothing  # conjugate directions, and K + penalty times them

    def times(self, columns: Floats, progress: Progress, tolerance: float = TOLERANCE) -> Floats:
        solution = np.empty_like(columns)
        parts = list(blocks(columns.shape[1], min(_COLUMNS_AT_ONCE, 1 + _CELLS_AT_ONCE // len(columns))))
        for part, inner in zip(parts, progress.split(*(columns[:, part].shape[1] for part in parts)), strict=True):
            solution[:, part] = self._scaled(self._solve(self._scaled(columns[:, part]), tolerance, inner))
        return solution

    def times_with_diagonal(self, columns: Floats, seed: int, progress: Progress) -> Floats:
        """Return `times(columns)`, and set `diagonal` from random probes that are solved along with them."""
        probes = np.random.default_rng(seed).choice(np.array([-1, 1], np.float32), (len(columns), _PROBES))
        solution = self.times(np.hstack([columns, probes]), progress)
        self.diagonal = _steadied(solution[:, -_PROBES:] * probes, self._kernel.novelty())
        return np.ascontiguousarray(solution[:, :-_PROBES])

    def _scaled(self, columns: Floats) -> Floats:
        return columns if self._scales is None else columns * self._scales

    def _solve(self, columns: Floats, tolerance: float, progress: Progress) -> Floats:
        lengths = np.maximum(np.linalg.norm(columns, axis=0), 1e-12)
        known, known_images = self._known
        steps = known.T @ (columns / lengths)
        solution, residual = known @ steps, columns / lengths - known_images @ steps
        directions = residual
        taken: list[tuple[Floats, Floats]] = []
        for _ in range(_MOST_STEPS):
            worst = float(np.einsum("ij,ij->j", residual, residual).max())
            if worst <= tolerance**2:
                break
            if worst < 1:  # the residual falls by about the same factor at each step
                progress.advance(math.log(worst) / math.log(tolerance**2))
            directions = directions - known @ (known_images.T @ directions)
            scaled = self._scaled(directions)
            images = self._scaled(self._kernel.times(scaled, progress) + self._penalties * scaled)
            if not known.size and len(taken) < 2:
                taken.append((directions, images))
            basis = _conjugate_basis(directions, images)
            inverse_curvature = basis @ basis.T
            steps = inverse_curvature @ (directions.T @ residual)
            solution += directions @ steps
            residual = residual - images @ steps
            directions = residual - directions @ (inverse_curvature @ (images.T @ residual))
        if taken:
            self._remember(*(np.hstack(arrays) for arrays in zip(*taken, strict=True)))
        solved: Floats = solution * lengths
        return solved

    def _remember(self, directions: Floats, images: Floats) -> None:
        """Keep K's steepest directions, as the first steps found them. Later solves then take half the steps."""
        basis = _conjugate_basis(directions, images)
        steepest = np.linalg.eigh(basis.T @ (directions.T @ directions) @ basis)[1][:, :_KNOWN_DIRECTIONS]
        self._known = directions @ (basis @ steepest), images @ (basis @ steepest)


def _conjugate_basis(directions: Floats, images: Floats) -> Floats:
    """Return conjugate combinations of the directions, less those that became dependent as columns converged."""
    curvature = (directions.T @ images).astype(float)
    scales = 1 / np.sqrt(np.maximum(curvature.diagonal(), 1e-10))
    values, vectors = np.linalg.eigh(curvature * np.outer(scales, scales))
    kept = values > 1e-5 * values[-1]
    basis: Floats = (scales[:, None] * vectors[:, kept] / np.sqrt(values[kept])).astype(np.float32)
    return basis


def _steadied(samples: Floats, novelty: list[Floats]) -> Floats:
    """Return the probes' mean, which is noisy, shrunk toward what each document's novelty predicts."""
    means, variances = samples.mean(axis=1), samples.var(axis=1, ddof=1)
    predictors = np.column_stack([np.ones(len(means)), *novelty, np.sqrt(variances), variances])
    predicted = predictors @ np.linalg.lstsq(predictors, means)[0]
    noise = variances / samples.shape[1]
    spread = max(np.mean((means - predicted) ** 2) - noise.mean(), 1e-6)
    steadied: Floats = (predicted + (means - predicted) * spread / (spread + noise)).astype(np.float32)
    return np.maximum(steadied, 0.1)


class DenseInverse(Inverse):
    """For K = X Xᵀ with few columns in X, by the Woodbury identity."""

    def __init__(self, features: Floats, penalties: Floats) -> None:
        self._features, self._precisions = features, 1 / penalties[:, None]
        inner = np.eye(features.shape[1]) + features.T @ (features * self._precisions)
        self._projection = (features * self._precisions) @ np.linalg.inv(inner).astype(np.float32)
        self.diagonal = self._precisions[:, 0] * (1 - np.einsum("ij,ij->i", self._projection, features))

    def times(self, columns: Floats, progress: Progress, tolerance: float = TOLERANCE) -> Floats:
        weighted = columns * self._precisions
        product: Floats = weighted - self._projection @ (self._features.T @ weighted)
        return product
