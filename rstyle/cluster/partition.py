"""What pam, clara and fanny share."""

from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
import pandas as pd

from .._core.labels import Matrix, Vector, index_of, is_automatic, names_within
from .._core.memory import require_distances, require_memory
from .._core.printing import Report, Shown
from .._core.result import Abbreviation, MaybeNone, Result, Role, result
from .._core.table import Table
from ..base.generics import summary
from ..stats.cluster_distances import distance_sums, own_and_nearest
from ..stats.dist_object import Dist
from ..stats.landmarks import OWN_FIELDS


def require_room(n: int, k: int, copies: float, tables: int = 4) -> None:
    """Refuse a search that cannot fit: at its peak it holds `copies` of the distances, and `tables` of n by k."""
    require_distances(n, copies)
    cells = copies * n * (n - 1) / 2 + tables * n * k
    require_memory(cells, f"comparing {n:,} rows with {k:,} clusters", "use fewer clusters")


@result
class SilhouetteInfo(Result):
    """How well the rows fit their clusters. A width near 1 is a good fit; below 0, another cluster is nearer."""

    widths: Annotated[pd.DataFrame, Role.SOME_ROWS | Role.TABLE_IF_FACTOR]
    """Each row's `cluster`, next nearest cluster (`neighbor`) and `sil_width`; by cluster, and the widest first."""
    clus_avg_widths: np.ndarray
    """The mean width in each cluster."""
    avg_width: float
    """The mean width of all rows."""


class Partition(Result):
    """The base of the results of pam, clara and fanny. `cluster` is short for `clustering`."""

    r_plot = "plot_partition"

    cluster = Abbreviation[Vector]("clustering")

    if TYPE_CHECKING:  # each kind declares these fields at its own place in R's order
        clustering: Vector
        silinfo: SilhouetteInfo | MaybeNone
        diss: Dist | MaybeNone
        data: Matrix

    def keys(self) -> list[str]:  # type: ignore[override]
        """The names of R's fields, as R spells them."""
        return [name for name in super().keys() if name not in OWN_FIELDS]  # noqa: SIM118

    def _columns(self) -> pd.Index | None:
        return getattr(self.get("medoids", self.data), "columns", None)

    def _row_names(self, index: pd.Index) -> list[str]:
        """R's names for some rows."""
        whole = whole_index(self, self.clustering)
        if whole is None:
            whole = index.astype(object)
        return names_within(index, whole)

    def _widths_shown(self) -> pd.DataFrame:
        widths = self.silinfo.widths
        return widths.set_axis(self._row_names(widths.index))

    def _medoids_shown(self) -> pd.DataFrame:
        table = pd.DataFrame(self["medoids"]).copy()
        if is_automatic(index_of(self.clustering)):
            return table.reset_index(drop=True)
        return table

    def _silhouette_report(self) -> Report:
        if self.silinfo is None:
            return
        yield "\nSilhouette plot information:"
        yield self._widths_shown()
        yield "Average silhouette width per cluster:"
        yield self.silinfo.clus_avg_widths
        yield "Average silhouette width of total data set:"
        yield [self.silinfo.avg_width]


def whole_index(fit: Result, cluster: Vector) -> pd.Index | None:
    """The labels of all rows. The reader of R's files notes them as `_whole_index`, where R's clusters have none."""
    noted = vars(fit).get("_whole_index")
    return index_of(cluster) if noted is None else noted


def components(fit: Result) -> Report:
    """R lists `diss` and `medoids` even where they are NULL."""
    of_r = [name for name in fit._fields() if name not in OWN_FIELDS]
    listed = [name for name in of_r if name in fit or name in ("diss", "medoids")]
    yield "\nAvailable components:"
    yield Shown(listed, quote=True)


def dissimilarity_report(fit: Any) -> Report:
    if fit.diss is not None:
        yield ""
        yield from summary(fit.diss)._report()


def table_rows(table: Table, rows: np.ndarray) -> Matrix:
    values = table.values[rows]
    index = None if table.index is None else table.index[rows]
    return Table(values, index, table.columns).like(values)


def spread_about_medoids(cluster: np.ndarray, gaps: np.ndarray) -> dict[str, np.ndarray]:
    """`gaps` are the rows' distances to their medoids."""
    sizes = np.bincount(cluster)
    radii = np.zeros(len(sizes))
    np.maximum.at(radii, cluster, gaps)
    return {"size": sizes, "max_diss": radii, "av_diss": np.bincount(cluster, gaps) / sizes}


def silhouette_info(d: Dist, cluster: np.ndarray, k: int, names: pd.Index | None = None) -> SilhouetteInfo | None:
    """`cluster` counts from 0. The rows are labelled by `names`, the dist's labels, or their numbers."""
    if k == 1:
        return None
    if names is None:
        names = pd.RangeIndex(1, d.Size + 1) if d.Labels is None else d.Labels
    own, other, neighbour = own_and_nearest(distance_sums(d, cluster, k), cluster)
    with np.errstate(invalid="ignore", divide="ignore"):  # this form rounds as R's does, which orders near ties
        widths = np.select([own < other, own > other], [1 - own / other, other / own - 1])
    table = pd.DataFrame({"cluster": cluster + 1, "neighbor": neighbour + 1, "sil_width": widths}, names)
    sizes = np.bincount(cluster, minlength=k)
    return SilhouetteInfo(
        widths=table.iloc[np.lexsort((-widths, cluster))],
        clus_avg_widths=np.bincount(cluster, widths, k) / sizes.clip(1),
        avg_width=widths.mean(),
    )
