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
from .scanning import AHEAD, count_below, place_of_least, retire

Linkage = Literal["ward.D", "single", "complete", "average", "mcquitty", "median", "centroid", "ward.D2"]
LINKAGES = get_args(Linkage)
_WARD, _SINGLE, _COMPLETE, _AVERAGE, _MCQUITTY, _MEDIAN, _CENTROID, _WARD2 = range(8)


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
def _nearest_later(d: np.ndarray, starts: np.ndarray, row: int) -> tuple[int, float]:
    later = d[starts[row] + row + 1 : starts[row] + len(starts)]
    place = place_of_least(later, False)
    return row + 1 + place, later[place]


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
        for row in range(n - 1):
            neighbour[row], least[row] = _nearest_later(d, starts, row)
    touched = np.empty(n, np.int64)
    for step in range(first_step, last_step):
        a = place_of_least(least[: n - 1], False)
        b = neighbour[a]
        pairs[step, 0] = a
        pairs[step, 1] = b
        heights[step] = least[a]
        least[b] = np.inf
        earlier = retire(active[: n - step], b)
        count = _join(d, starts, method, sizes, earlier, a, b, neighbour, least, touched)
        _mend_neighbours(d, starts, touched[:count], a, b, neighbour, least, tied)


@inline
def _join(
    d: np.ndarray,
    starts: np.ndarray,
    method: int,
    sizes: np.ndarray,
    earlier: np.ndarray,
    a: int,
    b: int,
    neighbour: np.ndarray,
    least: np.ndarray,
    touched: np.ndarray,
) -> int:
    """Make `a` the union of `a` and `b`. Lists in `touched`, and counts, those whose neighbour may have changed."""
    n = len(sizes)
    between = least[a]
    size_a = sizes[a]
    size_b = sizes[b]
    touched[0] = a
    count = 1
    place_of_a = count_below(earlier, a)
    for place in range(place_of_a):
        ahead = starts[np.uint64(earlier[np.uint64(min(place + AHEAD, place_of_a))])]
        prefetch(d, ahead + a)
        prefetch(d, ahead + b)
        k = np.uint64(earlier[place])
        at_a = np.uint64(starts[k] + a)
        at_b = np.uint64(starts[k] + b)
        d[at_a] = fresh = _updated(method, d[at_a], d[at_b], between, size_a, size_b, sizes[k])
        d[at_b] = np.inf  # so that searches need not skip merged clusters
        if (neighbour[k] == a) | (neighbour[k] == b) | (fresh <= least[k]):
            touched[count] = k
            count += 1
    inner = earlier[place_of_a + 1 :]
    for place in range(len(inner)):
        prefetch(d, starts[np.uint64(inner[np.uint64(min(place + AHEAD, len(inner) - 1))])] + b)
        k = np.uint64(inner[place])
        at_a = np.uint64(starts[a] + inner[place])
        at_b = np.uint64(starts[k] + b)
        d[at_a] = _updated(method, d[at_a], d[at_b], between, size_a, size_b, sizes[k])
        d[at_b] = np.inf
        if neighbour[k] == b:
            touched[count] = k
            count += 1
    after_a = d[starts[a] + b + 1 : starts[a] + n]
    after_b = d[starts[b] + b + 1 : starts[b] + n]
    _update_along(method, after_a, after_b, between, size_a, size_b, sizes[b + 1 :])
    d[starts[a] + b] = np.inf
    sizes[a] += size_b
    return count


@inline
def _mend_neighbours(
    d: np.ndarray,
    starts: np.ndarray,
    touched: np.ndarray,
    a: int,
    b: int,
    neighbour: np.ndarray,
    least: np.ndarray,
    tied: np.ndarray,
) -> None:
    for k in touched:
        lost = neighbour[k] == a or neighbour[k] == b
        fresh = d[starts[k] + a] if k < a else np.nan
        # Unless an equal distance has appeared since its search, a row's neighbour is its first least one.
        if fresh < least[k] or (lost and fresh == least[k] and not tied[k]):
            neighbour[k] = a
            least[k] = fresh
            tied[k] = False
        elif lost:
            neighbour[k], least[k] = _nearest_later(d, starts, k)
            tied[k] = False
        else:
            tied[k] = True
