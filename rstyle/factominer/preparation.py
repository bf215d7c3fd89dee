"""What the factor methods do to a table first: roles of rows and columns, weights, centring."""

from typing import Any

import numpy as np
import pandas as pd

from .._core.arguments import positions
from .._core.factor import as_series
from .._core.labels import TableLike, index_of, numbered, some
from .._core.marks import mark_of
from .._core.pairing import paired
from .._core.sums import col_means, r_sum
from .._core.table import as_frame, numeric_vector

_BLOCK = 2**16  # rows; on a busy machine each call of BLAS waits long for its threads, so calls must be few


def roles(labels: pd.Index, **supplementary: Any) -> list[np.ndarray]:
    """The active positions, then those that each argument names."""
    chosen = {name: positions(value, labels, name) for name, value in supplementary.items()}
    uses = np.bincount(np.concatenate(list(chosen.values())), minlength=len(labels))
    names = " and ".join(name for name, found in chosen.items() if len(found))
    if (uses > 1).any():
        raise ValueError(f"{some(labels[uses > 1])} is named twice in {names}")
    if uses.all():
        raise ValueError(f"nothing is left active by {names}")
    return [np.flatnonzero(uses == 0), *chosen.values()]


def beside(table: TableLike, *arguments: Any) -> list[Any]:
    """The arguments that come beside a table. If its rows have no labels, theirs say nothing and are dropped."""
    if index_of(table) is not None:
        return list(arguments)
    return [value if index_of(value) is None else value.to_numpy() for value in arguments]


def part(x: Any, rows: np.ndarray | None = None, columns: np.ndarray | None = None) -> Any:
    """Some rows and columns of a frame or an array; no copy is made of the whole."""
    for axis, which in enumerate((rows, columns)):
        if which is not None and not np.array_equal(which, np.arange(x.shape[axis])):
            x = x.take(which, axis=axis)
    return x


def row_blocks(n: int) -> list[slice]:
    """For sums over a long table that would otherwise take a copy of it."""
    return [slice(start, start + _BLOCK) for start in range(0, n, _BLOCK)]


def weights(given: Any, labels: pd.Index, name: str, active: np.ndarray | None = None) -> np.ndarray:
    """One weight for each active row or column. They may be given for those alone, or for all of `labels`."""
    chosen = part(labels, active)
    if given is None:
        return np.ones(len(chosen))
    if index_of(given) is None:
        given = as_series(given).array
    if len(given) == len(labels):
        for_all = paired(given, labels, len(labels), name)
        given = part(for_all, active)
    elif index_of(given) is not None:
        given = paired(given, chosen, len(chosen), name)
    values = numeric_vector(given, name, len(chosen))
    if (values < 0).any() or not values.any():
        raise ValueError(f"{name} must not be negative, nor all zero")
    return values


def fill_with_means(whole: pd.DataFrame, columns: Any, values: np.ndarray) -> np.ndarray:
    """`values`, the numbers in these columns, with means for the missing ones. `whole` gets them too."""
    missing = np.isnan(values)
    filled = np.where(missing, col_means(values), values)
    for j in np.flatnonzero(missing.any(axis=0)):
        whole.isetitem(columns[j], filled[:, j])
    return filled


def whole_table(X: TableLike) -> pd.DataFrame:
    """A matrix that has only row names gets R's names for its columns, as an array does."""
    if type(X) is np.ndarray and X.ndim == 2:
        X = np.asfortranarray(X)  # so that the copy that the result keeps is the one to compute from
    table = as_frame(X, "X")
    if mark_of(table) == "matrix" and isinstance(table.columns, pd.RangeIndex):
        return table.set_axis(numbered("V", table.shape[1]), axis=1)
    return table


def centred(values: np.ndarray, row_w: np.ndarray, unit: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The centred table, of unit variance if asked, with the centres and the scales used."""
    row_w = row_w / r_sum(row_w)
    centre = row_w @ values
    # A rounded mean would leave noise in a constant column, which scaling would blow up into an axis.
    weighed = values if row_w.all() else values[row_w > 0]
    first = weighed[0]
    suspects = np.flatnonzero(first == weighed[-1])
    is_constant = (weighed[:, suspects] == first[suspects]).all(axis=0)
    constant = suspects[is_constant]
    centre[constant] = first[constant]
    table = values - centre
    scale = np.ones(len(centre))
    if unit:
        scale = np.sqrt(sum(row_w[rows] @ np.square(table[rows]) for rows in row_blocks(len(table))))
        scale[scale == 0] = 1
        table /= scale
    return table, centre, scale


def correlations(columns: np.ndarray, others: np.ndarray, row_w: np.ndarray) -> np.ndarray:
    """Weighted correlations, with a row for each of `columns`. A constant one has NaN."""
    left = centred(columns, row_w, unit=True)[0]
    right = centred(others, row_w, unit=True)[0]
    both_vary = np.outer(left.any(axis=0), right.any(axis=0))
    products = left.T * (row_w / row_w.sum()) @ right
    return np.where(both_vary, products, np.nan)


def from_one(chosen: np.ndarray) -> np.ndarray | None:
    """Positions as `call` keeps them: from 1, and None where there are none."""
    return chosen + 1 if len(chosen) else None


def from_zero(call: Any, *names: str) -> np.ndarray:
    """The positions that `call` keeps under these names, together."""
    kept = [np.atleast_1d(call.get(name, [])) for name in names]
    return np.concatenate(kept).astype(int) - 1
