"""Divisive analysis (Macnaughton-Smith and others 1964) in about quadratic time, with R's choices.

Each row's sums to the two sides are kept up to date as rows move. Those sums round differently from R's, so
any row that comes close to winning is summed again in R's order.
"""

import numpy as np

from .._core.kernel import inline, kernel, read_only
from .._core.threads import aside
from ..stats.dist_object import row_starts

_CLOSE = 1e-9  # of the cluster's diameter; far above the rounding of the running sums


def divide(distances: np.ndarray, n: int) -> tuple[np.ndarray, np.ndarray]:
    """The order of the rows, and between each two the diameter of the cluster that parts there."""
    d, starts = read_only(distances), row_starts(n)
    order, heights, waiting = np.arange(n), np.empty(n - 1), [(0, n)]
    while waiting:
        start, stop = waiting.pop()
        left, diameter = aside(_split, d, starts, order[start:stop], work=10 * (stop - start) ** 2)
        heights[start + left - 1] = diameter
        waiting += [side for side in ((start, start + left), (start + left, stop)) if side[1] - side[0] > 1]
    return order, heights


@inline
def _between(d: np.ndarray, starts: np.ndarray, a: int, b: int) -> float:
    return 0.0 if a == b else d[starts[min(a, b)] + max(a, b)]


@kernel
def _exact_pull(d: np.ndarray, starts: np.ndarray, rows: np.ndarray, moved: np.ndarray, i: int, gone: int) -> float:
    to_rest = to_splinter = 0.0
    for j in range(len(rows)):
        if moved[j]:
            to_splinter += _between(d, starts, rows[i], rows[j])
        else:
            to_rest += _between(d, starts, rows[i], rows[j])
    return to_rest / (len(rows) - gone - 1) - to_splinter / gone


@kernel
def _split(d: np.ndarray, starts: np.ndarray, rows: np.ndarray) -> tuple[int, float]:
    """Rearrange the ascending `rows` as two ascending parts, the one with the first row first."""
    m, diameter = len(rows), 0.0
    totals, to_splinter, pull, moved = np.zeros(m), np.zeros(m), np.empty(m), np.zeros(m, np.bool_)
    for i in range(m):
        start, total = starts[rows[i]], totals[i]
        for j in range(i + 1, m):
            gap = d[start + rows[j]]
            total += gap
            totals[j] += gap
            if gap > diameter:
                diameter = gap
        totals[i] = total
    leaver = m - 1 if m == 2 else totals.argmax()
    for gone in range(1, m):
        moved[leaver] = True
        if gone == m - 1:
            break
        most, second, first = -np.inf, -np.inf, 0
        for i in range(m):
            if not moved[i]:
                to_splinter[i] += _between(d, starts, rows[i], rows[leaver])
                pull[i] = (totals[i] - to_splinter[i]) / (m - gone - 1) - to_splinter[i] / gone
                second = max(second, min(most, pull[i]))
                if pull[i] > most:
                    most, first = pull[i], i
        if most - max(second, 0.0) > _CLOSE * diameter:  # a clear winner
            leaver = first
            continue
        best = 0.0  # a row leaves only if it is nearer to the splinter group, and the first such row on a tie
        for i in range(m if diameter > 0 else 0):
            if not moved[i] and pull[i] >= max(most, 0.0) - _CLOSE * diameter:
                exact = _exact_pull(d, starts, rows, moved, i, gone)
                if exact > best:
                    leaver, best = i, exact
        if best == 0:
            break
    before, left = rows.copy(), 0
    for i in range(m):
        left += moved[i] == moved[0]
    at_left, at_right = 0, left
    for i in range(m):
        if moved[i] == moved[0]:
            rows[at_left], at_left = before[i], at_left + 1
        else:
            rows[at_right], at_right = before[i], at_right + 1
    return left, diameter
