"""Distances between rows."""

import numpy as np

from .._core.arguments import match_arg, positive, warn
from .._core.labels import TableLike
from .._core.public import public
from .._core.table import numeric_table
from .dist_object import Dist, on_demand
from .measuring import DistMethod, Rows
from .parameters import DIST_PRINTING


@public(shares=[DIST_PRINTING])
def dist(x: TableLike, method: DistMethod = "euclidean", diag: bool = False, upper: bool = False, p: float = 2) -> Dist:
    """Distances between the rows of a table.

    Parameters
    ----------
    x : table
        Numbers. If the columns have different units, `scale` them first; if some are categories, use `daisy`.
        A column that is missing for a pair of rows is left out, and the sum is scaled up to make up for it.
    method : {"euclidean", "maximum", "manhattan", "canberra", "binary", "minkowski"}
        How the differences between two rows are combined: the root of the sum of their squares; the greatest; their
        sum; the sum of each divided by the two values' sizes; among the columns where either row is not 0, the
        share where only one is; or the `p`-th root of the sum of their `p`-th powers.
    p : float
        The power of the Minkowski distance.

    Returns
    -------
    Dist
        The distance between each pair of rows. `as_matrix` makes a square table of it. A large table's distances are
        worked out only when something needs them all.

    Examples
    --------
    >>> dist(data("USArrests").head(3))
             Alabama   Alaska
    Alaska  37.17701
    Arizona 63.00833 46.59249
    """
    if str(method) == "euclidian":  # R takes this spelling too
        method = "euclidean"
    method = match_arg(method, DistMethod, "method")
    table = numeric_table(x, missing=True, infinite=True)
    empty = np.isnan(table.values).all(axis=0)
    if empty.any():
        warn(f"column {table.name_columns(empty)} is missing throughout; distances are scaled up to make up for it")
    if method == "binary" and np.isinf(table.values).any():
        warn("treating non-finite values as NA")
    power = positive(p, "p") if method == "minkowski" else 2.0
    attrs = {"p": power} if method == "minkowski" else {}
    values = on_demand(Rows(table.values, method, power))
    return Dist(values, len(table.values), table.index, diag, upper, method, attrs)
