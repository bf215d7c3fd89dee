"""k-means by single transfers: Hartigan and Wong (1979), A k-means clustering algorithm, Applied Statistics 28.

A row at the squared distance d from the mean of m rows adds d * m / (m + 1) to their sum of squares by joining them,
and, if it is one of them, takes away d * m / (m - 1) by leaving. It moves when the first is less than the second.

The search alternates a full sweep, which offers each row every cluster, with cheap sweeps that offer it only its
rival: the best other cluster that is known for it. It ends when a full sweep moves nothing.

One clock counts the visits to rows, and each cluster bears the time of its last change. A comparison is skipped if
neither cluster has changed since it was last made, because it would come out the same.

The criterion is spelt in three ways that are equal but for rounding. Each decides ties as R does.
Quicker tests come before them, but only to pass over the rows that surely stay.
"""

from typing import Any

import numpy as np

from .._core.kernel import inline, kernel
from .._core.lanes import rough_squares
from .drift import SLACK, UNDERFLOW, drifted, drop_anchors, end_of_lead, follow, no_drift
from .kmeans_kernels import (
    CONVERGED,
    EMPTY_CLUSTER,
    NOT_CONVERGED,
    PASSES,
    STOP,
    TOO_MANY_TRANSFERS,
    recentre,
    squared_to_all,
)

MOST_RIVAL_SWEEPS = 50  # in a row; rounding can send a tied row to and fro for ever
_CACHED_CELLS = 50_000  # up to here, reading a row again is quicker than keeping track of its lead
_JOINING, _LEAVING = range(2)  # the rows of `rates`, which holds m / (m + 1) and m / (m - 1) for each cluster


@inline
def hartigan_wong(
    x: np.ndarray, centres: np.ndarray, sizes: np.ndarray, cluster: np.ndarray, iter_max: int, signals: np.ndarray
) -> tuple[int, int]:
    """Takes and returns what the kernels of kmeans_kernels.py do. An iteration is counted at each full sweep."""
    rival = _assign_nearest(x, centres, len(sizes), cluster)
    recentre(x, cluster, centres, sizes)
    for size in sizes:
        if size == 0:
            return 0, EMPTY_CLUSTER
    outcome = _search(x, centres, sizes, cluster, rival, iter_max, signals)
    recentre(x, cluster, centres, sizes)  # sheds the rounding that the moves have gathered
    return outcome


@inline
def _assign_nearest(x: np.ndarray, centres: np.ndarray, k: int, cluster: np.ndarray) -> np.ndarray:
    """Put each row with its nearest centre, and return the next nearest of each."""
    rival = np.empty(len(x), np.uint32)
    squared = np.empty(centres.shape[1])
    for row in range(len(x)):
        squared_to_all(x, row, centres, squared)
        nearest, second = (0, 1) if squared[0] <= squared[1] else (1, 0)
        least, next_least = squared[nearest], squared[second]
        for other in range(2, k):  # choices of values, since jumps could not be predicted
            square = squared[other]
            second = other if square < next_least else second
            second = nearest if square < least else second
            nearest = other if square < least else nearest
            next_least = min(next_least, max(square, least))
            least = min(least, square)
        cluster[row] = nearest
        rival[row] = second
    return rival


@inline
def _search(
    x: np.ndarray,
    centres: np.ndarray,
    sizes: np.ndarray,
    cluster: np.ndarray,
    rival: np.ndarray,
    iter_max: int,
    signals: np.ndarray,
) -> tuple[int, int]:
    n = len(x)
    changed_at = np.zeros(len(sizes), np.int64)
    clock = np.int64(1)  # the time of the next visit
    last_full_sweep = np.int64(-n)  # before the clusters were made, so that at first all are new to every row
    for iteration in range(1, iter_max + 1):
        has_moved = _full_sweep(x, centres, sizes, cluster, rival, changed_at, clock, last_full_sweep)
        signals[PASSES] = iteration
        if not has_moved or signals[STOP]:
            return iteration, CONVERGED
        last_full_sweep = clock
        clock += n
        visits = _rival_sweeps(x, centres, sizes, cluster, rival, changed_at, clock, signals)
        clock += visits
        if visits == MOST_RIVAL_SWEEPS * n:
            return iteration, TOO_MANY_TRANSFERS
        if len(sizes) == 2:  # the rival is the only other cluster, so a full sweep could find nothing more
            return iteration, CONVERGED
    return iter_max + 1, NOT_CONVERGED


@kernel
def _full_sweep(
    x: np.ndarray,
    centres: np.ndarray,
    sizes: np.ndarray,
    cluster: np.ndarray,
    rival: np.ndarray,
    changed_at: np.ndarray,
    start: int,
    last_start: int,
) -> bool:
    """Find each row's rival anew, and move the row there if that pays. Returns whether any row moved."""
    rates = _rates(sizes)
    means = _by_cluster(centres, len(sizes))
    squared = np.empty(centres.shape[1])
    has_moved = False
    for row in range(len(x)):
        home = cluster[row]
        if sizes[home] == 1:
            continue
        squared_to_all(x, row, centres, squared)
        last_visit = last_start + row
        is_home_new = changed_at[home] > last_visit
        best = rival[row]  # it keeps its place in a tie
        cost = squared[best] * rates[_JOINING, best]
        saving = squared[home] * rates[_LEAVING, home]
        squared[home] = squared[best] = np.inf  # which leaves them out, without a jump that is hard to predict
        for other in range(len(sizes)):
            rate = rates[_JOINING, other]
            if squared[other] * rate > cost:  # then it fails the next test too, whose division is slow
                continue
            if squared[other] < cost / rate and (is_home_new or changed_at[other] > last_visit):
                best = np.uint32(other)
                cost = squared[other] * rate
        rival[row] = best
        if cost < saving:
            _move_to_rival(x, row, means, sizes, rates, cluster, rival)
            _put_back(means, home, centres)
            _put_back(means, best, centres)
            changed_at[home] = changed_at[best] = start + row
            has_moved = True
    return has_moved


@kernel
def _rival_sweeps(
    x: np.ndarray,
    centres: np.ndarray,
    sizes: np.ndarray,
    cluster: np.ndarray,
    rival: np.ndarray,
    changed_at: np.ndarray,
    start: int,
    signals: np.ndarray,
) -> int:
    """Go round the rows until each in turn has declined its rival, or the limit is reached. Returns the visits made."""
    n = len(x)
    rates = _rates(sizes)
    means = _by_cluster(centres, len(sizes))
    keeps_leads = x.size > _CACHED_CELLS
    anchors = np.empty(means.shape)
    drift = no_drift(sizes)
    lead_ends = np.zeros(n if keeps_leads else 0)
    settled_at: Any = start + n - 1
    limit = start + MOST_RIVAL_SWEEPS * n - 1
    for first in range(start, limit, n):
        drop_anchors(drift, means, anchors)
        for row in range(np.uint64(min(n, limit - first))):
            now = first + np.int64(row)
            if now > settled_at:
                break
            home = cluster[row]
            other = rival[row]
            if keeps_leads and drifted(drift, home, other) < lead_ends[row]:
                continue
            to_home, to_other = rough_squares(x, row, means, home, other)
            if keeps_leads:
                lead_ends[row] = end_of_lead(drift, home, other, to_home, to_other)
            if to_other * rates[_JOINING, other] > to_home * rates[_LEAVING, home] * SLACK + UNDERFLOW:
                continue
            if sizes[home] == 1 or max(changed_at[home], changed_at[other]) <= now - n:
                continue
            to_home, to_other = _squared_to_two(x, row, means, home, other)
            if to_other < to_home * rates[_LEAVING, home] / rates[_JOINING, other]:
                _move_to_rival(x, row, means, sizes, rates, cluster, rival)
                changed_at[home] = changed_at[other] = now
                settled_at = now + n
                if keeps_leads:
                    follow(drift, means, anchors, home, sizes[home])
                    follow(drift, means, anchors, other, sizes[other])
        if settled_at < first + n or signals[STOP]:
            break
    for centre in range(len(sizes)):
        _put_back(means, centre, centres)
    return min(settled_at, limit) - start + 1


@inline
def _by_cluster(centres: np.ndarray, k: int) -> np.ndarray:
    """The means with a row for each cluster, so that work on one of them is vectorised."""
    means = np.empty((k, len(centres)))
    for centre in range(k):
        for column in range(len(centres)):
            means[centre, column] = centres[column, centre]
    return means


@inline
def _put_back(means: np.ndarray, centre: Any, centres: np.ndarray) -> None:
    for column in range(len(centres)):
        centres[column, centre] = means[centre, column]


@inline
def _move_to_rival(
    x: np.ndarray,
    row: Any,
    means: np.ndarray,
    sizes: np.ndarray,
    rates: np.ndarray,
    cluster: np.ndarray,
    rival: np.ndarray,
) -> None:
    """The cluster that the row leaves becomes its rival."""
    old = cluster[row]
    new = rival[row]
    cluster[row] = new
    rival[row] = old
    old_size = sizes[old]
    new_size = sizes[new]
    for column in range(x.shape[1]):
        means[old, column] = (means[old, column] * old_size - x[row, column]) / (old_size - 1)
        means[new, column] = (means[new, column] * new_size + x[row, column]) / (new_size + 1)
    sizes[old] -= 1
    sizes[new] += 1
    _set_rates(rates, old, sizes[old])
    _set_rates(rates, new, sizes[new])


@inline
def _rates(sizes: np.ndarray) -> np.ndarray:
    rates = np.empty((2, len(sizes)))
    for centre in range(len(sizes)):
        _set_rates(rates, centre, sizes[centre])
    return rates


@inline
def _set_rates(rates: np.ndarray, centre: Any, size: float) -> None:
    rates[_JOINING, centre] = size / (size + 1)
    rates[_LEAVING, centre] = size / max(size - 1, 1.0)  # the last row never leaves


@inline
def _squared_to_two(x: np.ndarray, row: Any, means: np.ndarray, a: Any, b: Any) -> tuple[float, float]:
    """Two sums side by side take the time of one."""
    to_a = 0.0
    to_b = 0.0
    for column in range(x.shape[1]):
        gap_a = x[row, column] - means[a, column]
        gap_b = x[row, column] - means[b, column]
        to_a += gap_a * gap_a
        to_b += gap_b * gap_b
    return to_a, to_b
