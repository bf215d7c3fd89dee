"""Dissimilarities between rows of numbers, or of mixed columns by Gower's (1971) coefficient."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, positions, warn
from .._core.dates import holds_dates
from .._core.factor import as_factor
from .._core.labels import TableLike, VectorLike, index_of, some
from .._core.public import public
from .._core.sums import col_means
from .._core.table import as_frame, holds_booleans, holds_numbers, numeric_table, numeric_vector
from ..stats.beside import paired_vector
from ..stats.dist_object import on_demand
from .dissimilarity import Dissimilarity, table_distances
from .gower import gower_rows

DaisyMetric = Literal["euclidean", "manhattan", "gower"]

# A column's kind is a letter: Interval, Nominal, Ordinal, Logical, Asymmetric, Symmetric or raTio.
_DECLARED = {"asymm": "A", "symm": "S", "ordratio": "T", "logratio": "I", "factor": "N"}
_ENOUGH_ROWS = 10  # with fewer, a column of two values is no sign of a binary variable


@public
def daisy(
    x: TableLike,
    metric: DaisyMetric | None = None,
    stand: bool = False,
    type: Mapping[str, Any] | None = None,
    weights: VectorLike = None,
    warnBin: bool | None = None,
    warnAsym: bool | None = None,
    warnConst: bool | None = None,
    warnType: bool = True,
) -> Dissimilarity:
    """The distances between the rows of a table whose columns may mix numbers and categories.

    Gower's coefficient scores each column from 0 to 1, and averages over those that both rows have.

    Parameters
    ----------
    x : table
        Numbers are on an interval scale (I), text and Categoricals nominal (N), ordered Categoricals ordinal (O),
        and booleans asymmetric binary (A). Values may be missing.
    metric : {"euclidean", "manhattan", "gower"}, optional
        Euclidean by default. Gower's is used whenever a column is not on an interval scale.
    stand : bool
        Whether to first centre each column, and divide it by its mean absolute deviation. Gower's coefficient
        always scales by the range instead.
    type : dict, optional
        The columns, by name or by number from 1, that are "asymm" (A: binary, where two zeros say nothing),
        "symm" (S: binary), "ordratio" (T: compared by rank), "logratio" (compared by logarithm) or "factor"
        (N: the values are only equal or not).
    weights : vector, optional
        The weight of each column in Gower's coefficient.
    warnBin, warnAsym, warnConst : bool, optional
        Whether to warn of numeric columns with just two values; of booleans taken as asymmetric; and of constant
        columns under `stand`.
    warnType : bool
        The default of those three.

    Returns
    -------
    Dissimilarity
        A Dist, for `pam`, `agnes`, `hclust` and the like. A large table's distances are worked out only when
        something needs them all.

    References
    ----------
    Gower (1971). A general coefficient of similarity and some of its properties. Biometrics 27, 857-871.

    Examples
    --------
    >>> daisy({"size": [1, 2, 5], "pet": ["cat", "cat", "dog"]}).values
    array([0.125, 1.   , 0.875])
    """
    frame = as_frame(x)
    chosen = match_arg(metric, DaisyMetric, "metric") if metric else None
    values, kinds = _typed_values(frame, type or {})
    if _is_on(warnBin, warnType):
        _warn_of_binary_numbers(values, kinds, frame.columns)
    is_boolean = kinds == "L"
    if _is_on(warnAsym, warnType) and is_boolean.any():
        warn(f"setting the boolean variable(s) {some(frame.columns[is_boolean])} to type 'asymm'")
    kinds[is_boolean] = "A"
    if chosen == "gower" or (kinds != "I").any():
        if chosen not in (None, "gower"):
            warn('with mixed variables, metric "gower" is used automatically')
        rows = gower_rows(values, kinds, _column_weights(weights, frame.columns))
        return Dissimilarity(on_demand(rows), len(frame), index_of(x), attrs={"Metric": "mixed", "Types": tuple(kinds)})
    if weights is not None:
        raise ValueError("weights apply only with metric='gower'")
    if stand:
        values = _standardized(values, frame.columns, _is_on(warnConst, warnType))
    return table_distances(values, index_of(x), chosen or "euclidean")


def _is_on(switch: bool | None, default: bool) -> bool:
    return default if switch is None else switch


def _warn_of_binary_numbers(values: np.ndarray, kinds: np.ndarray, columns: pd.Index) -> None:
    has_two_values = pd.DataFrame(values).nunique().to_numpy() == 2
    is_binary = (kinds == "I") & has_two_values
    if len(values) >= _ENOUGH_ROWS and is_binary.any():
        warn(f"binary variable(s) {some(columns[is_binary])} treated as interval scaled")


def _standardized(values: np.ndarray, columns: pd.Index, warns: bool) -> np.ndarray:
    centred = values - col_means(values)
    spread = col_means(np.abs(centred))
    is_constant = spread == 0
    if warns and is_constant.any():
        warn(f"x has the constant column {some(columns[is_constant])}, which is standardized to 0")
    return centred / np.where(is_constant, 1, spread)


def _typed_values(frame: pd.DataFrame, declared: Mapping[str, Any]) -> tuple[np.ndarray, np.ndarray]:
    """Every column as numbers, and its kind."""
    values = np.empty(frame.shape)
    kinds = np.empty(frame.shape[1], "U1")
    for j, (_, column) in enumerate(frame.items()):
        values[:, j], kinds[j] = _typed_column(column)
    for given, which in declared.items():
        kind = match_arg(given, _DECLARED, "a key of type")
        columns = positions(which, frame.columns, "type")
        if kind == "logratio":
            values[:, columns] = _logarithms(values[:, columns], frame.columns[columns])
            continue
        if kind == "ordratio":
            values[:, columns] = _joint_ranks(values[:, columns])
        elif kind != "factor":
            for j in columns:
                if not _is_binary(values[:, j], str(kinds[j])):
                    raise ValueError(f"the {kind} column {frame.columns[j]!r} must hold only 0 and 1, or two levels")
        kinds[columns] = _DECLARED[kind]
    return values, kinds


def _typed_column(column: pd.Series) -> tuple[np.ndarray, str]:
    if column.dtype.kind in "mM" or holds_dates(column):
        raise TypeError(f"x has dates in column {column.name!r}; drop them, or convert them to numbers")
    if holds_numbers(column):
        numbers = numeric_table(column.to_frame(), missing=True).values[:, 0]
        return numbers, "L" if holds_booleans(column) else "I"
    factor = as_factor(column)
    numbers = np.where(factor.codes < 0, np.nan, factor.codes + 1.0)
    return numbers, "O" if factor.ordered else "N"


def _logarithms(block: np.ndarray, names: pd.Index) -> np.ndarray:
    is_bad = np.asarray((block <= 0).any(axis=0))
    if is_bad.any():
        raise ValueError(f"the logratio column {some(names[is_bad])} must be positive")
    return np.log10(block)


def _joint_ranks(block: np.ndarray) -> np.ndarray:
    """R ranks the values of all such columns together."""
    ranks = np.searchsorted(np.unique(block), block)
    return np.where(np.isnan(block), np.nan, ranks)


def _is_binary(column: np.ndarray, kind: str) -> bool:
    seen = set(column[~np.isnan(column)])
    if kind in ("N", "O"):
        return len(seen) <= 2
    return seen <= {0, 1}


def _column_weights(weights: VectorLike, columns: pd.Index) -> np.ndarray:
    if weights is None:
        return np.ones(len(columns))
    if np.size(weights) == 1 and not isinstance(weights, Mapping):
        weights = np.repeat(np.asarray(weights), len(columns))
    found = numeric_vector(paired_vector(weights, columns, len(columns), "weights"), "weights")
    if (found < 0).any() or not found.any():
        raise ValueError("weights must not be negative, nor all zero")
    return found
