"""What one panel of ggpairs can show. Each function yields marks in the unit square: a geom's name and its frame."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np
import pandas as pd
import scipy

from ...stats.cor import associations
from ...stats.cor_mtest import correlation_test
from .smoothers import SMOOTHERS

Marks = Iterator[tuple[str, pd.DataFrame]]
MOST_BINS = 10_000
_STARS = {0.001: "***", 0.01: "**", 0.05: "*", 0.1: "."}  # for a p-value below each, as in GGally


@dataclass(frozen=True)
class Panel:
    """`rows` has x, y and group. A factor's levels lie at the middles of equal strips, `levels` of them."""

    rows: pd.DataFrame
    levels: tuple[int, int]  # along x and y; 0 for numbers
    grouped: bool
    ranges: tuple[tuple[float, float], ...]  # along x and y, the number at 0 and the span from there to 1
    method: str | None = None
    se: bool = True
    bins: int = 30
    binwidth: float | None = None

    def groups(self) -> Iterator[tuple[Any, pd.DataFrame]]:
        return iter(self.rows.groupby("group", observed=True))

    @property
    def turned(self) -> "Panel":
        return replace(self, rows=_turned(self.rows), levels=self.levels[::-1], ranges=self.ranges[::-1])

    @property
    def edges(self) -> np.ndarray:
        """Of the bars along x. As in ggplot2, those of a given width are centred on its multiples."""
        if self.levels[0] or self.binwidth is None:
            return np.linspace(0, 1, (self.levels[0] or self.bins) + 1)
        low, span = self.ranges[0]
        if span / self.binwidth > MOST_BINS:
            raise ValueError(f"binwidth gives more than {MOST_BINS:,} bars; it must be at least {span / MOST_BINS:g}")
        first = np.floor(low / self.binwidth - 0.5)
        last = np.ceil((low + span) / self.binwidth - 0.5)
        return ((np.arange(first, last + 1) + 0.5) * self.binwidth - low) / span

    def counts(self, rows: pd.DataFrame) -> np.ndarray:
        """A bar holds its right edge, give or take rounding."""
        edges = self.edges
        return np.bincount(np.searchsorted(edges[1:-1] + 1e-9, rows["x"]), minlength=len(edges) - 1)


def _turned(frame: pd.DataFrame) -> pd.DataFrame:
    return frame.rename(columns=lambda name: {"x": "y", "y": "x"}.get(name[0], name[0]) + name[1:])


def _factor_up(draw: Callable[[Panel], Marks]) -> Callable[[Panel], Marks]:
    """For a drawing that is written for numbers along x and a factor along y."""

    def either_way(panel: Panel) -> Marks:
        if panel.levels[0]:
            for geom, frame in draw(panel.turned):
                yield geom, _turned(frame)
        else:
            yield from draw(panel)

    return either_way


def points(panel: Panel) -> Marks:
    yield "point", panel.rows


def smooth(panel: Panel) -> Marks:
    """The fitted line of each group, with its 95% band."""
    yield from points(panel)
    for group, rows in panel.groups():
        if len(rows) <= 2 or not np.ptp(rows["x"]):
            continue
        x = np.linspace(rows["x"].min(), rows["x"].max(), 60)
        y, band = SMOOTHERS[panel.method or "lm"](rows["x"].to_numpy(), rows["y"].to_numpy(), x)
        if panel.se:
            around = np.clip([*(y - band), *(y + band)[::-1]], 0, 1)
            yield "band", pd.DataFrame({"x": [*x, *x[::-1]], "y": around, "group": group})
        inside = (y >= 0) & (y <= 1)
        yield "line", pd.DataFrame({"x": x[inside], "y": y[inside], "group": group})


def cor(panel: Panel) -> Marks:
    """The correlation, overall and in each group."""
    parts = [(None, panel.rows)]
    if panel.grouped:
        parts += panel.groups()
    separator = " " if panel.grouped else "\n"
    for place, (group, rows) in enumerate(parts, 1):
        geom = "note" if group is None else "text"
        heading = "Corr" if group is None else group
        name = f"{heading}:{separator}{_starred_correlation(rows, panel.method)}"
        yield geom, pd.DataFrame({"x": [0.5], "y": 1 - place / (len(parts) + 1), "name": name, "group": group})


def bare_cor(panel: Panel) -> Marks:
    """Only each group's number, as ggscatmat shows it."""
    parts = list(panel.groups())
    for place, (group, rows) in enumerate(parts, 1):
        r = associations(rows[["x", "y"]].to_numpy(), None, panel.method or "pearson")[0, 1]
        name = "NA" if np.isnan(r) else f"{r:.2f}"
        yield "text", pd.DataFrame({"x": [0.5], "y": 1 - place / (len(parts) + 1), "name": name, "group": group})


def _starred_correlation(rows: pd.DataFrame, method: str | None) -> str:
    if len(rows) <= 2 or not np.ptp(rows["x"]) or not np.ptp(rows["y"]):
        return "NA"
    r, p = correlation_test(rows[["x", "y"]].to_numpy(), method or "pearson")
    stars = next((mark for level, mark in _STARS.items() if p < level), "")
    return f"{r:.3f}{stars}"


def _density(values: pd.Series) -> tuple[np.ndarray, np.ndarray]:
    """With R's default bandwidth."""
    grid = np.linspace(0, 1, 128)
    spread = min(values.std(), scipy.stats.iqr(values) / 1.34) or values.std() or 0.02
    width = 0.9 * np.nan_to_num(spread, nan=0.02) * len(values) ** -0.2
    counts, edges = np.histogram(values, 1024, (0, 1))
    middles = (edges[1:] + edges[:-1]) / 2
    return grid, scipy.stats.norm.pdf(grid[:, None], middles, width) @ counts / len(values)


def _densities(panel: Panel, bottom: float, height: float) -> Marks:
    curves = {group: _density(rows["x"]) for group, rows in panel.groups()}
    for group, (x, y) in curves.items():
        top = max(own.max() for _, own in curves.values())
        yield "area", pd.DataFrame({"x": [0, *x, 1], "y": bottom + height * np.array([0, *y, 0]) / top, "group": group})


def _stacks(panel: Panel, bottom: float, height: float, top: float | None = None) -> Marks:
    """Bars of counts along x, stacked by group."""
    counts = {group: panel.counts(rows) for group, rows in panel.groups()}
    unit = height / (top or np.sum(list(counts.values()), axis=0).max())
    gap = 0.05 / panel.levels[0] if panel.levels[0] else 0
    left = panel.edges[:-1].clip(0) + gap
    right = panel.edges[1:].clip(max=1) - gap
    base = np.full(len(left), bottom)
    for group, own in counts.items():
        reached = base + unit * own
        bars = pd.DataFrame({"xmin": left, "xmax": right, "ymin": base, "ymax": reached, "group": group})
        yield "bar", bars[own > 0]
        base = reached


def _strips(panel: Panel) -> Iterator[tuple[Panel, float, float]]:
    for middle, rows in panel.rows.groupby("y"):
        height = 0.9 / panel.levels[1]
        bottom = cast(float, middle) - height / 2
        yield replace(panel, rows=rows), bottom, height


def _counts_by_level(panel: Panel) -> Marks:
    strips = list(_strips(panel))
    top = max(panel.counts(strip.rows).max() for strip, _, _ in strips)
    for strip, bottom, height in strips:
        yield from _stacks(strip, bottom, height, top)


def _densities_by_level(panel: Panel) -> Marks:
    for strip in _strips(panel):
        yield from _densities(*strip)


def _boxes(panel: Panel) -> Marks:
    for strip, bottom, height in _strips(panel):
        parts = list(strip.groups())
        for place, (group, rows) in enumerate(parts):
            low, y, high = bottom + height * (place + np.array([0.1, 0.5, 0.9])) / len(parts)
            first, median, third = rows["x"].quantile([0.25, 0.5, 0.75])
            near = rows["x"].between(first - 1.5 * (third - first), third + 1.5 * (third - first))
            yield "box", pd.DataFrame({"xmin": [first], "xmax": third, "ymin": low, "ymax": high, "group": group})
            ends = [
                (rows["x"][near].min(), y, first, y),
                (third, y, rows["x"][near].max(), y),
                (median, low, median, high),
            ]
            yield "segment", pd.DataFrame(ends, columns=["x", "y", "xend", "yend"]).assign(group=group)
            yield "point", rows[~near].assign(y=y)


def _dots(panel: Panel) -> Marks:
    spread = np.arange(len(panel.rows)) * 0.618034 % 1 - 0.5  # even, and the same on every run
    yield "point", panel.rows.assign(y=panel.rows["y"] + 0.6 * spread / panel.levels[1])


def count(panel: Panel) -> Marks:
    """A tile for each pair of levels, with an area in proportion to its rows."""
    sizes = panel.rows.groupby(["x", "y", "group"], observed=True).size()
    cells = sizes.reset_index(name="n").sort_values("n", ascending=False)
    half_side = 0.47 * np.sqrt(cells["n"] / cells["n"].max())
    tiles = pd.DataFrame()
    for axis, levels in zip("xy", panel.levels):
        tiles[f"{axis}min"] = cells[axis] - half_side / levels
        tiles[f"{axis}max"] = cells[axis] + half_side / levels
    yield "bar", tiles.assign(group=cells["group"])


def blank(panel: Panel) -> Marks:
    return iter(())


_NOTHING = {"blank": blank, "blankDiag": blank}
DRAWINGS: dict[str, dict[str, Callable[[Panel], Marks]]] = {
    "continuous": {
        "points": points,
        "smooth": smooth,
        "smooth_lm": smooth,
        "smooth_loess": lambda panel: smooth(replace(panel, method="loess")),
        "cor": cor,
        "bare_cor": bare_cor,
        **_NOTHING,
    },
    "combo": {
        **dict.fromkeys(("box", "box_no_facet"), _factor_up(_boxes)),
        **dict.fromkeys(("dot", "dot_no_facet"), _factor_up(_dots)),
        "facethist": _factor_up(_counts_by_level),
        "facetdensity": _factor_up(_densities_by_level),
        **_NOTHING,
    },
    "discrete": {"count": count, "facetbar": _counts_by_level, **_NOTHING},
    "diag continuous": {
        "densityDiag": lambda panel: _densities(panel, 0, 1),
        "barDiag": lambda panel: _stacks(panel, 0.0, 1),
        **_NOTHING,
    },
    "diag discrete": {"barDiag": lambda panel: _stacks(panel, 0.0, 1), **_NOTHING},
}
