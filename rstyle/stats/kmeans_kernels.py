"""Lloyd's and MacQueen's k-means, and the steps that they share with Hartigan and Wong's.

Each algorithm updates `centres`, `sizes` and `cluster` in place, and returns (iterations, fault).
Every sum keeps R's order, and the first of equally near centres wins.
They count their passes in `signals[PASSES]`, and give up once another thread sets `signals[STOP]`.

`centres` has a column for each of the `len(sizes)` clusters, padded to whole vectors. Cluster numbers are
unsigned, which spares the check for indices from the end.
"""

import numpy as np

from .._core.kernel import inline, kernel
from .._core.lanes import LANES, squared_gaps

# The values of R's ifault.
CONVERGED = 0
EMPTY_CLUSTER = 1
NOT_CONVERGED = 2
TOO_MANY_TRANSFERS = 4

STOP, PASSES = range(2)  # `in_threads` sets the first


@inline
def squared_to_all(x: np.ndarray, row: int, centres: np.ndarray, out: np.ndarray) -> None:
    for first in range(0, centres.shape[1], LANES):
        squared_gaps(x, row, centres, first, out)


@inline
def first_least(values: np.ndarray, k: int, but: int) -> int:
    """The place of the least of the first `k` values, leaving out the place `but`."""
    place = 1 if but == 0 else 0
    least = np.inf
    for candidate in range(k):
        if values[candidate] < least and candidate != but:
            place = candidate
            least = values[candidate]
    return place


@kernel
def recentre(x: np.ndarray, cluster: np.ndarray, centres: np.ndarray, sizes: np.ndarray) -> None:
    """Move each centre to its cluster's mean, and count the sizes."""
    sums = np.zeros((len(sizes), x.shape[1]))
    sizes.fill(0.0)
    for row in range(len(x)):
        sizes[cluster[row]] += 1
        for column in range(x.shape[1]):
            sums[cluster[row], column] += x[row, column]
    for centre in range(len(sizes)):
        for column in range(x.shape[1]):
            centres[column, centre] = sums[centre, column] / sizes[centre]


@kernel
def add_within(x: np.ndarray, cluster: np.ndarray, centres: np.ndarray, by_column: bool, sums: np.ndarray) -> None:
    """Each cluster's sum of squares. The order matters: equal partitions tie, and rounding picks among the others."""
    n, p = x.shape
    if by_column:
        for column in range(p):
            for row in range(n):
                gap = x[row, column] - centres[column, cluster[row]]
                sums[cluster[row]] += gap * gap
    else:
        for row in range(n):
            for column in range(p):
                gap = x[row, column] - centres[column, cluster[row]]
                sums[cluster[row]] += gap * gap


@inline
def lloyd(
    x: np.ndarray, centres: np.ndarray, sizes: np.ndarray, cluster: np.ndarray, iter_max: int, signals: np.ndarray
) -> tuple[int, int]:
    """Lloyd (1982): assign every row, then move every centre."""
    k = len(sizes)
    squared = np.empty(centres.shape[1])
    cluster.fill(k)
    for iteration in range(1, iter_max + 1):
        moved = False
        for row in range(len(x)):
            squared_to_all(x, row, centres, squared)
            nearest = first_least(squared, k, -1)
            moved |= nearest != cluster[row]
            cluster[row] = nearest
        signals[PASSES] = iteration
        if not moved or signals[STOP]:
            return iteration, CONVERGED
        recentre(x, cluster, centres, sizes)
    return iter_max + 1, NOT_CONVERGED


@inline
def macqueen(
    x: np.ndarray, centres: np.ndarray, sizes: np.ndarray, cluster: np.ndarray, iter_max: int, signals: np.ndarray
) -> tuple[int, int]:
    """MacQueen (1967): move both centres as soon as a row changes cluster."""
    k = len(sizes)
    squared = np.empty(centres.shape[1])
    for row in range(len(x)):
        squared_to_all(x, row, centres, squared)
        cluster[row] = first_least(squared, k, -1)
    recentre(x, cluster, centres, sizes)
    for iteration in range(1, iter_max + 1):
        moved = False
        for row in range(len(x)):
            squared_to_all(x, row, centres, squared)
            old = cluster[row]
            new = first_least(squared, k, -1)
            if new != old:
                moved = True
                cluster[row] = new
                sizes[old] -= 1
                sizes[new] += 1
                for column in range(x.shape[1]):
                    centres[column, old] += (centres[column, old] - x[row, column]) / sizes[old]
                    centres[column, new] += (x[row, column] - centres[column, new]) / sizes[new]
        signals[PASSES] = iteration
        if not moved or signals[STOP]:
            return iteration, CONVERGED
    return iter_max + 1, NOT_CONVERGED
