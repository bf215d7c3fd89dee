"""Model-based agglomeration (Fraley 1998): each step joins the two clusters that lose least likelihood.

Clusters sit in slots. As in R, a union takes the earlier slot, the last cluster moves into the freed one, and of
equal losses the pair in the last slots wins.
"""

from typing import NamedTuple

import numpy as np

from .._core.kernel import inline, kernel
from .._core.memory import require_distances
from .._core.progress import progress
from .._core.threads import blocks, in_threads
from .unions import ELLIPSOIDS, EQUAL_SPHERES, Clusters, Room, join, new_room, price

EPSILON = 2.0**-52


class _Losses(NamedTuple):
    table: np.ndarray  # of each slot with the earlier ones
    partners: np.ndarray  # the best of those
    least: np.ndarray  # and the loss with it


def likeliest_pairs(z: np.ndarray, classes: np.ndarray, criterion: int, ridge: float) -> np.ndarray:
    """The names of the two clusters of each step. `classes` numbers the rows' first clusters from 0, without gaps."""
    count = int(classes.max()) + 1
    require_distances(count, copies=2)
    clusters = initial_clusters(z, classes, criterion, ridge)
    losses = _Losses(np.empty((count, count)), np.zeros(count, np.int64), np.zeros(count))
    steps = np.zeros((count - 1, 3), np.int64)  # two names, and the slot of their union
    work = count * (20 + z.shape[1] ** 3 / 6)

    def enter(block: tuple[int, int]) -> int:
        _enter(clusters, losses, *block, new_room(clusters))
        return block[1] - block[0]

    with progress(2 * count - 1, "Model-based tree") as bar:
        for entered in in_threads(enter, blocks(count, work), count * work):
            bar.update(entered)
        room = new_room(clusters)
        for first, last in blocks(count - 1, work):
            _merge(clusters, losses, steps, first, last, room)
            bar.update(last - first)
    return steps[:, :2]


def initial_clusters(z: np.ndarray, classes: np.ndarray, criterion: int, ridge: float) -> Clusters:
    n, p = z.shape
    firsts = np.unique(classes, return_index=True)[1]
    order = np.concatenate([firsts, np.setdiff1d(np.arange(n), firsts)])
    side = p if criterion == ELLIPSOIDS else 0
    clusters = Clusters(
        names=classes[order].astype(np.int64),
        sizes=np.ones(n, np.int64),
        sums=np.ascontiguousarray(z[order].T, np.float64),
        factors=np.zeros((n, side, side)),
        traces=np.zeros(n),
        costs=np.full(n, np.log(ridge)),
        criterion=criterion,
        ridge=float(ridge),
    )
    if len(firsts) < n:
        _gather(clusters, len(firsts), new_room(clusters))
    return clusters


@kernel
def _gather(clusters: Clusters, count: int, room: Room) -> None:
    """Join each row behind the first `count` to the cluster of its class."""
    for row in range(count, len(clusters.names)):
        join(clusters, clusters.names[row], row, room)


@kernel
def _enter(clusters: Clusters, losses: _Losses, first: int, last: int, room: Room) -> None:
    for slot in range(first, last):
        price(clusters, slot, slot, room)
        _store(losses.table, slot, slot, room.prices)
        _choose_partner(losses, slot)


@kernel
def _merge(clusters: Clusters, losses: _Losses, steps: np.ndarray, first: int, last: int, room: Room) -> None:
    for step in range(first, last):
        count = len(losses.table) - step
        b = 1 + _last_least(losses.least[1:count])
        a = losses.partners[b]
        newest = steps[max(step - 1, 0), 2]
        passed_over = step > 0 and newest not in (a, b)  # the previous step's union is not merged in this one
        if passed_over:
            _set_aside(clusters.factors[newest], clusters.sizes[newest])
        steps[step, 0] = min(clusters.names[a], clusters.names[b])
        steps[step, 1] = max(clusters.names[a], clusters.names[b])
        steps[step, 2] = a
        if clusters.criterion == EQUAL_SPHERES:
            _price_by_ward(clusters.sizes, losses.table, count, a, b, room.prices)
        quoted = losses.least[b] + (clusters.costs[a] + clusters.costs[b])
        join(clusters, a, b, room)
        if passed_over and clusters.criterion == ELLIPSOIDS:  # the price from before the two were set aside holds
            clusters.costs[a] = quoted
        count -= 1
        _move(clusters, count, b)
        _store(losses.table, b, count, losses.table[count])
        if clusters.criterion == EQUAL_SPHERES:
            room.prices[b] = room.prices[count]
        else:
            price(clusters, a, count, room)
        _store(losses.table, a, count, room.prices)
        _renew_partners(losses, count, a, b, room.prices)


@inline
def _set_aside(factor: np.ndarray, size: int) -> None:
    """What mclust 6.1 remembers of a cluster that it does not merge again at once.

    Every row of the triangular factor repeats the end of the first. The tree is R's only with this loss.
    """
    for i in range(1, min(size - 1, len(factor))):
        for j in range(i, len(factor)):
            factor[i, j] = factor[0, j]


@inline
def _move(clusters: Clusters, last: int, slot: int) -> None:
    names, sizes, sums, factors, traces, costs, _, _ = clusters
    names[slot] = names[last]
    sizes[slot] = sizes[last]
    traces[slot] = traces[last]
    costs[slot] = costs[last]
    for i in range(factors.shape[1]):
        for j in range(factors.shape[1]):
            factors[slot, i, j] = factors[last, i, j]
    for j in range(len(sums)):
        sums[j, slot] = sums[j, last]


@kernel
def _store(table: np.ndarray, slot: int, count: int, prices: np.ndarray) -> None:
    for other in range(slot):
        table[slot, other] = prices[other]
    for other in range(slot + 1, count):
        table[other, slot] = prices[other]


@kernel
def _last_least(values: np.ndarray) -> int:
    best = 0
    least = values[0]
    for place in range(1, len(values)):
        if values[place] <= least:
            best = place
            least = values[place]
    return best


@inline
def _choose_partner(losses: _Losses, slot: int) -> None:
    if slot:
        losses.partners[slot] = _last_least(losses.table[slot, :slot])
        losses.least[slot] = losses.table[slot, losses.partners[slot]]


@kernel
def _renew_partners(losses: _Losses, count: int, a: int, b: int, prices: np.ndarray) -> None:
    """After the slot a has got these `prices`, and the slot b what was in the slot `count`."""
    table, partners, least = losses
    for slot in range(a, count):
        if slot == a or slot == b or partners[slot] == a or partners[slot] == b:  # noqa: SIM109  # `in` is slower
            _choose_partner(losses, slot)
            continue
        for changed, loss in ((a, prices[slot]), (b, table[count, slot])):
            if changed < slot and (loss < least[slot] or (loss == least[slot] and changed > partners[slot])):
                partners[slot] = changed
                least[slot] = loss


@inline
def _price_by_ward(sizes: np.ndarray, table: np.ndarray, count: int, a: int, b: int, prices: np.ndarray) -> None:
    """The losses of the union of a and b, by Lance and Williams's recurrence."""
    for other in range(count):
        if other != a and other != b:
            with_a = (sizes[other] + sizes[a]) * table[max(a, other), min(a, other)]
            with_b = (sizes[other] + sizes[b]) * table[max(b, other), min(b, other)]
            total = sizes[other] + sizes[a] + sizes[b]
            prices[other] = (with_a + with_b - sizes[other] * table[b, a]) / total
