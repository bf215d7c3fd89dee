"""The search for medoids: BUILD, then SWAP (Kaufman and Rousseeuw 1990).

One pass prices every swap (FastPAM1; Schubert and Rousseeuw 2021). Those prices round differently from R's, so
the few swaps that come close to winning are priced again as R's variant sums them.
"""

from collections.abc import Iterator

import numpy as np

from .._core.kernel import kernel, read_only
from .._core.threads import in_blocks

VARIANTS = ("original", "o_1", "o_2", "f_3", "f_4", "f_5", "faster")
_CLOSE = 1e-10  # of the objective
_IMPROVEMENT = 16 * np.finfo(np.float64).eps  # the least that pam takes, as a share of the objective
_EAGER_STRIP = 64


@kernel
def _add_gains(d: np.ndarray, near: np.ndarray, start: int, stop: int, gains: np.ndarray) -> None:
    sums = gains[start:stop]
    for row in range(len(d)):
        gaps, own = d[row, start:stop], near[row]
        for j in range(len(sums)):
            sums[j] += max(own - gaps[j], 0.0)


@kernel
def _add_prices(
    d: np.ndarray, owner: np.ndarray, near: np.ndarray, second: np.ndarray, start: int, stop: int, prices: np.ndarray
) -> None:
    """The last row of `prices` takes what is gained whichever medoid leaves."""
    shared = prices[-1, start:stop]
    for row in range(len(d)):
        gaps, extra, own, fallback = d[row, start:stop], prices[owner[row], start:stop], near[row], second[row]
        for j in range(len(gaps)):
            shared[j] += min(gaps[j] - own, 0.0)
            extra[j] += max(min(gaps[j], fallback) - own, 0.0)


def _in_order(terms: np.ndarray, first: int | None = None) -> float:
    """The sum from left to right, with one term taken first."""
    return float((terms if first is None else np.append(terms[first], np.delete(terms, first))).cumsum()[-1])


class Search:
    """Medoids on a square matrix of distances.

    The variant "clara" is clara's own, which sends a leaving medoid's rows to the newcomer, however far.
    """

    def __init__(
        self,
        d: np.ndarray,
        k: int,
        start: np.ndarray | None = None,
        variant: str = "original",
        improvement: float = _IMPROVEMENT,
    ) -> None:
        self.d, self.n, self.variant, self.improvement = read_only(d), len(d), variant, improvement
        self.tried: set[bytes] = set()  # with no least improvement, rounding could lead in a circle
        self.beyond = d.max() * 1.1 + 1  # R's stand-in for no medoid at all; its rounding decides ties
        self.medoids = np.sort(self._build(k) if start is None else start)
        self._assign()

    def _build(self, k: int) -> np.ndarray:
        near, chosen = np.full(self.n, self.beyond), np.empty(0, np.int64)
        for _ in range(k):
            gains = np.zeros(self.n)
            in_blocks(lambda start, stop: _add_gains(self.d, near, start, stop, gains), self.n, 8 * self.n)  # noqa: B023
            gains[chosen] = -1
            chosen = np.append(chosen, self.n - 1 - gains[::-1].argmax())  # the last of equals
            np.minimum(near, self.d[chosen[-1]], out=near)
        return chosen

    def _assign(self) -> None:
        gaps, rows = self.d[self.medoids], np.arange(self.n)
        self.owner = gaps.argmin(axis=0)
        self.near = gaps[self.owner, rows]
        gaps[self.owner, rows] = self.beyond
        self.second = gaps.min(axis=0)
        if self.variant == "clara":
            self.second[self.second > self.near] = np.inf
        self.total = _in_order(self.near)

    def _prices(self, start: int = 0, stop: int | None = None) -> np.ndarray:
        """Medoids by rows: about how much the objective changes if the row takes the medoid's place."""
        prices = np.zeros((len(self.medoids) + 1, self.n))
        state = (self.d, self.owner, self.near, self.second)
        in_blocks(lambda a, b: _add_prices(*state, start + a, start + b, prices), (stop or self.n) - start, 8 * self.n)
        if self.variant == "clara":  # a row that is as near to two medoids gains nothing if one of them leaves
            tied = np.flatnonzero(self.second == self.near)
            gains = np.minimum(self.d[tied] - self.near[tied, None], 0)
            prices[:-1] -= (self.d[np.ix_(self.medoids, tied)] == self.near[tied]) @ gains
        prices[-1, self.medoids] = np.inf
        return (prices[:-1] + prices[-1])[:, start:stop]

    def _price(self, slot: int, row: int, variant: str) -> float:
        gaps, near, second = self.d[row], self.near, self.second
        gains, first = np.minimum(gaps - near, 0), row if variant in ("o_2", "f_5", "faster") else None
        if variant in ("original", "clara"):
            after = np.minimum(second, gaps) if variant == "original" else np.where(second == near, near, gaps)
            return _in_order(np.where(self.d[self.medoids[slot]] == near, after - near, gains))
        fallback = np.where(self.owner == slot, second, near)
        removal = _in_order(fallback - near)
        if variant in ("o_1", "o_2"):
            savings = np.minimum(gaps - fallback, 0)
            return _in_order(
                np.append([removal, savings[row]], np.delete(savings, row))
                if first is not None
                else np.append(removal, savings)
            )
        return _in_order(np.minimum(np.maximum(gaps, near) - fallback, 0), first) + _in_order(gains, first) + removal

    def _close(self, prices: np.ndarray) -> np.ndarray:
        """The places of the prices that may be the least, if that may be negative."""
        return np.argwhere(prices <= min(prices.min(), 0) + _CLOSE * self.total)

    def _swap(self, price: float, slot: int, row: int) -> bool:
        if price >= -self.improvement * self.total or self.medoids.tobytes() in self.tried:
            return False
        self.tried.add(self.medoids.tobytes())
        self.medoids[slot] = row
        if self.variant in ("original", "clara"):
            self.medoids.sort()
        running_total = self.total + price
        self._assign()
        if self.variant not in ("f_3", "faster"):  # its rounding picks among random starts that end alike
            self.total = running_total
        return True

    def improve(self) -> None:
        if self.variant == "faster":
            self._swap_eagerly()
        else:
            step = self._swap_several if self.variant in ("f_4", "f_5") else self._swap_best
            while self.near.any() and step():
                pass

    def _swap_best(self) -> bool:
        """Of equal swaps, Reynolds's variants take the first medoid, and the others the first row."""
        swaps = [(self._price(slot, row, self.variant), slot, row) for slot, row in self._close(self._prices())]
        by_slot = self.variant in ("o_1", "o_2")
        return bool(swaps) and self._swap(
            *min(swaps, key=lambda swap: swap if by_slot else (swap[0], swap[2], swap[1]))
        )

    def _swap_several(self) -> bool:
        """FastPAM2: each medoid's best swap in turn, for as long as they still help."""
        best = []
        for slot, prices in enumerate(self._prices()):
            if swaps := [(self._price(slot, row, self.variant), slot, row) for (row,) in self._close(prices)]:
                best.append(min(swaps))
        best.sort()
        if not best or not self._swap(*best[0]):
            return False
        for price, slot, row in best[1:]:
            if price >= -_IMPROVEMENT * self.total or not self._swap(self._price(slot, row, "original"), slot, row):
                break
        return True

    def _swap_eagerly(self) -> None:
        """FasterPAM: go round the rows, and take the first swap that helps."""
        last = -1
        while self.near.any() and (swap := next(self._helpful_swaps(last + 1), None)) and self._swap(*swap):
            last = swap[2]

    def _helpful_swaps(self, first_row: int) -> Iterator[tuple[float, int, int]]:
        for low, high in ((first_row, self.n), (0, first_row)):
            for start in range(low, high, _EAGER_STRIP):
                prices = self._prices(start, min(start + _EAGER_STRIP, high))
                for place in np.flatnonzero(prices.min(axis=0) <= _CLOSE * self.total):
                    row = start + int(place)
                    swap = min(
                        (self._price(slot, row, "faster"), slot, row) for (slot,) in self._close(prices[:, place])
                    )
                    if swap[0] < 0:
                        yield swap

    def nearest_medoids(self) -> np.ndarray:
        """Each row's medoid: itself if it is one, else the first of the nearest."""
        medoids = np.sort(self.medoids)
        nearest = medoids[self.d[medoids].argmin(axis=0)]
        nearest[medoids] = medoids
        return nearest
