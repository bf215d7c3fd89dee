"""The cheapest points to join, for several points of one leaf at a time.

They walk the tree together, so a box is tested once for them all, and a leaf is read once from memory. With many
columns boxes exclude little, and the walk becomes a blocked scan of all pairs.

Of equally cheap points within reach, the one whose id has the least exclusive or with the searcher's wins.
Both ends of a link then rank it alike, so that even on a lattice most points are each other's choice.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .._core.kernel import inline, kernel
from .._core.progress import Progress
from .._core.threads import in_threads
from .boxes import MIXED, Boxes
from .leaf_lanes import SLOTS, first_lane, near_box, near_point

NOBODY = -1
_MOST_LEVELS = 64
_MOST_CALLS = 64  # for one pass over the leaves; it does not depend on the cores, as a result may depend on it
_FEWEST_LEAVES = 32  # in a call
_POINTS_SEEN = 500  # by a search, even with few columns


class Search(NamedTuple):
    """What is found for each slot of the searching leaf, and room to work in."""

    reach: float  # times the least cost so far, the most that a search looks at
    nearest: np.ndarray
    costs: np.ndarray  # of joining the nearest; before a search, the most that is of interest
    rivals: np.ndarray  # nothing else costs less than this
    reaches: np.ndarray
    squares: np.ndarray
    waiting: np.ndarray  # a stack of nodes, each with the slots that may need it


def new_search(reach: float) -> Search:
    costs, rivals, reaches, squares = np.zeros((4, SLOTS))
    waiting = np.empty((_MOST_LEVELS, 2), np.int64)
    return Search(reach, np.empty(SLOTS, np.int64), costs, rivals, reaches, squares, waiting)


def over_leaves(search: Callable[..., None], boxes: Boxes, reach: float, searches: int, bar: Progress) -> None:
    """Call `search(room, first_leaf, end_leaf, stop)` on all cores. It should return once `stop[0]` is set."""
    leaves = len(boxes.ids)
    size = max(_FEWEST_LEAVES, leaves // _MOST_CALLS)
    stop = np.zeros(1, np.bool_)

    def call(first: int) -> None:
        search(new_search(reach), first, min(first + size, leaves), stop)

    work = searches * _POINTS_SEEN * boxes.low.shape[1]
    for _ in in_threads(call, range(0, leaves, size), work, stop):
        bar.update(0)  # nothing has merged yet, but the bar may be due


@kernel
def search_from(boxes: Boxes, home: int, slots: int, search: Search) -> None:
    """For the `slots` of the leaf `home`, a bit for each, find the cheapest point of another group."""
    points, ids, eases, groups, axes, low, high, most, node_groups = boxes
    reach, nearest, costs, rivals, reaches, squares, waiting = search
    first_leaf = len(most) // 2
    for slot in range(SLOTS):
        nearest[slot] = NOBODY
        rivals[slot] = reaches[slot] = costs[slot] * reach
    top = start_at(first_leaf + home, slots, waiting)
    while top:
        top -= 1
        node = waiting[top, 0]
        lanes = waiting[top, 1] & near_box(points, eases, home, reaches, low, high, most, node)
        if lanes and node_groups[node] != MIXED:
            for slot in range(SLOTS):
                lanes &= ~((groups[home, slot] == node_groups[node]) << slot)
        if not lanes:
            continue
        if node < first_leaf:
            nearer = 2 * node + (points[home, axes[node], first_lane(lanes)] > high[2 * node, axes[node]])
            waiting[top, 0] = nearer ^ 1
            waiting[top + 1, 0] = nearer
            waiting[top, 1] = waiting[top + 1, 1] = lanes
            top += 2
            continue
        leaf = node - first_leaf
        while lanes:
            slot = first_lane(lanes)
            lanes &= lanes - 1
            hits = near_point(points, eases, leaf, home, slot, reaches, squares)
            while hits:
                hit = first_lane(hits)
                hits &= hits - 1
                if groups[leaf, hit] == groups[home, slot]:
                    continue
                cost = squares[hit] / (eases[leaf, hit] + eases[home, slot])
                rivals[slot] = min(rivals[slot], max(cost, costs[slot]))
                if cost > costs[slot]:
                    continue
                if cost < costs[slot] or _wins_tie(ids[leaf, hit], nearest[slot], ids[home, slot]):
                    nearest[slot] = ids[leaf, hit]
                    costs[slot] = cost
            reaches[slot] = costs[slot] * reach
    for slot in range(SLOTS):
        rivals[slot] = min(rivals[slot], reaches[slot])


@inline
def start_at(node: int, slots: int, waiting: np.ndarray) -> int:
    """Stack a leaf on top of the other branches along its path, the nearest highest. Returns the stack's height."""
    depth = 0
    while node >> depth > 1:
        depth += 1
    for level in range(depth + 1):
        waiting[level, 0] = node if level == depth else (node >> (depth - level - 1)) ^ 1
        waiting[level, 1] = slots
    return depth + 1


@inline
def _wins_tie(other: int, nearest: int, own: int) -> bool:
    return nearest == NOBODY or other ^ own < nearest ^ own
