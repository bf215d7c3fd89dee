"""Agglomerative nesting in about quadratic time, with R's choices.

Of equally close pairs the last merges. That rule has no memory, so each cluster keeps only a lower bound on its
distance to later ones, and is searched again when the bound comes up (Müllner 2011, the generic algorithm).
"""

import numpy as np

from .._core.kernel import inline, kernel
from .._core.threads import blocks
from ..stats.dist_object import row_starts

METHODS = ("average", "single", "complete", "ward", "weighted", "flexible", "gaverage")
_AVERAGE, _SINGLE, _COMPLETE, _WARD, _WEIGHTED, _FLEXIBLE, _GAVERAGE = range(7)
_STALE = -1


def nest(distances: np.ndarray, n: int, method: str, coefficients: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pair of clusters that each step joins, known by their first rows, and its height."""
    d, starts, sizes, active = distances.copy(), row_starts(n), np.ones(n), np.arange(n)
    neighbour, bound = np.full(n, _STALE), np.full(n, -np.inf)
    pairs, heights = np.empty((n - 1, 2), np.int64), np.empty(n - 1)
    for first, last in blocks(n - 1, 2 * n):
        _nest(
            d, starts, METHODS.index(method), coefficients, sizes, active, neighbour, bound, pairs, heights, first, last
        )
    return pairs, heights


@inline
def _updated(
    method: int, given: np.ndarray, to_a: float, to_b: float, between: float, a: float, b: float, other: float
) -> float:
    """Lance and Williams's formula, rounded as the cluster package rounds it."""
    if method == _AVERAGE:
        return a / (a + b) * to_a + b / (a + b) * to_b
    if method == _SINGLE:
        return min(to_a, to_b)
    if method == _COMPLETE:
        return max(to_a, to_b)
    if method == _WARD:
        total = a + b + other
        squared = (a + other) / total * to_a * to_a + (b + other) / total * to_b * to_b
        return np.sqrt(squared - other / total * between * between)
    if method == _WEIGHTED:
        return (to_a + to_b) / 2
    first, second = (given[0], given[1]) if method == _FLEXIBLE else (given[0] * a / (a + b), given[1] * b / (a + b))
    return first * to_a + second * to_b + given[2] * between + given[3] * abs(to_a - to_b)


@kernel
def _last_nearest(d: np.ndarray, starts: np.ndarray, row: int) -> tuple[int, float]:
    later = d[starts[row] + row + 1 : starts[row] + len(starts)]
    nearest, least = 0, np.inf
    for place in range(len(later) - 1, -1, -1):
        if later[place] < least:
            nearest, least = place, later[place]
    return row + 1 + nearest, least


@kernel
def _nest(
    d: np.ndarray,
    starts: np.ndarray,
    method: int,
    given: np.ndarray,
    sizes: np.ndarray,
    active: np.ndarray,
    neighbour: np.ndarray,
    bound: np.ndarray,
    pairs: np.ndarray,
    heights: np.ndarray,
    first_step: int,
    last_step: int,
) -> None:
    n = len(sizes)
    if first_step == 0:
        for row in range(n):
            neighbour[row], bound[row] = _last_nearest(d, starts, row)
    for step in range(first_step, last_step):
        count = n - step
        while True:
            a, between = active[0], np.inf
            for place in range(count - 2, -1, -1):
                if bound[active[place]] < between:
                    a, between = active[place], bound[active[place]]
            if neighbour[a] != _STALE:
                break
            neighbour[a], bound[a] = _last_nearest(d, starts, a)
        b, kept = neighbour[a], 0
        pairs[step, 0], pairs[step, 1], heights[step] = a, b, between
        for place in range(count):
            k = active[kept] = active[place]
            kept += k != b
            if k in (a, b):
                continue
            at_a, at_b = starts[min(k, a)] + max(k, a), starts[min(k, b)] + max(k, b)
            d[at_a] = fresh = _updated(method, given, d[at_a], d[at_b], between, sizes[a], sizes[b], sizes[k])
            d[at_b] = np.inf
            if k < a and fresh < bound[k]:
                neighbour[k], bound[k] = a, fresh
            elif neighbour[k] == a or neighbour[k] == b or (k < a and fresh == bound[k]):
                neighbour[k] = _STALE
        d[starts[a] + b] = np.inf
        sizes[a] += sizes[b]
        neighbour[a], bound[a] = _last_nearest(d, starts, a)
