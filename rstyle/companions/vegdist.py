"""vegan's dissimilarities between rows of abundances. Each sum runs in column order, which decides ties."""

from typing import Literal, get_args

import numpy as np

from .._core.arguments import match_arg, warn
from .._core.kernel import kernel, read_only
from .._core.labels import TableLike
from .._core.memory import require_distances
from .._core.public import public
from .._core.table import Table, numeric_table
from .._core.threads import in_blocks
from ..stats.checks import sealed
from ..stats.dist_object import Dist, rows_at
from ..stats.parameters import DIST_PRINTING
from .decostand import by_column, require_abundances, require_occupied_rows

Dissimilarity = Literal[
    "manhattan", "euclidean", "gower", "bray", "jaccard", "canberra", "clark", "altGower", "binomial",
    "kulczynski", "horn", "morisita", "chord", "hellinger", "chisq",
]  # fmt: skip

_METHODS = get_args(Dissimilarity)
(_MANHATTAN, _EUCLIDEAN, _GOWER, _BRAY, _JACCARD, _CANBERRA, _CLARK, _ALT_GOWER, _BINOMIAL) = range(9)
(_KULCZYNSKI, _HORN, _MORISITA, _CHORD, _HELLINGER) = range(9, 14)

_UNBOUNDED = ("manhattan", "euclidean", "gower", "altGower", "binomial", "chisq")
_TAKE_EMPTY_ROWS = ("manhattan", "euclidean", "gower")
_TAKE_NEGATIVES = (*_TAKE_EMPTY_ROWS, "canberra", "chord")
_ROUNDING = 1e-15  # anything smaller counts as 0, as in R


@public(shares=[DIST_PRINTING])
def vegdist(
    x: TableLike,
    method: Dissimilarity = "bray",
    binary: bool = False,
    diag: bool = False,
    upper: bool = False,
    na_rm: bool = False,
) -> Dist:
    """Dissimilarities between rows of abundances, such as the species counted at each site.

    Parameters
    ----------
    x : table
        Abundances. Only "manhattan", "euclidean" and "gower" take empty rows. Only those, "canberra" and "chord"
        take negative numbers.
    method : str
        "bray" is Bray and Curtis's: the sum of the differences over the sum of both rows. The others are "jaccard",
        "kulczynski", "horn", "morisita", "canberra", "clark", "gower", "altGower", "binomial", "chord", "hellinger",
        "chisq", "manhattan" and "euclidean".
    binary : bool
        Whether only presence counts. Without it "jaccard" is the quantitative form, Ruzicka's.
    na_rm : bool
        Whether each pair of rows uses the columns that both have. Otherwise missing values are refused.

    Returns
    -------
    Dist
        The dissimilarities, under the table's labels.

    References
    ----------
    Faith, Minchin and Belbin (1987). Compositional dissimilarity as a robust measure of ecological distance.
    Vegetatio 69, 57-68.

    Examples
    --------
    >>> vegdist([[1, 3, 0], [2, 0, 2]]).values.tolist()
    [0.75]
    """
    method = match_arg("euclidean" if str(method) == "euclidian" else method, Dissimilarity, "method")
    table = numeric_table(x, missing=na_rm)
    n, p = table.values.shape
    if binary or method not in _TAKE_NEGATIVES:
        require_abundances(table, "binary" if binary else method)
    if method not in _TAKE_EMPTY_ROWS:
        require_occupied_rows(table, method)
    if binary:
        table = Table(np.sign(table.values), table.index, table.columns)
    require_distances(n)
    rows = read_only(np.ascontiguousarray(_prepared(table, method)))
    code = _EUCLIDEAN if method == "chisq" else _METHODS.index(method)
    values = np.empty(n * (n - 1) // 2)
    in_blocks(lambda start, stop: _fill(rows, code, start, stop, values), n, n * p)
    if np.isnan(values.sum()):
        pair = np.ravel(rows_at(np.asarray(np.isnan(values).argmax()), n))
        warn(f"some dissimilarities are missing, first that of rows {table.name_rows(pair)}")
    largest = np.sqrt(2) if method in ("chord", "hellinger") else 1.0
    attrs = {"maxdist": np.nan if method in _UNBOUNDED else largest}
    return Dist(sealed(values), n, table.index, diag, upper, f"binary {method}" if binary else method, attrs)


def _prepared(table: Table, method: str) -> np.ndarray:
    if method == "morisita":
        is_unfit = (table.values % 1 > 0).any(axis=1) | ~(table.values > 1).any(axis=1)
        if is_unfit.any():
            warn(f"'morisita' needs whole counts, some above 1, unlike row {table.name_rows(is_unfit)}; try 'horn'")
    if method == "gower":
        values = by_column(table.values, "range", na_rm=True)
    elif method == "chisq":
        values = by_column(table.values.T, "chi.square", na_rm=True).T
    else:
        return table.values
    is_lost = np.isnan(values).all(axis=0)
    if is_lost.any():
        warn(f"column {table.name_columns(is_lost)} does not vary, and is left out")
    return values


@kernel
def _fill(rows: np.ndarray, method: int, start: int, stop: int, out: np.ndarray) -> None:
    n = len(rows)
    for row in range(start, stop):
        offset = row * (2 * n - row - 3) // 2 - 1
        for other in range(row + 1, n):
            if method <= _JACCARD:
                value = _by_differences(rows[other], rows[row], method)
            elif method <= _BINOMIAL:
                value = _without_double_zeros(rows[other], rows[row], method)
            else:
                value = _by_overlap(rows[other], rows[row], method)
            out[offset + other] = 0.0 if value < _ROUNDING else value


@kernel
def _ratio(top: float, bottom: float) -> float:
    return top / bottom if bottom != 0 else np.nan


@kernel
def _by_differences(a: np.ndarray, b: np.ndarray, method: int) -> float:
    apart = 0.0
    total = 0.0
    count = 0.0
    for j in range(len(a)):
        gap = abs(a[j] - b[j])
        if not np.isnan(gap):
            apart += gap * gap if method == _EUCLIDEAN else gap
            total += a[j] + b[j]
            count += 1
    if count == 0:
        return np.nan
    if method == _MANHATTAN:
        return apart
    if method == _EUCLIDEAN:
        return np.sqrt(apart)
    if method == _GOWER:
        return apart / count
    bray = _ratio(apart, total)
    return bray if method == _BRAY else 2 * bray / (1 + bray)


@kernel
def _without_double_zeros(a: np.ndarray, b: np.ndarray, method: int) -> float:
    apart = 0.0
    count = 0.0
    for j in range(len(a)):
        both = abs(a[j]) + abs(b[j])
        if not both > 0:
            continue
        count += 1
        gap = abs(a[j] - b[j])
        if method == _CANBERRA:
            apart += gap / both
        elif method == _CLARK:
            apart += (gap / both) * (gap / both)
        elif method == _ALT_GOWER:
            apart += gap
        else:
            apart += (_log_likelihood(a[j], both) + _log_likelihood(b[j], both) + both * np.log(2)) / both
    if method == _BINOMIAL and count > 0:
        return apart
    mean = _ratio(apart, count)
    return np.sqrt(mean) if method == _CLARK else mean


@kernel
def _log_likelihood(part: float, whole: float) -> float:
    return part * np.log(part / whole) if part > 0 else 0.0


@kernel
def _by_overlap(a: np.ndarray, b: np.ndarray, method: int) -> float:
    drawn = 1.0 if method == _MORISITA else 0.0  # Morisita draws a second individual without replacement
    shared = total_a = total_b = squares_a = squares_b = 0.0
    for j in range(len(a)):
        product = a[j] * b[j]
        if np.isnan(product):
            continue
        if method == _KULCZYNSKI:
            shared += min(a[j], b[j])
        else:
            shared += np.sqrt(product) if method == _HELLINGER else product
        total_a += a[j]
        total_b += b[j]
        squares_a += a[j] * (a[j] - drawn)
        squares_b += b[j] * (b[j] - drawn)
    if method == _KULCZYNSKI:
        return 1 - _ratio(shared, total_a) / 2 - _ratio(shared, total_b) / 2
    if method in (_CHORD, _HELLINGER):
        lengths = np.sqrt(squares_a * squares_b if method == _CHORD else total_a * total_b)
        squared = 2 * (1 - _ratio(shared, lengths))
        return 0.0 if squared < 0 else np.sqrt(squared)
    dominance_a = _ratio(_ratio(squares_a, total_a), total_a - drawn)
    dominance_b = _ratio(_ratio(squares_b, total_b), total_b - drawn)
    return 1 - _ratio(_ratio(_ratio(2 * shared, dominance_a + dominance_b), total_a), total_b)
