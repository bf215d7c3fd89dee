"""Figures for choosing the number of clusters."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import match_arg, refuse, warn, whole_number
from ..._core.fields import Fields
from ..._core.labels import TableLike, VectorLike
from ..._core.public import public
from ..._core.table import Table, numeric_table
from ...cluster.gap import ClusGap, clusGap
from ...factoextra.clustering import gap_choice
from ...fpc.boot import Clboot
from ...nbclust.vote import NbClustResult
from ...stats.cluster_distances import own_and_nearest, silhouette_widths, sums_for_each
from ...stats.dist import dist
from ...stats.dist_object import Dist, as_dist, paired_dist
from ...stats.planning import plan_clusters
from ...stats.scatter import within_ss
from ...stats.streaming import streamable
from ..kit.base_options import base_theme, page
from ..kit.figure import Column, Figure, layer
from ..kit.fviz_options import ggpar
from ..kit.looks import colour, line_type
from ..kit.scatter import groups_of
from ..kit.symbols import geom_symbol
from ..maps.parameters import PAGE_OPTIONS

Criterion = Literal["silhouette", "wss", "gap_stat"]


_TITLE = "Optimal number of clusters"
CLUSTERS = Column("clusters")


def _by_k(frame: pd.DataFrame, height: str, color: Any, best: int | None) -> Figure:
    """`frame` has a row for each number of clusters from 1."""
    frame = frame.assign(clusters=groups_of(range(1, len(frame) + 1)))
    looks = {"x": CLUSTERS, "y": Column(height), "color": color}
    p = Figure(frame, p9.aes("clusters", height, group=1)) + layer(p9.geom_line, frame, group=1, **looks)
    p += [layer(geom_symbol, frame, **looks), p9.labs(x="Number of clusters k")]
    p += None if best is None else p9.geom_vline(xintercept=best, linetype=line_type(2), color=colour(color))
    return ggpar(p, ggtheme=p9.theme_classic)


@public
def fviz_nbclust(
    x: TableLike | NbClustResult,
    FUNcluster: Callable[..., Any] | None = None,
    method: Criterion = "silhouette",
    diss: Dist | TableLike = None,
    k_max: int = 10,
    nboot: int = 100,
    verbose: bool | None = None,
    barfill: Any = "steelblue",
    barcolor: Any = "steelblue",
    linecolor: Any = "steelblue",
    print_summary: bool = True,
    *,
    maxSE: Mapping[str, Any] | None = None,
    mark_optimal: bool | None = None,
    **options: Any,
) -> Figure:
    """A measure of the clustering for each number of clusters k, to choose k by; or the votes of `NbClust`.

    Parameters
    ----------
    x : table or NbClustResult
        Numbers with a row for each observation, or the result of `NbClust`.
    FUNcluster : function
        What clusters the table, called as `FUNcluster(x, k)`, such as `kmeans`, `pam` or `hcut`.
    method : {"silhouette", "wss", "gap_stat"}
        The average silhouette width (choose its peak), the within sum of squares (choose its elbow), or the gap
        statistic of `clusGap`.
    diss : Dist, optional
        The distances to judge the clusters by, if not the Euclidean ones. Refused for "gap_stat".
    k_max : int
        The most clusters to try.
    nboot : int
        The number of reference tables for "gap_stat".
    verbose : bool, optional
        Whether "gap_stat" shows its progress.
    barfill, barcolor : colour
        The colours of the inside and the borders of the bars of votes.
    linecolor : colour
        The colour of the curve.
    print_summary : bool
        Whether to print the votes.
    maxSE : dict, optional
        The rule by which "gap_stat" picks k, as in `fviz_gap_stat`.
    mark_optimal : bool, optional
        Whether to draw a line at the best k. By default there is one except for "wss", whose elbow is taken to be
        the point furthest from the straight line between the curve's ends.
    **options
        Further arguments for `FUNcluster`.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = fviz_nbclust(scale(data("USArrests")), kmeans, "wss", nstart=5)
    """
    if isinstance(x, Fields):
        refuse("x is already a result of NbClust", diss=diss, maxSE=maxSE, mark_optimal=mark_optimal, **options)
        return _votes(x, barfill, barcolor, print_summary)
    method = match_arg(method, Criterion, "method")
    k_max = whole_number(k_max, "k_max", 2)
    table = numeric_table(x, missing=True)
    n = len(table.values)
    if k_max >= n:
        warn(f"k_max is cut to {n - 1}, one less than the number of rows")
        k_max = n - 1
    cluster_with: Any = FUNcluster  # it is checked where it is called
    if method == "gap_stat":
        refuse("the gap statistic clusters reference tables, which have no such distances", diss=diss)
        gaps = clusGap(x, cluster_with, k_max, nboot, verbose=verbose, **options)
        return fviz_gap_stat(gaps, linecolor, maxSE, mark_optimal)
    refuse("it is for method='gap_stat'", maxSE=maxSE)
    k_min = 2 if method == "silhouette" else 1
    found = plan_clusters(cluster_with, table.like(table.values), range(k_min, k_max + 1), options)()
    if method == "silhouette":
        widths = [0, *_from_sums(_average_width, _distances(x, table, diss), found)]
        titles = p9.labs(y="Average silhouette width", title=f'{_TITLE}\n(method = "silhouette")')
        best = int(np.argmax(widths)) + 1 if mark_optimal in (None, True) else None
        return _by_k(pd.DataFrame({"y": widths}), "y", linecolor, best) + titles
    if diss is None and not np.isnan(table.values).any():  # then no distances need be stored
        values = [within_ss(table.values, cluster - 1) for cluster in found]
    else:
        values = _from_sums(_within_from_squares, _distances(x, table, diss), found, squared=True)
    p = _by_k(pd.DataFrame({"y": values}), "y", linecolor, _elbow(values) if mark_optimal else None)
    return p + p9.labs(y="Total Within Sum of Square", title=_TITLE)


def _elbow(values: list[Any]) -> int:
    """The point furthest from a line is also the one furthest above or below it, whatever the units of the axes."""
    chord = np.linspace(values[0], values[-1], len(values))
    return int(np.argmax(np.abs(values - chord))) + 1


def _distances(x: TableLike, table: Table, diss: Any) -> Dist:
    if diss is None:
        return streamable(dist(x), "x")
    d = paired_dist(as_dist(diss), table.index, len(table.values), "diss")
    return streamable(d, "diss")


def _from_sums(measure: Callable[..., Any], d: Dist, found: list[np.ndarray], squared: bool = False) -> list[Any]:
    """`measure(sums, cluster)` for each clustering, with its clusters numbered from 0."""
    codes = [np.unique(cluster, return_inverse=True)[1] for cluster in found]
    sums = sums_for_each(d, codes, [cluster.max() + 1 for cluster in codes], squared)
    return list(map(measure, sums, codes))


def _average_width(sums: np.ndarray, cluster: np.ndarray) -> float:
    if len(sums) == 1:  # one cluster has no silhouette
        return 0
    own, other, _ = own_and_nearest(sums, cluster)
    return silhouette_widths(own, other).mean()


def _within_from_squares(sums: np.ndarray, cluster: np.ndarray) -> Any:
    return np.sum(sums[cluster, np.arange(len(cluster))] / np.bincount(cluster)[cluster]) / 2


def _votes(x: Any, fill: Any, color: Any, print_summary: bool) -> Figure:
    if "Best.nc" not in x:
        raise TypeError("x must be a table, or a result of NbClust with indices that vote")
    proposed = np.asarray(x.Best_nc, float).reshape(2, -1)[0]  # the second row has the indices' values
    ks = pd.Series(proposed).dropna().astype(int)
    votes = ks.value_counts().sort_index()
    if print_summary:
        lines = [f"* {count} proposed  {k} as the best number of clusters" for k, count in votes.items()]
        print("Among all indices: ", "=" * 19, *lines, "\nConclusion", "=" * 25, sep="\n")
        print(f"* According to the majority rule, the best number of clusters is  {votes.idxmax()} .\n")
    frame = pd.DataFrame({"Number_clusters": groups_of(votes.index), "freq": votes.to_numpy()})
    p = Figure(frame, p9.aes("Number_clusters", "freq"))
    p += layer(p9.geom_col, frame, x=Column("Number_clusters"), y=Column("freq"), fill=fill, color=color, width=0.7)
    titles: dict[str, Any] = {"xlab": "Number of clusters k", "ylab": "Frequency among all indices"}
    return ggpar(p, main=f"{_TITLE} - k = {votes.idxmax()}", ggtheme=p9.theme_classic, **titles)


def _require_gap(gap_stat: object) -> None:
    if not isinstance(gap_stat, ClusGap):
        raise TypeError(f"gap_stat must be a result of clusGap, not {type(gap_stat).__name__}")


def _gap_figure(gap_stat: ClusGap, color: Any, best: int | None, bars: Any) -> Figure:
    table = pd.DataFrame(gap_stat.Tab).reset_index(drop=True)
    table = table.assign(ymin=table["gap"] - table["SE.sim"], ymax=table["gap"] + table["SE.sim"])
    p: Any = _by_k(table, "gap", color, best)
    if bars:
        p += layer(
            p9.geom_errorbar, p.data, x=CLUSTERS, ymin=Column("ymin"), ymax=Column("ymax"), color=bars, width=0.2
        )
    return p


@public
def fviz_gap_stat(
    gap_stat: ClusGap,
    linecolor: Any = "steelblue",
    maxSE: Mapping[str, Any] | None = None,
    mark_optimal: bool | None = None,
) -> Figure:
    """The gap statistic for each number of clusters, with its standard errors and a line at the number that it picks.

    Parameters
    ----------
    gap_stat : ClusGap
        The result of `clusGap`.
    linecolor : colour
        The colour of the curve.
    maxSE : dict, optional
        The "method" and "SE.factor" by which the function `maxSE` picks the number. By default "firstSEmax" and 1.
    mark_optimal : bool, optional
        False leaves out the line.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    References
    ----------
    Tibshirani, R., Walther, G. and Hastie, T. (2001). Estimating the number of clusters in a data set via the gap
    statistic. Journal of the Royal Statistical Society B, 63, 411-423.

    Examples
    --------
    >>> figure = fviz_gap_stat(clusGap(scale(data("USArrests")), hcut, K_max=6, B=10))
    """
    _require_gap(gap_stat)
    best = gap_choice(gap_stat, maxSE) if mark_optimal in (None, True) else None
    p = _gap_figure(gap_stat, linecolor, best, linecolor)
    return p + p9.labs(y="Gap statistic (k)", title=f'{_TITLE}\n(method = "gap_stat")')


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def plot_clusGap(
    x: ClusGap, *, xlab: Any = "k", ylab: Any = "Gap", do_arrows: bool = True, col: Any = 1, **options: Any
) -> Figure:
    """The gap statistic for each number of clusters: what `plot` draws for `clusGap`.

    Parameters
    ----------
    x : ClusGap
        The result of `clusGap`.
    do_arrows : bool
        Whether to draw bars of one standard error.
    col : colour
        The colour of the curve.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = plot(clusGap(scale(data("USArrests")), hcut, K_max=6, B=10), main="Gap statistic")
    """
    _require_gap(x)
    p = _gap_figure(x, col, None, "red3" if do_arrows else None)
    return page(p + base_theme(), xlab=xlab, ylab=ylab, **options)


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def plot_NbClust(x: NbClustResult, **options: Any) -> Figure:
    """The indices of `NbClust` against the number of clusters.

    If it has Hubert's or the D index, which are read by eye, only those are drawn, with their second differences.

    Parameters
    ----------
    x : NbClustResult
        The result of `NbClust`.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = plot(NbClust(scale(data("USArrests")), max_nc=8, method="ward.D2", index="ch"))
    """
    table = pd.DataFrame(x.All_index).rename(columns={0: "Index"})
    by_eye = table.columns.intersection(["Hubert", "Dindex"])
    if len(by_eye):
        table = table[by_eye]
    if len(by_eye) or table.shape[1] == 1:
        bends = table.diff().diff().shift(-1).add_suffix(": second differences")
        table = table.join(bends).sort_index(axis=1)
    table = table.set_axis(table.index.astype(int)).rename_axis("x")
    long = table.melt(var_name="panel", value_name="y", ignore_index=False).dropna().reset_index()
    p = Figure(long, p9.aes("x", "y"))
    p += [layer(p9.geom_line, long, color="steelblue"), layer(geom_symbol, long, color="steelblue")]
    p += [p9.facet_wrap("panel", scales="free_y"), p9.labs(x="Number of clusters", y=""), base_theme()]
    return page(p, **options)


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def plot_clboot(x: Clboot, xlim: Any = (0, 1), breaks: VectorLike = None, **options: Any) -> Figure:
    """For each cluster and scheme of `clusterboot`, a histogram of its Jaccard similarities. Stable ones lie near 1.

    Parameters
    ----------
    x : Clboot
        The result of `clusterboot`.
    breaks : vector, optional
        The edges of the bins. By default there are 20 bins from 0 to 1.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = plot(clusterboot(scale(data("USArrests")), B=20, clustermethod=kmeansCBI, krange=3))
    """
    edges = np.linspace(0, 1, 21) if breaks is None else np.asarray(breaks, float)
    middles = (edges[1:] + edges[:-1]) / 2
    bars = []
    for scheme in np.atleast_1d(x.bootmethod):
        for number, values in enumerate(np.atleast_2d(x[f"{scheme}result"]), 1):
            counts = _bin_counts(values[~np.isnan(values)], edges)
            bars.append(pd.DataFrame({"x": middles, "y": counts, "scheme": scheme, "cluster": number}))
    frame = pd.concat(bars, ignore_index=True)
    widths = list(np.resize(np.diff(edges), len(frame)))
    p = Figure(frame, p9.aes("x", "y"))
    p += p9.geom_col(fill="lightgray", color="black", size=0.3, width=widths, position="identity")
    p += [p9.facet_grid("cluster", "scheme"), p9.labs(x="Jaccard similarity", y="Frequency"), base_theme()]
    return page(p, xlim=xlim, **options)


def _bin_counts(values: np.ndarray, edges: np.ndarray) -> np.ndarray:
    """R's bins are closed on the right and NumPy's on the left, so they are counted in a mirror."""
    counts, _ = np.histogram(-values, -edges[::-1])
    return counts[::-1]
