"""The plots of HCPC: its tree, the gains in inertia, its map, and the tree standing on the map."""

from typing import Any, Literal

import numpy as np
import pandas as pd
import plotnine as p9
from mizani.breaks import breaks_extended

from ..._core.arguments import match_arg, number, whole_number
from ..._core.labels import VectorLike
from ..._core.numbers import format_number
from ..._core.public import public
from ...dendextend.looks import set_
from ...factominer.hcpc_result import HCPCResult
from ...stats.dendrogram import Dendrogram, as_dendrogram
from ...stats.hclust import Hclust
from ..kit.base_options import base_theme, page, without_axes
from ..kit.crowds import is_crowd
from ..kit.figure import NAME, Column, Figure, layer
from ..kit.looks import colours, text_size
from ..kit.notes import Note
from ..kit.placed_text import geom_name
from ..kit.scatter import Scatter, crosshair, named_places
from ..maps.factominer_map import axis_titles, factominer_theme
from ..maps.parameters import AXES, PAGE_OPTIONS
from ..trees.base_trees import plot_dendrogram
from ..trees.boxes import box_layer, cluster_boxes, cut_height
from ..trees.top import MOST_LEAVES, TIPS, clusters_from_left, cut_order, is_huge, top_of
from .partition import CLUSTER, hcpc_frame

HcpcFigure = Literal["3D.map", "tree", "bar", "map"]


_SIDES = {side: Column(side) for side in ("xmin", "xmax", "ymin", "ymax")}


@public(shares=[AXES, PAGE_OPTIONS], passes_to=[page])
def plot_HCPC(
    x: HCPCResult,
    axes: VectorLike = (1, 2),
    choice: HcpcFigure = "3D.map",
    rect: bool = True,
    draw_tree: bool = True,
    ind_names: bool | None = None,
    t_level: int | Literal["all", "centers"] = "all",
    title: Any = None,
    *,
    max_plot: int = 15,
    tree_barplot: bool = True,
    centers_plot: bool = False,
    cex: float = 1,
    angle: float = 60,
    **options: Any,
) -> Figure:
    """The figures of a clustering on principal components: what `plot` draws for `HCPC`.

    Parameters
    ----------
    x : HCPCResult
        The result of `HCPC`.
    choice : {"3D.map", "tree", "bar", "map"}
        The tree standing on the factor map, the tree alone, bars of the inertia that each split gains, or the map.
    rect : bool
        Whether "tree" has a rectangle around each cluster.
    draw_tree : bool
        Whether "map" shows the tree from above.
    ind_names : bool, optional
        Whether the maps name the rows. By default up to 200 are named. Of more than 2,000, only the outermost can be.
    t_level : int, "all" or "centers"
        The maps draw the tree down to this number of clusters, to the rows, or to the clusters that were chosen.
        Of more than 10,000 rows, "all" is the top of the tree.
    title : str, optional
        The title above the figure.
    max_plot : int
        The most bars of inertia.
    tree_barplot : bool
        Whether "tree" has those bars beside it.
    centers_plot : bool
        Whether the maps mark each cluster's mean.
    cex : float
        The relative size of points and labels.
    angle : float
        In "3D.map", the angle between the two axes of the floor, from 10 to 90 degrees.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = plot(HCPC(PCA(data("USArrests"), graph=False), nb_clust=-1, graph=False), choice="map")
    """
    choice = match_arg(choice, HcpcFigure, "choice")
    k = x.call.X["clust"].nunique()
    gains = _gains(x, k, whole_number(max_plot, "max_plot"))
    if choice == "bar":
        return page(_gain_bars(gains), title, **options)
    dend = as_dendrogram(x.call.t.tree)
    if choice == "tree":
        return page(_tree(x, dend, k, gains if tree_barplot else None, rect, cex), title, **options)
    rows = hcpc_frame(x, axes)
    splits = _drawn_splits(dend, x.call.t.tree, t_level, k)
    if choice == "map" and not draw_tree:
        splits = splits[:0]
    below, above = _branches(dend, rows, splits)
    is_top = is_huge(dend) and len(splits) > 0 and dend.members[0] == len(rows)
    titles = axis_titles(x.call.t.res, axes)
    if choice == "map":
        p = Figure(rows) + crosshair()
        branches = [_lines(above[:, :2], below[:, :2], color="grey50")]
        p += [p9.labs(title="Factor map", **titles), p9.coord_fixed(), factominer_theme()]
    else:
        view = _Oblique(rows[["x", "y"]].to_numpy(), dend.height.max(), number(angle, "angle", 10, 90))
        rows[["x", "y"]] = view(rows[["x", "y"]].assign(z=0).to_numpy())
        p = Figure(rows) + _room(view, titles)
        branches = _standing_tree(view, below, above, "grey50" if is_top else None)  # a cluster is black
    cloud = Scatter(rows, CLUSTER, size=1.5 * cex)
    if is_top:  # so many points would hide the tree
        p += [
            cloud.points(),
            branches,
            Note(f"The tree is cut at {len(splits) + 1:,} branches."),
        ]
    else:
        p += [branches, cloud.points()]
    if centers_plot:
        p += Scatter(rows, CLUSTER, shape=0).means(4)
    if ind_names or (ind_names is None and len(rows) <= 200):
        p += cloud.names(text_size(0.7 * cex), repel=len(rows) <= 100)
    elif ind_names is None and is_crowd(rows):
        p += Note(f"The {len(rows):,} points are not named.")
    p.palette = colours(range(1, 9), count=k)
    return page(p, title, **options)


def _gains(x: HCPCResult, k: int, most: int) -> pd.DataFrame:
    """The inertia that each split gains, in black for the splits that were made."""
    gains = pd.DataFrame({"y": x.call.t.inert_gain[:most]})
    return gains.assign(x=gains.index + 1, fill=np.where(gains.index < k - 1, "#000000", "#BEBEBE"))


def _gain_bars(gains: pd.DataFrame) -> Figure:
    p = Figure() + layer(p9.geom_col, gains, fill=gains["fill"])
    p += named_places([f"{count}-{count + 1}" for count in gains["x"]])
    p += [p9.labs(title="Inter-cluster inertia gains", x="Level of cutting", y=""), base_theme(boxed=False)]
    return p + p9.theme(axis_text_x=p9.element_text(rotation=90))


def _drawn_splits(dend: Dendrogram, tree: Hclust, t_level: int | str, k: int) -> np.ndarray:
    if t_level == "all":
        branches = max(TIPS, k) if is_huge(dend) else dend.members[0]
    elif t_level == "centers":
        branches = k
    else:
        branches = whole_number(t_level, "t_level", 2, MOST_LEAVES if is_huge(dend) else np.inf)
    return cut_order(dend, tree)[: branches - 1]


def _branches(dend: Dendrogram, rows: pd.DataFrame, splits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The lower and upper ends of the branches under these splits."""
    nodes = _nodes_on_map(dend, rows)
    parents = dend.parent[1:]  # the root has none
    is_drawn = np.isin(parents, splits)
    if is_huge(dend):  # a branch that is not drawn further reaches down to its rows' mean
        nodes[~np.isin(np.arange(len(nodes)), splits), 2] = 0
    return nodes[1:][is_drawn], nodes[parents][is_drawn]


def _room(view: "_Oblique", titles: dict[str, str]) -> list[Any]:
    heading = p9.labs(title="Hierarchical clustering on the factor map", x="", y="")
    return [view.floor(titles), heading, base_theme(boxed=False), without_axes()]


def _standing_tree(view: "_Oblique", below: np.ndarray, above: np.ndarray, color: str | None) -> list[Any]:
    corner = np.column_stack([below[:, :2], above[:, 2]])
    return [_lines(view(above), view(corner), color=color), _lines(view(corner), view(below), color=color)]


def _tree(x: Any, dend: Dendrogram, k: int, gains: pd.DataFrame | None, rect: bool, cex: float) -> Figure:
    n = int(dend.members[0])
    rows = dend.leaves["row"].to_numpy() - 1
    whole = n == len(x.call.X)  # with kk, the leaves are k-means clusters
    if whole:
        names = np.array(x._names(x.call.X.index))
        dend = set_(dend, "labels", names[rows])
    size = None if is_huge(dend) and cex == 1 else 0.8 * cex  # by default, the tips' sizes shrink to fit
    p = plot_dendrogram(top_of(dend, x.call.t.tree, k), cex=size, main="Hierarchical clustering")
    if rect:
        cuts = clusters_from_left(dend, x.call.t.tree, k, None)
        numbers = pd.Series(x.call.X["clust"].cat.codes.to_numpy()[rows] + 1 if whole else cuts)
        borders = numbers.groupby(cuts).agg(lambda members: members.mode()[0])
        p += box_layer(cluster_boxes(cuts, -np.inf, cut_height(dend, k)), borders)
    if gains is not None:  # beside the tree, on the same scale
        left = n + 1 + 0.015 * n * gains["x"]
        bars = pd.DataFrame({"xmin": left, "xmax": left + 0.012 * n, "ymin": 0, "ymax": gains["y"]})
        caption = pd.DataFrame({"x": [left.mean()], "y": 0, "name": "inertia gain"})
        p += [
            layer(p9.geom_rect, bars, **_SIDES, fill=gains["fill"]),
            layer(geom_name, caption, label=NAME, across=1.8, size=9),
        ]
    return p


def _nodes_on_map(dend: Dendrogram, rows: pd.DataFrame) -> np.ndarray:
    """Each node over the mean of its leaves, at its height."""
    if dend.members[0] != len(rows):  # with kk, the rows are not the leaves, so the tree has no place on their map
        return np.full((len(dend.nodes), 3), np.nan)
    places = rows[["x", "y"]].to_numpy()[dend.leaves["row"] - 1]
    before = np.vstack([[0, 0], places.cumsum(axis=0)])
    sums = before[dend.first + dend.members] - before[dend.first]
    return np.column_stack([sums / dend.members[:, None], dend.height])


def _lines(starts: np.ndarray, ends: np.ndarray, **looks: Any) -> Any:
    frame = pd.DataFrame(np.hstack([starts, ends]), columns=["x", "y", "xend", "yend"]).dropna()
    return layer(p9.geom_segment, frame, size=0.4, **looks) if len(frame) else None


class _Oblique:
    """Three axes on a page: the second runs up and to the right, and the height straight up."""

    def __init__(self, places: np.ndarray, top: float, angle: float) -> None:
        self.angle = angle
        self.depth = 0.63 * np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
        margin = 0.05 * np.ptp(places, axis=0) + 1e-9
        self.low = np.append(places.min(axis=0) - margin, 0)
        self.high = np.append(places.max(axis=0) + margin, top or 1)

    def __call__(self, points: np.ndarray) -> np.ndarray:
        in_cube = (points - self.low) / (self.high - self.low)
        return in_cube @ np.array([[1, 0], self.depth, [0, 0.6]])

    def floor(self, titles: dict[str, str]) -> list[Any]:
        right = np.array([self.high[0], self.low[1], 0])
        return [
            self._axis(0, self.low, along=0.5, across=1.7, title=titles["x"], angle=0, offset=3.6),
            self._axis(1, right, along=0, across=0.5, title=titles["y"], angle=self.angle, offset=4.5),
            self._axis(2, self.low, along=1, across=0.5, title="height", angle=90, offset=-4),
        ]

    def _axis(
        self, axis: int, origin: np.ndarray, along: float, across: float, title: str, angle: float, offset: float
    ) -> list[Any]:
        """Its grid lines, its own line, its numbers and its title."""
        low = self.low[axis]
        high = self.high[axis]
        ticks = breaks_extended()((low, high))
        ticks = ticks[(ticks >= low) & (ticks <= high)]
        marks = np.tile(origin, (len(ticks) + 2, 1))
        marks[:, axis] = [low, high, *ticks]
        layers = []
        if axis < 2:  # only the floor has a grid
            opposite = marks.copy()
            opposite[:, 1 - axis] = self.low[0] if axis else self.high[1]
            layers.append(_lines(self(marks), self(opposite), color="grey85"))
        numbers = self._words(marks[2:], [format_number(tick) for tick in ticks])
        middle = self._words(marks[:2].mean(axis=0, keepdims=True), [title])
        return [
            *layers,
            _lines(self(marks[:1]), self(marks[1:2])),
            layer(geom_name, numbers, label=NAME, along=along, across=across, gap=0.5, size=8, place="room"),
            layer(geom_name, middle, label=NAME, angle=angle, across=offset, size=10, place="room"),
        ]

    def _words(self, points: np.ndarray, names: list[str]) -> pd.DataFrame:
        return pd.DataFrame(self(points), columns=["x", "y"]).assign(name=names)
