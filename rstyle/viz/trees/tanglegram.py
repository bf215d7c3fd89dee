"""Two trees face to face, with a line between the two places of each leaf."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

import numpy as np
import pandas as pd
import plotnine as p9
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from ..._core.arguments import number
from ..._core.numbers import format_number
from ..._core.public import public
from ..._core.table import numeric_vector
from ...dendextend import shapes
from ...dendextend.compare import common_subtrees, places_in, shared_nodes
from ...dendextend.dendlist import DendList, TreeLike, two_trees
from ...dendextend.looks import by_cluster, by_height, cleared, color_branches, color_labels, rainbow, set_, with_look
from ...stats.dendrogram import Dendrogram
from ..kit.base_options import BLANK, base_theme, page, without_axes
from ..kit.figure import NAME, Figure, layer
from ..kit.looks import by_row, colours, line_width, text_size
from ..kit.parameters import PAGE_OPTIONS
from ..kit.placed_text import geom_name
from .branches import BranchShape, TreeLayers, height_breaks, is_triangle, shows_labels
from .top import require_drawable

_WIDTH = 9  # inches
_PANEL_WIDTH = 0.94 * 72 * _WIDTH  # in points, which are the unit of x


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def tanglegram(
    dend1: TreeLike | DendList,
    dend2: TreeLike | None = None,
    sort: bool = False,
    color_lines: Any = None,
    lwd: float = 3.5,
    edge_lwd: float | None = None,
    columns_width: Any = (5, 3, 5),
    *,
    which: Any = None,
    margin_inner: float = 3,
    intersecting: bool = False,
    type: BranchShape | Literal["r", "t"] = "r",
    center: bool = False,
    lab_cex: float | None = None,
    remove_nodePar: bool = False,
    main_left: str = "",
    main_right: str = "",
    k_labels: int | None = None,
    k_branches: int | None = None,
    rank_branches: bool = False,
    hang: bool = False,
    highlight_distinct_edges: bool = True,
    common_subtrees_color_lines: bool = True,
    common_subtrees_color_lines_default_single_leaf_color: Any = "grey",
    common_subtrees_color_branches: bool = False,
    highlight_branches_col: bool = False,
    highlight_branches_lwd: bool = True,
    faster: bool = False,
    **options: Any,
) -> Figure:
    """Draw two trees face to face, with a line between the two places of each leaf.

    Parameters
    ----------
    dend1, dend2 : tree
        Two trees with the same leaves; or `dend1` alone is a `dendlist`.
    sort : bool
        Whether to turn the branches so that the leaves come near alphabetical order.
    color_lines : colour or vector, optional
        The colours of the connecting lines, in the order of the left tree's leaves.
    lwd, edge_lwd : float
        The width of the connecting lines, and of the branches.
    columns_width : three numbers
        The relative widths of the left tree, the lines and the right tree.
    which : two positions, optional
        Which trees of a `dendlist` to draw, counted from 1. By default the first two.
    margin_inner : float
        The least room for the labels, in lines of text. They get more if they need it.
    intersecting : bool
        Whether to prune both trees to the leaves that they share.
    type : {"rectangle", "triangle"}
        Whether branches turn at right angles or run straight. "r" and "t" are short for these.
    center : bool
        Whether a fork stands at the middle of its leaves, and not of its two branches.
    lab_cex : float, optional
        The size of the labels; 1 is ordinary.
    remove_nodePar : bool
        Whether to drop the looks that the nodes and labels have.
    main_left, main_right : str
        The title over each tree.
    k_labels, k_branches : int, optional
        Colour the labels, or the branches, by this many clusters.
    rank_branches : bool
        Whether forks stand at equal steps, whatever their heights.
    hang : bool
        Whether leaves end just past their forks.
    highlight_distinct_edges : bool
        Whether branches that only one tree has are dotted.
    common_subtrees_color_lines, common_subtrees_color_branches : bool
        Whether each subtree that both trees have gives a colour to its lines, and to its branches.
    common_subtrees_color_lines_default_single_leaf_color : colour
        The colour of lines outside those subtrees.
    highlight_branches_col, highlight_branches_lwd : bool
        Whether a branch's colour, and its width, show its height.
    faster : bool
        Turns off the dotted branches, the colours of common subtrees and the widths by height.

    Returns
    -------
    Figure
        A plotnine figure.

    References
    ----------
    Galili, T. (2015). dendextend: an R package for visualizing, adjusting and comparing trees of hierarchical
    clustering. Bioinformatics, 31, 3718-3720.

    Examples
    --------
    >>> d = dist(scale(data("USArrests")))
    >>> figure = tanglegram(hclust(d, "average"), hclust(d, "ward.D2"), main_left="average", main_right="Ward")
    """
    left, right = two_trees(dend1, dend2, which)
    if intersecting:
        left, right = _shared_leaves_only(left, right)
    advice = "compare the clusters with table(cutree(tree1, k), cutree(tree2, k)), or draw the trees of a sample"
    require_drawable(max(left.members[0], right.members[0]), "a tanglegram", advice)
    steps: list[tuple[Any, Callable[[Dendrogram], Dendrogram]]] = [
        (remove_nodePar, lambda tree: cleared(tree, name="nodePar")),
        (sort, shapes.sorted_by_name),
        (lab_cex, lambda tree: set_(tree, "labels_cex", lab_cex)),
        (edge_lwd, lambda tree: set_(tree, "branches_lwd", edge_lwd)),
        (k_labels, lambda tree: color_labels(tree, k_labels)),
        (k_branches, lambda tree: color_branches(tree, k_branches)),
        (rank_branches, shapes.rank_branches),
        (hang, shapes.hang_dendrogram),
    ]
    for wanted, step in steps:
        if wanted:
            left = step(left)
            right = step(right)
    places = places_in(left, right)
    groups = common_subtrees(left, right)
    # Group 0, the leaves outside any common subtree, takes the last colour.
    paints = np.array([*rainbow(max(groups.max(), 1)), common_subtrees_color_lines_default_single_leaf_color], object)
    color_lines = by_row(color_lines, pd.Index(left.leaves["label"]), len(places), "color_lines")
    if color_lines is None:
        color_lines = paints[groups - 1] if common_subtrees_color_lines and not faster else "darkgrey"
    if common_subtrees_color_branches and not faster:
        left = by_cluster(left, groups, paints, "edgePar.col")
        right = by_cluster(right, groups[np.argsort(places)], paints, "edgePar.col")
    highlights = (
        highlight_distinct_edges and not faster,
        highlight_branches_col,
        highlight_branches_lwd and not faster,
    )
    trees = (_highlighted(left, right, *highlights), _highlighted(right, left, *highlights))
    shares = numeric_vector(columns_width, "columns_width", 3)
    p, ends = _facing(trees, (main_left, main_right), shares, margin_inner, is_triangle(type), center)
    return page(p + _connections(ends, places, color_lines, lwd), **options)


def _shared_leaves_only(left: Dendrogram, right: Dendrogram) -> tuple[Dendrogram, Dendrogram]:
    in_left = set(left.leaves["name"])
    in_right = set(right.leaves["name"])
    return shapes.prune(left, in_left - in_right), shapes.prune(right, in_right - in_left)


def _connections(ends: list[float], places: np.ndarray, color: Any, lwd: float) -> Any:
    n = len(places)
    lines = pd.DataFrame({"x": ends[0], "y": np.arange(1, n + 1), "xend": ends[1], "yend": places + 1})
    thickness = line_width(number(lwd, "lwd", 0)) * min(1, 50 / n)
    return layer(p9.geom_segment, lines, color=colours(color, "color_lines", n), size=thickness)


def _highlighted(dend: Dendrogram, other: Dendrogram, distinct: bool, col: bool, lwd: bool) -> Dendrogram:
    """Looks that a tree already has are kept."""
    if distinct and pd.isna(dend.look("edgePar.lty")).all():
        dend = with_look(dend, np.where(shared_nodes(dend, other), 1, 3), name="edgePar.lty")
    for wanted, name, values in ((col, "edgePar.col", None), (lwd, "edgePar.lwd", np.linspace(1, 6, 1000))):
        if wanted and pd.isna(dend.look(name)).all():
            dend = by_height(dend, values, name=name)
    return dend


def _facing(
    trees: tuple[Dendrogram, Dendrogram],
    titles: tuple[str, str],
    shares: np.ndarray,
    margin: float,
    triangle: bool,
    center: bool,
) -> tuple[Figure, list[float]]:
    """The trees with their labels and axes, and where the lines between them start and end."""
    n = int(trees[0].members[0])
    labelled = shows_labels(trees[0], None)
    inches = float(np.clip(1.2 + 0.11 * n, 6, 15)) if labelled else 6
    cex = min(0.8, 72 * (inches - 1.2) / n / text_size(1))
    least_room = 9 * number(margin, "margin_inner", 0)
    room = _label_room(trees, cex, least_room) if labelled else 10
    left_width, _, right_width = (_PANEL_WIDTH - 2 * room) * shares / shares.sum()
    bases = (left_width, _PANEL_WIDTH - right_width)  # where each tree's height is 0
    reaches = (-left_width, right_width)
    p = Figure()
    ticks: dict[float, str] = {}
    for side, (dend, title, base, reach) in enumerate(zip(trees, titles, bases, reaches)):
        top = dend.height.max()
        unit = reach / (top or 1)
        tree = TreeLayers(dend, partial(_lying, base, unit), center)
        p += [tree.edges(triangle), tree.symbols()]
        if labelled:
            p += tree.labels(angle=0, along=side, place="inside", cex=cex, panel=(_PANEL_WIDTH, 72 * (inches - 1.2)))
        breaks = height_breaks((0, top))
        ticks |= {base + unit * height: format_number(height) for height in breaks[breaks <= top]}
        if title:
            heading = pd.DataFrame({"x": [base + reach / 2], "y": 1.05 * n + 0.5, "name": title})
            p += layer(geom_name, heading, label=NAME, size=text_size(1.1), fontweight="bold")
    p += p9.scale_x_continuous(breaks=list(ticks), labels=list(ticks.values()), expand=(0.01, 0))
    p += [p9.scale_y_continuous(expand=(0.01, 0.5)), p9.labs(x="", y=""), base_theme(boxed=False), without_axes("y")]
    p += p9.theme(figure_size=(_WIDTH, inches), axis_line_x=BLANK, axis_ticks_minor_x=BLANK)
    return p, [bases[0] + room, bases[1] - room]


def _lying(base: float, unit: float, place: np.ndarray, height: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return base + unit * height, place


def _label_room(trees: tuple[Dendrogram, Dendrogram], cex: float, least: float) -> float:
    """The points between a tree and the lines."""
    largest = max(tree.look("nodePar.lab.cex", cex).max() for tree in trees)
    font = FontProperties(size=text_size(largest))
    longest = max(text_to_path.get_text_width_height_descent(name, font, False)[0] for name in trees[0].leaves["name"])
    return min(max(1.05 * longest + 10, least), _PANEL_WIDTH / 4)
