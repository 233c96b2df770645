"""Ridge regression among a query's nearest examples: it weighs them so that those alike share one vote."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, blocks, per_entry, row_view
from engine.classifiers.many_labels.solver import conjugate_gradients
from engine.scores import NO_LABEL, TopK

VectorsOf = Callable[[Integers], csr_array]  # gives the vectors of some examples
DenseKernel = tuple[Floats, Floats]  # for each query: the products of its neighbours with each other, and with it

PENALTY = 2.0  # twice a vector's own length, so that no single neighbour can explain a query
_STEPS = 4  # of conjugate gradients; the system is well conditioned
_BUCKETS = 1 << 15  # features are folded into so many for each query; the few that collide hardly move a product
_QUERIES_AT_ONCE = 16
_SPARSE = 3  # buckets for each entry, from which numbering the used ones anew pays


def local_ridge(
    vectors_of: VectorsOf, queries: csr_array, neighbours: TopK, dense: DenseKernel | None = None
) -> tuple[TopK, Floats]:
    """Return the neighbours in order of their whole cosines k, and the a that solves (K + penalty) a = k.

    With `dense`, the kernel is the sum of both, and the cosines are their mean.
    """
    cosines, weights = np.empty_like(neighbours.values), np.empty_like(neighbours.values)
    for part in blocks(len(neighbours), _QUERIES_AT_ONCE):
        added = (dense[0][part], dense[1][part]) if dense else None
        cosines[part], weights[part] = _solve(vectors_of, row_view(queries, part), neighbours.take(part), added)
    cosines = (cosines / 2 if dense else cosines).clip(0, 1)
    order = np.argsort(-cosines, axis=1, kind="stable")
    near = TopK(np.take_along_axis(neighbours.labels, order, 1), np.take_along_axis(cosines, order, 1))
    return near, np.take_along_axis(weights, order, 1)


def _solve(
    vectors_of: VectorsOf, queries: csr_array, neighbours: TopK, dense: DenseKernel | None
) -> tuple[Floats, Floats]:
    """Return the cosines and the weights. Each query gets its own columns, so one product serves all systems."""
    shape, found = neighbours.labels.shape, neighbours.labels != NO_LABEL
    rows = vectors_of(neighbours.labels.clip(0).ravel())
    offsets = np.arange(shape[0], dtype=np.int32) * _BUCKETS
    buckets = (rows.indices & _BUCKETS - 1) + np.repeat(offsets, np.diff(rows.indptr[:: shape[1]]))
    asked, width = (queries.indices & _BUCKETS - 1) + per_entry(queries, offsets), shape[0] * _BUCKETS
    if _SPARSE * len(buckets) < width:  # short texts leave most buckets empty, and clearing those would be felt
        places = np.empty(width, np.int32)
        places[asked] = 0  # for what no neighbour has
        places[buckets] = np.arange(1, width := len(buckets) + 1, dtype=np.int32)
        buckets, asked = places.take(buckets), places.take(asked)
    rows, dense_queries = csr_array((rows.data, buckets, rows.indptr), (found.size, width)), np.zeros(width, np.float32)
    np.add.at(dense_queries, asked, queries.data)
    columns = rows.T
    cosines = (rows @ dense_queries).reshape(shape) * found + (dense[1] if dense else 0)

    def times(weights: Floats) -> Floats:
        image: Floats = (rows @ (columns @ weights.ravel())).reshape(shape) * found + PENALTY * weights
        return image + (dense[0] @ weights[:, :, None])[:, :, 0] if dense else image

    return cosines, conjugate_gradients(times, cosines, _STEPS, axis=1)
