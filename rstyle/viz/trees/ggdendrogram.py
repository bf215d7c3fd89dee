"""ggdendro's plain figure of a tree."""

import plotnine as p9

from ..._core.public import public
from ...dendextend.coordinates import Dendro, dendro_data
from ...dendextend.dendlist import TreeLike
from ...stats.dendrogram import as_dendrogram
from ..kit.figure import Figure
from .top import require_drawable, top_note, top_of


@public
def theme_dendro() -> p9.theme:
    """A theme with no panel, grid or axes.

    Returns
    -------
    theme
        To add to a figure.

    Examples
    --------
    >>> figure = ggdendrogram(hclust(dist([0, 1, 5]))) + theme_dendro()
    """
    return _bare() + p9.theme(axis_text_x=p9.element_blank(), axis_text_y=p9.element_blank())


def _bare() -> p9.theme:
    parts = "panel_grid_major panel_grid_minor panel_background axis_title_x axis_title_y axis_line axis_ticks"
    return p9.theme(**dict.fromkeys(parts.split(), p9.element_blank()))


@public
def ggdendrogram(
    data: TreeLike | Dendro,
    segments: bool = True,
    labels: bool = True,
    leaf_labels: bool = True,
    rotate: bool = False,
    theme_dendro: bool = True,
) -> Figure:
    """Draw a tree, with its leaves' names along an axis. Of more than 10,000 leaves only the top is drawn.

    Parameters
    ----------
    data : tree or Dendro
        A dendrogram, or a result of `hclust` or `dendro_data`.
    segments, labels : bool
        Whether to draw the branches, and the names of the leaves.
    leaf_labels : bool
        Whether to write a regression tree's predictions. A tree of clusters has none.
    rotate : bool
        Whether the heights run across.
    theme_dendro : bool
        Whether to leave out the panel, the grid and the axes' titles.

    Returns
    -------
    Figure
        A plotnine figure.

    Examples
    --------
    >>> figure = ggdendrogram(hclust(dist(data("USArrests"))), rotate=True)
    """
    if isinstance(data, Dendro):
        if labels:
            require_drawable(
                len(data.labels), "an axis of names", "give the tree itself to draw its top, or labels=False"
            )
        tables, note = data, None
    else:
        top = top_of(as_dendrogram(data), data)
        tables, note = dendro_data(top), top_note(top, labels)
    figure = Figure(tables.segments, p9.aes("x", "y", xend="xend", yend="yend")) + note
    figure += p9.geom_segment() if segments else p9.geom_blank()
    if labels:
        figure += p9.scale_x_continuous(breaks=tables.labels["x"].tolist(), labels=tables.labels["label"].tolist())
    if theme_dendro:
        figure += _bare()
    if rotate:
        return figure + p9.coord_flip()
    return figure + p9.theme(axis_text=p9.element_text(rotation=90))
