"""The page that FactoMineR's own plots share: several kinds of points, selections, and automatic labels."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import as_list, is_number, match_arg, positions, refuse
from ..._core.labels import VectorLike
from ...factominer.results import axis_pair
from ..kit.base_options import page
from ..kit.crowds import is_crowd
from ..kit.figure import Column, Figure
from ..kit.fviz_options import ggpar, whole_theme
from ..kit.looks import by_row, colours, text_size
from ..kit.scatter import Scatter, chosen, circle, crosshair, groups_of
from .factor_points import is_word, look_of
from .parameters import Kinds

Ground = Literal["plane", "circle", "square"]
AutoLabels = Literal["auto", "yes", "no"]
GraphType = Literal["ggplot", "classic"]


PALETTE = ["black", "red", "green3", "blue", "magenta", "darkgoldenrod", "darkgray", "orange", "cyan", "violet"]
_ROWS_AND_COLUMNS = ("ind", "ind.sup", "var", "row", "row.sup", "col", "col.sup")
_KINDS = ("all", "none", *_ROWS_AND_COLUMNS, "quali", "quali.sup", "quanti", "quanti.sup")
_RULE = re.compile(r"\s*(cos2|contrib|coord|dist)\s*([\d.]+)\s*")
_LOOKS: dict[str, Any] = {"low.col.quanti": "blue", "high.col.quanti": "red", "size": 4}
_MOST_REPELLED = 100  # beyond this, automatic placing would hide many labels


@dataclass(frozen=True)
class Part:
    """One kind of point. `color` is a colour or one for each point, a measure such as "cos2", or a Series to map."""

    kind: str  # as `label` and `invisible` name it
    frame: pd.DataFrame | None
    color: Any
    shape: int | None = 20  # None for arrows
    select: Any = None
    shape_by: pd.Series | None = None  # a factor

    @property
    def labels(self) -> pd.Index:
        """Those of the analysed table, with which a mask is paired."""
        assert self.frame is not None
        return self.frame.index

    def dressed(self) -> Scatter:
        frame: Any = self.frame
        color = self.color
        if is_word(color, "cos2", "contrib"):
            color = pd.Series(frame[color].to_numpy(), name=color)
        color = by_row(color, frame.index, len(frame), "colours")
        if not isinstance(color, pd.Series) or color.name is None:
            paints = colours(color, "a colour", len(frame))
            return Scatter(frame.assign(paint=paints), None, shape=self.shape, size=2)
        if color.dtype == "category":
            color = color.cat.remove_unused_categories()
        return Scatter(frame.assign(color=look_of(color)), Column("color"), shape=self.shape, size=2)

    def marks(self, cloud: Scatter) -> Any:
        if self.shape is None:
            return cloud.arrows(linetype=2 if self.kind.endswith("sup") else 1)
        return cloud.points(show_legend=False if self.kind == "quali" else None)

    def names(self, cloud: Scatter, size: float, repel: bool) -> Any:
        is_extra = self.kind.endswith("sup") or self.kind == "quali"
        return cloud.names(size, repel, outward=self.shape is None, fontstyle="italic" if is_extra else "normal")


@dataclass(frozen=True, kw_only=True)
class MapStyle:
    """The arguments that all of FactoMineR's plots take.

    Parameters
    ----------
    title : str, optional
        The title above the figure.
    label : str or list of str
        The kinds of points to name: "all", "none", or any of "ind", "ind.sup", "var", "quali", "quali.sup",
        "quanti", "quanti.sup", "row", "row.sup", "col" and "col.sup".
    invisible : str or list of str
        The kinds of points to leave out, as for `label`.
    palette, col_hab : list of colours, optional
        Two names for the colours of the groups.
    autoLab : {"auto", "yes", "no"}
        Whether to move labels apart. "auto" does so for up to 100 labels.
    unselect : float or colour
        How much the points that are not selected fade, from 0 to 1; or their colour.
    lim_cos2_var : float
        Arrows that the map shows less well than this, from 0 to 1, are left out.
    ggoptions : dict, optional
        The colours "low.col.quanti" and "high.col.quanti" for the ends of a scale of numbers, and the "size" of the
        labels, where 4 is ordinary.
    legend : dict, optional
        The side that the legend stands on, as in `{"x": "bottom"}`, and its "title".
    cex : float
        The relative size of points and labels.
    graph_type : {"ggplot", "classic"}
        Both give the same figure.
    new_plot, shadowtext : bool
        Refused unless False: each call gives its own figure, with plain labels.
    """

    title: str | None = None
    label: Kinds = "all"
    invisible: Kinds = "none"
    palette: Any = None
    col_hab: Any = None
    autoLab: AutoLabels = "auto"
    unselect: Any = 0.7
    lim_cos2_var: float = 0
    ggoptions: Mapping[str, Any] | None = None
    legend: Mapping[str, Any] | None = None
    cex: float = 1
    graph_type: GraphType = "ggplot"
    new_plot: bool = False
    shadowtext: bool = False

    def __post_init__(self) -> None:
        refuse("every figure is a new ggplot with plain labels", new_plot=self.new_plot, shadowtext=self.shadowtext)
        match_arg(self.graph_type, GraphType, "graph_type")

    def look(self, name: str) -> Any:
        given = {
            match_arg(key.replace("_", "."), _LOOKS, "ggoptions"): value
            for key, value in (self.ggoptions or {}).items()
        }
        return (_LOOKS | given)[name]

    def legend_options(self) -> dict[str, Any]:
        """As `ggpar` names them."""
        if not isinstance(self.legend, Mapping | None):
            raise TypeError(f"legend must be a dict, such as {{'x': 'bottom'}}, not {self.legend!r}")
        names = {"x": "legend", "title": "legend_title"}
        return {names[match_arg(key, names, "legend")]: value for key, value in (self.legend or {}).items()}

    def group_colours(self) -> list[Any]:
        given = next(each for each in (self.col_hab, self.palette, PALETTE) if each is not None)
        return colours(given, "palette", 500)

    def repels(self, count: int) -> bool:
        mode = match_arg(self.autoLab, AutoLabels, "autoLab")
        return mode == "yes" or (mode == "auto" and count <= _MOST_REPELLED)


def is_selected(frame: pd.DataFrame, select: Any) -> np.ndarray:
    """By FactoMineR's rules: names, positions, or text such as "cos2 0.8", "contrib 10" and "coord 5"."""
    items = as_list(select)
    if not items:
        return np.ones(len(frame), bool)
    if rule := _RULE.fullmatch(str(items[0])):
        return _meets_rule(frame, rule[1], float(rule[2]))
    if is_number(items[0]) or isinstance(items[0], bool | np.bool_):
        return np.isin(np.arange(len(frame)), positions(select, frame.index, "select"))
    return frame["name"].isin(items).to_numpy()


def _meets_rule(frame: pd.DataFrame, measure: str, limit: float) -> np.ndarray:
    if measure not in frame:
        return np.zeros(len(frame), bool)
    values = frame[measure]
    if measure == "coord":
        values = (frame[["x", "y"]] ** 2).max(axis=1)
    if measure == "cos2" and limit < 1:
        return values.to_numpy() > limit
    return values.rank(method="first", ascending=False).to_numpy() <= limit


def axis_titles(x: Any, axes: VectorLike) -> dict[str, str]:
    pair = axis_pair(axes, len(x.eig))
    return {slot: f"Dim {axis + 1} ({x.eig.iloc[axis, 1]:.2f}%)" for slot, axis in zip("xy", pair)}


def factominer_theme() -> Any:
    bold = p9.element_text(weight="bold")
    return whole_theme(p9.theme_light) + p9.theme(
        plot_title=p9.element_text(weight="bold", ha="center"), axis_title=bold, legend_key=p9.element_blank()
    )


def factominer_map(
    x: Any, axes: VectorLike, parts: list[Part], heading: str, ground: Ground = "plane", /, **options: Any
) -> Figure:
    """The parts on the plane, in the unit circle, or in the unit square. `options` are those of MapStyle and page."""
    own = {field.name for field in fields(MapStyle)}
    style = MapStyle(**{name: value for name, value in options.items() if name in own})
    for_page = {name: value for name, value in options.items() if name not in own}
    hidden = chosen(style.invisible, _KINDS, "invisible")
    parts = [part for part in parts if part.frame is not None and part.kind not in hidden]
    if not parts:
        raise ValueError("there is nothing to draw: the analysis has no such points, or invisible hides them all")
    p = Figure()
    if ground != "square":
        p += crosshair()
    p += _layers(parts, style)
    p.palette = style.group_colours()
    p.gradients["color"] = colours([style.look("low.col.quanti"), style.look("high.col.quanti")], "ggoptions")
    p += _ground(ground)
    title = heading if style.title is None else style.title
    p += [p9.labs(title=title, **axis_titles(x, axes)), factominer_theme()]
    if style.legend is not None:
        p = ggpar(p, **style.legend_options())
    return page(p, **for_page)


def _layers(parts: list[Part], style: MapStyle) -> list[Any]:
    """The marks of all parts, and on top of them the names of the selected points."""
    named = chosen(style.label, _KINDS, "label")
    layers = []
    to_name = []
    for part in parts:
        cloud = part.dressed()
        frame = cloud.frame.assign(chosen=is_selected(cloud.frame.set_axis(part.labels), part.select))
        shape: Any = part.shape
        if part.shape_by is not None:
            frame["shape"] = groups_of(part.shape_by)
            shape = Column("shape")
            layers.append(p9.labs(shape=str(part.shape_by.name)))
        if part.shape is None and "cos2" in frame:
            frame = frame[frame["cos2"] >= style.lim_cos2_var]
        for is_chosen, some in frame.groupby("chosen"):
            drawn = Scatter(some, cloud.color or some["paint"], None, shape, cloud.size * style.cex, 1)
            if not is_chosen:
                drawn = _faded(drawn, style.unselect)
            elif named & {"all", part.kind}:
                to_name.append((part, drawn))
            layers.append(part.marks(drawn))
        if cloud.color:
            legend = getattr(part.color, "name", part.color)
            layers.append(p9.labs(color=str(legend)))
    repel = style.repels(sum(len(cloud.frame) for _, cloud in to_name if not is_crowd(cloud.frame)))
    size = text_size(0.8 * style.cex * style.look("size") / _LOOKS["size"])
    return layers + [part.names(cloud, size, repel) for part, cloud in to_name]


def _faded(cloud: Scatter, unselect: Any) -> Scatter:
    if is_number(unselect):
        return replace(cloud, alpha=1 - unselect)
    return replace(cloud, color=unselect)


def _ground(ground: Ground) -> list[Any]:
    if ground == "circle":
        return [*circle(), p9.expand_limits(x=(-1.2, 1.2))]
    if ground == "square":
        return [p9.coord_fixed(), p9.expand_limits(x=(0, 1), y=(0, 1))]
    return [p9.coord_fixed()]
