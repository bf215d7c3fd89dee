"""Ward's tree in linear memory, from the clusters' centres.

Two clusters that are each other's nearest can merge at once, whatever happens elsewhere (Murtagh 1983). A round
searches on all cores, and merges all such pairs. Where rounds yield few, as along a line with growing gaps, chains
of nearest neighbours take over: they run on one core, but need only three searches a merge however the rows lie.

A cluster is known by its first row. The cost of a merge is the square of its height in "ward.D2".
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from .._core.kernel import inline, kernel
from .._core.progress import Progress
from .box_search import NOBODY, Search, new_search, over_leaves, search_from
from .boxes import UNUSED, Boxes, boxes_of, refit
from .leaf_lanes import SLOTS

_SHARE_BY_ROUNDS = 0.15  # of the clusters merge away before the rest are boxed afresh, since merges loosen the boxes
_SHARE_BY_CHAINS = 0.4  # more, as the next round may be wasted again
_SEARCHES_PER_MERGE = 40  # a round that needs more is slower than chains
_REACH = 1.001  # a search looks this far past the least cost, for rivals
_EPSILON = np.finfo(np.float64).eps
_LEAST_EXACT = 1e-250  # smaller costs may have lost digits to underflow
_STEPS, _LENGTH, _CURSOR = range(3)


class _Clusters(NamedTuple):
    rows: np.ndarray
    origin: np.ndarray  # the boxes hold centres measured from here
    offsets: np.ndarray  # from a cluster's first row to its centre, which keeps the digits of small gaps
    sizes: np.ndarray
    depths: np.ndarray
    costs: np.ndarray  # of the merge that made the cluster
    nearest: np.ndarray  # if it is known
    rivals: np.ndarray  # no neighbour but the nearest costs less than this
    places: np.ndarray  # where the boxes hold the cluster, among all their slots
    chain: np.ndarray
    is_chained: np.ndarray
    state: np.ndarray  # the steps made, the chain's length, and the place where the next chain starts


class _Steps(NamedTuple):
    pairs: np.ndarray
    costs: np.ndarray
    rivals: np.ndarray  # the least that any other merge of either cluster could cost
    sizes: np.ndarray


def ward_steps(
    rows: np.ndarray, weights: np.ndarray, repeats: np.ndarray, unit: float, certified: bool, bar: Progress
) -> tuple[np.ndarray, np.ndarray] | None:
    """The pairs and heights in order. If `certified`, None as soon as a tie or rounding could have made them otherwise.

    The rows are distinct. Each stands for its `repeats` too, and `unit` is the least weight among all of those.
    """
    n = len(rows)
    clusters = _singletons(rows, weights, repeats)
    steps = _Steps(np.empty((n - 1, 2), np.int64), np.empty(n - 1), np.empty(n - 1), np.empty(n - 1))
    counted = 0
    checked = 0
    for made in _merge_all(clusters, steps, bar):
        bar.update(made - counted)
        counted = made
        if certified and (made > 2 * checked or made == n - 1):
            checked = made
            if not _is_certain(clusters, _in_order(steps, made), unit):
                return None
    steps = _in_order(steps, n - 1)
    return steps.pairs, np.sqrt(steps.costs)


def _singletons(rows: np.ndarray, weights: np.ndarray, repeats: np.ndarray) -> _Clusters:
    n = len(rows)
    return _Clusters(
        rows=np.array(rows, np.float64, order="C"),
        origin=np.median(rows[:: 1 + n // 1000], axis=0),
        offsets=np.zeros(rows.shape),
        sizes=np.array(weights, np.float64),
        depths=np.array(repeats, np.int64),
        costs=np.zeros(n),
        nearest=np.full(n, NOBODY),
        rivals=np.zeros(n),
        places=np.zeros(n, np.int64),
        chain=np.zeros(n, np.int64),
        is_chained=np.zeros(n, np.bool_),
        state=np.zeros(3, np.int64),
    )


def _in_order(steps: _Steps, count: int) -> _Steps:
    order = np.argsort(steps.costs[:count], kind="stable")
    return _Steps(*(field.take(order, axis=0) for field in steps))


def _is_certain(clusters: _Clusters, steps: _Steps, unit: float) -> bool:
    """Whether each merge beats its rivals, and each height the one before, by more than rounding can move them.

    The matrix rounds once for each column, and at each level of either cluster 4 times in hclust and 7 in agnes,
    which keeps roots. Its updates subtract the costs inside the two, which magnifies that by at most twice their
    size. The search adds the rounding of the centres.
    """
    levels = clusters.depths.max() + len(clusters.origin) + 4
    slack = 16 * _EPSILON * levels * (steps.sizes / unit) * steps.costs
    radius = np.linalg.norm(clusters.rows - clusters.origin, axis=1).max()
    blur = 8 * _EPSILON * radius * np.sqrt(2 * steps.sizes)
    beats_rivals = np.sqrt(steps.rivals) - np.sqrt(steps.costs + 2 * slack) > blur
    is_in_order = np.diff(steps.costs) > slack[1:] + slack[:-1]
    return bool(beats_rivals.all() and is_in_order.all() and (steps.costs > _LEAST_EXACT).all())


def _merge_all(clusters: _Clusters, steps: _Steps, bar: Progress) -> Iterator[int]:
    """Yields the number of steps so far, every so often."""
    left = np.arange(len(clusters.sizes))
    while len(left) > 1:
        centres = (clusters.rows.take(left, axis=0) - clusters.origin) + clusters.offsets.take(left, axis=0)
        boxes = boxes_of(centres, left, clusters.sizes[left])
        left = boxes.ids.ravel()[: len(left)].copy()
        clusters.places[left] = np.arange(len(left))
        first_step = clusters.state[_STEPS]
        is_worth_it = True
        while is_worth_it and clusters.state[_STEPS] < first_step + _SHARE_BY_ROUNDS * len(left):
            is_worth_it = _round(clusters, boxes, steps, bar)
            yield clusters.state[_STEPS]
        if not is_worth_it:
            yield from _chains(clusters, boxes, steps, first_step + int(_SHARE_BY_CHAINS * len(left)))
        left = boxes.ids[boxes.eases != UNUSED]


def _round(clusters: _Clusters, boxes: Boxes, steps: _Steps, bar: Progress) -> bool:
    """Merge all that are each other's nearest. Returns whether they were enough to pay for the searches."""
    nearest = clusters.nearest
    left = boxes.ids[boxes.eases != UNUSED]
    searches = int(np.count_nonzero(nearest[left] == NOBODY))
    over_leaves(partial(_search_leaves, clusters, boxes), boxes, _REACH, searches, bar)
    chosen = nearest[left]
    firsts = left[(nearest[chosen] == left) & (left < chosen)]
    _merge_with_nearest(clusters, boxes, steps, firsts)
    refit(boxes, 0, len(boxes.ids) - 1)
    # A union is never nearer than both of its parts, so only those that chose a part must search again.
    nearest[left[nearest[chosen] == NOBODY]] = NOBODY
    return _SEARCHES_PER_MERGE * len(firsts) > searches + len(left) // 8


@kernel
def _search_leaves(clusters: _Clusters, boxes: Boxes, search: Search, first: int, end: int, stop: np.ndarray) -> None:
    """Find the nearest of each cluster that does not know it."""
    ids = boxes.ids
    for leaf in range(first, end):
        if stop[0]:
            return
        slots = 0
        for slot in range(SLOTS):
            search.costs[slot] = np.inf
            if boxes.eases[leaf, slot] != UNUSED and clusters.nearest[ids[leaf, slot]] == NOBODY:
                slots |= 1 << slot
        if slots:
            search_from(boxes, leaf, slots, search)
        for slot in range(SLOTS):
            if slots >> slot & 1:
                clusters.nearest[ids[leaf, slot]] = search.nearest[slot]
                clusters.rivals[ids[leaf, slot]] = search.rivals[slot]


@kernel
def _merge_with_nearest(clusters: _Clusters, boxes: Boxes, steps: _Steps, firsts: np.ndarray) -> None:
    for first in firsts:
        _merge(clusters, boxes, steps, first, clusters.nearest[first])


def _chains(clusters: _Clusters, boxes: Boxes, steps: _Steps, last_step: int) -> Iterator[int]:
    """Start a chain from each cluster in turn. That keeps neighbours alike in size, and so the boxes' bounds tight."""
    search = new_search(_REACH)
    searches = 1 + 10**9 // boxes.points.size  # short calls let Ctrl-C through
    clusters.state[_CURSOR] = 0
    while clusters.state[_STEPS] < last_step:
        _follow_chains(clusters, boxes, steps, search, searches, last_step)
        yield clusters.state[_STEPS]
    clusters.state[_LENGTH] = 0
    clusters.is_chained[boxes.ids] = False
    clusters.nearest[boxes.ids] = NOBODY


@kernel
def _follow_chains(
    clusters: _Clusters, boxes: Boxes, steps: _Steps, search: Search, searches: int, last_step: int
) -> None:
    """The chain grows until its last two clusters are each other's nearest, and they merge."""
    chain = clusters.chain
    state = clusters.state
    for _ in range(searches):
        if state[_STEPS] == last_step:
            return
        while state[_LENGTH] == 0:
            leaf, slot = divmod(state[_CURSOR] % boxes.ids.size, SLOTS)
            state[_CURSOR] += 1
            if boxes.eases[leaf, slot] != UNUSED:
                _extend(clusters, boxes.ids[leaf, slot])
        last = chain[state[_LENGTH] - 1]
        leaf, slot = divmod(clusters.places[last], SLOTS)
        search.costs[slot] = np.inf
        search_from(boxes, leaf, 1 << slot, search)
        nearest = search.nearest[slot]
        clusters.rivals[last] = search.rivals[slot]
        if not clusters.is_chained[nearest]:
            _extend(clusters, nearest)
            continue
        previous = chain[state[_LENGTH] - 2]
        if nearest != previous:  # only a tie or rounding leads further back
            clusters.rivals[last] = 0.0
        other_leaf = clusters.places[previous] // SLOTS
        _merge(clusters, boxes, steps, min(last, previous), max(last, previous))
        refit(boxes, leaf, leaf)
        refit(boxes, other_leaf, other_leaf)
        clusters.is_chained[min(last, previous)] = False
        state[_LENGTH] -= 2


@inline
def _extend(clusters: _Clusters, cluster: int) -> None:
    clusters.chain[clusters.state[_LENGTH]] = cluster
    clusters.is_chained[cluster] = True
    clusters.state[_LENGTH] += 1


@kernel
def _merge(clusters: _Clusters, boxes: Boxes, steps: _Steps, a: int, b: int) -> None:
    """Make `a` the union of `a` and `b`. It takes the slot of the heavier part, whose centre moves least."""
    rows, origin, offsets, sizes, depths, costs, nearest, rivals, places, _, _, state = clusters
    if sizes[b] > sizes[a]:
        places[a], places[b] = places[b], places[a]
    leaf, slot = divmod(places[a], SLOTS)
    size = sizes[a] + sizes[b]
    square = 0.0
    for column in range(len(origin)):
        gap = (rows[b, column] - rows[a, column]) + (offsets[b, column] - offsets[a, column])
        square += gap * gap
        offsets[a, column] += gap * (sizes[b] / size)
        boxes.points[leaf, column, slot] = (rows[a, column] - origin[column]) + offsets[a, column]
    boxes.ids[leaf, slot] = a
    boxes.eases[leaf, slot] = 0.5 / size
    boxes.eases[divmod(places[b], SLOTS)] = UNUSED
    # Rounding must not put a cluster below its parts.
    costs[a] = max(square * (2 * (sizes[a] * sizes[b]) / size), max(costs[a], costs[b]))
    depths[a] = max(depths[a], depths[b]) + 1
    sizes[a] = size
    nearest[a] = nearest[b] = NOBODY
    step = state[_STEPS]
    steps.pairs[step, 0] = a
    steps.pairs[step, 1] = b
    steps.costs[step] = costs[a]
    steps.rivals[step] = min(rivals[a], rivals[b])
    steps.sizes[step] = size
    state[_STEPS] += 1
