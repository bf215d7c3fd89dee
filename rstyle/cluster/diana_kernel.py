"""Divisive analysis (Macnaughton-Smith and others 1964) in about quadratic time, with R's choices.

A row's pull is how much nearer it is, on average, to the splinter group than to the rest of its cluster, and its
hold is the opposite.
Each row's sums to the two sides are kept up to date as rows move. Those sums round differently from R's, so
any row that comes close to winning is summed again in R's order.
"""

from functools import cache

import numpy as np

from .._core.kernel import inline, kernel, prefetch, read_only
from .._core.progress import progress
from .._core.threads import aside
from ..stats.dist_object import row_starts
from ..stats.scanning import AHEAD, place_of_least, retire

_CLOSE = 1e-9  # of the cluster's diameter; far above the rounding of the running sums
_NOBODY = -1


def divide(distances: np.ndarray, n: int) -> tuple[np.ndarray, np.ndarray]:
    """The order of the rows, and between each two the diameter of the cluster that parts there."""
    d = read_only(distances)
    starts = row_starts(n)
    order = np.arange(n)
    heights = np.empty(n - 1)
    twins = aside(_first_twins, d, starts, work=len(d))
    waiting = [(0, n)]
    has_negatives = cache(lambda: d.min() < 0)
    with progress(len(d), "diana") as bar:  # in pairs of rows that are parted
        while waiting:
            start, stop = waiting.pop()
            left, diameter = aside(_split, d, starts, twins, order[start:stop], work=10 * (stop - start) ** 2)
            if diameter == 0 and not has_negatives():  # equal rows would part one by one, and stay in their order
                heights[start : stop - 1] = 0
                bar.update((stop - start) * (stop - start - 1) // 2)
                continue
            middle = start + left
            heights[middle - 1] = diameter
            if middle - start > 1:
                waiting.append((start, middle))
            if stop - middle > 1:
                waiting.append((middle, stop))
            bar.update(left * (stop - middle))
    return order, heights


@inline
def _between(d: np.ndarray, starts: np.ndarray, a: int, b: int) -> float:
    return 0.0 if a == b else d[starts[min(a, b)] + max(a, b)]


@kernel
def _first_twins(d: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """For each row, the first that has all the same distances. Their pulls are equal to the last bit."""
    n = len(starts)
    twins = np.arange(n)
    for a in range(n):
        if twins[a] != a:
            continue
        for b in range(a + 1, n):
            if d[starts[a] + b] != 0:
                continue
            other = 0
            while other < n and _between(d, starts, a, other) == _between(d, starts, b, other):
                other += 1
            if other == n:
                twins[b] = a
    return twins


@kernel
def _totals_and_diameter(d: np.ndarray, starts: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, float]:
    """Each row's sum of distances within the cluster, and the greatest distance."""
    totals = np.zeros(len(rows))
    diameter = 0.0
    for i in range(len(rows)):
        start = starts[rows[i]]
        total = totals[i]
        later = rows[i + 1 :]
        later_totals = totals[i + 1 :]
        for j in range(len(later)):
            gap = d[np.uint64(start + later[j])]
            total += gap
            later_totals[j] += gap
            if gap > diameter:
                diameter = gap
        totals[i] = total
    return totals, diameter


@kernel
def _exact_pull(d: np.ndarray, starts: np.ndarray, rows: np.ndarray, moved: np.ndarray, i: int, gone: int) -> float:
    to_rest = 0.0
    to_splinter = 0.0
    for j in range(len(rows)):
        if moved[j]:
            to_splinter += _between(d, starts, rows[i], rows[j])
        else:
            to_rest += _between(d, starts, rows[i], rows[j])
    return to_rest / (len(rows) - gone - 1) - to_splinter / gone


@kernel
def _exact_leaver(
    d: np.ndarray,
    starts: np.ndarray,
    twins: np.ndarray,
    rows: np.ndarray,
    moved: np.ndarray,
    gone: int,
    hold: np.ndarray,
    most: float,
) -> int:
    """Of the rows whose rough hold is `most` or less, the first with the greatest exact pull, if that is positive."""
    leaver = _NOBODY
    best = 0.0
    is_tried = np.zeros(len(twins), np.bool_)
    for i in range(len(rows)):
        if not moved[i] and hold[i] <= most and not is_tried[twins[rows[i]]]:
            is_tried[twins[rows[i]]] = True
            exact = _exact_pull(d, starts, rows, moved, i, gone)
            if exact > best:
                leaver = i
                best = exact
    return leaver


@kernel
def _splinter(
    d: np.ndarray, starts: np.ndarray, twins: np.ndarray, rows: np.ndarray, totals: np.ndarray, diameter: float
) -> np.ndarray:
    """Which rows leave: the most remote one, and then one by one those that are pulled to the leavers."""
    m = len(rows)
    to_splinter = np.zeros(m)
    hold = np.empty(m)
    moved = np.zeros(m, np.bool_)
    rest = np.arange(m)
    close = _CLOSE * diameter
    leaver = 1 if m == 2 else totals.argmax()
    for gone in range(1, m):
        moved[leaver] = True
        if gone == m - 1 or diameter == 0:
            break
        earlier = retire(rest[: m - gone + 1], leaver)
        _add_distances(d, starts, rows, earlier, rest[len(earlier) : m - gone], rows[leaver], to_splinter)
        to_splinter[leaver] = np.inf  # so that it holds fast from now on
        per_rest = 1 / (m - gone - 1)
        per_splinter = 1 / gone + per_rest
        for i in range(m):
            hold[i] = to_splinter[i] * per_splinter - totals[i] * per_rest
        leaver = place_of_least(hold, False)
        in_doubt = min(hold[leaver], 0.0) + close
        rivals = -1
        for i in range(m):
            rivals += hold[i] <= in_doubt
        if rivals or hold[leaver] >= -close:
            leaver = _exact_leaver(d, starts, twins, rows, moved, gone, hold, in_doubt)
        if leaver == _NOBODY:
            break
    return moved


@inline
def _add_distances(
    d: np.ndarray,
    starts: np.ndarray,
    rows: np.ndarray,
    earlier: np.ndarray,
    later: np.ndarray,
    row: int,
    sums: np.ndarray,
) -> None:
    """From `row` to the places before and after it among the `rows`."""
    for place in range(len(earlier)):
        ahead = np.uint64(earlier[np.uint64(min(place + AHEAD, len(earlier) - 1))])
        prefetch(d, starts[np.uint64(rows[ahead])] + row)
        i = np.uint64(earlier[place])
        sums[i] += d[np.uint64(starts[np.uint64(rows[i])] + row)]
    start = starts[row]
    for place in range(len(later)):
        i = np.uint64(later[place])
        sums[i] += d[np.uint64(start + rows[i])]


@kernel
def _split(d: np.ndarray, starts: np.ndarray, twins: np.ndarray, rows: np.ndarray) -> tuple[int, float]:
    """Rearrange the ascending `rows` as two ascending parts, the one with the first row first."""
    totals, diameter = _totals_and_diameter(d, starts, rows)
    moved = _splinter(d, starts, twins, rows, totals, diameter)
    before = rows.copy()
    goes_left = moved == moved[0]
    at_left = 0
    at_right = np.count_nonzero(goes_left)
    for i in range(len(rows)):
        if goes_left[i]:
            rows[at_left] = before[i]
            at_left += 1
        else:
            rows[at_right] = before[i]
            at_right += 1
    return at_left, diameter
