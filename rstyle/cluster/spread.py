"""The spread W of the gap statistic, in linear memory. It decides no tie, so its sums need not keep R's order."""

import numpy as np

from .._core.kernel import inline, kernel
from .._core.threads import blocks
from ..stats.distance_lanes import EUCLIDEAN, LANES, measure_lanes
from ..stats.measuring import Rows

_STRIP = 8 * LANES  # rows whose sums stay in the first-level cache


def spreads(values: np.ndarray, partitions: np.ndarray, power: float) -> np.ndarray:
    """For each partition, the sum over pairs within a cluster of their distance to the power, over the cluster's size.

    Only two cases can do without the pairs.
    """
    if power == 2:
        spread = _sum_of_squares
    elif power == 1 and values.shape[1] == 1:
        spread = _spread_along_a_line
    else:
        return _spreads_of_pairs(values, partitions, power)
    return np.array([sum(spread(values[cluster == code]) for code in np.unique(cluster)) for cluster in partitions])


def _sum_of_squares(rows: np.ndarray) -> float:
    return np.square(rows - rows.mean(axis=0)).sum()


def _spread_along_a_line(rows: np.ndarray) -> float:
    """The step between two neighbours counts once for each pair that it lies between."""
    steps = np.diff(np.sort(rows[:, 0]))
    below = np.arange(1, len(rows))
    return (steps * below * (len(rows) - below)).sum() / len(rows)


def _spreads_of_pairs(values: np.ndarray, partitions: np.ndarray, power: float) -> np.ndarray:
    """One pass over the pairs serves every partition."""
    order = np.lexsort(partitions)
    rows = Rows(values[order])
    partitions = np.take(partitions, order, axis=1)
    ends_run = np.append(np.diff(partitions).any(axis=0), True)
    sums = np.zeros(partitions.shape)
    for start, stop in blocks(-(-len(values) // _STRIP), _STRIP * len(values) * rows.work):
        _add_within(rows.columns, partitions, ends_run, power, start, stop, sums)
    return np.array([(own / np.bincount(cluster)[cluster]).sum() for cluster, own in zip(partitions, sums)])


@kernel
def _add_within(
    columns: np.ndarray,
    partitions: np.ndarray,
    ends_run: np.ndarray,
    power: float,
    start: int,
    stop: int,
    sums: np.ndarray,
) -> None:
    """Add to each row in the strips `start:stop` its distances from the earlier rows of its cluster.

    A run of rows shares its cluster in every partition, so its distances are added up before they are shared out.
    """
    gaps = np.empty(_STRIP)
    from_run = np.zeros(_STRIP)
    for left in range(start * _STRIP, stop * _STRIP, _STRIP):
        width = min(_STRIP, len(ends_run) - left)
        for row in range(left + width):
            for first in range(0, width, LANES):
                measure_lanes(columns, EUCLIDEAN, row, left + first, gaps, first)
            for j in range(row + 1 - left):
                gaps[j] = 0
            if power != 1:
                for j in range(width):
                    gaps[j] **= power
            for j in range(width):
                from_run[j] += gaps[j]
            if ends_run[row] or row == left + width - 1:
                _share_out(from_run, partitions, row, left, width, sums)


@inline
def _share_out(from_run: np.ndarray, partitions: np.ndarray, row: int, left: int, width: int, sums: np.ndarray) -> None:
    for partition in range(len(partitions)):
        own = partitions[partition, row]
        theirs = partitions[partition, left:]
        totals = sums[partition, left:]
        for j in range(width):
            totals[j] += from_run[j] * (theirs[j] == own)  # without a branch, so that the loop is vectorised
    for j in range(width):
        from_run[j] = 0
