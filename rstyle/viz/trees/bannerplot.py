"""A banner of any bar lengths, and that of mona."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import as_list, whole_number
from ..._core.labels import VectorLike, label_text
from ..._core.numbers import format_number
from ..._core.public import public
from ..._core.result import Result
from ..._core.table import numeric_vector
from ...base.pretty import pretty
from ...cluster.mona import Mona
from ..kit.base_options import base_theme, page, without_axes
from ..kit.figure import Column, Figure, layer
from ..kit.looks import text_size
from .banner_bars import block_edges, blocks_note, highest
from .top import require_drawable

_LETTER = 0.018  # about the width of a letter, as a share of the banner's


@public(passes_to=[page])
def bannerplot(
    x: Result | Mapping[str, Any],
    w: VectorLike = None,
    fromLeft: bool = True,
    main: Any = None,
    sub: Any = None,
    xlab: Any = "Height",
    *,
    col: Any = None,
    border: Any = 0,
    axes: bool = True,
    frame_plot: bool | None = None,
    rev_xax: bool | None = None,
    xax_pretty: Any = True,
    labels: VectorLike = None,
    nmax_lab: int = 35,
    max_strlen: int = 5,
    yax_do: bool | None = None,
    yaxRight: bool | None = None,
    **options: Any,
) -> Figure:
    """Draw a tree as a banner: a bar between each two neighbouring rows, from the height at which they join.

    Parameters
    ----------
    x : Agnes, Diana or dict
        The clustering, or anything with its `order` and `height`.
    w : vector, optional
        The heights, from the bottom up. By default those of `x`.
    fromLeft : bool
        Whether the heights are measured from the left, as for `agnes`, or else from the right, as for `diana`.
    main, sub, xlab : str, optional
        The title, a line under the figure, and the title of the axis.
    col : two colours, optional
        Those of the left and right parts of each bar. By default the part beyond the height is red.
    border : colour
        That of the bars' outlines. 0 is the background's.
    axes : bool
        Whether to draw the axis and the rows' names.
    frame_plot : bool, optional
        Whether to frame the banner. By default as `axes`.
    rev_xax : bool, optional
        Whether the axis counts from the right. By default it does unless `fromLeft`.
    xax_pretty : bool or int
        Whether the ticks are round numbers, or about how many of those. Otherwise there are eleven.
    labels : vector, optional
        The rows' names, from the bottom up.
    nmax_lab : int
        The most rows that are named.
    max_strlen : int
        The most characters of a name.
    yax_do : bool, optional
        Whether to name the rows, however many they are.
    yaxRight : bool, optional
        Whether the names are on the right. By default as `fromLeft`.
    **options
        Titles, limits and axes as in `plot_default`.

    Returns
    -------
    Figure
        A plotnine figure.

    Examples
    --------
    >>> figure = bannerplot(agnes(data("agriculture")))
    """
    if not hasattr(x, "keys") or "order" not in x or (w is None and "height" not in x):
        raise TypeError("x must have an order and a height, as the results of agnes and diana do")
    n = len(x["order"])
    heights = numeric_vector(np.asarray(x["height"])[::-1] if w is None else w, "w", n - 1)
    top = heights.max()
    if col is None:
        col = (0, 2) if fromLeft else (2, 0)
    edges = block_edges(n - 1)
    heights = highest(heights, edges)
    p = Figure() + _bars(heights if fromLeft else top - heights, edges, top, as_list(col), border)
    if axes if frame_plot is None else frame_plot:
        p += p9.annotate("rect", xmin=0, xmax=top, ymin=0, ymax=n - 1, fill="none", color="black")
    if yax_do is None:
        yax_do = n <= nmax_lab
    if axes and yax_do:
        require_drawable(n, "a banner with names", "leave out yax_do and nmax_lab")
        p += _row_names(_names(x, labels, max_strlen), top, fromLeft if yaxRight is None else yaxRight)
    ticks = _ticks(top, xax_pretty)
    is_reversed = not fromLeft and rev_xax is not False
    places = top - ticks if is_reversed else ticks
    p += p9.scale_x_continuous(breaks=list(places), labels=[format_number(tick, 3) for tick in ticks])
    p += [base_theme(boxed=False), without_axes("y"), p9.labs(y="")]
    return page(p, main, sub, xlab, axes=axes, **options)


def _bars(lengths: np.ndarray, edges: np.ndarray, top: float, colours: list[Any], border: Any) -> list[Any]:
    rows = pd.DataFrame({"ymin": edges[:-1], "ymax": edges[1:]})
    sides = {side: Column(side) for side in ("xmin", "xmax", "ymin", "ymax")}
    left = rows.assign(xmin=0.0, xmax=lengths)
    right = rows.assign(xmin=lengths, xmax=top)
    return [
        layer(p9.geom_rect, left, **sides, fill=colours[0], color=border),
        layer(p9.geom_rect, right, **sides, fill=colours[-1], color=border),
        blocks_note(edges),
    ]


def _names(x: Any, labels: VectorLike, longest: int) -> list[str]:
    if labels is not None:
        if len(labels) != len(x["order"]):
            raise ValueError(f"labels must have {len(x['order'])} values, not {len(labels)}")
        return [label_text(label) for label in labels]
    named = next((x[key] for key in ("order.lab", "order_lab") if key in x), None)
    if named is None:
        return [label_text(row) for row in x["order"]][::-1]
    return [label_text(label)[: whole_number(longest, "max_strlen")] for label in named][::-1]


def _words(words: list[str], places: Any, heights: Any, align: str, colour: Any = None) -> Any:
    frame = pd.DataFrame({"x": places, "y": heights, "label": words})
    size = min(text_size(0.8), max(330 / len(words), 6))
    return layer(p9.geom_text, frame, label=Column("label"), ha=align, size=size, color=colour)


def _row_names(names: list[str], top: float, on_right: bool) -> list[Any]:
    gap = _LETTER * top
    room = gap * max(map(len, names))
    heights = np.arange(len(names))
    if on_right:
        return [_words(names, top + gap, heights, "left"), p9.expand_limits(x=top + room)]
    return [_words(names, -gap, heights, "right"), p9.expand_limits(x=-room)]


def _ticks(top: float, rounded: Any) -> np.ndarray:
    """The greatest height has one too, unless it is next to another."""
    if not rounded:
        return np.unique([*np.linspace(0, np.floor(top), 11), top])
    ticks = np.asarray(pretty([0, top], 5 if rounded is True else whole_number(rounded, "xax_pretty")))
    ticks = ticks[ticks <= top]
    return np.append(ticks, top) if ticks[-1] * 1.01 < top else ticks


@public(shares=[bannerplot], passes_to=[bannerplot])
def plot_mona(
    x: Mona, main: Any = None, sub: Any = None, xlab: Any = "Separation step", col: Any = (2, 0), **options: Any
) -> Figure:
    """Draw the banner of `mona`: each two neighbours share a bar until the step, and the column, that parts them.

    Parameters
    ----------
    x : Mona
        The clustering.
    col : two colours
        That of the bars and the columns' names, and that of the rest.
    **options
        Further arguments of `bannerplot`.

    Returns
    -------
    Figure
        A plotnine figure.

    Examples
    --------
    >>> figure = plot(mona({"a": [0, 1, 0, 1], "b": [0, 1, 1, 1]}))
    """
    steps = x.step[::-1]
    parted = np.flatnonzero(steps)
    lengths = np.where(steps > 0, steps, steps.max() + 1)  # equal rows are never parted
    if main is None:
        main = f"Banner of {x.call}"
    settings: dict[str, Any] = {"yaxRight": False, "xax_pretty": int(lengths.max()) + 1} | options
    p = bannerplot(x, lengths, True, main, sub, xlab, col=col, **settings)
    columns = [f"  {name}" for name in x.variable[::-1][parted]]
    room = _LETTER * lengths.max() * max(map(len, columns))
    names = _words(columns, lengths[parted], parted + 0.5, "left", as_list(col)[0])
    return p + names + p9.expand_limits(x=steps.max() + room)
