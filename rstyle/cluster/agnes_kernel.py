"""Agglomerative nesting in about quadratic time, with R's choices.

Of equally close pairs the last merges. That rule has no memory, so each cluster keeps only a lower bound on its
distance to later ones, and is searched again when the bound comes up (Müllner 2011, the generic algorithm).
"""

from functools import partial
from typing import Literal, get_args

import numpy as np

from .._core.kernel import inline, kernel, prefetch
from .._core.progress import progress
from .._core.threads import aside, blocks
from ..stats.dist_object import row_starts
from ..stats.scanning import AHEAD, place_of_least, retire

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
    bound = np.empty(n)  # infinite once a cluster has joined an earlier one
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
    place = place_of_least(later, True)
    return row + 1 + place, later[place]


@inline
def _closest(d: np.ndarray, starts: np.ndarray, neighbour: np.ndarray, bound: np.ndarray) -> int:
    """The earlier cluster of the closest pair."""
    while True:
        cluster = place_of_least(bound[:-1], True)
        if neighbour[cluster] != _STALE:
            return cluster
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
        for row in range(n - 1):
            neighbour[row], bound[row] = _last_nearest(d, starts, row)
    for step in range(first_step, last_step):
        a = _closest(d, starts, neighbour, bound)
        b = neighbour[a]
        pairs[step, 0] = a
        pairs[step, 1] = b
        heights[step] = between = bound[a]
        bound[b] = np.inf
        earlier = retire(active[: n - step], b)  # the joined cluster goes by a
        for place in range(len(earlier)):
            ahead = starts[earlier[min(place + AHEAD, len(earlier) - 1)]]
            prefetch(d, ahead + a)
            prefetch(d, ahead + b)
            other = earlier[place]
            if other == a:
                continue
            at_a = starts[min(other, a)] + max(other, a)
            at_b = starts[other] + b
            d[at_a] = fresh = _updated(method, given, d[at_a], d[at_b], between, sizes[a], sizes[b], sizes[other])
            d[at_b] = np.inf
            if other < a and fresh < bound[other]:
                neighbour[other] = a
                bound[other] = fresh
            elif neighbour[other] == a or neighbour[other] == b or (other < a and fresh == bound[other]):
                neighbour[other] = _STALE
        for other in active[len(earlier) : n - step - 1]:
            at_a = starts[a] + other
            d[at_a] = _updated(method, given, d[at_a], d[starts[b] + other], between, sizes[a], sizes[b], sizes[other])
        d[starts[a] + b] = np.inf
        sizes[a] += sizes[b]
        neighbour[a], bound[a] = _last_nearest(d, starts, a)
