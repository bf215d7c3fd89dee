"""The search for medoids: BUILD, then SWAP (Kaufman and Rousseeuw 1990).

One pass prices every swap (FastPAM1; Schubert and Rousseeuw 2021). Those prices round differently from R's, so
the few swaps that come close to winning are priced again as R's variant sums them.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from .._core.kernel import kernel
from .._core.progress import progress, tracked
from ..stats.streaming import Square

_CLOSE = 1e-10  # of the objective
_IMPROVEMENT = 16 * np.finfo(np.float64).eps  # the least that pam takes, as a share of the objective
_EAGER_STRIP = 64


class _Swap(NamedTuple):
    """`row` takes the place of the medoid in `slot`, which changes the objective by `price`."""

    price: float
    slot: int
    row: int


@kernel
def _add_gains(near: np.ndarray, gains: np.ndarray, tile: np.ndarray, top: int, left: int) -> None:
    sums = gains[left:]
    for i in range(len(tile)):
        gaps = tile[i]
        own = near[top + i]
        for j in range(len(gaps)):
            sums[j] += max(own - gaps[j], 0.0)


@kernel
def _add_prices(
    owner: np.ndarray, near: np.ndarray, second: np.ndarray, prices: np.ndarray, tile: np.ndarray, top: int, left: int
) -> None:
    """The last row of `prices` takes what is gained whichever medoid leaves."""
    shared = prices[-1, left:]
    for i in range(len(tile)):
        gaps = tile[i]
        extra = prices[owner[top + i], left:]
        own = near[top + i]
        fallback = second[top + i]
        for j in range(len(gaps)):
            shared[j] += min(gaps[j] - own, 0.0)
            extra[j] += max(min(gaps[j], fallback) - own, 0.0)


def _in_order(terms: np.ndarray) -> float:
    """The sum from left to right."""
    return float(terms.cumsum()[-1])


def _to_front(terms: np.ndarray, place: int) -> np.ndarray:
    return np.append(terms[place], np.delete(terms, place))


class Search:
    """Medoids on a square matrix of distances.

    Each row has the slot of its nearest medoid in `owner`, its distance to that in `near`, and to the next in
    `second`. The variant "clara" is clara's own, which sends a leaving medoid's rows to the newcomer, however far.
    """

    def __init__(
        self,
        d: Square,
        k: int,
        start: np.ndarray | None = None,
        variant: str = "original",
        improvement: float = _IMPROVEMENT,
    ) -> None:
        self.d = d
        self.n = d.size
        self.variant = variant
        self.improvement = improvement
        self.tried: set[bytes] = set()  # with no least improvement, rounding could lead in a circle
        self.beyond = d.greatest * 1.1 + 1  # R's stand-in for no medoid at all; its rounding decides ties
        self.medoids = np.sort(self._build(k) if start is None else start)
        self._assign()

    def improve(self) -> None:
        if self.variant == "faster":
            self._swap_eagerly()
            return
        step = self._swap_several if self.variant in ("f_4", "f_5") else self._swap_best
        with progress(None, "Swaps") as bar:
            while self.near.any() and step():
                bar.update()

    def nearest_medoids(self) -> tuple[np.ndarray, np.ndarray]:
        """Each row's medoid: itself if it is one, else the first of the nearest. And its distance to that."""
        medoids = np.sort(self.medoids)
        gaps = self.d.rows(medoids)
        slots = gaps.argmin(axis=0)
        slots[medoids] = np.arange(len(medoids))
        return medoids[slots], gaps[slots, np.arange(self.n)]

    def _build(self, k: int) -> np.ndarray:
        near = np.full(self.n, self.beyond)
        chosen = np.empty(0, np.int64)
        for _ in tracked(range(k), k, "Medoids"):
            gains = np.zeros(self.n)
            self.d.sweep(partial(_add_gains, near, gains), "Choosing a medoid")
            gains[chosen] = -1
            best = self.n - 1 - int(gains[::-1].argmax())  # the last of equals
            chosen = np.append(chosen, best)
            np.minimum(near, self.d.row(best), out=near)
        return chosen

    def _assign(self) -> None:
        gaps = self.d.rows(self.medoids)
        rows = np.arange(self.n)
        self.owner = gaps.argmin(axis=0)
        self.near = gaps[self.owner, rows]
        gaps[self.owner, rows] = self.beyond
        self.second = gaps.min(axis=0)
        if self.variant == "clara":
            self.second[self.second > self.near] = np.inf
        self.total = _in_order(self.near)

    def _prices(self, start: int, stop: int) -> np.ndarray:
        """Medoids by these rows: about how much the objective changes if the row takes the medoid's place."""
        prices = np.zeros((len(self.medoids) + 1, self.n))
        self.d.sweep(partial(_add_prices, self.owner, self.near, self.second, prices), "Pricing swaps", start, stop)
        if self.variant == "clara":  # a row that is as near to two medoids gains nothing if one of them leaves
            tied = np.flatnonzero(self.second == self.near)
            gains = np.minimum(self.d.rows(tied) - self.near[tied, None], 0)
            is_nearest = self.d.rows(self.medoids)[:, tied] == self.near[tied]
            prices[:-1] -= is_nearest @ gains
        prices[-1, self.medoids] = np.inf
        return (prices[:-1] + prices[-1])[:, start:stop]

    def _priced(self, slot: int, row: int) -> _Swap:
        """A swap with its price rounded as R's variant rounds it."""
        if self.variant in ("original", "clara"):
            price = self._price_by_row(slot, row)
        else:
            price = self._price_by_parts(slot, row)
        return _Swap(price, slot, row)

    def _price_by_row(self, slot: int, row: int) -> float:
        """The sum of the change in each row's distance to its medoid."""
        gaps = self.d.row(row)
        if self.variant == "clara":
            after = np.where(self.second == self.near, self.near, gaps)
        else:
            after = np.minimum(self.second, gaps)
        loses_medoid = self.d.row(self.medoids[slot]) == self.near
        gains = np.minimum(gaps - self.near, 0)
        return _in_order(np.where(loses_medoid, after - self.near, gains))

    def _price_by_parts(self, slot: int, row: int) -> float:
        """The cost of removing the medoid, less what the newcomer saves."""
        gaps = self.d.row(row)
        fallback = np.where(self.owner == slot, self.second, self.near)
        removal = _in_order(fallback - self.near)
        if self.variant in ("o_1", "o_2"):
            savings = np.minimum(gaps - fallback, 0)
            if self.variant == "o_2":
                savings = _to_front(savings, row)
            return _in_order(np.append(removal, savings))
        rescues = np.minimum(np.maximum(gaps, self.near) - fallback, 0)
        gains = np.minimum(gaps - self.near, 0)
        if self.variant in ("f_5", "faster"):
            rescues = _to_front(rescues, row)
            gains = _to_front(gains, row)
        return _in_order(rescues) + _in_order(gains) + removal

    def _close(self, prices: np.ndarray) -> np.ndarray:
        """The places of the prices that may be the least, if that may be negative."""
        return np.argwhere(prices <= min(prices.min(), 0) + _CLOSE * self.total)

    def _make(self, swap: _Swap) -> bool:
        """Make the swap if it helps enough, and say whether it did."""
        if swap.price >= -self.improvement * self.total or self.medoids.tobytes() in self.tried:
            return False
        self.tried.add(self.medoids.tobytes())
        self.medoids[swap.slot] = swap.row
        if self.variant in ("original", "clara"):
            self.medoids.sort()
        running_total = self.total + swap.price
        self._assign()
        if self.variant not in ("f_3", "faster"):  # its rounding picks among random starts that end alike
            self.total = running_total
        return True

    def _swap_best(self) -> bool:
        """Of equal swaps, Reynolds's variants take the first medoid, and the others the first row."""
        swaps = [self._priced(slot, row) for slot, row in self._close(self._prices(0, self.n))]
        if not swaps:
            return False
        if self.variant in ("o_1", "o_2"):
            return self._make(min(swaps))
        return self._make(min(swaps, key=lambda swap: (swap.price, swap.row, swap.slot)))

    def _swap_several(self) -> bool:
        """FastPAM2: each medoid's best swap in turn, for as long as they still help."""
        best = []
        for slot, prices in enumerate(self._prices(0, self.n)):
            swaps = [self._priced(slot, row) for (row,) in self._close(prices)]
            if swaps:
                best.append(min(swaps))
        best.sort()
        if not best or not self._make(best[0]):
            return False
        for swap in best[1:]:
            if swap.price >= -_IMPROVEMENT * self.total:
                break
            repriced = swap._replace(price=self._price_by_row(swap.slot, swap.row))
            if not self._make(repriced):
                break
        return True

    def _swap_eagerly(self) -> None:
        """FasterPAM: go round the rows, and take the first swap that helps."""
        next_row = 0
        while self.near.any():
            swap = next(self._helpful_swaps(next_row), None)
            if swap is None or not self._make(swap):
                return
            next_row = swap.row + 1

    def _helpful_swaps(self, first_row: int) -> Iterator[_Swap]:
        for start, stop in self._strips(first_row):
            prices = self._prices(start, stop)
            for place in np.flatnonzero(prices.min(axis=0) <= _CLOSE * self.total):
                row = start + int(place)
                swap = min(self._priced(slot, row) for (slot,) in self._close(prices[:, place]))
                if swap.price < 0:
                    yield swap

    def _strips(self, first_row: int) -> Iterator[tuple[int, int]]:
        """Short runs of rows, once round from `first_row`."""
        for low, high in ((first_row, self.n), (0, first_row)):
            for start in range(low, high, _EAGER_STRIP):
                yield start, min(start + _EAGER_STRIP, high)
