"""The heatmap of the pheatmap package, with annotations, cuts and a legend."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import as_list, either, match_arg, positions, positive, refuse, whole_number
from ..._core.labels import TableLike, VectorLike, label_text
from ..._core.pairing import paired
from ..._core.public import public
from ..._core.table import Table, as_frame, numeric_table, numeric_vector
from ...base.colour_series import brewer_pal
from ...base.colour_space import ramp
from ...stats.cor import cor
from ...stats.dendrogram import as_dendrogram
from ...stats.dist import dist
from ...stats.dist_object import Dist, as_dist
from ...stats.hclust import Hclust, Linkage, as_hclust, cutree, hclust
from ...stats.kmeans import kmeans
from ..kit.fviz_options import FIGURE_SIZE
from ..kit.looks import colour, colours
from .annotations import Annotation, annotate, annotation_columns
from .cells import Bins, HeatmapFigure, cell_figure, checked_breaks, even_breaks, heatmap_theme
from .margins import Scaling, leaf_rows, optional, require_drawable_tree, scaled, shown_names, size_of, transposed
from .strips import Bar, Legends, Names, Side, Size, Strip, Tree
from .surround import Numbers, Surround

_FONT = 10
_TREE_DEPTH = 50  # points
_GAP = 0.012  # of the side's length
_ROOM_AROUND = 3  # inches beside cells of a fixed size


@dataclass(frozen=True)
class _Axis:
    """The rows or the columns, in the order of the drawing."""

    table: Table
    tree: Hclust | None
    order: np.ndarray
    places: np.ndarray


@public
def pheatmap(
    mat: TableLike,
    color: Any = None,
    kmeans_k: int | None = None,
    breaks: VectorLike = None,
    border_color: Any = "grey60",
    cellwidth: float | None = None,
    cellheight: float | None = None,
    scale: Scaling = "none",
    cluster_rows: bool | Hclust = True,
    cluster_cols: bool | Hclust = True,
    clustering_distance_rows: str | Dist = "euclidean",
    clustering_distance_cols: str | Dist = "euclidean",
    clustering_method: Linkage = "complete",
    clustering_callback: Callable[..., Any] | None = None,
    cutree_rows: int | None = None,
    cutree_cols: int | None = None,
    treeheight_row: float | None = None,
    treeheight_col: float | None = None,
    legend: bool = True,
    legend_breaks: VectorLike = None,
    legend_labels: VectorLike = None,
    annotation_row: TableLike = None,
    annotation_col: TableLike = None,
    annotation: TableLike = None,
    annotation_colors: Mapping[str, Any] | None = None,
    annotation_legend: bool = True,
    annotation_names_row: bool = True,
    annotation_names_col: bool = True,
    drop_levels: bool = True,
    show_rownames: bool | None = None,
    show_colnames: bool | None = None,
    main: str | None = None,
    fontsize: float | None = None,
    fontsize_row: float | None = None,
    fontsize_col: float | None = None,
    angle_col: int | str = 270,
    display_numbers: bool | TableLike = False,
    number_format: str = "%.2f",
    number_color: Any = "grey30",
    fontsize_number: float | None = None,
    gaps_row: VectorLike = None,
    gaps_col: VectorLike = None,
    labels_row: VectorLike = None,
    labels_col: VectorLike = None,
    filename: str | Path | None = None,
    width: float | None = None,
    height: float | None = None,
    silent: bool = False,
    na_col: Any = "#DDDDDD",
    *,
    cluster_row: bool | Hclust | None = None,
    cluster_col: bool | Hclust | None = None,
) -> HeatmapFigure:
    """Draw a table as coloured cells, with trees, annotation bars, gaps between clusters and a legend.

    The table is scaled first, and then clustered.

    Parameters
    ----------
    mat : table
        Numbers. Some may be missing.
    color : list of colours, optional
        From low to high. By default a hundred, from blue through yellow to red.
    kmeans_k : int, optional
        Draw the centres of this many k-means clusters in place of the rows.
    breaks : vector, optional
        The ends of the colours' intervals. By default they are even, and for scaled values symmetric about 0.
    border_color : colour
        Of the cells' borders, or None for none. Very small cells have none.
    cellwidth, cellheight : float, optional
        The size of a cell in points. By default the cells fill the page.
    scale : {"none", "row", "column"}
        What is standardised.
    cluster_rows, cluster_cols : bool or Hclust
        Whether to cluster, or the tree to use.
    clustering_distance_rows, clustering_distance_cols : str or Dist
        "correlation", a method of `dist`, or the distances themselves.
    clustering_method : str
        A method of `hclust`.
    clustering_callback : function, optional
        Takes a computed tree and its table, and gives the tree to use.
    cutree_rows, cutree_cols : int, optional
        Leave gaps between this many clusters.
    treeheight_row, treeheight_col : float, optional
        The depth of a tree in points; 0 hides it. By default 50, or less on a small page.
    legend : bool
        Whether to draw the colour bar.
    legend_breaks, legend_labels : vector, optional
        The values that it marks, and their texts.
    annotation_row, annotation_col : table, optional
        A bar for each of its variables. Its rows are paired with the rows, or the columns, of `mat`.
    annotation : table, optional
        Another name for `annotation_col`.
    annotation_colors : dict, optional
        For a variable's name, a dict of its levels' colours, or for numbers the colours of a gradient.
    annotation_legend, annotation_names_row, annotation_names_col : bool
        Whether the bars have legends, and names.
    drop_levels : bool
        Whether legends leave out levels that do not occur.
    show_rownames, show_colnames : bool, optional
        Whether to write the names. By default up to 200.
    main : str, optional
        The title.
    fontsize, fontsize_row, fontsize_col, fontsize_number : float, optional
        The size in points of all text, of the names and of the texts in cells. By default 10, or less to fit.
    angle_col : {270, 0, 45, 90, 315}
        The angle of the columns' names.
    display_numbers : bool or table
        Whether to write the values in the cells, or the texts to write.
    number_format : str
        The values' format, as for `%`.
    number_color : colour or list
        The colour of the texts in the cells, which runs down the columns as drawn.
    gaps_row, gaps_col : list of int, optional
        Without a tree, leave a gap after these positions, counted from 1.
    labels_row, labels_col : vector, optional
        Other names, in the table's order.
    filename : str, optional
        A file to save the figure in.
    width, height : float, optional
        The size of the figure in inches.
    silent : bool
        Either way, the figure is drawn only when it is shown or saved.
    na_col : colour
        The colour of missing values.
    cluster_row, cluster_col : bool or Hclust, optional
        Short for `cluster_rows` and `cluster_cols`.

    Returns
    -------
    Figure
        A plotnine figure. Its `tree_row`, `tree_col` and `kmeans` are the clusterings, or None.

    Examples
    --------
    >>> figure = pheatmap(data("USArrests"), scale="column", cutree_rows=4)
    >>> clusters = cutree(figure.tree_row, 4)
    """
    scale = match_arg(scale, Scaling, "scale")
    table = numeric_table(mat, "mat", missing=True)
    table = Table(scaled(table.values, scale), table.index, table.columns)
    extent = None if scale == "none" else np.append(table.values, -table.values)
    fit = None
    if optional(kmeans_k) is not None:
        refuse("kmeans_k draws clusters, not rows", labels_row=labels_row, annotation_row=annotation_row)
        fit = kmeans(table.like(table.values), kmeans_k, iter_max=100)
        table = Table(np.asarray(fit.centers), pd.RangeIndex(1, len(fit.size) + 1), table.columns)
        labels_row = [f"Cluster: {place} Size: {size}" for place, size in enumerate(fit.size, 1)]

    cluster_rows = either(cluster_rows, cluster_row, True, "cluster_rows and cluster_row")
    cluster_cols = either(cluster_cols, cluster_col, True, "cluster_cols and cluster_col")
    how = (clustering_method, clustering_callback)
    row_tree = _tree(table, cluster_rows, clustering_distance_rows, *how, "rows")
    rows = _axis(table, row_tree, cutree_rows, gaps_row, "row")
    # R sums the columns' distances over the rows in their drawn order, which decides ties.
    by_column = Table(
        table.values[rows.order].T, table.columns, None if table.index is None else table.index[rows.order]
    )
    column_tree = _tree(by_column, cluster_cols, clustering_distance_cols, *how, "cols")
    columns = _axis(transposed(table), column_tree, cutree_cols, gaps_col, "col")
    values = table.values[np.ix_(rows.order, columns.order)]

    font = size_of(fontsize, _FONT, "fontsize")
    annotation_col = either(optional(annotation_col), optional(annotation), None, "annotation_col and annotation")
    beside = annotation_columns(optional(annotation_row), rows.table, rows.order, "annotation_row")
    above = annotation_columns(annotation_col, columns.table, columns.order, "annotation_col")
    notes = annotate(beside + above, optional(annotation_colors) or {}, drop_levels)
    row_bars = _bars("left", notes[: len(beside)], rows, font, annotation_names_row)
    column_bars = _bars("top", notes[len(beside) :], columns, font, annotation_names_col)
    angle = int(match_arg(label_text(angle_col), ("270", "0", "45", "90", "315"), "angle_col"))
    row_font = size_of(fontsize_row or fontsize, _FONT, "fontsize_row")
    column_font = size_of(fontsize_col or fontsize, _FONT, "fontsize_col")
    strips: list[Strip] = [
        *row_bars,
        *column_bars,
        *_tree_strip("left", rows, treeheight_row, "treeheight_row"),
        *_tree_strip("top", columns, treeheight_col, "treeheight_col"),
        Names("right", _names(rows, labels_row, show_rownames, "labels_row"), rows.places, row_font, 0, column_bars),
        Names(
            "bottom",
            _names(columns, labels_col, show_colnames, "labels_col"),
            columns.places,
            column_font,
            angle,
            row_bars,
        ),
    ]
    if notes and annotation_legend:
        strips.append(Legends("right", list({note.name: note.key for note in reversed(notes)}.items()), font))
    number_font = size_of(fontsize_number or (fontsize and 0.8 * fontsize), 0.8 * _FONT, "fontsize_number")
    numbers = _numbers(display_numbers, values, rows, columns, number_format, number_color, number_font)
    cell = (_length(cellwidth, "cellwidth"), _length(cellheight, "cellheight"))
    surround = Surround(columns.places, rows.places, strips, numbers, cell)

    bins = _bins(values if extent is None else extent, color, optional(breaks), na_col)
    guide = _guide(legend, optional(legend_breaks), optional(legend_labels))
    fields = {"tree_row": row_tree, "tree_col": column_tree, "kmeans": fit}
    p = cell_figure(values, columns.places, rows.places, bins, colour(border_color, "border_color"), guide, **fields)
    inches = (
        _length(width, "width") or _page_side(cell[0], columns, FIGURE_SIZE[0]),
        _length(height, "height") or _page_side(cell[1], rows, FIGURE_SIZE[1]),
    )
    p += [surround.layer(), heatmap_theme(font.within(1), inches), p9.labs(title=main) if optional(main) else None]
    if optional(filename) is not None:
        p.save(str(filename), verbose=False, limitsize=False)
    return p


def _tree(table: Table, wanted: Any, distance: Any, method: Linkage, callback: Any, side: str) -> Hclust | None:
    is_switch = isinstance(wanted, bool | np.bool_)
    if is_switch and not wanted:
        return None
    require_drawable_tree(table)
    if not is_switch:
        return as_hclust(wanted)
    if len(table.values) < 2:
        raise ValueError(f"clustering needs two or more {side}; pass cluster_{side}=False")
    if (empty := np.isnan(table.values).all(axis=1)).any() and not isinstance(distance, Dist):
        names = table.name_rows(empty)
        raise ValueError(f"mat has {side} that are all missing, or constant and scaled: {names}; drop them")
    x = table.like(table.values)
    if not isinstance(distance, Dist):
        methods = ("correlation", "euclidean", "maximum", "manhattan", "canberra", "binary", "minkowski")
        name: Any = match_arg(distance, methods, f"clustering_distance_{side}")
        distance = as_dist(1 - cor(x.T)) if name == "correlation" else dist(x, name)
    tree = hclust(distance, method)
    return tree if callback is None else as_hclust(callback(tree, x))


def _axis(table: Table, tree: Hclust | None, k: Any, gaps: Any, side: str) -> _Axis:
    n = len(table.values)
    order = np.arange(n)
    is_after_gap = np.zeros(n + 1, bool)
    if tree is None:
        refuse(f"it needs cluster_{side}s; without a tree, use gaps_{side}", **{f"cutree_{side}s": optional(k)})
        if as_list(gaps):
            is_after_gap[positions(gaps, n, f"gaps_{side}") + 1] = True
    else:
        refuse(f"it needs cluster_{side}s=False; with a tree, use cutree_{side}s", **{f"gaps_{side}": gaps})
        order = leaf_rows(as_dendrogram(tree), table, f"cluster_{side}s")
        if optional(k) is not None:
            clusters = np.asarray(cutree(tree, whole_number(k, f"cutree_{side}s", 1, n)))[tree.order - 1]
            is_after_gap[1:n] = clusters[1:] != clusters[:-1]
    gap = np.ceil(64 * _GAP * n) / 64  # exact in binary, so that neighbouring cells share their edge
    places = np.arange(1, n + 1) + gap * np.cumsum(is_after_gap[:n])
    if side == "row":  # the first is at the top
        places = places[-1] + 1 - places
    return _Axis(table, tree, order, places)


def _bars(side: Side, notes: list[Annotation], axis: _Axis, font: Size, named: bool) -> list[Bar]:
    return [Bar(side, note.colours, axis.places, font, note.name if named else "") for note in notes]


def _tree_strip(side: Side, axis: _Axis, depth: float | None, name: str) -> list[Strip]:
    if axis.tree is None or depth == 0:
        return []
    return [Tree(side, as_dendrogram(axis.tree), axis.places, size_of(depth, _TREE_DEPTH, name))]


def _names(axis: _Axis, labels: Any, show: bool | None, name: str) -> list[str]:
    if show is not None and not show:
        return []
    return shown_names(labels, axis.table, axis.order, name, bool(show))


def _numbers(
    given: Any, values: np.ndarray, rows: _Axis, columns: _Axis, form: str, color: Any, size: Size
) -> Numbers | None:
    if isinstance(given, bool | np.bool_):
        if not given:
            return None
        texts = np.array([["NA" if np.isnan(value) else form % value for value in row] for row in values])
    else:
        name = "display_numbers"
        own = given if isinstance(given, pd.DataFrame) else as_frame(given, name).to_numpy()
        own = paired(own, rows.table.index, len(rows.order), name)
        own = paired(own.T, columns.table.index, len(columns.order), name).T
        cells = np.asarray(own, object)[np.ix_(rows.order, columns.order)]
        texts = np.array([["" if pd.isna(cell) else label_text(cell) for cell in row] for row in cells])
    paints = np.reshape(colours(color, "number_color", texts.size), texts.shape, order="F")
    return Numbers(texts, paints, size)


def _bins(values: np.ndarray, color: Any, breaks: Any, na_col: Any) -> Bins:
    paints = ramp(list(brewer_pal(7, "RdYlBu"))[::-1], 100) if color is None else colours(color, "color")
    ends = even_breaks(values, len(paints)) if breaks is None else checked_breaks(breaks)
    if len(ends) > len(paints) + 2:  # R scripts often have a break to spare
        raise ValueError(f"breaks must have {len(paints) + 1} values, one more than the colours, not {len(ends)}")
    return Bins(paints[: len(ends) - 1], ends, colour(na_col, "na_col"))


def _guide(legend: bool, breaks: Any, labels: Any) -> dict[str, Any]:
    if not legend:
        return {"guide": None}
    if breaks is None:
        refuse("it needs legend_breaks", legend_labels=labels)
        return {}
    marks = numeric_vector(breaks, "legend_breaks").tolist()
    texts = [label_text(text) for text in as_list(marks if labels is None else labels)]
    if len(texts) != len(marks):
        raise ValueError(f"legend_labels must have {len(marks)} values, not {len(texts)}")
    return {"breaks": marks, "labels": texts}


def _length(value: Any, name: str) -> float | None:
    return None if optional(value) is None else positive(value, name)


def _page_side(cell: float | None, axis: _Axis, default: float) -> float:
    return default if cell is None else cell * axis.places.max() / 72 + _ROOM_AROUND
