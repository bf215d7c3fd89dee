"""The layers that every drawing of a tree is made of. Leaves lie along x from 1, and heights along y."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9
from mizani.breaks import breaks_extended

from ..._core.arguments import match_arg
from ..._core.labels import label_text
from ...dendextend.coordinates import BranchShape
from ...stats.dendrogram import Dendrogram, positions_of
from ..kit.figure import NAME, layer
from ..kit.looks import colour, line_width, point_size, text_size
from ..kit.placed_text import geom_name
from ..kit.symbols import geom_symbol
from .page_fit import geom_scaled_name
from .top import HALF_TIP, Top

MOST_LABELS = 200  # more cannot be read on a page
Projection = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]


def is_triangle(shape: str) -> bool:
    return match_arg(shape, BranchShape, "type") == "triangle"


def upright(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return x, y


def sideways(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return y, x


def on_leaf_axis(dend: Dendrogram, project: Projection) -> Projection:
    """For a figure with `leaf_scale`, whose data count the leaves of the whole tree."""
    if not isinstance(dend, Top):
        return project
    return lambda x, y: project(dend.axis.inverse(x), y)


def leaf_scale(dend: Dendrogram, side: str) -> Any:
    if not isinstance(dend, Top):
        return None
    return getattr(p9, f"scale_{side}_continuous")(trans=dend.axis, breaks=[], minor_breaks=[])


def shows_labels(dend: Dendrogram, asked: bool | None) -> bool:
    return bool(dend.members[0] <= MOST_LABELS if asked is None else asked)


def page_size(leaves: int, labelled: bool, horiz: bool) -> Any:
    """A larger page where the labels need it."""
    needed = 1 + 0.1 * leaves if labelled else 0
    along = float(np.clip(needed, 6 if horiz else 7, 15))
    return p9.theme(figure_size=(7, along) if horiz else (along, 6))


def height_breaks(limits: tuple[float, float]) -> Any:
    """None below 0, where the labels are."""
    breaks = breaks_extended()((max(min(limits), 0), max(*limits, 1e-300)))
    return breaks[breaks >= 0]


def painted(values: np.ndarray) -> list[str]:
    codes, distinct = pd.factorize(values)
    return np.array([colour(value) for value in distinct])[codes].tolist()


@dataclass(frozen=True)
class TreeLayers:
    """`project` takes a node's place and height to the page."""

    dend: Dendrogram
    project: Projection = upright
    center: bool = False  # a parent stands over the middle of its leaves, not of its children

    @cached_property
    def x(self) -> np.ndarray:
        return self.dend.first + (self.dend.members + 1) / 2 if self.center else positions_of(self.dend)

    @cached_property
    def ends(self) -> np.ndarray:
        """The heights of symbols and labels. Those of a tip are at the foot of its wedge."""
        if not isinstance(self.dend, Top):
            return self.dend.height
        return np.where(self.dend.is_leaf, self.dend.nodes["foot"], self.dend.height)

    def _frame(self, which: Any, **columns: Any) -> pd.DataFrame:
        x, y = self.project(self.x[which], self.ends[which])
        return pd.DataFrame({"x": x, "y": y, **columns})

    def edges(self, triangle: bool = False, longest: float = np.inf) -> list[Any]:
        """Crossbars are cut into pieces no longer than `longest`, so that a projection can bend them."""
        x = self.x
        y = self.dend.height
        nodes = np.arange(1, len(x))
        parents = self.dend.parent[1:]
        if triangle:
            return self.segments(nodes, x[parents], y[parents], x[nodes], y[nodes]) + self._wedges()
        spans = x[nodes] - x[parents]
        counts = np.maximum(np.ceil(np.abs(spans) / longest), 1).astype(int)
        owners = np.repeat(nodes, counts)
        above = np.repeat(parents, counts)
        piece = np.repeat(spans / counts, counts)
        pieces_before = np.arange(len(owners)) - np.repeat(np.cumsum(counts) - counts, counts)
        start = x[above] + piece * pieces_before
        crossbars = (owners, start, y[above], start + piece, y[above])
        stems = (nodes, x[nodes], y[parents], x[nodes], y[nodes])
        return self.segments(*map(np.concatenate, zip(crossbars, stems))) + self._wedges()

    def _wedges(self) -> list[Any]:
        """A triangle for each tip that stands for a branch, from the branch's height down to its leaves."""
        if not isinstance(self.dend, Top):
            return []
        tips = np.flatnonzero(self.dend.is_leaf)[self.dend.sizes > 1]
        apex = (self.x[tips], self.dend.height[tips])
        left = (self.x[tips] - HALF_TIP, self.ends[tips])
        right = (self.x[tips] + HALF_TIP, self.ends[tips])
        sides = [(tips, *apex, *left), (tips, *left, *right), (tips, *right, *apex)]
        return self.segments(*map(np.concatenate, zip(*sides)))

    def root_stem(self) -> list[Any]:
        root = np.array([0])
        height = self.dend.height[root]
        top = np.where(height == 0, 1, 1.0625 * height)
        return self.segments(root, self.x[root], top, self.x[root], height)

    def segments(self, nodes: np.ndarray, *ends: np.ndarray) -> list[Any]:
        """Lines with the looks of these nodes' branches: one layer for each line type, and never a group per branch."""
        x, y = self.project(*ends[:2])
        xend, yend = self.project(*ends[2:])
        frame = pd.DataFrame({"x": x, "y": y, "xend": xend, "yend": yend})
        colours = np.array(painted(self.dend.look("edgePar.col", "black")))[nodes]
        widths = line_width(self.dend.look("edgePar.lwd", 1).astype(float))[nodes]
        codes, kinds = pd.factorize(self.dend.look("edgePar.lty", 1)[nodes])
        layers = []
        for code, kind in enumerate(kinds):
            own = codes == code
            cap = "projecting" if kind in (1, "solid") else "butt"  # a cap closes corners, but would fill gaps
            looks = {"color": colours[own], "size": list(widths[own]), "linetype": kind, "lineend": cap}
            layers.append(layer(p9.geom_segment, frame[own], **looks))
        return layers

    def labels(self, angle: Any = 90, along: Any = 1, place: str = "row", cex: float = 1, panel: Any = None) -> Any:
        """The tree's own sizes are kept. `cex` is the default, which shrinks to fit, or with the `panel` it is for."""
        leaves = self.dend.is_leaf
        is_default = bool(pd.isna(self.dend.look("nodePar.lab.cex")[leaves]).all())
        looks: dict[str, Any] = {
            "shrink": is_default,
            "color": painted(self.dend.look("nodePar.lab.col", "black")[leaves]),
            "size": list(text_size(self.dend.look("nodePar.lab.cex", cex)[leaves].astype(float))),
        }
        frame = self._frame(leaves, name=self.dend.leaves["name"].to_numpy())
        geom = geom_name
        if is_default and panel is not None:
            geom = geom_scaled_name
            looks["panel"] = panel
        return layer(geom, frame, label=NAME, angle=angle, along=along, gap=0.45, place=place, **looks)

    def symbols(self) -> Any:
        marked = pd.notna(self.dend.look("nodePar.pch"))
        if not marked.any():
            return None
        return layer(
            geom_symbol,
            self._frame(marked),
            shape=list(self.dend.look("nodePar.pch")[marked]),
            size=list(point_size(self.dend.look("nodePar.cex", 1)[marked].astype(float))),
            color=painted(self.dend.look("nodePar.col", "black")[marked]),
            fill=painted(self.dend.look("nodePar.bg", "transparent")[marked]),
        )

    def stem_texts(self) -> Any:
        texts = self.dend.look("edgetext")
        marked = pd.notna(texts)
        if not marked.any():
            return None
        middles = (self.dend.height + self.dend.height[self.dend.parent]) / 2
        x, y = self.project(self.x[marked], middles[marked])
        frame = pd.DataFrame({"x": x, "y": y, "name": list(map(label_text, texts[marked]))})
        color = painted(self.dend.look("edgePar.col", "black")[marked])
        return layer(p9.geom_label, frame, label=NAME, color=color, fill="white", size=text_size(0.9))
