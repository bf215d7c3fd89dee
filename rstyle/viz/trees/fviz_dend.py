"""factoextra's dendrogram: upright, on its side, in a circle or unrooted."""

from typing import Any, Literal

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import as_list, match_arg, number, positive, refuse
from ..._core.fields import Fields
from ..._core.labels import VectorLike
from ..._core.public import public
from ...dendextend.dendlist import TreeLike
from ...dendextend.looks import by_cluster, set_
from ...stats.dendrogram import Dendrogram, as_dendrogram
from ...stats.reshape import order_dendrogram
from ..kit.base_options import BLANK, without_axes
from ..kit.figure import Figure
from ..kit.fviz_options import ggpar
from ..kit.looks import TRANSPARENT
from ..kit.palettes import palette_colours
from .base_trees import with_label_size
from .boxes import box_layer, cluster_boxes, cut_height
from .branches import TreeLayers, height_breaks, leaf_scale, on_leaf_axis, page_size, shows_labels, upright
from .top import clusters_from_left, is_huge, top_note, top_of

Layout = Literal["rectangle", "circular", "phylogenic"]

_CEX = 0.8
_LWD_PER_MM = 96 / 25.4 * 0.75  # ggplot2's line widths, in R's lwd


@public(passes_to=[ggpar])
def fviz_dend(
    x: TreeLike,
    k: int | None = None,
    h: float | None = None,
    k_colors: Any = None,
    palette: Any = None,
    show_labels: bool | None = None,
    color_labels_by_k: bool = True,
    label_cols: VectorLike = None,
    labels_track_height: float | None = None,
    repel: bool = False,
    lwd: float = 0.7,
    type: Layout = "rectangle",
    phylo_layout: str = "layout.auto",
    rect: bool = False,
    rect_border: Any = "gray",
    rect_lty: Any = None,
    rect_fill: bool = False,
    lower_rect: float | None = None,
    horiz: bool = False,
    cex: float | None = None,
    main: Any = "Cluster Dendrogram",
    xlab: Any = "",
    ylab: Any = "Height",
    sub: Any = None,
    ggtheme: Any = p9.theme_classic,
    *,
    match_coord_colors: bool = False,
    **options: Any,
) -> Figure:
    """Draw a tree with a colour for each cluster: upright, on its side, in a circle or unrooted.

    Of more than 10,000 leaves only the top is drawn, with a size for each branch below it.

    Parameters
    ----------
    x : tree or result
        A dendrogram, or the result of `hclust`, `agnes`, `diana`, `hcut`, `eclust`, `hkmeans` or `HCPC`.
    k, h : int, float, optional
        The number of clusters, or the height at which to cut. By default the result's own clusters, if any.
    k_colors, palette : str or list, optional
        The clusters' colours from the left, or a palette's name such as "jco". `k_colors` wins if both are given.
    show_labels : bool, optional
        Whether to name the leaves. By default up to 200 of them.
    color_labels_by_k : bool
        Whether labels have their cluster's colour.
    label_cols : vector, optional
        The labels' colours, from the left.
    labels_track_height : float, optional
        The least room below the leaves, in units of height.
    repel : bool
        Whether the labels of an unrooted tree are level and moved apart.
    lwd : float
        The width of the branches.
    type : {"rectangle", "circular", "phylogenic"}
        The layout; "phylogenic" is unrooted. Only "rectangle" takes `rect`, `horiz` and `labels_track_height`.
    phylo_layout : str
        Refused unless "layout.auto". Unrooted trees are laid out by equal angles.
    rect : bool
        Whether to frame the clusters.
    rect_border : colour, list or str
        The frames' colours, a palette's name, or "cluster" for the default palette.
    rect_lty : int or str, optional
        The frames' line type. By default dashed, or none if they are filled.
    rect_fill : bool
        Whether to shade the frames.
    lower_rect : float, optional
        The height of the frames' lower side. By default it lies past the labels.
    horiz : bool
        Whether the tree lies on its side.
    cex : float, optional
        The size of the labels; 1 is ordinary. By default 0.8, or less where they would touch.
    sub : str, optional
        The line under the title.
    match_coord_colors : bool
        Whether colours go by `cutree`'s numbers, as in `fviz_cluster`, and not from the left.
    **options
        The arguments of `ggpar`: fonts, limits and the like.

    Returns
    -------
    Figure
        A plotnine figure.

    Examples
    --------
    >>> figure = fviz_dend(hclust(dist(data("USArrests"))), k=4, palette="jco", rect=True)
    """
    type = match_arg(type, Layout, "type")
    refuse("unrooted trees are laid out by equal angles", phylo_layout=phylo_layout != "layout.auto")
    source, k = _tree_and_count(x, k, h)
    dend = as_dendrogram(source)
    if not is_huge(dend):  # as in R, where heights are equal it is cut as a dendrogram, and not by its merges
        source = dend
    width = _LWD_PER_MM * positive(lwd, "lwd")
    dend = with_label_size(set_(dend, "branches_lwd", width), cex)
    clusters = None
    if k is not None or h is not None:
        clusters = clusters_from_left(dend, source, k, h)
        paints = palette if k_colors is None else k_colors
        if match_coord_colors:
            paints = _by_number(dend, clusters, paints)
            rect_border = paints if as_list(rect_border) == ["cluster"] else rect_border
        dend = _coloured(dend, clusters, paints, color_labels_by_k)
    if label_cols is not None:
        dend = set_(dend, "labels_colors", label_cols)
    top = top_of(dend, source, 1 if clusters is None else int(clusters.max()))
    labelled = shows_labels(top, show_labels)
    options = {"subtitle": sub, **options}
    if type != "rectangle":
        refuse("it is for type='rectangle'", rect=rect, horiz=horiz, labels_track_height=labels_track_height)
        p = _circular(top, labelled) if type == "circular" else _unrooted(top, labelled, repel)
        p = ggpar(p + p9.coord_fixed() + top_note(top, labelled), ggtheme=ggtheme, **options)
        return _keeping(dend, p + _square_page(top, labelled, "" if main == "Cluster Dendrogram" else main))
    p = _rectangular(top, labelled, horiz)
    if labels_track_height is not None:
        p += p9.expand_limits(y=-number(labels_track_height, "labels_track_height"))
    if rect and clusters is not None:
        p += _frames(dend, clusters, lower_rect, rect_border, rect_fill, rect_lty, width)
    p = ggpar(p, main=main, xlab=xlab, ylab=ylab, ggtheme=ggtheme, **options)
    p += [without_axes("y" if horiz else "x"), p9.theme(axis_line_x=BLANK, axis_line_y=BLANK)]
    return _keeping(dend, p + page_size(top.members[0], labelled, horiz))


class _Attributes(dict[str, Any]):
    """plotnine copies the figure at every `+`, and would copy the whole tree."""

    def __deepcopy__(self, memo: Any) -> "_Attributes":
        return _Attributes(self)


def _keeping(dend: Dendrogram, p: Figure) -> Figure:
    """As in R, `attr(figure, "dendrogram")` is the tree with its colours."""
    vars(p)["attrs"] = _Attributes(dendrogram=dend)
    return p


def _by_number(dend: Dendrogram, clusters: np.ndarray, palette: Any) -> list[Any]:
    """The clusters' colours from the left. `cutree` numbers clusters in the order of their first rows."""
    first_rows = pd.Series(order_dendrogram(dend)).groupby(clusters).min().to_numpy()
    paints = palette_colours(palette, len(first_rows))
    return [paints[number] for number in np.argsort(np.argsort(first_rows))]


def _coloured(dend: Dendrogram, clusters: np.ndarray, palette: Any, labels_too: bool) -> Dendrogram:
    paints = np.array(palette_colours(palette, int(clusters.max())), object)
    dend = by_cluster(dend, clusters, paints, "edgePar.col")
    return set_(dend, "labels_colors", paints[clusters - 1] if labels_too else "black")


def _rectangular(dend: Dendrogram, labelled: bool, horiz: bool) -> Figure:
    tree = TreeLayers(dend, on_leaf_axis(dend, upright))
    p = Figure() + tree.edges() + leaf_scale(dend, "x") + top_note(dend, labelled)
    if labelled:
        p += tree.labels(angle=0, along=0, cex=_CEX) if horiz else tree.labels(angle=90, along=1, cex=_CEX)
    if horiz:
        return p + p9.scale_y_reverse(breaks=height_breaks) + p9.coord_flip()
    return p + p9.scale_y_continuous(breaks=height_breaks)


def _frames(
    dend: Dendrogram, clusters: np.ndarray, bottom: float | None, border: Any, filled: bool, lty: Any, lwd: float
) -> Any:
    k = int(clusters.max())
    boxes = cluster_boxes(clusters, -np.inf if bottom is None else bottom, cut_height(dend, k))
    borders = palette_colours(None if as_list(border) == ["cluster"] else border, k)
    if lty is None:
        lty = "blank" if filled else "dashed"
    return box_layer(boxes, borders, borders if filled else TRANSPARENT, lwd, linetype=lty, alpha=0.2)


def _square_page(dend: Dendrogram, labelled: bool, title: Any) -> list[Any]:
    side = float(np.clip(dend.members[0] / 15, 7, 12)) if labelled else 7
    return [p9.labs(x="", y="", title=title), without_axes(), p9.theme(panel_grid=BLANK, figure_size=(side, side))]


def _tree_and_count(x: Any, k: int | None, h: float | None) -> tuple[Any, int | None]:
    """A result that has clusters of its own supplies k."""
    tree = x
    own = None
    if isinstance(x, Fields):
        if "data.clust" in x:
            tree = x["call"].t.tree
            own = x["data.clust"]["clust"].nunique()
        elif "hclust" in x:
            tree = x["hclust"]
            own = len(x["size"])
        else:
            own = x.get("nbclust")
    if k is None and h is None:
        k = own
    return tree, k


def _outward(angles: np.ndarray) -> tuple[list[float], list[int]]:
    """The rotation and justification of labels that point away from the centre and are never upside down."""
    left = np.cos(angles) < 0
    return list(np.degrees(angles) + np.where(left, 180, 0)), left.astype(int).tolist()


def _circular(dend: Dendrogram, labelled: bool) -> Figure:
    n = int(dend.members[0])
    top = dend.height.max() or 1

    def turn(x: np.ndarray) -> np.ndarray:
        return np.pi / 2 - 2 * np.pi * (x - 0.5) / n

    def bent(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        radius = top - y
        return radius * np.cos(turn(x)), radius * np.sin(turn(x))

    tree = TreeLayers(dend, bent)
    p = Figure() + tree.edges(longest=n / 180)
    if labelled:
        p += tree.labels(*_outward(turn(np.arange(1, n + 1))), cex=_CEX)
    return p


def _unrooted(dend: Dendrogram, labelled: bool, repel: bool) -> Figure:
    """Felsenstein's equal angles: each subtree has a wedge in proportion to its leaves. As in R, only shape shows."""
    angles = 2 * np.pi * (dend.first + dend.members / 2) / dend.members[0]
    lengths = np.where(dend.is_leaf, dend.members[0] ** 0.5 / 2, dend.members**0.25)
    places = dend.downward(lengths * np.exp(1j * angles), np.add)
    tree = TreeLayers(dend, lambda *_: (places.real[dend.is_leaf], places.imag[dend.is_leaf]))
    above = places[dend.parent[1:]]
    below = places[1:]
    p = Figure() + TreeLayers(dend).segments(np.arange(1, len(places)), above.real, above.imag, below.real, below.imag)
    if not labelled:
        return p
    if repel:
        return p + tree.labels(0, 0.5, "repel", _CEX) + p9.scale_x_continuous(expand=(0.15, 0))
    return p + tree.labels(*_outward(angles[dend.is_leaf]), cex=_CEX)
