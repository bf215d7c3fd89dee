"""Replicates through joblib. Their inputs are drawn here, in order, so results never depend on the workers."""

import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

Value = TypeVar("Value")

_WAITING_CELLS = 2**24  # how many numbers may wait in drawn inputs
_BATCH_SECONDS = 0.5  # batches grow to about this, which keeps the progress bar moving


def with_progress(items: Iterable[Value], total: int, title: str, shown: bool) -> Iterable[Value]:
    if not shown:
        return items
    from tqdm.auto import tqdm

    return tqdm(items, title, total, leave=False)


def replicates(
    jobs: Iterable[Callable[[], Value]], count: int, cells_each: int, title: str, shown: bool
) -> list[Value]:
    """The value of each job. On all cores by default; `joblib.parallel_config` chooses otherwise."""
    return list(with_progress(_in_batches(iter(jobs), count, cells_each), count, title, shown))


def _call(job: Callable[[], Value]) -> Value:
    return job()


def _in_batches(jobs: Iterator[Callable[[], Any]], count: int, cells_each: int) -> Iterator[Any]:
    import joblib
    from threadpoolctl import threadpool_limits

    _, n_jobs = joblib.parallel.get_active_backend(prefer="threads")
    with joblib.Parallel(n_jobs or -1, prefer="threads") as parallel, threadpool_limits(1):
        workers = max(1, joblib.effective_n_jobs(n_jobs or -1))
        size = min(count, 4 * workers)
        while batch := list(islice(jobs, max(workers, min(size, _WAITING_CELLS // cells_each)))):
            started = time.perf_counter()
            yield from parallel(joblib.delayed(_call)(job) for job in batch)
            size = workers * int(len(batch) * _BATCH_SECONDS / (time.perf_counter() - started) / workers + 1)
