"""The partition for each k, and the statistics that the indices share. Each is computed once, when first needed."""

from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from ..base.random import runif
from ..base.stream import private_stream
from ..stats.checks import sealed
from ..stats.cluster_distances import by_cluster, concordance, distance_extremes, distance_sums, pair_variance
from ..stats.dist_object import Dist, subset
from ..stats.hclust import Hclust, cutree, hclust
from ..stats.kmeans import plan_fit
from ..stats.linkage import Linkage
from ..stats.measuring import distances
from ..stats.scatter import cluster_means, total_ss

Method = Literal[Linkage, "kmeans"]

_REFERENCE_SETS = 10
_SINGULAR = 1e-12  # the least eigenvalue of a scatter matrix, on columns of unit total scatter


def on_unit_scatter(scatter: np.ndarray, totals: np.ndarray) -> np.ndarray:
    """As if each column had a total scatter of 1, so that units do not matter."""
    return scatter / np.sqrt(np.outer(totals, totals))


def is_singular(scatter: np.ndarray, totals: np.ndarray) -> bool:
    if not totals.all():
        return True
    return np.linalg.eigvalsh(on_unit_scatter(scatter, totals))[0] < _SINGULAR


class Split(NamedTuple):
    """The cluster that splits next. Both are NumPy's floats, which may be divided by 0."""

    size: np.float64
    share_left: np.float64  # of its sum of squares


class Partitions:
    """`partitions[k]` is the partition into k clusters. `x` is None where there are only distances."""

    def __init__(self, x: np.ndarray | None, d: Dist | None, method: Method, max_nc: int, iter_max: int = 10) -> None:
        self.table = x
        self.method = method
        self.max_nc = max_nc
        self._iter_max = iter_max
        self._given = d
        self.n = self.d.Size if x is None else len(x)
        self.p = 0 if x is None else x.shape[1]
        self._made: dict[int, Partition] = {}

    def __getitem__(self, k: int) -> "Partition":
        if k not in self._made:
            self._made[k] = Partition(self, self._cluster(k))
        return self._made[k]

    def _cluster(self, k: int) -> np.ndarray:
        if self.method != "kmeans":
            return np.asarray(cutree(self.tree, k)) - 1
        with private_stream(1):  # NbClust starts every k-means from this seed
            return plan_fit(np.asarray(self.table), k, self._iter_max)().cluster

    @cached_property
    def d(self) -> Dist:
        return self._distances()

    def _distances(self) -> Dist:
        return self._given or Dist(sealed(distances(np.asarray(self.table))), self.n)

    @cached_property
    def tree(self) -> Hclust:
        assert self.method != "kmeans"
        return hclust(self._distances(), self.method)  # a reference table keeps its tree, and not its dist

    @cached_property
    def x(self) -> np.ndarray:
        """Centred, so that no index changes when a constant is added. A constant column is exactly 0."""
        shifted = np.asarray(self.table) - np.asarray(self.table)[0]
        return shifted - shifted.mean(axis=0)

    @cached_property
    def T(self) -> np.ndarray:
        return self.x.T @ self.x

    @cached_property
    def ordered(self) -> np.ndarray:
        return np.sort(self.d.values)

    @cached_property
    def distance_variance(self) -> float:
        return pair_variance(self.d, self.d.values.mean()) * len(self.d) / (len(self.d) - 1)

    @cached_property
    def row_variances(self) -> np.ndarray:
        """Of each row of the square matrix of distances."""
        everyone = np.zeros(self.n, int)
        means = distance_sums(self.d, everyone, 1)[0] / self.n
        mean_squares = distance_sums(self.d, everyone, 1, squared=True)[0] / self.n
        return mean_squares - means**2

    @cached_property
    def reference_scatters(self) -> np.ndarray:
        """Independent uniform tables by k from 1: the sum of squares within their clusters."""
        with private_stream(1):
            tables = [self._uniform_table() for _ in range(_REFERENCE_SETS)]
        scatters = []
        for table in tables:
            reference = Partitions(table, None, self.method, self.max_nc, iter_max=100)
            scatters.append([reference[k].within_ss for k in range(1, self.max_nc + 2)])
            reference._made.clear()  # they refer back to it, which would keep it until the collector runs
        return np.array(scatters)

    def _uniform_table(self) -> np.ndarray:
        return np.column_stack([runif(self.n, column.min(), column.max()) for column in self.x.T])


class Partition:
    """`cluster` counts from 0. W and B are the scatter matrices within and between the clusters."""

    def __init__(self, family: Partitions, cluster: np.ndarray) -> None:
        self.family = family
        self.cluster = cluster
        self.sizes = np.bincount(cluster)
        self.n = family.n
        self.p = family.p
        self.k = len(self.sizes)
        self.n_within = float(self.sizes @ (self.sizes - 1) / 2)
        self.n_between = self.n * (self.n - 1) / 2 - self.n_within

    @property
    def finer(self) -> "Partition":
        return self.family[self.k + 1]

    @cached_property
    def centres(self) -> np.ndarray:
        return cluster_means(self.family.x, self.cluster)

    @cached_property
    def centre_gaps(self) -> np.ndarray:
        return np.linalg.norm(self.centres[:, None] - self.centres, axis=2)

    @cached_property
    def residuals(self) -> np.ndarray:
        return self.family.x - self.centres[self.cluster]

    @cached_property
    def variances(self) -> np.ndarray:
        """Clusters by columns."""
        return cluster_means(self.residuals**2, self.cluster)

    @cached_property
    def W(self) -> np.ndarray:
        return self.residuals.T @ self.residuals

    @property
    def B(self) -> np.ndarray:
        return self.centres.T * self.sizes @ self.centres

    @cached_property
    def within_ss(self) -> np.float64:
        return np.square(self.residuals).sum()

    @cached_property
    def is_singular(self) -> bool:
        return self.n - self.k < self.p or is_singular(self.W, np.diag(self.family.T))

    @cached_property
    def sums(self) -> np.ndarray:
        return distance_sums(self.family.d, self.cluster, self.k)

    @cached_property
    def totals(self) -> np.ndarray:
        """Clusters by clusters: the sum of the distances over ordered pairs."""
        return by_cluster(self.sums, self.cluster)

    @property
    def mean_within(self) -> np.float64:
        return np.trace(self.totals) / (2 * self.n_within)

    @property
    def mean_between(self) -> np.float64:
        return (self.totals.sum() - np.trace(self.totals)) / (2 * self.n_between)

    @cached_property
    def extremes(self) -> tuple[np.ndarray, np.ndarray]:
        """The least distance between each two clusters, and within each on the diagonal; and the diameters."""
        nearest, farthest = distance_extremes(self.family.d, self.cluster, self.k)
        return by_cluster(nearest, self.cluster, np.minimum), by_cluster(farthest, self.cluster, np.maximum)

    @cached_property
    def concordance(self) -> tuple[np.float64, np.float64]:
        within = [subset(self.family.d, np.flatnonzero(self.cluster == c)).values for c in range(self.k)]
        less, greater = concordance(self.family.ordered, np.concatenate(within))
        return np.float64(less), np.float64(greater)

    @cached_property
    def halves(self) -> np.ndarray | None:
        """The two clusters of the next partition that make one of this, or None if that is not a split of this."""
        links = np.unique(self.cluster * (self.k + 1) + self.finer.cluster)
        if len(links) != self.k + 1:
            return None
        parents, children = np.divmod(links, self.k + 1)
        return children[parents == np.bincount(parents).argmax()]

    @cached_property
    def split(self) -> Split:
        if self.halves is None:
            return Split(np.float64(np.nan), np.float64(np.nan))
        finer = self.finer
        whole = self.family.x[np.isin(finer.cluster, self.halves)]
        left = finer.sizes[self.halves] @ finer.variances[self.halves].sum(axis=1)
        return Split(np.float64(len(whole)), left / total_ss(whole))
