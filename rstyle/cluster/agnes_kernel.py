"""Agglomerative nesting in about quadratic time, with R's choices.

Of equally close pairs the last merges. That rule has no memory, so each cluster keeps only a lower bound on its
distance to later ones, and is searched again when the bound comes up (Müllner 2011, the generic algorithm).
"""

from functools import partial
from typing import Literal, get_args

import numpy as np

from .._core.kernel import inline, kernel
from .._core.progress import progress
from .._core.threads import aside, blocks
from ..stats.dist_object import row_starts

AgnesMethod = Literal["average", "single", "complete", "ward", "weighted", "flexible", "gaverage"]

_AVERAGE, _SINGLE, _COMPLETE, _WARD, _WEIGHTED, _FLEXIBLE, _GAVERAGE = range(7)
_STALE = -1  # in place of a neighbour that has to be searched for again


def nest(d: np.ndarray, n: int, method: AgnesMethod, coefficients: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pair of clusters that each step joins, known by their first rows, and its height. `d` is overwritten."""
    code = get_args(AgnesMethod).index(method)
    starts = row_starts(n)
    sizes = np.ones(n)
    active = np.arange(n)
    neighbour = np.full(n, _STALE)
    bound = np.full(n, -np.inf)
    pairs = np.empty((n - 1, 2), np.int64)
    heights = np.empty(n - 1)
    merge = partial(_nest, d, starts, code, coefficients, sizes, active, neighbour, bound, pairs, heights)
    with progress(n - 1, "agnes") as bar:
        for first, last in blocks(n - 1, 4 * n):
            aside(merge, first, last, work=0 if first else len(d))  # the first step reads every distance
            bar.update(last - first)
    return pairs, heights


@inline
def _updated(
    method: int, given: np.ndarray, to_a: float, to_b: float, between: float, a: float, b: float, other: float
) -> float:
    """Lance and Williams's formula, rounded as the cluster package rounds it. `a`, `b` and `other` are sizes."""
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
    alpha_a = given[0]
    alpha_b = given[1]
    if method == _GAVERAGE:
        alpha_a = alpha_a * a / (a + b)
        alpha_b = alpha_b * b / (a + b)
    return alpha_a * to_a + alpha_b * to_b + given[2] * between + given[3] * abs(to_a - to_b)


@kernel
def _last_nearest(d: np.ndarray, starts: np.ndarray, row: int) -> tuple[int, float]:
    later = d[starts[row] + row + 1 : starts[row] + len(starts)]
    nearest = 0
    least = np.inf
    for place in range(len(later) - 1, -1, -1):
        if later[place] < least:
            nearest = place
            least = later[place]
    return row + 1 + nearest, least


@kernel
def _closest(
    d: np.ndarray, starts: np.ndarray, active: np.ndarray, neighbour: np.ndarray, bound: np.ndarray
) -> tuple[int, float]:
    """The earlier cluster of the closest pair, and the pair's distance."""
    while True:
        cluster = active[0]
        least = np.inf
        for place in range(len(active) - 2, -1, -1):
            if bound[active[place]] < least:
                cluster = active[place]
                least = bound[cluster]
        if neighbour[cluster] != _STALE:
            return cluster, least
        neighbour[cluster], bound[cluster] = _last_nearest(d, starts, cluster)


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
        a, between = _closest(d, starts, active[: n - step], neighbour, bound)
        b = neighbour[a]
        pairs[step, 0] = a
        pairs[step, 1] = b
        heights[step] = between
        kept = 0
        for place in range(n - step):  # the joined cluster goes by a, and b leaves the active ones
            other = active[place]
            if other == b:
                continue
            active[kept] = other
            kept += 1
            if other == a:
                continue
            at_a = starts[min(other, a)] + max(other, a)
            at_b = starts[min(other, b)] + max(other, b)
            fresh = _updated(method, given, d[at_a], d[at_b], between, sizes[a], sizes[b], sizes[other])
            d[at_a] = fresh
            d[at_b] = np.inf
            if other < a and fresh < bound[other]:
                neighbour[other] = a
                bound[other] = fresh
            elif neighbour[other] == a or neighbour[other] == b or (other < a and fresh == bound[other]):
                neighbour[other] = _STALE
        d[starts[a] + b] = np.inf
        sizes[a] += sizes[b]
        neighbour[a], bound[a] = _last_nearest(d, starts, a)
