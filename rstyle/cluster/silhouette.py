"""Silhouettes (Rousseeuw 1987): how much nearer each row is to its own cluster than to the next."""

from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
import pandas as pd

from .._core.arguments import number, positions
from .._core.factor import as_factor
from .._core.labels import TableLike, VectorLike, index_of, is_automatic, label_text
from .._core.printing import Report, Shown, report_html, report_text
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, result, spelt
from .._core.table import is_factor
from ..base.stream import stream
from ..base.summaries import NumberSummary, number_summary
from ..stats.beside import paired_vector
from ..stats.cluster_distances import distance_sums, own_and_nearest, silhouette_widths
from ..stats.dist_object import Dist, as_dist
from ..stats.planning import clusters_in
from ..stats.streaming import streamable
from .clara import Clara
from .dissimilarity import table_distances
from .partition import whole_index


@result
class SilhouetteSummary(Result):
    """The silhouette widths, summed up by cluster."""

    r_class = ("summary.silhouette",)

    si_summary: NumberSummary
    """The extremes, quartiles and mean of the widths."""
    clus_avg_widths: Annotated[pd.Series, Role.PER_CLUSTER]
    """The mean width in each cluster."""
    clus_sizes: Annotated[pd.Series, Role.PER_CLUSTER | Role.COUNTS]
    """The number of rows in each cluster."""
    avg_width: float
    """The mean width of all rows."""
    call: Annotated[str | MaybeNone, Role.SOURCE] = None
    """The source of the call, in a summary that was read from R."""
    codes: Annotated[np.ndarray | MaybeNone, Role.CLUSTERS]
    """The clusters' numbers, unless they are 1 to k."""
    is_ordered: bool = spelt("Ordered")
    """Whether the rows were sorted by cluster and width."""

    def _report(self) -> Report:
        ids = "" if self.codes is None else f", ids = ({', '.join(map(str, self.codes))}),"
        yield f"Silhouette of {self.clus_sizes.sum()} units in {len(self.clus_sizes)} clusters :"
        yield f" Cluster sizes{ids} and average silhouette widths:"
        yield self.clus_avg_widths.set_axis(self.clus_sizes.astype(str))
        yield "Individual silhouette widths:"
        yield from self.si_summary._report()


class Silhouette(pd.DataFrame):
    """A DataFrame of `cluster`, `neighbor` and `sil_width`, which summary, plot and fviz_silhouette know."""

    r_class = ("silhouette",)
    r_plot = "plot_silhouette"

    _metadata = ["_name_offset"]  # noqa: RUF012
    _name_offset = 0  # 1 where the labels are those of a default index from 0, which R would count from 1

    @public
    def r_summary(self, FUN: Callable[[Any], float] = np.mean) -> SilhouetteSummary:
        """What `summary(widths)` gives.

        Parameters
        ----------
        FUN : function
            How to average the widths, in each cluster and over all.

        Returns
        -------
        SilhouetteSummary
            The averages, `clus_avg_widths` and `avg_width`, and the clusters' sizes.
        """
        widths = self["sil_width"].to_numpy()
        names, codes, sizes = np.unique(self["cluster"], return_inverse=True, return_counts=True)
        averages = [FUN(widths[codes == code]) for code in range(len(names))]
        counts_from_one = names[0] == 1 and names[-1] == len(names)
        return SilhouetteSummary(
            si_summary=number_summary(widths),
            clus_avg_widths=pd.Series(averages, names),
            clus_sizes=pd.Series(sizes, names),
            avg_width=float(FUN(widths)),
            codes=None if counts_from_one else names,
            is_ordered=self.attrs.get("Ordered", False),
        )

    def _report(self) -> Report:
        is_ordered = self.attrs.get("Ordered", False)
        table = pd.DataFrame(self)
        if not is_ordered:
            table = table.reset_index(drop=True)
        elif self._name_offset and table.index.inferred_type == "integer":
            table = table.set_axis(table.index + self._name_offset)
        yield Shown(table, as_frame=is_ordered)
        yield f'attr(,"Ordered")\n[1] {label_text(is_ordered)}'
        yield 'attr(,"class")\n[1] "silhouette"'

    def __repr__(self) -> str:
        return report_text(self._report())

    def _repr_html_(self) -> str:
        return report_html(self._report())


def cluster_codes(cluster: VectorLike, index: pd.Index | None, n: int, name: str) -> tuple[np.ndarray, np.ndarray]:
    """Each row's cluster from 0, and the numbers that the clusters go by. A factor's are those of its levels."""
    series = paired_vector(cluster, index, n, name)
    if series.hasnans:
        position = series.isna().to_numpy().argmax() + 1
        raise ValueError(f"{name} has a missing cluster at position {position}")
    numbers = as_factor(series).codes.astype(np.int64) + 1 if is_factor(series) else series.to_numpy(float)
    if (np.abs(numbers) > 2**53).any() or (numbers % 1).any():
        raise ValueError(f"{name} must hold whole numbers")
    names, codes = np.unique(numbers.astype(np.int64), return_inverse=True)
    return codes, names


@public
def silhouette(
    x: VectorLike | Result,
    dist: Dist | TableLike = None,
    dmatrix: TableLike = None,
    *,
    full: float = False,
    subset: VectorLike = None,
) -> Silhouette | Any:
    """How well each row fits its cluster: near 1 well, near 0 between two clusters, and below 0 badly.

    Parameters
    ----------
    x : vector or result
        The cluster of each row, or any clustering result.
    dist : Dist, optional
        The distances between the rows. The result of pam, clara, fanny, hcut or eclust needs none.
    dmatrix : table, optional
        The distances as a square table, in place of `dist`.
    full : bool or float
        For the result of clara, whose silhouettes are of its best sample: True takes all rows, and a number
        below 1 that share of them, at random.
    subset : vector, optional
        For the result of clara: the rows to take, by label or by number from 1.

    Returns
    -------
    Silhouette
        A DataFrame of each row's `cluster`, next nearest cluster (`neighbor`) and `sil_width`. As in R, one
        cluster, or one for each row, gives NaN instead.

    References
    ----------
    Rousseeuw (1987). Silhouettes: a graphical aid to the interpretation and validation of cluster analysis.
    Journal of Computational and Applied Mathematics 20, 53-65.

    Examples
    --------
    >>> silhouette([1, 1, 2], dist([0, 1, 4]))["sil_width"].round(2).tolist()
    [0.75, 0.67, 0.0]
    """
    if full or subset is not None:
        return _of_clara_rows(x, full, subset)
    if dist is None and dmatrix is None:
        return _stored_in(x)
    if dist is not None and dmatrix is not None:
        raise TypeError("give only one of dist and dmatrix")
    d = streamable(as_dist(dmatrix if dist is None else dist), "dist")
    cluster = clusters_in(x)
    if cluster is None:
        cluster = x
    codes, names = cluster_codes(cluster, d.Labels, d.Size, "x")
    if not 1 < len(names) < d.Size:
        return np.nan
    own, other, neighbour = own_and_nearest(distance_sums(d, codes, len(names)), codes)
    columns = {"cluster": names[codes], "neighbor": names[neighbour], "sil_width": silhouette_widths(own, other)}
    index = index_of(cluster) if d.Labels is None else d.Labels
    return _marked(pd.DataFrame(columns, index), is_ordered=False)


def _stored_in(fit: Any) -> Silhouette:
    if not isinstance(fit, Result) or "silinfo" not in fit:
        raise ValueError("dist is needed: give the distances, as in silhouette(cluster, dist(x))")
    widths = fit["silinfo"].widths.astype({"cluster": int})
    whole = whole_index(fit, clusters_in(fit))
    return _marked(widths, is_ordered=True, name_offset=_name_offset(whole))


def _name_offset(index: pd.Index | None) -> int:
    if isinstance(index, pd.RangeIndex) and is_automatic(index):
        return 1 - index.start
    return 0


def _marked(table: pd.DataFrame, is_ordered: bool, name_offset: int = 0) -> Silhouette:
    found = Silhouette(table)
    found._name_offset = name_offset
    found.attrs = {"Ordered": is_ordered}
    return found


def _of_clara_rows(fit: Any, full: float, subset: VectorLike) -> Silhouette | Any:
    if not isinstance(fit, Clara) or fit.data is None:
        raise ValueError("full and subset apply to the result of clara, with its data kept")
    n = len(fit.clustering)
    index = index_of(fit.data)
    if subset is not None:
        rows = positions(subset, n if index is None else index, "subset")
    elif full is True:
        rows = np.arange(n)
    elif number(full, "full", 0, 1) < len(fit.sample) / n:
        return silhouette(fit)
    else:
        rows = stream().distinct(n, int(full * n))
    names = None if index is None else index[rows]
    d = table_distances(np.asarray(fit.data)[rows], names, "euclidean")  # as in R, whatever the fit's metric
    return silhouette(np.asarray(fit.clustering)[rows], d)


@public
def sortSilhouette(object: Silhouette | pd.DataFrame) -> Silhouette:
    """Sort silhouettes as their figure shows them.

    Parameters
    ----------
    object : Silhouette
        The result of `silhouette`.

    Returns
    -------
    Silhouette
        The same rows by cluster, and from the widest silhouette down.

    Examples
    --------
    >>> sortSilhouette(silhouette([2, 1, 1], dist([4, 1, 0]))).index.tolist()
    [2, 1, 0]
    """
    order = np.lexsort((-object["sil_width"], object["cluster"]))
    name_offset = getattr(object, "_name_offset", 0) or _name_offset(object.index)
    return _marked(object.iloc[order], is_ordered=True, name_offset=name_offset)
