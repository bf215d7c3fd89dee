"""How alike two partitions of the same rows are. Clusters count from 0."""

import numpy as np


def _overlaps(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.unique(a.astype(np.int64) * (int(b.max()) + 1) + b, return_counts=True)[1]


def _pairs(sizes: np.ndarray) -> float:
    return float(sizes @ (sizes - 1.0) / 2)


def adjusted_rand(a: np.ndarray, b: np.ndarray) -> float:
    """Hubert and Arabie (1985): 1 for the same partition, and about 0 for unrelated ones."""
    in_a, in_b, in_both = _pairs(np.bincount(a)), _pairs(np.bincount(b)), _pairs(_overlaps(a, b))
    if in_a == in_b == in_both:
        return 1.0
    by_chance = in_a * in_b / (len(a) * (len(a) - 1) / 2)
    return (in_both - by_chance) / ((in_a + in_b) / 2 - by_chance)


def entropy(sizes: np.ndarray) -> float:
    shares = sizes[sizes > 0] / sizes.sum()
    return float(-shares @ np.log(shares))


def variation_of_information(a: np.ndarray, b: np.ndarray) -> float:
    """Meilă (2007): 0 for the same partition."""
    return 2 * entropy(_overlaps(a, b)) - entropy(np.bincount(a)) - entropy(np.bincount(b))
