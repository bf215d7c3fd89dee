"""Hierarchical clustering on principal components (Husson, Josse and Pagès 2010)."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, number, warn, whole_number
from .._core.fields import NamedList
from .._core.labels import TableLike
from .._core.public import public
from .._core.table import as_frame, numeric_table
from ..base.drawing import plot, show_figures
from ..stats.kmeans import Kmeans, distinct_rows, kmeans
from . import categories, hcpc_tree, parameters, preparation as prepare
from .ca_result import CAResult
from .catdes import catdes, descfreq
from .descriptions import Catdes
from .hcpc_result import HCPCCall, HCPCIndividuals, HCPCResult
from .pca import PCA
from .pca_result import PCAResult
from .preparation import part
from .results import FactorResult

Metric = Literal["euclidean", "manhattan"]
Method = Literal["ward", "single", "complete", "average", "mcquitty", "median", "centroid"]
GraphScale = Literal["inertia", "sqrt-inertia"]
Side = Literal["rows", "columns"]


@dataclass(frozen=True)
class _Subject:
    """What is clustered. `points` are described; the tree is built on the rows of `analysis`."""

    table: pd.DataFrame
    points: pd.DataFrame
    analysis: Any
    whole_index: pd.Index
    first_pass: Kmeans | None = None  # whose centres are the rows of `analysis`


@public(shares=[parameters.PROBA])
def HCPC(
    res: FactorResult | TableLike,
    nb_clust: int = 0,
    consol: bool = True,
    iter_max: int = 10,
    min: int = 3,
    max: int | None = None,
    metric: Metric = "euclidean",
    method: Method = "ward",
    order: bool = True,
    graph_scale: GraphScale = "inertia",
    nb_par: int = 5,
    graph: bool = True,
    proba: float = 0.05,
    cluster_CA: Side = "rows",
    kk: float = np.inf,
    description: bool = True,
) -> HCPCResult:
    """Cluster the rows of a factor analysis by their coordinates, and describe what sets each cluster apart.

    A tree is built and cut, and k-means then improves the clusters. They are numbered along the first axis.

    With the default `metric` and `method` the tree needs no distance matrix, as in `hclust`, so the table can be large.

    Parameters
    ----------
    res : FactorResult or table
        The result of `PCA`, `CA`, `MCA`, `FAMD`, `MFA` or `HMFA`, whose kept axes are used. Or a table, whose numeric
        columns are used unscaled.
    nb_clust : int
        The number of clusters. With -1, 0 or 1, it is the number at which the variance within clusters falls most,
        relatively.
    consol : bool
        Whether to improve the clusters by k-means.
    iter_max : int
        The most passes of that k-means.
    min, max : int
        The range in which the number of clusters is chosen. By default `max` is 10, or half the rows if that is less.
    metric : {"euclidean", "manhattan"}
        The distance between rows.
    method : {"ward", "single", "complete", "average", "mcquitty", "median", "centroid"}
        How the tree joins clusters, as in `hclust`.
    order : bool
        Whether to sort the rows along the first axis before the tree is built.
    graph_scale : {"inertia", "sqrt-inertia"}
        With "inertia" the tree's heights are put in rising order, and with the other they stay as they were found.
    nb_par : int
        How many typical rows, and how many distinctive ones, to list for each cluster.
    graph : bool
        Whether to show the tree and the maps, at a prompt or in a notebook. A script draws nothing.
    cluster_CA : {"rows", "columns"}
        Which points of a `CA` to cluster.
    kk : int
        For a large table, first reduce the rows to so many k-means clusters, and build the tree on those. This draws
        random numbers, and turns `consol` off with a warning.
    description : bool
        Whether to describe the clusters.

    Returns
    -------
    HCPCResult
        The table with each row's cluster in `data_clust`, and the descriptions in `desc_var`, `desc_axes` and
        `desc_ind`.

    References
    ----------
    Husson, Josse and Pagès (2010). Principal component methods, hierarchical clustering, partitional clustering: why
    would we need to choose for visualizing data? Technical report, Agrocampus Ouest.

    Examples
    --------
    >>> HCPC(PCA(data("USArrests"), graph=False), graph=False).data_clust["clust"].value_counts(sort=False).tolist()
    [13, 16, 8, 13]
    """
    metric = match_arg(metric, Metric, "metric")
    method = match_arg(method, Method, "method")
    side = str(cluster_CA).lower().replace("cols", "columns")
    by_rows = match_arg(side, Side, "cluster_CA") == "rows"
    subject = _subject(res, by_rows)
    if number(kk, "kk", 2) < len(subject.points):
        if consol:
            warn("No consolidation has been done after the hierarchical clustering since kk is different from Inf")
        subject = _reduced(subject, res, int(kk))
        consol = False

    in_order, weights, ranks = _sorted(subject.analysis, order)
    coord = in_order.ind.coord
    tree = hcpc_tree.inertia_tree(coord, weights, metric, method)
    most = hcpc_tree.most_clusters(max, len(coord))
    gains = hcpc_tree.with_gains(in_order, tree, subject.first_pass, whole_number(min, "min"), most)
    if match_arg(graph_scale, GraphScale, "graph_scale") == "inertia":
        tree = replace(tree, height=np.sort(tree.height))
    wanted = whole_number(nb_clust, "nb_clust", -np.inf, len(coord))
    clusters = hcpc_tree.cut(tree, wanted if wanted > 1 else gains.nb_clust)
    clusters, between = hcpc_tree.final_clusters(coord.to_numpy(), clusters, iter_max if consol else None)

    call = HCPCCall(
        t=replace(gains, tree=tree),
        min=min,
        max=most,
        X=_with_clusters(coord, clusters),
        bw_before_consol=float(tree.height[::-1][: clusters.max() - 1].sum()),
        bw_after_consol=between,
        vec=False,
        call="HCPC",
        analysis=_first_analysis(res, subject, by_rows),
    )
    of_rows = _clusters_of_rows(subject, clusters, ranks)
    found = HCPCResult(data_clust=_with_clusters(subject.table, of_rows), call=call, _whole_index=subject.whole_index)
    if description:
        found = replace(
            found,
            desc_var=_describe_columns(res, found.data_clust, by_rows, proba),
            desc_axes=catdes(call.X, call.X.shape[1], proba, weights) if subject.first_pass is None else None,
            desc_ind=_describe_rows(subject.points, of_rows, metric, whole_number(nb_par, "nb_par")),
        )
    if graph:
        choices = ("tree", "3D.map", "map") if coord.shape[1] > 1 else ("tree",)
        show_figures(*(partial(plot, found, choice=choice, draw_tree=choice != "map") for choice in choices))
    return found


def _first_analysis(res: Any, subject: _Subject, by_rows: bool) -> FactorResult | None:
    """The analysis that takes raw rows, where the tree stands on another."""
    if isinstance(res, CAResult):
        return res if by_rows else None
    if isinstance(res, FactorResult) and subject.first_pass is not None:
        return res
    return None


def _components(points: Any, row_w: Any = None) -> PCAResult:
    return PCA(points, scale_unit=False, ncp=np.inf, row_w=row_w, graph=False)


def _subject(res: Any, by_rows: bool) -> _Subject:
    if isinstance(res, CAResult):
        return _correspondence_subject(res, by_rows)
    if isinstance(res, FactorResult):
        whole = res["call"].X
        return _Subject(part(whole, res._active_rows()), res["ind"].coord, res, whole.index)
    table = as_frame(res, "res")
    points = table.iloc[:, categories.number_columns(table)]
    if not points.shape[1]:
        raise ValueError("res has no numeric column; run MCA on a table of factors first")
    analysis = _components(points)
    return _Subject(table, analysis.call.X, analysis, table.index)


def _correspondence_subject(res: CAResult, by_rows: bool) -> _Subject:
    call = res.call
    if by_rows:
        table = part(call.Xtot, res._active_rows())
        points = res.row.coord
        margin = call.marge_row
        whole_index = call.Xtot.index
    else:
        extra = prepare.from_zero(call, "col.sup", "quanti.sup", "quali.sup")
        table = part(call.Xtot, None, np.delete(np.arange(call.Xtot.shape[1]), extra)).T
        points = res.col.coord
        margin = call.marge_col
        whole_index = table.index
    analysis = _components(points, np.asarray(margin) * call.X.to_numpy(float).sum())
    return _Subject(table, points, replace(analysis, eig=res.eig), whole_index)


def _reduced(subject: _Subject, res: Any, kk: int) -> _Subject:
    points = subject.points
    if isinstance(res, CAResult):
        points = points * np.sqrt(res.eig.iloc[: points.shape[1], 0].to_numpy())
    distinct = len(distinct_rows(points.to_numpy(float)))
    first_pass = kmeans(points, min(kk, distinct), iter_max=100, nstart=4)
    analysis = _components(first_pass.centers, first_pass.size)
    return replace(subject, analysis=analysis, first_pass=first_pass)


def _row_weights(analysis: Any) -> np.ndarray:
    """The weights of the active rows, as they were given."""
    call = analysis.call
    equal = np.ones(len(analysis.ind.coord))
    return np.asarray(call.get("row.w.init", call.get("row.w", equal)), float)


def _sorted(analysis: Any, order: bool) -> tuple[Any, np.ndarray, np.ndarray]:
    """The analysis with its rows' coordinates in the tree's order; those rows' weights; and their first positions."""
    coord = analysis.ind.coord
    if len(coord) < 3:
        raise ValueError("res must have at least 3 rows to cluster")
    ranks = np.argsort(coord.iloc[:, 0].to_numpy(), kind="stable") if order else np.arange(len(coord))
    points = replace(analysis.ind, coord=coord.iloc[ranks])
    return replace(analysis, ind=points), _row_weights(analysis)[ranks], ranks


def _clusters_of_rows(subject: _Subject, clusters: np.ndarray, ranks: np.ndarray) -> np.ndarray:
    """From the tree's rows back to the table's."""
    unsorted = clusters[np.argsort(ranks)]
    if subject.first_pass is None:
        return unsorted
    return unsorted[np.asarray(subject.first_pass.cluster) - 1]


def _with_clusters(table: pd.DataFrame, clusters: np.ndarray) -> pd.DataFrame:
    table = table.copy()
    table.insert(table.shape[1], "clust", pd.CategoricalIndex(clusters), allow_duplicates=True)
    return table


def _describe_columns(res: Any, data_clust: pd.DataFrame, by_rows: bool, proba: float) -> Catdes | NamedList[Any]:
    last = data_clust.shape[1]
    if not isinstance(res, CAResult):
        weights = _row_weights(res) if isinstance(res, FactorResult) else None
        return catdes(data_clust, last, proba, weights)
    extra = list(prepare.from_zero(res.call, "quanti.sup", "quali.sup")) if by_rows else []
    counts = data_clust.iloc[:, np.delete(np.arange(last - 1), extra)]
    frequency = descfreq(counts, data_clust.iloc[:, -1].array, proba)
    if not extra:
        return frequency
    others = data_clust.iloc[:, [*extra, -1]]
    described = catdes(others, others.shape[1], proba, counts.sum(axis=1).to_numpy())
    return replace(described, frequency=frequency)


def _describe_rows(points: pd.DataFrame, clusters: np.ndarray, metric: str, count: int) -> HCPCIndividuals:
    """For each cluster, the rows nearest its centre, and those farthest from any other centre."""
    values = numeric_table(points).values
    power = 2 if metric == "euclidean" else 1
    centres = hcpc_tree.cluster_centres(values, clusters)
    gaps = np.column_stack([np.linalg.norm(values - centre, power, axis=1) for centre in centres])
    typical = {}
    specific = {}
    for j in range(len(centres)):
        members = clusters == j + 1
        index = points.index[members]
        to_own = pd.Series(gaps[members, j], index)
        to_each_other = np.delete(gaps[members], j, axis=1)
        to_others = pd.Series(to_each_other.min(axis=1, initial=np.inf), index)
        typical[str(j + 1)] = to_own.sort_values(kind="stable").iloc[:count]
        specific[str(j + 1)] = to_others.sort_values(kind="stable", ascending=False).iloc[:count]
    return HCPCIndividuals(para=NamedList(typical), dist=NamedList(specific))
