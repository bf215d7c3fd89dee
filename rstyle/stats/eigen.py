"""Eigenvectors by the LAPACK routine that R calls, which gives the same signs."""

import numpy as np


def symmetric_eigen(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Values and vectors, largest first."""
    from scipy.linalg import eigh

    values, vectors = eigh(x, lower=True, driver="evr")
    return values[::-1], vectors[:, ::-1]
