"""The clusters that grow through dense neighbourhoods (Ester and others 1996).

Each starts from the first core row that has none yet, and a border row stays with the first to reach it. Within one
cluster the order of growth changes nothing, so a KD-tree can grow it leaf by leaf. Rows leave the tree as they are
taken, so that time does not grow with the number of neighbours.

fpc is `forgetful`: a row first taken for noise, and then reached from afar, no longer counts as a neighbour.
"""

from typing import NamedTuple

import numpy as np

from .._core.kernel import inline, kernel
from .._core.progress import progress, tracked
from .box_search import start_at
from .boxes import Boxes
from .dist_object import Dist, euclidean_rows
from .leaf_lanes import SLOTS, first_lane, near_point
from .neighbours import NO_LEAF, Space, Walk, greatest_square, in_long_double, mass_nearby, next_leaf, space_of
from .streaming import Square

_STEPS_IN_CALL = 2e7  # columns of leaves that are scanned between chances for Ctrl-C


class _Growth(NamedTuple):
    """By place in the tree, unless said otherwise."""

    places: np.ndarray  # of each row
    mass: np.ndarray
    cluster: np.ndarray
    present: np.ndarray  # for each node, whether it has rows of no cluster; for a leaf, their slots
    taken: np.ndarray  # places, in the order in which they got a cluster
    fresh: np.ndarray  # for each leaf, the slots of core rows that have yet to take their neighbours
    leaves: np.ndarray  # a ring, of the leaves that have such slots
    counters: np.ndarray


_SEED, _CLUSTERS, _TAKEN, _REVIEWED, _FIRST_LEAF, _END_LEAF = range(6)


def dense_regions(
    x: np.ndarray | Dist, eps: float, least: float, weights: np.ndarray | None = None, as_fpc: bool = False
) -> tuple[np.ndarray, np.ndarray]:
    """Each row's cluster, 0 for noise, and whether it is a core row.

    Coordinates are compared by their squares or, `as_fpc`, by the roots of long double sums.
    """
    if not isinstance(x, Dist):
        space = space_of(x, greatest_square(eps) if as_fpc else eps * eps, in_long_double=as_fpc)
    elif (table := euclidean_rows(x)) is not None:
        space = space_of(table, greatest_square(eps))
    else:
        return _among_distances(x, eps, least, weights, as_fpc)
    return _in_space(space, least, weights, as_fpc)


def _among_distances(
    d: Dist, eps: float, least: float, weights: np.ndarray | None, forgetful: bool
) -> tuple[np.ndarray, np.ndarray]:
    n = d.Size
    square = Square(d)

    def neighbours(row: int) -> np.ndarray:
        return np.flatnonzero(square.row(row) <= eps)

    weights = np.ones(n) if weights is None else weights
    mass = np.array([weights[neighbours(row)].cumsum()[-1] for row in tracked(range(n), n, "Neighbours")])
    cluster = np.zeros(n, np.int64)
    count = 0
    with progress(n, "Clusters") as bar:
        for seed in range(n):
            if cluster[seed] or mass[seed] < least:
                continue
            count += 1
            cluster[seed] = count
            members = [seed]
            for row in members:
                if mass[row] >= least:
                    near = neighbours(row)
                    members += near[cluster[near] == 0].tolist()
                    cluster[near[cluster[near] == 0]] = count
                bar.update()
            if forgetful:
                for row in np.setdiff1d([row for row in members if row < seed], neighbours(seed)).astype(int):
                    near = neighbours(row)
                    mass[near[cluster[near] == 0]] -= 1
    return cluster, (cluster > 0) & (mass >= least)


def _in_space(space: Space, least: float, weights: np.ndarray | None, forgetful: bool) -> tuple[np.ndarray, np.ndarray]:
    n = len(space.rows)
    leaves = len(space.boxes.ids)
    growth = _Growth(
        places=space.places(),
        mass=mass_nearby(space, weights, np.inf if forgetful else least),
        cluster=np.zeros(n, np.int64),
        present=space.everyone(),
        taken=np.empty(n, np.int64),
        fresh=np.zeros(leaves, np.int64),
        leaves=np.empty(leaves, np.int64),
        counters=np.array([-1, 0, 0, 0, 0, 0], np.int64),
    )
    walk = space.new_walk()
    counters = growth.counters
    with progress(n, "Clusters") as bar:
        while counters[_SEED] < n:
            before = counters[_TAKEN]
            _grow(space.boxes, space.long_limit, growth, float(least), forgetful, walk)
            bar.update(int(counters[_TAKEN] - before))
    cluster = growth.cluster[growth.places]
    return cluster, (cluster > 0) & (growth.mass[growth.places] >= least)


@kernel
def _grow(boxes: Boxes, long_limit: float | None, growth: _Growth, least: float, forgetful: bool, walk: Walk) -> None:
    """Go on for a while. Each turn is one walk: from a leaf's fresh rows, from a forgotten row, or from a seed."""
    points, eases, ids = boxes.points, boxes.eases, boxes.ids
    places, mass, cluster, present, taken, fresh, leaves, counters = growth
    reaches, squares, waiting = walk
    first_leaf = len(present) // 2
    steps = 0
    while steps < _STEPS_IN_CALL:
        is_forgetting = is_seed = False
        if counters[_FIRST_LEAF] < counters[_END_LEAF]:
            home = leaves[counters[_FIRST_LEAF] % len(leaves)]
            counters[_FIRST_LEAF] += 1
            slots = fresh[home]
            fresh[home] = 0
        elif forgetful and counters[_REVIEWED] < counters[_TAKEN]:
            home, slot = divmod(taken[counters[_REVIEWED]], SLOTS)
            counters[_REVIEWED] += 1
            if ids[home, slot] > counters[_SEED]:
                continue
            slots = 1 << slot
            is_forgetting = True
        else:
            counters[_SEED] += 1
            if counters[_SEED] == len(places):
                return
            place = places[counters[_SEED]]
            if cluster[place] or mass[place] < least:
                continue
            home, slot = divmod(place, SLOTS)
            slots = 1 << slot
            counters[_CLUSTERS] += 1
            is_seed = True

        top = start_at(first_leaf + home, slots, waiting)
        steps += top * points.shape[1]
        while top:
            leaf, lanes, top = next_leaf(boxes, present, home, slots, walk, top)
            while leaf != NO_LEAF and lanes and present[first_leaf + leaf]:
                slot = first_lane(lanes)
                lanes &= lanes - 1
                steps += points.shape[1]
                hits = near_point(points, eases, leaf, home, slot, reaches, squares) & present[first_leaf + leaf]
                if long_limit is not None and hits:
                    hits = in_long_double(points, leaf, home, slot, squares, hits, long_limit)
                while hits:
                    hit = first_lane(hits)
                    hits &= hits - 1
                    if is_forgetting:
                        mass[leaf * SLOTS + hit] -= 1
                    else:
                        _take(growth, leaf, hit, least)
        if is_seed:  # its own neighbours are not reached from afar
            counters[_REVIEWED] = counters[_TAKEN]


@inline
def _take(growth: _Growth, leaf: int, slot: int, least: float) -> None:
    """Move a row from the tree into the latest cluster."""
    _, mass, cluster, present, taken, fresh, leaves, counters = growth
    place = leaf * SLOTS + slot
    cluster[place] = counters[_CLUSTERS]
    taken[counters[_TAKEN]] = place
    counters[_TAKEN] += 1
    if mass[place] >= least:
        if not fresh[leaf]:
            leaves[counters[_END_LEAF] % len(leaves)] = leaf
            counters[_END_LEAF] += 1
        fresh[leaf] |= 1 << slot
    node = len(present) // 2 + leaf
    present[node] &= ~(1 << slot)
    while node > 1 and not (present[node] or present[node ^ 1]):
        node //= 2
        present[node] = 0
