"""The banner of agnes and diana: a bar between each two neighbouring rows, from the height at which they join."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import as_list, positions, positive, refuse
from ..._core.numbers import format_number, r_round
from ..._core.public import keywords, public
from ...cluster.twins import Agnes, Diana
from ...stats.dendrogram import Dendrogram, as_dendrogram
from ...stats.reshape import rev
from ..kit.base_options import BLANK, base_theme, page
from ..kit.figure import Column, Figure, layer
from ..kit.looks import text_size
from .banner_bars import block_edges, blocks_note, highest
from .base_trees import pltree
from .branches import MOST_LABELS, TreeLayers, on_leaf_axis, page_size, sideways
from .page_fit import geom_fitted_ticks
from .top import Top, top_note, top_of

_MOST_BANNER_LABELS = 35


@public(passes_to=[pltree])
def plot_agnes(
    x: Agnes | Diana,
    ask: bool = False,
    which_plots: Any = None,
    main: Any = None,
    sub: Any = None,
    *,
    nmax_lab: int | None = None,
    max_strlen: int | None = None,
    **options: Any,
) -> Figure:
    """Draw the banner and the tree of `agnes` or `diana`.

    A banner has a bar between each two neighbouring rows, from the height at which they join. Of more than 10,000
    rows, the bars are drawn in blocks, beside the top of the tree.

    Parameters
    ----------
    x : Agnes or Diana
        The clustering.
    ask : bool
        Refused unless off. In R it opens a menu.
    which_plots : int or list of int, optional
        1 is the banner and 2 the tree. By default the two stand side by side.
    main : str, optional
        The title. By default it names the call.
    sub : str, optional
        A line under the figure. By default the agglomerative or divisive coefficient.
    nmax_lab : int, optional
        The most rows that the banner names. By default 35, or 200 beside the tree.
    max_strlen : int, optional
        The most characters of a name in the banner.
    **options
        For the tree alone, the arguments of `pltree`. With a banner: `col` for its bars, `cex` for the size of its
        names, and titles, limits and axes as in `plot_default`.

    Returns
    -------
    Figure
        A plotnine figure.

    References
    ----------
    Kaufman, L. and Rousseeuw, P. J. (1990). Finding Groups in Data. Wiley.

    Examples
    --------
    >>> figure = plot(agnes(data("agriculture")))
    """
    refuse("choose a figure with which_plots", ask=ask)
    which = {1, 2} if which_plots is None else set(positions(as_list(which_plots), 2, "which_plots") + 1)
    if sub is None:
        sub = _coefficient_line(x)
    if which == {2}:
        refuse("it is for the banner", nmax_lab=nmax_lab, max_strlen=max_strlen)
        return pltree(x, main, sub=sub, **options)
    with_tree = 2 in which
    dend = as_dendrogram(x)
    dend = rev(top_of(dend, x) if with_tree else dend)  # the first row is at the top
    p = Figure() + _bars(x.height, dend, options.pop("col", 2))
    if with_tree:
        p += _tree_panel(dend)
    if nmax_lab is None:
        nmax_lab = MOST_LABELS if with_tree else _MOST_BANNER_LABELS
    p += _name_axis(dend, nmax_lab, max_strlen, options.pop("cex", None))
    p += p9.scale_x_continuous() if "ac" in x else p9.scale_x_reverse()
    p += [p9.expand_limits(x=0), p9.labs(x="Height", y="")]
    p += p9.theme(plot_title_position="plot", plot_caption_position="plot")
    if main is None:
        main = f"Banner and tree of\n{x.call}" if with_tree else f"Banner of\n{x.call}"
    refuse("it is for the tree alone, which_plots=2", **dict.fromkeys(options.keys() - keywords(page), True))
    return page(p, main, sub, **options)


def _coefficient_line(x: Agnes | Diana) -> str:
    kind = "Agglomerative" if isinstance(x, Agnes) else "Divisive"
    coefficient = x.ac if isinstance(x, Agnes) else x.dc
    return f"{kind} Coefficient = {format_number(r_round(coefficient, 2))}"


def _bars(heights: np.ndarray, dend: Dendrogram, fill: Any) -> list[Any]:
    edges = block_edges(len(heights), dend)
    starts = highest(heights[::-1], edges)
    bars = pd.DataFrame({"xmin": starts, "xmax": heights.max(), "ymin": edges[:-1] + 1, "ymax": edges[1:] + 1})
    sides = {side: Column(side) for side in bars.columns}
    return [layer(p9.geom_rect, bars.assign(panel="Banner"), **sides, fill=fill), blocks_note(edges)]


def _tree_panel(dend: Dendrogram) -> list[Any]:
    layers = TreeLayers(dend, on_leaf_axis(dend, sideways)).edges()
    for edges in layers:
        edges.data = edges.data.assign(panel="Dendrogram")
    return [*layers, p9.facet_grid(cols="panel")]


def _name_axis(dend: Dendrogram, most: int, longest: int | None, cex: float | None) -> list[Any]:
    """The rows' names, and a page with room for them."""
    n = int(dend.members[0])
    labelled = n <= most
    names = [name[:longest] for name in dend.leaves["name"]] if labelled else []
    size = min(text_size(0.8), max(330 / n, 6)) if cex is None else text_size(positive(cex, "cex"))
    places = np.arange(1, len(names) + 1)
    axis: dict[str, Any] = {"breaks": places.tolist()}
    if isinstance(dend, Top):
        axis = {"breaks": dend.axis.inverse(places).tolist(), "minor_breaks": [], "trans": dend.axis}
    return [
        layer(geom_fitted_ticks, pd.DataFrame({"panel": ["Banner"]})) if cex is None else None,
        p9.scale_y_continuous(labels=names, expand=(0, 0.6), **axis),
        top_note(dend, labelled),
        base_theme(),
        page_size(n, labelled, horiz=True),
        p9.theme(axis_text_y=p9.element_text(size=size), axis_ticks_major_y=BLANK, axis_ticks_minor_y=BLANK),
    ]


plot_diana = plot_agnes
