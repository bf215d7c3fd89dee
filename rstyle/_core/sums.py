"""Sums as R takes them: in x87's long double, first term to last. The last bit decides ties further on."""

from collections.abc import Iterable
from typing import Any

import numpy as np

# Elsewhere NumPy's long double is a double (Windows, Apple silicon) or a quad (Linux on ARM).
IN_HARDWARE = np.finfo(np.longdouble).nmant == 63


def long_double(x: Any) -> Any:
    """`x` in x87's precision, on any platform.

    The result takes + - * /, `np.sqrt`, indexing, `matrix.dot(vector)`, `long_sums` and `astype(float)`.
    """
    if IN_HARDWARE:
        return np.asarray(x, np.longdouble, order="C")
    from .long_array import LongArray  # which loads numba

    return LongArray.of(x)


def long_sums(x: Any) -> Any:
    """Column sums of a matrix, or the sum of a vector, not yet rounded to double."""
    if not IN_HARDWARE:
        return long_double(x).column_sums()
    if len(x) == 0 or (x.ndim == 2 and x.shape[1] > 1):
        # NumPy adds whole rows in turn here; along a contiguous axis it would add pairwise.
        return np.add.reduce(np.ascontiguousarray(x), axis=0, dtype=np.longdouble, initial=0)
    return 0 - np.subtract.reduce(x, dtype=np.longdouble, initial=0)  # never pairwise; and as in R, no sum is -0


def running(operation: np.ufunc, x: np.ndarray) -> np.ndarray:
    """R's cumsum() or cumprod() of a vector, by `np.add` or `np.multiply`."""
    totals = long_double(x)
    if IN_HARDWARE:
        return _rounded(operation.accumulate(totals))
    return _rounded(totals.accumulated(operation))


def r_sum(x: np.ndarray) -> float:
    """R's sum(), which runs down the columns."""
    return float(col_sums(np.ravel(x, order="F")))


def r_sum_of_parts(parts: Iterable[np.ndarray]) -> float:
    """`r_sum` of these vectors, end to end, without holding them all."""
    total = long_double(np.zeros(1))[0]
    for part in parts:
        terms = long_double(part)
        terms[:1] = terms[:1] + total
        total = long_sums(terms)
    return float(_rounded(total))


def col_sums(x: np.ndarray) -> np.ndarray:
    return _rounded(long_sums(x))


def col_means(x: np.ndarray) -> np.ndarray:
    """R's colMeans(na.rm = TRUE)."""
    absent = np.isnan(x)
    with np.errstate(invalid="ignore"):
        if not absent.any():
            return _rounded(long_sums(x) / len(x))
        return _rounded(long_sums(np.where(absent, 0.0, x)) / (~absent).sum(axis=0))


def r_mean(x: np.ndarray) -> Any:
    """R's mean() of a vector or of each column: a second pass corrects the first."""
    with np.errstate(invalid="ignore"):
        rough = long_sums(x) / len(x)
        refined = rough + long_sums(x - rough) / len(x)
    return np.where(np.isfinite(_rounded(rough)), _rounded(refined), _rounded(rough))[()]


def _rounded(x: Any) -> Any:
    return x.astype(np.float64)[()]
