"""Turning the forks of two facing trees, so that the lines between their leaves cross less (Galili 2015).

Every search proposes turns, and keeps one only if it lessens the entanglement.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal

import numpy as np

from .._core.arguments import as_list, match_arg, positions, whole_number
from .._core.public import public
from ..base.random import sample_int
from ..stats.dendrogram import Dendrogram
from . import parameters
from .compare import places_in
from .dendlist import DendList, TreeLike, Which, two_trees
from .shapes import ladderize, rotated
from .tangles import checked_power, tangle_of

Method = Literal["labels", "ladderize", "random", "step1side", "step2side", "stepBothSides"]
Direction = Literal["forward", "backward"]
Pair = tuple[Dendrogram, Dendrogram]

_MOST_SEARCHED = 50_000  # leaves; the time grows with their square
_EQUAL = 1 - 1e-13  # the same terms in another order are no improvement


class _Mobile:
    """A tree whose forks can swing round. Its nodes keep their numbers, and only their places change."""

    def __init__(self, tree: Dendrogram, facing: Dendrogram, power: float) -> None:
        self._tree = tree
        self._power = power
        self._starts = tree.first.copy()  # the place of each node's leftmost leaf
        # How far each leaf is to the right of its partner. A branch's leaves stay together in this array.
        self._offsets = np.arange(tree.members[0]) - places_in(tree, facing)
        self._from_top = tree.splits

    def swing_if_better(self, k: int) -> None:
        """Let the two branches of the fork that makes the k-th cluster change sides, if that helps."""
        tree = self._tree
        fork = self._from_top[k - 2]
        one = fork + 1
        other = fork + 2 * tree.members[one]
        way = 1 if self._starts[one] < self._starts[other] else -1
        shifts = (way * tree.members[other], -way * tree.members[one])
        offsets = self._offsets[tree.first[fork] : tree.first[fork] + tree.members[fork]]
        swung = offsets + np.repeat(shifts, (tree.members[one], tree.members[other]))
        if not self._cost(swung) < _EQUAL * self._cost(offsets):
            return
        offsets[:] = swung
        for branch, shift in zip((one, other), shifts):
            self._starts[branch : branch + 2 * tree.members[branch] - 1] += shift
        forks = tree.forks[0]
        self._from_top = forks[np.lexsort((self._starts[forks], -tree.levels[forks]))]  # ties go from the left

    def _cost(self, offsets: np.ndarray) -> float:
        return np.sum(np.abs(offsets) ** self._power)

    def settled(self) -> Dendrogram:
        """The tree as it hangs: the very same object, if nothing has moved."""
        if np.array_equal(self._starts, self._tree.first):
            return self._tree
        return self._tree.moved_to(self._starts)


class _Best:
    """The least entangled pair of those offered. The earlier wins a tie."""

    def __init__(self, pair: Pair, L: float) -> None:
        self._power = checked_power(L)
        self.pair = pair
        self.tangle = self._measure(*pair)

    def _measure(self, left: Dendrogram, right: Dendrogram) -> float:
        return tangle_of(places_in(right, left), self._power)

    def offer(self, left: Dendrogram, right: Dendrogram) -> None:
        tangle = self._measure(left, right)
        if tangle < self.tangle:
            self.pair = (left, right)
            self.tangle = tangle


def _cluster_counts(n: int, direction: Direction, k_seq: Any) -> Sequence[int]:
    is_forward = match_arg(direction, Direction, "direction") == "forward"
    if k_seq is not None:
        return [whole_number(k, "k_seq", 2, n) for k in as_list(k_seq)]
    if n > _MOST_SEARCHED:
        ways = 'use method="labels", or try only the top forks, as with method="step2side" and k_seq=range(2, 31)'
        raise ValueError(f"trying every fork of a tree of {n:,} leaves would take too long; {ways}")
    return range(2, n + 1) if is_forward else range(n, 1, -1)


@public
def _by_labels(pair: Pair, /) -> Pair:
    left, right = pair
    return left, rotated(right, places_in(left, right))


@public
def _as_ladders(pair: Pair, /, *, right: bool = True) -> Pair:
    return ladderize(pair[0], right), ladderize(pair[1], right)


@public
def _at_random(pair: Pair, /, R: int = 100, L: float = 1) -> Pair:
    best = _Best(pair, L)
    n = int(pair[0].members[0])
    for _ in range(whole_number(R, "R")):
        shuffled = [rotated(tree, sample_int(n) - 1) for tree in pair]
        best.offer(*shuffled)
    return best.pair


@public
def _one_side(pair: Pair, /, L: float = 1.5, direction: Direction = "forward", k_seq: Any = None) -> Pair:
    turning, fixed = pair
    mobile = _Mobile(turning, fixed, checked_power(L))
    for k in _cluster_counts(int(turning.members[0]), direction, k_seq):
        mobile.swing_if_better(k)
    return mobile.settled(), fixed


@public(passes_to=[_one_side])
def _sides_in_turn(pair: Pair, /, L: float = 1.5, max_n_iterations: int = 10, **options: Any) -> Pair:
    trees = list(pair)
    for iteration in range(whole_number(max_n_iterations, "max_n_iterations")):
        for side in (0, 1):
            turned, _ = _one_side((trees[side], trees[1 - side]), L, **options)
            if turned is trees[side] and iteration > 0:  # each tree has had its chance
                return trees[0], trees[1]
            trees[side] = turned
    return trees[0], trees[1]


@public(passes_to=[_one_side])
def _sides_together(pair: Pair, /, L: float = 1.5, max_n_iterations: int = 10, **options: Any) -> Pair:
    """Turning one tree at a time can stall where turning both would help, so the two searches alternate."""
    reached = 0.0
    for _ in range(1, whole_number(max_n_iterations, "max_n_iterations")):
        best = _Best(_sides_in_turn(pair, L, max_n_iterations, **options), L)
        _offer_joint_turns(best)
        pair = best.pair
        if best.tangle == reached:
            break
        reached = best.tangle
    return pair


def _offer_joint_turns(best: _Best) -> None:
    """Send a leaf of each tree to the far end at once, for all pairs of places."""
    places = range(best.pair[0].members[0] - 1)
    for in_left in places:
        for in_right in places:
            left, right = best.pair
            best.offer(rotated(left, [in_left]), rotated(right, [in_right]))


_SEARCHES: dict[Method, Callable[..., Pair]] = {
    "labels": _by_labels,
    "ladderize": _as_ladders,
    "random": _at_random,
    "step1side": _one_side,
    "step2side": _sides_in_turn,
    "stepBothSides": _sides_together,
}


@public(shares=[parameters.TWO_TREES], passes_to=list(_SEARCHES.values()))
def untangle(
    dend1: TreeLike | DendList,
    dend2: TreeLike | Method | None = None,
    method: Method = "labels",
    *,
    which: Which = None,
    **options: Any,
) -> DendList:
    """Turn the forks of two trees so that the orders of their leaves agree better. The clusters stay the same.

    Parameters
    ----------
    method : {"labels", "ladderize", "random", "step1side", "step2side", "stepBothSides"}
        "labels" brings the second tree as near as may be to the order of the first, and "ladderize" applies
        `ladderize` to both. "random" keeps the best of many shuffles. "step1side" tries each fork of the first
        tree, and "step2side" those of both trees in turn. "stepBothSides" also tries turning both at once, which
        is slow.
    **options
        The settings of the method; any other is refused. "ladderize" takes `right`. "random" takes `R`, the number
        of shuffles (100). It and the stepwise methods take `L`, as in `entanglement` (1 and 1.5). The stepwise
        ones take `direction`, "forward" from the root or "backward", or else `k_seq`, the numbers of clusters
        whose forks are tried. Those that turn both trees stop after `max_n_iterations` rounds (10).

    Returns
    -------
    DendList
        The two turned trees. Given a dendlist, it has that list's other trees too.

    References
    ----------
    Galili (2015). dendextend: an R package for visualizing, adjusting and comparing trees of hierarchical
    clustering. Bioinformatics 31, 3718-3720.

    Examples
    --------
    >>> tree = as_dendrogram(hclust(dist(data("USArrests"))))
    >>> dendlist(tree, rev(tree)).pipe(untangle, method="step2side").pipe(entanglement)
    0.0
    """
    if isinstance(dend2, str):  # after a dendlist, R's second argument is the method
        method = dend2
        dend2 = None
    pair = two_trees(dend1, dend2, which)
    places_in(*pair)  # refuses trees whose leaves differ
    search = _SEARCHES[match_arg(method, Method, "method")]
    turned = search(pair, **options)
    if not isinstance(dend1, DendList):
        return DendList(turned)
    trees = list(dend1)
    for place, tree in zip(positions((1, 2) if which is None else which, dend1.names, "which"), turned):
        trees[place] = tree
    return DendList(trees, dend1.names)
