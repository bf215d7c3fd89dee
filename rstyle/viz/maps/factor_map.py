"""The one map under every fviz function for a factor analysis."""

import dataclasses
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any, Literal

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import as_list, match_arg, positions, refuse
from ..._core.labels import TableLike, VectorLike, row_names
from ..._core.public import public
from ..._core.table import as_frame, numeric_table
from ...factoextra.extract import method_of
from ..kit.crowds import is_crowd, names_note, outermost
from ..kit.figure import NAME, Column, Figure, layer
from ..kit.fviz_options import defaults, ggpar
from ..kit.looks import POINTS_PER_MM
from ..kit.placed_text import geom_name
from ..kit.scatter import Scatter, circle, crosshair, groups_of
from .arguments import kinds, require_one_symbol
from .factor_points import (
    active_points,
    groupings,
    is_word,
    look_of,
    other_points,
    per_point,
    percent_titles,
    picked,
    rescaled,
    stacked,
)
from .parameters import FVIZ, GGPAR_OPTIONS, Analysis, EllipseKind, Kinds, Scaling, Selection
from .row_figure import RowFigure, numbered_rows
from .thinning import room_for, thinned

Element = Literal[
    "ind", "var", "col", "row", "mca.cor", "quanti.sup", "quanti.var", "quali.var", "quali.sup", "group", "partial.axes"
]


_POINTS_PER_LABELSIZE = 0.8 * POINTS_PER_MM  # matplotlib's typeface is the wider
_TITLES = {
    "ind": "Individuals",
    "var": "Variables",
    "col": "Column points",
    "row": "Row points",
    "mca.cor": "Variables",
    "quanti.sup": "Quantitative variables",
    "quanti.var": "Quantitative variables",
    "quali.var": "Qualitative variable categories",
    "quali.sup": "Supplementary categories",
    "group": "Variable groups",
    "partial.axes": "Partial axes",
}
_SUPPLEMENTARY = {
    ("PCA", "var"): ["quanti.sup"],
    ("CA", "row"): ["row.sup"],
    ("CA", "col"): ["col.sup"],
    ("MCA", "var"): ["quali.sup"],
    ("MCA", "mca.cor"): ["quanti.r2", "quali.eta2"],
    ("FAMD", "var"): ["quanti.sup"],
    ("FAMD", "quali.var"): ["quali.sup"],
    ("MFA", "group"): ["group.sup"],
    ("MFA", "quanti.var"): ["quanti.var.sup"],
}
_OTHER_NAMES = {"quanti.r2": {"quanti", "quanti.sup"}, "quali.eta2": {"quanti", "quali.sup"}, "quanti.sup": {"quanti"}}
_KINDS = (
    "all",
    "none",
    *_TITLES,
    "quanti",
    "quali",
    "ind.sup",
    "row.sup",
    "col.sup",
    "group.sup",
    "quanti.var.sup",
)
MEASURES = ("cos2", "contrib", "coord", "x", "y")
_LEGEND_TITLES = {"color": "Col.", "fill": "Fill.", "alpha": "alpha", "size": "pointsize"}
_CORRELATIONS = ("quanti.sup", "quanti.var", "partial.axes")


@public(shares=[GGPAR_OPTIONS, FVIZ], passes_to=[ggpar])
def fviz(
    X: Analysis,
    element: Element,
    axes: VectorLike = (1, 2),
    geom: Kinds = "auto",
    label: Kinds = "all",
    invisible: Kinds = "none",
    labelsize: float = 4,
    pointsize: Any = 1.5,
    pointshape: Any = None,
    arrowsize: float = 0.5,
    habillage: Any = "none",
    addEllipses: bool = False,
    ellipse_level: float = 0.95,
    ellipse_type: EllipseKind = "norm",
    ellipse_alpha: float = 0.1,
    mean_point: bool | None = None,
    color: Any = "black",
    fill: Any = "white",
    alpha: Any = 1,
    gradient_cols: Any = None,
    col_row_sup: Any = "darkblue",
    col_col_sup: Any = "darkred",
    select: Selection = None,
    title: Any = None,
    axes_linetype: Any = "dashed",
    repel: bool = False,
    col_circle: Any = "grey70",
    circlesize: float = 0.5,
    ggtheme: Any = p9.theme_minimal,
    ggp: Figure | None = None,
    *,
    map: Scaling = "symmetric",
    scale_: float | None = None,
    shape_sup: Any = 19,
    mean_point_size: float | None = None,
    ellipse_border_remove: bool = False,
    star_plot: bool = False,
    shape_ind: Any = None,
    arrow_linetype: Any = "solid",
    rotate_labels: bool = False,
    add_circle: bool | None = None,
    max_points: int | None = None,
    sample_seed: int = 123,
    **options: Any,
) -> Figure:
    """One kind of point of a factor analysis. Every `fviz_` map passes its further arguments here.

    Parameters
    ----------
    element : str
        The kind of point: "ind" or "row" for the rows; "var" or "col" for the columns or their categories;
        "quanti.var" for numeric columns; "quali.var" for categories; "quanti.sup" and "quali.sup" for those that are
        supplementary; "mca.cor" for the columns of an MCA; "group" or "partial.axes" for the groups of an MFA and
        their own axes.
    pointsize : float, str or vector
        The size of the points, a number for each, or a measure such as "cos2".
    arrowsize, circlesize : float
        The width of the lines of the arrows, and of the circle of correlations.
    mean_point : bool, optional
        Whether to mark each group's mean. By default it is marked where grouped rows or categories are points.
    axes_linetype : str or int
        The type of the two lines through the origin, such as "solid" or "blank".
    arrow_linetype : str or int
        The type of the arrows' lines, such as "dashed".
    rotate_labels : bool
        Whether the names of arrows run on in their direction.
    add_circle : bool, optional
        Whether to draw the circle of correlations. By default it is drawn where the arrows are correlations.
    ggp : Figure, optional
        A figure to draw on a copy of.
    scale_ : float, optional
        A factor for all coordinates, as a biplot uses to stretch its arrows.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = fviz(PCA(data("USArrests"), graph=False), "ind", color="cos2", select={"contrib": 20})
    """
    method = method_of(X, "fviz")
    whole = numbered_rows(active_points(X, element, axes))
    element = match_arg(element, Element, "element")
    is_loading = method == "PCA" and element == "var"
    if is_word(geom, "auto"):
        geom = ("arrow" if is_loading else "point", "text")
    geom = kinds(geom, ("point", "text", "arrow", "none"), "geom")
    named = kinds(label, _KINDS, "label")
    hidden = kinds(invisible, _KINDS, "invisible")
    if "all" in hidden:
        hidden = set(_KINDS)
    placing = _Placing(X, method, element, axes, map, scale_)
    shape = _shape(element, pointshape, shape_ind)
    looks = {"color": color, "fill": fill, "alpha": alpha, "size": pointsize}
    everything, legends = _dressed(placing(whole, element), groupings(X, whole, habillage), looks, shape)
    cloud = dataclasses.replace(everything, frame=_kept(everything.frame, select))
    drawn = thinned(cloud, max_points if element in ("ind", "row", "col") else None, sample_seed)
    size = labelsize * _POINTS_PER_LABELSIZE
    if mean_point is None:
        has_means = "point" in geom and not is_loading and element != "quanti.var" and "quali" not in hidden
        mean_point = has_means and cloud.group is not None

    p = _empty_map(drawn, whole.index, legends, axes_linetype) if ggp is None else deepcopy(ggp)
    if drawn is not cloud or not geom - {"none"}:
        p += room_for(cloud)
    if element not in hidden:
        if "point" in geom:
            p += drawn.points()
        if addEllipses:
            p += cloud.ellipses(ellipse_type, ellipse_level, ellipse_alpha, not ellipse_border_remove)
        if mean_point:
            p += cloud.means(mean_point_size)
        if star_plot:
            p += cloud.stars()
        if "arrow" in geom:
            p += drawn.arrows(size=arrowsize, linetype=arrow_linetype)
        if "text" in geom and named & {"all", element}:
            if rotate_labels and "arrow" in geom:
                p += _names_along_arrows(drawn, size, repel)
            else:
                p += drawn.names(size, repel, outward="arrow" in geom, marked=bool(geom & {"point", "arrow"}))
        p += [_alpha_scale(everything), p9.labs(**legends)]
    elif ggp is None:  # hidden points still set the limits
        p += layer(p9.geom_blank, cloud.frame, x=Column("x"), y=Column("y"))
    if "panel" in cloud.frame:
        p += [cloud.group_names(size), p9.facet_wrap("panel")]
        options.setdefault("legend", "none")
    if add_circle is None:
        add_circle = element in _CORRELATIONS or (is_loading and scale_ is None and _is_scaled(X))
    if add_circle and element != "ind":
        p += circle(col_circle, circlesize)

    extra_color = col_row_sup if element in ("ind", "row") else col_col_sup
    extra_size = 1.5 if isinstance(cloud.size, Column) else pointsize
    for frame in _supplementary(placing, hidden, select):
        extras = Scatter(frame, extra_color, shape=shape_sup, size=extra_size)
        p += _added(extras, geom, "text" in geom, size, repel, "dashed")
    p += p9.labs(**percent_titles(X, axes))
    options.setdefault("main", _heading(method, element))
    return ggpar(p, gradient_cols=gradient_cols, title=title, ggtheme=ggtheme, **options)


def _shape(element: str, pointshape: Any, shape_ind: Any) -> Any:
    require_one_symbol(pointshape, "pointshape", "give the rows' groups as shape_ind")
    if element != "ind":
        refuse("it is for maps of the rows", shape_ind=shape_ind is not None)
    return pointshape if shape_ind is None else shape_ind


def _empty_map(cloud: Scatter, whole: pd.Index, legends: dict[str, str], linetype: Any) -> Figure:
    """Its data have R's columns, in which a look that varies goes by the title of its legend."""
    frame = cloud.frame
    own = frame.filter(["row", "name", "x", "y", "coord", "cos2", "contrib", "panel"])
    looks = {title: frame[name] for name, title in legends.items() if name in frame and title not in own}
    return RowFigure(own.assign(**looks), whole, p9.aes("x", "y")) + crosshair(linetype)


def _names_along_arrows(cloud: Scatter, size: float, repel: bool) -> Any:
    """Labels that start just past the tips, and are never upside down."""
    if is_crowd(cloud.frame):
        rows, _ = outermost(cloud.frame)
        return [_names_along_arrows(cloud.only(rows), size, repel), names_note(cloud.frame, rows)]
    tips = cloud.frame
    is_left = tips["x"] < 0
    angles = np.degrees(np.arctan2(tips["y"], tips["x"])) + np.where(is_left, 180, 0)
    turns = {"angle": list(angles), "along": list(np.where(is_left, 1.05, -0.05))}
    place = "repel" if repel else "room"
    return layer(geom_name, tips, label=NAME, color=cloud.color, size=size, place=place, show_legend=False, **turns)


@dataclasses.dataclass(frozen=True)
class _Placing:
    """Moves a map's active and supplementary points alike to where they are drawn."""

    analysis: Analysis
    method: str
    element: str
    axes: VectorLike
    map: Scaling
    stretch: float | None

    def __call__(self, frame: pd.DataFrame, kind: str) -> pd.DataFrame:
        has_masses = self.method in ("CA", "MCA")
        if self.map != "symmetric" and not has_masses:
            raise ValueError("map applies only to CA and MCA")
        if has_masses and self.element not in ("mca.cor", "quanti.sup"):
            return rescaled(frame, self.analysis, kind, self.axes, self.map)
        stretch = self.stretch or 1
        return frame.assign(x=frame["x"] * stretch, y=frame["y"] * stretch)


def _supplementary(placing: _Placing, hidden: set[str], select: Selection) -> Iterator[pd.DataFrame]:
    """Each kind of supplementary point that belongs on this map and is not hidden."""
    kinds = ["ind.sup"] if placing.element == "ind" else _SUPPLEMENTARY.get((placing.method, placing.element), [])
    for kind in kinds:
        points = other_points(placing.analysis, kind, placing.axes)
        names = {kind, *_OTHER_NAMES.get(kind, ())}
        if points is not None and not hidden & names:
            yield picked(placing(points, kind), select, strict=False)


def _heading(method: str, element: str) -> str:
    if method == "MCA" and element == "var":
        return "Variable categories - MCA"
    return f"{_TITLES[element]} - {method}"


def _alpha_scale(cloud: Scatter) -> Any:
    """It spans all the points, so that a selection does not change their opacity."""
    if not isinstance(cloud.alpha, Column):
        return None
    alphas = cloud.frame[cloud.alpha]
    return p9.scale_alpha_continuous(limits=(alphas.min(), alphas.max()))


def _dressed(
    frame: pd.DataFrame, factors: dict[str, pd.Categorical], looks: dict[str, Any], shape: Any
) -> tuple[Scatter, dict[str, str]]:
    """The points with a column for each look that varies, and the titles of the legends, which are R's."""
    titles = {}
    for name, title in _LEGEND_TITLES.items():
        value = looks[name]
        if is_word(value, *MEASURES):
            if value not in frame:
                raise ValueError(f"these points have no {value} to show")
            looks[name] = Column(value)
            titles[name] = value
        elif np.ndim(value):
            frame = frame.assign(**{name: look_of(per_point(frame, value, name))})
            looks[name] = Column(name)
            titles[name] = title
    if np.ndim(shape):
        frame = frame.assign(shape=groups_of(per_point(frame, shape, "shape_ind")))
        shape = Column("shape")
        titles["shape"] = "Shape."
    if len(factors) == 1:
        [name] = factors
        frame = frame.assign(color=factors[name])
        titles["color"] = name
    elif factors:
        frame = stacked(frame, factors)
        titles["color"] = "Groups"
    if factors:
        looks["color"] = Column("color")
    cloud = Scatter(frame, **looks, shape=19 if shape is None else shape)
    if shape is None and cloud.group == "color":
        cloud = dataclasses.replace(cloud, shape=cloud.group)
        titles["shape"] = titles["color"]
    if cloud.group:  # ellipses are drawn and filled by group
        titles = dict.fromkeys(("color", "fill"), titles[cloud.group]) | titles
    return cloud, titles


def _kept(frame: pd.DataFrame, select: Selection) -> pd.DataFrame:
    kept = picked(frame, select)
    if kept.empty:
        raise ValueError(f"no point meets the selection {dict(select or {})}")
    return kept.reset_index(drop=True)


def _is_scaled(X: Any) -> bool:
    if "eig" in X:
        return bool(X.call.scale_unit)
    if X.scale is False:
        return False
    return "rotation" in X or len(set(X.scale)) > 1  # an unscaled princomp has a scale of all ones


def _added(cloud: Scatter, geom: set[str], labelled: bool, size: float, repel: bool, linetype: Any) -> list[Any]:
    """The layers of further points. Where both points and arrows are asked for, R draws only points."""
    if cloud.frame.empty:
        return []
    as_arrows = "arrow" in geom and "point" not in geom
    layers = []
    if as_arrows:
        layers.append(cloud.arrows(linetype=linetype))
    elif "point" in geom:
        layers.append(cloud.points())
    if labelled:
        layers += cloud.names(size, repel, outward=as_arrows, marked=bool(layers))
    return layers


@public(shares=[FVIZ])
def fviz_add(
    ggp: Figure,
    df: TableLike,
    axes: VectorLike = (1, 2),
    geom: Kinds = ("point", "arrow"),
    color: Any = "blue",
    addlabel: bool = True,
    labelsize: float = 4,
    pointsize: float = 2,
    shape: Any = 19,
    linetype: Any = "dashed",
    repel: bool = False,
) -> Figure:
    """A copy of a map with more points or arrows.

    Parameters
    ----------
    ggp : Figure
        The map to add to.
    df : table
        Coordinates, with a row for each point. Columns named x and y are used if it has them, and else those at `axes`.
    color : colour or str
        A colour, or the name of a column of `df` to colour by.
    addlabel : bool
        Whether to write the rows' names.
    pointsize : float
        The size of the points.
    shape : int
        R's number of a symbol, such as 19 for a disc.
    linetype : str or int
        The type of the arrows' lines.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> fit = prcomp(arrests := data("USArrests"), scale_=True)
    >>> figure = fviz_add(fviz_pca_ind(fit), predict(fit, arrests.head(2) / 2), color="red")
    """
    table = as_frame(df, "df")
    geom = kinds(geom, ("point", "arrow", "text"), "geom")
    wanted = ("x", "y") if {"x", "y"} <= set(table.columns) else axes
    columns = positions(wanted, table.columns, "axes")
    x, y = numeric_table(table.iloc[:, columns], "df").values.T
    labels = pd.Index(table.get("name", table.index))
    frame = pd.DataFrame({"x": x, "y": y, "name": row_names(labels, len(table))})
    if isinstance(color, str) and color in table.columns:
        ggp = ggp + p9.labs(color=color)
        frame["color"] = look_of(table[color])
        color = Column("color")
    cloud = Scatter(frame, color, shape=shape, size=pointsize)
    labelled = addlabel or "text" in geom
    return ggp + _added(cloud, geom, labelled, labelsize * _POINTS_PER_LABELSIZE, repel, linetype)


@public(shares=[FVIZ], passes_to=[fviz])
def fviz_ellipses(
    X: Analysis,
    habillage: Any,
    axes: VectorLike = (1, 2),
    addEllipses: bool = True,
    ellipse_type: EllipseKind = "confidence",
    palette: Any = None,
    pointsize: float = 1,
    geom: Kinds = ("point", "text"),
    ggtheme: Any = p9.theme_bw,
    **options: Any,
) -> Figure:
    """The rows by the levels of one or more factors, a panel for each, with an ellipse around each level's mean.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = fviz_ellipses(MCA(data("tea").iloc[:, :6], graph=False), ["breakfast", "lunch"], geom="point")
    """
    options = defaults(options, title=f"{method_of(X, 'fviz_ellipses')} factor map", pointshape=19, invisible="ind.sup")
    options |= {"addEllipses": addEllipses, "ellipse_type": ellipse_type, "palette": palette, "ggtheme": ggtheme}
    return fviz(X, "ind", axes, {"point", *as_list(geom)}, habillage=habillage, pointsize=pointsize, **options)


def split_options(options: Mapping[str, Any], first: str, second: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The arguments for each half of a biplot. One that names a kind of point, such as `col_ind`, goes to its half."""

    def without(*kinds: str) -> dict[str, Any]:
        unwanted = set(kinds)
        return {name: value for name, value in options.items() if unwanted.isdisjoint(name.split("_")[1:])}

    return without(second, "quanti", "quali"), without(first, "partial")
