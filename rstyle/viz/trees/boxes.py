"""Rectangles around the clusters of a drawn tree."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

from ..._core.arguments import as_list, number, positions, whole_number
from ..._core.labels import VectorLike
from ..._core.pairing import paired
from ..._core.public import public
from ...base.generics import labels
from ...dendextend.dendlist import TreeLike
from ...stats.dendrogram import Dendrogram, as_dendrogram, row_ranks
from ..kit.figure import Column, layer
from ..kit.looks import TRANSPARENT, colours, line_width
from ..kit.parameters import LINE_LOOKS
from .parameters import TREE
from .top import clusters_from_left, is_huge

_SIDES = ("xmin", "ymin", "xmax", "ymax")
_FLIPPED_SIDES = ("ymin", "xmin", "ymax", "xmax")


class _Box(Rectangle):
    """Its infinite sides follow the panel's edges, which move when room is made for labels."""

    sides: np.ndarray

    def draw(self, renderer: Any) -> None:
        ax: Any = self.axes
        edges = ax.transData.inverted().transform(ax.bbox.padded(-1.5)).ravel()
        ends = np.where(self.sides < 0, np.tile(edges[:2], 2), np.tile(edges[2:], 2))
        left, bottom, right, top = np.where(np.isinf(self.sides), ends, self.sides)
        self.set_bounds(left, bottom, right - left, top - bottom)
        super().draw(renderer)


class geom_box(p9.geom_rect):
    """geom_rect, for rectangles that reach past a tree's labels."""

    members: list[Any]

    def draw_panel(self, data: pd.DataFrame, panel_params: Any, coord: Any, ax: Any) -> None:
        columns = _FLIPPED_SIDES if isinstance(coord, p9.coord_flip) else _SIDES
        sides = data[list(columns)].to_numpy(float)
        rows: Any = data.itertuples()
        for row, own in zip(rows, sides):
            fill = to_rgba(row.fill, to_rgba(row.fill)[3] * row.alpha)
            box = _Box((0, 0), 0, 0, facecolor=fill, edgecolor=row.color, linestyle=row.linetype)
            box.set(linewidth=row.size * np.sqrt(np.pi), zorder=self.params["zorder"], in_layout=False)
            box.sides = own
            ax.add_artist(box)


def cluster_boxes(clusters: np.ndarray, bottom: float, top: float) -> pd.DataFrame:
    """One for each cluster, from the left."""
    ends = np.cumsum(np.bincount(pd.factorize(clusters)[0]))
    return pd.DataFrame({"xmin": np.append(0, ends[:-1]) + 0.66, "xmax": ends + 0.33, "ymin": bottom, "ymax": top})


def box_layer(boxes: pd.DataFrame, border: Any, fill: Any = TRANSPARENT, lwd: float = 1, **looks: Any) -> geom_box:
    paints = {"color": colours(border, "border", len(boxes)), "fill": colours(fill, "col", len(boxes))}
    sides = {side: Column(side) for side in _SIDES}
    return layer(geom_box, boxes, **sides, **paints, size=line_width(lwd), **looks)


def cut_height(dend: Dendrogram, k: int) -> float:
    """Midway between the fork that makes k clusters and the next."""
    return float(_fork_heights(dend)[max(k - 2, 0) : k].mean())


def _fork_heights(dend: Dendrogram) -> np.ndarray:
    """From the root down, and last the ground."""
    return np.append(dend.levels[dend.splits], 0)


def _chosen_boxes(
    dend: Dendrogram, source: Any, k: Any, which: Any, x: Any, h: Any, cluster: Any
) -> tuple[pd.DataFrame, int]:
    if (k is None) == (h is None):
        raise ValueError("give exactly one of k and h")
    if h is not None:
        k = max(2, 1 + np.count_nonzero(dend.levels[dend.splits] >= number(h, "h")))
    k = whole_number(k, "k", 2, dend.members[0])
    if cluster is None:
        clusters = clusters_from_left(dend, source, k, None)
    else:
        ranks = row_ranks(dend)
        rows = pd.Index(labels(dend))[np.argsort(ranks)] if dend.labelled else None
        clusters = np.asarray(paired(cluster, rows, len(ranks), "cluster"))[ranks]
    boxes = cluster_boxes(clusters, -np.inf, cut_height(dend, k))
    if x is not None:
        if which is not None:
            raise ValueError("give only one of which and x")
        which = np.searchsorted(boxes["xmin"] - 0.66, [number(place, "x", 1) for place in as_list(x)])
    if which is not None:
        boxes = boxes.iloc[positions(which, len(boxes), "which")]
    return boxes, k


@public(shares=[TREE])
def rect_hclust(
    tree: TreeLike,
    k: int | None = None,
    which: VectorLike = None,
    x: VectorLike = None,
    h: float | None = None,
    border: Any = 2,
    cluster: VectorLike = None,
) -> geom_box:
    """Rectangles around the clusters of `plot(tree)`, to add with `+`.

    Parameters
    ----------
    k : int, optional
        The number of clusters. Give this or `h`.
    which : int or list of int, optional
        The clusters to frame, counted from 1 at the left. By default all.
    x : float or list, optional
        Instead of `which`, frame the clusters at these places. The first leaf stands at 1.
    h : float, optional
        The height at which the tree is cut.
    border : colour or list
        The colours of the rectangles, from the left.
    cluster : vector, optional
        Each row's cluster, in place of those of the cut.

    Returns
    -------
    layer
        To add to the figure of the same tree. Its `members` are the rows in each rectangle, counted from 1.

    Examples
    --------
    >>> tree = hclust(dist(data("USArrests")))
    >>> figure = plot(tree) + rect_hclust(tree, k=3, border=range(2, 5))
    """
    dend = as_dendrogram(tree)
    boxes, _ = _chosen_boxes(dend, tree, k, which, x, h, cluster)
    layer = box_layer(boxes, border)
    layer.members = _rows_within(dend, boxes)
    return layer


def _rows_within(dend: Dendrogram, boxes: pd.DataFrame) -> list[Any]:
    spans = [slice(int(np.ceil(left)) - 1, int(right)) for left, right in zip(boxes["xmin"], boxes["xmax"])]
    rows = row_ranks(dend) + 1
    if dend.labelled:
        names = np.asarray(labels(dend))
        return [pd.Series(rows[leaves], names[leaves]).sort_values() for leaves in spans]
    return [np.sort(rows[leaves]) for leaves in spans]


@public(shares=[rect_hclust, LINE_LOOKS])
def rect_dendrogram(
    tree: TreeLike,
    k: int | None = None,
    which: VectorLike = None,
    x: VectorLike = None,
    h: float | None = None,
    border: Any = 2,
    cluster: VectorLike = None,
    horiz: bool = False,
    *,
    lower_rect: float | None = None,
    upper_rect: float = 0,
    prop_k_height: float = 0.5,
    col: Any = None,
    lty: Any = 1,
    lwd: float = 1,
) -> geom_box:
    """Rectangles as by `rect_hclust`, with more looks, and also for a tree on its side.

    Parameters
    ----------
    horiz : bool
        Whether the tree was drawn with `horiz=True`.
    lower_rect : float, optional
        The height of the lower side. By default it lies past the labels.
    upper_rect : float
        How much to raise the upper side.
    prop_k_height : float
        Where the upper side lies, from 0 at the highest fork inside a cluster to 1 at the next fork above.
    col : colour or list, optional
        The fill of the rectangles.

    Returns
    -------
    layer
        To add to the figure of the same tree.

    Examples
    --------
    >>> tree = as_dendrogram(hclust(dist(data("USArrests"))))
    >>> figure = plot(tree, horiz=True) + rect_dendrogram(tree, k=3, horiz=True, lty=2)
    """
    dend = as_dendrogram(tree)
    boxes, k = _chosen_boxes(dend, tree if is_huge(dend) else dend, k, which, x, h, cluster)
    upper, lower = _fork_heights(dend)[k - 2 : k]
    share = number(prop_k_height, "prop_k_height", 0, 1)
    boxes = boxes.assign(ymax=share * upper + (1 - share) * lower + number(upper_rect, "upper_rect"))
    if lower_rect is not None:
        boxes["ymin"] = number(lower_rect, "lower_rect")
    if horiz:
        boxes = boxes.rename(columns=dict(zip(_SIDES, _FLIPPED_SIDES)))
    return box_layer(boxes, border, col, lwd, linetype=lty)
