"""How far each row is from each cluster: the pass under silhouettes, cluster_stats and NbClust."""

from functools import partial
from typing import Literal

import numpy as np

from .._core.kernel import kernel
from .._core.memory import require_memory
from .dist_object import Dist, unmeasured_rows
from .streaming import Square, pieces


def distance_sums(d: Dist, cluster: np.ndarray, k: int, squared: bool = False) -> np.ndarray:
    """Clusters (from 0) by rows: the sum of the row's distances to the cluster's members, or of their squares."""
    return sums_for_each(d, [cluster], [k], squared)[0]


def sums_for_each(d: Dist, clusterings: list[np.ndarray], ks: list[int], squared: bool = False) -> list[np.ndarray]:
    """The `distance_sums` of several clusterings, in one pass."""
    n = d.Size
    held = 0 if unmeasured_rows(d) else len(d)
    cells = held + n * (sum(ks) + 2 * max(ks))
    require_memory(cells, f"comparing {n:,} rows with {sum(ks):,} clusters", "use fewer clusters")
    codes = [cluster.astype(np.int64) for cluster in clusterings]
    sums = [np.zeros((k, n)) for k in ks]

    def add(tile: np.ndarray, top: int, left: int) -> None:
        for cluster, totals in zip(codes, sums):
            _add_rows(cluster, squared, totals, tile, top, left)

    Square(d).sweep(add, "Distances to clusters")
    return sums


def distance_extremes(d: Dist, cluster: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    """Clusters by rows: the least distance to another member (or inf). And each row's greatest in its own cluster."""
    nearest = np.full((k, d.Size), np.inf)
    farthest = np.zeros(d.Size)
    Square(d).sweep(partial(_compare_rows, cluster.astype(np.int64), nearest, farthest), "Gaps between clusters")
    return nearest, farthest


@kernel
def _add_rows(cluster: np.ndarray, squared: bool, sums: np.ndarray, tile: np.ndarray, top: int, left: int) -> None:
    for i in range(len(tile)):
        gaps = tile[i]
        theirs = sums[cluster[top + i], left:]
        for j in range(len(gaps)):
            theirs[j] += gaps[j] * gaps[j] if squared else gaps[j]


@kernel
def _compare_rows(
    cluster: np.ndarray, nearest: np.ndarray, farthest: np.ndarray, tile: np.ndarray, top: int, left: int
) -> None:
    groups = cluster[left:]
    their_farthest = farthest[left:]
    for i in range(len(tile)):
        gaps = tile[i]
        mine = cluster[top + i]
        theirs = nearest[mine, left:]
        for j in range(len(gaps)):
            theirs[j] = min(theirs[j], np.inf if left + j == top + i else gaps[j])
            their_farthest[j] = max(their_farthest[j], gaps[j] if groups[j] == mine else 0.0)


def own_and_nearest(sums: np.ndarray, cluster: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each row's mean distance to the rest of its cluster, and to the nearest other cluster; and which that is.

    A row that is alone counts as equally far from both, which gives it a silhouette of 0.
    """
    sizes = np.bincount(cluster, minlength=len(sums))
    rows = np.arange(len(cluster))
    means = np.divide(sums, sizes[:, None], out=np.full(sums.shape, np.inf), where=sizes[:, None] > 0)
    means[cluster, rows] = np.inf
    neighbour = means.argmin(axis=0)
    other = means[neighbour, rows]
    companions = sizes[cluster] - 1
    own = np.divide(sums[cluster, rows], companions, out=other.copy(), where=companions > 0)
    return own, other, neighbour


def silhouette_widths(own: np.ndarray, other: np.ndarray) -> np.ndarray:
    return np.divide(other - own, np.maximum(own, other), out=np.zeros(len(own)), where=own != other)


def concordance(ordered: np.ndarray, within: np.ndarray) -> tuple[int, int]:
    """How often a distance within a cluster is less than one between clusters, and how often greater.

    `ordered` is all the distances, sorted. Counting by rank takes the place of comparing every two.
    """
    own = np.sort(within)

    def count_between(side: Literal["left", "right"]) -> int:
        among_all = np.searchsorted(ordered, own, side).sum()
        among_own = np.searchsorted(own, own, side).sum()
        return int(among_all - among_own)

    comparisons = len(own) * (len(ordered) - len(own))
    return comparisons - count_between("right"), count_between("left")


def by_cluster(values: np.ndarray, cluster: np.ndarray, reduce: np.ufunc = np.add) -> np.ndarray:
    """Combine the last axis's rows within each cluster. No cluster may be empty."""
    sizes = np.bincount(cluster)
    starts = sizes.cumsum() - sizes
    grouped = values[..., np.argsort(cluster, kind="stable")]
    return reduce.reduceat(grouped, starts, axis=-1)


def point_biserial(mean_within: float, mean_between: float, share_between: float, variance: float) -> float:
    """The correlation of the distances with being in different clusters."""
    return (mean_between - mean_within) * np.sqrt(share_between * (1 - share_between) / variance)


def pair_variance(d: Dist, mean: float) -> float:
    """The variance of the distances about their `mean`, on the divisor of their number."""
    return sum(float(np.square(piece - mean).sum()) for piece in pieces(d)) / len(d)
