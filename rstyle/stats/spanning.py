"""Single linkage in linear memory: the minimum spanning tree, by Borůvka's rounds in a KD-tree.

Its lengths are those of `dist` to the last bit, so only equal ones leave the tree in doubt.
"""

from functools import partial

import numpy as np

from .._core.kernel import inline, kernel
from .._core.progress import Progress
from .box_search import NOBODY, Search, over_leaves, search_from
from .boxes import MIXED, UNUSED, Boxes, boxes_of
from .leaf_lanes import SLOTS

_EPSILON = np.finfo(np.float64).eps
# Any shortest way out of a group will do, so only shorter ones are sought. Between two tight groups that lie far
# apart, all pairs are about equally long, and a wider search would measure every one.
_REACH = float(np.nextafter(1.0, 0.0))
_LEAST_EXACT = 1e-100  # the squares of smaller lengths may lose digits to underflow


def single_steps(rows: np.ndarray, certified: bool, bar: Progress) -> tuple[np.ndarray, np.ndarray] | None:
    """The pairs and heights in order. If `certified`, None as soon as a tie could have made them otherwise."""
    n = len(rows)
    boxes = boxes_of(rows, np.arange(n), np.ones(n))
    groups = np.arange(n)
    nearest = np.arange(n)  # each row's nearest in another group, unless it is in the row's own
    squares = np.zeros(n)  # the squared distance to it, or else a lower bound
    edges = np.empty((0, 2), np.int64)
    lengths = np.empty(0)
    while len(edges) < n - 1:
        sources = _shortest_ways_out(boxes, groups, nearest, squares, bar)
        found = np.column_stack([sources, nearest[sources]])
        is_new = _unite(groups, found)[:, 0] >= 0
        edges = np.concatenate([edges, found[is_new]])
        lengths = np.append(lengths, np.sqrt(squares[sources[is_new]]))
        bar.update(int(is_new.sum()))
        if certified and _has_ties(lengths):
            return None
    order = np.lexsort((edges.min(axis=1) * n + edges.max(axis=1), lengths))
    return _unite(np.arange(n), edges[order]), lengths[order]


def _has_ties(lengths: np.ndarray) -> bool:
    """Even once they are squared and scaled, as in HCPC. Equal rows have taken the length 0."""
    rising = np.sort(lengths)
    return bool(rising[0] < _LEAST_EXACT or (np.diff(rising) <= 4 * _EPSILON * rising[1:]).any())


def _shortest_ways_out(
    boxes: Boxes, groups: np.ndarray, nearest: np.ndarray, squares: np.ndarray, bar: Progress
) -> np.ndarray:
    """For each group, the first of its rows that are nearest to another group."""
    n = len(groups)
    is_known = groups[nearest] != groups
    known = np.full(n, np.inf)
    np.minimum.at(known, groups[is_known], squares[is_known])
    boxes = _grouped(boxes, groups)
    over_leaves(partial(_search_leaves, boxes, groups, known, nearest, squares), boxes, _REACH, n, bar)
    rows = np.flatnonzero(groups[nearest] != groups)
    least = np.full(n, np.inf)
    np.minimum.at(least, groups[rows], squares[rows])
    rows = rows[squares[rows] == least[groups[rows]]]
    return rows[np.unique(groups[rows], return_index=True)[1]]


def _grouped(boxes: Boxes, groups: np.ndarray) -> Boxes:
    """The boxes with each row's group, and the one that all of a node's rows are in, if there is one."""
    by_slot = groups[boxes.ids]
    is_pure = ((by_slot == by_slot[:, :1]) | (boxes.eases == UNUSED)).all(axis=1)
    levels = [np.full(len(boxes.most) // 2, MIXED)]
    levels[0][: len(is_pure)] = np.where(is_pure, by_slot[:, 0], MIXED)
    while len(levels[-1]) > 1:
        below = levels[-1]
        levels.append(np.where(below[::2] == below[1::2], below[::2], MIXED))
    return boxes._replace(groups=by_slot, node_groups=np.concatenate([[MIXED], *levels[::-1]]))


@kernel
def _search_leaves(
    boxes: Boxes,
    groups: np.ndarray,
    known: np.ndarray,
    nearest: np.ndarray,
    squares: np.ndarray,
    search: Search,
    first: int,
    end: int,
    stop: np.ndarray,
) -> None:
    """Search from the rows that might still be their group's way out. Threads share no bounds that change."""
    lately = MIXED  # the group whose way out was last shortened here, and that way's squared length
    shortest = np.inf
    for leaf in range(first, end):
        if stop[0]:
            return
        slots = 0
        for slot in range(SLOTS):
            row = boxes.ids[leaf, slot]
            group = boxes.groups[leaf, slot]
            search.costs[slot] = shortest if group == lately else known[group]
            if (
                boxes.eases[leaf, slot] != UNUSED
                and groups[nearest[row]] == group
                and squares[row] < search.costs[slot]
            ):
                slots |= 1 << slot
        if slots:
            search_from(boxes, leaf, slots, search)
        for slot in range(SLOTS):
            if not slots >> slot & 1:
                continue
            row = boxes.ids[leaf, slot]
            squares[row] = search.costs[slot]
            if search.nearest[slot] == NOBODY:
                continue
            nearest[row] = search.nearest[slot]
            if groups[row] != lately or squares[row] < shortest:
                lately = groups[row]
                shortest = squares[row]


@kernel
def _unite(groups: np.ndarray, edges: np.ndarray) -> np.ndarray:
    """Join groups, each known by its first row. Returns the two that each edge joins, or -1 if they were one."""
    pairs = np.full((len(edges), 2), -1)
    for edge in range(len(edges)):
        a = _first_row(groups, edges[edge, 0])
        b = _first_row(groups, edges[edge, 1])
        if a != b:
            groups[max(a, b)] = min(a, b)
            pairs[edge, 0] = min(a, b)
            pairs[edge, 1] = max(a, b)
    for row in range(len(groups)):
        groups[row] = groups[groups[row]]
    return pairs


@inline
def _first_row(groups: np.ndarray, row: int) -> int:
    while groups[row] != row:
        groups[row] = groups[groups[row]]
        row = groups[row]
    return row
