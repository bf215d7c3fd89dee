"""fpc's DBSCAN."""

from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, number, positive, refuse
from .._core.labels import TableLike, Vector, index_of, vector
from .._core.numbers import format_number
from .._core.printing import Report
from .._core.public import public
from .._core.result import Result, Role, result
from .._core.table import matching_columns, numeric_table
from ..base.scale import standardize
from ..stats.beside import paired_rows
from ..stats.dense_regions import dense_regions
from ..stats.dist_object import Dist, as_dist
from ..stats.streaming import streamable

Search = Literal["hybrid", "raw", "dist"]


@result
class FpcDbscan(Result):
    """Dense clusters and noise, from `fpc.dbscan`."""

    r_class = ("dbscan",)
    r_plot = "plot_dbscan"

    cluster: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The cluster of each row, from 1. Noise is 0."""
    eps: float
    """The radius of a neighbourhood."""
    MinPts: float
    """The number of rows that make a neighbourhood dense."""
    isseed: Annotated[Vector, Role.PER_ROW] = None
    """Whether each row is a core row. None with `seeds=False`, or if all rows are noise."""

    @public
    def r_predict(self, data: TableLike = None, newdata: TableLike = None) -> Vector:
        """Give each new row the cluster of the nearest core row, or 0 if none is within `eps`.

        Parameters
        ----------
        data : table
            The rows that were clustered.
        newdata : table, optional
            The new rows. Without them, the clusters of `data` are returned.

        Returns
        -------
        Series or ndarray
            A cluster number for each row.
        """
        from scipy.spatial import KDTree

        if newdata is None:
            return self.cluster
        if self.isseed is None:
            raise ValueError("the fit has no seeds to predict from")
        fitted = numeric_table(data, "data")
        is_core = np.asarray(self.isseed)
        new = numeric_table(matching_columns(newdata, fitted.columns, fitted.values.shape[1]), "newdata")
        rows = paired_rows(fitted, index_of(self.cluster), len(is_core), "data")
        gaps, nearest = KDTree(rows[is_core]).query(new.values)
        core_clusters = np.asarray(self.cluster)[is_core]
        return new.per_row(np.where(gaps <= self.eps, core_clusters[nearest], 0))

    def _report(self) -> Report:
        yield f"dbscan Pts={len(self.cluster)} MinPts={format_number(self.MinPts)} eps={format_number(self.eps)}"
        numbers, codes, sizes = np.unique(self.cluster, return_inverse=True, return_counts=True)
        if self.isseed is None:
            yield pd.Series(sizes, numbers.astype(str))
            return
        seeds = np.bincount(codes, self.isseed).astype(int)
        counts = {"border": sizes - seeds, "seed": seeds, "total": sizes}
        shown = {name: row for name, row in counts.items() if row.any()}
        yield pd.DataFrame(shown, numbers.astype(str)).T


@public
def dbscan(
    data: Dist | TableLike,
    eps: float,
    MinPts: float = 5,
    scale: bool = False,
    method: Search = "hybrid",
    seeds: bool = True,
    showplot: bool = False,
    countmode: None = None,
) -> FpcDbscan:
    """Find clusters of any shape where rows lie densely, and leave the other rows as noise.

    Parameters
    ----------
    data : table or Dist
        Numbers, or the distances between the rows.
    eps : float
        The radius of a row's neighbourhood.
    MinPts : int
        A core row has at least this many rows in its neighbourhood, itself included. Clusters grow from core rows.
    scale : bool
        Whether to standardise the columns first.
    method : {"hybrid", "raw", "dist"}
        With "dist", `data` is a square table of distances. The other two give the same result as each other.
    seeds : bool
        Whether to keep `isseed`, which `predict` needs.
    showplot : bool
        Refused unless off. Use `plot(result, data)`.
    countmode : None
        Refused unless None. In R it prints progress.

    Returns
    -------
    FpcDbscan
        Each row's `cluster`, with 0 for noise, and `isseed`, which marks the core rows.

    References
    ----------
    Ester, Kriegel, Sander and Xu (1996). A density-based algorithm for discovering clusters in large spatial
    databases with noise. Proceedings of KDD-96, 226-231.

    Examples
    --------
    >>> fpc.dbscan([0, 1, 2, 9], eps=1, MinPts=2).cluster
    array([1, 1, 1, 0])
    """
    refuse("nothing is shown while it runs; use plot(result, data)", showplot=showplot, countmode=countmode)
    eps = positive(eps, "eps")
    MinPts = number(MinPts, "MinPts", 0)
    points: Any
    if match_arg(method, Search, "method") == "dist" or isinstance(data, Dist):
        refuse("it applies to a table, and data holds distances", scale=scale)
        points = streamable(as_dist(data), "data")
        index = points.Labels
    else:
        table = numeric_table(data, "data")
        points = np.nan_to_num(standardize(table)[0]) if scale else table.values
        index = table.index
    cluster, is_core = dense_regions(points, eps, MinPts, as_fpc=True)
    isseed = vector(is_core, index) if seeds and cluster.any() else None
    return FpcDbscan(cluster=vector(cluster, index), eps=eps, MinPts=MinPts, isseed=isseed)
