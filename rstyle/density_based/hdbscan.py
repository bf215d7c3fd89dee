"""HDBSCAN (Campello and others 2015)."""

from typing import Annotated

import numpy as np
import pandas as pd

from .._core.arguments import number, refuse, whole_number
from .._core.labels import TableLike, Vector, numbered, vector
from .._core.printing import Report
from .._core.public import public
from .._core.result import Result, Role, result, spelt
from ..stats.dist_object import Dist
from ..stats.hclust import Hclust
from ..stats.tree import children_of, leaf_order
from .condensed import condensed, most_stable, outlier_scores, stabilities
from .dbscan import contents_line, fields_line, size_table
from .reachability import reachability_tree
from .search import nearest_distances, searched, size_of


@result
class Hdbscan(Result):
    """Clusters that are dense regions, each at its own density, and the noise between them."""

    r_class = ("hdbscan",)
    r_plot = "plot_hdbscan"

    cluster: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The cluster of each row, from 1. Noise is 0."""
    minPts: int
    """The least size of a cluster."""
    coredist: Annotated[Vector, Role.PER_ROW]
    """For each row, the distance within which it has `minPts` rows, itself included."""
    cluster_scores: pd.Series = spelt("cluster_scores")
    """The stability of each cluster. If there is no cluster, one NaN."""
    membership_prob: Annotated[Vector, Role.PER_ROW] = spelt("membership_prob")
    """For each row, the share by which its `coredist` is below the greatest in its cluster."""
    outlier_scores: Annotated[Vector, Role.PER_ROW] = spelt("outlier_scores")
    """For each row, the GLOSH score: from 0 in the densest spot nearby to 1 far from it."""
    hc: Hclust
    """The single-linkage tree of the rows' mutual reachability."""

    def _report(self) -> Report:
        yield f"HDBSCAN clustering for {len(self.cluster)} objects."
        yield f"Parameters: minPts = {self.minPts}"
        yield contents_line(self.cluster)
        yield ""
        yield size_table(self.cluster)
        yield ""
        yield fields_line(self)


@public
def hdbscan(
    x: TableLike | Dist,
    minPts: int,
    cluster_selection_epsilon: float = 0,
    gen_hdbscan_tree: bool = False,
    gen_simplified_tree: bool = False,
    verbose: bool = False,
) -> Hdbscan:
    """Find clusters of any shape and density: those of `dbscan` that last longest as its `eps` shrinks.

    Parameters
    ----------
    x : table or Dist
        Numbers with a row for each observation, or the distances between the rows.
    minPts : int
        The least size of a cluster. It also smooths the estimate of density.
    cluster_selection_epsilon : float
        Clusters that are nearer to each other than this stay together.
    gen_hdbscan_tree, gen_simplified_tree : bool
        Refused. The whole tree is `as_dendrogram(fit.hc)`, and `plot(fit)` draws the simplified one.
    verbose : bool
        Whether to show a progress bar from the start. Otherwise one appears only in a long call.

    Returns
    -------
    Hdbscan
        Each row's `cluster`, with 0 for noise, its `membership_prob` and its `outlier_scores`.

    References
    ----------
    Campello, Moulavi, Zimek and Sander (2015). Hierarchical density estimates for data clustering, visualization,
    and outlier detection. ACM Transactions on Knowledge Discovery from Data 10, 5.

    Examples
    --------
    >>> hdbscan([0, 1, 3, 9, 10, 12.5, 30], minPts=2).cluster
    array([2, 2, 2, 1, 1, 1, 0])
    """
    trees = {"gen_hdbscan_tree": gen_hdbscan_tree, "gen_simplified_tree": gen_simplified_tree}
    refuse("as_dendrogram(fit.hc) gives the whole tree, and plot(fit) draws the simplified one", **trees)
    points, index = searched(x, "kdtree")
    minPts = whole_number(minPts, "minPts", 2, size_of(points))
    epsilon = number(cluster_selection_epsilon, "cluster_selection_epsilon", 0)
    core = nearest_distances(points, minPts - 1)[:, -1].copy()
    tree = _as_hclust(*reachability_tree(points, core, verbose or None))
    candidates = condensed(tree, minPts)
    stability = stabilities(candidates)
    chosen = most_stable(candidates, stability, epsilon)
    cluster = np.zeros(len(core), np.int64)
    membership = np.zeros(len(core))
    for label, node in enumerate(chosen, 1):
        rows = tree.order[candidates.first[node] :][: candidates.size[node]] - 1
        cluster[rows] = label if node else 0  # the root is no cluster
        with np.errstate(invalid="ignore"):
            membership[rows] = (core[rows].max() - core[rows]) / core[rows].max()
    return Hdbscan(
        cluster=vector(cluster, index),
        minPts=minPts,
        coredist=vector(core, index),
        cluster_scores=pd.Series(stability[chosen], numbered("", len(chosen)) if cluster.any() else None),
        membership_prob=vector(membership, index),
        outlier_scores=vector(outlier_scores(candidates), index),
        hc=tree,
    )


def _as_hclust(merge: np.ndarray, height: np.ndarray) -> Hclust:
    return Hclust(
        merge=merge,
        height=height,
        order=leaf_order(children_of(merge)) + 1,
        labels=None,
        method="robust single",
        call="hdbscan",
        dist_method="mutual reachability",
    )
