"""DBSCAN (Ester and others 1996)."""

import textwrap
from typing import Annotated

import numpy as np
import pandas as pd

from .._core.arguments import either, number, positive, warn
from .._core.labels import TableLike, Vector, VectorLike, label_text, vector
from .._core.printing import Report
from .._core.public import public
from .._core.result import Result, Role, result
from .._core.table import numeric_vector
from ..stats.beside import paired_vector
from ..stats.dense_regions import dense_regions
from ..stats.dist_object import Dist
from . import parameters
from .search import SearchMethod, clusters_nearby, searched, size_of


@result
class Dbscan(Result):
    """Clusters that are dense regions, and the noise between them."""

    r_class = ("dbscan_fast", "dbscan")
    r_plot = "plot_dbscan"

    cluster: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The cluster of each row, from 1. Noise is 0."""
    eps: float
    """The distance within which rows are neighbours."""
    minPts: float
    """How many rows, itself included, a core row has within `eps`."""
    metric: str
    """The kind of distance."""
    borderPoints: bool
    """Whether the neighbours of core rows joined their clusters."""

    @public(shares=[parameters.NEW_ROWS])
    def r_predict(self, newdata: TableLike = None, data: TableLike = None) -> Vector:
        """What `predict(fit)` gives.

        Returns
        -------
        Series
            For each new row, the cluster of the nearest clustered row, or 0 if none is within `eps`.
        """
        if self.metric != "euclidean":
            warn(f"the clusters were found with {self.metric} distances, but new rows are placed by Euclidean ones")
        return clusters_nearby(self.cluster, self.eps, newdata, data)

    def _report(self) -> Report:
        yield f"DBSCAN clustering for {len(self.cluster)} objects."
        yield f"Parameters: eps = {label_text(self.eps)}, minPts = {label_text(self.minPts)}"
        yield f"Using {self.metric} distances and borderpoints = {label_text(self.borderPoints)}"
        yield contents_line(self.cluster)
        yield ""
        yield size_table(self.cluster)
        yield ""
        yield fields_line(self)


def contents_line(cluster: Vector, count: int | None = None) -> str:
    count = len(np.setdiff1d(cluster, 0)) if count is None else count
    return f"The clustering contains {count} cluster(s) and {np.count_nonzero(cluster == 0)} noise points."


def size_table(cluster: Vector) -> pd.Series:
    numbers, sizes = np.unique(cluster, return_counts=True)
    return pd.Series(sizes, numbers.astype(str))


def fields_line(fit: Result) -> str:
    return textwrap.fill(f"Available fields: {', '.join(fit.keys())}", 71, subsequent_indent=" " * 18)


@public(shares=[parameters.SEARCH])
def dbscan(
    x: TableLike | Dist,
    eps: float,
    minPts: float = 5,
    weights: VectorLike = None,
    borderPoints: bool = True,
    *,
    MinPts: float | None = None,
    search: SearchMethod = "kdtree",
    bucketSize: None = None,
    splitRule: None = None,
    approx: float = 0,
) -> Dbscan:
    """Find clusters of any shape, as regions where the rows lie densely.

    A core row has at least `minPts` rows within `eps`. Core rows within `eps` of each other share a cluster, and rows
    near no core row are noise. For fpc's function of the same name, see `rstyle.fpc.dbscan`.

    Parameters
    ----------
    eps : float
        The distance within which rows are neighbours. `kNNdistplot` helps to choose it.
    minPts : float
        How many rows, itself included, a core row has within `eps`.
    weights : vector, optional
        How many rows each row counts as.
    borderPoints : bool
        Whether a row that is only the neighbour of a core row joins its cluster. If not, it is noise.
    MinPts : float, optional
        Another spelling of `minPts`.

    Returns
    -------
    Dbscan
        Each row's `cluster`, with 0 for noise.

    References
    ----------
    Ester, Kriegel, Sander and Xu (1996). A density-based algorithm for discovering clusters in large spatial
    databases with noise. Proceedings of KDD-96, 226-231.

    Examples
    --------
    >>> dbscan([0, 1, 2, 9], eps=1, minPts=2).cluster
    array([1, 1, 1, 0])
    """
    eps = positive(eps, "eps")
    minPts = either(minPts, MinPts, 5, "minPts and MinPts")
    least = number(minPts, "minPts", 0, 2**31)
    points, index = searched(x, search, bucketSize=bucketSize, splitRule=splitRule, approx=approx)
    if weights is not None:
        weights = numeric_vector(paired_vector(weights, index, size_of(points), "weights"), "weights")
    cluster, is_core = dense_regions(points, eps, int(least), weights)
    if not borderPoints:
        cluster = np.where(is_core, cluster, 0)
    metric = "euclidean"
    if isinstance(points, Dist):
        metric = points.method or "unknown"
    return Dbscan(cluster=vector(cluster, index), eps=eps, minPts=least, metric=metric, borderPoints=bool(borderPoints))
