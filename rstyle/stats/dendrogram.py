"""R's dendrogram, as one table of nodes in the order of a walk from the root, left branch first.

A node with m leaves is followed by its 2m - 2 descendants, so every subtree is a slice, and nothing recurses.
"""

import dataclasses
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from .._core.arguments import number
from .._core.docstrings import ClassHelp
from .._core.labels import row_names
from .._core.memory import require_distances
from .._core.numbers import format_number
from .._core.printing import Printable, Report
from .._core.public import public
from .checks import checked_heights, checked_members, numbers_in, sealed, whole_numbers
from .dist_object import Dist
from .hclust import Hclust, as_hclust
from .tree import children_of, joining_heights, merge_of, spans

_COLUMNS = ("members", "height", "row", "label", "name")


class Piped:
    def pipe(self, function: Callable[..., Any], *args: Any, **options: Any) -> Any:
        """`function(self, ...)`, so that R's `%>%` chains port line for line."""
        return function(self, *args, **options)


@dataclasses.dataclass(frozen=True, repr=False, eq=False)
class Dendrogram(Printable, Piped):
    """A tree that can be reshaped and coloured. `left, right = tree` gives R's `tree[[1]]` and `tree[[2]]`."""

    r_class = ("dendrogram",)
    r_plot = "plot_dendrogram"

    nodes: pd.DataFrame
    """A row for each node, from the root, left branch first.

    Each has `members` and `height`. A leaf has its `row` from 1, the caller's `label`, and R's `name` for that.
    Further columns are looks, such as "edgePar.col" and "nodePar.lab.cex", with None where not set.
    """
    labelled: bool = True
    """False if the rows had no labels, so that the leaves are only numbered."""

    # Checked copies of two columns. The tree's shape is read from these, so a change to `nodes` reaches no kernel.
    members: np.ndarray = dataclasses.field(init=False)
    """The number of leaves under each node."""
    height: np.ndarray = dataclasses.field(init=False)
    """The height of each node."""

    def __post_init__(self) -> None:
        if not isinstance(self.nodes, pd.DataFrame) or not set(_COLUMNS) <= set(self.nodes.columns):
            raise ValueError(f"nodes must be a DataFrame with the columns {', '.join(_COLUMNS)}")
        nodes = self.nodes.reset_index(drop=True)
        members = checked_members(nodes["members"].to_numpy())
        height = checked_heights(nodes["height"].to_numpy(), len(members))
        rows = numbers_in(nodes["row"].to_numpy(), "row")
        whole_numbers(rows[members == 1], 1, 2**31, "row")
        vars(self).update(nodes=nodes, members=sealed(members), height=sealed(height))

    def __getstate__(self) -> dict[str, Any]:
        return {"nodes": self.nodes, "labelled": self.labelled}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(nodes=state["nodes"], labelled=state["labelled"])
        self.__post_init__()

    def r_as_hclust(self) -> Hclust:
        """The same tree as a list of merges."""
        if self.is_leaf[0]:
            raise ValueError("the tree is a single leaf, so it has no merges")
        return self.merges(row_ranks(self), row_labels(self) if self.labelled else _numbers_as_text(self))

    def merges(self, rows: np.ndarray, labels: pd.Index | None) -> Hclust:
        """As an hclust whose leaves, from left to right, are these rows from 0."""
        return Hclust(
            merge=merge_of(self.children(rows)),
            height=self.height[self.splits[::-1]],
            order=rows + 1,
            labels=labels,
            call="as.hclust",
        )

    def r_labels(self) -> pd.Index:
        """The leaves' labels, from left to right."""
        return pd.Index(self.leaves["label"].tolist())

    def r_cophenetic(self) -> Dist:
        """The height at which each pair of leaves is joined, with the leaves from left to right."""
        n = int(self.members[0])
        require_distances(n)
        children = self.children(np.arange(n))
        heights = joining_heights(children, self.height[self.splits[::-1]])
        return Dist(sealed(heights), n, self.r_labels())

    def r_attr(self, which: str) -> Any:
        """One of R's attributes of the root, or None."""
        own = {"members": self.members[0], "height": self.height[0]}
        if self.is_leaf[0]:
            own.update(leaf=True, label=self.nodes["label"][0])
        elif which == "midpoint":
            return positions_of(self)[0] - 1
        return own.get(which)

    @cached_property
    def is_leaf(self) -> np.ndarray:
        """For each node, whether it is a leaf."""
        return sealed(self.members == 1)

    @cached_property
    def leaves(self) -> pd.DataFrame:
        """The rows of `nodes` that are leaves, from left to right."""
        return self.nodes[self.is_leaf]

    @cached_property
    def first(self) -> np.ndarray:
        """The place of each node's first leaf, from 0."""
        return sealed(np.cumsum(self.is_leaf) - self.is_leaf)

    @cached_property
    def forks(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The inner nodes, and their left and right children."""
        inner = np.flatnonzero(~self.is_leaf)
        left = inner + 1
        right = inner + 2 * self.members[left]
        return sealed(inner), sealed(left), sealed(right)

    @cached_property
    def parent(self) -> np.ndarray:
        """The parent of each node. The root is its own."""
        inner, left, right = self.forks
        parent = np.zeros(len(self.nodes), np.int64)
        parent[left] = inner
        parent[right] = inner
        return sealed(parent)

    def upward(self, at_leaves: Any, combine: Callable[[Any, Any], Any]) -> np.ndarray:
        """A number for each node, combined from those of its children."""
        values = np.zeros(len(self.nodes))
        values[self.is_leaf] = at_leaves
        found = values.tolist()
        for node, left, right in zip(*(part[::-1].tolist() for part in self.forks)):
            found[node] = combine(found[left], found[right])
        return np.array(found, float)

    def downward(self, own: np.ndarray, combine: Callable[[Any, Any], Any]) -> np.ndarray:
        """A value for each node, combined from its parent's and its own."""
        values = own.tolist()
        for node, parent in enumerate(self.parent.tolist()[1:], 1):
            values[node] = combine(values[parent], values[node])
        return np.array(values)

    @cached_property
    def levels(self) -> np.ndarray:
        """The heights at which a cut reaches each node. Centroid trees have nodes above their parents."""
        if (self.height <= self.height[self.parent]).all():
            return self.height
        return sealed(self.downward(self.height, min))

    @cached_property
    def splits(self) -> np.ndarray:
        """The inner nodes in the order that cuts undo them. As in R, the earlier goes first among equals."""
        inner = self.forks[0]
        return sealed(inner[np.argsort(-self.levels[inner], kind="stable")])

    def look(self, name: str, default: Any = None) -> np.ndarray:
        """One of the looks, for every node."""
        if name not in self.nodes:
            return np.full(len(self.nodes), default, object)
        values = np.array(self.nodes[name], object)
        values[pd.isna(values)] = default
        return values

    def with_nodes(self, nodes: pd.DataFrame) -> Self:
        """A tree with another table of nodes."""
        return dataclasses.replace(self, nodes=nodes)

    def with_look(self, name: str, values: np.ndarray) -> Self:
        """A tree with one look replaced. It has the same shape, so what is known of that is kept."""
        tree = object.__new__(type(self))
        vars(tree).update(vars(self), nodes=self.nodes.assign(**{name: pd.Series(values, dtype=object)}))
        vars(tree).pop("leaves", None)
        return tree

    def subtree(self, node: int) -> Self:
        """The branch under a node."""
        end = node + 2 * self.members[node] - 1
        return self.with_nodes(self.nodes.iloc[node:end])

    def moved_to(self, first: np.ndarray) -> Self:
        """The same nodes, with their first leaves at other places."""
        walk = _walk(first, self.members)
        return self.with_nodes(self.nodes.iloc[walk])

    def flipped(self, which: Any) -> Self:
        """With the children of some inner nodes swapped."""
        inner, left, right = (part[which] for part in self.forks)
        # A branch is a slice, so its shift is added where it starts, and taken back where it ends.
        shifts = np.zeros(len(self.nodes) + 1, np.int64)
        np.add.at(shifts, left, self.members[right])
        np.add.at(shifts, right, -self.members[inner])
        np.add.at(shifts, inner + 2 * self.members[inner] - 1, self.members[left])
        return self.moved_to(self.first + np.cumsum(shifts)[:-1])

    def children(self, leaf_numbers: np.ndarray) -> np.ndarray:
        """The tree as `tree.py` takes it, with the leaves numbered as given and the merges from the lowest."""
        n = len(leaf_numbers)
        steps = self.splits[::-1]
        numbers = np.empty(len(self.nodes), np.int64)
        numbers[self.is_leaf] = leaf_numbers
        numbers[steps] = n + np.arange(len(steps))
        left = steps + 1
        right = steps + 2 * self.members[left]
        return np.column_stack([numbers[left], numbers[right]])

    def __iter__(self) -> Iterator[Self]:
        return (self.subtree(child[0]) for child in self.forks[1:] if len(child))

    def _report(self) -> Report:
        if self.is_leaf[0]:
            what = f"leaf '{self.nodes['name'][0]}'"
        else:
            what = f"with 2 branches and {self.members[0]} members total"
        yield f"'dendrogram' {what}, at height {format_number(self.height[0])} "


Dendrogram.__doc__ = ClassHelp(Dendrogram.__doc__)  # type: ignore[assignment]


def _walk(first: np.ndarray, members: np.ndarray) -> np.ndarray:
    """The nodes from the root, left branch first: by their first leaves, and then from the largest."""
    return np.argsort(first * len(first) - members)


def node_table(members: Any, height: Any, rows: Any, labels: Any, names: Any, **looks: Any) -> pd.DataFrame:
    """`rows`, `labels` and `names` are those of the leaves alone."""
    nodes = pd.DataFrame({"members": np.asarray(members, np.int64), "height": np.asarray(height, float), "row": 0})
    is_leaf = nodes["members"].to_numpy() == 1
    nodes.loc[is_leaf, "row"] = rows
    for name, texts in (("label", labels), ("name", names)):
        column = np.full(len(nodes), np.nan, object)
        column[is_leaf] = np.fromiter(texts, object)  # a label may be a tuple
        nodes[name] = pd.Series(column, dtype=object)
    for name, values in looks.items():
        nodes[name] = pd.Series(values, dtype=object)
    return nodes


@public
def as_dendrogram(object: Any, hang: float = -1) -> Dendrogram:
    """Any tree as a dendrogram, which can be turned, cut and coloured.

    Parameters
    ----------
    object : tree
        The result of `hclust`, `agnes` or `diana`, or a linkage matrix of SciPy's. A dendrogram comes back as it is.
    hang : float
        How far each leaf hangs below its parent, as a share of the tree's height. If negative, all reach down to 0.

    Returns
    -------
    Dendrogram
        The tree. `left, right = tree` gives its two branches.

    Examples
    --------
    >>> as_dendrogram(hclust(dist([0, 1, 5])))
    'dendrogram' with 2 branches and 3 members total, at height 5
    """
    if isinstance(object, Dendrogram):
        return object
    tree = as_hclust(object)
    n = len(tree.order)
    first, size = spans(children_of(tree.merge))
    walk = _walk(first, size)
    rows = walk[walk < n]
    leaf_labels = rows + 1 if tree.labels is None else tree.labels[rows]
    names = np.array(row_names(tree.labels, n), "O")[rows]
    heights = np.append(np.zeros(n), tree.height)
    nodes = node_table(size[walk], heights[walk], rows + 1, leaf_labels, names)
    dend = Dendrogram(nodes, tree.labels is not None)
    if number(hang, "hang") < 0:
        return dend
    hung = np.maximum(dend.height[dend.parent] - hang * dend.height[0], 0)
    return dend.with_nodes(nodes.assign(height=np.where(dend.is_leaf, hung, dend.height)))


def row_ranks(dend: Dendrogram) -> np.ndarray:
    """Each leaf's row from 0, among the rows that the tree still has."""
    by_row = np.argsort(dend.leaves["row"].to_numpy(), kind="stable")
    ranks = np.empty_like(by_row)
    ranks[by_row] = np.arange(len(by_row))
    return ranks


def row_labels(dend: Dendrogram) -> pd.Index:
    """The leaves' labels, in the order of their rows."""
    return dend.r_labels()[np.argsort(row_ranks(dend))]


def _numbers_as_text(dend: Dendrogram) -> pd.Index | None:
    """The row numbers that a branch or a pruned tree still has, or None if they are 1 to n.

    They count from 1, so as integers they would pair with a default index one row apart.
    """
    numbers = row_labels(dend)
    if numbers.equals(pd.RangeIndex(1, len(numbers) + 1)):
        return None
    return numbers.astype(str)


def positions_of(dend: Dendrogram) -> np.ndarray:
    """Where each node is drawn: the leaves at 1 to n, and a parent midway between its children."""
    return dend.upward(np.arange(1, dend.members[0] + 1), lambda left, right: (left + right) / 2)
