"""Measures of a partition, on scales that can be compared."""

from typing import Any, Literal

import numpy as np

from .._core.arguments import is_number, match_arg, number, positive, whole_number
from .._core.labels import TableLike, VectorLike
from .._core.memory import require_distances
from .._core.public import public
from .._core.result import declared_fields, fields_of
from ..cluster.silhouette import cluster_codes
from ..stats.dist_object import Dist, as_dist
from .quality_measures import Neighbourhoods, r_quantile
from .quality_result import Cquality
from .statistics import ClusterStats, cluster_stats

Standardisation = Literal["max", "ave", "q90", "none"]

_RENAMED = {
    "average_between": "avebetween",
    "average_within": "avewithin",
    "max_diameter": "maxdiameter",
    "min_separation": "minsep",
    "within_cluster_ss": "withinss",
    "avg_silwidth": "asw",
}
_LENGTHS = "avebetween avewithin maxdiameter minsep widestgap sindex pamc highdgap".split()
_DETAILS = """cluster_size diameter average_distance median_distance separation average_toother separation_matrix
ave_between_matrix n_between n_within clus_avg_silwidths cwidegap npenalty dpenalty withindensp densoc pdistto
pclosetomode distto percwdens percdensoc""".split()


@public(shares=[cluster_stats])
def cqcluster_stats(
    d: Dist | TableLike = None,
    clustering: VectorLike = None,
    alt_clustering: VectorLike = None,
    noisecluster: bool = False,
    silhouette: bool = True,
    G2: bool = False,
    G3: bool = False,
    wgap: bool = True,
    sepindex: bool = True,
    sepprob: float = 0.1,
    sepwithnoise: bool = True,
    compareonly: bool = False,
    aggregateonly: bool = False,
    averagegap: bool = False,
    pamcrit: bool = True,
    dquantile: float = 0.1,
    nndist: bool = True,
    nnk: int = 2,
    standardisation: Standardisation | float = "max",
    sepall: bool = True,
    maxk: int = 10,
    cvstan: float | None = None,
) -> Cquality:
    """The measures of `cluster_stats` and some of density, most of them standardised to lie between 0 and 1.

    Parameters
    ----------
    aggregateonly : bool
        Whether to leave out most of what describes single clusters and rows.
    averagegap : bool
        Whether `widestgap` is the mean of the clusters' widest gaps, or else the greatest.
    pamcrit : bool
        Whether to give `pamc` and the medoids.
    dquantile : float
        The quantile of the distances within which rows add to each other's density.
    nndist : bool
        Whether to give `mnnd`, `cvnnd` and `cvnndc`.
    nnk : int
        The neighbour that those look at.
    standardisation : {"max", "ave", "q90", "none"} or float
        The unit of distance: the greatest, the mean, the 90% quantile, or a number. "none" standardises nothing.
    sepall : bool
        Whether `sindex` takes the share `sepprob` of each cluster, or else of all the rows.
    maxk : int
        The number of clusters at which `parsimony` is 1.
    cvstan : float, optional
        What `cvnnd` is divided by: by default the square root of the number of rows.

    Returns
    -------
    Cquality
        Among others `avewithin`, `sindex`, `widestgap`, `asw`, `dindex`, `denscut`, `pamc` and `entropy`.

    References
    ----------
    Hennig, C. (2019). Cluster validation by measurement of clustering characteristics relevant to the user. In Data
    Analysis and Applications 1, 1-24. Wiley.

    Examples
    --------
    >>> cqcluster_stats(dist([0, 1, 6, 8]), [1, 1, 2, 2]).minsep
    np.float64(0.625)
    """
    d = None if d is None else as_dist(d)
    if d is not None and not compareonly:
        require_distances(d.Size, 7)
    switches = {"wgap": wgap, "sepindex": False, "sepwithnoise": sepwithnoise, "compareonly": compareonly}
    plain = cluster_stats(d, clustering, alt_clustering, noisecluster, silhouette, G2, G3, **switches)
    found = _shared_fields(plain)
    if compareonly or d is None:
        return Cquality(**found)
    if not is_number(standardisation):
        standardisation = match_arg(standardisation, Standardisation, "standardisation")
    cluster = cluster_codes(clustering, d.Labels, d.Size, "clustering")[0]
    rows = Neighbourhoods(d, cluster, plain.cluster_number - 1 if noisecluster else plain.cluster_number)
    found["stan"] = _unit(d.values, standardisation)
    found["nnk"] = whole_number(nnk, "nnk", 1, d.Size - 1)
    found["parsimony"] = plain.cluster_number / positive(maxk, "maxk")
    if wgap and averagegap:
        found["widestgap"] = plain.cwidegap.mean()
    with np.errstate(invalid="ignore", divide="ignore"):
        found |= rows.densities(number(dquantile, "dquantile", 0, 1))
        if sepindex:
            found |= rows.separation(number(sepprob, "sepprob", 0, 1), sepwithnoise, sepall)
        if pamcrit:
            found |= rows.medoids()
        if nndist:
            found |= rows.evenness(found["nnk"])
        if standardisation != "none":
            found |= _standardised(found, rows, np.sqrt(d.Size) if cvstan is None else positive(cvstan, "cvstan"))
    if aggregateonly:
        found |= dict.fromkeys(_DETAILS)
    return Cquality(**found)


def _shared_fields(plain: ClusterStats) -> dict[str, Any]:
    renamed = {_RENAMED.get(name, name): value for name, value in fields_of(plain).items()}
    return {field.name: renamed.get(field.name) for field in declared_fields(Cquality)}


def _unit(distances: np.ndarray, standardisation: str | float) -> float:
    match standardisation:
        case "max":
            return distances.max()
        case "ave":
            return distances.mean()
        case "q90":
            return r_quantile(distances, 0.9)
        case "none":
            return 1.0
    return positive(standardisation, "standardisation")


def _standardised(found: dict[str, Any], rows: Neighbourhoods, cvstan: float) -> dict[str, Any]:
    distances = rows.d.values
    units = dict.fromkeys(_LENGTHS, found["stan"])
    units["withinss"] = np.einsum("i,i", distances, distances) / found["n"]
    units["entropy"] = np.log(found["cluster_number"])
    units["mnnd"] = rows.greatest_reach(found["nnk"])
    units["cvnnd"] = cvstan
    scaled = {name: found[name] / unit for name, unit in units.items() if found[name] is not None}
    return scaled | {"pearsongamma": (found["pearsongamma"] + 1) / 2}
