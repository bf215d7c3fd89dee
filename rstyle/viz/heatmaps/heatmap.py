"""The heatmap of R's stats package."""

from collections.abc import Callable
from typing import Any

import numpy as np
import plotnine as p9

from ..._core.arguments import match_arg, refuse
from ..._core.labels import TableLike, VectorLike
from ..._core.public import public
from ..._core.sums import col_means
from ..._core.table import Table, numeric_table, numeric_vector
from ...base.colour_series import hcl_colors
from ...stats.dendrogram import Dendrogram, as_dendrogram
from ...stats.dist import dist
from ...stats.hclust import Hclust, hclust
from ...stats.reshape import rev
from ..kit.fviz_options import FIGURE_SIZE
from ..kit.looks import BASE_TEXT, colours
from .cells import Bins, HeatmapFigure, cell_figure, checked_breaks, even_breaks, heatmap_theme
from .margins import (
    Scaling,
    in_order,
    is_na,
    leaf_rows,
    require_drawable_tree,
    scaled,
    shown_names,
    size_of,
    transposed,
)
from .strips import Bar, Names, Side, Size, Strip, Tree
from .surround import Surround

_SHRUNK = 0.83  # R's text is smaller on a page of several panels
_LINE = 14.4 * _SHRUNK  # points in a line of margin


@public
def heatmap(
    x: TableLike,
    Rowv: Any = None,
    Colv: Any = None,
    distfun: Callable[..., Any] = dist,
    hclustfun: Callable[..., Any] = hclust,
    reorderfun: Callable[..., Dendrogram] | None = None,
    add_expr: None = None,
    symm: bool = False,
    revC: bool | None = None,
    scale: Scaling | None = None,
    na_rm: bool = True,
    margins: VectorLike = None,
    ColSideColors: VectorLike = None,
    RowSideColors: VectorLike = None,
    cexRow: float | None = None,
    cexCol: float | None = None,
    labRow: Any = None,
    labCol: Any = None,
    main: str | None = None,
    xlab: str | None = None,
    ylab: str | None = None,
    keep_dendro: bool = False,
    *,
    col: Any = None,
    breaks: VectorLike = None,
    zlim: VectorLike = None,
) -> HeatmapFigure:
    """Draw a table as coloured cells, with its rows and columns in the order of their trees.

    The trees are made from the values as given. Scaling changes only the colours.

    Parameters
    ----------
    x : table
        Numbers, in two or more rows and columns. Missing values are left blank.
    Rowv, Colv : dendrogram, vector, bool or NaN, optional
        A dendrogram is drawn as it is. Otherwise the tree is computed, and turned by these weights, by default the
        means. False leaves it unturned, and NaN (R's NA) draws no tree. `Colv="Rowv"` takes the rows' tree.
    distfun, hclustfun : function
        They give the distances between a table's rows, and the tree from those distances.
    reorderfun : function, optional
        Turns a dendrogram by weights. By default as `reorder` does.
    add_expr : None
        Refused. Add layers with `+`; the cells stand at 1, 2 and so on from the lower left.
    symm : bool
        Whether `x` is symmetric, so that the columns take the rows' tree.
    revC : bool, optional
        Whether the first row is at the top. By default only if the columns take the rows' tree.
    scale : {"row", "column", "none"}, optional
        What is standardised for the colours. By default the rows, or nothing with `symm`.
    na_rm : bool
        Whether means and standard deviations leave out missing values.
    margins : two numbers, optional
        The least room for the names of the columns and of the rows, in lines of text.
    ColSideColors, RowSideColors : vector, optional
        A colour for each column or row, drawn as a bar beside the tree.
    cexRow, cexCol : float, optional
        The size of the names; 1 is ordinary. By default they shrink to fit, and more than 200 are left out.
    labRow, labCol : vector, optional
        Other names, in the table's order. NaN, False or "" gives none.
    main, xlab, ylab : str, optional
        The title of the figure, of the columns and of the rows.
    keep_dendro : bool
        Whether the result has the trees.
    col : list of colours, optional
        From low to high. By default twelve, from yellow to red.
    breaks : vector, optional
        The ends of the colours' intervals, one more than the colours.
    zlim : two numbers, optional
        The range that the colours divide evenly. Values outside it are left blank.

    Returns
    -------
    Figure
        A plotnine figure. Its `rowInd` and `colInd` are the orders, counted from 1, and `Rowv` and `Colv` the trees.

    Examples
    --------
    >>> heatmap(data("USArrests"), scale="column").colInd
    array([1, 4, 3, 2])
    """
    refuse("add layers with +", add_expr=add_expr)
    rows = numeric_table(x, missing=True)
    columns = transposed(rows)
    if min(rows.values.shape) < 2:
        raise ValueError("x must have at least 2 rows and 2 columns")
    if isinstance(Colv, str) and Colv != "Rowv":
        raise ValueError(f"Colv must be 'Rowv', a dendrogram, weights or NaN, not {Colv!r}")
    shares_tree = isinstance(Colv, str) or (symm and Colv is None)
    if (symm or shares_tree) and len(rows.values) != len(columns.values):
        raise ValueError("x must be square for symm=True or Colv='Rowv'")
    if scale is None:
        scale = "none" if symm else "row"

    def grow(table: Table) -> Dendrogram:
        return as_dendrogram(hclustfun(distfun(table.like(table.values))))

    row_tree = _tree(Rowv, rows, lambda: grow(rows), reorderfun, na_rm, "Rowv")
    row_order = _order(row_tree, rows, "Rowv")
    column_tree = row_tree
    column_order = row_order
    if not shares_tree:
        column_tree = _tree(Colv, columns, lambda: grow(rows if symm else columns), reorderfun, na_rm, "Colv")
        column_order = _order(column_tree, columns, "Colv")
    fields: dict[str, Any] = {"rowInd": row_order + 1, "colInd": column_order + 1}
    if shares_tree if revC is None else revC:
        row_order = row_order[::-1]
        row_tree = None if row_tree is None else rev(row_tree)
    fields |= {"Rowv": row_tree if keep_dendro else None, "Colv": column_tree if keep_dendro else None}
    values = _coloured_values(rows.values, match_arg(scale, Scaling, "scale"), na_rm)[np.ix_(row_order, column_order)]
    below, beside = (0, 0) if margins is None else _LINE * numeric_vector(margins, "margins", 2)
    strips = [
        *_tree_side("left", rows, row_order, row_tree, RowSideColors, "RowSideColors"),
        *_tree_side("top", columns, column_order, column_tree, ColSideColors, "ColSideColors"),
        *_name_side("right", rows, row_order, labRow, cexRow, beside, ylab),
        *_name_side("bottom", columns, column_order, labCol, cexCol, below, xlab),
    ]
    surround = Surround(_places(column_order), _places(row_order), strips)
    p = cell_figure(values, surround.x, surround.y, _bins(values, col, breaks, zlim), np.nan, {"guide": None}, **fields)
    return p + surround.layer() + heatmap_theme(BASE_TEXT, FIGURE_SIZE) + p9.labs(title=main or None)


def _tree(
    given: Any, table: Table, grow: Callable[[], Dendrogram], reorderfun: Any, na_rm: bool, name: str
) -> Dendrogram | None:
    if is_na(given):
        return None
    require_drawable_tree(table)
    if isinstance(given, Dendrogram | Hclust):
        return as_dendrogram(given)
    if given is False:
        return grow()
    n = len(table.values)
    if given is None:
        weights = col_means(table.values.T)
        if not na_rm:
            weights[np.isnan(table.values).any(axis=1)] = np.nan
    elif given is True:  # R takes it as the first row's weight, and finds none for the others
        weights = np.append(1, np.full(n - 1, np.nan))
    else:
        weights = numeric_vector(in_order(given, table, np.arange(n), name), name, missing=True)
    dend = grow()
    if reorderfun is not None:
        return reorderfun(dend, weights)
    totals = dend.upward(weights[leaf_rows(dend, table, name)], np.add)
    totals[np.isnan(totals)] = np.inf  # a missing weight sorts last
    _, left, right = dend.forks
    return dend.flipped(totals[left] > totals[right])


def _order(dend: Dendrogram | None, table: Table, name: str) -> np.ndarray:
    return np.arange(len(table.values)) if dend is None else leaf_rows(dend, table, name)


def _places(order: np.ndarray) -> np.ndarray:
    return np.arange(1.0, len(order) + 1)


def _coloured_values(values: np.ndarray, scale: Scaling, na_rm: bool) -> np.ndarray:
    if na_rm or scale == "none":
        return scaled(values, scale)
    spoilt = np.isnan(values).any(axis=1 if scale == "row" else 0, keepdims=True)
    return np.where(spoilt, np.nan, scaled(values, scale))


def _bins(values: np.ndarray, col: Any, breaks: Any, zlim: Any) -> Bins:
    paints = colours(hcl_colors(12, "YlOrRd", rev=True) if col is None else col, "col")
    if breaks is None:
        span = values if zlim is None else numeric_vector(zlim, "zlim", 2)
        return Bins(paints, even_breaks(span, len(paints)), clamped=False)
    refuse("breaks give the range", zlim=zlim)
    ends = checked_breaks(breaks)
    if len(ends) != len(paints) + 1:
        raise ValueError(f"breaks must have {len(paints) + 1} values, one more than the colours, not {len(ends)}")
    return Bins(paints, ends, clamped=False)


def _tree_side(
    side: Side, table: Table, order: np.ndarray, dend: Dendrogram | None, bar: Any, name: str
) -> list[Strip]:
    strips: list[Strip] = []
    if bar is not None:
        strips.append(Bar(side, colours(in_order(bar, table, order, name), name), _places(order), Size(None, 10)))
    if dend is not None:
        strips.append(Tree(side, dend, _places(order), Size(None, 60)))
    return strips


def _name_side(
    side: Side, table: Table, order: np.ndarray, labels: Any, cex: float | None, least: float, title: str | None
) -> list[Strip]:
    of_rows = side == "right"
    suffix = "Row" if of_rows else "Col"
    n = len(order)
    unit = _SHRUNK * BASE_TEXT
    size = size_of(cex, unit * min(0.2 + 1 / np.log10(n), 1.3), f"cex{suffix}", unit)
    names = shown_names(labels, table, order, f"lab{suffix}", cex is not None)
    strips: list[Strip] = [Names(side, names, _places(order), size, 0 if of_rows else 90, least=least)]
    if title:
        middle = np.array([(n + 1) / 2])
        strips.append(Names(side, [str(title)], middle, Size(None, BASE_TEXT), 90 if of_rows else 0, is_title=True))
    return strips
