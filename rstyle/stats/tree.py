"""The one tree: R's merge matrix, walked without recursion.

Row i of `merge` joins two children: -j is observation j, and j > 0 is the cluster made in row j, both from 1.
Inside this module nodes are numbered from 0 instead: the n leaves first, then the merges.
"""

import numpy as np
import pandas as pd

from .._core.kernel import kernel


def children_of(merge: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(np.where(merge < 0, -merge - 1, merge + len(merge)), np.int64)


def merge_of(children: np.ndarray) -> np.ndarray:
    n = len(children) + 1
    return np.where(children < n, -children - 1, children - n + 1)


@kernel
def spans(children: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each node, the place of its first leaf in the drawing, and its number of leaves."""
    n = len(children) + 1
    first = np.zeros(2 * n - 1, np.int64)
    size = np.ones(2 * n - 1, np.int64)
    for step in range(n - 1):
        size[n + step] = size[children[step, 0]] + size[children[step, 1]]
    for step in range(n - 2, -1, -1):
        first[children[step, 0]] = first[n + step]
        first[children[step, 1]] = first[n + step] + size[children[step, 0]]
    return first, size


def leaf_order(children: np.ndarray) -> np.ndarray:
    """The leaves from left to right."""
    n = len(children) + 1
    order = np.empty(n, np.int64)
    order[spans(children)[0][:n]] = np.arange(n)
    return order


@kernel
def merge_of_pairs(pairs: np.ndarray, sort: bool) -> np.ndarray:
    """R's merge matrix, from steps that name each cluster by its first observation, the lower one first.

    With `sort`, an observation goes left of a cluster, and an older cluster left of a newer one.
    """
    latest = np.arange(-1, -len(pairs) - 2, -1)  # what `merge` calls each observation's cluster
    merge = np.empty_like(pairs)
    for step in range(len(pairs)):
        a = latest[pairs[step, 0]]
        b = latest[pairs[step, 1]]
        if sort and a > 0 and b < a:
            a, b = b, a
        merge[step, 0] = a
        merge[step, 1] = b
        latest[pairs[step, 0]] = step + 1
    return merge


@kernel
def cut_into(children: np.ndarray, k: int) -> np.ndarray:
    """The clusters left when the last k - 1 merges are undone, numbered from 1 as they appear."""
    n = len(children) + 1
    tops = np.arange(2 * n - 1)  # the highest node left above each
    for step in range(n - k - 1, -1, -1):
        tops[children[step, 0]] = tops[children[step, 1]] = tops[n + step]
    numbers = np.zeros(2 * n - 1, np.int64)
    clusters = np.empty(n, np.int64)
    count = 0
    for leaf in range(n):
        if numbers[tops[leaf]] == 0:
            count += 1
            numbers[tops[leaf]] = count
        clusters[leaf] = numbers[tops[leaf]]
    return clusters


def by_first_appearance(groups: np.ndarray) -> np.ndarray:
    """Renumber groups from 1, in the order of their first rows."""
    return pd.factorize(groups)[0] + 1


def joining_heights(children: np.ndarray, heights: np.ndarray) -> np.ndarray:
    """For each pair of leaves, in the order of a dist, the height of the merge that joins them."""
    n = len(children) + 1
    out = np.empty(n * (n - 1) // 2)
    first, size = spans(children)
    _fill_joins(children, np.array(heights, np.float64), first, size, leaf_order(children), out)
    return out


@kernel
def _fill_joins(
    children: np.ndarray, heights: np.ndarray, first: np.ndarray, size: np.ndarray, order: np.ndarray, out: np.ndarray
) -> None:
    n = len(order)
    for step in range(n - 1):
        left = children[step, 0]
        right = children[step, 1]
        for a in order[first[left] : first[left] + size[left]]:
            for b in order[first[right] : first[right] + size[right]]:
                low = min(a, b)
                out[low * (2 * n - low - 3) // 2 - 1 + max(a, b)] = heights[step]
