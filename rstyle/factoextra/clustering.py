"""factoextra's shortcuts: a tree and its cut, or any clustering with its silhouettes, in one call."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, cast, get_args

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, whole_number
from .._core.fields import Deferred, NamedList, Postponed
from .._core.labels import Matrix, TableLike, Vector
from .._core.parameters import NUMERIC_TABLE
from .._core.public import public
from .._core.result import Extension, MaybeNone, OnDemand, Role, extended, fields_of, result, spelt
from .._core.sums import r_mean
from .._core.table import numeric_table
from ..base.drawing import draw, show_figures
from ..base.generics import attr
from ..base.scale import scale
from ..base.stream import private_stream
from ..cluster.agnes_kernel import AgnesMethod
from ..cluster.clara import clara
from ..cluster.dissimilarity import observations
from ..cluster.fanny import FannyMetric, fanny
from ..cluster.gap import ClusGap, clusGap, maxSE
from ..cluster.pam import pam
from ..cluster.partition import SilhouetteInfo
from ..cluster.silhouette import silhouette, sortSilhouette
from ..cluster.twins import Twins, agnes, diana
from ..stats.dist import dist
from ..stats.dist_object import Dist, require_dist
from ..stats.hclust import Hclust, cutree, hclust
from ..stats.kmeans import Algorithm, Kmeans, kmeans
from ..stats.landmarks import NEWDATA, OWN_FIELDS, Landmarks, nearest_points
from ..stats.linkage import Linkage
from ..stats.measuring import DistMethod
from ..stats.planning import Job, planner_of
from .distances import RowDistance, get_dist

if TYPE_CHECKING:
    from ..viz.kit.figure import Figure

TreeFunction = Literal["hclust", "agnes", "diana"]
TreeLinkage = Literal[Linkage, AgnesMethod]
ClusterFunction = Literal["kmeans", "pam", "clara", "fanny", TreeFunction]

_PARTITIONS: dict[str, Callable[..., Any]] = {"kmeans": kmeans, "pam": pam, "clara": clara, "fanny": fanny}
_MOST_SILHOUETTES_AT_ONCE = 20_000  # their time grows with the square of the rows, and that of a tree need not


class Shortcut(Extension):
    """The base of the results of hcut and eclust, which may have scaled their table."""

    def keys(self) -> list[str]:  # type: ignore[override]
        """The names of R's fields, as R spells them."""
        return [name for name in super().keys() if name not in OWN_FIELDS]  # noqa: SIM118

    @public(shares=[NEWDATA])
    def r_predict(self, newdata: TableLike, *, stand: bool | None = None) -> Vector:
        """What `predict(fit, newdata)` gives, in the fit's metric and scaling.

        A partition places rows as its own method does. A tree gives the cluster of the nearest fitted row, so a
        fitted row gets its own, unless the cut parts it from a row at distance 0. A fit of a dist is refused.

        Parameters
        ----------
        stand : bool, optional
            Whether the fit had `stand`. It is needed only for a scaled table in R's file, which does not tell
            `hcut(x, stand = TRUE)` from `hcut(scale(x))`.

        Returns
        -------
        Series or ndarray
            Each row's cluster, from 1, under its own label.
        """
        if isinstance(self.data, Dist):
            raise ValueError(
                "predict cannot measure new rows for a fit that was made from a dist; fit the table itself"
            )
        if not hasattr(self, "_landmarks"):
            raise ValueError('predict cannot place rows in the fuzzy clusters of fanny; use "pam" or "kmeans"')
        return replace(self._landmarks(), scaling=self._scaling(stand)).place(newdata)

    def _scaling(self, stand: bool | None) -> Any:
        if self.scaling is not None:
            if stand is not None and not stand:
                raise ValueError("stand is False, but the fit had stand=True; leave it out")
            return self.scaling
        found = _scaling_of(self.data)
        if found is None and stand:
            raise ValueError("stand is True, but the fit kept no scaling; leave it out")
        if found is not None and stand is None:
            way_out = "give stand=True if it did and newdata is raw, or stand=False if newdata is scaled already"
            raise ValueError(f"predict cannot tell whether this fit scaled its table itself; {way_out}")
        return found if stand else None


def _scaling_of(data: Matrix | Dist) -> NamedList[np.ndarray] | None:
    centres = attr(data, "scaled:center")
    spreads = attr(data, "scaled:scale")
    if centres is None or spreads is None:
        return None
    return NamedList(center=np.asarray(centres), scale=np.asarray(spreads))


@result
class Hcut(Shortcut):
    """A tree with its cut into clusters. It has the fields of its Hclust, Agnes or Diana too, and serves as one."""

    r_class = ("hcut",)

    cluster: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The cluster of each row, from 1."""
    nbclust: int
    """The number of clusters."""
    silinfo: SilhouetteInfo | MaybeNone = cast(Any, OnDemand())
    """The silhouettes, unless there is just one cluster, or one for each row. Many are measured when first read."""
    size: Annotated[np.ndarray, Role.COUNTS]
    """The number of rows in each cluster."""
    data: Annotated[Matrix, Role.PER_ROW | Role.INPUT]
    """The table, scaled if that was asked for; or the Dist that was given."""
    scaling: Annotated[Any, Role.INPUT | Role.WORKING_COPY] = None
    """With `stand`, the `center` and `scale` of each column, for `predict`. R lacks it."""
    measure: Annotated[Any, Role.INPUT | Role.WORKING_COPY] = None
    """For `predict`, the `metric`, where the tree does not name it. R lacks it."""

    def _landmarks(self) -> Landmarks:
        nearest = partial(nearest_points, method=self._metric())
        columns = getattr(self.data, "columns", None)
        return Landmarks(
            numeric_table(self.data, missing=True).values, np.asarray(self.cluster), columns, nearest, True
        )

    def _metric(self) -> str:
        """R's tree may not name it. Then it is the one that gives the fit's silhouettes."""
        if self.measure is not None:
            return self.measure["metric"]
        if named := _named_metric(self):
            return named
        others = [metric for metric in get_args(RowDistance) if metric != "minkowski"]  # which is Euclidean here
        metrics = [metric for metric in others if self._has_silhouettes_of(metric)]
        if len(metrics) != 1:
            raise ValueError("predict cannot tell the hc_metric of this tree; fit it again in rstyle")
        return metrics[0]

    def _has_silhouettes_of(self, metric: RowDistance) -> bool:
        d = get_dist(self.data, metric)
        if self.silinfo is None or not np.isfinite(d.values).all():
            return False
        found: Any = _silinfo(np.asarray(self.cluster), d)
        return np.allclose(found.clus_avg_widths, self.silinfo.clus_avg_widths, rtol=1e-9, atol=0)


def _named_metric(tree: Any) -> str | None:
    return tree.get("dist.method") or getattr(tree.get("diss"), "method", None)


@result
class Eclust(Shortcut):
    """A clustering with its silhouettes. It has the fields of the method's own result too, and serves as one."""

    r_class = ("eclust",)

    clust_plot: OnDemand["Figure"] = spelt("clust_plot", default=OnDemand())
    """With `graph`, the figure of a partition's clusters. It is drawn when it is read."""
    silinfo: SilhouetteInfo | MaybeNone = cast(Any, OnDemand())
    """The silhouettes, unless there is just one cluster. A tree keeps those of `hcut`."""
    nbclust: int
    """The number of clusters."""
    data: Annotated[Matrix, Role.PER_ROW | Role.INPUT]
    """The table, scaled if that was asked for; or the Dist that was given."""
    gap_stat: ClusGap | MaybeNone = spelt("gap_stat", default=None)
    """The gap statistic, if it chose the number of clusters."""
    scaling: Annotated[Any, Role.INPUT | Role.WORKING_COPY] = None
    """With `stand`, the `center` and `scale` of each column, for `predict`. R lacks it."""

    if TYPE_CHECKING:  # every method's own result has it

        @property
        def cluster(self) -> Vector: ...


@result
class Hkmeans(Kmeans):
    """A partition by k-means that started from the clusters of a tree."""

    r_class = ("hkmeans",)

    data: Annotated[Matrix, Role.PER_ROW | Role.INPUT]
    """The table."""
    hclust: Hclust
    """The tree."""

    _title: ClassVar[str] = "Hierarchical K-means clustering"


@public
def hcut(
    x: TableLike | Dist,
    k: int = 2,
    isdiss: bool | None = None,
    hc_func: TreeFunction = "hclust",
    hc_method: TreeLinkage = "ward.D2",
    hc_metric: RowDistance = "euclidean",
    stand: bool = False,
    graph: bool = False,
) -> Hcut:
    """Build a tree of the rows and cut it into `k` clusters.

    Parameters
    ----------
    x : table or Dist
        Numbers with a row for each observation, or the distances between the rows.
    k : int
        The number of clusters.
    isdiss : bool, optional
        True insists that `x` is a Dist. A Dist is recognised without it.
    hc_func : {"hclust", "agnes", "diana"}
        The function that builds the tree.
    hc_method : str
        The distance between two clusters: a `method` of `hclust` or `agnes`. diana has none.
    hc_metric : str
        The distance between two rows of a table: a `method` of `get_dist`.
    stand : bool
        Whether to `scale` the columns first.
    graph : bool
        Whether to show the tree, at a prompt or in a notebook.

    Returns
    -------
    Hcut
        The tree, with each row's `cluster`, the `size` of the clusters, and their silhouettes, `silinfo`.

    Examples
    --------
    >>> hcut(data("USArrests"), 4, stand=True).size
    array([ 7, 12, 19, 12])
    """
    if isdiss:
        x = require_dist(x, "x")
    tree, d, data = _tree(x, hc_func, hc_method, hc_metric, stand)
    cluster = cutree(tree, whole_number(k, "k", 1, d.Size))
    size = np.bincount(cluster)[1:]
    measure = None
    if not isinstance(data, Dist) and _named_metric(tree) is None:
        measure = NamedList(metric=d.method or match_arg(hc_metric, RowDistance, "hc_metric"))
    cut = extended(
        tree,
        Hcut,
        cluster=cluster,
        nbclust=k,
        silinfo=_silinfo_when_needed(cluster, d),
        size=size,
        data=data,
        scaling=_scaling_of(data) if stand else None,
        measure=measure,
    )
    if graph:
        show_figures(partial(draw, "fviz_dend", cut))
    return cut


def _standardized(x: TableLike | Dist, stand: bool) -> Matrix | Dist:
    """The table as floats, which results keep for figures."""
    if isinstance(x, Dist):
        if stand:
            raise ValueError("stand applies to a table, but x is a dist")
        return x
    table = numeric_table(x, missing=True)
    if not stand:
        return table.like(table.values.copy())
    is_constant = np.fmax.reduce(table.values) == np.fmin.reduce(table.values)
    if is_constant.any():
        raise ValueError(f"stand cannot scale the constant column {table.name_columns(is_constant)}; drop it first")
    return scale(x)


@public  # it gets the options that a user gives to clusGap
def _tree(
    x: TableLike | Dist,
    hc_func: TreeFunction = "hclust",
    hc_method: Any = "ward.D2",
    hc_metric: RowDistance = "euclidean",
    stand: bool = False,
) -> tuple[Hclust | Twins, Dist, Matrix | Dist]:
    """The tree, its distances and their table."""
    data = _standardized(x, stand)
    hc_func = match_arg(hc_func, TreeFunction, "hc_func")
    if isinstance(data, Dist) and hc_metric not in ("euclidean", data.method):
        raise ValueError("hc_metric applies to a table, but x is a dist")
    d = data if isinstance(data, Dist) else get_dist(data, hc_metric)
    if hc_func == "hclust":
        return hclust(d, hc_method), d, data
    if hc_func == "diana":
        return diana(d), d, data
    if hc_method in ("ward.D", "ward.D2"):
        hc_method = "ward"
    return agnes(d, method=hc_method), d, data


def _silinfo_when_needed(cluster: Vector, d: Dist) -> SilhouetteInfo | Postponed | None:
    if d.Size > _MOST_SILHOUETTES_AT_ONCE and 1 < len(np.unique(cluster)) < d.Size:
        return Postponed(_silinfo, cluster.copy(), d)
    return _silinfo(cluster, d)


def _silinfo(cluster: Vector, d: Dist) -> SilhouetteInfo | None:
    found = silhouette(cluster, d)
    if not isinstance(found, pd.DataFrame):
        return None
    numbered = found.set_axis(pd.RangeIndex(1, d.Size + 1)) if d.Labels is None else found
    widths = pd.DataFrame(sortSilhouette(numbered))
    by_cluster = widths["sil_width"].groupby(widths["cluster"].to_numpy())
    return SilhouetteInfo(
        widths=widths.astype({"cluster": "category"}),
        clus_avg_widths=by_cluster.mean().to_numpy(),
        avg_width=widths["sil_width"].mean(),
    )


def _cuts(values: np.ndarray, ks: Sequence[int], options: dict[str, Any]) -> list[np.ndarray]:
    tree = _tree(values, **options)[0]
    return [np.asarray(cutree(tree, k)) for k in ks]


@planner_of(hcut)
def _(values: np.ndarray, ks: Sequence[int], **options: Any) -> Job:
    return partial(_cuts, values, ks, options)


def gap_choice(gap_stat: ClusGap, rule: Mapping[str, Any] | None) -> int:
    """The k that factoextra's list of `method` and `SE.factor` picks."""
    options = {name.replace(".", "_"): value for name, value in (rule or {}).items()}
    return maxSE(gap_stat.Tab["gap"], gap_stat.Tab["SE.sim"], **options)


@public(shares=[hcut, clusGap])
def eclust(
    x: TableLike | Dist,
    FUNcluster: ClusterFunction = "kmeans",
    k: int | TableLike = None,
    k_max: int = 10,
    stand: bool = False,
    graph: bool = True,
    hc_metric: RowDistance = "euclidean",
    hc_method: TreeLinkage = "ward.D2",
    gap_maxSE: Mapping[str, Any] | None = None,
    nboot: int = 100,
    verbose: bool | None = None,
    seed: int = 123,
    **options: Any,
) -> Eclust:
    """Cluster by any of seven methods, choose the number of clusters if need be, and measure the silhouettes.

    Parameters
    ----------
    FUNcluster : {"kmeans", "pam", "clara", "fanny", "hclust", "agnes", "diana"}
        The name of the method. The last three build a tree, and only they take `hc_metric` and `hc_method`.
    k : int, optional
        The number of clusters; for k-means it may be a table of starting centres. By default the gap statistic
        chooses it.
    k_max : int
        The most clusters that the gap statistic tries.
    graph : bool
        Whether to show the clusters, at a prompt or in a notebook, and to keep that figure as `clust_plot`.
    gap_maxSE : dict, optional
        The `method` and `SE_factor` by which `maxSE` picks k from the gap statistic.
    nboot : int
        How many random tables the gap statistic draws.
    seed : int
        The seed of this call's own random numbers. Those that follow `set_seed` stay as they were.
    **options
        Further arguments of the method, such as `nstart`.

    Returns
    -------
    Eclust
        The method's result, with each row's `cluster`, the silhouettes (`silinfo`), `nbclust` and any `gap_stat`.

    Examples
    --------
    >>> eclust(scale(data("USArrests")), "pam", k=2, graph=False).silinfo.avg_width.round(2)
    np.float64(0.41)
    """
    name = match_arg(FUNcluster, ClusterFunction, "FUNcluster")
    data = _standardized(x, stand)
    method = _PARTITIONS.get(name, hcut)
    is_tree = name not in _PARTITIONS
    if is_tree:
        options |= {"hc_func": name, "hc_method": hc_method, "hc_metric": hc_metric}
    elif hc_metric not in ("euclidean", options.get("metric")) or hc_method != "ward.D2":
        raise ValueError(f"hc_metric and hc_method apply to trees, not to {name}")
    if isinstance(data, Dist) and (k is None or name == "kmeans"):
        raise ValueError("x must be a table, not a dist, for kmeans and for choosing k")
    gap_stat = None
    with private_stream(seed):
        if k is None:
            gap_stat = clusGap(data, method, k_max, nboot, verbose=verbose, **options)
            k = gap_choice(gap_stat, gap_maxSE)
        fit = method(data, k, **options)
    count = fit.membership.shape[1] if name == "fanny" else int(np.max(fit.cluster))
    if is_tree:
        figure = None
        silinfo = fields_of(fit)["silinfo"]
        if graph:
            show_figures(partial(draw, "fviz_dend", fit))
    else:
        figure = _shown_clusters(fit, data, name) if graph else None
        silinfo = _silinfo_when_needed(fit.cluster, _own_distances(data, options.get("metric", "euclidean")))
    scaling = _scaling_of(data) if stand else None
    return extended(
        fit, Eclust, clust_plot=figure, silinfo=silinfo, nbclust=count, data=data, gap_stat=gap_stat, scaling=scaling
    )


def _shown_clusters(fit: Any, data: Matrix | Dist, name: str) -> Deferred | None:
    """Show the figure of a partition, if the data allow one, and give the way to make it again."""
    if isinstance(data, Dist) or np.shape(data)[1] < 2:
        return None
    figure = Deferred(draw, "fviz_cluster", fit, data)
    show_figures(partial(figure, main=f"{name.upper()} Clustering"))
    return figure


def _own_distances(data: Matrix | Dist, metric: str) -> Dist:
    """The distances by which the method itself went."""
    if isinstance(data, Dist):
        return data
    if metric == "jaccard":
        return dist(data, "binary")
    return observations(data, diss=False, metric=metric, stand=False, metrics=FannyMetric, copies=0).d


@public(shares=[NUMERIC_TABLE, kmeans])
def hkmeans(
    x: TableLike,
    k: int,
    hc_metric: DistMethod = "euclidean",
    hc_method: Linkage = "ward.D2",
    iter_max: int = 10,
    km_algorithm: Algorithm = "Hartigan-Wong",
) -> Hkmeans:
    """k-means, started from the means of a tree's `k` clusters, so that nothing is left to chance.

    Parameters
    ----------
    k : int
        The number of clusters.
    hc_metric : str
        The tree's distance between two rows: a `method` of `dist`.
    hc_method : str
        The tree's distance between two clusters: a `method` of `hclust`.
    km_algorithm : {"Hartigan-Wong", "Lloyd", "Forgy", "MacQueen"}
        The `algorithm` of `kmeans`.

    Returns
    -------
    Hkmeans
        A Kmeans, with each row's `cluster` and the `centers`, that also holds the tree as `hclust`.

    Examples
    --------
    >>> hkmeans(scale(data("USArrests")), 4).size
    array([ 8, 13, 16, 13])
    """
    table = numeric_table(x)
    tree = hclust(dist(x, hc_metric), hc_method)
    k = whole_number(k, "k", 1, len(table.values))
    cluster = np.asarray(cutree(tree, k))
    centres = np.array([r_mean(table.values[cluster == number]) for number in range(1, k + 1)])
    fit = kmeans(x, centres, iter_max, algorithm=km_algorithm)
    return Hkmeans(**fields_of(fit), data=table.like(table.values.copy()), hclust=tree)
