"""Sums of squares of a partition of a table. Clusters count from 0, and none is empty."""

import numpy as np

from .cluster_distances import by_cluster


def cluster_means(x: np.ndarray, cluster: np.ndarray) -> np.ndarray:
    return (by_cluster(x.T, cluster) / np.bincount(cluster)).T


def residuals(x: np.ndarray, cluster: np.ndarray) -> np.ndarray:
    return x - cluster_means(x, cluster)[cluster]


def total_ss(x: np.ndarray) -> np.float64:
    return np.square(x - x.mean(axis=0)).sum()


def within_ss(x: np.ndarray, cluster: np.ndarray) -> np.float64:
    return np.square(residuals(x, cluster)).sum()


def calinski_harabasz(total: float, within: float, n: int, k: int) -> float:
    with np.errstate(invalid="ignore", divide="ignore"):
        return float(np.float64(total - within) * (n - k) / (within * (k - 1)))


def duda_limit(n: float, p: int, z: float) -> float:
    """The share of a normal cluster's sum of squares that splitting it leaves, less z standard errors."""
    return 1 - 2 / (np.pi * p) - z * np.sqrt(2 * (1 - 8 / (np.pi**2 * p)) / (n * p))
