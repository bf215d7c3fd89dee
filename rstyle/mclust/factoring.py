"""The axes of one scatter matrix, and the sums of squares along them. NaN marks a matrix that is singular."""

import numpy as np

from .._core.kernel import kernel

# Below this share of a scatter matrix, a variance is what rounding left of zero.
ROUNDING = 1e-14
# Where the least eigenvalue is below this share of the largest, too few of its digits are right.
_ILL_CONDITIONED = 1e-8


@kernel
def is_finite(matrix: np.ndarray) -> bool:
    count = 0
    for value in matrix.flat:
        count += np.isfinite(value)
    return count == matrix.size


@kernel
def _cholesky(matrix: np.ndarray, least: float) -> np.ndarray:
    """The lower factor. It ends in NaN if the columns before one leave no more than the share `least` of it."""
    p = len(matrix)
    factor = np.zeros((p, p))
    for i in range(p):
        for j in range(i + 1):
            rest = matrix[i, j]
            for k in range(j):
                rest -= factor[i, k] * factor[j, k]
            if j < i:
                factor[i, j] = rest / factor[j, j]
            else:
                factor[i, i] = np.sqrt(rest) if rest > least * matrix[i, i] else np.nan
    return factor


@kernel
def triangular(matrix: np.ndarray, eps: float, unit: float, spreads: np.ndarray, axes: np.ndarray) -> None:
    """Each axis is a column, less what the earlier columns explain of it."""
    p = len(matrix)
    factor = _cholesky(matrix, ROUNDING)
    least = np.inf
    most = 0.0
    for j in range(p):
        least = min(least, factor[j, j])
        most = max(most, factor[j, j])
    is_regular = np.isfinite(factor[-1, -1]) and least / (unit + most) > np.sqrt(eps)
    for j in range(p):
        spreads[j] = factor[j, j] * factor[j, j] if is_regular else np.nan
        for i in range(p):
            axes[i, j] = i == j
            for k in range(i, j):
                axes[i, j] -= factor[j, k] / factor[k, k] * axes[i, k]


@kernel
def principal(matrix: np.ndarray, spreads: np.ndarray, axes: np.ndarray) -> None:
    """Orthonormal axes, largest first. The matrix must be finite."""
    p = len(matrix)
    for i in range(p):
        for j in range(p):
            axes[i, j] = -matrix[i, j]  # so that the largest comes first, and one row keeps the plain axes
    negated, vectors = np.linalg.eigh(axes)
    for j in range(p):
        spreads[j] = -negated[j] if negated[j] < ROUNDING / 10 * negated[0] else 0.0
        for i in range(p):
            axes[i, j] = vectors[i, j]
    if spreads[-1] < _ILL_CONDITIONED * spreads[0]:
        _sharpen(matrix, spreads, axes)


@kernel
def _sharpen(matrix: np.ndarray, spreads: np.ndarray, axes: np.ndarray) -> None:
    """Find small eigenvalues in full, where only the columns' units make them small.

    The singular values of a triangular factor keep their digits when its largest columns come first.
    """
    p = len(matrix)
    ranks = np.zeros(p, np.int64)
    for i in range(p):
        for j in range(p):
            ranks[i] += matrix[j, j] > matrix[i, i] or (matrix[j, j] == matrix[i, i] and j < i)
    ordered = np.empty((p, p))
    for i in range(p):
        for j in range(p):
            ordered[ranks[i], ranks[j]] = matrix[i, j]
    factor = _cholesky(ordered, _ILL_CONDITIONED)
    if not is_finite(factor):
        return
    vectors, roots, _ = np.linalg.svd(factor)
    for j in range(p):
        spreads[j] = roots[j] * roots[j]
        for i in range(p):
            axes[i, j] = vectors[ranks[i], j]


@kernel
def largest_spread(matrix: np.ndarray, least: float) -> float:
    """NaN if the smallest is below `least`.

    R reduces the matrix from its last column. With very unequal units, that choice decides what counts as singular.
    """
    p = len(matrix)
    backwards = np.empty((p, p))
    for i in range(p):
        for j in range(p):
            backwards[i, j] = matrix[p - 1 - i, p - 1 - j]
    spreads = np.linalg.eigvalsh(backwards)
    return spreads[-1] if spreads[0] >= least else np.nan
