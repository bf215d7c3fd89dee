"""k-means: R's starts, drawn first and then fitted on all cores."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
import pandas as pd

from .._core import parameters
from .._core.arguments import match_arg, refuse, whole_number
from .._core.labels import Matrix, TableLike, Vector, is_automatic, some
from .._core.pairing import partners
from .._core.printing import Report, Shown
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, result
from .._core.sums import col_means, r_sum_of_parts
from .._core.table import Table, as_frame, has_column_names, matching_columns, numeric_table
from ..base.stream import stream
from .kmeans_kernels import NOT_CONVERGED
from .kmeans_starts import Fit, best_fit
from .landmarks import NEWDATA, OWN_FIELDS, Landmarks, nearest_points
from .planning import Job, planner_of

Algorithm = Literal["Hartigan-Wong", "Lloyd", "Forgy", "MacQueen"]
FittedKind = Literal["centers", "classes"]


@result
class Kmeans(Result):
    """A partition of the rows by k-means."""

    r_class = ("kmeans",)

    cluster: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The cluster of each row, from 1."""
    centers: Annotated[pd.DataFrame, Role.PER_CLUSTER]
    """A row for each cluster, with its mean of each column."""
    totss: float
    """The sum of the rows' squared distances to the overall mean."""
    withinss: np.ndarray
    """For each cluster, the sum of its rows' squared distances to its centre."""
    tot_withinss: float
    """The sum of `withinss`, which k-means makes as small as it can."""
    betweenss: float
    """The part of `totss` that the clusters explain: `totss - tot_withinss`."""
    size: Annotated[np.ndarray, Role.COUNTS]
    """The number of rows in each cluster."""
    iter: int
    """The number of passes through the rows."""
    ifault: int | MaybeNone
    """0 or None if the fit converged, 2 if it reached `iter_max`, and 4 if it kept moving rows to and fro."""

    _title: ClassVar[str] = "K-means clustering"

    @public
    def r_fitted(self, method: FittedKind = "centers") -> Matrix:
        """What `fitted(km)` gives.

        Parameters
        ----------
        method : {"centers", "classes"}
            Whether to give each row's centre, or its cluster number.

        Returns
        -------
        DataFrame or Series
            An entry for each row. Centres are labelled by their cluster numbers.
        """
        if match_arg(method, FittedKind, "method") == "classes":
            return self.cluster
        return self.centers.iloc[np.asarray(self.cluster) - 1]

    @public(shares=[NEWDATA])
    def r_predict(self, newdata: TableLike) -> Vector:
        """What `predict(km, newdata)` gives: the cluster of the nearest centre. Missing values are refused.

        A fitted row may get another cluster than its own if the fit did not converge, or if two centres are as near.

        Returns
        -------
        Series or ndarray
            Each row's cluster, from 1, under its own label.
        """
        return self._landmarks().place(newdata)

    def _landmarks(self) -> Landmarks:
        centres = np.asarray(self.centers, float)
        return Landmarks(
            centres, np.arange(1, len(centres) + 1), getattr(self.centers, "columns", None), nearest_points
        )

    def _report(self) -> Report:
        share = 100 * self.betweenss / self.totss if self.totss else np.nan
        yield f"{self._title} with {len(self.size)} clusters of sizes {', '.join(map(str, self.size))}"
        yield "\nCluster means:"
        yield Shown(self.centers, as_frame=True)
        yield "\nClustering vector:"
        yield self.cluster
        yield "\nWithin cluster sum of squares by cluster:"
        yield self.withinss
        yield f" (between_SS / total_SS = {share:5.1f} %)"
        yield "\nAvailable components:\n"
        yield Shown([name for name in self._fields() if name not in OWN_FIELDS], quote=True)
        if self.ifault == NOT_CONVERGED:
            yield "Warning: did *not* converge in specified number of iterations"


@public(shares=[parameters.REFUSED_TRACE])
def kmeans(
    x: TableLike,
    centers: int | TableLike,
    iter_max: int = 10,
    nstart: int = 1,
    algorithm: Algorithm = "Hartigan-Wong",
    trace: bool = False,
) -> Kmeans:
    """Split the rows into clusters so that each row is near the mean of its own.

    The starts are random, so call `set_seed` first for a result that repeats.

    Parameters
    ----------
    x : table
        Numbers without missing values. If the columns have different units, `scale` them first.
    centers : int or table
        The number of clusters, or a row of starting values for each cluster.
    iter_max : int
        The most passes through the rows. A fit that needs more gives a warning.
    nstart : int
        How many random starts to try. The best is kept; 25 is usual.
    algorithm : {"Hartigan-Wong", "Lloyd", "Forgy", "MacQueen"}
        How rows move between clusters. The first usually finds the tightest clusters. "Forgy" is another name for
        "Lloyd".

    Returns
    -------
    Kmeans
        Each row's `cluster`, the `centers` and `size` of the clusters, and their sums of squares, `withinss`.

    References
    ----------
    Hartigan and Wong (1979). A k-means clustering algorithm. Applied Statistics 28, 100-108.

    Examples
    --------
    >>> set_seed(123)
    >>> kmeans(scale(data("USArrests")), 4, nstart=25).size
    array([ 8, 13, 16, 13])
    """
    table = numeric_table(x)
    if np.size(centers) == 1 and np.ndim(centers) < 2:
        given = np.asarray(centers, object).item()
    else:
        given = _given_centres(centers, table)
    fit = plan_fit(table.values, given, iter_max, nstart, algorithm, trace)
    return kmeans_result(table, fit())


def plan_fit(
    values: np.ndarray,
    centers: Any,
    iter_max: int = 10,
    nstart: int = 1,
    algorithm: Algorithm = "Hartigan-Wong",
    trace: bool = False,
) -> Callable[[], Fit]:
    """Draw the starts now. What is returned fits them, and draws nothing."""
    refuse("the compiled loops print nothing", trace=trace)
    algorithm = match_arg(algorithm, Algorithm, "algorithm")
    iter_max = whole_number(iter_max, "iter_max", 1, 2**31)
    nstart = whole_number(nstart, "nstart")
    if isinstance(centers, np.ndarray):
        starts = centers[None]
    else:
        starts = values[draw_starts(values, whole_number(centers, "centers"), nstart)]
    k = len(starts[0])
    if k == 1:
        algorithm = "MacQueen"
    if algorithm == "Hartigan-Wong" and k == len(values):
        raise ValueError(f"centers must be fewer than the {k} rows of x")
    return partial(best_fit, values, starts, algorithm, iter_max)


@planner_of(kmeans)
def _(values: np.ndarray, ks: Sequence[int], **options: Any) -> Job:
    return partial(_clusters_of, [plan_fit(values, k, **options) for k in ks])


def _clusters_of(fits: list[Callable[[], Fit]]) -> list[np.ndarray]:
    return [fit().cluster + 1 for fit in fits]


def kmeans_result(table: Table, best: Fit) -> Kmeans:
    k = len(best.centres)
    totss = r_sum_of_parts(np.square(column - mean) for column, mean in zip(table.values.T, col_means(table.values)))
    return Kmeans(
        cluster=table.per_row(best.cluster + 1),
        centers=pd.DataFrame(best.centres, pd.RangeIndex(1, k + 1), table.columns),
        totss=totss,
        withinss=best.withinss,
        tot_withinss=best.total,
        betweenss=totss - best.total,
        size=best.sizes,
        iter=best.iterations,
        ifault=best.fault,
    )


def distinct_rows(values: np.ndarray) -> np.ndarray:
    """The positions of the first of each set of equal rows."""
    if np.diff(np.sort(values[:, 0])).all():
        return np.arange(len(values))
    rows = np.ascontiguousarray(values + 0.0)  # turns -0 into 0, so that bytes can be compared
    as_bytes = rows.view(f"V{rows.strides[0]}").ravel()
    _, first_rows = np.unique(as_bytes, return_index=True)
    return np.sort(first_rows)


def draw_starts(values: np.ndarray, k: int, nstart: int) -> np.ndarray:
    """The rows that each start takes as centres. As in R, a single start first tries all the rows."""
    if nstart == 1 and k <= len(values):
        rows = stream().distinct(len(values), k)
        if len(distinct_rows(values[rows])) == k:
            return rows[None]
    distinct = distinct_rows(values)
    if len(distinct) < k:
        raise ValueError(f"centers asks for {k} clusters, but x has only {len(distinct)} distinct rows")
    return distinct[stream().samples(len(distinct), k, nstart)]


def _given_centres(centers: TableLike, table: Table) -> np.ndarray:
    n, p = table.values.shape
    ordered = _in_column_order(centers, table.columns)
    centres = numeric_table(matching_columns(ordered, None, p, "centers"), "centers")
    if len(distinct_rows(centres.values)) < len(centres.values):
        raise ValueError("the rows of centers are not distinct")
    if len(centres.values) > n:
        raise ValueError(f"centers has {len(centres.values)} rows, but x has only {n}")
    return centres.values


def _in_column_order(centers: TableLike, columns: pd.Index | None) -> TableLike:
    if columns is None:
        return centers
    if isinstance(centers, pd.Series) and len(columns) > 1:
        centers = centers.to_frame().T
    if not has_column_names(centers):
        return centers
    frame = as_frame(centers, "centers")
    is_shared = columns.isin(frame.columns)
    if not is_shared.any():
        return frame
    if not (is_shared.all() or is_automatic(columns) or is_automatic(frame.columns)):
        raise ValueError(f"centers lacks the column {some(columns[~is_shared])}")
    places = partners(frame.columns, frame.shape[1], columns, len(columns), "centers.T")
    return frame if places is None else frame.iloc[:, places]
