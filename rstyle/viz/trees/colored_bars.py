"""Bars of colour past the labels of a drawn tree."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9
from matplotlib.artist import Artist
from matplotlib.collections import PolyCollection
from matplotlib.transforms import Affine2D, blended_transform_factory, offset_copy

from ..._core.arguments import as_list, number, positive, refuse
from ..._core.labels import label_text
from ..._core.public import public
from ..._core.table import as_frame, has_column_names
from ...dendextend.dendlist import TreeLike
from ...stats.dendrogram import Dendrogram, as_dendrogram
from ...stats.leaf_values import given_by_row, given_from_left
from ..kit.figure import NAME, layer
from ..kit.looks import colours, text_size
from .top import LeafAxis

_THICKNESS = 11  # points
_MOST_THICKNESS = 0.06  # of the panel, for each bar
_BAR_NAME = "bar name"
_GAP = 4  # points
_LEAST_SCALE = 0.2  # the tree is never squeezed to less


class geom_colored_bars(p9.geom_blank):
    """A cell for each leaf of each `bar`, from the left. Only the first leaf's `label` is written."""

    DEFAULT_AES = {"size": 10, "bar": 0, "paint": "black"}  # noqa: RUF012
    REQUIRED_AES = {"label"}  # noqa: RUF012
    DEFAULT_PARAMS = p9.geom_blank.DEFAULT_PARAMS | dict.fromkeys(["horiz", "shift", "depth", "fits_names"])

    def draw_panel(self, data: pd.DataFrame, panel_params: Any, coord: Any, ax: Any) -> None:
        horiz = self.params["horiz"] or isinstance(coord, p9.coord_flip)
        end = panel_params.x.range[1] if horiz else panel_params.y.range[0]
        axis = getattr((panel_params.y if horiz else panel_params.x).scale, "trans", None)
        cells = _cells_of_tips(data, axis.sizes) if isinstance(axis, LeafAxis) else _cells_of_leaves(data)
        ax.add_artist(_Bars(ax, cells, horiz, end, self.params))


def _cells_of_leaves(data: pd.DataFrame) -> pd.DataFrame:
    leaves = data.groupby("bar").cumcount() + 1
    return data.assign(left=leaves - 0.5, right=leaves + 0.5)


def _cells_of_tips(data: pd.DataFrame, sizes: np.ndarray) -> pd.DataFrame:
    """Under the top of a tree, each colour has its share of a tip's width."""
    tips = np.searchsorted(np.cumsum(sizes), data.groupby("bar").cumcount(), "right")
    groups = data.assign(tip=tips.clip(max=len(sizes) - 1)).groupby(["bar", "tip", "paint"], as_index=False)
    cells = groups.agg(label=("label", "first"), size=("size", "first"), leaves=("size", "size"))
    shares = cells["leaves"] / sizes[cells["tip"]]
    right = cells["tip"] + 0.5 + shares.groupby([cells["bar"], cells["tip"]]).cumsum()
    return cells.assign(left=right - shares, right=right)


class _Bars(Artist):
    """Makes room for the bars, after the tree's labels have made theirs. It works in pixels, outwards from the root."""

    def __init__(self, ax: Any, data: pd.DataFrame, horiz: bool, end: float, params: dict[str, Any]) -> None:
        super().__init__()
        self.set(zorder=-1e9, in_layout=False)
        self.ax = ax
        self.params = params
        self.end = end
        self.axis = 0 if horiz else 1  # of the heights
        self.outward = 1 if horiz else -1
        self.count = int(data["bar"].max()) + 1
        self.across = Affine2D()
        pair = (self.across, ax.transData) if horiz else (ax.transData, self.across)
        transform = blended_transform_factory(*pair)
        way = -1 if horiz else 1
        sides = data[["left", "right", "right", "left"]].to_numpy()
        inner = self.count - 1 - data["bar"].to_numpy()  # as in R, the first bar is the outermost
        corners = np.stack([sides, inner[:, None] + [0, 0, 0.92, 0.92]], axis=-1)
        cells = PolyCollection(list(corners[..., ::way]), facecolors=list(data["paint"]), linewidths=0)
        cells.set(transform=transform, antialiased=False, zorder=params["zorder"])
        ax.add_collection(cells, autolim=False)
        x, y = (-_GAP, 0)[::way]
        looks: dict[str, Any] = {
            "ha": "right",
            "va": "center_baseline",
            "rotation": 90 if horiz else 0,
            "rotation_mode": "anchor",
        }
        looks["transform"] = offset_copy(transform, ax.figure, x, y, "points")
        first = ~data["bar"].duplicated().to_numpy()
        self.names = [
            ax.text(*(0.5, place + 0.46)[::way], name, size=size, gid=_BAR_NAME, in_layout=False, **looks)
            for place, name, size in zip(inner[first], data["label"][first], data["size"][first])
        ]

    def draw(self, renderer: Any) -> None:
        point = renderer.points_to_pixels(1)
        thickness = min(_THICKNESS * point, _MOST_THICKNESS * self.ax.bbox.size[self.axis])
        if self.params["fits_names"]:
            for name in self.names:
                name.set_size(min(text_size(0.9), thickness / point))
        widest = max(name.get_window_extent(renderer).size[1 - self.axis] for name in self.names)
        self._make_room(1 - self.axis, -1, np.array([0.5]), np.array([widest + 2 * _GAP * point]))
        anchors, reaches = self._things_before(renderer)
        depth = self.params["depth"]
        if depth is None:
            self._make_room(self.axis, self.outward, anchors, reaches + self.count * thickness + point)
        else:
            self._make_room(self.axis, self.outward, anchors + self.outward * depth, reaches + point)
            thickness = abs(np.diff(self._pixels([0, depth], self.axis))[0]) / self.count
        start = self.outward * (self.outward * self._pixels(anchors, self.axis) + reaches).max()
        self.across.clear().scale(self.outward * thickness).translate(start, start)

    def _pixels(self, values: Any, axis: int) -> np.ndarray:
        return self.ax.transData.transform(np.column_stack([values, values]))[:, axis]

    def _things_before(self, renderer: Any) -> tuple[np.ndarray, np.ndarray]:
        """What the bars must clear: places on the axis of heights, and how many pixels each reaches outwards."""
        if self.params["shift"] is not None:
            return np.array([self.params["shift"]]), np.zeros(1)
        texts = [text for text in self.ax.texts if text.get_visible() and text.get_gid() != _BAR_NAME]
        anchors = np.array([text.get_position()[self.axis] for text in texts])
        boxes = np.reshape([text.get_window_extent(renderer).get_points()[:, self.axis] for text in texts], (-1, 2))
        reaches = (self.outward * (boxes - self._pixels(anchors, self.axis)[:, None])).max(axis=1)
        return np.append(anchors, self.end), np.append(reaches + renderer.points_to_pixels(_GAP), 0)

    def _make_room(self, axis: int, outward: int, anchors: np.ndarray, reaches: np.ndarray) -> None:
        """Move one limit of an axis, so that each anchor has its reach in pixels before the panel's edge."""
        limits = list(self.ax.get_ylim() if axis else self.ax.get_xlim())
        moving = 1 if outward > 0 else 0
        fixed = limits[1 - moving]
        shares = np.maximum(1 - reaches / self.ax.bbox.size[axis], _LEAST_SCALE)
        needed = (outward * (anchors - fixed) / shares).max()
        limits[moving] = fixed + outward * max(needed, abs(limits[1] - limits[0]))
        self.ax.set(**{"ylim" if axis else "xlim": limits})


def _from_left(column: Any, dend: Dendrogram | None, by_row: bool) -> Any:
    if dend is None:
        return column
    if dend.members[0] != len(column):
        raise ValueError(f"colors must have {dend.members[0]} values, one for each leaf, not {len(column)}")
    return given_by_row(dend, column, "colors") if by_row else given_from_left(dend, column, "colors")


@public
def colored_bars(
    colors: Any,
    dend: TreeLike | None = None,
    rowLabels: Any = None,
    cex_rowLabels: float | None = None,
    add: bool = True,
    y_scale: float | None = None,
    y_shift: float | None = None,
    *,
    sort_by_labels_order: bool = True,
    horiz: bool = False,
) -> geom_colored_bars:
    """Bars with a colour for each leaf, past the labels of `plot(dend)`, to add with `+`.

    Under the top of a huge tree, they show the share of each colour in each branch.

    Parameters
    ----------
    colors : vector or table
        A colour for each row of the data. A table gives a bar for each column, of which the first is the outermost.
    dend : tree, optional
        The tree that is drawn. Without it, the colours run from the left.
    rowLabels : str or list, optional
        The bars' names. By default those of the columns, or numbers.
    cex_rowLabels : float, optional
        The size of the names; 1 is ordinary. By default 0.9, or less to fit.
    add : bool
        Refused unless on: the bars are a layer.
    y_scale : float, optional
        The thickness of all bars together, in units of height.
    y_shift : float, optional
        The height at which the bars start; with `horiz`, its negative. By default past the labels.
    sort_by_labels_order : bool
        Whether the colours are in the order of the data's rows. If not, they run from the left.
    horiz : bool
        Whether the tree was drawn with `horiz=True`.

    Returns
    -------
    layer
        To add to the figure of the same tree.

    Examples
    --------
    >>> tree = as_dendrogram(hclust(dist(data("USArrests"))))
    >>> figure = plot(tree) + colored_bars(cutree(tree, 3), tree, "k = 3")
    """
    refuse("the bars are a layer, to add to plot(dend)", add=not add)
    tree = None if dend is None else as_dendrogram(dend)
    columns = [colors]
    if isinstance(colors, pd.DataFrame):
        columns = [column for _, column in colors.items()]
    elif isinstance(colors, dict):
        columns = list(colors.values())
    elif np.ndim(colors) == 2:
        columns = [column.to_numpy() for _, column in as_frame(colors, "colors").items()]
    if rowLabels is None:
        rowLabels = list(colors) if has_column_names(colors) else range(1, len(columns) + 1)
    names = [label_text(name) for name in as_list(rowLabels)]
    if len(names) != len(columns):
        raise ValueError(f"rowLabels must have {len(columns)} values, one for each bar, not {len(names)}")
    bars = []
    for bar, (name, column) in enumerate(zip(names, columns)):
        paints = colours(as_list(_from_left(column, tree, sort_by_labels_order)), "colors")
        bars.append(pd.DataFrame({"bar": bar, "name": name, "paint": paints}))
    cells = pd.concat(bars, ignore_index=True)
    return layer(
        geom_colored_bars,
        cells,
        label=NAME,
        bar=cells["bar"].to_numpy(),
        paint=cells["paint"].to_numpy(str),
        size=text_size(0.9 if cex_rowLabels is None else positive(cex_rowLabels, "cex_rowLabels")),
        fits_names=cex_rowLabels is None,
        horiz=horiz,
        shift=None if y_shift is None else number(y_shift, "y_shift"),
        depth=None if y_scale is None else abs(number(y_scale, "y_scale")),
    )
