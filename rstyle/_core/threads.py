"""Kernels on all cores. Results come back in order, so they never depend on the number of threads."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from .uncompiled import share_arrays

Item = TypeVar("Item")
Value = TypeVar("Value")

# Below about this many arithmetic steps, starting threads costs more than it saves.
_WORTH_THREADS = 5e6
_WORTH_WAITING = 1e8
_GLANCE = 0.2  # seconds
_LIMITING_BLAS = threading.Lock()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Keep BLAS from competing with our own threads for the cores.

    Its thread count is the whole process's. Of calls that overlap only the first sets and restores it, since a
    later one would take 1 for the count to restore.
    """
    from threadpoolctl import threadpool_limits

    if not _LIMITING_BLAS.acquire(blocking=False):
        yield
        return
    try:
        with threadpool_limits(1, "blas"):
            yield
    finally:
        _LIMITING_BLAS.release()


def in_threads(
    function: Callable[[Item], Value],
    items: Iterable[Item],
    work: float,
    stop: Any = None,
    glance: Callable[[], None] | None = None,
) -> Iterator[Value]:
    """`map`, on threads when the total `work` is worth it. Only a few items are drawn ahead of their turn.

    The main thread only waits, so it hears Ctrl-C. It then sets `stop[0]`, for kernels that watch it.
    While it waits, it calls `glance` now and then, which may show how far they are.
    """
    nested = threading.current_thread() is not threading.main_thread()
    if work < _WORTH_THREADS or nested:
        yield from map(function, items)
        return
    pool = ThreadPoolExecutor(cores(), initializer=share_arrays)
    waiting: deque[Future[Value]] = deque()

    def oldest() -> Value:
        is_done = False
        while glance and not is_done:
            is_done = bool(wait([waiting[0]], _GLANCE).done)
            glance()
        return waiting.popleft().result()

    try:
        for item in items:
            waiting.append(pool.submit(function, item))
            if len(waiting) > 4 * cores():
                yield oldest()
        while waiting:
            yield oldest()
    finally:
        if stop is not None:
            stop[0] = True
        pool.shutdown(wait=False, cancel_futures=True)


def blocks(count: int, work_each: float) -> Iterator[tuple[int, int]]:
    """The starts and stops of blocks of rows, short enough for Ctrl-C to be heard between them."""
    size = max(1, int(2e7 / max(work_each, 1)))
    return ((start, min(start + size, count)) for start in range(0, count, size))


def in_blocks(function: Callable[[int, int], Value], count: int, work_each: float) -> list[Value]:
    """Call `function(start, stop)` over `count` rows, on all cores."""
    return list(in_threads(lambda block: function(*block), blocks(count, work_each), count * work_each))


def aside(function: Callable[..., Value], *arguments: Any, work: float, **options: Any) -> Value:
    """One long call that cannot be cut up, such as LAPACK's. The main thread only waits, so it hears Ctrl-C."""
    if work < _WORTH_WAITING or threading.current_thread() is not threading.main_thread():
        return function(*arguments, **options)
    outcome: Future[Value] = Future()

    def run() -> None:
        try:
            outcome.set_result(function(*arguments, **options))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()  # a daemon, so that Python can exit without it
    return outcome.result()
