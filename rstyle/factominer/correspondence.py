"""The decomposition of a table of counts, which CA and MCA share."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from .._core.labels import TableLike
from .._core.table import Table, numeric_table
from .decomposition import Axes, decompose, profiles, share
from .points import ProfilePoints
from .preparation import part
from .sparse_table import AnyTable, SparseTable

_CELLS = 2**22  # of a Burt table, held at a time


@dataclass(frozen=True)
class Correspondence:
    """The decomposition of a table's departures from independence, under the chi-square metric."""

    axes: Axes
    departures: AnyTable
    margin: np.ndarray  # of the columns, excluded ones too
    row_dist2: np.ndarray
    col_dist2: np.ndarray

    def extra_rows(self, counts: AnyTable, index: Any) -> ProfilePoints:
        departures = _departures(counts, self.margin)
        return profiles(self.axes.project_rows(departures), self.axes.row_dist2(departures), index)

    def column_departures(self, weighted_counts: AnyTable) -> AnyTable:
        """How far the profiles of more columns are from the mean profile, relatively."""
        column_profiles = share(weighted_counts.T, weighted_counts.sum(axis=0)).T
        return share(column_profiles, self.axes.row_w) - 1

    def project_columns(self, weighted_counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The coordinates of more columns, and their squared distances from the origin."""
        departures = self.column_departures(weighted_counts)
        return self.axes.project_columns(departures), self.axes.col_dist2(departures)

    def burt_dist2(self, columns: AnyTable) -> np.ndarray:
        """For columns of departures, the sum over all axes of the squared coordinate times the eigenvalue.

        That is the squared length of their cross-table with the active columns, which needs no axis.
        """
        is_sparse = isinstance(columns, SparseTable) and isinstance(self.departures, SparseTable)
        count = columns.shape[1]
        pieces = 1 if is_sparse else 1 + count * len(self.margin) // _CELLS
        chosen = (part(columns, None, which) for which in np.array_split(np.arange(count), min(pieces, count)))
        return np.concatenate([self.axes.row_dist2(piece.T * self.axes.row_w @ self.departures) for piece in chosen])


def correspondence(
    counts: AnyTable, row_w: np.ndarray, ncp: float, excluded: np.ndarray, nullity: int = 1
) -> Correspondence:
    if not row_w.all():
        raise ValueError("row_w must be positive; make a row of no weight supplementary instead")
    row_totals = counts.sum(axis=1)
    total = row_w @ row_totals
    margin = row_w @ counts / total
    departures = counts / margin
    departures /= row_totals[:, None]
    departures -= 1
    col_w = margin.copy()
    col_w[excluded] = 0
    masses = row_w * row_totals / total
    ncp = min(ncp, len(margin) - nullity)
    axes = decompose(departures, masses, col_w, ncp, nullity)
    return Correspondence(axes, departures, margin, axes.row_dist2(departures), axes.col_dist2(departures))


def _departures(counts: AnyTable, margin: np.ndarray) -> AnyTable:
    """How far each row's profile is from the mean profile, relatively."""
    return share(counts, counts.sum(axis=1)) / margin - 1


def predicted_rows(counts: np.ndarray, index: Any, analysis: Any, active_counts: np.ndarray) -> ProfilePoints:
    """New rows on the axes of a CA or an MCA that was fitted to `active_counts`."""
    totals = analysis.call.row_w @ active_counts
    col_w = np.asarray(analysis.call.marge_col)
    departures = _departures(counts, totals / totals.sum())
    return profiles(departures * col_w @ analysis.svd.V, departures**2 @ col_w, index)


def count_table(frame: TableLike, name: str, *, full_rows: bool = False, full_columns: bool = False) -> Table:
    """Counts, with no row or no column of zeros where that is asked."""
    table = numeric_table(frame, name, advice="list factors in quali_sup, or count them with pd.crosstab")
    negative = (table.values < 0).any(axis=0)
    if negative.any():
        raise ValueError(f"{name} must hold counts, but has negative values in column {table.name_columns(negative)}")
    problem = f"of {name} sums to 0, so it has no profile; drop it first"
    if full_columns:
        is_empty = ~table.values.any(axis=0)
        if is_empty.any():
            raise ValueError(f"column {table.name_columns(is_empty)} {problem}")
    if full_rows:
        is_empty = ~table.values.any(axis=1)
        if is_empty.any():
            raise ValueError(f"row {table.name_rows(is_empty)} {problem}")
    return table
