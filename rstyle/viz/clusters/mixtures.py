"""Figures of Mclust."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

import numpy as np
import pandas as pd
import plotnine as p9
import scipy

from ..._core.arguments import as_list, match_arg, positions
from ..._core.labels import VectorLike
from ..._core.public import public
from ..._core.table import Table, numeric_table
from ...mclust.mclust import MclustResult
from ...mclust.parameters import covariance_matrices, mixture_of
from ...stats.ellipse import ellipse_of
from ..base.pairs import in_pairs, pair_points, pairs_page
from ..kit.base_options import base_theme, page
from ..kit.figure import Column, Figure, layer
from ..kit.fviz_options import defaults, ggpar
from ..kit.looks import colours, line_type
from ..kit.scatter import groups_of
from ..kit.symbols import geom_symbol
from ..maps.parameters import ELLIPSES, GGPAR_OPTIONS, PAGE_OPTIONS, THEME, EllipseKind
from .partition import CLUSTER, fviz_cluster

FvizView = Literal["classification", "uncertainty", "BIC"]
BaseView = Literal["BIC", "classification", "uncertainty", "density"]


_COLOURS = [
    "dodgerblue2",
    "red3",
    "green3",
    "slateblue",
    "darkorange",
    "skyblue1",
    "violetred4",
    "forestgreen",
    "steelblue4",
]
_NOISE_COLOUR = "black"
_NOISE_SYMBOL = 20
_SYMBOLS = np.array([16, 0, 17, 3, 15, 4, 1, 8, 2])
MODEL = Column("model")


def _bic_lines(table: pd.DataFrame, color: Any = MODEL, shape: Any = MODEL) -> Figure:
    wide = pd.DataFrame(table).rename_axis("x")
    long = wide.melt(var_name="model", value_name="y", ignore_index=False).dropna().reset_index()
    long = long.assign(x=groups_of(long["x"]), model=pd.Categorical(long["model"], table.columns))
    p = Figure(long, p9.aes("x", "y"))
    if len(table) > 1:
        p += layer(p9.geom_line, long, group=MODEL, color=color)
    p += layer(geom_symbol, long, color=color, shape=shape)
    return p + p9.labs(x="Number of components", y="BIC", color="", shape="")


def _require_fit(object: Any) -> None:
    if not isinstance(object, MclustResult):
        raise TypeError(f"object must be a result of Mclust, not {type(object).__name__}")


@public(shares=[GGPAR_OPTIONS], passes_to=[ggpar])
def fviz_mclust_bic(
    object: MclustResult,
    model_names: VectorLike = None,
    shape: Any = 19,
    color: Any = "model",
    palette: Any = None,
    legend: Any = None,
    main: Any = "Model selection",
    xlab: Any = "Number of components",
    ylab: Any = "BIC",
    **options: Any,
) -> Figure:
    """The BIC of each model of a Gaussian mixture, with a line at the chosen number of components. Higher is better.

    Parameters
    ----------
    object : MclustResult
        The result of `Mclust`.
    model_names : list of str, optional
        The models to draw, such as "EII" and "VVV". By default all.
    shape : int or "model"
        R's number of a symbol, or "model" for a symbol each.
    color : colour or "model"
        One colour, or "model" for a colour each.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = fviz_mclust_bic(Mclust(data("faithful"), G=range(1, 5)))
    """
    _require_fit(object)
    table: pd.DataFrame = object.BIC
    if model_names is not None:
        table = table.iloc[:, positions(model_names, table.columns, "model_names")]
    p = _bic_lines(table, MODEL if color == "model" else color, MODEL if shape == "model" else shape)
    drawn = table.dropna(how="all").index  # the axis has a place for only these numbers
    p += p9.geom_vline(xintercept=1 + (drawn < object.G).sum(), linetype=line_type(2), color="red")
    p += p9.labs(subtitle=f"Best model: {object.modelName} | Optimal clusters: n = {object.G}")
    options = defaults(options, ggtheme=p9.theme_classic)
    return ggpar(p, palette, main=main, xlab=xlab, ylab=ylab, legend=legend, **options)


@public(shares=[ELLIPSES, THEME], passes_to=[fviz_cluster, fviz_mclust_bic])
def fviz_mclust(
    object: MclustResult,
    what: FvizView = "classification",
    ellipse_type: EllipseKind = "norm",
    ellipse_level: float = 0.4,
    ggtheme: Any = p9.theme_classic,
    **options: Any,
) -> Figure:
    """The clusters of a Gaussian mixture, how sure it is of each row, or the BIC that chose it.

    Parameters
    ----------
    object : MclustResult
        The result of `Mclust`.
    what : {"classification", "uncertainty", "BIC"}
        The rows by cluster, the same with larger points for the less sure, or the BIC of each model.
    **options
        The arguments of `fviz_cluster` or, for "BIC", of `fviz_mclust_bic`.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = fviz_mclust(Mclust(data("faithful"), G=2), geom="point", palette="jco")
    """
    _require_fit(object)
    what = match_arg(what, FvizView, "what")
    if what == "BIC":
        return fviz_mclust_bic(object, ggtheme=ggtheme, **options)
    options = defaults(options, subtitle=what.capitalize(), ellipse_type=ellipse_type, ellipse_level=ellipse_level)
    if what == "classification":
        return fviz_cluster(object, ggtheme=ggtheme, **options)
    options["geom"] = "none"
    p: Any = fviz_cluster(object, ggtheme=ggtheme, **options)
    doubt = np.asarray(object.uncertainty)[p.rows]
    points = layer(geom_symbol, p.data.assign(size=doubt), color=CLUSTER, size=Column("size"))
    return p + points + p9.scale_size_continuous(range=(0.2, 3), guide=None)


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def plot_mclustBIC(x: pd.DataFrame, G: VectorLike = None, modelNames: VectorLike = None, **options: Any) -> Figure:
    """A line of BIC for each model of a Gaussian mixture: what `plot` draws for `mclustBIC`. Higher is better.

    Parameters
    ----------
    x : MclustBIC
        The result of `mclustBIC`.
    G : list of int, optional
        The numbers of components to draw. By default all.
    modelNames : list of str, optional
        The models to draw. By default all.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = plot(mclustBIC(data("faithful"), G=range(1, 5)))
    """
    table = x.loc[as_list(G) or x.index, as_list(modelNames) or x.columns]
    return page(_bic_lines(table) + base_theme(), **options)


@public(shares=[PAGE_OPTIONS], passes_to=[page, plot_mclustBIC])
def plot_Mclust(
    x: MclustResult,
    what: BaseView = "BIC",
    dimens: VectorLike = None,
    xlab: Any = None,
    ylab: Any = None,
    addEllipses: bool = True,
    main: Any = False,
    **options: Any,
) -> Figure:
    """The figures of a Gaussian mixture: what `plot` draws for `Mclust`.

    Parameters
    ----------
    x : MclustResult
        The result of `Mclust`.
    what : {"BIC", "classification", "uncertainty", "density"}
        The BIC of each model, the rows by cluster, the same with larger points for the less sure, or contours of the
        fitted density. The last three have a panel for each pair of columns.
    dimens : list, optional
        The columns to draw, by name or position from 1. By default all.
    addEllipses : bool
        Whether to draw each component's ellipse of one standard deviation.
    main : bool or str
        A title, or True for the name of the figure.
    **options
        Titles, limits and the like; for "BIC" also `G` and `modelNames` of `plot_mclustBIC`.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = plot(Mclust(data("faithful"), G=2), what="classification")
    """
    what = match_arg(what, BaseView, "what")
    if main is True:
        main = what[0].upper() + what[1:]
    options |= {"xlab": xlab, "ylab": ylab, "main": main or None}
    if what == "BIC":
        return plot_mclustBIC(x.BIC, **options)
    whole = numeric_table(x.data)
    kept = np.arange(x.d) if dimens is None else positions(dimens, whole.column_names, "dimens")
    table = Table(whole.values[:, kept], None, pd.Index(whole.column_names)[kept])
    if what == "density" and x.G == 0:
        raise ValueError("every row is noise, so there is no density to draw")
    if len(kept) == 1:
        return page(_on_one_column(x, table, kept, what), **options)
    p = pairs_page(table)
    if what == "density":
        lines = in_pairs(table, lambda i, j: _contours(table.values[:, [i, j]], partial(_density, x, kept[[i, j]])))
        return page(p + layer(p9.geom_segment, lines, color="grey30", size=0.4), **options)
    p += pair_points(table, color=_paints(x), **_point_looks(x, what))
    if addEllipses and x.G > 0:
        rings = in_pairs(table, lambda i, j: _ellipses(x, kept[[i, j]]))
        p += layer(p9.geom_segment, rings, size=0.5)
    return page(p, **options)


def _on_one_column(fit: MclustResult, table: Table, kept: np.ndarray, what: BaseView) -> Figure:
    values = table.values[:, 0]
    if what == "density":
        grid = np.linspace(1.1 * values.min() - 0.1 * values.max(), 1.1 * values.max() - 0.1 * values.min(), 300)
        drawn = layer(p9.geom_line, pd.DataFrame({"x": grid, "y": _density(fit, kept, grid)}))
    else:
        heights = np.asarray(fit.uncertainty) if what == "uncertainty" else _classes(fit)
        drawn = layer(geom_symbol, pd.DataFrame({"x": values, "y": heights}), color=_paints(fit), shape=3)
    return Figure() + drawn + p9.labs(x=table.column_names[0], y=what.capitalize()) + base_theme()


def _classes(fit: MclustResult) -> np.ndarray:
    return np.asarray(fit.classification, np.int64)


def _paints(fit: MclustResult) -> np.ndarray:
    palette = [_NOISE_COLOUR, *colours(_COLOURS, count=max(fit.G, 1))]
    return np.array(palette)[_classes(fit)]


def _point_looks(fit: MclustResult, what: BaseView) -> dict[str, Any]:
    if what == "uncertainty":
        doubt = np.asarray(fit.uncertainty)
        return {"shape": 19, "size": 0.2 + 4 * doubt / (doubt.max() or 1)}
    classes = _classes(fit)
    symbols = _SYMBOLS[(classes - 1) % len(_SYMBOLS)]
    return {"shape": np.where(classes == 0, _NOISE_SYMBOL, symbols), "size": 1.2}


def _density(fit: Any, columns: np.ndarray, points: np.ndarray) -> Any:
    """The mixture's density on these columns."""
    shares = np.atleast_1d(fit["parameters"].pro)
    parts = zip(shares, *_components(fit, columns))
    heights = sum(share * scipy.stats.multivariate_normal(mean, cov).pdf(points) for share, mean, cov in parts)
    if len(shares) > fit.G and len(columns) == fit.d:  # noise has a known height only over all the columns
        heights += shares[-1] / fit.hypvol
    return heights


def _ellipses(fit: MclustResult, columns: np.ndarray) -> pd.DataFrame:
    return _as_segments([ellipse_of(mean, cov, 60) for mean, cov in zip(*_components(fit, columns))])


def _components(fit: Any, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The means and covariance matrices on these columns."""
    means = mixture_of(fit.parameters).means
    covariances = covariance_matrices(fit.parameters)
    return means[:, columns], covariances[:, columns][:, :, columns]


def _as_segments(paths: list[np.ndarray]) -> pd.DataFrame:
    steps = [np.hstack([path[:-1], path[1:]]) for path in paths]
    return pd.DataFrame(np.vstack(steps), columns=["x", "y", "xend", "yend"])


def _contours(points: np.ndarray, density: Callable[[np.ndarray], Any]) -> pd.DataFrame:
    from contourpy import contour_generator

    margin = 0.1 * np.ptp(points, axis=0)
    xs, ys = np.linspace(points.min(axis=0) - margin, points.max(axis=0) + margin, 80).T
    heights = density(np.stack(np.meshgrid(xs, ys), axis=-1))
    lines: Any = contour_generator(xs, ys, heights)
    levels = np.linspace(heights.min(), heights.max(), 11)[1:-1]
    return _as_segments([path for level in levels for path in lines.lines(level)])
