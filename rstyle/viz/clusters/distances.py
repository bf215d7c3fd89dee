"""Pictures of distances: the ordered image, and the curves that suggest a density."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import as_list, match_arg, whole_number
from ..._core.labels import TableLike, VectorLike, row_names
from ..._core.memory import require_memory
from ..._core.public import public
from ...density_based.optics import Optics
from ...density_based.search import kNNdist
from ...stats.dist_object import Dist, require_dist, square, subset
from ...stats.hclust import hclust
from ..kit.base_options import BLANK, base_theme, page
from ..kit.figure import XEND, YEND, Column, Figure, layer
from ..kit.fviz_options import ggpar
from ..kit.looks import colour, colours, line_type
from ..kit.palettes import gradient_scale
from ..maps.parameters import PAGE_OPTIONS
from ..maps.row_figure import RowFigure, in_order
from ..trees.page_fit import geom_fitted_ticks

_STOPS = ("low", "mid", "high")
_MOST_CELLS = 800  # along a side, which is about its pixels; more rows are averaged in blocks


@public
def fviz_dist(
    dist_obj: Dist,
    order: bool = True,
    show_labels: bool | None = None,
    lab_size: float | None = None,
    gradient: Mapping[str, Any] | None = None,
) -> Figure:
    """The distances as an image, with alike rows side by side, so that clusters show as squares on the diagonal.

    Parameters
    ----------
    dist_obj : Dist
        The distances, as from `dist`, `get_dist` or `daisy`.
    order : bool
        Whether to order the rows as in Ward's tree.
    show_labels : bool, optional
        Whether to name the rows. By default up to 100 are named.
    lab_size : float, optional
        The size of the names, in points. By default they shrink to fit.
    gradient : dict, optional
        The colours "low", "high" and perhaps "mid", which stands for the mean distance. By default red, white and blue.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = fviz_dist(get_dist(data("USArrests"), stand=True), gradient={"low": "white", "high": "steelblue"})
    """
    n = require_dist(dist_obj, "dist_obj").Size
    advice = "draw those of a sample of the rows, or the top of their tree with fviz_dend"
    require_memory(2 * n * (n - 1), f"an image of the distances between {n:,} rows", advice)
    rows = hclust(dist_obj, "ward.D2").order - 1 if order else np.arange(n)
    values = square(subset(dist_obj, rows))
    step = math.ceil(n / _MOST_CELLS)
    names = np.array(row_names(dist_obj.Labels, n))[rows[::step]].tolist()  # a block goes by its first row
    levels = in_order(names)
    frame = _cells(values, step, levels)
    p = RowFigure(frame.assign(row=frame.index), frame.index, p9.aes("Var1", "Var2"))
    p += layer(p9.geom_raster, frame, x=Column("Var1"), y=Column("Var2"), fill=Column("value"), group=1)
    p.gradients["fill"] = _gradient(gradient, frame["value"], np.nanmean(values))
    for axis in "xy":
        p.name_axis(axis, levels, names, n <= 100 if show_labels is None else show_labels)
    if lab_size is None:
        p += layer(geom_fitted_ticks, frame.iloc[:1], sides="xy")
    bare = ggpar(p, xlab=False, ylab=False, ggtheme=p9.theme_minimal, xtickslab_rt=45 if n <= 30 else 90)
    return bare + p9.theme(axis_text=p9.element_text(size=lab_size or min(9, 320 / n)), panel_grid=BLANK)


def _cells(values: np.ndarray, step: int, levels: pd.Categorical) -> pd.DataFrame:
    """The place and mean of each block of the square matrix."""
    n = len(values)
    starts = np.arange(0, n, step)
    sizes = np.diff(starts, append=n)
    sums = np.add.reduceat(np.add.reduceat(values, starts), starts, axis=1)
    means = sums / np.outer(sizes, sizes)
    y, x = np.indices(means.shape)
    return pd.DataFrame({"Var1": levels[x.ravel()], "Var2": levels[y.ravel()], "value": means.ravel()})


def _gradient(given: Mapping[str, Any] | None, cells: pd.Series, mean: float) -> Callable[[], Any]:
    """What makes the scale of colours, whose middle one is at the mean."""
    if given is None:
        given = {"low": "red", "mid": "white", "high": "blue"}
    stops = {match_arg(name, _STOPS, "gradient"): colour(value) for name, value in given.items()}
    if not {"low", "high"} <= set(stops):
        raise ValueError("gradient must have the colours low and high")
    part = (0, 1)
    if "mid" in stops:
        ends = np.array([cells.min(), cells.max()]) - mean
        width = 2 * np.abs(ends).max() or 1
        part = tuple(0.5 + ends / width)
    paints = [stops[name] for name in _STOPS if name in stops]
    return partial(gradient_scale, "fill", paints, part)


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def kNNdistplot(x: TableLike | Dist, k: VectorLike = None, minPts: int | None = None, **options: Any) -> Figure:
    """The sorted distances from each row to its k-th neighbour. The height of a knee suggests `eps` for `dbscan`.

    Parameters
    ----------
    x : table or Dist
        Numbers with a row for each observation, or their distances.
    k : int or list of int, optional
        Which neighbour. Several give a curve each.
    minPts : int, optional
        In place of `k`, the `minPts` that `dbscan` will get, which is `k + 1`.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = kNNdistplot(data("faithful"), k=4)
    """
    if (k is None) == (minPts is None):
        raise ValueError("give exactly one of k and minPts")
    ks = [whole_number(count, "k") for count in as_list(k)]
    if not ks:
        ks = [whole_number(minPts, "minPts", 2) - 1]
    distances = np.asarray(kNNdist(x, max(ks), all=True))
    places = np.arange(1, len(distances) + 1)
    p = Figure()
    for count, color in zip(ks, colours(range(1, 7), count=len(ks))):
        curve = pd.DataFrame({"x": places, "y": np.sort(distances[:, count - 1])})
        p += layer(p9.geom_line, curve, color=color)
    neighbour = ks[0] if len(ks) == 1 else "k"
    p += [p9.labs(x="Points sorted by distance", y=f"{neighbour}-NN distance"), base_theme()]
    return page(p, **options)


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def plot_optics(x: Optics, cluster: bool = True, *, main: Any = "Reachability Plot", **options: Any) -> Figure:
    """The reachability of each row in the order of `optics`. Clusters are valleys; undefined values are dashed.

    Parameters
    ----------
    x : Optics
        The result of `optics`, `extractDBSCAN` or `extractXi`.
    cluster : bool
        Whether to show the clusters, if they have been extracted.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = plot(extractDBSCAN(optics(data("faithful"), minPts=10), eps_cl=3))
    """
    rows = x.order - 1
    reach = np.asarray(x.reachdist)[rows]
    top = reach[np.isfinite(reach)].max(initial=0) or 1
    places = np.arange(1, len(reach) + 1)
    frame = pd.DataFrame({"x": places, "xend": places, "y": 0, "yend": np.minimum(reach, top), "color": 1})
    if cluster and "cluster" in x:
        frame["color"] = np.asarray(x.cluster)[rows] + 1
    p = Figure()
    for undefined, part in frame.groupby(np.isinf(reach)):
        p += layer(p9.geom_segment, part, color=colours(part["color"]), linetype=2 if undefined else 1)
    if cluster and not np.isnan(x.eps_cl):
        p += p9.geom_hline(yintercept=x.eps_cl, linetype=line_type(2))
    if cluster and "clusters_xi" in x:
        p += _nested_spans(x["clusters_xi"], top)
    return page(p + p9.labs(x="Order", y="Reachability dist.") + base_theme(), main, **options)


def _nested_spans(clusters: pd.DataFrame, top: float) -> Any:
    """A line under each cluster, the longer the lower."""
    lengths = (clusters["end"] - clusters["start"]).to_numpy()
    nested = clusters.iloc[np.argsort(lengths, kind="stable")]
    depth = -0.15 * top * np.arange(1, len(nested) + 1) / len(nested)
    spans = nested.assign(x=nested["start"], xend=nested["end"], y=depth, yend=depth)
    return layer(p9.geom_segment, spans, xend=XEND, yend=YEND, color=colours(nested["cluster_id"] + 1), size=1)
