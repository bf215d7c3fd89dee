"""What the density methods search in: coordinates, through a KD-tree, or a dist."""

from typing import Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, refuse, whole_number
from .._core.labels import Matrix, TableLike, Vector, index_of, matrix, numbered, vector
from .._core.progress import tracked
from .._core.public import public
from .._core.table import matching_columns, numeric_table
from .._core.threads import blocks, in_threads
from ..stats.beside import paired_rows
from ..stats.dist import dist
from ..stats.dist_object import Dist, row_starts
from ..stats.neighbours import search_work, squared_gaps
from ..stats.streaming import streamable
from . import parameters

SearchMethod = Literal["kdtree", "linear", "dist"]

_SPARE = 3  # the KD-tree rounds in its own way, so it proposes a few more neighbours than are needed


def searched(x: Any, search: SearchMethod, **tuning: Any) -> tuple[Any, pd.Index | None]:
    """The coordinates or the dist, and the labels of the rows."""
    refuse("the search is exact, and tunes its own KD-tree", **tuning)
    if match_arg(search, SearchMethod, "search") == "dist" and not isinstance(x, Dist):
        x = dist(x)
    if isinstance(x, Dist):
        return streamable(x, "x"), x.Labels
    table = numeric_table(x)
    return table.values, table.index


def size_of(points: Any) -> int:
    return points.Size if isinstance(points, Dist) else len(points)


def nearest_rows(among: np.ndarray, points: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """At least `count` nearest rows of each point, and the squares of their distances."""
    from scipy.spatial import KDTree

    ranks = range(1, min(count + _SPARE, len(among)) + 1)
    tree = KDTree(among)

    def neighbours(turn: tuple[int, int]) -> np.ndarray:
        return tree.query(points[slice(*turn)], ranks)[1]

    work = search_work(among)
    turns = list(blocks(len(points), work))
    found = np.vstack(list(tracked(in_threads(neighbours, turns, len(points) * work), len(turns), "Neighbours")))
    if (found == len(among)).any():  # the KD-tree's mark for no neighbour at a finite distance
        raise ValueError("the values are so large that their distances overflow; rescale them")
    return found, squared_gaps(points, among, np.arange(len(points))[:, None], found)


def nearest_distances(points: Any, k: int) -> np.ndarray:
    """From each row to its k nearest others, nearest first."""
    if not isinstance(points, Dist):
        _, squares = nearest_rows(points, points, k + 1)
        return np.sqrt(np.sort(squares)[:, 1 : k + 1])  # the nearest of all is the row itself
    n = points.Size
    starts = row_starts(n)
    nearest = np.empty((n, k))
    for row in tracked(range(n), n, "Neighbours"):
        to_earlier = points.values[starts[:row] + row]
        to_later = points.values[starts[row] + row + 1 : starts[row] + n]
        to_others = np.append(to_earlier, to_later)
        nearest[row] = np.sort(np.partition(to_others, k - 1)[:k])
    return nearest


@public(shares=[parameters.SEARCH])
def kNNdist(
    x: TableLike | Dist,
    k: int,
    all: bool = False,
    *,
    search: SearchMethod = "kdtree",
    bucketSize: None = None,
    splitRule: None = None,
    approx: float = 0,
) -> Vector | Matrix:
    """The distance from each row to its k-th nearest neighbour.

    Sorted, these show a bend at a good `eps` for `dbscan`.

    Parameters
    ----------
    k : int
        Which neighbour is meant. A row is not its own neighbour.
    all : bool
        Whether to give the distances to each of the `k` nearest.

    Returns
    -------
    Series or DataFrame
        A distance for each row or, with `all`, a column for each neighbour. It is an array if `x` has no labels.

    Examples
    --------
    >>> kNNdist([0, 1, 5], k=1)
    array([1., 1., 4.])
    """
    points, index = searched(x, search, bucketSize=bucketSize, splitRule=splitRule, approx=approx)
    found = nearest_distances(points, whole_number(k, "k", 1, size_of(points) - 1))
    if all:
        return matrix(found, index, numbered("", found.shape[1]))
    return vector(found[:, -1], index)


def clusters_nearby(cluster: Vector, eps: float, newdata: TableLike, data: TableLike) -> Vector:
    """For each new row, the cluster of the nearest row that is not noise, if one lies within `eps`."""
    if newdata is None:
        return cluster
    if data is None:
        raise ValueError("data is needed: give the table that was clustered")
    fitted = numeric_table(data, "data")
    numbers = np.asarray(cluster)
    rows = paired_rows(fitted, index_of(cluster), len(numbers), "data")
    new = numeric_table(matching_columns(newdata, fitted.columns, fitted.values.shape[1]), "newdata")
    if not numbers.any():
        return new.per_row(np.zeros(len(new.values), np.int64))
    found, squares = nearest_rows(rows[numbers > 0], new.values, 2 * new.values.shape[1])
    least = squares.min(axis=1)
    first = np.where(squares == least[:, None], found, len(numbers)).min(axis=1)  # a tie goes to the earlier row
    return new.per_row(np.where(least <= eps * eps, numbers[numbers > 0][first], 0))
