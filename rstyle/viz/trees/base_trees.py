"""Trees as R's base graphics draws them."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import as_list, match_arg, number, positive, refuse
from ..._core.labels import VectorLike
from ..._core.pairing import paired
from ..._core.public import public
from ...cluster.twins import Agnes, Diana
from ...dendextend.dendlist import TreeLike
from ...dendextend.looks import set_, with_look
from ...factoextra.clustering import Hkmeans
from ...stats.dendrogram import Dendrogram, as_dendrogram
from ...stats.hclust import Hclust, as_hclust
from ..kit.base_options import base_theme, page, without_axes
from ..kit.figure import Figure
from ..kit.fviz_options import defaults
from ..kit.parameters import LINE_LOOKS, PAGE_OPTIONS
from .boxes import rect_hclust
from .branches import (
    BranchShape,
    TreeLayers,
    height_breaks,
    is_triangle,
    leaf_scale,
    on_leaf_axis,
    page_size,
    shows_labels,
    sideways,
    upright,
)
from .parameters import TREE
from .top import top_note, top_of

LeafLabels = Literal["perpendicular", "textlike", "none"]


def with_defaults(dend: Dendrogram, group: str, given: Mapping[str, Any]) -> Dendrogram:
    """Looks for the nodes that have none of their own. Of two values, as in R, the second is for the leaves."""
    known = ("col", "lwd", "lty") if group == "edgePar" else ("pch", "cex", "col", "bg", "lab.col", "lab.cex")
    for part, value in given.items():
        if value is None:
            continue
        look = match_arg(part.replace("_", "."), known, group)
        name = f"{group}.{look}"
        unset = pd.isna(dend.look(name))
        if unset.any():
            pair = np.resize(np.array(as_list(value), object), 2)
            values = pair[np.where(dend.is_leaf[unset], 1, 0)]
            dend = with_look(dend, values, name=name, where=unset)
    return dend


def with_label_size(dend: Dendrogram, cex: float | None) -> Dendrogram:
    return dend if cex is None else with_defaults(dend, "nodePar", {"lab.cex": positive(cex, "cex")})


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def plot_dendrogram(
    x: Dendrogram,
    type: BranchShape = "rectangle",
    center: bool = False,
    edge_root: bool = False,
    nodePar: Mapping[str, Any] | None = None,
    edgePar: Mapping[str, Any] | None = None,
    leaflab: LeafLabels | None = None,
    *,
    horiz: bool = False,
    cex: float | None = None,
    **options: Any,
) -> Figure:
    """Draw a dendrogram in its own colours, line types and symbols.

    Of more than 10,000 leaves only the top is drawn, with a wedge and a size for each branch below it.

    Parameters
    ----------
    x : Dendrogram
        The tree.
    type : {"rectangle", "triangle"}
        Whether branches turn at right angles or run straight.
    center : bool
        Whether a fork stands over the middle of its leaves, and not of its two branches.
    edge_root : bool
        Whether to draw a stem above the root.
    nodePar : dict, optional
        Looks for nodes that have none: the symbol's `pch`, `cex`, `col` and `bg`, and the label's `lab.col` and
        `lab.cex`. Of two values, the second is for the leaves.
    edgePar : dict, optional
        The same for branches: `col`, `lwd` and `lty`.
    leaflab : {"perpendicular", "textlike", "none"}, optional
        Labels along the branches, level, or none. By default along the branches up to 200 leaves, and then none.
    horiz : bool
        Whether the tree lies on its side, with the leaves at the right.
    cex : float, optional
        The size of the labels; 1 is ordinary. By default 1, or less where they would touch.

    Returns
    -------
    Figure
        A plotnine figure.

    Examples
    --------
    >>> figure = plot(color_branches(hclust(dist(data("USArrests"))), k=4), horiz=True)
    """
    dend = with_defaults(top_of(as_dendrogram(x), x), "edgePar", edgePar or {})
    if nodePar:
        dend = with_defaults(dend, "nodePar", {"pch": (1, 2), **nodePar})
    dend = with_label_size(dend, cex)
    if leaflab:
        leaflab = match_arg(leaflab, LeafLabels, "leaflab")
    labelled = shows_labels(dend, leaflab != "none" if leaflab else None)
    tree = TreeLayers(dend, on_leaf_axis(dend, sideways if horiz else upright), center)
    p = Figure() + tree.edges(is_triangle(type))
    if edge_root or dend.is_leaf[0]:
        p += tree.root_stem()
    p += [tree.symbols(), tree.stem_texts(), leaf_scale(dend, "y" if horiz else "x"), top_note(dend, labelled)]
    if labelled:
        p += _leaf_labels(tree, horiz, leaflab)
    p += p9.scale_x_reverse(breaks=height_breaks) if horiz else p9.scale_y_continuous(breaks=height_breaks)
    p += [p9.labs(x="", y=""), base_theme(boxed=False), without_axes("y" if horiz else "x")]
    if horiz and options.get("xlim") is not None:  # on the reversed axis, R lists the higher end first
        options["xlim"] = sorted(options["xlim"], reverse=True)
    return page(p + page_size(dend.members[0], labelled, horiz), **options)


def _leaf_labels(tree: TreeLayers, horiz: bool, style: LeafLabels | None) -> Any:
    if horiz:
        return tree.labels(angle=0, along=0)
    if style == "textlike":
        return tree.labels(angle=0, along=0.5, place="room")
    return tree.labels(angle=90, along=1)


@public(shares=[TREE, LINE_LOOKS], passes_to=[plot_dendrogram])
def plot_hclust(
    x: TreeLike,
    labels: VectorLike = None,
    hang: float = 0.1,
    *,
    main: Any = "Cluster Dendrogram",
    sub: Any = None,
    ylab: Any = "Height",
    cex: float | None = None,
    col: Any = None,
    lwd: float | None = None,
    lty: Any = None,
    **options: Any,
) -> Figure:
    """Draw the tree of a hierarchical clustering.

    Of more than 10,000 leaves only the top is drawn, with a wedge and a size for each branch below it.

    Parameters
    ----------
    labels : vector or bool, optional
        Other labels, one for each row, or False for none. Above 200 leaves they are drawn only with True.
    hang : float
        How far a leaf hangs below its fork, as a share of the tree's height. If negative, all reach down to 0.
    sub : str, optional
        A line under the figure. By default it names the method.
    col : colour, optional
        The colour of the branches and the labels.
    **options
        The arguments of `plot_dendrogram`, among them titles, limits and axes.

    Returns
    -------
    Figure
        A plotnine figure. Add `rect_hclust` to frame its clusters.

    Examples
    --------
    >>> figure = plot(hclust(dist(data("USArrests"))), hang=-1, cex=0.7)
    """
    tree = as_hclust(x)
    dend = as_dendrogram(x)
    if number(hang, "hang") >= 0:
        hung = dend.height[dend.parent] - hang * (np.ptp(tree.height) or 1)
        dend = dend.with_nodes(dend.nodes.assign(height=np.where(dend.is_leaf, hung, dend.height)))
    if labels is not None and not isinstance(labels, bool):
        by_row = np.asarray(paired(labels, tree.labels, len(tree.order), "labels"), object)
        dend = set_(dend, "labels", by_row[tree.order - 1])
    dend = with_defaults(top_of(dend, x), "nodePar", {"lab.col": col})
    settings: dict[str, Any] = {"edgePar": {"col": col, "lwd": lwd, "lty": lty}}
    if labels is not None:
        settings["leaflab"] = "none" if labels is False else "perpendicular"
    refuse("use col, lwd, lty and labels", edgePar="edgePar" in options, leaflab="leaflab" in options)
    if sub is None:
        sub = _method_line(tree)
    return plot_dendrogram(dend, cex=cex, main=main, sub=sub, ylab=ylab, **settings, **options)


def _method_line(tree: Hclust) -> str:
    function = tree.call.partition("(")[0]
    return f'{function} (*, "{tree.method}")' if tree.method else function


@public(passes_to=[plot_hclust])
def pltree(
    x: Agnes | Diana, main: Any = None, labels: VectorLike = None, ylab: Any = "Height", **options: Any
) -> Figure:
    """Draw the tree of `agnes` or `diana`.

    Parameters
    ----------
    x : Agnes or Diana
        The clustering.
    main : str, optional
        The title. By default it names the call.
    **options
        The arguments of `plot_hclust`, such as `hang` and `cex`.

    Returns
    -------
    Figure
        A plotnine figure.

    Examples
    --------
    >>> figure = pltree(agnes(data("USArrests")), cex=0.6, hang=-1)
    """
    if main is None:
        main = f"Dendrogram of {x.call}"
    return plot_hclust(x, labels, main=main, ylab=ylab, **options)


@public(passes_to=[plot_hclust])
def hkmeans_tree(hkmeans: Hkmeans, rect_col: Any = None, **options: Any) -> Figure:
    """Draw the tree that `hkmeans` started from, with a rectangle around each of its clusters.

    Parameters
    ----------
    hkmeans : Hkmeans
        The clustering.
    rect_col : colour or list, optional
        The colours of the rectangles, from the left.
    **options
        The arguments of `plot_hclust`, such as `cex`.

    Returns
    -------
    Figure
        A plotnine figure.

    Examples
    --------
    >>> figure = hkmeans_tree(hkmeans(scale(data("USArrests")), 4), cex=0.6)
    """
    numbers = pd.unique(np.asarray(hkmeans.cluster))
    p = plot_hclust(hkmeans.hclust, **defaults(options, hang=-1, sub=""))
    return p + rect_hclust(hkmeans.hclust, len(numbers), border=numbers if rect_col is None else rect_col)
