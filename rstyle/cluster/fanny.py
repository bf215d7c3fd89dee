"""Fuzzy analysis: memberships that minimise the weighted distances within clusters."""

from typing import Annotated, Literal

import numpy as np
import pandas as pd

from .._core.arguments import number, refuse, warn, whole_number
from .._core.labels import Matrix, TableLike, Vector, matrix, vector
from .._core.numbers import r_round
from .._core.parameters import REFUSED_TRACE
from .._core.printing import Printout, Report, Shown
from .._core.public import public
from .._core.result import MaybeNone, Role, result
from .._core.table import numeric_table
from ..stats.beside import paired_rows
from ..stats.dist_object import Dist, square
from .dissimilarity import Dissimilarity, observations
from .fuzzy_clusters import FuzzyClusters
from .parameters import TABLE_OR_DIST
from .partition import (
    Partition,
    SilhouetteInfo,
    components,
    dissimilarity_report,
    require_room,
    silhouette_info,
)

FannyMetric = Literal["euclidean", "manhattan", "SqEuclidean"]

_WITH_SQUARE = 3  # a dist and its square matrix take the memory of three dists


@result
class Fanny(Partition):
    """A fuzzy partition, in which each row is shared among the clusters. `cluster` is short for `clustering`."""

    r_class = ("fanny", "partition")

    membership: Annotated[Matrix, Role.PER_ROW]
    """Each row's share in each cluster. A row's shares sum to 1."""
    coeff: pd.Series
    """Dunn's coefficient, from 1/k (wholly fuzzy) to 1 (crisp); and the same `normalized` to run from 0 to 1."""
    memb_exp: float
    """The exponent of the memberships."""
    clustering: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The cluster, from 1, in which each row has its greatest share."""
    k_crisp: int
    """How many clusters `clustering` uses, which may be fewer than k."""
    objective: pd.Series
    """The `objective` that was reached, and the `tolerance`."""
    convergence: pd.Series
    """The number of `iterations` (-1 if they ran out), whether the fit `converged` (1 or 0), and `maxit`."""
    diss: Annotated[Dissimilarity | MaybeNone, Role.PER_ROW]
    """The distances between the rows, if they were kept."""
    call: Annotated[str, Role.SOURCE] = "fanny(x, k)"
    """The call, as text."""
    silinfo: SilhouetteInfo | MaybeNone = None
    """The silhouettes of `clustering`, if it has several clusters."""
    data: Annotated[Matrix, Role.PER_ROW | Role.INPUT] = None
    """The table, standardised if that was asked for, if it was kept."""

    def r_summary(self) -> Printout:
        """What `summary(fit)` gives: the fit with its silhouettes, to print."""
        parts = [*self._opening(), *self._silhouette_report(), *dissimilarity_report(self), *components(self)]
        return Printout(parts, self)

    def _opening(self) -> Report:
        n, k = np.shape(self.membership)
        facts = {"m.ship.expon.": self.memb_exp, **self.objective.to_dict(), **self.convergence.to_dict(), "n": n}
        texts = {name: f"{value:8.7g}" for name, value in facts.items()}
        yield "Fuzzy Clustering object of class 'fanny' :"
        yield Shown(pd.DataFrame({" ": texts}), left=True)
        yield "Membership coefficients (in %, rounded):"
        yield r_round(100 * self.membership)
        yield "Fuzzyness coefficients:"
        yield self.coeff
        yield "Closest hard clustering:"
        yield self.clustering
        if self.k_crisp < k:
            yield f"k_crisp (= {self.k_crisp}) < k !!"

    def _report(self) -> Report:
        yield from self._opening()
        yield from components(self)


@public(shares=[TABLE_OR_DIST, REFUSED_TRACE])
def fanny(
    x: TableLike | Dist,
    k: int,
    diss: bool | None = None,
    memb_exp: float = 2,
    metric: FannyMetric = "euclidean",
    stand: bool = False,
    iniMem_p: TableLike = None,
    cluster_only: bool = False,
    keep_diss: bool | None = None,
    keep_data: bool | None = None,
    maxit: int = 500,
    tol: float = 1e-15,
    trace_lev: int = 0,
) -> Fanny:
    """Share each row among `k` clusters, so that a row between two clusters belongs in part to both.

    Parameters
    ----------
    k : int
        The number of clusters, less than half the number of rows.
    memb_exp : float
        A number above 1. The larger it is, the more evenly rows are shared.
    metric : {"euclidean", "manhattan", "SqEuclidean"}
        How to measure the distances between the rows of a table. The last, squared distances, gives fuzzy k-means.
    iniMem_p : table, optional
        The memberships to start from: a column for each cluster, and rows that sum to 1.
    cluster_only : bool
        Whether to leave out the silhouettes and, by default, the table and the distances.
    maxit : int
        The most passes through the rows. A fit that needs more gives a warning.
    tol : float
        The fit ends when a pass changes the objective by less than this share of it.

    Returns
    -------
    Fanny
        Each row's `membership` in each cluster, and the nearest crisp `clustering`.

    References
    ----------
    Kaufman and Rousseeuw (1990). Finding Groups in Data, chapter 4. Wiley.

    Examples
    --------
    >>> fanny(scale(data("USArrests")), 2).membership.loc["Alabama"].round(2).tolist()
    [0.66, 0.34]
    """
    refuse("the compiled loops print nothing", trace_lev=trace_lev)
    given = observations(x, diss, metric, stand, FannyMetric, _WITH_SQUARE)
    d = given.d
    k = whole_number(k, "k", 1, d.Size // 2 - 1)
    maxit = whole_number(maxit, "maxit", 0)
    require_room(d.Size, k, _WITH_SQUARE, tables=7)
    power = number(memb_exp, "memb_exp")
    if not 1 < power < np.inf:
        raise ValueError(f"memb_exp must be a finite number above 1, not {memb_exp}")
    start = _default_start(d.Size, k) if iniMem_p is None else _given_start(iniMem_p, d, k)
    membership, objective, iterations = _fit(d, start, power, maxit, number(tol, "tol", 0))
    # Clusters are numbered as they first appear; those that win no row come last.
    greatest = membership.argmax(axis=1)
    appearance = pd.unique(np.append(greatest, np.arange(k)))
    cluster = np.argsort(appearance)[greatest]
    is_full = not cluster_only and given.table is not None
    return Fanny(
        membership=matrix(membership[:, appearance], d.Labels, None),
        coeff=_dunn_coefficients(membership),
        memb_exp=power,
        clustering=vector(cluster + 1, d.Labels),
        k_crisp=int(cluster.max()) + 1,
        objective=pd.Series({"objective": objective, "tolerance": tol}),
        convergence=pd.Series({"iterations": iterations, "converged": int(iterations > 0), "maxit": maxit}),
        diss=given.kept_diss(keep_diss, is_full),
        silinfo=None if cluster_only or not cluster.any() else silhouette_info(d, cluster, k),
        data=given.kept_data(is_full if keep_data is None else keep_data),
    )


def _default_start(n: int, k: int) -> np.ndarray:
    """Equal runs of rows lean to each cluster in turn. The last run takes the rows that are left over."""
    rows = np.arange(n)
    favoured = np.minimum(rows // (n // k), k - 1)
    start = np.full((n, k), 0.1 / max(k - 1, 1))
    start[rows, favoured] = 0.9
    return start


def _given_start(given: TableLike, d: Dist, k: int) -> np.ndarray:
    values = paired_rows(numeric_table(given, "iniMem_p"), d.Labels, d.Size, "iniMem_p")
    if values.shape != (d.Size, k) or (values < 0).any() or not np.allclose(values.sum(axis=1), 1):
        raise ValueError(f"iniMem_p must be {d.Size} x {k}, not negative, and with rows that sum to 1")
    return values


def _fit(d: Dist, start: np.ndarray, power: float, maxit: int, tol: float) -> tuple[np.ndarray, float, int]:
    """The memberships, the objective, and the number of iterations or -1."""
    clusters = FuzzyClusters(square(d), start, power)
    iterations = clusters.settle(maxit, tol)
    if iterations is None:
        warn(f"FANNY algorithm has not converged in 'maxit' = {maxit} iterations")
        iterations = -1
    objective = clusters.objective()
    if np.isnan(objective):
        raise ValueError("the memberships are undefined on x, which may have too few distinct rows; lower k")
    return clusters.memberships(), objective, iterations


def _dunn_coefficients(membership: np.ndarray) -> pd.Series:
    n, k = membership.shape
    dunn = (membership**2).sum() / n
    normalized = (k * dunn - 1) / (k - 1) if k > 1 else np.nan
    if abs(normalized) < 1e-7:
        warn("the memberships are all very close to 1/k. Maybe decrease 'memb_exp'?")
    return pd.Series({"dunn_coeff": dunn, "normalized": normalized})
