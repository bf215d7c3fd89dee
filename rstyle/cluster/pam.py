"""Partitioning around medoids."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal, get_args, overload

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, positions, refuse, whole_number
from .._core.labels import Matrix, TableLike, Vector, VectorLike, vector
from .._core.parameters import REFUSED_TRACE
from .._core.printing import Printout, Report, Shown
from .._core.public import public
from .._core.result import MaybeNone, Role, result
from ..base.stream import stream
from ..stats.cluster_distances import distance_extremes
from ..stats.dist_object import Dist, unmeasured_rows
from ..stats.landmarks import NEWDATA, Landmarks, nearest_points
from ..stats.planning import Job, fit_each, planner_of
from ..stats.streaming import Square, streamable
from ..stats.tree import by_first_appearance
from .dissimilarity import Dissimilarity, Metric, labels_or_numbers, observations
from .measure import medoids_and_scaling, metric_of, noted_measure
from .medoids import Search
from .parameters import TABLE_OR_DIST
from .partition import (
    Partition,
    SilhouetteInfo,
    components,
    dissimilarity_report,
    require_room,
    silhouette_info,
    spread_about_medoids,
    table_rows,
)

Variant = Literal["original", "o_1", "o_2", "f_3", "f_4", "f_5", "faster"]


@result
class Pam(Partition):
    """A partition around medoids: the rows that best stand for their clusters. `cluster` is short for `clustering`."""

    r_class = ("pam", "partition")

    medoids: Annotated[Matrix, Role.SOME_ROWS | Role.ROW_LABELS]
    """The medoids' rows of the table; or, if distances were given, their labels or numbers."""
    id_med: Annotated[np.ndarray, Role.POSITIONS]
    """The medoids' row numbers, from 1."""
    clustering: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The cluster of each row, from 1."""
    objective: pd.Series
    """The mean distance from a row to its medoid, at the start (`build`) and at the end (`swap`)."""
    isolation: Annotated[pd.Series, Role.PER_CLUSTER]
    """For each cluster: "L*" if its diameter is below its separation; "L" if each of its rows is nearer to all
    its fellows than to any outsider; else "no"."""
    clusinfo: pd.DataFrame
    """Each cluster's `size`, greatest and mean distance to the medoid, `diameter`, and `separation` from the rest."""
    silinfo: SilhouetteInfo | MaybeNone
    """The silhouettes, if there are several clusters."""
    diss: Annotated[Dissimilarity | MaybeNone, Role.PER_ROW]
    """The distances between the rows, if they were kept."""
    call: Annotated[str, Role.SOURCE] = "pam(x, k)"
    """The call, as text."""
    data: Annotated[Matrix, Role.PER_ROW | Role.INPUT] = None
    """The table, standardised if that was asked for, if it was kept."""
    measure: Annotated[Any, Role.INPUT | Role.WORKING_COPY] = None
    """For `predict`, the `metric` and any `center` and `scale`, where the other fields do not tell. R lacks it."""

    @public(shares=[NEWDATA])
    def r_predict(self, newdata: TableLike) -> Vector:
        """What `predict(fit, newdata)` gives: the cluster of the nearest medoid, in the fit's metric and scaling.

        Missing values are left out, as in the fit. A fit that was made from a dist is refused. A fitted row gets its
        own cluster, unless two medoids are as near.

        Returns
        -------
        Series or ndarray
            Each row's cluster, from 1, under its own label.
        """
        return self._landmarks().place(newdata)

    def _landmarks(self) -> Landmarks:
        medoids, scaling = medoids_and_scaling(self, self.id_med)
        nearest = partial(nearest_points, method=metric_of(self, medoids), multiply=True)
        order = np.argsort(self.id_med)  # as in the fit, a tie goes to the medoid that comes first in the table
        return Landmarks(medoids[order], order + 1, self._columns(), nearest, True, scaling)

    def r_summary(self) -> Printout:
        """What `summary(fit)` gives: the fit with its clusters' spreads and silhouettes, to print."""
        parts = [
            *self._opening(),
            "\nNumerical information per cluster:",
            self.clusinfo,
            f"\nIsolated clusters:\n L-clusters: {self._graded('L')}\n L*-clusters: {self._graded('L*')}",
            *self._silhouette_report(),
            *dissimilarity_report(self),
            *components(self),
        ]
        return Printout(parts, self)

    def _graded(self, grade: str) -> str:
        found = self.isolation.index[self.isolation == grade]
        if found.empty:
            return "character(0)"
        return " ".join(["[1]", *map(str, found)])

    def _medoids_with_ids(self) -> pd.DataFrame | Shown:
        if np.ndim(self.medoids) == 2:
            table = self._medoids_shown()
            table.insert(0, "ID", self.id_med, allow_duplicates=True)
            return table
        is_labelled = isinstance(self.medoids, pd.Index)
        ids = self.id_med.astype(str) if is_labelled else self.id_med
        return Shown(pd.DataFrame({"ID": ids, "": self.medoids}), quote=is_labelled)

    def _opening(self) -> Report:
        yield "Medoids:"
        yield self._medoids_with_ids()
        yield "Clustering vector:"
        yield self.clustering
        yield "Objective function:"
        yield self.objective

    def _report(self) -> Report:
        yield from self._opening()
        yield from components(self)


@dataclass(frozen=True)
class _Fit:
    """What one start reached: the objective before and after the swaps, and each row's medoid and distance to it."""

    built: float
    total: float
    nearest: np.ndarray
    gaps: np.ndarray


@overload
def pam(
    x: TableLike | Dist,
    k: int,
    diss: bool | None = ...,
    metric: Metric = ...,
    medoids: VectorLike = ...,
    nstart: int | None = ...,
    stand: bool = ...,
    cluster_only: Literal[False] = ...,
    do_swap: bool = ...,
    keep_diss: bool | None = ...,
    keep_data: bool | None = ...,
    variant: Variant | None = ...,
    pamonce: int = ...,
    trace_lev: int = ...,
) -> Pam: ...
@overload
def pam(x: TableLike | Dist, k: int, *, cluster_only: bool, **options: Any) -> Vector: ...
@public(shares=[TABLE_OR_DIST, REFUSED_TRACE])  # type: ignore[misc]  # the second overload leaves its options open
def pam(
    x: TableLike | Dist,
    k: int,
    diss: bool | None = None,
    metric: Metric = "euclidean",
    medoids: VectorLike = None,
    nstart: int | None = None,
    stand: bool = False,
    cluster_only: bool = False,
    do_swap: bool = True,
    keep_diss: bool | None = None,
    keep_data: bool | None = None,
    variant: Variant | None = None,
    pamonce: int = 0,
    trace_lev: int = 0,
) -> Pam | Vector:
    """Choose `k` rows, the medoids, so that every row is as near as can be to one of them.

    It is less swayed by outliers than k-means, and works with any distances. It needs no distance matrix, but its time
    grows with the square of the rows: for a very large table use `clara`.

    Parameters
    ----------
    medoids : vector or "random", optional
        The rows to start from, by label or by number from 1. By default they are chosen one by one, each the
        best addition; they are random with `nstart`, or with the variant "faster".
    nstart : int, optional
        How many random starts to try. The best is kept.
    do_swap : bool
        Whether to improve the start, by swapping medoids with other rows.
    variant : {"original", "o_1", "o_2", "f_3", "f_4", "f_5", "faster"}, optional
        The order in which swaps are tried. All run at about the same speed, and each gives R's answer for it.
    pamonce : int
        The variant by its number, from 0 to 6. Give only one of the two.

    Returns
    -------
    Pam
        The `medoids`, each row's `clustering`, and the silhouettes, `silinfo`. With `cluster_only`, the clusters.

    References
    ----------
    Kaufman and Rousseeuw (1990). Finding Groups in Data, chapter 2. Wiley.

    Schubert and Rousseeuw (2021). Fast and eager k-medoids clustering. Information Systems 101, 101804.

    Examples
    --------
    >>> list(pam(scale(data("USArrests")), 4).medoids.index)
    ['Alabama', 'Michigan', 'Oklahoma', 'New Hampshire']
    """
    refuse("the compiled loops print nothing", trace_lev=trace_lev)
    chosen = _chosen_variant(variant, pamonce)
    given = observations(x, diss, metric, stand, copies=0)
    d = streamable(given.d, "x", is_reread=True)
    n = d.Size
    k = whole_number(k, "k", 1, n - 1)
    require_room(n, k, copies=0 if unmeasured_rows(d) else 1)
    # As in R, "faster" starts at random only when it is asked for by name.
    starts = _starts(medoids, nstart, bool(variant) and chosen == "faster", d, k)
    matrix = Square(d)
    fits = [_fit(matrix, k, start, chosen, do_swap) for start in starts]
    best = min(fits, key=lambda fit: fit.total)
    cluster = by_first_appearance(best.nearest) - 1
    if cluster_only:
        return vector(cluster + 1, d.Labels)
    rows = pd.unique(best.nearest)
    clusinfo, isolation = _cluster_info(d, cluster, k, best.gaps)
    data = given.kept_data(keep_data)
    return Pam(
        medoids=labels_or_numbers(d.Labels, rows) if given.table is None else table_rows(given.table, rows),
        id_med=rows + 1,
        clustering=vector(cluster + 1, d.Labels),
        objective=pd.Series({"build": best.built / n, "swap": best.total / n}),
        isolation=isolation,
        clusinfo=clusinfo,
        silinfo=silhouette_info(d, cluster, k),
        diss=given.kept_diss(keep_diss, given.table is not None),
        data=data,
        measure=noted_measure(given.table, d.attrs["Metric"], stand, data is not None),
    )


def _chosen_variant(variant: Variant | None, pamonce: int) -> Variant:
    if variant is not None and pamonce:
        raise ValueError("give only one of variant and pamonce")
    if variant:
        return match_arg(variant, Variant, "variant")
    return get_args(Variant)[whole_number(int(pamonce), "pamonce", 0, 6)]


def _starts(medoids: Any, nstart: int | None, is_faster: bool, d: Dist, k: int) -> list[Any]:
    """The starting rows of each fit. None leaves them to BUILD."""
    if medoids is None and nstart is None and not is_faster:
        return [None]
    if medoids is None or (isinstance(medoids, str) and medoids == "random"):
        count = 1 if nstart is None else whole_number(nstart, "nstart")
        return [stream().distinct(d.Size, k) for _ in range(count)]
    refuse("it repeats random starts, and medoids are given", nstart=nstart)
    rows = positions(medoids, d.Size if d.Labels is None else d.Labels, "medoids")
    if len(rows) != k or len(set(rows)) != k:
        raise ValueError(f"medoids must be {k} different rows")
    return [rows]


def _fit(matrix: Square, k: int, start: np.ndarray | None, variant: Variant, do_swap: bool) -> _Fit:
    search = Search(matrix, k, start, variant)
    built = search.total
    is_best_already = k == 1 and start is None
    if do_swap and not is_best_already:
        search.improve()
    return _Fit(built, search.total, *search.nearest_medoids())


def _cluster_info(d: Dist, cluster: np.ndarray, k: int, gaps: np.ndarray) -> tuple[pd.DataFrame, pd.Series]:
    """The fields `clusinfo` and `isolation`."""
    nearest, farthest = distance_extremes(d, cluster, k)
    nearest[cluster, np.arange(d.Size)] = np.inf
    outside = nearest.min(axis=0) if k > 1 else np.zeros(d.Size)
    members = [cluster == number for number in range(k)]
    info = spread_about_medoids(cluster, gaps)
    info["diameter"] = np.array([farthest[rows].max() for rows in members])
    info["separation"] = np.array([outside[rows].min() for rows in members])
    grades = [_isolation(farthest[rows], outside[rows]) for rows in members]
    isolation = pd.Series(pd.Categorical(grades, ["no", "L", "L*"]), pd.RangeIndex(1, k + 1))
    return pd.DataFrame(info), isolation


def _isolation(to_farthest_fellow: np.ndarray, to_nearest_outsider: np.ndarray) -> str:
    if len(to_farthest_fellow) == 1:
        return "no"
    if to_farthest_fellow.max() < to_nearest_outsider.min():
        return "L*"
    if (to_farthest_fellow < to_nearest_outsider).all():
        return "L"
    return "no"


def _clusters_only(x: np.ndarray, k: int, **options: Any) -> dict[str, Any]:
    return {"cluster": pam(x, k, **{**options, "cluster_only": True})}


@planner_of(pam)
def _(values: np.ndarray, ks: Sequence[int], **options: Any) -> Job:
    job = partial(fit_each, _clusters_only, values, ks, options)
    may_draw = {"medoids", "nstart", "variant"} & set(options)
    return partial(list, job()) if may_draw else job
