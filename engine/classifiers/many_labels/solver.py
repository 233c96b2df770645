"""Many small ridge systems at once, each by a fixed few steps of conjugate gradients."""

from collections.abc import Callable

import numpy as np

from engine.arrays import Floats


def conjugate_gradients(times: Callable[[Floats], Floats], targets: Floats, steps: int, axis: int) -> Floats:
    """Return the x for which `times(x)` is near `targets`. Each line along `axis` is a system of its own."""

    def dot(one: Floats, other: Floats) -> Floats:
        products: Floats = (one * other).sum(axis=axis, keepdims=True) + np.float32(1e-12)
        return products

    solution, residual, direction = np.zeros_like(targets), targets.copy(), targets.copy()
    size = dot(residual, residual)
    for _ in range(steps):
        image = times(direction)
        step = size / dot(direction, image)
        solution += step * direction
        residual -= step * image
        size, last_size = dot(residual, residual), size
        direction = residual + size / last_size * direction
    return solution
