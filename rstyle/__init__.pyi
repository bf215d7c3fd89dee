from .base.generics import (
    as_matrix as as_matrix,
    attr as attr,
    fitted as fitted,
    glimpse as glimpse,
    labels as labels,
    plot as plot,
    predict as predict,
    summary as summary,
)
from .base.matrix import matrix as matrix
from .base.random import (
    RNGkind as RNGkind,
    RNGversion as RNGversion,
    rnorm as rnorm,
    runif as runif,
    sample as sample,
    sample_int as sample_int,
    set_seed as set_seed,
)
from .base.scale import scale as scale
from .datasets import data as data
from .factoextra.eigenvalues import get_eig as get_eig, get_eigenvalue as get_eigenvalue
from .factominer.pca import PCA as PCA
from .stats.cmdscale import cmdscale as cmdscale
from .stats.cor import cor as cor, cov as cov, mahalanobis as mahalanobis
from .stats.dist import dist as dist
from .stats.dist_object import as_dist as as_dist
from .stats.hclust import as_hclust as as_hclust, cophenetic as cophenetic, cutree as cutree, hclust as hclust
from .stats.kmeans import kmeans as kmeans
from .stats.loadings import loadings as loadings, varimax as varimax
from .stats.prcomp import prcomp as prcomp
from .stats.princomp import princomp as princomp
from .viz.clusters import fviz_cluster as fviz_cluster
from .viz.finish import ggpar as ggpar
from .viz.scree import fviz_eig as fviz_eig, fviz_screeplot as fviz_screeplot
