"""What cqcluster_stats returns."""

from typing import Annotated

import numpy as np
import pandas as pd

from .._core.labels import Vector
from .._core.numbers import format_number
from .._core.printing import Report
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, declared_fields, result
from .statistics import ClusterSpreads

_UNBOUNDED = {"nnk", "entropy", "withinss", "parsimony"}
_SMALL_IS_GOOD = set("avewithin mnnd widestgap denscut withinss pamc maxdiameter dindex highdgap cvnnd".split())
_PRINTED = """
average.within=  {avewithin}
{nnk}  nearest neighbour distance=  {mnnd}
coefficient of variation of  {nnk}  nearest neighbour distance= {cvnnd}
max diameter=  {maxdiameter}
within-cluster widest gap=  {widestgap}

separation index=  {sindex}
min separation=  {minsep}

density index=  {dindex}
density cut=  {denscut}
density gap=  {highdgap}
average silhouette width=  {asw}

Pearson Gamma=  {pearsongamma}
pam criterion=  {pamc}
within ss=  {withinss}

entropy=  {entropy}
parsimony=  {parsimony}"""


@result
class Cquality(ClusterSpreads):
    """Measures of a clustering. Those that were not asked for are None. "Scaled" ones are divided by `stan`."""

    r_class = ("cquality",)

    avebetween: float | MaybeNone = None
    """The mean distance between rows of different clusters, scaled."""
    avewithin: float | MaybeNone = None
    """The mean distance within clusters, in which each row weighs the same, scaled."""
    n_between: int | MaybeNone = None
    """The number of pairs of rows in different clusters."""
    n_within: int | MaybeNone = None
    """The number of pairs of rows in the same cluster."""
    maxdiameter: float | MaybeNone = None
    """The greatest `diameter`, scaled."""
    minsep: float | MaybeNone = None
    """The least `separation`, scaled."""
    withinss: float | MaybeNone = None
    """The sum of squares within clusters. Standardised, it is a share of the total."""
    clus_avg_silwidths: Annotated[pd.Series | MaybeNone, Role.PER_CLUSTER] = None
    """The mean silhouette width of each cluster."""
    asw: float | MaybeNone = None
    """The mean silhouette width of the rows, from -1 to 1. Larger is better."""
    g2: float | MaybeNone = None
    """Goodman and Kruskal's gamma: how consistently distances within are less than those between. Larger is better."""
    g3: float | MaybeNone = None
    """The sum of the distances within, on a scale from the least possible, 0, to the greatest, 1."""
    pearsongamma: float | MaybeNone = None
    """The correlation between distance and being in different clusters. Standardised, it runs from 0 to 1."""
    dunn: float | MaybeNone = None
    """Dunn's index: the least separation over the greatest diameter. Larger is better."""
    dunn2: float | MaybeNone = None
    """The least mean distance between two clusters, over the greatest within one."""
    entropy: float | MaybeNone = None
    """The entropy of the cluster sizes. Standardised, it is 1 when they are equal."""
    wb_ratio: float | MaybeNone = None
    """`avewithin / avebetween`. Smaller is better."""
    ch: float | MaybeNone = None
    """The Calinski-Harabasz index. Larger is better."""
    cwidegap: np.ndarray | MaybeNone = None
    """For each cluster, its widest gap: the longest link in the shortest tree that joins its rows."""
    widestgap: float | MaybeNone = None
    """The greatest `cwidegap`, or their mean, scaled."""
    corrected_rand: float | MaybeNone = None
    """The adjusted Rand index with `alt_clustering`: 1 if the two agree, and about 0 by chance."""
    vi: float | MaybeNone = None
    """The variation of information between the two clusterings: 0 if they agree."""
    sindex: float | MaybeNone = None
    """The mean distance to another cluster, over the rows that are closest to one, scaled."""
    svec: np.ndarray | MaybeNone = None
    """With `sepall`, the distances that `sindex` averages."""
    psep: Annotated[Vector | MaybeNone, Role.PER_ROW] = None
    """Each row's distance to the nearest row of another cluster."""
    stan: float | MaybeNone = None
    """The unit of the scaled measures."""
    nnk: int | MaybeNone = None
    """The neighbour that `mnnd` and `cvnnd` look at."""
    mnnd: float | MaybeNone = None
    """The mean distance to that neighbour within the cluster. Standardised, it is over the greatest among all rows."""
    pamc: float | MaybeNone = None
    """The mean distance to the cluster's medoid, scaled."""
    pamcentroids: Annotated[np.ndarray | MaybeNone, Role.POSITIONS] = None
    """The medoids' positions, from 1."""
    dindex: float | MaybeNone = None
    """How much density rises on the way out from each cluster's mode. Smaller is better."""
    denscut: float | MaybeNone = None
    """How much the borders of clusters run through dense regions. Smaller is better."""
    highdgap: float | MaybeNone = None
    """The widest gap within a cluster, weighted by the greatest density beyond it, scaled."""
    npenalty: np.ndarray | MaybeNone = None
    """Each cluster's part of `denscut`."""
    dpenalty: np.ndarray | MaybeNone = None
    """Each cluster's part of `dindex`."""
    withindensp: Annotated[Vector | MaybeNone, Role.PER_ROW] = None
    """The density at each row, by a triangular kernel."""
    densoc: Annotated[Vector | MaybeNone, Role.PER_ROW] = None
    """The part of it that comes from other clusters."""
    pdistto: list[np.ndarray] | MaybeNone = None
    """For each row of `pclosetomode`, the position of the earlier row to which it is nearest; NaN for the mode."""
    pclosetomode: Annotated[list[np.ndarray] | MaybeNone, Role.POSITIONS] = None
    """Each cluster's rows, from its mode outwards, by position from 1."""
    distto: list[np.ndarray] | MaybeNone = None
    """The rise in `percwdens` along each of those links."""
    percwdens: Annotated[Vector | MaybeNone, Role.PER_ROW] = None
    """`withindensp` over its greatest value."""
    percdensoc: Annotated[Vector | MaybeNone, Role.PER_ROW] = None
    """`densoc` over that same value."""
    parsimony: float | MaybeNone = None
    """The number of clusters over `maxk`."""
    cvnnd: float | MaybeNone = None
    """The mean of `cvnndc`, weighted by size. Standardised, it is over `cvstan`."""
    cvnndc: np.ndarray | MaybeNone = None
    """In each cluster, the coefficient of variation of the distance to the `nnk`-th neighbour."""

    @public
    def r_summary(self, stanbound: bool = True, largeisgood: bool = True) -> "CqualitySummary":
        """What `summary(measures)` gives.

        Parameters
        ----------
        stanbound : bool
            Whether to keep the standardised measures between 0 and 1.
        largeisgood : bool
            Whether to take from 1 those for which smaller is better.

        Returns
        -------
        CqualitySummary
            The measures of the whole clustering.
        """
        found = {field.name: self[field.name] for field in declared_fields(CqualitySummary)}
        known = {name for name, value in found.items() if value is not None}
        if stanbound:
            found |= {name: np.clip(found[name], 0, 1) for name in known - _UNBOUNDED}
        if largeisgood:
            found |= {name: 1 - found[name] for name in known & _SMALL_IS_GOOD}
        return CqualitySummary(**found)


@result
class CqualitySummary(Result):
    """The main measures of a `Cquality`. By default they run from 0 to 1, and larger is better, as described here."""

    r_class = ("summary.cquality",)

    avewithin: float | MaybeNone = None
    """Closeness within clusters."""
    nnk: int | MaybeNone = None
    """The neighbour that `mnnd` and `cvnnd` look at."""
    mnnd: float | MaybeNone = None
    """Closeness to that neighbour."""
    asw: float | MaybeNone = None
    """The mean silhouette width."""
    widestgap: float | MaybeNone = None
    """The absence of gaps within clusters."""
    sindex: float | MaybeNone = None
    """Separation, over the rows closest to another cluster."""
    pearsongamma: float | MaybeNone = None
    """How well the clusters represent the distances."""
    entropy: float | MaybeNone = None
    """Equality of the clusters' sizes."""
    pamc: float | MaybeNone = None
    """Closeness to the medoids."""
    withinss: float | MaybeNone = None
    """The share of the sum of squares that is not within clusters."""
    dindex: float | MaybeNone = None
    """How steadily density falls from the modes."""
    denscut: float | MaybeNone = None
    """How well borders avoid dense regions."""
    highdgap: float | MaybeNone = None
    """The absence of gaps between dense parts of a cluster."""
    parsimony: float | MaybeNone = None
    """The number of clusters over `maxk`."""
    maxdiameter: float | MaybeNone = None
    """The smallness of the widest cluster."""
    minsep: float | MaybeNone = None
    """The least separation."""
    cvnnd: float | MaybeNone = None
    """Evenness of density within clusters."""

    def _report(self) -> Report:
        texts = {name: "" if value is None else format_number(value) for name, value in self.items()}
        yield _PRINTED.format(**texts)
