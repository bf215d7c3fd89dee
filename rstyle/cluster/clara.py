"""Clustering large applications: medoids found on samples, and judged on the whole table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal, overload

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, refuse, whole_number
from .._core.labels import Matrix, TableLike, Vector, index_of, is_automatic, row_names
from .._core.numbers import format_number
from .._core.parameters import REFUSED_TRACE
from .._core.printing import Printout, Report, Shown
from .._core.public import public
from .._core.result import MaybeNone, Role, result
from .._core.table import Table
from ..base.stream import stream
from ..stats.checks import sealed
from ..stats.dist_object import Dist
from ..stats.landmarks import NEWDATA, Landmarks
from ..stats.streaming import Square
from .clara_kernel import JACCARD, MANHATTAN, ROOT_FIRST, SQUARED, nearest_centres
from .dissimilarity import Dissimilarity, coded_table, labels_or_numbers, standardized, table_distances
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

ClaraMetric = Literal["euclidean", "manhattan", "jaccard"]

_MEASURES = {"euclidean": SQUARED, "manhattan": MANHATTAN, "jaccard": JACCARD}
_PERIOD = 65536  # of clara's own generator


@result
class Clara(Partition):
    """A partition around the medoids of the best sample. `cluster` is short for `clustering`."""

    r_class = ("clara", "partition")

    sample: Annotated[pd.Index | Any, Role.SOME_ROWS | Role.ROW_LABELS]
    """The labels of the best sample's rows, or their numbers from 1."""
    medoids: Annotated[Matrix, Role.SOME_ROWS | Role.ROW_LABELS]
    """The rows that stand for the clusters, unless `medoids_x` was off."""
    i_med: Annotated[np.ndarray, Role.POSITIONS]
    """The medoids' row numbers, from 1."""
    clustering: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The cluster of each row of the whole table, from 1."""
    objective: float
    """The mean distance from a row to its medoid."""
    clusinfo: pd.DataFrame
    """Each cluster's `size`, greatest and mean distance to the medoid, and `isolation`: that greatest distance over
    the distance to the nearest other medoid."""
    diss: Annotated[Dissimilarity, Role.SOME_ROWS]
    """The distances within the best sample."""
    call: Annotated[str, Role.SOURCE] = "clara(x, k)"
    """The call, as text."""
    silinfo: SilhouetteInfo | MaybeNone = None
    """The silhouettes of the best sample, if there are several clusters."""
    data: Annotated[Matrix, Role.PER_ROW | Role.INPUT] = None
    """The table, standardised if that was asked for, if it was kept."""
    measure: Annotated[Any, Role.INPUT | Role.WORKING_COPY] = None
    """For `predict`, the `metric` and any `center` and `scale`, where the other fields do not tell. R lacks it."""

    @public(shares=[NEWDATA])
    def r_predict(self, newdata: TableLike) -> Vector:
        """What `predict(fit, newdata)` gives: the cluster of the nearest medoid, in the fit's metric and scaling.

        Rows are placed as in clara's own last pass, so missing values are left out, and "jaccard" goes by the number
        of columns that differ. A fitted row gets its own cluster, unless two medoids coincide.

        Returns
        -------
        Series or ndarray
            Each row's cluster, from 1, under its own label.
        """
        return self._landmarks().place(newdata)

    def _landmarks(self) -> Landmarks:
        medoids, scaling = medoids_and_scaling(self, self.i_med)
        nearest = partial(nearest_centres, measure=_final_measure(metric_of(self, medoids)))
        return Landmarks(medoids, np.arange(1, len(medoids) + 1), self._columns(), nearest, True, scaling)

    def r_summary(self) -> Printout:
        """What `summary(fit)` gives: the fit with its clusters' spreads and silhouettes, to print."""
        return Printout(list(self._long_report()), self)

    def _long_report(self) -> Report:
        yield f"Object of class 'clara' from call:\n {self.call}"
        yield from self._opening()
        yield "Numerical information per cluster:"
        yield self.clusinfo
        if self.silinfo is not None:
            yield "Average silhouette width per cluster:"
            yield self.silinfo.clus_avg_widths
            yield f"Average silhouette width of best sample: {format_number(self.silinfo.avg_width)}"
        yield "\nBest sample:"
        yield self._sample_shown()
        yield "Clustering vector:"
        yield self.clustering
        if self.silinfo is not None:
            yield "\nSilhouette plot information for best sample:"
            yield self._widths_shown()
        yield from dissimilarity_report(self)
        yield from components(self)

    def _opening(self) -> Report:
        yield "Medoids:"
        yield "NULL" if self.medoids is None else self._medoids_shown()
        yield f"Objective function:\t {format_number(self.objective)}"

    def _sample_shown(self) -> Shown:
        if isinstance(self.sample, pd.Index):
            return Shown(row_names(self.sample, len(self.sample)), left=True)
        return Shown(self.sample)

    def _report(self) -> Report:
        n = len(self.clustering)
        index = index_of(self.clustering)
        clusters = _first_few(np.asarray(self.clustering), 18)
        yield f"Call:\t {self.call}"
        yield from self._opening()
        if is_automatic(index):
            yield f"Clustering vector: \t int [1:{n}] {clusters}"
        else:
            names = [f'"{name}"' for name in row_names(index, n)]
            yield f"Clustering vector: \t Named int [1:{n}] {clusters}"
            yield f' - attr(*, "names")= chr [1:{n}] {_first_few(names, 7)}'
        yield "Cluster sizes:\t    \t " + " ".join(map(str, self.clusinfo["size"]))
        yield "Best sample:"
        yield self._sample_shown()
        yield from components(self)


def _first_few(items: Sequence[str] | np.ndarray, most: int) -> str:
    shown = " ".join(map(str, items[:most]))
    return f"{shown} ..." if len(items) > most else shown


@dataclass(frozen=True)
class _Trial:
    """One sample's medoids, in the order in which their clusters appear, and how they serve the whole table."""

    total: float
    sample: np.ndarray
    medoids: np.ndarray
    cluster: np.ndarray
    gaps: np.ndarray


@overload
def clara(
    x: TableLike,
    k: int,
    metric: ClaraMetric = ...,
    stand: bool = ...,
    cluster_only: Literal[False] = ...,
    samples: int = ...,
    sampsize: int | None = ...,
    trace: int = ...,
    medoids_x: bool = ...,
    keep_data: bool | None = ...,
    rngR: bool = ...,
    pamLike: bool = ...,
    correct_d: bool = ...,
) -> Clara: ...
@overload
def clara(x: TableLike, k: int, *, cluster_only: bool, **options: Any) -> Vector: ...
@public(shares=[TABLE_OR_DIST, REFUSED_TRACE])  # type: ignore[misc]  # the second overload leaves its options open
def clara(
    x: TableLike,
    k: int,
    metric: ClaraMetric = "euclidean",
    stand: bool = False,
    cluster_only: bool = False,
    samples: int = 5,
    sampsize: int | None = None,
    trace: int = 0,
    medoids_x: bool = True,
    keep_data: bool | None = None,
    rngR: bool = False,
    pamLike: bool = False,
    correct_d: bool = True,
) -> Clara | Vector:
    """Partition a table too large for `pam`: find medoids in samples, and keep those that serve all rows best.

    Parameters
    ----------
    x : table
        Numbers with a row for each observation. Some may be missing.
    metric : {"euclidean", "manhattan", "jaccard"}
        How to measure the distances between rows. "jaccard" is for columns of 0 and 1.
    samples : int
        How many samples to try. More give a better fit; 50 is cheap.
    sampsize : int, optional
        The number of rows in a sample: by default 40 + 2k.
    medoids_x : bool
        Whether the result holds the medoids' rows, and not just their numbers.
    keep_data : bool, optional
        Whether the result keeps the table, as `data`, which its figures need. By default, as `medoids_x`.
    rngR : bool
        Whether the samples follow `set_seed`. Otherwise they are the same on every run.
    pamLike : bool
        Whether to swap medoids within a sample just as `pam` does.
    correct_d : bool
        Refused if False, which in R brings back an old fault with missing values.

    Returns
    -------
    Clara
        The `medoids`, each row's `clustering`, and the best `sample`. With `cluster_only`, the clusters.

    References
    ----------
    Kaufman and Rousseeuw (1990). Finding Groups in Data, chapter 3. Wiley.

    Examples
    --------
    >>> clara(data("faithful"), 2).clusinfo["size"].tolist()
    [172, 100]
    """
    refuse("the compiled loops print nothing", trace=trace)
    if not correct_d:
        raise ValueError("correct_d=False is not supported: it reproduces a fault of R before 2016")
    metric = match_arg(metric, ClaraMetric, "metric")
    table, values = _table_and_values(x, stand)
    n = len(values)
    k = whole_number(k, "k", 1, n - 1)
    size = min(n, 40 + 2 * k) if sampsize is None else whole_number(sampsize, "sampsize", k + 1, n)
    require_room(size, k, copies=1)
    count = whole_number(samples, "samples") if size < n else 1
    best = _best_trial(values, k, metric, pamLike, _draws(n, rngR), count, size)
    cluster = _final_clusters(values, best.medoids, metric)
    if cluster_only:
        return table.per_row(cluster + 1)
    if keep_data is None:
        keep_data = medoids_x
    names = pd.Index(best.sample + 1) if table.index is None else table.index[best.sample]
    d = _sample_distances(values[best.sample], None if is_automatic(table.index) else names, metric)
    return Clara(
        sample=labels_or_numbers(table.index, best.sample),
        medoids=table_rows(table, best.medoids) if medoids_x else None,
        i_med=best.medoids + 1,
        clustering=table.per_row(cluster + 1),
        objective=best.total / n,
        clusinfo=_cluster_info(best, cluster, d),
        diss=d,
        silinfo=silhouette_info(d, cluster[best.sample], k, names),
        data=table.like(values.copy()) if keep_data else None,
        measure=noted_measure(table, metric, stand, keep_data and medoids_x),
    )


def _table_and_values(x: TableLike, stand: bool) -> tuple[Table, np.ndarray]:
    """The table as typed, and the numbers to cluster."""
    if isinstance(x, Dist):
        raise TypeError("x must be a table, not a dist; use pam for a dist")
    table = coded_table(x)
    values = standardized(table) if stand else table.values
    is_empty = np.isnan(values).all(axis=1)
    if is_empty.any():
        raise ValueError(f"row {table.name_rows(is_empty)} of x has only missing values; drop it first")
    return table, values


def _best_trial(
    values: np.ndarray, k: int, metric: ClaraMetric, pam_like: bool, draws: Iterator[int], count: int, size: int
) -> _Trial:
    best = None
    for _ in range(count):
        sample = _sample(draws, len(values), size, best)
        trial = _try(values, sample, k, metric, pam_like)
        if trial is None:
            continue
        if best is None or trial.total < best.total:
            best = trial
    if best is None:
        raise ValueError("in every sample of x some rows have no observed column in common; fill the missing values")
    return best


def _final_measure(metric: str) -> int:
    """R's last pass differs from its trials: it takes Manhattan for Jaccard, and scales up after the square root."""
    return ROOT_FIRST if metric == "euclidean" else MANHATTAN


def _final_clusters(values: np.ndarray, medoids: np.ndarray, metric: ClaraMetric) -> np.ndarray:
    cluster, _ = nearest_centres(values, values[medoids], _final_measure(metric))
    cluster[medoids] = np.arange(len(medoids))
    return cluster


def _cluster_info(best: _Trial, cluster: np.ndarray, d: Dissimilarity) -> pd.DataFrame:
    info = spread_about_medoids(best.cluster, best.gaps)
    info["size"] = np.bincount(cluster)
    places = np.searchsorted(best.sample, best.medoids)
    between_medoids = Square(d).rows(places)[:, places]
    np.fill_diagonal(between_medoids, np.inf)
    apart = between_medoids.min(axis=1)
    undefined = np.full(len(places), -1.0)  # R's mark for medoids that coincide
    info["isolation"] = np.divide(info["max_diss"], apart, out=undefined, where=apart > 0)
    return pd.DataFrame(info)


def _draws(n: int, from_r: bool) -> Iterator[int]:
    """Rows at random, from R's stream or from the congruential generator of Kaufman and Rousseeuw."""
    state = 0
    while True:
        state = (5761 * state + 999) % _PERIOD
        uniform = stream().uniform(1)[0] if from_r else state / _PERIOD
        yield int(n * uniform)


def _sample(draws: Iterator[int], n: int, size: int, best: _Trial | None) -> np.ndarray:
    """Ascending rows, among them the best medoids so far. If most are wanted, the others are drawn."""
    if size > _PERIOD / 2:
        raise ValueError(f"sampsize must be at most {_PERIOD // 2}")
    medoids = set() if best is None else set(best.medoids.tolist())
    draws_others = n < 2 * size
    wanted = n - size + len(medoids) if draws_others else size
    drawn = set(medoids)
    while len(drawn) < wanted:
        drawn.add(next(draws))
    if draws_others:
        return np.setdiff1d(np.arange(n), list(drawn - medoids))
    return np.array(sorted(drawn))


def _sample_distances(rows: np.ndarray, index: pd.Index | None, metric: ClaraMetric) -> Dissimilarity:
    if metric != "jaccard":
        return table_distances(rows, index, metric)
    to_later_rows = []
    for row in range(len(rows) - 1):
        _, gaps = nearest_centres(rows[row + 1 :], rows[[row]], JACCARD)
        to_later_rows.append(gaps)
    return Dissimilarity(sealed(np.concatenate(to_later_rows)), len(rows), index, attrs={"Metric": metric})


def _try(values: np.ndarray, sample: np.ndarray, k: int, metric: ClaraMetric, pam_like: bool) -> _Trial | None:
    """None if missing values leave some distance undefined."""
    d = _sample_distances(values[sample], None, metric)
    if not np.isfinite(d.values).all():
        return None
    search = Search(Square(d), k, variant="original" if pam_like else "clara", improvement=0)
    if k > 1:
        search.improve()
    medoids = sample[search.medoids]
    cluster, gaps = nearest_centres(values, values[medoids], _MEASURES[metric])
    cluster[medoids] = np.arange(k)
    if metric == "euclidean":
        gaps = np.sqrt(gaps)
    if not np.isfinite(gaps).all():
        return None
    appearance = pd.unique(cluster)
    return _Trial(
        total=gaps.cumsum()[-1],  # from left to right, since its rounding picks among equal samples
        sample=sample,
        medoids=medoids[appearance],
        cluster=np.argsort(appearance)[cluster],
        gaps=gaps,
    )
