"""A partition, drawn on two columns or on the first principal components."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9

from ..._core.arguments import either, positions, refuse, warn
from ..._core.fields import Fields
from ..._core.labels import TableLike, VectorLike, index_of
from ..._core.pairing import paired
from ..._core.public import public
from ..._core.table import Table, as_frame, numeric_table
from ...base.generics import no_method
from ...base.scale import standardize
from ...cluster.partition import Partition
from ...factominer.results import axis_pair
from ...stats.dist_object import Dist
from ...stats.planning import clusters_in
from ...stats.prcomp import prcomp
from ..kit.figure import Column, Figure
from ..kit.fviz_options import ggpar
from ..kit.looks import POINTS_PER_MM
from ..kit.scatter import Scatter, groups_of
from ..maps.arguments import kinds, require_one_symbol
from ..maps.factor_points import percent_titles
from ..maps.parameters import AXES, ELLIPSES, GGPAR_OPTIONS, THEME, EllipseKind, Kinds
from ..maps.row_figure import RowFigure, numbered_rows
from ..maps.thinning import room_for, thinned

CLUSTER = Column("cluster")
_POINTS_PER_LABELSIZE = 0.9 * POINTS_PER_MM / 3  # ggpubr's unit, less a tenth for matplotlib's wider typeface


@public(shares=[AXES, ELLIPSES, GGPAR_OPTIONS, THEME], passes_to=[ggpar])
def fviz_cluster(
    object: Any,
    data: TableLike = None,
    choose_vars: VectorLike = None,
    stand: bool = True,
    axes: VectorLike = (1, 2),
    geom: Kinds = ("point", "text"),
    repel: bool = False,
    show_clust_cent: bool | None = None,
    ellipse: bool = True,
    ellipse_type: EllipseKind = "convex",
    ellipse_level: float = 0.95,
    ellipse_alpha: float = 0.2,
    shape: int | None = None,
    pointsize: float = 1.5,
    labelsize: float = 12,
    main: str = "Cluster plot",
    xlab: Any = None,
    ylab: Any = None,
    outlier_color: Any = "black",
    outlier_shape: int = 19,
    outlier_pointsize: float | None = None,
    outlier_labelsize: float | None = None,
    ggtheme: Any = p9.theme_gray,
    *,
    alpha: float | None = None,
    star_plot: bool = False,
    star_plot_lty: Any = 1,
    star_plot_lwd: float | None = None,
    ellipse_border_remove: bool = False,
    mean_point_size: float | None = None,
    max_points: int | None = None,
    sample_seed: int = 123,
    frame: bool | None = None,
    frame_type: EllipseKind | None = None,
    frame_level: float | None = None,
    frame_alpha: float | None = None,
    **options: Any,
) -> Figure:
    """The rows of a table, coloured and outlined by cluster.

    A table of more than two columns is drawn on its principal components.

    Parameters
    ----------
    object : result or dict
        Any clustering result, or a dict of `data` and `cluster`.
    data : table, optional
        The table that was clustered. It is needed where the result does not carry it, as for `kmeans`.
    choose_vars : list, optional
        The columns to use, by name or position from 1.
    stand : bool
        Whether to standardize the columns first.
    geom : str or list of str
        What to draw for each row: "point", "text", or both. Of more than 2,000 rows, only the outermost are named.
    show_clust_cent : bool, optional
        Whether to mark each cluster's mean. By default it is marked, except for `pam`, `clara` and `fanny`.
    ellipse : bool
        Whether to outline each cluster.
    shape : int, optional
        R's number of a symbol for all points, such as 19 for a disc. By default each cluster has its own.
    pointsize, labelsize : float
        The sizes of the points and of their labels.
    outlier_color : colour
        The colour of noise: the rows in cluster 0 of a method such as `dbscan`.
    outlier_shape : int
        The symbol of noise.
    outlier_pointsize, outlier_labelsize : float, optional
        The sizes for noise, if they are to differ.
    alpha : float, optional
        The opacity of the points, from 0 to 1.
    star_plot_lty : str or int
        The type of the lines of `star_plot`.
    star_plot_lwd : float, optional
        The width of those lines.
    frame, frame_type, frame_level, frame_alpha : optional
        Other names for `ellipse`, `ellipse_type`, `ellipse_level` and `ellipse_alpha`.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> arrests = scale(data("USArrests"))
    >>> figure = fviz_cluster(kmeans(arrests, 4), arrests, repel=True, palette="jco")
    """
    geom = kinds(geom, ("point", "text", "none"), "geom")
    points, titles = cluster_frame(object, data, choose_vars, stand, axes)
    require_one_symbol(shape, "shape", "leave it out to give each cluster its own")
    whole = points.index
    points = numbered_rows(points).reset_index(drop=True)
    is_noise = (points["cluster"] == "0") & _has_noise(object)
    members = points[~is_noise]
    members = members.assign(cluster=members["cluster"].cat.remove_unused_categories())
    clusters = Scatter(members, CLUSTER, shape=CLUSTER if shape is None else shape, size=pointsize, alpha=alpha)
    sample = thinned(Scatter(points, CLUSTER), max_points, sample_seed).frame
    drawn = replace(clusters, frame=members[members["row"].isin(sample["row"])])
    noise = Scatter(
        sample[is_noise[sample.index]], outlier_color, shape=outlier_shape, size=outlier_pointsize or pointsize
    )
    p = _empty_plot(object, drawn.frame, whole) + p9.labs(**titles)
    if len(sample) < len(points) or not geom - {"none"}:
        p += room_for(Scatter(points))
    if len(members):
        if "point" in geom:
            p += drawn.points()
        if either(ellipse, frame, True, "ellipse and frame"):
            kind = either(ellipse_type, frame_type, "convex", "ellipse_type and frame_type")
            level = either(ellipse_level, frame_level, 0.95, "ellipse_level and frame_level")
            opacity = either(ellipse_alpha, frame_alpha, 0.2, "ellipse_alpha and frame_alpha")
            p += clusters.ellipses(kind, level, opacity, not ellipse_border_remove)
        # Medoids are rows of the table, so R marks no mean for them unless asked.
        if show_clust_cent is None:
            show_clust_cent = not isinstance(object, Partition)
        if show_clust_cent:
            p += clusters.means(mean_point_size if "point" in geom else 1e-9)
        if star_plot:
            p += clusters.stars(star_plot_lty, star_plot_lwd)
        if "text" in geom:
            p += drawn.names(labelsize * _POINTS_PER_LABELSIZE, repel, marked="point" in geom)
    if len(noise.frame) and "point" in geom:
        p += noise.points()
    if len(noise.frame) and "text" in geom:
        p += noise.names((outlier_labelsize or labelsize) * _POINTS_PER_LABELSIZE, repel, marked="point" in geom)
    return ggpar(p, main=main, xlab=xlab, ylab=ylab, ggtheme=ggtheme, **options)


def _empty_plot(object: Any, members: pd.DataFrame, whole: pd.Index) -> Figure:
    if isinstance(object, Fields) and "data.clust" in object and whole.is_unique:  # drawn in the tree's order
        table = object["data.clust"].index
        members = members.assign(row=table.get_indexer(whole[members["row"]]))
        whole = table
    return RowFigure(members, whole, p9.aes("x", "y"))


def cluster_frame(
    object: Any, data: TableLike, choose_vars: VectorLike, stand: bool, axes: VectorLike
) -> tuple[pd.DataFrame, dict[str, str]]:
    """Each row's name, place and cluster, and the titles of the axes."""
    if isinstance(object, Fields) and "data.clust" in object:
        refuse("HCPC is drawn on its own factor map", data=data, choose_vars=choose_vars)
        return hcpc_frame(object, axes).set_axis(object["call"].X.index), percent_titles(object["call"].t.res, axes)
    cluster, data = _cluster_and_data(object, data)
    if choose_vars is None:
        table = numeric_table(data, "data")
    else:
        whole = as_frame(data, "data")
        chosen_columns = whole.iloc[:, positions(choose_vars, whole.columns, "choose_vars")]
        table = replace(numeric_table(chosen_columns, "data"), index=index_of(data))
    cluster = groups_of(paired(cluster, table.index, len(table.values), "cluster"))
    xy, titles = _plane(table, stand, axes)
    return pd.DataFrame(
        {"name": table.row_names, "x": xy[:, 0], "y": xy[:, 1], "cluster": cluster}, table.index
    ), titles


def hcpc_frame(fit: Any, axes: VectorLike) -> pd.DataFrame:
    """The rows in the order of HCPC's tree."""
    placed = fit.call.X
    pair = list(axis_pair(axes, placed.shape[1] - 1))  # the last column is the cluster
    x, y = placed.iloc[:, pair].to_numpy().T
    names = fit._names(placed.index)
    return pd.DataFrame({"name": names, "x": x, "y": y, "cluster": groups_of(placed["clust"])})


def _has_noise(object: Any) -> bool:
    """Whether cluster 0 is noise, as in the density methods of R and of scikit-learn."""
    return isinstance(object, Fields) or not isinstance(object, Mapping)


def _cluster_and_data(object: Any, data: TableLike) -> tuple[Any, TableLike]:
    cluster = clusters_in(object)
    if cluster is None:
        no_method("fviz_cluster", object, "give a clustering result, or {'data': table, 'cluster': numbers}")
    own = object.get("data") if isinstance(object, Fields | Mapping) else None
    if own is None or isinstance(own, Dist):
        if data is None:
            raise ValueError("data is needed to draw these clusters: pass the table that was clustered")
        return cluster, data
    if data is not None and np.shape(data) != np.shape(own):
        warn("data is not used, because the clustering carries the table that it was made from")
    return cluster, own


def _plane(table: Table, stand: bool, axes: VectorLike) -> tuple[np.ndarray, dict[str, str]]:
    """The two columns themselves, or else two principal components; and their titles."""
    values = table.values
    names = table.column_names
    if len(names) < 2:
        raise ValueError("data must have at least 2 columns to be drawn")
    if stand:
        values = np.nan_to_num(standardize(table)[0])  # a constant column has no spread to draw
    pair = axis_pair(axes, min(values.shape))
    if len(names) > 2:
        fit = prcomp(values, center=False)
        return np.asarray(fit.x)[:, pair], percent_titles(fit, axes)
    titles = {}
    for slot, axis in zip("xy", pair):
        titles[slot] = f"{slot} value" if names[axis] == slot else names[axis]
    return values[:, pair], titles
