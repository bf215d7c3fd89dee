"""Jobs on tables that are too large for R, or for a distance matrix."""

import io
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from workloads import blobs, halves

import rstyle as r


def ratings(n, p):
    return blobs(n, p).round().clip(-2, 2) + 3


def mixed(n, p):
    """Half of the columns are factors."""
    x = blobs(n, p)
    return x.assign(**{name: pd.cut(x[name], 4, labels=list("abcd")) for name in x.columns[p // 2 :]})


def many_levels(n, p):
    """The first column has a level for each two rows."""
    return (blobs(n, p) > 0).assign(v0=np.arange(n) % (n // 2)).astype(str)


def ward(x):
    return r.hclust(r.dist(x), "ward.D2")


def drawn(figure):
    figure.save(io.BytesIO(), format="png", verbose=False)


@dataclass(frozen=True)
class LargeJob:
    name: str
    shape: tuple[int, int]
    ours: Callable
    table: Callable = blobs


LARGE_JOBS = [
    LargeJob("hclust, Ward", (100_000, 5), ward),
    LargeJob("hclust, Ward", (1_000_000, 5), ward),
    LargeJob("hclust, Ward", (40_000, 20), ward),
    LargeJob("hclust, Ward, ratings from 1 to 5", (1_000_000, 5), ward, ratings),
    LargeJob("hclust, single", (1_000_000, 5), lambda x: r.hclust(r.dist(x), "single")),
    LargeJob("hclust, average, on one matrix", (30_000, 5), lambda x: r.hclust(r.dist(x), "average")),
    LargeJob("agnes, Ward", (100_000, 5), lambda x: r.agnes(x, method="ward")),
    LargeJob("PCA + HCPC", (200_000, 12), lambda x: r.HCPC(r.PCA(x), -1)),
    LargeJob("hcut + fviz_dend", (100_000, 5), lambda x: drawn(r.fviz_dend(r.hcut(x, 6)))),
    LargeJob("silhouette", (100_000, 10), lambda x: r.silhouette(halves(x), r.dist(x))),
    LargeJob("cluster.stats", (40_000, 10), lambda x: r.cluster_stats(r.dist(x), halves(x))),
    LargeJob("pam, 4 clusters", (40_000, 5), lambda x: r.pam(x, 4)),
    LargeJob("daisy + pam, 4 clusters", (30_000, 8), lambda x: r.pam(r.daisy(x), 4), mixed),
    LargeJob("MCA, 5,000 levels", (10_000, 3), r.MCA, many_levels),
    LargeJob("kmeans + fviz_cluster", (100_000, 4), lambda x: drawn(r.fviz_cluster(r.kmeans(x, 3, 50), x))),
]
