"""Clusters on a plane, as the cluster and fpc packages draw them."""

import itertools
from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9
from matplotlib.path import Path

from ..._core.arguments import as_list, positions, refuse, whole_number
from ..._core.labels import TableLike, VectorLike, row_names
from ..._core.numbers import format_number, r_round
from ..._core.public import public
from ..._core.table import Table, numeric_table, with_level_numbers
from ...base.scale import standardize
from ...cluster.partition import Partition
from ...cluster.silhouette import cluster_codes
from ...fpc.projection import ProjectionMethod, discrproj
from ...stats.cmdscale import cmdscale
from ...stats.dist_object import Dist, as_dist
from ...stats.ellipse import convex_hull, spanning_ellipse
from ...stats.princomp import princomp
from ..kit.base_options import base_theme, page
from ..kit.crowds import is_crowd
from ..kit.figure import NAME, Figure, layer
from ..kit.looks import TRANSPARENT, by_row, colours, point_size, recycled, text_size
from ..kit.placed_text import geom_name
from ..kit.scatter import Scatter
from ..kit.symbols import geom_symbol
from ..maps.parameters import PAGE_OPTIONS
from .silhouettes import plot_silhouette

_CLUSTER_SYMBOLS = [*"123456789", *"abcdefghijklmnopqrstuvwxyz"]


def _plane(x: Any, diss: bool, stand: bool) -> tuple[np.ndarray, pd.Index | None, float]:
    """Two components, the rows' labels, and the share of the variability that they show."""
    if diss or isinstance(x, Dist):
        d = as_dist(x)
        scaling: Any = cmdscale(d, 2, eig=True, add=True)
        return np.asarray(scaling.points), d.Labels, scaling.GOF[1]
    table = numeric_table(with_level_numbers(x, "pass daisy(x) to treat factors as such"), missing=True)
    medians = np.nanmedian(table.values, axis=0)
    values = np.where(np.isnan(table.values), medians, table.values)
    values = values[:, np.ptp(values, axis=0) > 0]
    if values.shape[1] < 2:
        padded = np.column_stack([values, np.zeros((len(values), 2))])
        return padded[:, :2], table.index, 1.0
    if stand:
        values = standardize(Table(values))[0]
    fit = princomp(values, cor=values.shape[1] > 2)
    variances = np.asarray(fit.sdev) ** 2
    return np.asarray(fit.scores)[:, :2], table.index, float(variances[:2].sum() / variances.sum())


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def clusplot(
    x: Any,
    clus: VectorLike = None,
    diss: bool = False,
    *,
    stand: bool = False,
    lines: int = 2,
    shade: bool = False,
    color: bool = False,
    labels: int = 0,
    plotchar: bool = True,
    col_p: Any = "dark green",
    col_txt: Any = None,
    col_clus: Any = None,
    cex: float = 1,
    cex_txt: float | None = None,
    span: bool = True,
    main: Any = "CLUSPLOT",
    sub: Any = None,
    xlab: Any = "Component 1",
    ylab: Any = "Component 2",
    **options: Any,
) -> Figure:
    """The rows on two components, with an ellipse around each cluster.

    Parameters
    ----------
    x : table, Dist or result
        The table or distances that were clustered, or a result of `pam`, `clara` or `fanny` that kept them.
    clus : vector, optional
        Each row's cluster. A result has its own.
    diss : bool
        Whether a table `x` holds distances.
    stand : bool
        Whether to standardize the columns first.
    lines : {0, 1, 2}
        Lines between the ellipses: none (0), between their centres (1), or between their edges (2).
    shade, color : bool
        Whether an ellipse's shade, and whether its colour, shows its number of rows for its area.
    labels : int
        What to name: nothing (0), the rows (3), the clusters (1, 4 or 5), or both (2).
    plotchar : bool
        Whether each cluster has its own symbol.
    col_p, col_txt : colour or vector
        The colours of the points and of their names, which by default are the same.
    col_clus : colour or list of colours, optional
        The colours of the ellipses, from the sparsest to the densest.
    cex, cex_txt : float
        The relative sizes of the points and of their names, which by default are the same.
    span : bool
        Whether each ellipse is the smallest around its cluster, or else has the shape of its covariance.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    References
    ----------
    Pison, G., Struyf, A. and Rousseeuw, P. J. (1999). Displaying a clustering with CLUSPLOT. Computational
    Statistics & Data Analysis, 30, 381-392.

    Examples
    --------
    >>> figure = clusplot(pam(scale(data("USArrests")), 3), color=True, shade=True, labels=2, lines=0)
    """
    if isinstance(x, Partition):
        clus = x["clustering"]
        x = x.get("diss") if x.get("data") is None else x["data"]
    if clus is None or x is None:
        raise ValueError("give x and clus, or a result of pam, clara or fanny that kept its data")
    xy, index, share = _plane(x, diss, stand)
    n = len(xy)
    codes, numbers = cluster_codes(clus, index, n, "clus")
    labels = whole_number(labels, "labels", 0, 5)
    rings = [_ring(xy[codes == code], span) for code in range(len(numbers))]
    density = _densities(rings, np.bincount(codes))
    if col_clus is None:
        col_clus = (2, 4, 6, 3) if color else 5
    paints = _by_rank(colours(col_clus, "col_clus"), density)
    frame = pd.DataFrame({"x": xy[:, 0], "y": xy[:, 1], "name": row_names(index, n)})
    p = Figure(frame) + _ring_layers(rings, paints, density, shade)
    if links := _links(rings, whole_number(lines, "lines", 0, 2)):
        p += layer(p9.geom_segment, pd.DataFrame(links, columns=["x", "y", "xend", "yend"]), color=6)
    col_p = by_row(col_p, index, n, "col_p")
    col_txt = col_p if col_txt is None else by_row(col_txt, index, n, "col_txt")
    shapes = list((codes + 1) % 19) if plotchar else 1
    p += layer(geom_symbol, frame, color=colours(col_p, "col_p", n), shape=shapes, size=point_size(cex))
    if labels in (2, 3):
        rows = Scatter(frame, colours(col_txt, "col_txt", n))
        p += rows.names(text_size(0.7 * (cex_txt or cex)), repel=n <= 100)
    if labels in (1, 2, 4, 5):
        tops = pd.DataFrame([ring[ring[:, 1].argmax()] for ring in rings], columns=["x", "y"]).assign(name=numbers)
        p += layer(geom_name, tops, label=NAME, color=paints, across=-0.3, fontweight="bold", size=text_size(1.1))
    if sub is None:
        sub = f"These two components explain {format_number(r_round(100 * share, 2))} % of the point variability."
    return page(p + base_theme(), main, sub, xlab, ylab, **options)


def _ring(points: np.ndarray, span: bool) -> np.ndarray:
    """The smallest ellipse touches only corners of the hull, so a crowd's other points need not be searched."""
    return spanning_ellipse(convex_hull(points) if span and is_crowd(points) else points, span)


def _densities(rings: list[np.ndarray], sizes: np.ndarray) -> np.ndarray:
    """Rows for each unit of area. A flat ellipse counts as a twentieth of the largest."""
    determinants = np.array([np.linalg.det(np.cov(ring.T)) for ring in rings])
    areas = np.sqrt(determinants.clip(0))
    return sizes / np.maximum(areas, 0.05 * areas.max() or 1)


def _by_rank(paints: list[Any], density: np.ndarray) -> list[Any]:
    """The colours, shared out evenly from the sparsest cluster to the densest."""
    ranks = np.argsort(np.argsort(density, kind="stable"))
    used = min(len(paints), len(ranks))
    return [paints[rank * used // len(ranks)] for rank in ranks]


def _ring_layers(rings: list[np.ndarray], paints: list[Any], density: np.ndarray, shade: bool) -> list[Any]:
    layers = []
    for ring, paint, weight in zip(rings, paints, density / density.max()):
        outline = pd.DataFrame(ring, columns=["x", "y"])
        fill = paint if shade else TRANSPARENT
        alpha = 0.08 + 0.25 * weight if shade else 0.0
        layers.append(layer(p9.geom_polygon, outline, color=paint, fill=fill, alpha=alpha))
    return layers


def _links(rings: list[np.ndarray], kind: int) -> list[np.ndarray]:
    """Between the centres of each two ellipses, or along that line between their edges if they are apart."""
    if kind == 0:
        return []
    links = []
    for first, second in itertools.combinations(rings, 2):
        # A ring's last point repeats its first.
        line = np.linspace(first[:-1].mean(axis=0), second[:-1].mean(axis=0), 500)
        if kind == 2:
            is_inside = Path(first).contains_points(line) | Path(second).contains_points(line)
            line = line[~is_inside]
        if len(line):
            links.append(np.append(line[0], line[-1]))
    return links


@public(passes_to=[clusplot, plot_silhouette])
def plot_partition(
    x: Partition, ask: bool = False, which_plots: int | None = None, *, data: TableLike = None, **options: Any
) -> Figure:
    """The `clusplot` or the silhouette plot of a partition: what `plot` draws for `pam`, `clara` and `fanny`.

    Parameters
    ----------
    x : result
        The result of `pam`, `clara` or `fanny`.
    ask : bool
        Refused unless False. In R it opens a menu of figures.
    which_plots : {1, 2}, optional
        The `clusplot` (1, the default) or the silhouette plot (2).
    data : table, optional
        The table that was clustered, if the result did not keep it.
    **options
        The arguments of `clusplot` or of `plot_silhouette`.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = plot(pam(data("ruspini"), 4), which_plots=2)
    """
    refuse("choose a figure with which_plots", ask=ask)
    which = positions(as_list(which_plots) or 1, 2, "which_plots")
    if len(which) > 1:
        raise ValueError("which_plots must be 1 or 2: each call gives one figure")
    if which[0] == 1:  # counted from 0
        return plot_silhouette(x, **options)
    if data is None:
        return clusplot(x, **options)
    return clusplot(data, x["clustering"], **options)


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def plotcluster(
    x: TableLike,
    clvecd: VectorLike,
    clnum: int | None = None,
    method: ProjectionMethod | None = None,
    bw: bool = False,
    ignorepoints: bool = False,
    ignorenum: int = 0,
    pointsbyclvecd: bool = True,
    xlab: Any = None,
    ylab: Any = None,
    pch: Any = None,
    col: Any = None,
    *,
    cex: float = 1,
    **options: Any,
) -> Figure:
    """The rows on the two directions that part the clusters best, each drawn as its cluster's number.

    Parameters
    ----------
    x : table
        Numbers, with a row for each observation.
    clvecd : vector
        Each row's cluster.
    clnum : int, optional
        The cluster to part from all others, for the methods that single one out.
    method : str, optional
        The projection, as in `discrproj`. By default "dc", or "awc" if `clnum` is given.
    bw : bool
        Whether to draw in black only.
    ignorepoints : bool
        Whether the rows of the cluster `ignorenum` have no say in the directions. They are still drawn.
    ignorenum : int
        The number of that cluster.
    pointsbyclvecd : bool
        Whether symbols and colours show the clusters.
    pch : int or vector, optional
        R's number of a symbol, or one for each row.
    col : colour or vector, optional
        A colour, or one for each row.
    cex : float
        The relative size of the symbols.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    References
    ----------
    Hennig, C. (2004). Asymmetric linear dimension reduction for classification. Journal of Computational and
    Graphical Statistics, 13, 930-945.

    Examples
    --------
    >>> iris = data("iris")
    >>> figure = plotcluster(iris.iloc[:, :4], iris["Species"])
    """
    if not method:
        method = "dc" if clnum is None else "awc"
    table = numeric_table(x)
    n = len(table.values)
    codes, numbers = cluster_codes(clvecd, table.index, n, "clvecd")
    clusters = numbers[codes]
    xy = np.asarray(discrproj(table.values, clusters, method, clnum, ignorepoints, ignorenum).proj)
    up = xy[:, 1] if xy.shape[1] > 1 else np.arange(1, n + 1)
    frame = pd.DataFrame({"x": xy[:, 0], "y": up})
    col = by_row(col, table.index, n, "col")
    pch = by_row(pch, table.index, n, "pch")
    if col is None and pointsbyclvecd and not bw:
        col = np.where(clusters % 8, clusters, 8)  # colour 0 would hide the noise
    paints = colours(1 if col is None else col, "col", n)
    if pch is None and pointsbyclvecd:
        frame["name"] = np.array([_cluster_symbol(number) for number in numbers])[codes]
        if is_crowd(frame):  # as symbols, the same characters are drawn a hundred times faster
            marks = layer(geom_symbol, frame, color=paints, shape=frame["name"], size=point_size(0.7 * cex))
        else:
            marks = layer(p9.geom_text, frame, label=NAME, color=paints, size=text_size(0.9 * cex))
    else:
        shapes = recycled(1 if pch is None else pch, n)
        marks = layer(geom_symbol, frame, color=paints, shape=shapes, size=point_size(cex))
    p = Figure() + marks + p9.labs(x=f"{method} 1", y=f"{method} 2") + base_theme()
    return page(p, xlab=xlab, ylab=ylab, **options)


def _cluster_symbol(number: int) -> str:
    if number == 0:
        return "N"  # noise
    return _CLUSTER_SYMBOLS[(number - 1) % len(_CLUSTER_SYMBOLS)]
