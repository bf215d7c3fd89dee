"""What it costs to join two clusters, in likelihood lost (Fraley 1998).

One cluster is priced against many, in loops over those, which vectorise. Each pair keeps its own order of sums.
With `math.log` and no `** 2`, plain Python gives the same bits, so a small table's tree needs no compiling.
"""

import math
from typing import NamedTuple

import numpy as np

from .._core.kernel import inline, kernel

# The criteria, by the covariance matrices that they assume.
EQUAL_SPHERES = 0
SPHERES = 1
ELLIPSOIDS = 2

_LANES = 104  # unions worked out together; at a power of two, the cells of one would compete for the cache


class Clusters(NamedTuple):
    names: np.ndarray  # the least of the initial classes in each
    sizes: np.ndarray
    sums: np.ndarray  # columns by slots; over the root of the size, as in the paper
    factors: np.ndarray  # upper triangular roots of the scatter matrices
    traces: np.ndarray
    costs: np.ndarray
    criterion: int
    ridge: float


class Room(NamedTuple):
    """What is worked out for the unions of one cluster. The last axis runs over the slots, or over the lanes."""

    prices: np.ndarray
    roots: np.ndarray  # of the two clusters' shares of their union
    gaps: np.ndarray  # the vector whose outer product a union adds to the scatter
    others: np.ndarray  # the slot in each lane
    factors: np.ndarray
    filled: np.ndarray  # the rows in use of each factor
    rows: np.ndarray  # those about to be added to the factors
    turns: np.ndarray  # cosines and sines


def new_room(clusters: Clusters) -> Room:
    p, n = clusters.sums.shape
    side = clusters.factors.shape[1]
    return Room(
        prices=np.zeros(n),
        roots=np.empty((2, n)),
        gaps=np.empty((p, n)),
        others=np.empty(n, np.int64),
        factors=np.empty((side, side, _LANES)),
        filled=np.empty(_LANES, np.int64),
        rows=np.empty((side, _LANES)),
        turns=np.empty((2, _LANES)),
    )


@kernel
def price(clusters: Clusters, slot: int, count: int, room: Room) -> None:
    """Fill `room.prices` with the losses of one slot with each other of the first `count`."""
    _, sizes, sums, factors, traces, costs, criterion, ridge = clusters
    prices = room.prices
    _measure(clusters, slot, np.intp(0), count, room)  # for a plain 0, numba would compile it again
    if criterion == EQUAL_SPHERES:
        return
    most_flat = len(sums) - sizes[slot] if criterion == ELLIPSOIDS else sums.shape[1]  # up to here, no volume
    for other in range(count):
        prices[other] = traces[slot] + traces[other] + prices[other] + ridge
        if sizes[other] <= most_flat:
            size = sizes[slot] + sizes[other]
            prices[other] = size * math.log(prices[other] / size) - (costs[slot] + costs[other])
    listed = _list_by_rank(sizes, count, most_flat, factors.shape[1], room.others)
    for first in range(0, listed, _LANES):
        others = room.others[first : min(first + _LANES, listed)]
        _pool(clusters, slot, others, room)
        pooled = room.factors
        for lane, other in enumerate(others):
            cost = _cost(sizes[slot] + sizes[other], prices[other], pooled, lane)
            prices[other] = cost - (costs[slot] + costs[other])


@kernel
def join(clusters: Clusters, a: int, b: int, room: Room) -> None:
    """The union takes the slot `a`."""
    names, sizes, sums, factors, traces, costs, criterion, ridge = clusters
    _measure(clusters, a, b, b + 1, room)
    if criterion == ELLIPSOIDS:
        room.others[0] = b
        _pool(clusters, a, room.others[:1], room)
    for i in range(factors.shape[1]):
        for j in range(i, factors.shape[1]):
            factors[a, i, j] = room.factors[i, j, 0]
    for j in range(len(sums)):
        sums[j, a] = room.roots[0, b] * sums[j, a] + room.roots[1, b] * sums[j, b]
    sizes[a] += sizes[b]
    traces[a] = traces[a] + traces[b] + room.prices[b]
    costs[a] = _cost(sizes[a], traces[a] + ridge, room.factors, 0)
    names[a] = min(names[a], names[b])


@kernel
def _measure(clusters: Clusters, slot: int, first: int, end: int, room: Room) -> None:
    """The roots and the gaps of one slot with a run of others. The gaps' squared lengths go to `room.prices`."""
    own_size = clusters.sizes[slot]
    sizes = clusters.sizes[first:end]
    own_roots = room.roots[0, first:end]
    roots = room.roots[1, first:end]
    squares = room.prices[first:end]
    # Each criterion rounds its own way in R, and the last bit decides between equal distances.
    divides = clusters.criterion == EQUAL_SPHERES
    subtracts_first = clusters.criterion == ELLIPSOIDS and own_size == 1
    for at in range(len(sizes)):
        size = own_size + sizes[at]
        own_roots[at] = np.sqrt(own_size / size if divides else own_size * (1 / size))
        roots[at] = np.sqrt(sizes[at] / size if divides else sizes[at] * (1 / size))
        squares[at] = 0.0
    for j in range(len(clusters.sums)):
        own = clusters.sums[j, slot]
        sums = clusters.sums[j, first:end]
        gaps = room.gaps[j, first:end]
        for at in range(len(sizes)):
            of_rows = (own - sums[at]) * own_roots[at]
            of_clusters = roots[at] * own - own_roots[at] * sums[at]
            gap = of_rows if subtracts_first & (sizes[at] == 1) else of_clusters
            gaps[at] = gap
            squares[at] += gap * gap


@inline
def _list_by_rank(sizes: np.ndarray, count: int, most_flat: int, p: int, others: np.ndarray) -> int:
    """List the slots of more than `most_flat` rows, those whose factors have most rows first. Returns how many."""
    places = np.zeros(p + 2, np.int64)
    for other in range(count):
        if sizes[other] > most_flat:
            places[p - min(sizes[other] - 1, p) + 1] += 1
    for lack in range(p + 1):
        places[lack + 1] += places[lack]
    for other in range(count):
        if sizes[other] > most_flat:
            lack = p - min(sizes[other] - 1, p)
            others[places[lack]] = other
            places[lack] += 1
    return places[p + 1]


@kernel
def _pool(clusters: Clusters, slot: int, others: np.ndarray, room: Room) -> None:
    """Fill `room.factors` with the roots of the scatter of unions. `others` are measured, and listed by rank."""
    sizes, factors = clusters.sizes, clusters.factors
    _, _, gaps, _, pooled, filled, rows, _ = room
    p = len(rows)
    lanes = len(others)
    for i in range(p):
        for j in range(i, p):
            own = factors[slot, i, j]
            for lane in range(lanes):
                pooled[i, j, lane] = own
    for lane in range(lanes):
        filled[lane] = sizes[slot] - 1
    for i in range(p):
        while lanes and sizes[others[lanes - 1]] - 1 <= i:
            lanes -= 1
        for lane in range(lanes):
            for j in range(p):
                rows[j, lane] = factors[others[lane], i, j]
        if lanes:
            _rotate_in(room, lanes)
    for lane, other in enumerate(others):
        filled[lane] = sizes[slot] + sizes[other] - 2
        for j in range(p):
            rows[j, lane] = gaps[j, other]
    _rotate_in(room, len(others))


@kernel
def _rotate_in(room: Room, lanes: int) -> None:
    """Add each lane's row, which is used up, to its factor, by Givens rotations.

    What is left of the row becomes the factor's first free row, as by a quarter turn.
    """
    _, _, _, _, factors, filled, rows, turns = room
    cosines, sines = turns[0], turns[1]
    for i in range(len(rows)):
        for lane in range(lanes):
            pivot = factors[i, i, lane]
            value = rows[i, lane]
            length = np.sqrt(pivot * pivot + value * value)
            is_turned = (i < filled[lane]) & (value != 0)
            is_free = i == filled[lane]
            cosines[lane] = pivot / length if is_turned else 1.0 - is_free
            sines[lane] = value / length if is_turned else 1.0 * is_free
            factors[i, i, lane] = length if is_turned else value if is_free else pivot
        for j in range(i + 1, len(rows)):
            for lane in range(lanes):
                upper = factors[i, j, lane]
                value = rows[j, lane]
                factors[i, j, lane] = cosines[lane] * upper + sines[lane] * value
                rows[j, lane] = cosines[lane] * value - sines[lane] * upper
    for lane in range(lanes):
        filled[lane] += 1


@inline
def _cost(size: int, trace: float, factors: np.ndarray, lane: int) -> float:
    """size * log(det(W / size) + trace / size), for the scatter W. Spheres have an empty factor, and no det."""
    p = len(factors)
    if p == 0 or size <= p:
        return size * math.log(trace / size)
    determinant = 1.0
    for j in range(p):
        determinant *= factors[j, j, lane] * factors[j, j, lane] / size
    if determinant < np.inf:
        return size * math.log(determinant + trace / size)
    log_determinant = 0.0
    for j in range(p):
        log_determinant += math.log(factors[j, j, lane] * factors[j, j, lane] / size)
    return size * np.logaddexp(log_determinant, math.log(trace / size))
