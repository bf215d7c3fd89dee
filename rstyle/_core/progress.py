"""Progress bars. Unless asked for, one appears only to a person, and only once a call has proved to be long."""

import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

Item = TypeVar("Item")

_PATIENCE = 2.0  # seconds
_NEVER = float("inf")


def is_interactive() -> bool:
    """Whether this is a prompt or a notebook, and not a script."""
    return hasattr(sys, "ps1") or "ipykernel" in sys.modules


def _is_watched() -> bool:
    if threading.current_thread() is not threading.main_thread():
        return False
    return is_interactive() or (sys.stderr is not None and sys.stderr.isatty())


class Progress:
    """Counts the steps done, and draws them from `delay` seconds on."""

    def __init__(self, total: int | None, title: str, delay: float) -> None:
        self._total = total
        self._title = title
        self._due = time.monotonic() + delay
        self._done = 0
        self._bar: Any = None
        self.update(0)

    def update(self, steps: int = 1) -> None:
        self._done += steps
        if self._bar is not None:
            self._bar.update(steps)
        elif time.monotonic() >= self._due:
            from tqdm import tqdm  # plain text, since tqdm.auto warns in a notebook that lacks ipywidgets

            self._bar = tqdm(desc=self._title, total=self._total, initial=self._done, leave=False)

    def reach(self, done: int) -> None:
        self.update(done - self._done)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


@contextmanager
def progress(total: int | None, title: str, shown: bool | None = None) -> Iterator[Progress]:
    """A bar of `total` steps, or a count if that is unknown. `shown` is the user's own wish, such as `verbose`."""
    delay = _NEVER
    if shown:
        delay = 0
    elif shown is None and _is_watched():
        delay = _PATIENCE
    bar = Progress(total, title, delay)
    try:
        yield bar
    finally:
        bar.close()


def tracked(items: Iterable[Item], total: int | None, title: str, shown: bool | None = None) -> Iterator[Item]:
    """The items, with a step of `progress` for each."""
    with progress(total, title, shown) as bar:
        for item in items:
            yield item
            bar.update()
