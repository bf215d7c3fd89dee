"""Gower's (1971) coefficient: the weighted mean of scores from 0 to 1, over the columns that both rows have."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .._core.kernel import kernel
from ..stats.measuring import LATER, Rows

_STRIP = 512  # pairs summed at a time, few enough to stay in the first-level cache


@dataclass(frozen=True, eq=False, kw_only=True)
class _GowerRows(Rows):
    """The table is scaled to its ranges already, so that some of its rows keep the distances that they had."""

    is_nominal: np.ndarray
    is_asymmetric: np.ndarray
    weights: np.ndarray

    @property
    def work(self) -> float:
        return self.table.shape[1] / 4

    @cached_property
    def is_surely_finite(self) -> bool:
        """One column that counts for every pair is enough, since no score is above 1."""
        always_counts = np.isfinite(self.table).all(axis=0) & ~self.is_asymmetric & (self.weights > 0)
        return bool(always_counts.any() and np.isfinite(self.weights.sum()))

    def fill(self, start: int, stop: int, first: int, last: int, out: np.ndarray) -> None:
        _fill(self.columns, self.is_nominal, self.is_asymmetric, self.weights, start, stop, first, last, out)


def gower_rows(values: np.ndarray, kinds: np.ndarray, weights: np.ndarray) -> Rows:
    """`kinds` has daisy's letter for each column."""
    least = np.fmin.reduce(values)
    spread = np.fmax.reduce(values) - least
    scaled = (values - least) / np.where(spread == 0, 1, spread)
    return _GowerRows(scaled, "gower", is_nominal=kinds == "N", is_asymmetric=kinds == "A", weights=np.array(weights))


@kernel
def _fill(
    columns: np.ndarray,
    nominal: np.ndarray,
    asymmetric: np.ndarray,
    weights: np.ndarray,
    start: int,
    stop: int,
    first: int,
    last: int,
    out: np.ndarray,
) -> None:
    counted = np.empty(_STRIP)
    place = 0
    for row in range(start, stop):
        for low in range(row + 1 if first == LATER else first, last, _STRIP):
            count = min(_STRIP, last - low)
            sums = out[place : place + count]
            place += count
            for j in range(count):
                sums[j] = 0.0
                counted[j] = 0.0
            for column in range(len(columns)):
                own = columns[column, row]
                others = columns[column, low : low + count]
                weight = weights[column]
                is_nominal = nominal[column]
                needs_presence = asymmetric[column] and own == 0
                for j in range(count):  # with & and |, which do not branch, the loop is vectorised
                    gap = abs(others[j] - own)
                    counts = (gap == gap) & ((gap != 0) | (not needs_presence))  # not NaN, nor a shared absence
                    score = weight if is_nominal & (gap != 0) else weight * gap
                    sums[j] += score if counts else 0.0
                    counted[j] += weight if counts else 0.0
            for j in range(count):
                sums[j] /= counted[j]
