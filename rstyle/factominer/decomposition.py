"""The weighted singular value decomposition that every factor method stands on.

A method prepares a centred table, row weights and column weights. Axes, coordinates, contributions and
projections follow from those alone (Escofier and Pagès, Analyses factorielles simples et multiples).
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from .._core.arguments import number
from .._core.labels import numbered
from .._core.sums import r_sum
from .._core.threads import aside
from ..stats.eigen import jacobi_svd, thin_svd, units_hide_axes
from .points import FactorSvd, IndividualPoints, ProfilePoints, VariablePoints
from .preparation import row_blocks
from .sparse_table import AnyTable, SparseTable, weighted_squares
from .spectrum import sparse_singular_vectors

DIM = "Dim "  # the correspondence analyses name their axes with a space, and the others with a dot

_NULL_AXIS = 1e-13  # a singular value this far below the terms that it sums is rounding noise
_LARGE_TABLE = 200_000  # cells
_WELL_CONDITIONED = 1e-5  # eigenvalues above this share of the first keep ten digits in a cross-product


@dataclass(frozen=True)
class Axes:
    """`U` and `V` have a column for each kept axis, of unit weighted norm. `vs` has every singular value."""

    vs: np.ndarray
    U: np.ndarray
    V: np.ndarray
    row_w: np.ndarray
    col_w: np.ndarray

    @property
    def ncp(self) -> int:
        return self.V.shape[1]

    @property
    def row_coord(self) -> np.ndarray:
        return self.U * self.vs[: self.ncp]

    @property
    def col_coord(self) -> np.ndarray:
        return self.V * self.vs[: self.ncp]

    @property
    def row_contrib(self) -> np.ndarray:
        return self.U**2 * (100 * self.row_w[:, None])

    @property
    def col_contrib(self) -> np.ndarray:
        return self.V**2 * (100 * self.col_w[:, None])

    def project_rows(self, rows: AnyTable) -> np.ndarray:
        return rows @ (self.V * self.col_w[:, None])

    def project_columns(self, columns: AnyTable) -> np.ndarray:
        return columns.T @ (self.U * self.row_w[:, None])

    def row_dist2(self, rows: AnyTable) -> np.ndarray:
        return weighted_squares(rows, self.col_w)

    def col_dist2(self, columns: AnyTable) -> np.ndarray:
        return weighted_squares(columns.T, self.row_w)

    def extra_rows(self, rows: AnyTable, index: Any) -> IndividualPoints:
        return individuals(self.project_rows(rows), self.row_dist2(rows), index)

    def extra_columns(self, columns: AnyTable, names: Any) -> VariablePoints:
        return variables(self.project_columns(columns), self.col_dist2(columns), names)

    def first(self, ncp: int) -> "Axes":
        return Axes(self.vs, self.U[:, :ncp], self.V[:, :ncp], self.row_w, self.col_w)

    def svd(self) -> FactorSvd:
        return FactorSvd(vs=self.vs, U=self.U, V=self.V)


def decompose(table: AnyTable, row_w: np.ndarray, col_w: np.ndarray, ncp: float, nullity: int = 0) -> Axes:
    """`nullity` is how many directions the method's coding leaves without inertia."""
    n, p = table.shape
    ncp = int(min(ncp, n - 1, p))
    row_w = row_w / r_sum(row_w)
    root_rows = np.sqrt(row_w)[:, None]
    root_columns = np.sqrt(col_w)
    vs, right, left = _singular_vectors(table, root_rows, root_columns, ncp, nullity)

    # FactoMineR's sign rule: each right singular vector sums to a positive number.
    sums = np.ones(p) @ np.asfortranarray(right[:, :ncp])
    signs = np.where(sums < 0, -1, 1)
    if p - nullity == 1 and p < n:  # the only possible axis of a tall table keeps LAPACK's sign
        signs[0] = 1
    signs[vs[:ncp] == 0] = 0  # a null axis is all zeros
    right = right[:, :ncp] * signs

    # An element of no weight takes no part in the axes, and is projected on them.
    inverse = np.divide(1, vs[:ncp], out=np.zeros(ncp), where=vs[:ncp] > 0)
    if left is None or not row_w.all():
        U = table @ (right * root_columns[:, None] * inverse)
    else:
        U = left[:, :ncp] * signs / root_rows
    V = right / root_columns[:, None] if col_w.all() else table.T @ (U * row_w[:, None] * inverse)
    return Axes(vs, U, V, row_w, col_w)


def _singular_vectors(
    table: AnyTable, root_rows: np.ndarray, root_columns: np.ndarray, ncp: int, nullity: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray | None]:
    """The singular values with noise set to 0, the right vectors, and the left ones if they came for free."""
    n, p = table.shape
    is_sparse = isinstance(table, SparseTable)
    if not is_sparse and (found := _by_cross_product(table, root_rows, root_columns, nullity)):
        return found
    x = table * root_columns
    x *= root_rows
    if is_sparse:
        vs, right = sparse_singular_vectors(x, ncp)
        return vs[: min(p, n - 1)], right, None
    vs, right, left = _by_svd(x)
    vs = vs[: min(p, n - 1)]
    if not nullity and units_hide_axes(x, vs):
        return _in_unlike_units(x)
    is_real = vs > _NULL_AXIS * vs[0]
    return np.where(is_real, vs, 0), right, left


def _by_svd(x: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray | None]:
    if x.shape[1] < len(x):
        left, vs, right = thin_svd(x)
        return vs, right.T, left
    right, vs, left = thin_svd(x.T)
    return vs, right, left.T


def _in_unlike_units(x: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """An axis far below the first is real if it comes from small columns, and noise if large ones cancel in it."""
    left, vs, right = jacobi_svd(x)
    terms = np.abs(right) @ np.linalg.norm(x, axis=0)
    vs = np.where(vs > _NULL_AXIS * terms, vs, 0)
    order = np.argsort(-vs, kind="stable")[: len(x) - 1]
    return vs[order], right[order].T, left[:, order]


def _by_cross_product(
    table: np.ndarray, root_rows: np.ndarray, root_columns: np.ndarray, nullity: int
) -> tuple[np.ndarray, np.ndarray, None] | None:
    """The fast way for a large, tall table. None where it would lose digits, or leave a sign to rounding."""
    n, p = table.shape
    if table.size < _LARGE_TABLE or n < 4 * p or p < 3 or p - nullity == 1:
        return None
    cross = np.zeros((p, p))
    for rows in row_blocks(n):
        block = table[rows] * root_rows[rows]
        cross += aside(np.matmul, block.T, block, work=block.size * p)
    cross *= np.outer(root_columns, root_columns)
    values, vectors = aside(np.linalg.eigh, cross, work=p**3)
    if values[nullity] <= _WELL_CONDITIONED * values[-1]:
        return None
    values[:nullity] = 0
    return np.sqrt(values[::-1]), vectors[:, ::-1], None


def axis_count(ncp: Any) -> float:
    """R takes any `ncp`, Inf too, and keeps as many axes as there are."""
    return number(ncp, "ncp", 1)


def on_axes(values: np.ndarray, index: Any, prefix: str = "Dim.") -> pd.DataFrame:
    return pd.DataFrame(values, index, numbered(prefix, values.shape[1]), copy=False)


def share(part: AnyTable, whole: np.ndarray) -> AnyTable:
    """Each row of `part` over its entry of `whole`; NaN for a point at the origin, as in R."""
    with np.errstate(invalid="ignore"):
        return part / np.where(whole == 0, np.nan, whole)[:, None]  # rounding may leave `part` a little off 0


def individuals(
    coord: np.ndarray, dist2: np.ndarray, index: Any, contrib: np.ndarray | None = None, prefix: str = "Dim."
) -> IndividualPoints:
    return IndividualPoints(
        coord=on_axes(coord, index, prefix),
        cos2=on_axes(share(coord**2, dist2), index, prefix),
        contrib=None if contrib is None else on_axes(contrib, index, prefix),
        dist=pd.Series(np.sqrt(dist2), index),
    )


def variables(coord: np.ndarray, dist2: np.ndarray, names: Any, contrib: np.ndarray | None = None) -> VariablePoints:
    cor = share(coord, np.sqrt(dist2))
    return VariablePoints(
        coord=on_axes(coord, names),
        cor=on_axes(cor, names),
        cos2=on_axes(cor**2, names),
        contrib=None if contrib is None else on_axes(contrib, names),
    )


def profiles(coord: np.ndarray, dist2: np.ndarray, index: Any, contrib: np.ndarray | None = None) -> ProfilePoints:
    return ProfilePoints(
        coord=on_axes(coord, index, DIM),
        contrib=None if contrib is None else on_axes(contrib, index, DIM),
        cos2=on_axes(share(coord**2, dist2), index, DIM),
    )


def eigenvalue_table(values: np.ndarray, prefix: str = "comp ") -> pd.DataFrame:
    with np.errstate(invalid="ignore"):
        percent = values / values.sum() * 100
    columns = {
        "eigenvalue": values,
        "percentage of variance": percent,
        "cumulative percentage of variance": percent.cumsum(),
    }
    return pd.DataFrame(columns, numbered(prefix, len(values)))
