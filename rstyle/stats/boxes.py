"""A KD-tree whose points can move and leave.

Node 1 is the root, node i has the children 2i and 2i + 1, and the second half of the nodes are the leaves.

A point's ease is 1 / (2 weight). Joining two points costs their squared distance over the sum of their eases, which
is Ward's cost, and the squared distance itself for weights of 1.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from .._core.kernel import inline, kernel
from .._core.threads import in_blocks
from .leaf_lanes import SLOTS

UNUSED = -np.inf  # the ease of an empty slot, which puts it out of any reach
MIXED = -1  # in place of a group
_SAMPLE = 32  # points that choose the column to split a node by
_CACHE_LINE = 8  # doubles


class Boxes(NamedTuple):
    points: np.ndarray  # leaves by columns by slots
    ids: np.ndarray  # leaves by slots
    eases: np.ndarray  # leaves by slots
    groups: np.ndarray  # leaves by slots; a search passes over its own group, which at first is the point alone
    axes: np.ndarray  # the column that each node was split by
    low: np.ndarray  # nodes by columns
    high: np.ndarray
    most: np.ndarray  # the greatest ease in each node
    node_groups: np.ndarray  # the group that all of a node's points are in, if that is known


def boxes_of(points: np.ndarray, ids: np.ndarray, weights: np.ndarray) -> Boxes:
    """The leaves are filled from the left, so point i of the tree is in slot i of them all."""
    n, width = points.shape
    leaves = -(-n // SLOTS)
    nodes = 2 << (leaves - 1).bit_length()
    axes = np.zeros(nodes, np.int64)
    order = np.resize(_split(points, axes), (leaves, SLOTS))
    eases = 0.5 / weights[order]
    eases.ravel()[n:] = UNUSED
    by_leaf = _aligned(leaves * width * SLOTS).reshape(leaves, width, SLOTS)
    by_leaf[:] = points.take(order, axis=0).transpose(0, 2, 1)
    ids = ids[order]
    boxes = Boxes(
        points=by_leaf,
        ids=ids,
        eases=eases,
        groups=ids,
        axes=axes,
        low=np.full((nodes, width), np.inf),
        high=np.full((nodes, width), -np.inf),
        most=np.full(nodes, UNUSED),
        node_groups=np.full(nodes, MIXED),
    )
    refit(boxes, 0, leaves - 1)
    return boxes


def _aligned(count: int) -> np.ndarray:
    """A vector that straddles two cache lines takes twice as long to load."""
    room = np.empty(count + _CACHE_LINE)
    start = -(room.ctypes.data // room.itemsize) % _CACHE_LINE
    return room[start : start + count]


def _split(points: np.ndarray, axes: np.ndarray) -> np.ndarray:
    """The order of the points once each node is split along its widest column, which goes into `axes`."""
    n = len(points)
    order = np.arange(n)
    keys = np.empty(n)
    first_node = 1
    span = SLOTS * len(axes) // 2
    while span > SLOTS:
        halve = partial(_halve, points, order, keys, axes, first_node, span)
        in_blocks(halve, -(-n // span), 100 * span)
        first_node *= 2
        span //= 2
    return order


@kernel
def _halve(
    points: np.ndarray,
    order: np.ndarray,
    keys: np.ndarray,
    axes: np.ndarray,
    first_node: int,
    span: int,
    start: int,
    stop: int,
) -> None:
    """Split the nodes `start` to `stop` of one level, each of which has room for `span` points."""
    for node in range(start, stop):
        first = node * span
        end = min(first + span, len(order))
        axis = axes[first_node + node] = _widest_column(points, order, first, end)
        for place in range(first, end):
            keys[place] = points[order[place], axis]
        _select(keys, order, first, first + span // 2, end)


@inline
def _widest_column(points: np.ndarray, order: np.ndarray, first: int, end: int) -> int:
    stride = max(1, (end - first) // _SAMPLE)
    widest = 0
    greatest = 0.0
    for column in range(points.shape[1]):
        origin = points[order[first], column]
        count = 0
        total = 0.0
        squares = 0.0
        for place in range(first, end, stride):
            value = points[order[place], column] - origin
            count += 1
            total += value
            squares += value * value
        spread = squares - total * total / count
        if spread > greatest:
            widest = column
            greatest = spread
    return widest


@inline
def _select(keys: np.ndarray, order: np.ndarray, first: int, middle: int, end: int) -> None:
    """Put the least keys before `middle` (Hoare 1961). Scattered pivots keep sorted rows quick."""
    scatter = first
    while first < middle < end:
        scatter = (scatter * 1103515245 + 12345) & 0x7FFFFFFF
        pivot = keys[first + scatter % (end - first)]
        border = _partition(keys, order, first, end, pivot)
        if border == first:  # the pivot is the least key, so take all that equal it
            first = _partition(keys, order, first, end, np.nextafter(pivot, np.inf))
        elif border <= middle:
            first = border
        else:
            end = border


@inline
def _partition(keys: np.ndarray, order: np.ndarray, first: int, end: int, pivot: float) -> int:
    """Put the keys below `pivot` first, and return where they end. Always swapping spares a jump."""
    border = first
    for place in range(first, end):
        key = keys[place]
        keys[place], keys[border] = keys[border], key
        order[place], order[border] = order[border], order[place]
        border += key < pivot
    return border


@kernel
def refit(boxes: Boxes, first_leaf: int, last_leaf: int) -> None:
    """Fit these leaves' boxes to their points, and the boxes above them to theirs."""
    points, _, eases, _, _, low, high, most, _ = boxes
    for leaf in range(first_leaf, last_leaf + 1):
        node = len(most) // 2 + leaf
        most[node] = UNUSED
        for column in range(low.shape[1]):
            low[node, column] = np.inf
            high[node, column] = -np.inf
        for slot in range(SLOTS):
            if eases[leaf, slot] == UNUSED:
                continue
            most[node] = max(most[node], eases[leaf, slot])
            for column in range(low.shape[1]):
                low[node, column] = min(low[node, column], points[leaf, column, slot])
                high[node, column] = max(high[node, column], points[leaf, column, slot])
    first = len(most) // 2 + first_leaf
    last = len(most) // 2 + last_leaf
    while first > 1:
        first //= 2
        last //= 2
        for node in range(first, last + 1):
            most[node] = max(most[2 * node], most[2 * node + 1])
            for column in range(low.shape[1]):
                low[node, column] = min(low[2 * node, column], low[2 * node + 1, column])
                high[node, column] = max(high[2 * node, column], high[2 * node + 1, column])
