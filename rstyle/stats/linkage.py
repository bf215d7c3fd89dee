"""Agglomeration by a list of nearest neighbours (Murtagh 1985), with Lance and Williams's updates.

Ties go as in R. Each cluster is known by its first observation and remembers its nearest later cluster: the
first at the least distance when the row was last searched. The first cluster at the least distance merges.
"""

from functools import partial
from typing import Literal, get_args

import numpy as np

from .._core.kernel import inline, kernel, prefetch
from .._core.progress import progress
from .._core.threads import aside, blocks, in_blocks
from .dist_object import row_starts

Linkage = Literal["ward.D", "single", "complete", "average", "mcquitty", "median", "centroid", "ward.D2"]
LINKAGES = get_args(Linkage)
_WARD, _SINGLE, _COMPLETE, _AVERAGE, _MCQUITTY, _MEDIAN, _CENTROID, _WARD2 = range(8)
_BLOCK = 64  # distances searched at a time
_AHEAD = 24  # how many clusters ahead their distances are asked for from memory


def agglomerate(d: np.ndarray, method: str, members: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pair of clusters that each step joins, and its height. The distances `d` are overwritten."""
    n = len(members)
    code = LINKAGES.index(method)
    if code == _WARD2:
        in_blocks(lambda start, stop: _square(d[start:stop]), len(d), 1)
    starts = row_starts(n)
    sizes = members.astype(np.float64)
    active = np.arange(n)  # the clusters that are left come first, in order
    neighbour = np.zeros(n, np.int64)
    least = np.empty(n)  # the distance to that neighbour
    tied = np.zeros(n, np.bool_)  # whether an equal distance has appeared since the row was searched
    pairs = np.empty((n - 1, 2), np.int64)
    heights = np.empty(n - 1)
    merge = partial(merge_steps, d, starts, code, sizes, active, neighbour, least, tied, pairs, heights)
    with progress(n - 1, "hclust") as bar:
        for first, last in blocks(n - 1, 2 * n):
            aside(merge, first, last, work=0 if first else len(d))  # the first step reads every distance
            bar.update(last - first)
    if not np.isfinite(heights).all():
        raise ValueError("d has distances so large that the linkage overflows; rescale them")
    if code == _WARD2:
        heights = np.sqrt(heights)
    return pairs, heights


def _square(values: np.ndarray) -> None:
    with np.errstate(over="ignore"):  # it shows in the heights
        values *= values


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
def _first_least(values: np.ndarray) -> tuple[int, float]:
    """Asking whether a block holds anything less vectorises, where a running minimum does not."""
    first = 0
    least = np.inf
    for start in range(0, len(values), _BLOCK):
        block = values[start : start + _BLOCK]
        smaller = 0
        for place in range(len(block)):
            smaller += block[place] < least
        if smaller == 0:
            continue
        for place in range(len(block)):
            if block[place] < least:
                first = start + place
                least = block[place]
    return first, least


@inline
def _nearest_later(d: np.ndarray, starts: np.ndarray, row: int) -> tuple[int, float]:
    place, least = _first_least(d[starts[row] + row + 1 : starts[row] + len(starts)])
    return row + 1 + place, least


@kernel
def _update_along(
    method: int, to_a: np.ndarray, to_b: np.ndarray, between: float, a: float, b: float, sizes: np.ndarray
) -> None:
    """For the clusters after both, whose distances lie side by side. Those already merged stay infinite."""
    for k in range(len(sizes)):
        to_a[k] = _updated(method, to_a[k], to_b[k], between, a, b, sizes[k])


@kernel
def merge_steps(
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
        a, between = _first_least(least)
        b = neighbour[a]
        pairs[step, 0] = a
        pairs[step, 1] = b
        heights[step] = between
        least[b] = np.inf
        earlier = _retire(active[: n - step], b)
        _join(d, starts, method, sizes, earlier, a, b, between, fresh)
        _mend_neighbours(d, starts, earlier, a, b, fresh, neighbour, least, tied)


@inline
def _retire(active: np.ndarray, b: int) -> np.ndarray:
    """Take `b` out of the list of clusters, and return those before it."""
    before = 0
    for place in range(len(active)):
        before += active[place] < b  # counting vectorises, where a search does not
    for place in range(before, len(active) - 1):
        active[place] = active[place + 1]
    return active[:before]


@inline
def _join(
    d: np.ndarray,
    starts: np.ndarray,
    method: int,
    sizes: np.ndarray,
    earlier: np.ndarray,
    a: int,
    b: int,
    between: float,
    fresh: np.ndarray,
) -> None:
    """Make `a` the union of `a` and `b`. Its distances from the `earlier` clusters go into `fresh` too."""
    n = len(sizes)
    for place in range(len(earlier)):
        ahead = starts[earlier[min(place + _AHEAD, len(earlier) - 1)]]
        prefetch(d, ahead + a)
        prefetch(d, ahead + b)
        k = earlier[place]
        if k != a:
            at_a = starts[min(k, a)] + max(k, a)
            at_b = starts[k] + b
            d[at_a] = fresh[k] = _updated(method, d[at_a], d[at_b], between, sizes[a], sizes[b], sizes[k])
            d[at_b] = np.inf  # so that searches need not skip merged clusters
    after_a = d[starts[a] + b + 1 : starts[a] + n]
    after_b = d[starts[b] + b + 1 : starts[b] + n]
    _update_along(method, after_a, after_b, between, sizes[a], sizes[b], sizes[b + 1 :])
    d[starts[a] + b] = np.inf
    sizes[a] += sizes[b]


@inline
def _mend_neighbours(
    d: np.ndarray,
    starts: np.ndarray,
    earlier: np.ndarray,
    a: int,
    b: int,
    fresh: np.ndarray,
    neighbour: np.ndarray,
    least: np.ndarray,
    tied: np.ndarray,
) -> None:
    for k in earlier:
        lost = neighbour[k] == a or neighbour[k] == b
        # Unless an equal distance has appeared since its search, a row's neighbour is its first least one.
        if k < a and (fresh[k] < least[k] or (lost and fresh[k] == least[k] and not tied[k])):
            neighbour[k] = a
            least[k] = fresh[k]
            tied[k] = False
        elif lost:
            neighbour[k], least[k] = _nearest_later(d, starts, k)
            tied[k] = False
        elif k < a and fresh[k] == least[k]:
            tied[k] = True
