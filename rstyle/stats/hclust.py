"""Hierarchical clustering, and what is read from its tree."""

from typing import Annotated, Any

import numpy as np
import pandas as pd

from .._core.arguments import as_list, match_arg, number, warn, whole_number
from .._core.labels import Vector, VectorLike, label_text, matrix, vector
from .._core.memory import require_distances
from .._core.printing import Report
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, result
from .._core.table import numeric_vector
from ..base.generics import no_method, own_method
from .beside import paired_vector
from .checks import check_tree, checked_merge, sealed, whole_numbers
from .dist_object import Dist, require_dist, working_copy
from .large_trees import steps_without_matrix
from .linkage import Linkage, agglomerate
from .tree import (
    by_first_appearance,
    children_of,
    cut_into,
    joining_heights,
    leaf_order,
    merge_of,
    merge_of_pairs,
    spans,
)


@result
class Hclust(Result):
    """A tree, made by joining the two closest clusters again and again."""

    r_class = ("hclust",)
    r_plot = "plot_hclust"

    merge: Annotated[np.ndarray, Role.COUNTS]
    """A row for each step, with the two things that it joins: -j is row j, and j > 0 is the cluster of step j."""
    height: np.ndarray
    """For each step, the distance between the two things that it joins."""
    order: Annotated[np.ndarray, Role.POSITIONS]
    """The rows, counted from 1, as the drawn tree has them from left to right."""
    labels: Annotated[pd.Index | MaybeNone, Role.PER_ROW | Role.ROW_LABELS]
    """The rows' labels in the table's order, or None if it had none."""
    method: str | MaybeNone = None
    """How the distance between two clusters was measured."""
    call: Annotated[str, Role.SOURCE] = "hclust"
    """The function that made the tree."""
    dist_method: str | MaybeNone = None
    """How the distance between two rows was measured."""

    def _check(self) -> None:
        check_tree(self, "labels")

    def r_labels(self) -> pd.Index | Any:
        """The leaves' labels from left to right, or their row numbers if they have none."""
        if self.labels is None:
            return self.order
        return self.labels[self.order - 1]

    def _report(self) -> Report:
        yield ""
        if self.method:
            yield f"Cluster method   : {self.method} "
        if self.dist_method:
            yield f"Distance         : {self.dist_method} "
        yield f"Number of objects: {len(self.order)} \n"


@public
def hclust(d: Dist, method: Linkage = "complete", members: VectorLike = None) -> Hclust:
    """Build a tree of the rows, by joining the two closest clusters until one is left.

    Ties are broken as R breaks them. To get clusters from the tree, use `cutree`.

    With "ward.D2" or "single", the Euclidean `dist` of a table without missing values needs no distance matrix, so a
    million rows can be clustered. Ties send it to the matrix, and only if that does not fit in memory are they
    broken in another way.

    Parameters
    ----------
    d : Dist
        The distances between the rows, from `dist`, `daisy` or `as_dist`. None may be missing.
    method : {"complete", "single", "average", "ward.D2", "ward.D", "mcquitty", "median", "centroid"}
        The distance between two clusters. The first three take the greatest, the least and the mean distance
        between their rows. "ward.D2" joins those that add least to the sum of squares; "ward.D" does so only if `d`
        is already squared. "mcquitty" is an average in which both branches weigh the same. "centroid" and "median"
        compare centres, weighted by size or not, and expect squared distances.
    members : vector, optional
        To restart from the middle of a tree: the sizes of the clusters that `d` is between.

    Returns
    -------
    Hclust
        What each step joins, `merge`, at which `height`, and the `order` of the leaves.

    References
    ----------
    Murtagh and Legendre (2014). Ward's hierarchical agglomerative clustering method: which algorithms implement
    Ward's criterion? Journal of Classification 31, 274-295.

    Examples
    --------
    >>> hclust(dist([0, 1, 5])).merge
    array([[-1, -2],
           [-3,  1]])
    """
    if str(method) == "ward":
        warn('The "ward" method has been renamed to "ward.D"; note new "ward.D2"')
        method = "ward.D"
    method = match_arg(method, Linkage, "method")
    n = require_dist(d).Size
    if n < 2:
        raise ValueError("d must be between at least 2 rows")
    sizes = _starting_sizes(members, d)
    steps = steps_without_matrix(d, method, sizes, "hclust") if (sizes == 1).all() else None
    pairs, height = steps or agglomerate(working_copy(d), method, sizes)
    return tree_of_steps(pairs, height, d.Labels, method, d.method)


def tree_of_steps(
    pairs: np.ndarray, height: np.ndarray, labels: pd.Index | None, method: str, dist_method: str | None
) -> Hclust:
    merge = merge_of_pairs(pairs, True)
    order = leaf_order(children_of(merge)) + 1
    return Hclust(merge=merge, height=height, order=order, labels=labels, method=method, dist_method=dist_method)


def _starting_sizes(members: VectorLike, d: Dist) -> np.ndarray:
    if members is None:
        return np.ones(d.Size)
    sizes = numeric_vector(paired_vector(members, d.Labels, d.Size, "members"), "members")
    if (sizes <= 0).any():
        raise ValueError("members must be positive")
    return sizes


@public
def as_hclust(x: Any) -> Hclust:
    """Any tree, or a linkage matrix of SciPy's, as an hclust.

    Parameters
    ----------
    x : tree or ndarray
        The result of `hclust`, `agnes` or `diana`, a dendrogram, or a linkage matrix of SciPy's.

    Returns
    -------
    Hclust
        The same tree, with its `merge`, `height` and `order`.

    Examples
    --------
    >>> as_hclust(hclust(dist([0, 1, 5]))).height
    array([1., 5.])
    """
    if isinstance(x, Hclust):
        return x
    if method := own_method(x, "as_hclust"):
        return method()
    if isinstance(x, np.ndarray):
        return _from_linkage(x)
    no_method("as_hclust", x, "it takes a tree, such as the result of hclust(dist(x))")


def _from_linkage(x: np.ndarray) -> Hclust:
    from scipy.cluster.hierarchy import is_valid_linkage

    if x.ndim != 2 or x.dtype.kind not in "iuf" or not is_valid_linkage(x.astype(np.float64)):
        raise ValueError("x must be a tree, such as the result of hclust(dist(x)), or a linkage matrix of SciPy's")
    children = whole_numbers(x[:, :2].astype(np.float64), 0, 2 * len(x) - 1, "the first two columns of x")
    merge = checked_merge(merge_of(children))
    order = leaf_order(children_of(merge)) + 1
    return Hclust(merge=merge, height=x[:, 2].astype(np.float64), order=order, labels=None)


@public(shares=[as_hclust])
def as_linkage(x: Any) -> np.ndarray:
    """Any tree as SciPy's linkage matrix, whose `dendrogram` has the same leaf order.

    Returns
    -------
    ndarray
        A row for each step: the two nodes that it joins, counted from 0, its height, and its number of leaves.

    Examples
    --------
    >>> as_linkage(hclust(dist([0, 1, 5])))
    array([[0., 1., 1., 2.],
           [2., 3., 5., 3.]])
    """
    tree = as_hclust(x)
    children = children_of(tree.merge)
    _, sizes = spans(children)
    n = len(tree.order)
    return np.column_stack([children, tree.height, sizes[n:]])


@public
def cutree(
    tree: Any, k: int | VectorLike = None, h: float | VectorLike = None, *, order_clusters_as_data: bool = True
) -> Vector:
    """The cluster of each row when a tree is cut into `k` groups, or at the height `h`.

    Parameters
    ----------
    tree : tree
        The result of `hclust`, `agnes` or `diana`, or a dendrogram.
    k : int or sequence of int, optional
        The number of clusters. As in R, it overrides `h`.
    h : float or sequence of float, optional
        The height to cut at.
    order_clusters_as_data : bool
        If False, the rows and the cluster numbers follow the leaves from left to right.

    Returns
    -------
    Series, ndarray or DataFrame
        Cluster numbers from 1, under the rows' labels, or as an array if they have none. Several cuts give a table
        with a column for each.

    Examples
    --------
    >>> cutree(hclust(dist([0, 1, 5])), k=2)
    array([1, 1, 2])
    """
    tree = as_hclust(tree)
    ks = cluster_counts(tree, k, h)
    children = children_of(tree.merge)
    clusters = np.column_stack([cut_into(children, count) for count in ks])
    index = tree.labels
    if not order_clusters_as_data:
        clusters = np.apply_along_axis(by_first_appearance, 0, clusters[tree.order - 1])
        index = tree.r_labels()
    if len(ks) == 1:
        return vector(clusters[:, 0], index)
    cuts = as_list(h if k is None else k)
    return matrix(clusters, index, [label_text(cut) for cut in cuts])


def cluster_counts(tree: Hclust, k: Any, h: Any) -> list[int]:
    """How many clusters each cut leaves."""
    n = len(tree.order)
    if not as_list(k) and not as_list(h):
        raise ValueError("give k, the number of clusters, or h, the height to cut at")
    if k is not None:
        return [whole_number(count, "k", 1, n) for count in as_list(k)]
    if (np.diff(tree.height) < 0).any():
        raise ValueError("h cannot cut this tree, whose heights are not sorted; give k instead")
    heights = [number(height, "h") for height in as_list(h)]
    steps_below = np.searchsorted(tree.height, heights, "right")
    return (n - steps_below).tolist()


@public(shares=[as_hclust])
def cophenetic(x: Any) -> Dist:
    """For each pair of rows, the height at which a tree joins them.

    Its correlation with the original distances tells how faithful the tree is.

    Returns
    -------
    Dist
        The heights. A dendrogram's rows are in the order of its leaves, and any other tree's in the table's order.

    References
    ----------
    Sokal and Rohlf (1962). The comparison of dendrograms by objective methods. Taxon 11, 33-40.

    Examples
    --------
    >>> cophenetic(hclust(dist([0, 1, 5]))).values
    array([1., 5., 5.])
    """
    if method := own_method(x, "cophenetic"):
        return method()
    tree = as_hclust(x)
    n = len(tree.order)
    require_distances(n)
    heights = joining_heights(children_of(tree.merge), tree.height)
    return Dist(sealed(heights), n, tree.labels)
