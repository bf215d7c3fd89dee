"""Single indices by which to compare clusterings."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import as_list, match_arg, whole_number
from .._core.labels import TableLike, VectorLike, index_of
from .._core.progress import tracked
from .._core.public import public
from .._core.result import Result, Role, result
from .._core.table import as_frame, numeric_vector
from ..base.random import set_seed
from ..base.stream import stream
from ..cluster.daisy import daisy
from ..cluster.silhouette import cluster_codes
from ..stats.beside import paired_vector
from ..stats.cluster_distances import by_cluster, distance_sums
from ..stats.dist import dist
from ..stats.dist_object import Dist, as_dist
from ..stats.streaming import Square, streamable
from .statistics import cluster_stats

SubsetCriterion = Literal["asw", "pearsongamma"]
DistanceFunction = Literal["dist", "daisy"]


@public
def clujaccard(c1: VectorLike, c2: VectorLike, zerobyzero: float = np.nan) -> float:
    """The Jaccard similarity of two clusters: the rows in both, over the rows in either.

    Parameters
    ----------
    c1, c2 : vector
        For each row, whether it is in the cluster.
    zerobyzero : float
        The value if both clusters are empty.

    Returns
    -------
    float
        From 0 to 1.

    Examples
    --------
    >>> clujaccard([True, True, False], [False, True, False])
    0.5
    """
    first = _members(c1, "c1")
    second = _members(paired_vector(c2, index_of(c1), len(first), "c2"), "c2")
    either = (first | second).sum()
    return float((first & second).sum() / either) if either else zerobyzero


def _members(marks: VectorLike, name: str) -> np.ndarray:
    values = numeric_vector(marks, name)
    if not np.isin(values, (0, 1)).all():
        raise ValueError(f"{name} must hold only True and False; for a cluster's rows, pass clustering == number")
    return values == 1


@result
class Cvnn(Result):
    """The CVNN index of each of several clusterings, and its two parts."""

    cvnnindex: np.ndarray
    """The sum of `sep` and `comp`, each divided by its greatest value. Smaller is better."""
    sep: np.ndarray
    """In the worst cluster, the share of its rows' neighbours that are in another."""
    comp: np.ndarray
    """The mean distance within clusters."""


@public
def cvnn(d: Dist | TableLike = None, clusterings: Sequence[VectorLike] | Any = None, k: int = 5) -> Cvnn:
    """Compare clusterings by how compact they are, and by how often a row's nearest neighbours are in its cluster.

    Parameters
    ----------
    d : Dist or table
        The distances between the rows.
    clusterings : list of vectors
        The clusterings, or a table with one in each column.
    k : int
        The number of neighbours.

    Returns
    -------
    Cvnn
        `cvnnindex` is least for the best of them.

    References
    ----------
    Liu, Y. et al. (2013). Understanding and enhancement of internal clustering validation measures. IEEE Transactions
    on Cybernetics 43, 982-994.

    Examples
    --------
    >>> cvnn(dist([0, 1, 5, 7]), [[1, 1, 2, 2], [1, 2, 2, 2]], k=1).sep
    array([0., 1.])
    """
    if isinstance(clusterings, Mapping | pd.DataFrame):
        clusterings = [each for _, each in clusterings.items()]
    clusterings = as_list(clusterings)
    if d is None or not clusterings or np.isscalar(clusterings[0]):
        raise TypeError("d and clusterings, a list of vectors, are needed")
    d = streamable(as_dist(d), "d", is_reread=True)
    k = whole_number(k, "k", 1, d.Size - 1)
    rows = tracked(map(Square(d).row, range(d.Size)), d.Size, "Neighbours")
    # As in R the first in order is dropped, though among equal rows that may not be the row itself.
    neighbours = np.array([row.argsort(kind="stable")[1 : k + 1].copy() for row in rows])
    parts = [
        _cvnn_parts(d, neighbours, cluster_codes(each, d.Labels, d.Size, "clusterings")[0]) for each in clusterings
    ]
    sep, comp = np.transpose(parts)
    with np.errstate(invalid="ignore"):
        return Cvnn(cvnnindex=sep / sep.max() + comp / comp.max(), sep=sep, comp=comp)


def _cvnn_parts(d: Dist, neighbours: np.ndarray, cluster: np.ndarray) -> tuple[float, float]:
    sizes = np.bincount(cluster)
    strangers = (cluster[neighbours] != cluster[:, None]).mean(axis=1)
    within = distance_sums(d, cluster, len(sizes))[cluster, np.arange(d.Size)].sum()
    pairs = sizes @ (sizes - 1)
    return (by_cluster(strangers, cluster) / sizes).max(), within / pairs if pairs else np.nan


@result
class Distcritmulti(Result):
    """A criterion on random subsets of the rows."""

    crit_overall: float
    """Its mean, weighted by the subsets' sizes."""
    crit_sub: np.ndarray
    """Its value on each subset: NaN on one that has a single cluster."""
    crit_sd: float
    """The standard deviation of those."""
    subsets: Annotated[list[np.ndarray], Role.POSITIONS]
    """The rows of each subset, by position from 1."""


@public(passes_to=[dist, daisy])
def distcritmulti(
    x: TableLike,
    clustering: VectorLike,
    part: VectorLike = None,
    ns: int = 10,
    criterion: SubsetCriterion = "asw",
    fun: DistanceFunction = "dist",
    metric: Any = "euclidean",
    count: bool = False,
    seed: int | None = None,
    **options: Any,
) -> Distcritmulti:
    """Estimate a criterion that needs distances on a table too long for them, from random subsets of its rows.

    Parameters
    ----------
    x : table
        A row for each observation.
    clustering : vector
        The cluster of each row.
    part : vector, optional
        The sizes of the subsets. By default all the rows are dealt into `ns` of them.
    ns : int
        The number of subsets.
    criterion : {"asw", "pearsongamma"}
        The mean silhouette width, or the correlation between distance and being in different clusters.
    fun : {"dist", "daisy"}
        The function that takes the distances.
    metric : str
        Its `method` or `metric`.
    count : bool
        Whether to print each subset's number.
    seed : int, optional
        Given to `set_seed` first.
    **options
        Further arguments of `dist` or `daisy`.

    Returns
    -------
    Distcritmulti
        The estimate is `crit_overall`.

    Examples
    --------
    >>> ruspini = data("ruspini")
    >>> len(distcritmulti(ruspini, pam(ruspini, 4).clustering, ns=3, seed=1).subsets)
    3
    """
    field = "avg_silwidth" if match_arg(criterion, SubsetCriterion, "criterion") == "asw" else "pearsongamma"
    distances: Any = dist if match_arg(fun, DistanceFunction, "fun") == "dist" else daisy
    frame = as_frame(x)
    cluster = cluster_codes(clustering, index_of(x), len(frame), "clustering")[0]
    sizes = _subset_sizes(part, ns, len(frame))
    if seed is not None:
        set_seed(seed)
    subsets = np.split(stream().distinct(len(frame), sizes.sum()), sizes.cumsum()[:-1])
    scores = np.full(len(sizes), np.nan)
    for place, rows in enumerate(subsets):
        if count:
            print(f"Subset  {place + 1} ")
        codes = np.unique(cluster[rows], return_inverse=True)[1]
        if codes.any():
            d = distances(frame.iloc[rows], metric, **options)
            scores[place] = cluster_stats(d, codes + 1, wgap=False, sepindex=False)[field]
    return Distcritmulti(
        crit_overall=sizes @ scores / sizes.sum(),
        crit_sub=scores,
        crit_sd=scores.std(ddof=1),
        subsets=[rows + 1 for rows in subsets],
    )


def _subset_sizes(part: VectorLike, count: int, n: int) -> np.ndarray:
    if part is None:
        count = whole_number(count, "ns", 2, n // 2)
        part = np.full(count, n // count)
        part[-1] += n % count
    sizes = np.array([whole_number(size, "part", 2) for size in as_list(part)])
    if len(sizes) < 2 or sizes.sum() > n:
        raise ValueError(f"part must have at least 2 sizes, which add up to at most {n}")
    return sizes
