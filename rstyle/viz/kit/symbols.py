"""Points drawn with R's symbols."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9
from matplotlib.colors import to_rgba_array
from matplotlib.lines import Line2D

from ..._core.arguments import is_number
from .looks import outline_width, symbol, symbol_number, symbol_width

_NEAREST_MARKERS = "so^+xDvs*Do*sosso^Do.osD^v"  # for each pch from 0 to 25
_MOST_SHAPES = 50_000  # more points are stamped on pixels, in a PDF or SVG file too


def _paints(data: pd.DataFrame, filled_by: str) -> tuple[Any, Any]:
    """The inside and the outline of each point."""

    def paint(column: pd.Series) -> np.ndarray:
        codes, distinct = pd.factorize(column.astype(object).where(column.notna(), "none"))
        rgba = to_rgba_array(list(distinct))[codes]
        rgba[:, 3] *= np.nan_to_num(data["alpha"].to_numpy(float), nan=1)
        return rgba

    outline = paint(data["color"])
    clear = np.zeros_like(outline)
    if filled_by == "none":
        return clear, outline
    if filled_by == "bare":
        return outline, clear
    if filled_by == "color" or (filled_by == "either" and data["fill"].isna().all()):
        return outline, outline
    return paint(data["fill"]), outline


def _once_if_same(looks: np.ndarray) -> np.ndarray:
    """matplotlib is many times faster with one look for all points."""
    return looks[:1] if (looks == looks[0]).all() else looks


class geom_symbol(p9.geom_point):
    """geom_point, with R's symbols at ggplot2's sizes."""

    DEFAULT_AES = {**p9.geom_point.DEFAULT_AES, "shape": 19}  # noqa: RUF012

    def draw_panel(self, data: pd.DataFrame, panel_params: Any, coord: Any, ax: Any) -> None:
        for shape, same in coord.transform(data, panel_params).groupby("shape", sort=False, observed=True):
            marker, width, filled_by = symbol(shape)
            inside, outline = _paints(same, filled_by)
            areas = (symbol_width(same["size"], same["stroke"]).to_numpy() * width) ** 2
            strokes = outline_width(same["stroke"].to_numpy())
            is_dense = len(data) > _MOST_SHAPES
            if is_dense:
                inside, outline, areas, strokes = map(_once_if_same, (inside, outline, areas, strokes))
            # matplotlib paints a marker that is only strokes, such as "+", with its face colour.
            is_strokes = isinstance(marker, str) and filled_by == "none"
            ax.scatter(
                same["x"],
                same["y"],
                s=areas[0] if len(areas) == 1 else areas,
                facecolor=outline if is_strokes else inside,
                edgecolor=None if is_strokes else outline,
                linewidth=strokes,
                marker=marker,
                zorder=self.params["zorder"],
                rasterized=self.params["raster"] or is_dense,
            )

    @staticmethod
    def draw_legend(data: Any, da: Any, lyr: Any) -> Any:
        marker, width, filled_by = symbol(data["shape"])
        inside, outline = _paints(data.to_frame().T, filled_by)
        key = Line2D(
            [da.width / 2],
            [da.height / 2],
            marker=marker,
            markersize=symbol_width(data["size"], data["stroke"]) * width,
            markerfacecolor=inside[0],
            markeredgecolor=outline[0],
            markeredgewidth=outline_width(data["stroke"]),
        )
        da.add_artist(key)
        return da

    @staticmethod
    def legend_key_size(data: Any, min_size: tuple[int, int], lyr: Any) -> tuple[int, int]:
        across = symbol_width(data["size"], data["stroke"]) * symbol(data["shape"])[1] + min(min_size) / 4
        return max(min_size[0], across), max(min_size[1], across)


class geom_added_point(geom_symbol):
    """What plotnine's geom_point becomes on a figure. Its default shape stays plotnine's, which takes a fill."""

    DEFAULT_AES = p9.geom_point.DEFAULT_AES


class geom_added_pointrange(p9.geom_pointrange):
    """What plotnine's geom_pointrange becomes on a figure, whose shape scales give R's numbers."""

    def use_defaults(self, data: pd.DataFrame, aes_modifiers: dict[str, Any]) -> pd.DataFrame:
        data = super().use_defaults(data, aes_modifiers)
        return data.assign(shape=data["shape"].map(nearest_marker))


def nearest_marker(shape: Any) -> Any:
    """matplotlib's most like marker, for the points that plotnine draws as a part of something else."""
    pch = symbol_number(shape)
    return _NEAREST_MARKERS[int(pch)] if is_number(pch) and pch in range(26) else shape
