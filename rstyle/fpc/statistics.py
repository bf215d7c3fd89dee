"""Measures of a partition that need only distances."""

from typing import Annotated, Any

import numpy as np
import pandas as pd

from .._core.arguments import number, warn
from .._core.labels import TableLike, VectorLike, index_of, is_automatic
from .._core.memory import require_distances, require_memory
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, result
from ..cluster.silhouette import cluster_codes
from ..stats.agreement import adjusted_rand, variation_of_information
from ..stats.dist_object import Dist, as_dist, unmeasured_rows
from ..stats.streaming import streamable
from .inside import is_held
from .measures import Measures

_AGGREGATES = """n cluster_number min_cluster_size noisen average_between average_within max_diameter
min_separation avg_silwidth g2 g3 pearsongamma dunn dunn2 entropy wb_ratio ch widestgap sindex"""


@result
class ClusterSpreads(Result):
    """The base of the results of cluster_stats and cqcluster_stats, which begin alike."""

    n: int | MaybeNone = None
    """The number of rows."""
    cluster_number: int | MaybeNone = None
    """The number of clusters, with noise as one."""
    cluster_size: Annotated[np.ndarray | MaybeNone, Role.COUNTS] = None
    """The number of rows in each cluster."""
    min_cluster_size: int | MaybeNone = None
    """The size of the smallest cluster."""
    noisen: int | MaybeNone = None
    """The number of rows that are noise."""
    diameter: np.ndarray | MaybeNone = None
    """The greatest distance within each cluster."""
    average_distance: np.ndarray | MaybeNone = None
    """The mean distance within each cluster."""
    median_distance: np.ndarray | MaybeNone = None
    """The median distance within each cluster."""
    separation: np.ndarray | MaybeNone = None
    """For each cluster, the least distance to a row of another."""
    average_toother: np.ndarray | MaybeNone = None
    """For each cluster, the mean distance to the rows of the others."""
    separation_matrix: np.ndarray | MaybeNone = None
    """The least distance between each two clusters."""
    ave_between_matrix: np.ndarray | MaybeNone = None
    """The mean distance between each two clusters."""


@result
class ClusterStats(ClusterSpreads):
    """Measures of a clustering. Those that were not asked for are None."""

    average_between: float | MaybeNone = None
    """The mean distance between rows of different clusters."""
    average_within: float | MaybeNone = None
    """The mean distance within clusters, in which each row weighs the same."""
    n_between: int | MaybeNone = None
    """The number of pairs of rows in different clusters."""
    n_within: int | MaybeNone = None
    """The number of pairs of rows in the same cluster."""
    max_diameter: float | MaybeNone = None
    """The greatest `diameter`."""
    min_separation: float | MaybeNone = None
    """The least `separation`."""
    within_cluster_ss: float | MaybeNone = None
    """The sum of squares within clusters. On Euclidean distances it is what k-means minimises."""
    ave_within_cluster_ss: float | MaybeNone = None
    """That sum over the number of rows that are not noise. Given only with `aggregateonly`."""
    clus_avg_silwidths: Annotated[pd.Series | MaybeNone, Role.PER_CLUSTER] = None
    """The mean silhouette width of each cluster."""
    avg_silwidth: float | MaybeNone = None
    """The mean silhouette width of the rows, from -1 to 1. Larger is better."""
    g2: float | MaybeNone = None
    """Goodman and Kruskal's gamma: how consistently distances within are less than those between. Larger is better."""
    g3: float | MaybeNone = None
    """The sum of the distances within, on a scale from the least possible, 0, to the greatest, 1."""
    pearsongamma: float | MaybeNone = None
    """The correlation between the distance of two rows and their being in different clusters."""
    dunn: float | MaybeNone = None
    """Dunn's index: the least separation over the greatest diameter. Larger is better."""
    dunn2: float | MaybeNone = None
    """The least mean distance between two clusters, over the greatest within one."""
    entropy: float | MaybeNone = None
    """The entropy of the cluster sizes. It is greatest when they are equal."""
    wb_ratio: float | MaybeNone = None
    """`average_within / average_between`. Smaller is better."""
    ch: float | MaybeNone = None
    """The Calinski-Harabasz index. Larger is better."""
    cwidegap: np.ndarray | MaybeNone = None
    """For each cluster, its widest gap: the longest link in the shortest tree that joins its rows."""
    widestgap: float | MaybeNone = None
    """The greatest `cwidegap`."""
    sindex: float | MaybeNone = None
    """The mean distance to another cluster, over the share `sepprob` of the rows that are closest to one."""
    corrected_rand: float | MaybeNone = None
    """The adjusted Rand index with `alt_clustering`: 1 if the two agree, and about 0 by chance."""
    vi: float | MaybeNone = None
    """The variation of information between the two clusterings: 0 if they agree."""


@public
def cluster_stats(
    d: Dist | TableLike = None,
    clustering: VectorLike = None,
    alt_clustering: VectorLike = None,
    noisecluster: bool = False,
    silhouette: bool = True,
    G2: bool = False,
    G3: bool = False,
    wgap: bool = True,
    sepindex: bool = True,
    sepprob: float = 0.1,
    sepwithnoise: bool = True,
    compareonly: bool = False,
    aggregateonly: bool = False,
) -> ClusterStats:
    """Measure how tight and how well separated clusters are, and how well two clusterings agree.

    Parameters
    ----------
    d : Dist or table
        The distances between the rows.
    clustering : vector
        The cluster of each row, from 1. Other numbers are renumbered, with a warning.
    alt_clustering : vector, optional
        A second clustering to compare with. It adds `corrected_rand` and `vi`.
    noisecluster : bool
        Whether the last cluster is noise, which most measures then leave out.
    silhouette : bool
        Whether to give the silhouette widths.
    G2, G3 : bool
        Whether to give `g2` and `g3`, which need all the distances sorted.
    wgap : bool
        Whether to give the widest gap within each cluster.
    sepindex : bool
        Whether to give `sindex`.
    sepprob : float
        The share of the rows that `sindex` rests on.
    sepwithnoise : bool
        Whether noise counts as a cluster for `min_separation` and `sindex`.
    compareonly : bool
        Whether to give only `corrected_rand` and `vi`, for which `d` is not needed.
    aggregateonly : bool
        Whether to give only single numbers that describe the whole clustering.

    Returns
    -------
    ClusterStats
        Among others, the `diameter` and `separation` of each cluster, and the indices `avg_silwidth`, `dunn` and `ch`.

    Examples
    --------
    >>> cluster_stats(dist([0, 1, 5, 7]), [1, 1, 2, 2]).dunn
    np.float64(2.0)
    """
    if clustering is None or (d is None and not compareonly):
        raise TypeError("d and clustering are needed")
    distances = None if d is None else as_dist(d)
    cluster, comparison = _numbered_and_compared(distances, clustering, alt_clustering)
    if compareonly or distances is None:
        return ClusterStats(**comparison)
    real = int(cluster.max()) if noisecluster else int(cluster.max()) + 1
    if (cluster < real).sum() < 2:
        raise ValueError("clustering must have at least 2 rows that are not noise")
    _require_room(distances, np.bincount(cluster), noisecluster, G2 or G3)
    streamable(distances, "d", is_reread=True)
    with np.errstate(invalid="ignore", divide="ignore"):
        measures = Measures(distances, cluster, real, wgap, G2 or G3)
        found = measures.basics(sepwithnoise) | measures.indices()
        if silhouette:
            found |= measures.silhouettes()
        if G2 or G3:
            found |= measures.rank_indices(G2, G3)
        if wgap:
            found |= measures.widest_gaps()
        if sepindex:
            found["sindex"] = measures.separation_index(number(sepprob, "sepprob", 0, 1), sepwithnoise)
    if aggregateonly:
        found = _aggregates(found)
    return ClusterStats(**found, **comparison)


def _aggregates(found: dict[str, Any]) -> dict[str, Any]:
    kept = {name: found.get(name) for name in _AGGREGATES.split()}
    kept["ave_within_cluster_ss"] = found["within_cluster_ss"] / (found["n"] - found["noisen"])
    return kept


def _numbered_and_compared(
    d: Dist | None, clustering: VectorLike, alternative: VectorLike
) -> tuple[np.ndarray, dict[str, Any]]:
    """The clusters from 0 in the order of the rows, and the fields that compare them with the alternative."""
    own_index = index_of(clustering)
    index = own_index if d is None else d.Labels
    n = len(clustering) if d is None else d.Size
    cluster = _numbered(clustering, index, n, "clustering")
    if alternative is None:
        return cluster, {}
    if is_automatic(index) and own_index is not None and len(own_index) == n:  # only the clusters name the rows
        index = own_index
    other = _numbered(alternative, index, n, "alt_clustering")
    return cluster, {"corrected_rand": adjusted_rand(cluster, other), "vi": variation_of_information(cluster, other)}


def _numbered(clustering: VectorLike, index: pd.Index | None, n: int, name: str) -> np.ndarray:
    codes, numbers = cluster_codes(clustering, index, n, name)
    if numbers[0] != 1 or numbers[-1] != len(numbers):
        warn(f"{name} renumbered because maximum != number of clusters")
    return codes


def _require_room(d: Dist, sizes: np.ndarray, has_noise: bool, ranks: bool) -> None:
    """The peak holds one cluster's distances twice, and the tables by cluster, beside any values that `d` has."""
    n = d.Size
    k = len(sizes)
    shares = (sizes / n) ** 2
    copies = 2 * shares.max(where=[is_held(d, size) for size in sizes], initial=0)
    if ranks or not unmeasured_rows(d):
        copies += 2 if has_noise else 1
    if ranks:  # all the distances sorted, and those within clusters with their ranks
        copies += 1 + 4 * shares.sum()
        require_memory(copies * len(d), f"ranking the distances between {n:,} rows", "leave out G2 and G3")
    require_distances(n, copies)
    cells = copies * len(d) + 5 * n * k + 6 * k * k
    require_memory(cells, f"comparing {n:,} rows with {k:,} clusters", "use fewer clusters")
