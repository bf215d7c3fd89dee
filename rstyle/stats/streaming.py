"""Passes over all of a dist's distances in little memory, whether it holds them or measures them as they are needed."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

import numpy as np

from .._core.kernel import kernel, read_only
from .._core.memory import memory_limit
from .._core.progress import tracked
from .._core.threads import in_threads
from .dist_object import Dist, check_finite, is_surely_finite, row_starts, unmeasured_rows
from .measuring import PIECE

Visit = Callable[[np.ndarray, int, int], None]  # of a tile, its first row and its first column

_TILE_WIDTH = 240  # with a power of two, a column's cells would compete for the same lines of the cache
_TILE = 2**17  # distances, few enough to stay in the cache
_COSTLY = 4  # steps for each distance, from which reading it is much quicker than measuring it again
_SPARE_MEMORY = 0.25  # the share that costly distances may take


def pieces(d: Dist) -> Iterable[np.ndarray]:
    """The distances in their order, a part at a time."""
    if rows := unmeasured_rows(d):
        return rows.pieces()
    return (d.values[start : start + PIECE] for start in range(0, len(d), PIECE))


def streamable(d: Dist, name: str, is_reread: bool = False) -> Dist:
    """`require_finite`, without making the values. For many passes, costly ones are kept where they fit."""
    rows = unmeasured_rows(d)
    if is_reread and rows and rows.work > _COSTLY and 8 * len(d) <= _SPARE_MEMORY * memory_limit():
        d.to_numpy()
    if not is_surely_finite(d):
        check_finite(d, pieces(d), name)
    return d


class Square:
    """A dist as a square matrix that is never whole."""

    def __init__(self, d: Dist) -> None:
        self.size = d.Size
        self._d = d
        self._rows = unmeasured_rows(d)
        self._work = 1.0 + (self._rows.work if self._rows else 0)
        if self._rows is None:
            self._values = read_only(d.values)
            self._starts = row_starts(d.Size)

    @cached_property
    def greatest(self) -> float:
        return max(piece.max(initial=0) for piece in pieces(self._d))

    def row(self, row: int) -> np.ndarray:
        return self._tile(int(row), int(row) + 1, 0, self.size, np.empty(self.size))[0]

    def rows(self, rows: np.ndarray) -> np.ndarray:
        found = np.empty((len(rows), self.size))
        for row, out in zip(rows.tolist(), found):
            self._tile(row, row + 1, 0, self.size, out)
        return found

    def sweep(self, visit: Visit, title: str, first: int = 0, last: int | None = None) -> None:
        """Visit every tile of the columns `first:last`, on all cores.

        Each strip of columns is visited by one thread, from the top down. So sums down a column are in row order, as
        R's are, and the loops across a tile vectorise.
        """
        last = self.size if last is None else last
        lefts = range(first, last, _TILE_WIDTH)
        stop = [False]

        def visit_strip(left: int) -> None:
            for top, tile in self._strip(left, min(left + _TILE_WIDTH, last)):
                if stop[0]:
                    return
                visit(tile, top, left)

        visits = in_threads(visit_strip, lefts, self.size * (last - first) * self._work, stop)
        list(tracked(visits, len(lefts), title))

    def _strip(self, left: int, right: int) -> Iterator[tuple[int, np.ndarray]]:
        height = min(_TILE // (right - left), self.size)
        buffer = np.empty(height * (right - left))
        for top in range(0, self.size, height):
            yield top, self._tile(top, min(top + height, self.size), left, right, buffer)

    def _tile(self, top: int, bottom: int, left: int, right: int, buffer: np.ndarray) -> np.ndarray:
        tile = buffer[: (bottom - top) * (right - left)].reshape(bottom - top, right - left)
        if self._rows is None:
            _unfold(self._values, self._starts, top, left, tile)
        else:
            self._rows.fill(top, bottom, left, right, buffer)
        if top < right and left < bottom:  # a row is at no distance from itself, even if it has nothing to measure
            np.fill_diagonal(tile[max(left - top, 0) :, max(top - left, 0) :], 0)
        return tile


@kernel
def _unfold(d: np.ndarray, starts: np.ndarray, top: int, left: int, tile: np.ndarray) -> None:
    """Both sides of the diagonal are read along the rows of the dist."""
    height, width = tile.shape
    for i in range(height):
        skipped = min(max(top + i + 1 - left, 0), width)
        above = tile[i, skipped:]
        source = d[starts[top + i] + left + skipped :]
        for j in range(len(above)):
            above[j] = source[j]
    for j in range(width):
        skipped = min(max(left + j + 1 - top, 0), height)
        below = tile[skipped:, j]
        source = d[starts[left + j] + top + skipped :]
        for i in range(len(below)):
            below[i] = source[i]
