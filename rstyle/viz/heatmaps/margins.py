"""The rows or the columns of a heatmap: their order, names and scaling."""

from typing import Any, Literal

import numpy as np
import pandas as pd

from ..._core.arguments import as_list, is_number, positive
from ..._core.labels import label_text, row_names
from ..._core.pairing import paired, partners
from ..._core.sums import long_double, long_sums, r_mean
from ..._core.table import Table
from ...stats.dendrogram import Dendrogram, row_labels, row_ranks
from ..trees.branches import MOST_LABELS
from .strips import Size

Scaling = Literal["row", "column", "none"]
_MOST_LEAVES = 200_000  # every branch is drawn beside its row, which takes about a second for 20,000


def require_drawable_tree(table: Table) -> None:
    if (n := len(table.values)) > _MOST_LEAVES:
        ways = "draw a sample, the means of the clusters from cutree, or pheatmap(x, kmeans_k=50)"
        raise ValueError(f"a heatmap cannot show a tree of {n:,} leaves, but at most {_MOST_LEAVES:,}; {ways}")


def is_na(value: Any) -> bool:
    return value is pd.NA or (is_number(value) and bool(np.isnan(value)))


def optional(value: Any) -> Any:
    """None for R's NA."""
    return None if is_na(value) else value


def size_of(given: Any, default: float, name: str, unit: float = 1) -> Size:
    return Size(None if given is None else unit * positive(given, name), default)


def transposed(table: Table) -> Table:
    return Table(table.values.T, table.columns, table.index)


def scaled(values: np.ndarray, scale: Scaling) -> np.ndarray:
    if scale == "none":
        return values
    if scale == "row":
        return scaled(values.T, "column").T
    absent = np.isnan(values)
    if not absent.any():
        return _standardised(values)
    found = np.full(values.shape, np.nan)
    for column, is_known in enumerate(~absent.T):
        found[is_known, column] = _standardised(values[is_known, column])
    return found


def _standardised(x: np.ndarray) -> np.ndarray:
    """A vector, or each column. Means and sds are R's to the last bit, since they decide ties between distances."""
    if len(x) < 2:
        return np.full(x.shape, np.nan)
    mean = r_mean(x)
    deviations = long_double(x) - mean
    variance = (long_sums(deviations * deviations) / (len(x) - 1)).astype(float)
    with np.errstate(invalid="ignore"):
        return (x - mean) / np.sqrt(variance)


def leaf_rows(dend: Dendrogram, table: Table, name: str) -> np.ndarray:
    """The table's row, from 0, for each leaf from the left."""
    own = row_labels(dend) if dend.labelled else None
    n = len(table.values)
    if dend.members[0] != n:
        raise ValueError(f"{name} must have {n} leaves, not {dend.members[0]}")
    places = partners(own, n, table.index, n, name)
    return row_ranks(dend) if places is None else np.argsort(places)[row_ranks(dend)]


def in_order(values: Any, table: Table, order: np.ndarray, name: str) -> np.ndarray:
    """A vector that comes beside the table's rows, in the order that they are drawn."""
    if not isinstance(values, pd.Series):
        values = as_list(values)
    return np.asarray(paired(values, table.index, len(order), name), object)[order]


def shown_names(given: Any, table: Table, order: np.ndarray, name: str, insist: bool) -> list[str]:
    """The names of the rows as drawn. Too many to read are left out, unless the user insists."""
    if given is None:
        names = np.array(row_names(table.index, len(order)), object)[order].tolist()
    elif given is False or is_na(given) or (isinstance(given, str) and not given):
        names = []
    else:
        names = ["" if pd.isna(label) else label_text(label) for label in in_order(given, table, order, name)]
    return names if insist or sum(map(bool, names)) <= MOST_LABELS else []
