"""Measuring distances. Terms are added in column order, as R adds them: the last bit decides ties."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

import numpy as np

from .._core.kernel import inline, kernel, read_only
from .._core.memory import require_distances
from .._core.progress import tracked
from .._core.threads import blocks, in_threads
from .checks import sealed
from .distance_lanes import EUCLIDEAN, LANES, MANHATTAN, MAXIMUM, SQUARED, measure_lanes

DistMethod = Literal["euclidean", "maximum", "manhattan", "canberra", "binary", "minkowski"]
METHODS = get_args(DistMethod)
LATER = -1  # in place of a first row: the row after each, which gives the order of a dist
PIECE = 2**19  # distances streamed at a time
_CODES = (*METHODS, "squared")
_CANBERRA, _BINARY, _MINKOWSKI = range(3, 6)
_ROWS_AT_ONCE = 8
_TINY = np.finfo(np.float64).tiny
_MOST_DIGITS = 250  # terms that have no more cannot add up to infinity


@dataclass(frozen=True, eq=False)
class Rows:
    """A private copy of a table, and how to measure between its rows. The method may also be "squared".

    dist divides by the share of observed columns; the cluster package `multiply`s by its inverse.
    """

    table: np.ndarray
    method: str = "euclidean"
    power: float = 2.0
    multiply: bool = False

    def __post_init__(self) -> None:
        vars(self).update(table=sealed(np.array(self.table, np.float64, order="C")), power=float(self.power))

    @cached_property
    def columns(self) -> np.ndarray:
        """With room after the last row for a whole set of lanes."""
        n, width = self.table.shape
        columns = np.zeros((width, n + LANES))
        columns[:, :n] = self.table.T
        return read_only(columns)

    @cached_property
    def is_complete(self) -> bool:
        return bool(np.isfinite(self.table).all())

    @property
    def _vectorises(self) -> bool:
        return self.is_complete and _CODES.index(self.method) in (EUCLIDEAN, MAXIMUM, MANHATTAN, SQUARED)

    @property
    def work(self) -> float:
        """About how many arithmetic steps one distance takes."""
        return self.table.shape[1] / (8 if self._vectorises else 1)

    @cached_property
    def is_surely_finite(self) -> bool:
        """Whether the table itself shows that no distance is missing or infinite."""
        is_observed = ~np.isnan(self.table)
        if self.method == "canberra" or not is_observed.all(axis=0).any():
            return False
        greatest = np.abs(self.table[is_observed]).max(initial=1)
        return self.power >= 1 and np.log10(greatest) + 1 < _MOST_DIGITS / max(self.power, 2)

    def fill(self, start: int, stop: int, first: int, last: int, out: np.ndarray) -> None:
        """Write the distances from each of the rows `start:stop` to the rows `first:last`, one after another."""
        code = _CODES.index(self.method)
        if self._vectorises:
            _complete_rows(self.columns, code, start, stop, first, last, out)
        else:
            _any_rows(read_only(self.table), code, self.power, self.multiply, start, stop, first, last, out)

    def can_take(self, rows: np.ndarray) -> bool:
        """Measured against its own repeat, a row may give NaN, where a dist has 0."""
        return self.is_surely_finite or len(np.unique(rows)) == len(rows)

    def take(self, rows: np.ndarray) -> "Rows":
        return replace(self, table=self.table[rows])

    def distances(self) -> np.ndarray:
        n = len(self.table)
        require_distances(n)
        out = np.empty(pairs_before(n, n))
        turns = list(blocks(n, n * self.work))

        def fill(turn: tuple[int, int]) -> None:
            self.fill(*turn, LATER, n, out[pairs_before(turn[0], n) :])

        list(tracked(in_threads(fill, turns, n * n * self.work), len(turns), "Distances"))
        return out

    def pieces(self) -> Iterator[np.ndarray]:
        """The same distances, for one block of rows after another."""
        n = len(self.table)
        starts = range(0, n, max(1, PIECE // n))

        def piece(start: int) -> np.ndarray:
            stop = min(start + starts.step, n)
            out = np.empty(pairs_before(stop, n) - pairs_before(start, n))
            self.fill(start, stop, LATER, n, out)
            return out

        return tracked(in_threads(piece, starts, n * n * self.work), len(starts), "Distances")


def pairs_before(row: int, n: int) -> int:
    """Where a row's distances to the later rows start."""
    return row * (2 * n - row - 1) // 2


_pairs_before = inline(pairs_before)


def distances(values: np.ndarray, method: str = "euclidean") -> np.ndarray:
    """The condensed distances between the rows of a float array."""
    return Rows(values, method).distances()


@kernel
def _complete_rows(
    columns: np.ndarray, method: int, start: int, stop: int, first: int, last: int, out: np.ndarray
) -> None:
    """A few rows at a time meet the same lanes, which are then read from memory once. Lanes may overrun `last`."""
    spare = np.empty(LANES)
    for top in range(start, stop, _ROWS_AT_ONCE):
        for low in range(top + 1 if first == LATER else first, last, LANES):
            for row in range(top, min(top + _ROWS_AT_ONCE, stop)):
                begin = row + 1 if first == LATER else first
                if first == LATER:
                    before = _pairs_before(row, last) - _pairs_before(start, last)
                else:
                    before = (row - start) * (last - first)
                place = before + low - begin
                if begin <= low and low + LANES <= last:
                    measure_lanes(columns, method, row, low, out, place)
                    continue
                measure_lanes(columns, method, row, low, spare, 0)
                for lane in range(max(begin - low, 0), min(last - low, LANES)):
                    out[place + lane] = spare[lane]


@kernel
def _any_rows(
    rows: np.ndarray,
    method: int,
    power: float,
    multiply: bool,
    start: int,
    stop: int,
    first: int,
    last: int,
    out: np.ndarray,
) -> None:
    place = 0
    for row in range(start, stop):
        for other in range(row + 1 if first == LATER else first, last):
            if method == _BINARY:
                out[place] = _binary(rows[row], rows[other])
            else:
                out[place] = _over_observed(rows[row], rows[other], method, power, multiply)
            place += 1


@inline
def _over_observed(a: np.ndarray, b: np.ndarray, method: int, power: float, multiply: bool) -> float:
    total = 0.0
    count = 0
    for column in range(len(a)):
        term = _term(a[column], b[column], method, power)
        if not np.isnan(term):
            total = max(total, term) if method == MAXIMUM else total + term
            count += 1
    if count == 0:
        return np.nan
    if method == MAXIMUM:
        return total
    if multiply:
        total *= len(a) / count
    else:
        total /= count / len(a)
    if method == EUCLIDEAN:
        return np.sqrt(total)
    if method == _MINKOWSKI:
        return total ** (1 / power)
    return total


@inline
def _term(a: float, b: float, method: int, power: float) -> float:
    """What one column adds to a distance, or NaN if it is left out."""
    gap = abs(a - b)
    if method == _CANBERRA:
        if gap == np.inf:
            return 1.0
        size = abs(a) + abs(b)
        return gap / size if size > _TINY else np.nan  # 0/0 counts as missing
    if method in (EUCLIDEAN, SQUARED) or (method == _MINKOWSKI and power == 2):
        return gap * gap
    if method == _MINKOWSKI:
        return gap**power
    return gap


@inline
def _binary(a: np.ndarray, b: np.ndarray) -> float:
    observed = 0
    either = 0
    only_one = 0
    for column in range(len(a)):
        if np.isfinite(a[column]) and np.isfinite(b[column]):
            in_a = a[column] != 0
            in_b = b[column] != 0
            # Adding the truth values spares two jumps that cannot be predicted.
            observed += 1
            either += in_a or in_b
            only_one += in_a != in_b
    if observed == 0:
        return np.nan
    return only_one / max(either, 1)
