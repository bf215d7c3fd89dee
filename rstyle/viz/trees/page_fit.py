"""Names whose default size follows the size of the page."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9
from matplotlib.artist import Artist
from matplotlib.transforms import offset_copy

from ..kit.base_axes import AtRendering
from ..kit.placed_text import geom_name


class geom_scaled_name(geom_name):
    """Level labels that are sized for a `panel` of so many points, and shrink with a smaller one."""

    DEFAULT_PARAMS = {**geom_name.DEFAULT_PARAMS, "panel": None}  # noqa: RUF012

    def draw_panel(self, data: pd.DataFrame, panel_params: Any, coord: Any, ax: Any) -> None:
        texts = []
        for row in coord.transform(data, panel_params).itertuples():
            side = "right" if row.along else "left"
            shifted = offset_copy(ax.transData, ax.figure, x=-2 if row.along else 2, units="points")
            looks = {"color": row.color, "size": row.size, "ha": side, "va": "center_baseline", "in_layout": False}
            texts.append(ax.text(row.x, row.y, row.label, transform=shifted, zorder=self.params["zorder"], **looks))
        ax.add_artist(_Scaler(texts, self.params["panel"]))


class _Scaler(Artist):
    def __init__(self, texts: list[Any], panel: tuple[float, float]) -> None:
        super().__init__()
        self.set(zorder=-1e9, in_layout=False)
        self.sizes = {text: text.get_size() for text in texts}
        self.panel = panel

    def draw(self, renderer: Any) -> None:
        ax: Any = self.axes
        share = min(1, *(ax.bbox.size / renderer.points_to_pixels(1) / self.panel))
        for text, size in self.sizes.items():
            text.set_size(size * share)


class geom_fitted_ticks(p9.geom_blank):
    """Shrinks the names on the axes in `sides`, which are one unit apart, until they do not touch."""

    DEFAULT_PARAMS = {**p9.geom_blank.DEFAULT_PARAMS, "sides": "y"}  # noqa: RUF012

    def draw_panel(self, data: pd.DataFrame, panel_params: Any, coord: Any, ax: Any) -> None:
        for side in self.params["sides"]:
            AtRendering(ax, partial(_fit_ticks, ax, side)).set_zorder(-1e9)


def _fit_ticks(ax: Any, side: str, renderer: Any) -> None:
    axis = getattr(ax, f"{side}axis")
    length = ax.bbox.width if side == "x" else ax.bbox.height
    pitch = length / np.ptp(axis.get_view_interval()) / renderer.points_to_pixels(1)
    for name in axis.get_ticklabels():
        slant = abs(np.sin(np.radians(name.get_rotation()))) if side == "x" else 1
        name.set_size(min(name.get_size(), pitch * (slant or 1)))
