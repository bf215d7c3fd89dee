"""R's random stream: the Mersenne Twister, seeded and consumed as R does it."""

import os
import secrets
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from statistics import NormalDist
from typing import Any

import numpy as np

from .._core.arguments import number

_WORD = 2.0**-32
_SMALLEST_UNIFORM = 0.5 / (2**32 - 1)


class Stream:
    """One stream. It owns a private generator, so NumPy's global one is never read or touched."""

    def __init__(self, seed: int | None = None, rounding: bool = False) -> None:
        self.rounding = rounding  # how sample() drew before R 3.6
        self.user = threading.get_ident()
        self.handovers = 0  # how often it has passed from one thread to another
        self.bits = np.random.MT19937(0)
        self.seed(seed)

    def seed(self, seed: int | None) -> None:
        self.is_seeded = seed is not None
        self.restart(secrets.randbits(32) if seed is None else seed)

    def restart(self, word: int) -> None:
        words = [word := (69069 * word + 1) % 2**32 for _ in range(51 + 624)]
        # R scrambles the seed 50 times, and spends one more word on the position.
        key = np.array(words[51:], np.uint32)
        with self.bits.lock:
            self.bits.state = {"bit_generator": "MT19937", "state": {"key": key, "pos": 624}}

    def mark(self) -> tuple[Any, int]:
        with self.bits.lock:
            return self.bits.state, self.handovers

    def rewind(self, mark: tuple[Any, int]) -> None:
        """Go back to a mark, unless another thread has drawn since: its numbers would be drawn twice."""
        state, handovers = mark
        with self.bits.lock:
            if handovers == self.handovers:
                self.bits.state = state

    def after_fork(self) -> None:
        """A seeded stream goes on in the child, and an unseeded one starts anew."""
        state = self.bits.state
        self.bits = np.random.MT19937(0)  # a thread that the child lacks may hold the old one's lock
        self.bits.state = state
        if not self.is_seeded:
            self.seed(None)

    def uniform(self, count: int) -> np.ndarray:
        return np.maximum(self.bits.random_raw(count) * _WORD, _SMALLEST_UNIFORM)

    def normal(self, count: int) -> np.ndarray:
        """By inversion, of a uniform made from two draws for the sake of the tails."""
        coarse, fine = self.uniform(2 * count).reshape(count, 2).T
        shares = (np.floor(coarse * 2**27) + fine) / 2**27
        # Python and R both use Wichura's AS 241. SciPy's quantile differs from it in the last bits.
        return np.fromiter(map(NormalDist().inv_cdf, shares.tolist()), np.float64, count)

    def indices(self, n: int, count: int) -> np.ndarray:
        """`count` independent draws from 0 to n - 1."""
        if self.rounding:
            return (n * self._fine_uniform(count) if n >= 2**32 else n * self.uniform(count)).astype(np.int64)
        kept = [np.empty(0, np.int64)]
        while count:  # never more candidates than are still needed, so the stream stops where R's does
            candidates = self._candidates((n - 1).bit_length(), count)
            kept.append(candidates[candidates < n])
            count -= len(kept[-1])
        return np.concatenate(kept)

    def _fine_uniform(self, count: int) -> np.ndarray:
        coarse, fine = self.uniform(2 * count).reshape(count, 2).T
        return (np.floor(coarse * 2**25) + fine) / 2**25

    def _candidates(self, bits: int, count: int) -> np.ndarray:
        """Numbers of so many bits, built from the top 16 of each draw."""
        pieces = (self.bits.random_raw((count, bits // 16 + 1)) >> 16).T
        whole = pieces[0]
        for piece in pieces[1:]:
            whole = whole << 16 | piece
        return (whole & (2**bits - 1)).astype(np.int64)

    def index(self, n: int) -> int:
        """One draw of `indices`, without the cost of arrays."""
        return self._each_below([n])[0]

    def _each_below(self, bounds: list[int]) -> list[int]:
        """A draw from 0 to n - 1 for each n in turn."""
        if self.rounding:
            return [int(n * _WORD * word) for n, word in zip(bounds, self.bits.random_raw(len(bounds)).tolist())]
        drawn: list[int] = []
        pieces: list[int] = []
        for n in bounds:
            bits = (n - 1).bit_length()
            whole = n
            while whole >= n:
                whole = 0
                for _ in range(bits // 16 + 1):
                    if not pieces:  # no more than are surely needed, so the stream stops where R's does
                        pieces = self.bits.random_raw(len(bounds) - len(drawn)).tolist()[::-1]
                    whole = whole << 16 | pieces.pop() >> 16
                whole &= (1 << bits) - 1
            drawn.append(whole)
        return drawn

    def distinct(self, n: int, count: int) -> np.ndarray:
        """`count` different numbers from 0 to n - 1, as sample.int(n, count) draws them."""
        return self.samples(n, count, 1)[0]

    def samples(self, n: int, count: int, times: int) -> np.ndarray:
        """A row for each of so many calls of `distinct`."""
        if n > 1e7 and count <= n / 2:
            return np.array([self.distinct_by_redrawing(n, count) for _ in range(times)])
        return self.samples_by_shuffling(n, count, times)

    def samples_by_shuffling(self, n: int, count: int, times: int) -> np.ndarray:
        pools = range(n, n - count, -1)
        places = iter(self._each_below([*pools] * times))
        drawn = []
        for _ in range(times):
            moved: dict[int, int] = {}  # the last of the pool takes each drawn place; only moves are stored
            for left, place in zip(pools, places):
                drawn.append(moved.get(place, place))
                moved[place] = moved.get(left - 1, left - 1)
        return np.array(drawn, np.int64).reshape(times, count)

    def distinct_by_redrawing(self, n: int, count: int) -> np.ndarray:
        drawn: dict[int, None] = {}
        while len(drawn) < count:
            drawn.update(dict.fromkeys(self.indices(n, count - len(drawn)).tolist()))
        return np.array(list(drawn), np.int64)


class StreamNeeded(Exception):
    """A job that runs out of turn has asked for a draw."""


class _ThreadState(threading.local):
    own: Stream | None = None  # once the thread has seeded, or chosen a kind
    has_chosen_kind = False


_PROCESS_STREAM = Stream()
_thread = _ThreadState()
_current: ContextVar[Stream | None] = ContextVar("stream", default=_PROCESS_STREAM)


def stream() -> Stream:
    """The stream that functions draw from: a private one, or else the thread's own, or else the process's."""
    current = _current.get()
    if current is None:
        raise StreamNeeded
    if current is _PROCESS_STREAM and _thread.own is not None:
        return _thread.own
    if current.user != threading.get_ident():
        current.user = threading.get_ident()
        current.handovers += 1
    return current


def stream_to_set(choosing_kind: bool) -> Stream:
    """The stream to seed, or to choose the kind of. Only the main thread sets the process's."""
    if _current.get() is not _PROCESS_STREAM or threading.current_thread() is threading.main_thread():
        return stream()
    if _thread.own is None:
        _thread.own = Stream()
    if not _thread.has_chosen_kind:
        _thread.own.rounding = _PROCESS_STREAM.rounding  # so that a job draws as it would in the main thread
    _thread.has_chosen_kind |= choosing_kind
    return _thread.own


def _after_fork() -> None:
    _PROCESS_STREAM.after_fork()
    if _thread.own is not None:
        _thread.own.after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


@contextmanager
def _using(chosen: Stream | None) -> Iterator[None]:
    token = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(token)


def no_stream() -> AbstractContextManager[None]:
    return _using(None)


def private_stream(seed: int | None) -> AbstractContextManager[None]:
    """Draw as after set.seed(seed), and leave the user's stream where it was. None means the user's own."""
    if seed is None:
        return nullcontext()
    return _using(Stream(int(number(seed, "seed", -(2**31) + 1, 2**31 - 1)), stream().rounding))
