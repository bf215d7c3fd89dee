"""The clustering methods that clusterboot, nselectboot and prediction_strength call."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

import numpy as np

from .._core.arguments import either, match_arg, whole_number
from .._core.labels import TableLike, Vector, VectorLike, vector
from .._core.memory import require_memory
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, result
from .._core.table import Table, numeric_table
from ..base.scale import scale, standardize
from ..cluster.clara import clara
from ..cluster.pam import pam
from ..stats.dist import dist
from ..stats.dist_object import Dist, as_dist
from ..stats.hclust import Hclust, cutree, hclust
from ..stats.linkage import Linkage
from ..stats.measuring import Rows
from ..stats.tree import children_of, spans
from . import parameters
from .choosing import KmeansCriterion, Kmeansruns, PamCriterion, kmeansruns, pamk, plan_kmeansruns
from .density import dbscan

Cut = Literal["number", "level"]


@result
class CBIResult(Result):
    """A clustering in the form that `clusterboot`, `nselectboot` and `prediction_strength` need."""

    result: Any = None
    """What the clustering function itself returned, such as a `Kmeans` or an `Hclust`."""
    nc: int
    """The number of clusters. Noise counts as one, and comes last."""
    noise: bool | MaybeNone = None
    """Whether small clusters of a tree were gathered as noise."""
    nccl: int | MaybeNone = None
    """The number of clusters that are not noise."""
    criterion: str | MaybeNone = None
    """The criterion by which `pamkCBI` chose the number of clusters."""
    clusterlist: Annotated[list[Vector], Role.PER_ROW]
    """For each cluster, a boolean vector that marks its rows."""
    partition: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The cluster of each row, from 1."""
    nnk: int | MaybeNone = None
    """The neighbour by which `noisemclustCBI` guessed at noise."""
    initnoise: Annotated[Vector | MaybeNone, Role.PER_ROW] = None
    """The rows that it first took for noise."""
    mclustsummary: Any = None
    """The mixture that it fitted, if asked for."""
    clustermethod: str | MaybeNone = None
    """The name of the method."""


def described(fit: Any, partition: Vector, name: str, **more: Any) -> CBIResult:
    count = int(np.max(partition))
    members = [partition == number for number in range(1, count + 1)]
    return CBIResult(result=fit, nc=count, clusterlist=members, partition=partition, clustermethod=name, **more)


def _scaled(data: TableLike, scaling: bool | VectorLike) -> TableLike:
    return data if scaling is False else scale(data, True, scaling)


@public(shares=[parameters.CLUSTERING], passes_to=[kmeansruns])
def kmeansCBI(
    data: TableLike,
    krange: VectorLike = None,
    k: int | None = None,
    scaling: bool | VectorLike = False,
    runs: int = 1,
    criterion: KmeansCriterion = "ch",
    **options: Any,
) -> CBIResult:
    """k-means as a `clustermethod`, for `k` clusters or the best number in `krange`.

    Parameters
    ----------
    k : int
        The number of clusters. Give this or `krange`.
    **options
        Further arguments of `kmeansruns`.

    Returns
    -------
    CBIResult
        The `partition`, with the `Kmeansruns` as its `result`.

    Examples
    --------
    >>> kmeansCBI(data("ruspini"), k=4, runs=10).nc
    4
    """
    return plan_kmeansCBI(data, krange, k, scaling, runs, criterion, **options)()


def plan_kmeansCBI(
    data: TableLike,
    krange: VectorLike = None,
    k: int | None = None,
    scaling: bool | VectorLike = False,
    runs: int = 1,
    criterion: KmeansCriterion = "ch",
    **options: Any,
) -> Callable[[], CBIResult]:
    ks = either(krange, k, None, "krange and k")
    job = plan_kmeansruns(_scaled(data, scaling), ks, criterion, runs=runs, **options)
    return partial(_kmeans_described, job)


def _kmeans_described(job: Callable[[], Kmeansruns]) -> CBIResult:
    fit = job()
    return described(fit, fit.cluster, "kmeans")


def _cut_with_noise(tree: Hclust, k: Any, cut: Cut, noisecut: int) -> tuple[Vector, int, bool]:
    """The partition, in which small clusters are one last cluster; the number of the others; and if any was small."""
    by_number = match_arg(cut, Cut, "cut") == "number"
    partition = np.asarray(cutree(tree, k) if by_number else cutree(tree, h=k))
    is_kept = np.bincount(partition)[1:] > noisecut
    kept = int(is_kept.sum())
    numbers = np.where(is_kept, is_kept.cumsum(), kept + 1)
    return vector(numbers[partition - 1], tree.labels), kept, not is_kept.all()


def _scaled_dist(data: TableLike, scaling: bool | VectorLike) -> Dist:
    """Left unmeasured however small, since it serves one tree, which then needs no copy of it."""
    if type(data) is np.ndarray and data.dtype == np.float64 and data.ndim == 2 and data.size:
        table = Table(data)  # a sample, which is spared the way through pandas
    else:
        table = numeric_table(data, missing=True, infinite=True)
    rows: Any = Rows(table.values if scaling is False else standardize(table, True, scaling)[0])
    if not rows.is_complete:
        return dist(table.like(rows.table))  # which warns of an empty column
    return Dist(rows, len(table.values), table.index, method="euclidean")


def _tree(d: Dist, method: Linkage | None) -> Hclust:
    if method is None:
        raise TypeError("method is needed: the linkage, such as 'ward.D2' or 'average'")
    return hclust(d, method)


@public(shares=[parameters.CLUSTERING])
def hclustCBI(
    data: TableLike,
    k: float,
    cut: Cut = "number",
    method: Linkage | None = None,
    scaling: bool | VectorLike = True,
    noisecut: int = 0,
) -> CBIResult:
    """Hierarchical clustering of a table, on Euclidean distances, as a `clustermethod`.

    Parameters
    ----------
    k : int or float
        The number of clusters, or the height at which to cut the tree.
    cut : {"number", "level"}
        Whether `k` is a number of clusters or a height.
    method : str
        One of the linkages of `hclust`, such as "ward.D2" or "average". It must be given.
    noisecut : int
        Clusters of at most this many rows are gathered into one last cluster, of noise.

    Returns
    -------
    CBIResult
        The `partition`, with the tree as its `result`.

    Examples
    --------
    >>> hclustCBI(data("USArrests"), 3, method="ward.D2").nc
    3
    """
    tree = _tree(_scaled_dist(data, scaling), method)
    partition, _, has_noise = _cut_with_noise(tree, k, cut, noisecut)
    return described(tree, partition, "hclust/cutree", noise=has_noise)


@public(shares=[hclustCBI])
def disthclustCBI(
    dmatrix: Dist | TableLike, k: float, cut: Cut = "number", method: Linkage | None = None, noisecut: int = 0
) -> CBIResult:
    """Hierarchical clustering of given distances, as a `clustermethod`.

    Parameters
    ----------
    dmatrix : Dist or table
        The distances between the rows.

    Returns
    -------
    CBIResult
        The `partition`, with the tree as its `result`.

    Examples
    --------
    >>> disthclustCBI(dist(data("USArrests")), 3, method="average").nc
    3
    """
    tree = _tree(as_dist(dmatrix), method)
    partition, real, has_noise = _cut_with_noise(tree, k, cut, noisecut)
    return described(tree, partition, "hclust", noise=has_noise, nccl=real)


@public(shares=[hclustCBI])
def hclusttreeCBI(
    data: TableLike, minlevel: int = 2, method: Linkage | None = None, scaling: bool | VectorLike = True
) -> CBIResult:
    """A `clustermethod` whose clusters are all the branches of a tree, so that `clusterboot` rates each branch.

    Parameters
    ----------
    minlevel : int
        With 1, single rows count as clusters too. With 2, the group made by each merge but the last does. Each step
        above that leaves out one more of the earliest merges.

    Returns
    -------
    CBIResult
        The branches are in `clusterlist`, and the tree is its `result`. `partition` is the cut into two.

    Examples
    --------
    >>> hclusttreeCBI(data("USArrests"), method="average").nc
    48
    """
    return _all_branches(_scaled_dist(data, scaling), method, minlevel)


@public(shares=[hclusttreeCBI, disthclustCBI])
def disthclusttreeCBI(dmatrix: Dist | TableLike, minlevel: int = 2, method: Linkage | None = None) -> CBIResult:
    """A `clustermethod` whose clusters are all the branches of a tree of given distances.

    Returns
    -------
    CBIResult
        The branches are in `clusterlist`, and the tree is its `result`. `partition` is the cut into two.

    Examples
    --------
    >>> disthclusttreeCBI(dist(data("USArrests")), method="average").nc
    48
    """
    return _all_branches(as_dist(dmatrix), method, minlevel)


def _all_branches(d: Dist, method: Linkage | None, minlevel: int) -> CBIResult:
    n = d.Size
    require_memory(4 * n * n, f"the clusters of a tree of {n:,} rows", "use hclustCBI")
    tree = _tree(d, method)
    minlevel = whole_number(minlevel, "minlevel", 1, n - 1)
    starts, sizes = spans(children_of(tree.merge))
    ends = starts + sizes
    places = starts[:n]  # the first n nodes are the leaves
    lowest = 0 if minlevel == 1 else n + minlevel - 2
    root = 2 * n - 2
    members = [(places >= starts[node]) & (places < ends[node]) for node in range(lowest, root)]
    return CBIResult(
        result=tree, nc=len(members), clusterlist=members, partition=cutree(tree, 2), clustermethod="hclust, full tree"
    )


@public(shares=[parameters.CLUSTERING], passes_to=[pamk])
def pamkCBI(
    data: Dist | TableLike,
    krange: VectorLike = range(2, 11),
    k: int | None = None,
    criterion: PamCriterion = "asw",
    usepam: bool = True,
    scaling: bool | VectorLike = False,
    diss: bool | None = None,
    **options: Any,
) -> CBIResult:
    """Clustering around medoids as a `clustermethod`, for `k` clusters or the best number in `krange`.

    Parameters
    ----------
    data : table or Dist
        Numbers, or the distances between the rows.
    **options
        Further arguments of `pamk`.

    Returns
    -------
    CBIResult
        The `partition`, with the `Pamk` as its `result`.

    Examples
    --------
    >>> pamkCBI(data("ruspini")).nc
    4
    """
    ks = krange if k is None else k
    fit = pamk(data, ks, criterion, usepam, scaling, diss=diss, **options)
    return described(fit, fit.pamobject.clustering, "pam/estimated k", criterion=criterion)


@public(shares=[pamkCBI], passes_to=[pam, clara])
def claraCBI(
    data: Dist | TableLike, k: int, usepam: bool = True, diss: bool | None = None, **options: Any
) -> CBIResult:
    """Clustering around `k` medoids, as a `clustermethod`.

    Parameters
    ----------
    k : int
        The number of clusters.
    **options
        Further arguments of `pam` or `clara`.

    Returns
    -------
    CBIResult
        The `partition`, with the `Pam` or `Clara` as its `result`.

    Examples
    --------
    >>> claraCBI(data("ruspini"), 4).nc
    4
    """
    x = as_dist(data) if diss and not usepam else data
    fit = pam(x, k, diss, **options) if usepam else clara(x, k, **options)
    return described(fit, fit.clustering, "clara/pam")


@public(shares=[pamkCBI], passes_to=[dbscan])
def dbscanCBI(data: Dist | TableLike, eps: float, MinPts: float, diss: bool | None = None, **options: Any) -> CBIResult:
    """Clustering by density, as a `clustermethod`.

    Parameters
    ----------
    **options
        Further arguments of `fpc.dbscan`.

    Returns
    -------
    CBIResult
        The `partition`, in which noise is the last cluster. `nccl` counts the others.

    Examples
    --------
    >>> dbscanCBI([0, 1, 2, 9], 1, 2).partition
    array([1, 1, 1, 2])
    """
    fit = dbscan(as_dist(data) if diss else data, eps, MinPts, **options)
    real = int(np.max(fit.cluster))
    partition = fit.cluster.copy()
    partition[partition == 0] = real + 1
    return described(fit, partition, "dbscan", nccl=real)
