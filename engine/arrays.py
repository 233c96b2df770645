"""The array types that the mathematics shares, and a few operations on them. n is documents, m classes, D terms."""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, csr_matrix, vstack

from engine.parallel import CORES, each

Floats: TypeAlias = NDArray[np.floating[Any]]
Integers: TypeAlias = NDArray[np.signedinteger[Any]]
Flags: TypeAlias = NDArray[np.bool_]
# What fitting leaves behind: numeric arrays and `csr_array`s only, since they go into the model file.
Parameters: TypeAlias = dict[str, Any]

ROWS_AT_ONCE = 4096
# Entries of a sparse matrix: too many to copy at every call, the most in a block, and the fewest worth a thread.
_COPIED_A_ROW = 100_000  # entries; for a single text, a far smaller copy is felt
_COSTLY_COPY, _ENTRIES_AT_ONCE, _ENTRIES_A_THREAD = 10_000_000, 3_000_000, 100_000


def softmax(logits: Floats) -> Floats:
    powers: Floats = np.exp(logits - logits.max(axis=1, keepdims=True))
    powers /= powers.sum(axis=1, keepdims=True)
    return powers


def one_hot(labels: Integers, class_count: int, weights: Floats | None = None) -> csr_array:
    values = np.ones(len(labels), np.float32) if weights is None else weights.astype(np.float32)
    starts = np.arange(len(labels) + 1, dtype=np.int32)
    return csr_array((values, labels.astype(np.int32), starts), shape=(len(labels), class_count))


def with_values(matrix: csr_array, values: Floats) -> csr_array:
    """Return a matrix with the same entries and these values. The indices are copied, as scipy may sort in place."""
    return csr_array((values.astype(np.float32, copy=False), matrix.indices.copy(), matrix.indptr.copy()), matrix.shape)


def without_rows(matrix: csr_array, dropped: Flags) -> csr_array:
    """Return the matrix with those rows empty."""
    kept, sizes = ~per_entry(matrix, dropped), np.diff(matrix.indptr) * ~dropped
    return csr_array((matrix.data[kept], matrix.indices[kept], _starts(sizes)), matrix.shape)


def _starts(sizes: Integers) -> Integers:
    return np.concatenate([[0], np.cumsum(sizes)]).astype(np.int32)


def row_view(matrix: csr_array, rows: slice) -> csr_array:
    """Return these rows, sharing their memory with the matrix. scipy's slicing and its constructor would copy them."""
    first, last, _ = rows.indices(matrix.shape[0])
    starts, view = matrix.indptr[first : last + 1], csr_array((last - first, matrix.shape[1]), dtype=matrix.dtype)
    entries = slice(starts[0], starts[-1])
    view.data, view.indices, view.indptr = matrix.data[entries], matrix.indices[entries], starts - starts[0]
    return view


def widened(matrix: csr_array, width: int) -> csr_array:
    return csr_array((matrix.data, matrix.indices, matrix.indptr), (matrix.shape[0], width))


def per_entry(matrix: csr_array, per_row: NDArray[Any]) -> NDArray[Any]:
    return np.repeat(per_row, np.diff(matrix.indptr))


def pick(matrix: csr_array, rows: Integers, columns: Integers) -> Floats:
    """Return the entries at these places, in the shape that the two arrays broadcast to."""
    rows, columns = np.broadcast_arrays(rows, columns)
    matrix.sort_indices()
    picked: Floats = matrix[rows.ravel(), columns.ravel()] if rows.size else np.zeros(0, np.float32)
    return picked.reshape(rows.shape)


def picked(matrix: csr_array, columns: Integers) -> Floats:
    """Return the entries in each row's own columns, which are a row of `columns`."""
    return pick(matrix, np.arange(len(columns))[:, None], columns)


def picker(columns: Integers, width: int) -> Callable[[csr_array], Floats]:
    """Return `picked` for several matrices of this width, which have no entry twice. It spares sorting their rows."""
    count, slots = len(columns), columns.shape[1] + 1  # the first slot takes the entries that are not wanted
    rows, slot_of = np.arange(count), np.zeros((count, width), np.min_scalar_type(slots))
    slot_of[rows[:, None], columns] = np.arange(1, slots)
    wanted = rows[:, None] * slots + slot_of[rows[:, None], columns]

    def pick_from(matrix: csr_array) -> Floats:
        found, entry_rows = np.zeros(count * slots, np.float32), per_entry(matrix, rows)
        found[entry_rows * slots + slot_of.take(entry_rows * width + matrix.indices)] = matrix.data
        values: Floats = found.take(wanted)
        return values

    return pick_from


def row_sums(matrix: csr_array, values: Floats | None = None) -> Floats:
    """Return each row's sum: of the matrix's entries, or of `values` put in their places."""
    entries = matrix if values is None else csr_array((values, matrix.indices, matrix.indptr), matrix.shape)
    sums: Floats = entries @ np.ones(matrix.shape[1], entries.dtype)
    return sums


def column_counts(matrix: csr_array) -> Integers:
    counts = np.zeros(matrix.shape[1], np.intp)
    for part in blocks(matrix.nnz, 1 << 20):  # bincount would make a 64-bit copy of all the indices
        counts += np.bincount(matrix.indices[part], minlength=len(counts))
    return counts


def used_columns(matrix: csr_array) -> tuple[csr_array, Integers]:
    """Return the matrix without its empty columns, and the numbers of those that are left."""
    used = np.flatnonzero(column_counts(matrix))
    return matrix if len(used) == matrix.shape[1] else only_columns(matrix, used), used


def only_columns(matrix: csr_array, used: Integers) -> csr_array:
    """Return these columns in this order. All others must be empty. The result shares its values, so never sort it."""
    places = np.zeros(matrix.shape[1], np.int32)
    places[used] = np.arange(len(used))
    narrow = (matrix.data, places[matrix.indices], matrix.indptr)
    return csr_array(narrow, shape=(matrix.shape[0], len(used)))


def blocks(count: int, most: int) -> Iterator[slice]:
    """Return nearly equal slices of range(count), none longer than `most`."""
    parts = -(-count // most)
    return (slice(count * part // parts, count * (part + 1) // parts) for part in range(parts))


def by_columns(
    compute: Callable[[csr_array], csr_array], matrix: csr_array, rows: Flags | None, columns: range | None = None
) -> csr_array:
    """Return `compute` of those columns as rows, with only the marked `rows`. It goes by blocks, to save memory."""
    columns = range(matrix.shape[1]) if columns is None else columns

    def block(part: slice) -> csr_array:
        taken = matrix[:, columns.start + part.start : columns.start + part.stop]
        return compute((taken if rows is None or rows.all() else without_rows(taken, ~rows)).T.tocsr())

    entries = matrix.nnz * len(columns) // max(matrix.shape[1], 1)
    count = min(CORES, 1 + matrix.nnz // _ENTRIES_A_THREAD) + entries // _ENTRIES_AT_ONCE
    return vstack(
        each(block, blocks(len(columns), -(-len(columns) // count)) if columns else [slice(0, 0)]), format="csr"
    )


def put_first(scores: Floats, winners: Integers) -> Floats:
    """Return the scores with each row's winner on top. Any class that scored higher comes just behind it."""
    rows = np.arange(len(scores))
    ranked: Floats = np.minimum(scores, scores[rows, winners, None] - np.float32(0.01))
    ranked[rows, winners] = scores[rows, winners]
    return ranked


def by_blocks(compute: Callable[[Integers], NDArray[Any]], rows: Integers) -> NDArray[Any]:
    """Return `compute(rows)`, worked out a few thousand rows at a time so that its intermediates stay small."""
    first = compute(rows[:ROWS_AT_ONCE])
    result = np.empty((len(rows), *first.shape[1:]), first.dtype)
    result[: len(first)] = first
    for start in range(ROWS_AT_ONCE, len(rows), ROWS_AT_ONCE):
        result[start : start + ROWS_AT_ONCE] = compute(rows[start : start + ROWS_AT_ONCE])
    return result


def top(values: Floats, count: int) -> Integers:
    """Return the places of the largest values, largest first. Ties keep their order."""
    return np.argsort(-values, kind="stable")[:count]


def logistic(odds: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(odds / 2)
    return chances


def unit_length(rows: Floats) -> Floats:
    scaled: Floats = rows / (np.linalg.norm(rows, axis=1, keepdims=True) + np.float32(1e-9))
    return scaled


def unit_rows(matrix: csr_array) -> csr_array:
    return with_values(matrix, matrix.data / per_entry(matrix, np.sqrt(row_sums(matrix, matrix.data**2)) + 1e-9))


def largest_in_rows(matrix: csr_array, count: int) -> csr_array:
    """Return the matrix with only the `count` largest entries of each row."""
    data, sizes = matrix.data, np.diff(matrix.indptr)
    is_kept, long = per_entry(matrix, sizes <= count), np.flatnonzero(sizes > count)
    spans = zip(matrix.indptr[long].tolist(), matrix.indptr[long + 1].tolist(), strict=True)
    largest = np.empty((len(long), count), np.intp)
    for row, (start, end) in enumerate(spans):
        largest[row] = data[start:end].argpartition(-count)[-count:]
    is_kept[largest + matrix.indptr[long, None]] = True
    kept, starts = np.flatnonzero(is_kept), _starts(np.minimum(sizes, count))
    return csr_array((data.take(kept), matrix.indices.take(kept).astype(np.int32, copy=False), starts), matrix.shape)


def top_products(left: csr_array, right: csr_array, count: int, least: float = 0.0) -> csr_array:
    """Return each row's `count` largest entries of `left @ right` that are above `least`, largest first."""
    if right.nnz <= min(_COSTLY_COPY, _COPIED_A_ROW * left.shape[0]) or not left.nnz:
        return _top_products(left, right, count, least)
    # sparse_dot_topn copies the indices of `right` at every call, so it gets only the rows that it needs.
    needed, found = int(np.diff(right.indptr)[left.indices].sum()), []
    for part in blocks(left.shape[0], -(-left.shape[0] // (1 + needed // (2 * _ENTRIES_AT_ONCE)))):
        rows, used = used_columns(left[part])
        found.append(_top_products(rows, right[used], count, least))
    return vstack(found, format="csr")


def _top_products(left: csr_array, right: csr_array, count: int, least: float) -> csr_array:
    from sparse_dot_topn import _has_openmp_support, sp_matmul_topn

    if not (left.nnz and right.nnz):
        return csr_array((left.shape[0], right.shape[1]), dtype=np.float32)
    # It holds the interpreter lock, so only its own threads can use the other cores.
    threads = min(CORES, 1 + left.shape[0] // 8) if _has_openmp_support else 1
    return csr_array(sp_matmul_topn(_single(left), _single(right), count, least, sort=True, n_threads=threads))


def _single(matrix: csr_array) -> csr_matrix:
    """Return the matrix in 32-bit types, since sparse_dot_topn needs both sides alike."""
    narrow = (places.astype(np.int32, copy=False) for places in (matrix.indices, matrix.indptr))
    return csr_matrix((matrix.data.astype(np.float32, copy=False), *narrow), matrix.shape)
