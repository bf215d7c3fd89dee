"""Replicates through joblib. Their inputs are drawn here, in R's order, so results never depend on the workers."""

import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from .._core.progress import tracked
from .._core.threads import one_blas_thread
from .stream import StreamNeeded, no_stream, stream

Value = TypeVar("Value")

_WAITING_CELLS = 2**24  # how many numbers may wait in drawn inputs
_BATCH_SECONDS = 0.5  # batches grow to about this, which keeps the progress bar moving


def replicates(
    draw: Callable[[int], Callable[[], Value]], count: int, cells_each: int, title: str, shown: bool | None
) -> list[Value]:
    """The values of the jobs `draw(0)`, `draw(1)` ..., on all cores unless `joblib.parallel_config` says otherwise.

    A job seldom needs the stream, and then only to break a tie. That one is run again here, from where the
    stream stood, and those after it are drawn again.
    """
    with one_blas_thread():
        return list(tracked(_in_batches(draw, count, max(1, cells_each)), count, title, shown))


def _without_stream(job: Callable[[], Any]) -> Any:
    try:
        with no_stream():
            return job()
    except StreamNeeded:
        return StreamNeeded


def _in_batches(draw: Callable[[int], Callable[[], Any]], count: int, cells_each: int) -> Iterator[Any]:
    import joblib

    n_jobs = joblib.parallel.get_active_backend()[1] or -1
    with joblib.Parallel(n_jobs, prefer="threads") as parallel:
        workers = max(1, joblib.effective_n_jobs(n_jobs))
        smallest = 4 * workers
        largest = max(workers, _WAITING_CELLS // cells_each)
        size = smallest
        done = 0
        while done < count:
            if size < smallest:  # a tie was met lately, so drawing ahead would be wasted
                value, was_tied = _one(draw(done))
                size = 0 if was_tied else size + 1
                done += 1
                yield value
                continue
            started = time.perf_counter()
            turns = range(done, min(count, done + min(size, largest)))
            values, was_tied = _batch(draw, turns, parallel)
            jobs_per_second = len(turns) / (time.perf_counter() - started)
            size = 0 if was_tied else workers * max(4, int(jobs_per_second * _BATCH_SECONDS / workers))
            done += len(values)
            yield from values


def _one(job: Callable[[], Any]) -> tuple[Any, bool]:
    """A job's value, and whether it needed the stream."""
    value = _without_stream(job)
    if value is StreamNeeded:
        return job(), True
    return value, False


def _batch(draw: Callable[[int], Callable[[], Any]], turns: range, parallel: Any) -> tuple[list[Any], bool]:
    """The values up to that of the first job that needed the stream, and whether one did."""
    import joblib

    drawn = [(draw(turn), stream().mark()) for turn in turns]
    values = parallel(joblib.delayed(_without_stream)(job) for job, _ in drawn)
    for place, (job, mark) in enumerate(drawn):
        if values[place] is StreamNeeded:
            stream().rewind(mark)
            return [*values[:place], job()], True
    return values, False
