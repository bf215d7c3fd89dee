"""The base plots of prcomp and princomp."""

from typing import Any, Literal

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import match_arg, number, positive, whole_number
from ..._core.labels import VectorLike, numbered, row_names
from ..._core.public import public
from ...base.generics import no_method
from ...factoextra.summarize import point_names
from ...factominer.results import axis_pair
from ...stats.prcomp import Prcomp
from ...stats.princomp import Princomp
from ..base.margins import far_axis, make_room
from ..kit.base_options import base_theme, page
from ..kit.figure import Figure, layer
from ..kit.looks import by_row, colours, recycled, text_size
from ..kit.scatter import Scatter, named_places
from ..kit.symbols import geom_symbol
from .parameters import PAGE_OPTIONS

ScreeType = Literal["barplot", "lines"]


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def screeplot(
    x: Prcomp | Princomp,
    npcs: int | None = None,
    type: ScreeType = "barplot",
    main: Any = None,
    *,
    col: Any = None,
    **options: Any,
) -> Figure:
    """The variances of the first principal components.

    Parameters
    ----------
    x : Prcomp or Princomp
        The result of `prcomp` or `princomp`.
    npcs : int, optional
        The number of components to show. By default at most 10.
    type : {"barplot", "lines"}
        Whether to draw bars or joined points.
    col : colour, optional
        The colour of the bars or the line.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = screeplot(prcomp(data("USArrests"), scale_=True), type="lines")
    """
    if not isinstance(x, Prcomp | Princomp):
        no_method("screeplot", x, "it takes the result of prcomp or princomp; for others use fviz_eig")
    variances = np.asarray(x.sdev) ** 2
    count = min(10, len(variances)) if npcs is None else whole_number(npcs, "npcs", 1, len(variances))
    frame = pd.DataFrame({"x": np.arange(1, count + 1), "y": variances[:count]})
    prefix = "" if isinstance(x, Prcomp) else "Comp."
    p = Figure(frame, p9.aes("x", "y")) + named_places(numbered(prefix, count))
    if match_arg(type, ScreeType, "type") == "barplot":
        fills = colours("gray" if col is None else col, "col", count)
        p += layer(p9.geom_col, frame, fill=fills, color="black", width=0.83)
    else:
        p += layer(p9.geom_line, frame, color=col)
        p += layer(geom_symbol, frame, shape=21, fill="white", color=col, size=2.5)
    p += [p9.labs(x="", y="Variances"), base_theme(boxed=False)]
    return page(p, main, **options)


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def biplot(
    x: Prcomp | Princomp,
    choices: VectorLike = (1, 2),
    scale: float = 1,
    pc_biplot: bool = False,
    *,
    var_axes: bool = True,
    col: Any = (1, 2),
    cex: Any = 1,
    xlabs: VectorLike = None,
    ylabs: VectorLike = None,
    expand: float = 1,
    arrow_len: float = 0.1,
    **options: Any,
) -> Figure:
    """Gabriel's biplot: the rows as their names, and the columns as arrows, whose axes are at the top and the right.

    Parameters
    ----------
    x : Prcomp or Princomp
        The result of `prcomp` or `princomp`, with its scores.
    choices : two ints
        The components to draw across and up, counted from 1.
    scale : float
        From 0, where distances between rows are kept, to 1, where the arrows show the covariances.
    pc_biplot : bool
        Whether to stretch the rows, and shrink the columns, by the square root of the number of rows.
    var_axes : bool
        Whether to draw the arrows.
    col : colour or two colours
        The colours of the rows and of the columns.
    cex : float or two floats
        The relative sizes of the names of the rows and of the columns.
    xlabs, ylabs : vector, optional
        Other names for the rows, and for the columns.
    expand : float
        A factor for the length of the arrows.
    arrow_len : float
        The length of the arrows' heads, in inches.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    References
    ----------
    Gabriel, K. R. (1971). The biplot graphic display of matrices with application to principal component analysis.
    Biometrika, 58, 453-467.

    Examples
    --------
    >>> figure = biplot(prcomp(data("USArrests"), scale_=True), scale=0, cex=0.7)
    """
    if not isinstance(x, Prcomp | Princomp):
        no_method("biplot", x, "it takes the result of prcomp or princomp; for others use fviz_pca_biplot")
    scores = x.x if isinstance(x, Prcomp) else x.scores
    loadings = x.rotation if isinstance(x, Prcomp) else x.loadings
    if scores is None:
        raise ValueError("the fit has no scores: refit with retx=True or scores=True")
    pair = list(axis_pair(choices, scores.shape[1]))
    root_n = np.sqrt(len(scores))
    weights = (np.asarray(x.sdev)[pair] * root_n) ** number(scale, "scale", 0, 1)
    if pc_biplot:
        weights /= root_n
    rows = scores.to_numpy()[:, pair] / weights
    columns = loadings.to_numpy()[:, pair] * weights
    limits = (_reach(rows).min(), _reach(rows).max())
    overshoot = (_reach(columns) / np.array(limits)[:, None]).max()
    unit = positive(expand, "expand") / overshoot
    columns *= unit

    xlabs = by_row(xlabs, scores.index, len(rows), "xlabs")
    ylabs = by_row(ylabs, loadings.index, len(columns), "ylabs")
    row_frame = _named(rows, xlabs, row_names(scores.index, len(rows)))
    column_frame = _named(columns, ylabs, point_names(x, "var", {"coord": loadings}))
    paints = colours(col, "col", 2)
    p = Figure()
    for frame, paint, size in zip((row_frame, column_frame), paints, recycled(cex, 2)):
        p += Scatter(frame, paint).names(text_size(0.85 * size), False, marked=False, across=0.5)
    head = p9.arrow(length=number(arrow_len, "arrow_len", 0))
    if var_axes:  # they stop short of their names
        p += Scatter(column_frame[["x", "y"]] * 0.8, paints[1]).arrows(arrow=head)
    p += [p9.expand_limits(x=limits, y=limits), p9.coord_fixed(), base_theme()]
    across, up = scores.columns[pair]
    p = page(p + p9.labs(x=str(across), y=str(up)), **options)
    if options.get("axes", True):
        looks = {"size": text_size(0.8 * options.get("cex_axis", 1))}
        p += [far_axis(side, None, None, looks, paints[1], unit=unit) for side in "xy"]
        p += [make_room(3, 1), make_room(4, 2)]
    return p


def _reach(points: np.ndarray) -> np.ndarray:
    """How far the points go below and above zero on each axis."""
    return np.array([-abs(points.min(axis=0)), abs(points.max(axis=0))])


def _named(points: np.ndarray, given: VectorLike, own: VectorLike) -> pd.DataFrame:
    names = own if given is None else recycled(given, len(points))
    return pd.DataFrame({"x": points[:, 0], "y": points[:, 1], "name": names})
