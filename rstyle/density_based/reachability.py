"""The single-linkage tree of mutual reachability, from a spanning tree that needs no table of distances."""

from typing import Any

import numpy as np

from .._core.kernel import kernel, read_only
from .._core.progress import tracked
from .._core.threads import blocks
from ..stats.dist_object import Dist
from ..stats.tree import merge_of


def reachability_tree(points: Any, core: np.ndarray, shown: bool | None) -> tuple[np.ndarray, np.ndarray]:
    """R's `merge` and `height`. Two rows are as far apart as the greatest of their distance and core distances."""
    n = len(core)
    columns = np.empty((0, n))
    d = np.empty(0)
    if isinstance(points, Dist):
        d = points.values
    else:
        columns = points.T.copy()
    link = np.zeros(n, np.int64)
    length = np.full(n, np.inf)
    outside = np.arange(n)
    turns = list(blocks(n - 1, n * (len(columns) + 3)))
    latest = 0
    for first, last in tracked(turns, len(turns), "Spanning tree", shown):
        latest = _grow(columns, read_only(d), read_only(core), outside, link, length, latest, first, last)
    if not np.isfinite(length[1:]).all():
        raise ValueError("the values are so large that their distances overflow; rescale them")
    rows = 1 + np.argsort(length[1:], kind="stable")
    return merge_of(_joined(rows, link)), length[rows]


@kernel
def _grow(
    columns: np.ndarray,
    d: np.ndarray,
    core: np.ndarray,
    outside: np.ndarray,
    link: np.ndarray,
    length: np.ndarray,
    latest: int,
    first: int,
    last: int,
) -> int:
    """Prim's steps from the first row. As in R, the earlier row wins a tie, and keeps its earliest link.

    `outside` and `columns` list the rows that are not yet in the tree first, in any order. `latest` is a place there.
    """
    n = len(core)
    gaps = np.empty(n)
    for step in range(first, last):
        left = n - 1 - step
        row = outside[latest]
        outside[latest] = outside[left]
        for place in range(left):
            gaps[place] = 0.0
        for column in range(len(columns)):
            values = columns[column]
            own = values[latest]
            values[latest] = values[left]
            for place in range(left):
                gaps[place] += (values[place] - own) * (values[place] - own)
        for place in range(left):
            gaps[place] = np.sqrt(gaps[place])
        least = np.inf
        latest = 0
        for place in range(left):
            other = outside[place]
            if len(d):
                low = min(row, other)
                gaps[place] = d[low * (2 * n - low - 3) // 2 - 1 + max(row, other)]
            reach = max(gaps[place], core[row], core[other])
            if reach < length[other]:
                length[other] = reach
                link[other] = row
            if length[other] < least or (length[other] == least and other < outside[latest]):
                least = length[other]
                latest = place
    return latest


def _joined(rows: np.ndarray, link: np.ndarray) -> np.ndarray:
    """The two nodes that each edge joins, with that of the row on the left and that of its link on the right."""
    above = list(range(2 * len(link) - 1))

    def top(node: int) -> int:
        while above[node] != node:
            above[node] = above[above[node]]
            node = above[node]
        return node

    children = []
    for node, ends in enumerate(zip(rows.tolist(), link[rows].tolist()), len(link)):
        children.append([top(end) for end in ends])
        for child in children[-1]:
            above[child] = node
    return np.array(children)
