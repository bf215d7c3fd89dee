"""Sums as R takes them: in long double, first term to last. The last bit decides ties further on."""

from typing import Any

import numpy as np


def long_sums(x: np.ndarray) -> Any:
    """Column sums of a matrix, or the sum of a vector, not yet rounded to double."""
    if x.ndim == 2 and x.shape[1] > 1:
        # NumPy adds whole rows in turn here; along a contiguous axis it would add pairwise.
        return np.add.reduce(np.ascontiguousarray(x), axis=0, dtype=np.longdouble)
    return np.cumsum(x, axis=0, dtype=np.longdouble)[-1] if len(x) else np.zeros(x.shape[1:], np.longdouble)


def r_sum(x: np.ndarray) -> float:
    """R's sum(), which runs down the columns."""
    return float(long_sums(np.ravel(x, order="F")))


def col_sums(x: np.ndarray) -> np.ndarray:
    return long_sums(x).astype(np.float64)


def col_means(x: np.ndarray) -> np.ndarray:
    """R's colMeans(na.rm = TRUE)."""
    absent = np.isnan(x)
    with np.errstate(invalid="ignore"):
        if not absent.any():
            return (long_sums(x) / len(x)).astype(np.float64)
        return (long_sums(np.where(absent, 0.0, x)) / (~absent).sum(axis=0)).astype(np.float64)


def r_mean(x: np.ndarray) -> Any:
    """R's mean() of a vector or of each column: a second pass corrects the first."""
    with np.errstate(invalid="ignore"):
        rough = long_sums(x) / len(x)
        refined = rough + long_sums(x - rough) / len(x)
    return np.where(np.isfinite(rough), refined, rough).astype(np.float64)[()]
