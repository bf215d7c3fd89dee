"""The top of a tree that has too many leaves to draw."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from mizani.transforms import trans

from ..._core.arguments import as_list
from ...dendextend.looks import leaf_clusters
from ...stats.dendrogram import Dendrogram
from ...stats.hclust import as_hclust, cutree
from ...stats.reshape import count_within, order_dendrogram
from ...stats.tree import by_first_appearance, children_of, spans
from ..kit.notes import Note

MOST_LEAVES = 10_000
TIPS = 30  # their sizes can still be read on a small page
HALF_TIP = 0.33  # as far as a cluster's rectangle reaches past its outer leaves


class Top(Dendrogram):
    """A tree whose leaves, the tips, stand for branches of a larger one, and are at the heights of those.

    Its nodes have two more columns: the `size` of the branch, and its `foot`, the height of its lowest leaf.
    """

    @cached_property
    def sizes(self) -> np.ndarray:
        return self.leaves["size"].to_numpy()

    @cached_property
    def axis(self) -> "LeafAxis":
        return LeafAxis(self.sizes)


class LeafAxis(trans):
    """From the place of a leaf in the whole tree to the page, where each tip is one unit wide.

    As the transformation of a figure's axis, it lets added layers count leaves, whatever the size of the tree.
    """

    def __init__(self, sizes: np.ndarray) -> None:
        super().__init__()
        self.sizes = sizes
        last = np.cumsum(sizes)
        tips = np.arange(1, len(sizes) + 1)
        self.leaves = np.column_stack([last - sizes + 1 - HALF_TIP, last + HALF_TIP]).ravel()
        self.page = np.column_stack([tips - HALF_TIP, tips + HALF_TIP]).ravel()

    def transform(self, x: Any) -> Any:
        return _through(x, self.leaves, self.page)

    def inverse(self, x: Any) -> Any:
        return _through(x, self.page, self.leaves)


def _through(x: Any, given: np.ndarray, wanted: np.ndarray) -> Any:
    """Past either end, a unit is as wide as an average one."""
    x = np.asarray(x, float)
    beyond = x - x.clip(given[0], given[-1])
    return np.interp(x, given, wanted) + beyond * np.ptp(wanted) / np.ptp(given)


def is_huge(dend: Dendrogram) -> bool:
    return bool(dend.members[0] > MOST_LEAVES)


def require_drawable(leaves: int, what: str, advice: str) -> None:
    """For the figures that are about single leaves, so that the top of a tree cannot serve."""
    if leaves > MOST_LEAVES:
        raise ValueError(f"{what} cannot show {leaves:,} rows, but at most {MOST_LEAVES:,}; {advice}")


def cut_order(dend: Dendrogram, source: Any) -> np.ndarray:
    """The forks of `as_dendrogram(source)`, as `cutree` undoes them. Among equal heights, it goes by the merges."""
    if isinstance(source, Dendrogram):
        return dend.splits
    children = children_of(as_hclust(source).merge)
    first, _ = spans(children)
    inner, _, right = dend.forks
    fork_before = np.empty(dend.members[0], np.int64)  # one fork parts each leaf from its left neighbour
    fork_before[dend.first[right]] = inner
    return fork_before[first[children[::-1, 1]]]


def clusters_from_left(dend: Dendrogram, source: Any, k: Any, h: Any) -> np.ndarray:
    """The clusters of `cutree(source, k, h)`, for the leaves of its dendrogram and numbered from the left."""
    if isinstance(source, Dendrogram):
        return leaf_clusters(source, k, h)
    if len(as_list(h if k is None else k)) != 1:
        raise ValueError("k or h must be one number")
    return by_first_appearance(np.asarray(cutree(source, k, h))[order_dendrogram(dend) - 1])


def top_of(dend: Dendrogram, source: Any, clusters: int = 1) -> Dendrogram:
    """What to draw of `as_dendrogram(source)`: all of it or, if it is huge, a top that parts so many clusters."""
    if not is_huge(dend):
        return dend
    if clusters > MOST_LEAVES:
        ways = "cut the tree higher, or draw one of the branches in cut(as_dendrogram(tree), h=...).lower"
        raise ValueError(f"a figure cannot show {clusters:,} clusters; {ways}")
    is_open = np.zeros(len(dend.nodes), bool)
    is_open[cut_order(dend, source)[: max(TIPS, clusters) - 1]] = True
    is_tip = ~is_open & is_open[dend.parent]
    kept = is_open | is_tip
    nodes = dend.nodes[kept].assign(members=count_within(dend, is_tip)[kept], size=dend.members[kept], foot=np.nan)
    tips = np.flatnonzero(is_tip)
    nodes.loc[tips, "foot"] = np.minimum.reduceat(dend.height[dend.is_leaf], dend.first[tips])
    nodes.loc[tips, "row"] = np.arange(1, len(tips) + 1)
    branches = tips[~dend.is_leaf[tips]]
    nodes.loc[branches, "name"] = [f"n = {size:,}" for size in dend.members[branches]]
    for look in nodes.columns[nodes.columns.str.startswith("nodePar")]:
        nodes.loc[tips, look] = _shared_by_leaves(dend, look, dend.first[tips])
    return Top(nodes, dend.labelled)


def _shared_by_leaves(dend: Dendrogram, look: str, starts: np.ndarray) -> np.ndarray:
    """For the branch at each of `starts`, the look that all its leaves have, or None."""
    values = dend.look(look)[dend.is_leaf]
    codes, _ = pd.factorize(values)
    is_shared = np.minimum.reduceat(codes, starts) == np.maximum.reduceat(codes, starts)
    shared = values[starts]
    shared[~is_shared] = None
    return shared


def top_note(dend: Dendrogram, labelled: bool) -> Note | None:
    if not isinstance(dend, Top):
        return None
    tips = "a tip has n of them" if labelled else "a tip is a branch"
    return Note(f"Top of a tree of {dend.sizes.sum():,} leaves; {tips}.")
