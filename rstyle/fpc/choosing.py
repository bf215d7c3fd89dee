"""Choosing the number of clusters by a criterion."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

import numpy as np

from .._core.arguments import as_list, match_arg, refuse, whole_number
from .._core.labels import TableLike, VectorLike
from .._core.numbers import format_number
from .._core.public import public
from .._core.result import Result, fields_of, result
from .._core.table import Table, numeric_table
from .._core.threads import in_threads
from ..base.random import set_seed
from ..base.scale import scale
from ..base.stream import stream
from ..cluster.clara import Clara, clara
from ..cluster.pam import Pam, pam
from ..cluster.silhouette import silhouette
from ..stats.dist import dist
from ..stats.dist_object import Dist, as_dist
from ..stats.kmeans import Kmeans, kmeans, kmeans_result, plan_fit
from ..stats.kmeans_starts import Fit
from ..stats.scatter import calinski_harabasz, total_ss
from . import parameters
from .criteria import calinhara, dudahart2
from .statistics import cluster_stats

KmeansCriterion = Literal["ch", "asw"]
PamCriterion = Literal["asw", "multiasw", "ch"]
Runs = list[Callable[[], Fit]]


@result
class Kmeansruns(Kmeans):
    """The best k-means over several numbers of clusters. To R it is a `kmeans` with two more fields."""

    crit: np.ndarray
    """The criterion for each number of clusters from 1, with 0 for those that were not tried."""
    bestk: int
    """The number of clusters that was chosen."""


@result
class Pamk(Result):
    """The best clustering around medoids over several numbers of clusters."""

    r_known_by_fields = True

    pamobject: Pam | Clara
    """The clustering that was chosen."""
    nc: int
    """Its number of clusters."""
    crit: np.ndarray
    """The criterion for each number of clusters from 1, or 0 if untried. For 1 it is the p-value of `dudahart2`."""


@public(shares=[parameters.CLUSTERING], passes_to=[kmeans])
def kmeansruns(
    data: TableLike,
    krange: VectorLike = range(2, 11),
    criterion: KmeansCriterion = "ch",
    iter_max: int = 100,
    runs: int = 100,
    scaledata: bool = False,
    alpha: float = 0.001,
    critout: bool = False,
    plot: bool = False,
    **options: Any,
) -> Kmeansruns:
    """Run k-means many times for each number of clusters, and keep the best of all.

    Parameters
    ----------
    criterion : {"ch", "asw"}
        What chooses the number of clusters: the Calinski-Harabasz index, or the average silhouette width.
    runs : int
        How many times k-means is run for each number of clusters. The tightest result is kept.
    scaledata : bool
        Whether to `scale` the columns first.
    plot : bool
        Refused unless off. Use `fviz_cluster` on the result.
    **options
        Further arguments of `kmeans`, such as `algorithm`.

    Returns
    -------
    Kmeansruns
        A `Kmeans` that also has the chosen number of clusters, `bestk`, and the criterion for each, `crit`.

    Examples
    --------
    >>> kmeansruns(data("ruspini"), range(2, 7), runs=10).bestk
    4
    """
    return plan_kmeansruns(data, krange, criterion, iter_max, runs, scaledata, alpha, critout, plot, **options)()


def plan_kmeansruns(
    data: TableLike,
    krange: VectorLike,
    criterion: KmeansCriterion = "ch",
    iter_max: int = 100,
    runs: int = 100,
    scaledata: bool = False,
    alpha: float = 0.001,
    critout: bool = False,
    plot: bool = False,
    **options: Any,
) -> Callable[[], Kmeansruns]:
    """Draw every start now. A k-means that cannot start fails at once: trying again would never help."""
    refuse("use fviz_cluster on the result", plot=plot)
    refuse(
        "the rows are data, and krange gives the numbers of clusters", x="x" in options, centers="centers" in options
    )
    table = numeric_table(scale(data) if scaledata else data, "data")
    ks = _counts(krange)
    runs = whole_number(runs, "runs")
    criterion = match_arg(criterion, KmeansCriterion, "criterion")
    plans = {}
    for k in ks:
        if k > 1:
            plans[k] = [plan_fit(table.values, k, iter_max, **options) for _ in range(runs)]
    return partial(_best_kmeans, table, plans, 1 in ks, criterion, alpha, critout)


def _best_kmeans(
    table: Table, plans: dict[int, Runs], may_be_one: bool, criterion: str, alpha: float, critout: bool
) -> Kmeansruns:
    x = table.values
    fits = {k: _tightest(runs, x.size * k) for k, runs in plans.items()}
    if criterion == "asw":
        d = dist(x)
        scores = {k: _average_width(fit.cluster, d) for k, fit in fits.items()}
    else:
        scores = {k: calinski_harabasz(total_ss(x), fit.total, len(x), k) for k, fit in fits.items()}
    crit, best = _criteria(scores, max(plans, default=1), critout)
    if may_be_one and (best == 1 or dudahart2(x, fits[2].cluster, alpha).cluster1):
        best = 1
        fits[1] = plan_fit(x, x[:1])()
    return Kmeansruns(**fields_of(kmeans_result(table, fits[best])), crit=crit, bestk=best)


def _tightest(runs: Runs, work_of_a_pass: int) -> Fit:
    fits = in_threads(lambda run: run(), runs, 10 * work_of_a_pass * len(runs))
    return min(fits, key=lambda fit: fit.total)


@public(shares=[parameters.CLUSTERING], passes_to=[pam, clara])
def pamk(
    data: Dist | TableLike,
    krange: VectorLike = range(2, 11),
    criterion: PamCriterion = "asw",
    usepam: bool = True,
    scaling: bool | VectorLike = False,
    alpha: float = 0.001,
    diss: bool | None = None,
    critout: bool = False,
    ns: int = 10,
    seed: int | None = None,
    **options: Any,
) -> Pamk:
    """Cluster around medoids for each number of clusters, and keep the best.

    Parameters
    ----------
    data : table or Dist
        Numbers, or the distances between the rows.
    criterion : {"asw", "multiasw", "ch"}
        What chooses the number of clusters: the average silhouette width; the same within random parts of the rows,
        for a large table; or the Calinski-Harabasz index.
    ns : int
        The number of parts for "multiasw".
    seed : int, optional
        Given to `set_seed` each time that those parts are drawn.
    **options
        Further arguments of `pam` or `clara`.

    Returns
    -------
    Pamk
        The best clustering, `pamobject`, its number of clusters, `nc`, and the criterion for each number, `crit`.

    Examples
    --------
    >>> pamk(data("ruspini")).nc
    4
    """
    criterion = match_arg(criterion, PamCriterion, "criterion")
    ks = _counts(krange)
    diss = bool(diss) or isinstance(data, Dist)
    x: Any = data
    if diss:
        if scaling is not False or not usepam or criterion == "multiasw":
            raise ValueError("scaling, usepam=False and multiasw need a table, but data holds distances")
        x = as_dist(data)
    elif scaling is not False:
        x = scale(x, True, scaling)
    method: Callable[..., Pam | Clara] = pam if usepam else clara
    fits = {}
    scores = {}
    for k in ks:
        fits[k] = method(x, k, **options)
        if k > 1:
            scores[k] = _medoid_score(x, fits[k], criterion, ns, seed)
    crit, best = _criteria(scores, max(ks), critout)
    if 1 in ks and scores and not diss:
        test = dudahart2(x, fits[2].clustering, alpha)
        crit[0] = test.p_value
        if test.cluster1:
            best = 1
    return Pamk(pamobject=fits[best], nc=best, crit=crit)


def _medoid_score(x: Dist | TableLike, fit: Pam | Clara, criterion: str, parts: int, seed: int | None) -> float:
    if criterion == "asw":
        return fit.silinfo.avg_width
    if criterion == "multiasw":
        return _width_in_parts(x, np.asarray(fit.clustering), parts, seed)
    if isinstance(x, Dist):
        return cluster_stats(x, fit.clustering, wgap=False).ch
    return calinhara(x, fit.clustering)


def _width_in_parts(x: TableLike, cluster: np.ndarray, count: int, seed: int | None) -> float:
    if seed is not None:
        set_seed(seed)
    values = numeric_table(x, missing=True).values
    n = len(cluster)
    count = whole_number(count, "ns", 2, n // 2)
    borders = np.arange(1, count) * (n // count)  # the last part takes the rows left over
    parts = np.split(stream().distinct(n, n), borders)
    return sum(len(rows) * _average_width(cluster[rows], dist(values[rows])) for rows in parts) / n


def _average_width(cluster: np.ndarray, d: Dist) -> float:
    found: Any = silhouette(cluster, d)
    if np.ndim(found) == 0:  # NaN, for a single cluster
        return found
    return found["sil_width"].mean()


def _counts(krange: VectorLike) -> list[int]:
    ks = [whole_number(k, "krange") for k in as_list(krange)]
    lacks_two = 1 in ks and len(ks) > 1 and 2 not in ks
    if not ks or lacks_two:
        raise ValueError("krange must have a value, and with 1 also 2, which 1 is tested against")
    return ks


def _criteria(scores: dict[int, float], most: int, critout: bool) -> tuple[np.ndarray, int]:
    """The criterion for each k from 1, with 0 for those not tried; and the first best k."""
    crit = np.zeros(most)
    for k, score in scores.items():
        crit[k - 1] = score
        if critout:
            print(f"{k}  clusters  {format_number(score)}")
    best = max(sorted(scores), key=lambda k: np.nan_to_num(scores[k], nan=-np.inf), default=1)
    return crit, best
