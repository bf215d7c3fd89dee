"""Running a clustering interface again and again on samples of the rows."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from .._core.labels import TableLike, index_of
from .._core.pairing import paired
from .._core.result import declared_fields, with_undeclared
from .._core.table import Table, as_frame, numeric_table
from ..stats.dist_object import Dist, as_dist, restated, subset, unmeasured_rows
from ..stats.planning import Method, has_planner, plan, planner_of
from .interfaces import (
    CBIResult,
    claraCBI,
    dbscanCBI,
    disthclustCBI,
    hclustCBI,
    hclusttreeCBI,
    kmeansCBI,
    pamkCBI,
    plan_kmeansCBI,
)

ClusteringJob = Callable[[], CBIResult]


def _run_interface(method: Method, data: Any, ks: Sequence[int], options: Mapping[str, Any]) -> CBIResult:
    """The task of calling an interface. `ks` is empty, or holds the k that follows the data in the call."""
    if isinstance(data, Dist) and "diss" in inspect.signature(method).parameters:
        options = {**options, "diss": True}
    found = method(data, *ks, **options)
    if isinstance(data, Dist):
        return _checked(found, data.Labels, data.Size)
    return _checked(found, index_of(data), len(data))


def _checked(found: Any, index: pd.Index | None, n: int) -> CBIResult:
    """What a user's method returned, in the order of the rows that it was given."""
    if not hasattr(found, "keys") or {"nc", "clusterlist", "partition"} - set(found.keys()):
        raise TypeError("clustermethod must return a dict with nc, clusterlist and partition")
    fields = dict(found.items())
    fields["clusterlist"] = [paired(cluster, index, n, "clusterlist") for cluster in found["clusterlist"]]
    fields["partition"] = paired(found["partition"], index, n, "partition")
    declared = {field.name: fields.pop(field.name, None) for field in declared_fields(CBIResult)}
    return with_undeclared(CBIResult(**declared), fields)


@planner_of(kmeansCBI, _run_interface)
def _draw_starts(data: TableLike, ks: Sequence[Any], **options: Any) -> ClusteringJob:
    return plan_kmeansCBI(data, *ks, **options)


def _put_off(method: Method, data: Any, ks: Sequence[int], /, **options: Any) -> ClusteringJob:
    """The planner of an interface that has no starts to draw."""
    return partial(method, data, *ks, **options)


for _interface in (hclustCBI, disthclustCBI, hclusttreeCBI, pamkCBI, claraCBI, dbscanCBI):
    planner_of(_interface, _run_interface)(partial(_put_off, _interface))


@dataclass(frozen=True)
class Resampled:
    """A method, and the rows that it is run on: a table of numbers, a dist, or any DataFrame."""

    source: Table | Dist | pd.DataFrame
    method: Method
    options: dict[str, Any]

    def __len__(self) -> int:
        return self.source.Size if isinstance(self.source, Dist) else len(self.source.values)

    @property
    def cells(self) -> int:
        """How many numbers a sample holds."""
        if not isinstance(self.source, Dist):
            return self.source.values.size
        rows = unmeasured_rows(self.source)
        return len(self.source) if rows is None else rows.table.size

    def plan(
        self, rows: np.ndarray | None, *ks: int, values: np.ndarray | None = None, **options: Any
    ) -> ClusteringJob:
        """Plan the method on these rows, or on all. `values` stands in for the rows' own."""
        return plan(_run_interface, self.method, self._data(rows, values), ks, self.options | options)

    def _data(self, rows: np.ndarray | None, values: np.ndarray | None) -> Any:
        source = self.source
        if isinstance(source, Dist):
            return source if rows is None else subset(restated(source, type(source), Labels=None), rows)
        if isinstance(source, pd.DataFrame):
            return source if rows is None else source.iloc[rows]
        if rows is None:
            return source.like(source.values)
        if values is None:
            values = source.values[rows]
        if has_planner(self.method, _run_interface):  # only a user's method may want the columns' names
            return values
        return Table(values, None, source.columns).like(values)


def resampled(
    data: Dist | TableLike,
    distances: bool | None,
    method: Method | None,
    options: dict[str, Any],
    as_numbers: bool = True,
) -> Resampled:
    if not callable(method):
        raise TypeError(f"clustermethod must be a function, such as kmeansCBI or hclustCBI, not {method!r}")
    if distances or isinstance(data, Dist):
        return Resampled(as_dist(data), method, options)
    if not as_numbers:
        return Resampled(as_frame(data, "data"), method, options)
    table = numeric_table(data, "data", missing=method is not kmeansCBI)
    return Resampled(table, method, options)
