"""The walk of OPTICS (Ankerst and others 1999): always on to the row that is easiest to reach."""

from typing import Any, NamedTuple

import numpy as np

from .._core.kernel import inline, kernel, read_only
from .._core.progress import tracked
from .._core.threads import blocks
from ..stats.box_search import start_at
from ..stats.boxes import Boxes
from ..stats.dist_object import Dist
from ..stats.leaf_lanes import SLOTS, first_lane, near_point
from ..stats.neighbours import NO_LEAF, Walk, next_leaf, space_of
from .search import size_of


class _Path(NamedTuple):
    order: np.ndarray
    before: np.ndarray
    done: np.ndarray
    reach: np.ndarray  # squared, as is `core`
    core: np.ndarray
    queue: np.ndarray
    unseen: np.ndarray  # one number: no earlier row is left
    near: np.ndarray  # room for one row's neighbours
    squares: np.ndarray  # and for their squared distances


def walk(points: Any, eps: float, least: int) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The order, and each row's reachability, core distance and predecessor (-1 for none)."""
    n = size_of(points)
    path = _Path(
        order=np.empty(n, np.int64),
        before=np.full(n, -1),
        done=np.zeros(n, np.bool_),
        reach=np.full(n, np.inf),
        core=np.full(n, np.inf),
        queue=np.full(2 * n, -1),
        unseen=np.zeros(1, np.int64),
        near=np.empty(n, np.int64),
        squares=np.empty(n),
    )
    if isinstance(points, Dist):
        steps = _walk_in_dist
        search: tuple[Any, ...] = read_only(points.values), eps * eps
        work = 10.0 * n
    else:
        space = space_of(points, eps * eps)
        steps = _walk_in_space
        search = space.boxes, space.places(), space.everyone(), space.new_walk()
        work = n * (points.shape[1] + 10) / 20  # at the most
    turns = list(blocks(n, work))
    for first, last in tracked(turns, len(turns), "Ordering"):
        steps(*search, path, least, first, last)
    return path.order, np.sqrt(path.reach), np.sqrt(path.core), path.before


@kernel
def _walk_in_dist(d: np.ndarray, limit: float, path: _Path, least: int, first: int, last: int) -> None:
    n = len(path.order)
    near, squares = path.near, path.squares
    for step in range(first, last):
        row = _next_row(path, step)
        count = 0
        for other in range(n):
            low = min(row, other)
            gap = 0.0 if other == row else d[low * (2 * n - low - 3) // 2 - 1 + max(row, other)]
            if gap * gap <= limit:
                near[count] = other
                squares[count] = gap * gap
                count += 1
        if count >= least:
            _offer(path, row, count, least)


@kernel
def _walk_in_space(
    boxes: Boxes, places: np.ndarray, present: np.ndarray, room: Walk, path: _Path, least: int, first: int, last: int
) -> None:
    near, squares = path.near, path.squares
    first_leaf = len(present) // 2
    for step in range(first, last):
        row = _next_row(path, step)
        home, slot = divmod(places[row], SLOTS)
        count = 0
        top = start_at(first_leaf + home, 1 << slot, room.waiting)
        while top:
            leaf, _, top = next_leaf(boxes, present, home, 1 << slot, room, top)
            if leaf == NO_LEAF:
                break
            hits = near_point(boxes.points, boxes.eases, leaf, home, slot, room.reaches, room.squares)
            hits &= present[first_leaf + leaf]
            while hits:
                hit = first_lane(hits)
                hits &= hits - 1
                near[count] = boxes.ids[leaf, hit]
                squares[count] = room.squares[hit]
                count += 1
        if count >= least:
            _offer(path, row, count, least)


@kernel
def _next_row(path: _Path, step: int) -> int:
    order, _, done, reach, _, queue, unseen, _, _ = path
    while done[unseen[0]]:
        unseen[0] += 1
    row = queue[1]
    if row < 0:  # nothing is within reach, so a run starts
        row = unseen[0]
        queue[0] = row  # the tournament leaves this place free
    order[step] = row
    done[row] = True
    _requeue(queue, reach, row, -1)
    return row


@kernel
def _offer(path: _Path, row: int, count: int, least: int) -> None:
    """A core row offers each of its `count` neighbours a way in."""
    _, before, done, reach, core, queue, _, near, squares = path
    core[row] = _smallest(squares[:count], least)
    for place in range(count):
        other = near[place]
        through_row = max(core[row], squares[place])
        if not done[other] and through_row < reach[other]:
            # R names the row itself only where it betters an earlier offer; otherwise the first of the run.
            offered_before = reach[other] < np.inf
            reach[other] = through_row
            before[other] = row if offered_before else queue[0]
            _requeue(queue, reach, other, other)


@inline
def _requeue(queue: np.ndarray, reach: np.ndarray, row: int, entry: int) -> None:
    """A tournament, with the rows as its leaves and the winner at 1. As in R, the later row wins a tie."""
    node = len(reach) + row
    queue[node] = entry
    while node > 1:
        rival = queue[node ^ 1]
        a = min(queue[node], rival)
        b = max(queue[node], rival)
        node //= 2
        queue[node] = a if a >= 0 and reach[a] < reach[b] else b


@inline
def _smallest(values: np.ndarray, rank: int) -> float:
    kept = np.full(rank, np.inf)
    for value in values:
        if value < kept[-1]:
            place = rank - 1
            while place and kept[place - 1] > value:
                kept[place] = kept[place - 1]
                place -= 1
            kept[place] = value
    return kept[-1]
