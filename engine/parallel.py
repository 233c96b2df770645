"""Work on all cores. Threads are enough, because numpy, scipy and the solvers release the interpreter lock."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = min(8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
_MOST_CELLS_SIDE_BY_SIDE = 10_000_000
_THREADS = ThreadPoolExecutor(CORES)


def leave_threads_to_engine() -> None:
    """For a program to call before numpy is imported. BLAS's own threads spin, and fight ours for the cores."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def each(work: Callable[[Item], Result], items: Sequence[Item], cells: int = 0) -> list[Result]:
    """For long jobs, such as folds and members. Those with very many documents × classes take turns, to save memory."""
    if len(items) < 2 or cells > _MOST_CELLS_SIDE_BY_SIDE:
        return [work(item) for item in items]
    from joblib import Parallel, delayed

    return list(Parallel(CORES, backend="threading")(map(delayed(work), items)))


def each_block(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """For the parts of one matrix product, where joblib's 10 ms of polling would be felt. `work` must not call it."""
    return list(_THREADS.map(work, items))
