"""Replicates through joblib. Their inputs are drawn here, in R's order, so results never depend on the workers."""

import time
from collections.abc import Callable, Generator, Iterator
from typing import Any, TypeVar

from .._core.progress import tracked
from .._core.threads import one_blas_thread
from .._core.uncompiled import one_of_many
from .stream import StreamNeeded, no_stream, stream

Value = TypeVar("Value")

_WAITING_CELLS = 2**24  # how many numbers may wait in drawn inputs
_BATCH_SECONDS = 0.5  # batches grow to about this; a tie wastes the rest of one


def replicates(
    draw: Callable[[int], Callable[[], Value]], count: int, cells_each: int, title: str, shown: bool | None
) -> list[Value]:
    """The values of the jobs `draw(0)`, `draw(1)` ..., on all cores unless `joblib.parallel_config` says otherwise.

    A job seldom needs the stream, and then only to break a tie. That one is run again here, from where the
    stream stood, and those after it are drawn again.
    """
    with one_blas_thread():
        return list(tracked(_in_batches(draw, count, max(1, cells_each)), count, title, shown))


def _without_stream(job: Callable[[], Any], later: int) -> Any:
    try:
        with no_stream(), one_of_many(later):
            return job()
    except StreamNeeded:
        return StreamNeeded


def _in_batches(draw: Callable[[int], Callable[[], Any]], count: int, cells_each: int) -> Iterator[Any]:
    import joblib

    backend, n_jobs = joblib.parallel.get_active_backend()
    n_jobs = n_jobs or -1
    return_as = "generator" if backend.supports_return_generator else "list"  # one by one, for the progress bar
    with joblib.Parallel(n_jobs, prefer="threads", return_as=return_as) as parallel:
        workers = max(1, joblib.effective_n_jobs(n_jobs))
        smallest = 4 * workers
        largest = max(workers, _WAITING_CELLS // cells_each)
        size = smallest
        done = 0
        while done < count:
            if size < smallest:  # a tie was met lately, so drawing ahead would be wasted
                value, was_tied = _one(draw(done), count - done - 1)
                size = 0 if was_tied else size + 1
                done += 1
                yield value
                continue
            started = time.perf_counter()
            turns = range(done, min(count, done + min(size, largest)))
            done, was_tied = yield from _batch(draw, turns, count, parallel)
            jobs_per_second = len(turns) / (time.perf_counter() - started)
            size = 0 if was_tied else workers * max(4, int(jobs_per_second * _BATCH_SECONDS / workers))


def _one(job: Callable[[], Any], later: int) -> tuple[Any, bool]:
    """A job's value, and whether it needed the stream."""
    value = _without_stream(job, later)
    if value is StreamNeeded:
        return job(), True
    return value, False


def _batch(
    draw: Callable[[int], Callable[[], Any]], turns: range, count: int, parallel: Any
) -> Generator[Any, None, tuple[int, bool]]:
    """Yields the values up to that of the first job that needs the stream. Returns the next turn, and if one did."""
    import joblib

    drawn = [(turn, draw(turn), stream().mark()) for turn in turns]
    values = parallel(joblib.delayed(_without_stream)(job, count - turn - 1) for turn, job, _ in drawn)
    for value, (turn, job, mark) in zip(values, drawn):
        if value is StreamNeeded:
            list(values)  # joblib takes no new batch before this one is over
            stream().rewind(mark)
            yield job()
            return turn + 1, True
        yield value
    return turns.stop, False
