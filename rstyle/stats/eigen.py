"""Eigenvectors by the LAPACK routine that R calls, which gives the same signs."""

import numpy as np

from .._core.threads import aside


def symmetric_eigen(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Values and vectors, largest first."""
    from scipy.linalg import eigh

    values, vectors = eigh(x, lower=True, driver="evr")
    return values[::-1], vectors[:, ::-1]


def thin_svd(x: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    return aside(np.linalg.svd, x, full_matrices=False, work=x.size * min(x.shape))
