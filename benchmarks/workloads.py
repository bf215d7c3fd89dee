"""What is timed: each job in R, in rstyle and, where there is one, in the fastest Python peer."""

import io
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

import rstyle as r


def blobs(n, p):
    """Six overlapping clusters."""
    generator = np.random.default_rng(1)
    values = 1.5 * generator.normal(size=(6, p))[generator.integers(6, size=n)] + generator.normal(size=(n, p))
    return pd.DataFrame(values).add_prefix("v")


def factors(n, p):
    return blobs(n, p).apply(pd.cut, bins=4, labels=list("abcd"))


def gappy(n, p):
    return blobs(n, p).mask(np.random.default_rng(2).random((n, p)) < 0.1)


def gappy_factors(n, p):
    return factors(n, p).mask(gappy(n, p).isna())


@dataclass(frozen=True)
class Workload:
    name: str
    shape: tuple[int, int]
    order: str  # of the time, in the number of rows
    in_r: str
    ours: Callable
    peer: tuple[str, Callable] | None = None
    table: Callable = blobs


def drawn_heatmap(x):
    figure = r.pheatmap(x, show_rownames=False)
    figure.save(io.BytesIO(), format="png", width=7, height=5, dpi=300, verbose=False)
    return figure.tree_row.order


def fastcluster_ward(x):
    import fastcluster
    from scipy.cluster.hierarchy import fcluster

    return fcluster(fastcluster.linkage(x, "ward"), 6, "maxclust")


def sklearn_kmeans(x):
    from sklearn.cluster import KMeans

    return KMeans(8, init="random", n_init=6, random_state=1).fit(x)


def fastpam(x):
    import kmedoids
    from scipy.spatial.distance import pdist, squareform

    return kmedoids.fastpam1(squareform(pdist(x)), 8, init="build")


def sklearn_silhouette(x):
    from sklearn.metrics import silhouette_score

    return silhouette_score(x, x["v0"] > 0)


def sklearn_pca(x):
    from sklearn.decomposition import PCA

    return PCA(5).fit_transform((x - x.mean()) / x.std())


def sklearn_dbscan(x):
    from sklearn.cluster import DBSCAN

    return DBSCAN(0.02, n_jobs=-1).fit(x)


def halves(x):
    return (x["v0"] > 0) + 1


WORKLOADS = [
    Workload(
        "dist + hclust", (8000, 20), "up to n^2", 'cutree(hclust(dist(x), "ward.D2"), 6)',
        lambda x: r.cutree(r.hclust(r.dist(x), "ward.D2"), 6), ("fastcluster", fastcluster_ward),
    ),
    Workload(
        "kmeans, 6 starts", (50_000, 20), "n", "kmeans(x, 8, 50, 6)$size",
        lambda x: r.kmeans(x, 8, 50, 6).size, ("scikit-learn (Lloyd)", sklearn_kmeans),
    ),
    Workload("agnes", (1800, 10), "up to n^2", 'agnes(x, method = "ward")$ac', lambda x: r.agnes(x, method="ward").ac),
    Workload("diana", (1500, 10), "n^2", "diana(x)$dc", lambda x: r.diana(x).dc),
    Workload("pam", (2500, 10), "n^2", "pam(x, 8)$id.med", lambda x: r.pam(x, 8).id_med, ("kmedoids", fastpam)),
    Workload(
        "dist + silhouette", (6000, 10), "n^2", "summary(silhouette((x$v0 > 0) + 1, dist(x)))$avg.width",
        lambda x: r.summary(r.silhouette(halves(x), r.dist(x))).avg_width, ("scikit-learn", sklearn_silhouette),
    ),
    Workload(
        "clusGap, 30 references", (800, 8), "n^2", "clusGap(x, kmeans, 8, 30, nstart = 5, iter.max = 30)$Tab",
        lambda x: r.clusGap(x, r.kmeans, 8, 30, nstart=5, iter_max=30).Tab,
    ),
    Workload(
        "clusterboot, 40 resamples", (1500, 10), "n^2",
        'clusterboot(x, 40, clustermethod = hclustCBI, method = "ward.D2", k = 6, count = FALSE)$bootmean',
        lambda x: r.clusterboot(x, 40, clustermethod=r.hclustCBI, method="ward.D2", k=6).bootmean,
    ),
    Workload(
        "pvclust, 2,000 resamples", (500, 20), "n", "pvclust::pvclust(x, nboot = 200, quiet = TRUE)$edges$au",
        lambda x: r.pvclust(x, nboot=200, quiet=True).edges["au"],
    ),
    Workload(
        "dist + cluster.stats", (4000, 10), "n^2", "cluster.stats(dist(x), (x$v0 > 0) + 1)$dunn",
        lambda x: r.cluster_stats(r.dist(x), halves(x)).dunn,
    ),
    Workload(
        "NbClust", (600, 8), "n^2 log n", 'NbClust(scale(x), max.nc = 10, method = "ward.D2")$All.index[, "CH"]',
        lambda x: r.NbClust(r.scale(x), max_nc=10, method="ward.D2").All_index["CH"],
    ),
    Workload(
        "PCA", (200_000, 50), "n", "PCA(x, graph = FALSE)$var$coord",
        lambda x: r.PCA(x).var.coord, ("scikit-learn (scores only)", sklearn_pca),
    ),
    Workload("MCA", (50_000, 20), "n", "MCA(x, graph = FALSE)$var$eta2", lambda x: r.MCA(x).var.eta2, table=factors),
    Workload(
        "PCA + HCPC", (3000, 12), "up to n^2", "HCPC(PCA(x, graph = FALSE), -1, graph = FALSE)$data.clust$clust",
        lambda x: r.HCPC(r.PCA(x), -1).data_clust["clust"],
    ),
    Workload(
        "estim_ncpPCA, Kfold", (500, 12), "n",
        'missMDA::estim_ncpPCA(x, method.cv = "Kfold", verbose = FALSE)$criterion',
        lambda x: r.estim_ncpPCA(x, method_cv="Kfold").criterion, table=gappy,
    ),
    Workload(
        "estim_ncpMCA", (500, 10), "n", "missMDA::estim_ncpMCA(x, nbsim = 30, verbose = FALSE)$criterion",
        lambda x: r.estim_ncpMCA(x, nbsim=30).criterion, table=gappy_factors,
    ),
    Workload("Mclust", (1500, 5), "n", "Mclust(x)$classification", lambda x: r.Mclust(x).classification),
    Workload(
        "dbscan", (100_000, 2), "n log n", "dbscan::dbscan(x, 0.02)$cluster",
        lambda x: r.dbscan(x, 0.02).cluster, ("scikit-learn", sklearn_dbscan),
    ),
    Workload(
        "pheatmap", (2000, 100), "n^2",
        "pheatmap::pheatmap(x, show_rownames = FALSE, "
        "filename = tempfile(fileext = '.png'), width = 7, height = 5)$tree_row$order",
        drawn_heatmap,
    ),
]  # fmt: skip
