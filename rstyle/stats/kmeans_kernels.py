"""The three k-means algorithms. Each updates `centres` and `cluster` in place, and returns (iterations, fault).

Every sum keeps R's order, and the first of equally near centres wins.
They give up once another thread sets `stop[0]`.

`centres` has a column for each of the `len(sizes)` clusters, padded to whole vectors. Cluster numbers are
unsigned, which spares the check for indices from the end.
"""

from typing import Any

import numpy as np

from .._core.kernel import inline, kernel
from .._core.lanes import LANES, squared_gaps

CONVERGED, EMPTY_CLUSTER, NOT_CONVERGED, TOO_MANY_TRANSFERS = 0, 1, 2, 4  # R's ifault
QUICK_STEPS_PER_ROW = 50


@inline
def _squared_to_two(x: np.ndarray, row: Any, centres: np.ndarray, a: Any, b: Any) -> tuple[float, float]:
    """Two sums side by side take the time of one."""
    to_a = to_b = 0.0
    for column in range(x.shape[1]):
        gap_a, gap_b = x[row, column] - centres[column, a], x[row, column] - centres[column, b]
        to_a += gap_a * gap_a
        to_b += gap_b * gap_b
    return to_a, to_b


@inline
def _squared_to_all(x: np.ndarray, row: int, centres: np.ndarray, out: np.ndarray) -> None:
    for first in range(0, centres.shape[1], LANES):
        squared_gaps(x, row, centres, first, out)


@inline
def _least(values: np.ndarray, k: int, but: int) -> int:
    place, least = int(but == 0), np.inf
    for candidate in range(k):
        if values[candidate] < least and candidate != but:
            place, least = candidate, values[candidate]
    return place


@kernel
def _recentre(x: np.ndarray, cluster: np.ndarray, centres: np.ndarray, sizes: np.ndarray) -> None:
    """Move each centre to its cluster's mean, and count the sizes."""
    sums = np.zeros((len(sizes), x.shape[1]))
    sizes.fill(0.0)
    for row in range(len(x)):
        sizes[cluster[row]] += 1
        for column in range(x.shape[1]):
            sums[cluster[row], column] += x[row, column]
    for centre in range(len(sizes)):
        for column in range(x.shape[1]):
            centres[column, centre] = sums[centre, column] / sizes[centre]


@kernel
def within_sums(x: np.ndarray, cluster: np.ndarray, centres: np.ndarray, by_column: bool) -> np.ndarray:
    """The order matters: starts that reach the same partition tie, and rounding picks among the others."""
    n, p = x.shape
    sums = np.zeros(centres.shape[1])
    for outer in range(p if by_column else n):
        for inner in range(n if by_column else p):
            row, column = (inner, outer) if by_column else (outer, inner)
            gap = x[row, column] - centres[column, cluster[row]]
            sums[cluster[row]] += gap * gap
    return sums


@kernel
def lloyd(
    x: np.ndarray, centres: np.ndarray, sizes: np.ndarray, cluster: np.ndarray, iter_max: int, stop: np.ndarray
) -> tuple[int, int]:
    """Lloyd (1982): assign every row, then move every centre."""
    k, squared = len(sizes), np.empty(centres.shape[1])
    cluster.fill(k)
    for iteration in range(1, iter_max + 1):
        moved = False
        for row in range(len(x)):
            _squared_to_all(x, row, centres, squared)
            nearest = _least(squared, k, -1)
            moved |= nearest != cluster[row]
            cluster[row] = nearest
        if not moved or stop[0]:
            return iteration, CONVERGED
        _recentre(x, cluster, centres, sizes)
    return iter_max + 1, NOT_CONVERGED


@kernel
def macqueen(
    x: np.ndarray, centres: np.ndarray, sizes: np.ndarray, cluster: np.ndarray, iter_max: int, stop: np.ndarray
) -> tuple[int, int]:
    """MacQueen (1967): move both centres as soon as a row changes cluster."""
    k, squared = len(sizes), np.empty(centres.shape[1])
    for row in range(len(x)):
        _squared_to_all(x, row, centres, squared)
        cluster[row] = _least(squared, k, -1)
    _recentre(x, cluster, centres, sizes)
    for iteration in range(1, iter_max + 1):
        moved = False
        for row in range(len(x)):
            _squared_to_all(x, row, centres, squared)
            old, new = cluster[row], _least(squared, k, -1)
            if new != old:
                moved, cluster[row] = True, new
                sizes[old] -= 1
                sizes[new] += 1
                for column in range(x.shape[1]):
                    centres[column, old] += (centres[column, old] - x[row, column]) / sizes[old]
                    centres[column, new] += (x[row, column] - centres[column, new]) / sizes[new]
        if not moved or stop[0]:
            return iteration, CONVERGED
    return iter_max + 1, NOT_CONVERGED


@kernel
def hartigan_wong(
    x: np.ndarray, centres: np.ndarray, sizes: np.ndarray, cluster: np.ndarray, iter_max: int, stop: np.ndarray
) -> tuple[int, int]:
    """Hartigan and Wong (1979), Algorithm AS 136: move a row whenever that lowers the sum of squares."""
    n, k = len(x), len(sizes)
    runner_up, squared = np.empty(n, np.uint32), np.empty(centres.shape[1])
    for row in range(n):
        _squared_to_all(x, row, centres, squared)
        cluster[row] = _least(squared, k, -1)
        runner_up[row] = _least(squared, k, cluster[row])
    _recentre(x, cluster, centres, sizes)
    live_until, changed_until = np.empty(k, np.int64), np.empty(k, np.int64)
    for centre in range(k):  # plain loops compile much faster than whole-array calls
        live_until[centre], changed_until[centre] = n + 1, -1
        if sizes[centre] == 0:
            return 0, EMPTY_CLUSTER
    iterations, fault, idle = iter_max + 1, NOT_CONVERGED, np.int64(0)
    for iteration in range(1, iter_max + 1):
        idle = _optimal_transfers(x, centres, sizes, cluster, runner_up, live_until, changed_until, idle)
        if idle == n or stop[0]:
            iterations, fault = iteration, CONVERGED
            break
        moved, settled = _quick_transfers(x, centres, sizes, cluster, runner_up, live_until, changed_until)
        if k == 2 or not settled:  # with two clusters, the runner-up is the only alternative
            iterations, fault = iteration, CONVERGED if settled else TOO_MANY_TRANSFERS
            break
        idle *= not moved
        changed_until.fill(0)
    _recentre(x, cluster, centres, sizes)
    return iterations, fault


@inline
def _leaving(size: float) -> float:
    """What a row's leaving saves, per unit of squared distance from the centre."""
    return size / (size - 1)


@inline
def _joining(size: float) -> float:
    return size / (size + 1)


@inline
def _transfer(x: np.ndarray, row: int, centres: np.ndarray, sizes: np.ndarray, old: int, new: int) -> None:
    for column in range(x.shape[1]):
        centres[column, old] = (centres[column, old] * sizes[old] - x[row, column]) / (sizes[old] - 1)
        centres[column, new] = (centres[column, new] * sizes[new] + x[row, column]) / (sizes[new] + 1)
    sizes[old] -= 1
    sizes[new] += 1


@kernel
def _optimal_transfers(
    x: np.ndarray,
    centres: np.ndarray,
    sizes: np.ndarray,
    cluster: np.ndarray,
    runner_up: np.ndarray,
    live_until: np.ndarray,
    changed_until: np.ndarray,
    idle: int,
) -> int:
    """One pass that offers each row every live cluster. Returns the steps since the last transfer."""
    n, k = len(x), len(sizes)
    squared, joining = np.empty(centres.shape[1]), np.empty(k)
    for centre in range(k):
        joining[centre] = _joining(sizes[centre])
    for row in range(n):
        idle += 1
        step, own, second = row + 1, cluster[row], runner_up[row]
        if sizes[own] > 1:
            _squared_to_all(x, row, centres, squared)
            best, cost = second, squared[second] * joining[second]
            for other in range(k):
                live = step < live_until[own] or step < live_until[other]
                if squared[other] < cost / joining[other] and live and other != own and other != second:
                    best, cost = np.uint32(other), squared[other] * joining[other]
            runner_up[row] = best
            if cost < squared[own] * _leaving(sizes[own]):
                _transfer(x, row, centres, sizes, own, best)
                joining[own], joining[best] = _joining(sizes[own]), _joining(sizes[best])
                cluster[row], runner_up[row], idle = best, own, 0
                live_until[own] = live_until[best] = n + step
                changed_until[own] = changed_until[best] = step
        if idle == n:
            return idle
    for centre in range(k):
        live_until[centre] -= n
    return idle


@kernel
def _quick_transfers(
    x: np.ndarray,
    centres: np.ndarray,
    sizes: np.ndarray,
    cluster: np.ndarray,
    runner_up: np.ndarray,
    live_until: np.ndarray,
    changed_until: np.ndarray,
) -> tuple[bool, bool]:
    """Offer each row its runner-up until none moves. Returns whether any moved, and whether it settled."""
    n = len(x)
    moved, idle, row, leaving, joining = False, 0, np.uint32(0), np.empty(len(sizes)), np.empty(len(sizes))
    for centre in range(len(sizes)):
        leaving[centre], joining[centre] = _leaving(sizes[centre]), _joining(sizes[centre])
    for step in range(1, QUICK_STEPS_PER_ROW * n):
        idle += 1
        own, second = cluster[row], runner_up[row]
        if sizes[own] > 1 and (step < changed_until[own] or step < changed_until[second]):
            to_own, to_second = _squared_to_two(x, row, centres, own, second)
            if to_second < to_own * leaving[own] / joining[second]:
                _transfer(x, row, centres, sizes, own, second)
                for centre in (own, second):
                    leaving[centre], joining[centre] = _leaving(sizes[centre]), _joining(sizes[centre])
                cluster[row], runner_up[row], moved, idle = second, own, True, 0
                live_until[own] = live_until[second] = n + 1
                changed_until[own] = changed_until[second] = step + n
        if idle == n:
            return moved, True
        row = np.uint32(row + 1 if row + 1 < n else 0)
    return moved, False
