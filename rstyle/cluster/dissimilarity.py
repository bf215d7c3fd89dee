"""The cluster package's dissimilarities, and the input that its methods share: a table or a dist."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, warn
from .._core.labels import Matrix, TableLike, is_automatic
from .._core.memory import require_distances
from .._core.printing import Report
from .._core.result import MaybeNone, Result, Role, result, with_undeclared
from .._core.sums import r_mean
from .._core.table import Table, numeric_table, with_level_numbers
from ..base.scale import standardize
from ..base.summaries import NumberSummary, number_summary
from ..stats.dist_object import Dist, as_dist, on_demand, require_finite, restated
from ..stats.measuring import Rows

Metric = Literal["euclidean", "manhattan"]

_DIST_METHODS: dict[str, Any] = {"euclidean": "euclidean", "manhattan": "manhattan", "SqEuclidean": "squared"}
_FEW_ROWS = 100  # below this, a result keeps its distances by default


@result
class DissimilaritySummary(Result):
    """The spread of the values of a dissimilarity."""

    summ: NumberSummary
    """Their extremes, quartiles and mean, to five digits."""
    n: Annotated[int, Role.COUNTS]
    """The number of pairs of rows."""
    Size: int
    """The number of rows."""
    Metric: str
    """How they were measured; "mixed" is Gower's coefficient."""
    Types: tuple[str, ...] | MaybeNone = None
    """For Gower's coefficient, the letter of each column's type. See `daisy`."""

    def _report(self) -> Report:
        yield f"{self.n} dissimilarities, summarized :"
        yield from self.summ._report()
        yield from _footer(self, self.Size)


class Dissimilarity(Dist):
    """A dist that knows its `Metric` and, for mixed columns, their `Types`."""

    r_class = ("dissimilarity", "dist")

    def r_summary(self) -> DissimilaritySummary:
        """What `summary(d)` gives."""
        five_digits = {name: float(f"{value:.5g}") for name, value in number_summary(self.values).items()}
        further = dict(self.attrs)
        found = DissimilaritySummary(
            summ=NumberSummary(five_digits),
            n=len(self),
            Size=self.Size,
            Metric=further.pop("Metric", "unspecified"),
            Types=further.pop("Types", None),
        )
        return with_undeclared(found, further)

    def _report(self) -> Report:
        yield "Dissimilarities :"
        yield from super()._report()
        yield ""
        yield from _footer(self.attrs, self.Size)


def _footer(attrs: Mapping[str, Any], n: int) -> Report:
    types = f"; Types = {', '.join(attrs['Types'])}" if "Types" in attrs else ""
    yield f"Metric :  {attrs['Metric']} {types}"
    yield f"Number of objects : {n}"


@dataclass(frozen=True)
class Observations:
    """What a method was given. `table` is as typed and `values` standardised; both are None for a dist."""

    d: Dissimilarity
    table: Table | None = None
    values: np.ndarray | None = None

    def kept_data(self, keep_data: bool | None) -> Matrix:
        if self.table is None or self.values is None:
            if keep_data:
                raise ValueError("keep_data needs a table, but x is a dissimilarity")
            return None
        if keep_data in (None, True):
            return self.table.like(self.values.copy())
        return None

    def kept_diss(self, keep_diss: bool | None, by_default: bool = True) -> Dissimilarity | None:
        if keep_diss is None:
            keep_diss = by_default and self.d.Size < _FEW_ROWS
        return self.d if keep_diss else None


def coded_table(x: TableLike) -> Table:
    """Numbers, with missing values. As in R, a Categorical counts as the numbers of its levels."""
    x = with_level_numbers(x, "daisy(x) treats factors as such")
    return numeric_table(x, missing=True, advice="drop them, or cluster daisy(x), which takes factors")


def standardized(table: Table) -> np.ndarray:
    """In units of the mean absolute deviation. A constant column becomes missing."""
    deviations = np.array([_mean_deviation(column) for column in table.values.T])
    return standardize(table, True, deviations)[0]


def _mean_deviation(column: np.ndarray) -> float:
    observed = column[~np.isnan(column)]
    return r_mean(np.abs(observed - r_mean(observed)))


def table_distances(values: np.ndarray, index: pd.Index | None, metric: str) -> Dissimilarity:
    rows = Rows(values, _DIST_METHODS[metric], multiply=True)
    return Dissimilarity(on_demand(rows), len(values), index, attrs={"Metric": metric})


def observations(
    x: TableLike | Dist, diss: bool | None, metric: str, stand: bool, metrics: Any = Metric, copies: float = 1
) -> Observations:
    """`copies` is the method's peak memory, in dists. What cannot fit is refused before any is computed.

    With 0 copies, the method itself must check its room, and that the distances are finite.
    """
    metric = match_arg(metric, metrics, "metric")
    read = _from_dist if isinstance(x, Dist) or diss else _from_table
    found = read(x, metric, stand, copies)
    if copies:
        require_finite(found.d, "x")
    if found.d.Size < 2:
        raise ValueError("x must have at least 2 rows")
    return found


def _from_dist(x: TableLike | Dist, metric: str, stand: bool, copies: float) -> Observations:
    if stand:
        raise ValueError("stand applies to a table, but x is a dissimilarity")
    d = as_dist(x)
    require_distances(d.Size, copies)
    if metric not in ("euclidean", d.method, d.attrs.get("Metric")):
        warn(f"metric={metric!r} is not used, because x is already a dissimilarity")
    attrs = {"Metric": "unspecified", **d.attrs}
    return Observations(restated(d, Dissimilarity, Diag=False, Upper=False, attrs=attrs))


def _from_table(x: TableLike, metric: str, stand: bool, copies: float) -> Observations:
    table = coded_table(x)
    require_distances(len(table.values), copies)
    values = standardized(table) if stand else table.values
    return Observations(table_distances(values, table.index, metric), table, values)


def labels_or_numbers(index: pd.Index | None, rows: np.ndarray) -> pd.Index | np.ndarray:
    """How R names some rows: by label where the table has them, else by number."""
    if index is None or is_automatic(index):
        return rows + 1
    return index[rows]
