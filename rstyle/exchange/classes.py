"""Which of rstyle's types stands for each of R's classes, and what R's fields mean for their labels and types."""

from ..cluster.clara import Clara
from ..cluster.fanny import Fanny
from ..cluster.gap import ClusGap
from ..cluster.pam import Pam
from ..cluster.silhouette import SilhouetteSummary
from ..cluster.twins import Agnes, Diana
from ..density.dbscan import Dbscan
from ..density.optics import Optics
from ..factoextra.clustering import Hkmeans
from ..factominer.ca import CAResult
from ..factominer.catdes import Catdes
from ..factominer.condes import Condes, Dimdesc
from ..factominer.famd import FAMDResult
from ..factominer.hcpc import HCPCResult
from ..factominer.hmfa import HMFAResult
from ..factominer.mca import MCAResult
from ..factominer.mfa import MFAResult
from ..factominer.pca import PCAResult
from ..fpc.boot import Clboot
from ..fpc.density import FpcDbscan
from ..fpc.stability import Predstr
from ..mclust.mclust import MclustResult
from ..nbclust.vote import NbClustResult
from ..stats.hclust import Hclust
from ..stats.kmeans import Kmeans
from ..stats.prcomp import Prcomp, PrcompSummary
from ..stats.princomp import Princomp, PrincompSummary

# The more special come first.
CLASSES: dict[type, tuple[str, ...]] = {
    Hkmeans: ("hkmeans",),
    Kmeans: ("kmeans",),
    Hclust: ("hclust",),
    PrcompSummary: ("summary.prcomp",),
    Prcomp: ("prcomp",),
    PrincompSummary: ("summary.princomp",),
    Princomp: ("princomp",),
    Agnes: ("agnes", "twins"),
    Diana: ("diana", "twins"),
    Pam: ("pam", "partition"),
    Clara: ("clara", "partition"),
    Fanny: ("fanny", "partition"),
    ClusGap: ("clusGap",),
    SilhouetteSummary: ("summary.silhouette",),
    PCAResult: ("PCA", "list"),
    CAResult: ("CA", "list"),
    MCAResult: ("MCA", "list"),
    FAMDResult: ("FAMD", "list"),
    MFAResult: ("MFA", "list"),
    HMFAResult: ("HMFA", "list"),
    HCPCResult: ("HCPC",),
    Catdes: ("catdes", "list"),
    Dimdesc: ("dimdesc", "list"),
    Condes: ("condes", "list"),
    Clboot: ("clboot",),
    Predstr: ("predstr",),
    Dbscan: ("dbscan_fast", "dbscan"),
    FpcDbscan: ("dbscan",),
    Optics: ("optics",),
    MclustResult: ("Mclust",),
    NbClustResult: (),  # a plain list, known by its first field
}
WRAPPERS = ("hcut", "eclust")  # they add fields to another result
FACTOMINER = (PCAResult, CAResult, MCAResult, FAMDResult, MFAResult, HMFAResult, HCPCResult)

# Fields that are labelled by the rows of the analysed table. R numbers such rows from 1, and pandas from 0.
_BY_ROW = {
    *("cluster", "clustering", "classification", "uncertainty", "z", "membership", "partition", "Best.partition"),
    *("x", "scores", "data", "X", "Xtot", "XTDC", "data.clust", "widths", "medoids", "diss", "isseed"),
    *("labels", "order.lab", "sample", "marge.row", "row.w", "row.w.init", "U", "reachdist", "coredist", "predecessor"),
}
_POINTS_OF_ROWS = {"ind", "ind.sup", "row", "row.sup", "para", "dist"}
LISTS_OF_ROWS = {"labels", "order.lab"}  # their values are the labels
DATA_FRAMES = {
    "X",
    "Xtot",
    "XTDC",
    "data.clust",
    "clusters_xi",
    "summary.quanti",
    "summary.quali",
    "barycentre",
    "frequency",
}
WHOLE = {
    "cluster",
    "clustering",
    "classification",
    "partition",
    "order",
    "merge",
    "size",
    "id.med",
    "i.med",
    "n",
    "d",
    "G",
}
POSITIONS = {
    "ind.sup",
    "row.sup",
    "col.sup",
    "quali",
    "quali.sup",
    "quanti.sup",
    "sup.var",
    "excl",
    "num.group.sup",
    "group",
}


def is_by_row(path: tuple[str, ...]) -> bool:
    if "call" in path and path[-1] in ("quanti.sup", "quali.sup"):
        return True
    return bool(path) and (path[-1] in _BY_ROW or (len(path) > 1 and path[-2] in _POINTS_OF_ROWS))
