"""Silhouette plots."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import as_list
from ..._core.labels import names_within
from ..._core.numbers import format_number, r_round
from ..._core.printing import Printout, Shown
from ..._core.public import public
from ..._core.result import Result
from ...cluster.silhouette import Silhouette, silhouette
from ..kit.base_options import BLANK, base_theme, page
from ..kit.figure import NAME, Column, Figure, layer
from ..kit.fviz_options import defaults, ggpar
from ..kit.looks import by_row, colours, line_type, text_size
from ..kit.notes import Note
from ..kit.placed_text import geom_name
from ..kit.scatter import groups_of
from ..maps.parameters import GGPAR_OPTIONS, PAGE_OPTIONS
from ..maps.row_figure import RowFigure, in_order

_MOST_BARS = 5000
_STEPS = 500  # about as many as the page has pixels


def _sorted_widths(sil: Any) -> pd.DataFrame:
    """By cluster, and from the widest down. `row` is each one's place before that."""
    widths = sil
    if not isinstance(sil, pd.DataFrame) and not np.isscalar(sil):
        widths = silhouette(sil)
    if not isinstance(widths, pd.DataFrame) or not {"cluster", "sil_width"} <= set(widths):
        raise TypeError(
            "a silhouette of 2 or more clusters is needed, or a result of pam, clara, fanny, hcut or eclust"
        )
    columns = {
        "name": names_within(widths.index, widths.index),
        "label": list(widths.index),
        "cluster": widths["cluster"].to_numpy(int),
        "y": widths["sil_width"].to_numpy(),
        "neighbor": widths.get("neighbor", pd.Series(np.nan, widths.index)).to_numpy(),
        "row": range(len(widths)),
    }
    return pd.DataFrame(columns).sort_values(
        ["cluster", "y"], ascending=[True, False], kind="stable", ignore_index=True
    )


def _at_steps(frame: pd.DataFrame) -> pd.DataFrame:
    """The bars to draw. The widths are sorted, so of very many, those at even steps have the same outline."""
    if len(frame) <= _MOST_BARS:
        return frame
    step = len(frame) / _STEPS
    clusters = frame.groupby("cluster").indices.values()
    # Each cluster keeps its widest and its narrowest.
    kept = [np.linspace(rows[0], rows[-1], max(round(len(rows) / step), 2)).round() for rows in clusters]
    return frame.iloc[np.unique(np.concatenate(kept).astype(int))]


def _steps_note(drawn: pd.DataFrame, frame: pd.DataFrame) -> Note | None:
    if len(drawn) == len(frame):
        return None
    return Note(f"Of {len(frame):,} bars, {len(drawn):,} at even steps are drawn.")


def _labels(frame: pd.DataFrame) -> pd.Index:
    """The index of the silhouette, before it was sorted."""
    return pd.Index(list(frame.sort_values("row")["label"]))


def _average_text(frame: pd.DataFrame) -> str:
    average = r_round(frame["y"].mean(), 2)
    return f"Average silhouette width: {format_number(average)}"


def _print_summary(frame: pd.DataFrame) -> None:
    table = frame.groupby("cluster", as_index=False)["y"].agg(["size", "mean"])
    table = table.rename(columns={"mean": "ave.sil.width"}).round(2)
    table = table.set_axis(table["cluster"].astype(str))
    print(Printout([Shown(table, as_frame=True)]))


@public(shares=[GGPAR_OPTIONS], passes_to=[ggpar])
def fviz_silhouette(
    sil_obj: Silhouette | Result, label: bool = False, print_summary: bool = True, **options: Any
) -> Figure:
    """A bar for each row's silhouette width, by cluster, and a line at the average.

    A width near 1 means that the row fits its cluster well, and a negative one that it is nearer to another.
    Of more than 5,000 rows, about 500 at even steps are drawn; the averages are those of all.

    Parameters
    ----------
    sil_obj : Silhouette or result
        The result of `silhouette`, or of `pam`, `clara`, `fanny`, `hcut` or `eclust`.
    label : bool
        Whether to name the rows along the axis.
    print_summary : bool
        Whether to print each cluster's size and average width.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    References
    ----------
    Rousseeuw, P. J. (1987). Silhouettes: a graphical aid to the interpretation and validation of cluster analysis.
    Journal of Computational and Applied Mathematics, 20, 53-65.

    Examples
    --------
    >>> figure = fviz_silhouette(pam(scale(data("USArrests")), 2))
      cluster size ave.sil.width
    1       1   20          0.37
    2       2   30          0.43
    """
    frame = _sorted_widths(sil_obj)
    if print_summary:
        _print_summary(frame)
    drawn = _at_steps(frame)
    bars = drawn.assign(name=in_order(drawn["name"]), cluster=groups_of(drawn["cluster"]), sil_width=drawn["y"])
    bars = bars[["cluster", "neighbor", "sil_width", "name", "row"]]
    by_cluster = dict.fromkeys(("color", "fill", "group"), Column("cluster"))
    p = RowFigure(bars, _labels(frame), p9.aes("name", "sil_width"))
    p += layer(p9.geom_col, bars, x=NAME, y=Column("sil_width"), position="identity", **by_cluster)
    p.name_axis("x", bars["name"], drawn["name"], label)
    p += p9.geom_hline(yintercept=frame["y"].mean(), linetype=line_type(2), color="red")
    p += [p9.expand_limits(y=1), _steps_note(drawn, frame)]
    p += p9.labs(x="", y="Silhouette width Si", title=f"Clusters silhouette plot\n{_average_text(frame)}")
    return ggpar(p, **defaults(options, ggtheme=p9.theme_gray, xtickslab_rt=90))


@public(shares=[PAGE_OPTIONS], passes_to=[page])
def plot_silhouette(
    x: Silhouette | Result,
    nmax_lab: int = 40,
    max_strlen: int | None = None,
    main: Any = "Silhouette plot",
    sub: Any = None,
    xlab: Any = "Silhouette width",
    col: Any = "gray",
    do_col_sort: bool = True,
    border: Any = 0,
    cex_names: float = 0.8,
    do_n_k: bool = True,
    do_clus_stat: bool = True,
    **options: Any,
) -> Figure:
    """Silhouette widths as bars from the top down, with each cluster's size and average.

    Of more than 5,000 rows, about 500 at even steps are drawn; the sizes and averages are those of all.

    Parameters
    ----------
    x : Silhouette or result
        The result of `silhouette`, or of `pam`, `clara` or `fanny`.
    nmax_lab : int
        The rows are named if there are fewer than this.
    max_strlen : int, optional
        The most characters to show of a name.
    col : colour or list of colours
        One colour, one for each cluster, or one for each row.
    do_col_sort : bool
        Whether colours for each row are in the order of `x`, or else in that of the bars.
    border : colour
        The colour of the bars' borders. With 0 they are parted by white lines if there is room.
    cex_names : float
        The relative size of the rows' names.
    do_n_k : bool
        Whether to write the numbers of rows and clusters.
    do_clus_stat : bool
        Whether to write each cluster's size and average width.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = plot(silhouette(pam(scale(data("USArrests")), 3)), col=range(2, 5))
    """
    frame = _sorted_widths(x)
    n = len(frame)
    codes = pd.factorize(frame["cluster"])[0]
    gap = max(1, n / 40)  # between clusters, in bars
    frame["place"] = -frame.index - codes * gap
    drawn = _at_steps(frame)
    bars = _lying_bars(drawn)
    sides = {side: Column(side) for side in ("xmin", "xmax", "ymin", "ymax")}
    if not border and n < 150:
        border = "white"
    fills = _bar_fills(frame, codes, col, do_col_sort)[drawn.index]
    if not border and len(drawn) < n:
        border = fills  # bars thinner than a pixel would look pale
    elif not border:
        border = 0
    p = Figure() + layer(p9.geom_rect, bars, **sides, fill=fills, color=border, size=0.3)
    p += _steps_note(drawn, frame)
    subtitle = f"n = {n}, {codes.max() + 1} clusters"
    if do_clus_stat:
        p += _cluster_notes(frame)
        subtitle += " (number: size | average width)"
    named = drawn if n < nmax_lab else frame.iloc[:0]
    names = [name[:max_strlen] for name in named["name"]]
    p += p9.scale_y_continuous(breaks=list(named["place"]), labels=names, expand=(0.02, 0))
    p += [p9.expand_limits(x=(0, 1)), base_theme(boxed=False), p9.labs(y="")]
    p += p9.theme(axis_line_y=BLANK, axis_ticks_major_y=BLANK, axis_text_y=p9.element_text(size=text_size(cex_names)))
    if do_n_k:
        p += p9.labs(subtitle=subtitle)
    if sub is None:
        sub = _average_text(frame)
    return page(p, main, sub, xlab, **options)


def _lying_bars(drawn: pd.DataFrame) -> pd.DataFrame:
    """Each reaches halfway to its neighbours in the cluster."""
    places = drawn.groupby("cluster")["place"]
    above = -places.diff().fillna(-1) / 2
    below = places.diff(-1).fillna(1) / 2
    return drawn.assign(xmin=0, xmax=drawn["y"], ymin=drawn["place"] - below, ymax=drawn["place"] + above)


def _bar_fills(frame: pd.DataFrame, codes: np.ndarray, col: Any, by_rows: bool) -> np.ndarray:
    n = len(frame)
    if len(as_list(col)) == codes.max() + 1:
        return np.array(colours(col, "col"))[codes]
    if not by_rows:
        return np.array(colours(col, "col", n))
    paints = colours(by_row(col, _labels(frame), n, "col"), "col", n)
    return np.array(paints)[frame["row"]]


def _cluster_notes(frame: pd.DataFrame) -> Any:
    stats = frame.groupby("cluster").agg(y=("place", "mean"), size=("y", "size"), width=("y", "mean"))
    names = [f"{number}:  {row['size']:.0f} | {row['width']:.2f}" for number, row in stats.iterrows()]
    return layer(geom_name, stats.assign(x=1, name=names), label=NAME, along=0, size=text_size(0.9), place="room")
