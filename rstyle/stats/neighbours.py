"""Who lies within a radius of whom. Neighbours are found when they are needed, and never listed.

As in `box_search`, several points of one leaf walk the tree together, and a set of slots is an integer's bits.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from .._core import x87
from .._core.kernel import inline, kernel
from .._core.progress import tracked
from .._core.threads import in_threads
from .box_search import start_at
from .boxes import Boxes, boxes_of
from .leaf_lanes import SLOTS, first_lane, near_box, near_point

NO_LEAF = -1
_DOUBT = 1e-9  # sums in double and in long double differ by far less than this share
_MOST_LEVELS = 64
_STEPS_IN_CALL = 1e9
_MOST_LEAVES_IN_CALL = 512


class Walk(NamedTuple):
    """Room for one thread's walks."""

    reaches: np.ndarray  # the squared radius, for each slot
    squares: np.ndarray  # the distances that `near_point` has last measured
    waiting: np.ndarray  # a stack of nodes, each with the slots that may need it


class Space(NamedTuple):
    """Rows in a KD-tree, and how near neighbours are. A row's place is its leaf times `SLOTS`, plus its slot."""

    boxes: Boxes
    rows: np.ndarray  # the row in each place
    limit: float  # the greatest squared distance of neighbours
    long_limit: float | None  # the same, if the squares are to be summed in long double

    def new_walk(self) -> Walk:
        reach = self.limit if self.long_limit is None else self.limit * (1 + _DOUBT)
        return Walk(np.full(SLOTS, reach), np.empty(SLOTS), np.empty((_MOST_LEVELS, 2), np.int64))

    def places(self) -> np.ndarray:
        places = np.empty_like(self.rows)
        places[self.rows] = np.arange(len(places))
        return places

    def everyone(self) -> np.ndarray:
        """For each leaf the slots in use, and for each other node 1, as `next_leaf` takes them."""
        first_leaf = len(self.boxes.most) // 2
        present = np.zeros(2 * first_leaf, np.int64)
        present[self.boxes.most > 0] = 1
        counts = np.diff(np.arange(0, len(self.rows), SLOTS), append=len(self.rows))
        present[first_leaf : first_leaf + len(counts)] = (1 << counts) - 1
        return present


def space_of(x: np.ndarray, limit: float, in_long_double: bool = False) -> Space:
    n = len(x)
    boxes = boxes_of(x, np.arange(n), np.ones(n))
    return Space(boxes, boxes.ids.ravel()[:n], float(limit), float(limit) if in_long_double else None)


def greatest_square(eps: float) -> float:
    """The greatest number whose rounded root is at most `eps`."""
    square = eps * eps
    while math.sqrt(square) > eps:
        square = math.nextafter(square, 0)
    while square < math.inf and math.sqrt(math.nextafter(square, math.inf)) <= eps:
        square = math.nextafter(square, math.inf)
    return square


def squared_gaps(a: np.ndarray, b: np.ndarray, rows_a: Any, rows_b: Any) -> np.ndarray:
    """Between paired rows, summed in column order."""
    total: Any = 0.0
    for column_a, column_b in zip(a.T, b.T):
        total = total + np.square(column_a[rows_a] - column_b[rows_b])
    return total


def search_work(x: np.ndarray) -> float:
    """About the steps that one search of a KD-tree takes: with many columns, it visits most rows."""
    return min(len(x), 2.0 ** min(x.shape[1] + 8, 40)) * x.shape[1]


def mass_nearby(space: Space, weights: np.ndarray | None, enough: float) -> np.ndarray:
    """For each place, the weight within reach, its own included. Counting may stop once there is `enough`."""
    leaves, width, _ = space.boxes.points.shape
    n = len(space.rows)
    mass = np.zeros(leaves * SLOTS)
    by_place = np.empty(0) if weights is None else weights[space.rows]
    if (by_place < 0).any():
        enough = np.inf
    present = space.everyone()
    size = int(np.clip(_STEPS_IN_CALL / (SLOTS * n * width), 1, _MOST_LEAVES_IN_CALL))
    firsts = range(0, leaves, size)

    def count(first: int) -> None:
        end = min(first + size, leaves)
        _count(space.boxes, space.long_limit, present, by_place, float(enough), first, end, space.new_walk(), mass)

    list(tracked(in_threads(count, firsts, 200.0 * n * width), len(firsts), "Neighbours"))
    return mass[:n]


@kernel
def _count(
    boxes: Boxes,
    long_limit: float | None,
    present: np.ndarray,
    weights: np.ndarray,
    enough: float,
    first: int,
    end: int,
    walk: Walk,
    mass: np.ndarray,
) -> None:
    points, eases = boxes.points, boxes.eases
    reaches, squares, waiting = walk
    first_leaf = len(present) // 2
    for home in range(first, end):
        wanting = present[first_leaf + home]
        top = start_at(first_leaf + home, wanting, waiting)
        while wanting:
            leaf, lanes, top = next_leaf(boxes, present, home, wanting, walk, top)
            if leaf == NO_LEAF:
                break
            while lanes:
                slot = first_lane(lanes)
                lanes &= lanes - 1
                hits = near_point(points, eases, leaf, home, slot, reaches, squares) & present[first_leaf + leaf]
                if long_limit is not None and hits:
                    hits = in_long_double(points, leaf, home, slot, squares, hits, long_limit)
                place = home * SLOTS + slot
                if len(weights):
                    while hits:
                        mass[place] += weights[leaf * SLOTS + first_lane(hits)]
                        hits &= hits - 1
                else:
                    mass[place] += _bit_count(hits)
                if mass[place] >= enough:
                    wanting &= ~(1 << slot)


@inline
def _bit_count(bits: int) -> int:
    count = 0
    while bits:  # LLVM makes this one instruction
        bits &= bits - 1
        count += 1
    return count


@inline
def next_leaf(boxes: Boxes, present: np.ndarray, home: int, slots: int, walk: Walk, top: int) -> tuple[int, int, int]:
    """Walk on to a leaf that some `slots` of `home` may reach. Returns it, those slots, and the stack's height.

    Nodes that are not `present` are passed over.
    """
    waiting = walk.waiting
    first_leaf = len(present) // 2
    leaf = NO_LEAF
    lanes = 0
    while top and leaf == NO_LEAF:
        top -= 1
        node = waiting[top, 0]
        lanes = waiting[top, 1] & slots if present[node] else 0
        if lanes:
            lanes &= near_box(boxes.points, boxes.eases, home, walk.reaches, boxes.low, boxes.high, boxes.most, node)
        if lanes and node >= first_leaf:
            leaf = node - first_leaf
        elif lanes:
            waiting[top, 0] = 2 * node + 1
            waiting[top + 1, 0] = 2 * node
            waiting[top, 1] = waiting[top + 1, 1] = lanes
            top += 2
    return leaf, lanes, top


@kernel
def in_long_double(
    points: np.ndarray, leaf: int, home: int, slot: int, squares: np.ndarray, hits: int, limit: float
) -> int:
    """The `hits` that are still within `limit` when the doubtful ones are summed again."""
    doubtful = 0
    for hit in range(SLOTS):
        doubtful |= int(squares[hit] > limit * (1 - _DOUBT)) << hit
    doubtful &= hits
    while doubtful:
        hit = first_lane(doubtful)
        doubtful &= doubtful - 1
        total = (0.0, 0, 0, 0)
        for column in range(points.shape[1]):
            gap = points[leaf, column, hit] - points[home, column, slot]
            total = x87.add(total, x87.from_bits(np.float64(gap * gap).view(np.int64)))
        if x87.to_double(total) > limit:
            hits &= ~(1 << hit)
    return hits
