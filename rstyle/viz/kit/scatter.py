"""The layers of a scatter of named, grouped points: what cluster plots and factor maps are made of."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import as_list, is_number, match_arg, number, warn
from ..._core.factor import as_factor, level_names
from ..._core.labels import some
from ..._core.numbers import format_number, r_round
from ...stats.ellipse import confidence_ellipse, convex_hull, data_ellipse
from .crowds import is_crowd, names_note, outermost
from .figure import NAME, Column, layer
from .looks import line_type, symbol
from .placed_text import geom_name
from .symbols import geom_symbol

_FEWEST_POINTS = {"convex": 1, "confidence": 2, "t": 4, "norm": 4, "euclid": 4}


def groups_of(values: Any) -> pd.Categorical:
    """A factor whose levels are text, ready for a legend."""
    factor = as_factor(values)
    names: Any = level_names(factor)
    return pd.Categorical.from_codes(factor.codes, names)


def chosen(values: Any, choices: tuple[str, ...], name: str) -> set[str]:
    """An argument that names any of several things, such as `geom`. "" names none."""
    return {match_arg(value, choices, name) for value in as_list(values) if value != ""}


def axis_title(axis: int, percent: float) -> str:
    return f"Dim{axis + 1} ({format_number(r_round(percent, 1), 15)}%)"


def crosshair(linetype: Any = "dashed") -> list[Any]:
    style = line_type(linetype, "axes_linetype")
    return [p9.geom_hline(yintercept=0, linetype=style), p9.geom_vline(xintercept=0, linetype=style)]


def circle(color: Any = "black", size: float = 0.5) -> list[Any]:
    angles = np.linspace(-np.pi, np.pi, 197)  # every fourth is one of factoextra's 50
    frame = pd.DataFrame({"x": np.cos(angles), "y": np.sin(angles)})
    return [layer(p9.geom_path, frame, color=color, size=size), p9.coord_fixed()]


def named_places(names: Any, axis: str = "x", most: float = 100) -> Any:
    """An axis with a name at each of 1, 2, ..., which may repeat; or with none if there are too many to read."""
    shown = [str(name) for name in names] if len(names) <= most else []
    scale = getattr(p9, f"scale_{axis}_continuous")
    return scale(breaks=list(range(1, len(shown) + 1)), labels=shown, minor_breaks=[], expand=(0.005, 0.25))


@dataclass(frozen=True)
class Scatter:
    """`frame` has the columns x, y and name. Each aesthetic is a Column of it, or a value as in R."""

    frame: pd.DataFrame
    color: Any = "black"
    fill: Any = None
    shape: Any = 19
    size: Any = 1.5
    alpha: Any = None

    def __post_init__(self) -> None:
        # Rows are taken by position, so row names may repeat or share a column's name.
        object.__setattr__(self, "frame", self.frame.reset_index(drop=True))
        for shape in self._fixed(self.shape, "pointshape"):
            symbol(shape, "pointshape")
        if not all(map(is_number, self._fixed(self.size, "pointsize"))):
            raise ValueError("pointsize must be a number, or one for each point")

    def _fixed(self, look: Any, name: str) -> list[Any]:
        """The distinct values of an aesthetic that is not mapped."""
        if look is None or isinstance(look, Column):
            return []
        if isinstance(getattr(look, "dtype", None), pd.CategoricalDtype):
            raise TypeError(f"{name} cannot be a factor; to draw groups differently, map it in a layer with aes()")
        values = as_list(look)
        if len(values) not in (1, len(self.frame)):
            raise ValueError(f"{name} has {len(values)} values, but there are {len(self.frame)} points")
        return list(dict.fromkeys(values))

    @property
    def group(self) -> Column | None:
        """The first aesthetic that is mapped to a factor."""
        mapped = (value for value in (self.color, self.fill, self.shape) if isinstance(value, Column))
        return next((name for name in mapped if self.frame[name].dtype == "category"), None)

    def _by_group(self, value: Any, otherwise: Any = None) -> Any:
        """An aesthetic for something drawn once per group."""
        varies_by_point = isinstance(value, Column) and self.frame[value].dtype != "category"
        return otherwise if varies_by_point or not pd.api.types.is_scalar(value) else value

    def _groups(self) -> list[pd.DataFrame]:
        if self.group is None:
            return [self.frame]
        keys = [self.group, *self.frame.columns.intersection(["panel"])]
        return [members for _, members in self.frame.groupby(keys, observed=True)]

    def _centres(self) -> pd.DataFrame:
        return pd.concat([_at_centre(members).iloc[:1] for members in self._groups()])

    def group_names(self, size: float) -> Any:
        looks = {"label": self.group, "color": self.group, "size": size, "fill": "white", "show_legend": False}
        return layer(p9.geom_label, self._centres(), va="bottom", nudge_y=0.03 * np.ptp(self.frame["y"]), **looks)

    def points(self, **options: Any) -> Any:
        looks = {"color": self.color, "fill": self.fill, "shape": self.shape, "size": self.size, "alpha": self.alpha}
        return layer(geom_symbol, self.frame, **looks, **options)

    def arrows(self, **options: Any) -> Any:
        """From the origin."""
        rays = self.frame.assign(xend=self.frame["x"], yend=self.frame["y"], origin=0.0)
        looks = {"color": self.color, "alpha": self.alpha, "arrow": p9.arrow(length=0.08), **options}
        return layer(p9.geom_segment, rays, x=Column("origin"), y=Column("origin"), **looks)

    def only(self, rows: np.ndarray) -> "Scatter":
        """The points at these positions, each with its own looks."""
        looks = {name: getattr(self, name) for name in ("color", "fill", "shape", "size", "alpha")}
        each = {name: as_list(look) for name, look in looks.items() if not isinstance(look, str)}
        kept: dict[str, Any] = {name: [look[row] for row in rows] for name, look in each.items() if len(look) > 1}
        return replace(self, frame=self.frame.iloc[rows], **kept)

    def names(self, size: float, repel: bool, outward: bool = False, marked: bool = True, **options: Any) -> list[Any]:
        """Labels of `size` points, above their points or, `outward`, clear of arrows from the origin.

        Of a crowd only the outermost are named. Unless another layer has `marked` its points, dots then show them.
        """
        if is_crowd(self.frame):
            dots = [] if marked else [replace(self, shape=20, size=0.3).points()]
            return dots + self._outermost_names(size, repel, options)
        across = list(np.where(self.frame["y"] < 0, 1.7, -0.7)) if outward else -0.7
        return [self._labels(size, repel, {"across": across} | options)]

    def _outermost_names(self, size: float, repel: bool, options: dict[str, Any]) -> list[Any]:
        rows, angles = outermost(self.frame)
        away = {"along": list(0.5 - 0.6 * np.cos(angles)), "across": list(0.5 - 1.2 * np.sin(angles))}
        return [self.only(rows)._labels(size, repel, options | away), names_note(self.frame, rows)]

    def _labels(self, size: float, repel: bool, options: dict[str, Any]) -> Any:
        alpha = None if isinstance(self.alpha, Column) else self.alpha  # the faintest could not be read
        looks = {"color": self.color, "alpha": alpha, "show_legend": False, **options}
        return layer(geom_name, self.frame, label=NAME, size=size, place="repel" if repel else "inside", **looks)

    def means(self, size: Any = None) -> Any:
        looks = {name: self._by_group(getattr(self, name)) for name in ("color", "fill", "shape")}
        size = size or (2 * self.size if is_number(self.size) else 3)
        return layer(geom_symbol, self._centres(), size=size, **looks)

    def stars(self, linetype: Any = 1, size: float | None = None) -> Any:
        rays = [_at_centre(members).assign(xend=members["x"], yend=members["y"]) for members in self._groups()]
        return layer(
            p9.geom_segment, pd.concat(rays), color=self.color, linetype=linetype, size=size, show_legend=False
        )

    def ellipses(self, kind: str, level: float, alpha: float, border: bool = True) -> Any:
        """An outline around each group, or None if no group has enough points."""
        kind = match_arg(kind, _FEWEST_POINTS, "ellipse_type")
        level = number(level, "ellipse_level", 0, np.inf if kind == "euclid" else 1)
        outlines = []
        too_small = []
        for members in self._groups():
            if len(members) < _FEWEST_POINTS[kind]:
                too_small.append(members[self.group].iloc[0] if self.group else "all")
                continue
            x, y = _outline(members[["x", "y"]].to_numpy(float), kind, level).T
            outlines.append(members.iloc[[0] * len(x)].assign(x=x, y=y))
        if too_small:
            warn(f"too few points to calculate an ellipse for the group {some(too_small)}")
        if not outlines:
            return None
        color = self.group or self._by_group(self.color, "black")
        fill = self.group or self._by_group(self.fill)
        frame = pd.concat(outlines, ignore_index=True)
        drawn = layer(p9.geom_polygon, frame, color=color if border else None, fill=fill or "lightgray", alpha=alpha)
        if not too_small:
            return drawn
        # A group without an ellipse keeps its place in the fill scale, or the next would take its colour.
        return [drawn, p9.geom_blank(p9.aes(fill=str(self.group)), self.frame, inherit_aes=False, show_legend=False)]


def _at_centre(members: pd.DataFrame) -> pd.DataFrame:
    return members.assign(x=members["x"].mean(), y=members["y"].mean())


def _outline(points: np.ndarray, kind: str, level: float) -> np.ndarray:
    if kind == "convex":
        return convex_hull(points)
    if kind == "confidence":
        return confidence_ellipse(points.mean(axis=0), np.cov(points.T) / len(points), level)
    return data_ellipse(points, kind, level)
