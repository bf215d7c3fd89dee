"""Agglomeration by a list of nearest neighbours (Murtagh 1985), with Lance and Williams's updates.

Ties go as in R. Each cluster is known by its first observation and remembers its nearest later cluster: the
first at the least distance when the row was last searched. The first cluster at the least distance merges.
"""

import numpy as np

from .._core.kernel import inline, kernel
from .dist_object import row_starts

LINKAGES = ("ward.D", "single", "complete", "average", "mcquitty", "median", "centroid", "ward.D2")
_WARD, _SINGLE, _COMPLETE, _AVERAGE, _MCQUITTY, _MEDIAN, _CENTROID, _WARD2 = range(8)
_WORK_PER_CALL = 10_000_000  # short calls let Ctrl-C through


def agglomerate(distances: np.ndarray, method: str, members: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pair of clusters that each step joins, and its height."""
    n, code = len(members), LINKAGES.index(method)
    d = np.square(distances) if code == _WARD2 else distances.copy()
    starts, sizes, active = row_starts(n), members.astype(np.float64), np.arange(n)
    neighbour, least, tied = np.zeros(n, np.int64), np.empty(n), np.zeros(n, np.bool_)
    pairs, heights = np.empty((n - 1, 2), np.int64), np.empty(n - 1)
    steps = max(1, _WORK_PER_CALL // n)
    for first in range(0, n - 1, steps):
        last = min(first + steps, n - 1)
        _merge(d, starts, code, sizes, active, neighbour, least, tied, pairs, heights, first, last)
    return pairs, np.sqrt(heights) if code == _WARD2 else heights


@inline
def _updated(method: int, to_a: float, to_b: float, between: float, a: float, b: float, other: float) -> float:
    """The distance from another cluster to the union of two, of sizes a and b. Rounding is R's."""
    if method in (_WARD, _WARD2):
        return ((a + other) * to_a + (b + other) * to_b - other * between) / (a + b + other)
    if method == _SINGLE:
        return min(to_a, to_b)
    if method == _COMPLETE:
        return max(to_a, to_b)
    if method == _AVERAGE:
        return (a * to_a + b * to_b) / (a + b)
    if method == _MCQUITTY:
        return (to_a + to_b) / 2
    if method == _MEDIAN:
        return ((to_a + to_b) - between / 2) / 2
    return (a * to_a + b * to_b - a * b * between / (a + b)) / (a + b)


@kernel
def _nearest_later(d: np.ndarray, starts: np.ndarray, row: int) -> tuple[int, float]:
    later = d[starts[row] + row + 1 : starts[row] + len(starts)]
    nearest, least = 0, np.inf
    for place in range(len(later)):
        if later[place] < least:
            nearest, least = place, later[place]
    return row + 1 + nearest, least


@kernel
def _merge(
    d: np.ndarray,
    starts: np.ndarray,
    method: int,
    sizes: np.ndarray,
    active: np.ndarray,
    neighbour: np.ndarray,
    least: np.ndarray,
    tied: np.ndarray,
    pairs: np.ndarray,
    heights: np.ndarray,
    first_step: int,
    last_step: int,
) -> None:
    n = len(sizes)
    if first_step == 0:
        for row in range(n):
            neighbour[row], least[row] = _nearest_later(d, starts, row)
    fresh = np.empty(n)
    for step in range(first_step, last_step):
        count, a = n - step, active[0]
        for place in range(count):
            if least[active[place]] < least[a]:
                a = active[place]
        b, between = neighbour[a], least[a]
        pairs[step, 0], pairs[step, 1], heights[step] = a, b, between

        kept = 0
        for place in range(count):
            k = active[place]
            active[kept] = k
            kept += k != b
        for place in range(kept):
            k = active[place]
            if k != a:
                at_a, at_b = starts[min(k, a)] + max(k, a), starts[min(k, b)] + max(k, b)
                d[at_a] = fresh[k] = _updated(method, d[at_a], d[at_b], between, sizes[a], sizes[b], sizes[k])
                d[at_b] = np.inf  # so that searches need not skip merged clusters
        d[starts[a] + b] = np.inf
        sizes[a] += sizes[b]

        for place in range(kept):
            k = active[place]
            lost = neighbour[k] == a or neighbour[k] == b
            # Unless an equal distance has appeared since its search, a row's neighbour is its first least one.
            if k < a and (fresh[k] < least[k] or (lost and fresh[k] == least[k] and not tied[k])):
                neighbour[k], least[k], tied[k] = a, fresh[k], False
            elif lost:
                neighbour[k], least[k] = _nearest_later(d, starts, k)
                tied[k] = False
            elif k < a and fresh[k] == least[k]:
                tied[k] = True
