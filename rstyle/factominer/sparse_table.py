"""A table of indicators that stays sparse when it is centred and scaled."""

from dataclasses import dataclass
from typing import Any

import numpy as np

_CANCELLED = 1e-14  # a sum of squares this far below its terms is what rounding left of zero


@dataclass(frozen=True)
class SparseTable:
    """The table `cells + left @ right`: a sparse matrix, and a dense one of low rank, such as the means.

    It has the part of an array's interface that the factor methods use, so that their formulas serve both.
    """

    cells: Any
    left: np.ndarray
    right: np.ndarray

    __array_ufunc__ = None  # so that `array @ table` comes here

    @classmethod
    def of(cls, cells: Any) -> "SparseTable":
        from scipy.sparse import csr_array

        return cls(csr_array(cells), np.empty((cells.shape[0], 0)), np.empty((0, cells.shape[1])))

    @property
    def shape(self) -> tuple[int, int]:
        return self.cells.shape

    @property
    def T(self) -> "SparseTable":
        return SparseTable(self.cells.T, self.right.T, self.left.T)

    def __len__(self) -> int:
        return self.shape[0]

    def take(self, which: np.ndarray, axis: int) -> "SparseTable":
        if axis == 1:
            return self.T.take(which, 0).T
        return SparseTable(self.cells.tocsr()[which], self.left[which], self.right)

    def sum(self, axis: int) -> np.ndarray:
        ones = np.ones(self.shape[axis])
        return ones @ self if axis == 0 else self @ ones

    def toarray(self) -> np.ndarray:
        return self.cells.toarray() + self.left @ self.right

    def __mul__(self, factors: np.ndarray) -> "SparseTable":
        """A vector scales the columns, and a matrix of one column the rows."""
        if factors.ndim == 2:
            return (self.T * factors[:, 0]).T
        return SparseTable(self.cells.multiply(factors).tocsr(), self.left, self.right * factors)

    def __truediv__(self, divisors: np.ndarray) -> "SparseTable":
        return self * (1 / divisors)

    def __sub__(self, centre: np.ndarray | float) -> "SparseTable":
        left = np.column_stack([self.left, np.ones(len(self))])
        right = np.vstack([self.right, -np.broadcast_to(centre, self.shape[1])])
        return SparseTable(self.cells, left, right)

    def __matmul__(self, other: Any) -> Any:
        if not isinstance(other, SparseTable):
            return self.cells @ other + self.left @ (self.right @ other)
        left = np.hstack([self @ other.left, self.left])
        right = np.vstack([other.right, self.right @ other.cells])
        return SparseTable(self.cells @ other.cells, left, right)

    def __rmatmul__(self, other: np.ndarray) -> np.ndarray:
        return (self.T @ other.T).T


AnyTable = Any  # an array or a SparseTable


def side_by_side(numbers: np.ndarray, table: AnyTable) -> AnyTable:
    if not isinstance(table, SparseTable):
        return np.hstack([numbers, table])
    from scipy.sparse import csr_array, hstack

    cells = hstack([csr_array(numbers), table.cells], format="csr")
    return SparseTable(cells, table.left, np.pad(table.right, [(0, 0), (numbers.shape[1], 0)]))


def weighted_squares(table: AnyTable, weights: np.ndarray) -> np.ndarray:
    """Each row's sum of squares, with a weight for each column."""
    if not isinstance(table, SparseTable):
        return np.einsum("ij,ij,j->i", table, table, weights)
    weighted = (table.right * weights).T
    of_cells = table.cells.power(2) @ weights
    of_rest = (table.left @ (table.right @ weighted) * table.left).sum(axis=1)
    of_both = (table.cells @ weighted * table.left).sum(axis=1)
    squares = of_cells + 2 * of_both + of_rest
    return np.where(squares <= _CANCELLED * of_cells, 0, squares)
