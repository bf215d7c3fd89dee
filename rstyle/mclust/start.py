"""The partitions that EM starts from: a model-based tree (Fraley 1998), or quantiles for one variable."""

import numpy as np

from .._core.kernel import inline, kernel
from .._core.memory import require_distances
from .._core.table import Table
from .._core.threads import blocks
from ..base.scale import standardize
from ..stats.dist import dist
from ..stats.hclust import hclust
from ..stats.tree import children_of, cut_into, merge_of_pairs


def starting_partitions(x: np.ndarray, counts: list[int], few_rows: bool) -> dict[int, np.ndarray]:
    """For each number of components, each row's class from 0."""
    if not counts:
        return {}
    if x.shape[1] == 1:
        return {G: _quantile_classes(x[:, 0], G) for G in counts}
    z = _half_sphered(x)
    merge = hclust(dist(z), "ward.D2").merge if few_rows else merge_of_pairs(_likeliest_merges(z))
    return dict(zip(counts, cut_into(children_of(merge), counts).T - 1))


def _quantile_classes(x: np.ndarray, G: int) -> np.ndarray:
    """Where ties leave too few distinct quantiles, finer ones are taken, and the closest dropped."""
    for count in range(G + 1, G + 2 * len(x) + 2):
        if len(cuts := np.unique(_quantiles(np.sort(x), np.linspace(0, 1, count)))) > G:
            cuts = np.delete(cuts, np.argsort(np.diff(cuts), kind="stable")[: len(cuts) - G - 1])
            return np.searchsorted(cuts[1:-1], x, "right")
    return np.zeros(len(x), np.int64)


def _quantiles(ordered: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """R's default quantiles, with its rounding: a cut often falls on a value."""
    places = 1 + (len(ordered) - 1) * shares
    low, high, part = ordered[np.floor(places).astype(int) - 1], ordered[np.ceil(places).astype(int) - 1], places % 1
    return np.where(low == high, low, (1 - part) * low + part * high)


def _half_sphered(x: np.ndarray) -> np.ndarray:
    """Scaled principal components over the roots of their singular values (Scrucca and Raftery 2015)."""
    varies = np.ptp(x, axis=0) > 0
    if not varies.any():
        return np.zeros((len(x), 1))
    scaled = standardize(Table(x[:, varies]))[0]
    _, singular, right = np.linalg.svd(scaled, full_matrices=False)
    return scaled @ right.T / np.sqrt(np.maximum(singular, 1e-16))


def _likeliest_merges(z: np.ndarray) -> np.ndarray:
    """The pairs of clusters, known by their first rows, that lose least likelihood under free covariances."""
    n, p = z.shape
    require_distances(n, copies=2)
    ridge = max(z.var(axis=0).mean(), 2.0**-52)
    clusters = np.ones(n), z.copy(), np.zeros((n, p, p)), np.zeros(n), np.full(n, np.log(ridge))
    losses, partner, pairs = np.full((n, n), np.inf), np.zeros(n, np.int64), np.empty((n - 1, 2), np.int64)
    for first, last in blocks(2 * n - 1, n * (20 + p**3 / 6)):
        _merge(clusters, ridge, losses, partner, pairs, first - n, last - n)
    return pairs


Clusters = tuple[np.ndarray, ...]  # sizes, means, scatter matrices, their traces, costs


@inline
def _joint_cost(clusters: Clusters, a: int, b: int, ridge: float, work: np.ndarray) -> float:
    """size * log(det(W / size) + (trace(W) + ridge) / size), for the scatter W of the union of two clusters."""
    sizes, means, scatter, traces, _ = clusters
    size, p = sizes[a] + sizes[b], len(work)
    pull, trace, determinant = sizes[a] * sizes[b] / size, traces[a] + traces[b], 1.0 if size > p else 0.0
    for i in range(p):
        trace += pull * (means[a, i] - means[b, i]) ** 2
    for i in range(p):
        if determinant == 0:
            break
        for j in range(i + 1):
            between = pull * (means[a, i] - means[b, i]) * (means[a, j] - means[b, j])
            rest = scatter[a, i, j] + scatter[b, i, j] + between
            for k in range(j):
                rest -= work[i, k] * work[j, k] * work[k, k]
            work[i, j] = rest if i == j else rest / work[j, j]
        determinant *= max(work[i, i], 0.0) / size
    return size * np.log(determinant + (trace + ridge) / size)


@inline
def _join(clusters: Clusters, a: int, b: int, loss: float) -> None:
    sizes, means, scatter, traces, costs = clusters
    size, gap = sizes[a] + sizes[b], means[b] - means[a]
    traces[a] += traces[b]
    for i in range(len(gap)):
        means[a, i] += gap[i] * sizes[b] / size
        traces[a] += sizes[a] * sizes[b] / size * gap[i] ** 2
        for j in range(len(gap)):
            scatter[a, i, j] += scatter[b, i, j] + sizes[a] * sizes[b] / size * gap[i] * gap[j]
    sizes[a], sizes[b], costs[a] = size, 0, loss + costs[a] + costs[b]


@inline
def _set_aside(scatter: np.ndarray, size: float) -> None:
    """What mclust 6.1 remembers of a cluster that it does not merge again at once.

    Every row of the triangular factor repeats the end of the first. The start is R's only with this loss.
    """
    first = scatter[0] / np.sqrt(max(scatter[0, 0], 1e-300))
    for i in range(len(first)):
        for j in range(len(first)):
            scatter[i, j] = first[i] * first[j] * min(i + 1, j + 1, size - 1)


@inline
def _last_least(values: np.ndarray) -> int:
    return len(values) - 1 - int(values[::-1].argmin())


@kernel
def _merge(
    clusters: Clusters, ridge: float, losses: np.ndarray, partner: np.ndarray, pairs: np.ndarray, first: int, last: int
) -> None:
    """Steps below 0 each enter one row. Each cluster remembers its best earlier partner; the last wins a tie."""
    sizes, means, scatter, _, costs = clusters
    n, p = means.shape
    work = np.empty((p, p))
    for step in range(first, last):
        a, b = step + n, -1
        if step >= 0:
            b = _last_least(np.array([losses[row, partner[row]] for row in range(n)]))
            a, newest = partner[b], pairs[max(step - 1, 0), 0]
            if step and newest not in (a, b):
                _set_aside(scatter[newest], sizes[newest])
            _join(clusters, a, b, losses[b, a])
            pairs[step, 0], pairs[step, 1], losses[b], losses[:, b] = a, b, np.inf, np.inf
        for other in range(n if step >= 0 else a):
            if other != a and sizes[other]:
                loss = _joint_cost(clusters, a, other, ridge, work) - (costs[a] + costs[other])
                losses[max(a, other), min(a, other)] = loss
                if other > a and partner[other] in (a, b):
                    partner[other] = _last_least(losses[other, :other])
                elif other > a and loss <= losses[other, partner[other]]:
                    partner[other] = a
        partner[a] = _last_least(losses[a, : max(a, 1)])
