"""The tree of HCPC: building it, suggesting a cut, and improving the clusters."""

import numpy as np
import pandas as pd

from .._core.arguments import whole_number
from ..stats.dist_object import Dist, on_demand, row_starts, working_copy
from ..stats.hclust import Hclust, cutree, tree_of_steps
from ..stats.kmeans import Kmeans, kmeans
from ..stats.large_trees import Steps, steps_without_matrix
from ..stats.linkage import agglomerate
from ..stats.measuring import Rows
from .hcpc_placing import cluster_centres
from .hcpc_result import HCPCTree
from .results import FactorResult

_MOST_BY_DEFAULT = 10  # clusters


def inertia_tree(coord: pd.DataFrame, weights: np.ndarray, metric: str, method: str) -> Hclust:
    """On the inertia that joining each two rows would lose."""
    if not weights.all():
        raise ValueError("res has rows of no weight; make them supplementary instead")
    d = Dist(on_demand(Rows(coord.to_numpy(), metric)), len(weights))
    linkage = "ward.D" if method == "ward" else method
    pairs, heights = _steps_on_rows(d, weights, method) or agglomerate(_losses(d, weights), linkage, weights)
    return tree_of_steps(pairs, heights, coord.index, method, metric)


def _steps_on_rows(d: Dist, weights: np.ndarray, method: str) -> Steps | None:
    """Without the matrix, where the losses rise with the heights of a tree of the rows themselves."""
    if method == "ward":
        steps = steps_without_matrix(d, "ward.D2", weights, "HCPC")
        share = 1 / weights.sum()
    else:
        steps = steps_without_matrix(d, method, weights, "HCPC") if (weights == weights[0]).all() else None
        share = 1 / len(weights)
    return steps and (steps[0], steps[1] ** 2 * share / 2)


def _losses(d: Dist, weights: np.ndarray) -> np.ndarray:
    n = len(weights)
    total = weights.sum()
    losses = working_copy(d, "res")
    are_equal = (weights == weights[0]).all()
    for row, start in enumerate(row_starts(n)):
        later = weights[0] if are_equal else weights[row + 1 :]
        to_later = losses[start + row + 1 : start + n]
        to_later *= to_later
        to_later *= later * weights[row] / total / (later + weights[row])
    return losses


def most_clusters(given: int | None, n: int) -> int:
    most = min(_MOST_BY_DEFAULT, round(n / 2)) if given is None else whole_number(given, "max", 2)
    return min(most, n - 1)


def with_gains(analysis: FactorResult, tree: Hclust, first_pass: Kmeans | None, fewest: int, most: int) -> HCPCTree:
    """The inertia within k clusters, and the k at which it falls most, relatively."""
    gains = tree.height[::-1]
    if first_pass is not None:
        gains = np.append(gains, first_pass.tot_withinss / first_pass.size.sum())
    within = gains[::-1].cumsum()[::-1]
    fewest = int(np.clip(fewest, 2, len(tree.height)))
    ks = np.arange(fewest, max(most, fewest) + 1)
    with np.errstate(invalid="ignore"):
        ratios = within[ks - 1] / within[ks - 2]
    best = np.nan_to_num(ratios, nan=1).argmin()  # where no inertia is left, nothing is gained
    return HCPCTree(res=analysis, tree=tree, nb_clust=int(ks[best]), within=within, inert_gain=gains, quot=ratios)


def cut(tree: Hclust, k: int) -> np.ndarray:
    """R cuts between two heights, so tied ones leave fewer clusters."""
    if k > len(tree.height):
        return np.arange(1, k + 1)
    halfway = (tree.height[1 - k] + tree.height[-k]) / 2
    return np.asarray(cutree(tree, h=halfway))


def final_clusters(points: np.ndarray, clusters: np.ndarray, iter_max: int | None) -> tuple[np.ndarray, float | None]:
    """The clusters, numbered along the first axis. With `iter_max`, k-means improves them and gives their inertia."""
    centres = cluster_centres(points, clusters)
    between = None
    if iter_max is not None and len(centres) < len(points):
        fit = kmeans(points, centres, iter_max)
        clusters = np.asarray(fit.cluster)
        centres = fit.centers.to_numpy()
        between = fit.betweenss / len(points)
    ranks = np.argsort(np.argsort(centres[:, 0], kind="stable"))
    return ranks[clusters - 1] + 1, between
