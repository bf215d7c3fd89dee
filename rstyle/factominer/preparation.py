"""What the factor methods do to a table first: roles of rows and columns, weights, centring, indicators."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from .._core.arguments import positions
from .._core.factor import as_factor, level_names
from .._core.labels import label_text, some
from .._core.sums import r_sum
from .._core.table import in_order_of, is_factor, numeric_vector

YES_NO = ("y", "n", "Y", "N")  # levels that FactoMineR finds too short to stand alone


def roles(labels: pd.Index, **supplementary: Any) -> list[np.ndarray]:
    """The active positions, then those that each argument names."""
    chosen = [positions(value, labels, name) for name, value in supplementary.items()]
    uses = np.bincount(np.concatenate(chosen), minlength=len(labels))
    names = " and ".join(name for name, found in zip(supplementary, chosen) if len(found))
    if (uses > 1).any():
        raise ValueError(f"{some(labels[uses > 1])} is named twice in {names}")
    if uses.all():
        raise ValueError(f"nothing is left active by {names}")
    return [np.flatnonzero(uses == 0), *chosen]


def part(x: Any, rows: np.ndarray | None = None, columns: np.ndarray | None = None) -> Any:
    """Some rows and columns of a frame or an array; no copy is made of the whole."""
    for axis, which in enumerate((rows, columns)):
        if which is not None and not np.array_equal(which, np.arange(x.shape[axis])):
            x = x.take(which, axis=axis)
    return x


def weights(given: Any, labels: pd.Index, name: str) -> np.ndarray:
    """One weight for each active row or column."""
    if given is None:
        return np.ones(len(labels))
    values = numeric_vector(in_order_of(labels, given), name, len(labels))
    if (values < 0).any() or not values.any():
        raise ValueError(f"{name} must not be negative, nor all zero")
    return values


def centred(values: np.ndarray, row_w: np.ndarray, unit: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The centred table, of unit variance if asked, with the centres and the scales used."""
    row_w = row_w / r_sum(row_w)
    centre = row_w @ values
    # A rounded mean would leave noise in a constant column, which scaling would blow up into an axis.
    weighed = values if row_w.all() else values[row_w > 0]
    suspects = np.flatnonzero(weighed[0] == weighed[-1])
    constant = suspects[(weighed[:, suspects] == weighed[0, suspects]).all(axis=0)]
    centre[constant] = weighed[0, constant]
    table, scale = values - centre, np.ones(len(centre))
    if unit:
        scale = np.sqrt(row_w @ np.square(table))
        scale[scale == 0] = 1
        table /= scale
    return table, centre, scale


def counts_rows(level: str, n: int) -> bool:
    """Whether a level could be mistaken for a row number."""
    return level.isdecimal() and level.isascii() and level[0] != "0" and int(level) <= n


def with_distinct_levels(frame: pd.DataFrame, numbers_too: bool = True) -> pd.DataFrame:
    """A copy whose factors are Categoricals of their used levels, as text.

    A factor that shares a level with another, or has one like a row number, gets its name as a prefix.
    """
    frame = frame.copy()
    factors = {j: as_factor(column) for j, (_, column) in enumerate(frame.items()) if is_factor(column)}
    uses = Counter(level for factor in factors.values() for level in level_names(factor))
    for j, factor in factors.items():
        levels = level_names(factor)
        if any(uses[level] > 1 or (numbers_too and counts_rows(level, len(frame))) for level in levels):
            levels = [f"{label_text(frame.columns[j])}_{level}" for level in levels]
        frame.isetitem(j, used_levels(factor.rename_categories(levels)))
    return frame


def used_levels(factor: pd.Categorical) -> pd.Categorical:
    is_used = np.bincount(factor.codes + 1, minlength=len(factor.categories) + 1)[1:] > 0
    return factor if is_used.all() else factor.remove_unused_categories()


def sums_by_level(factor: pd.Categorical, values: np.ndarray, row_w: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each level's weighted sum of the rows of `values`, and its weight. Missing levels are left out."""
    codes, count = factor.codes.astype(np.intp) + 1, len(factor.categories) + 1
    sums = [np.bincount(codes, column * row_w, count)[1:] for column in values.T]
    return np.column_stack(sums), np.bincount(codes, row_w, count)[1:]


def correlation_ratios(factor: pd.Categorical, coord: np.ndarray, row_w: np.ndarray) -> np.ndarray:
    """For each axis, the share of its variance that lies between the levels: eta squared."""
    if (factor.codes < 0).any():
        return np.full(coord.shape[1], np.nan)
    sums, mass = sums_by_level(factor, coord, row_w)
    with np.errstate(invalid="ignore", divide="ignore"):
        return (sums[mass > 0] ** 2 / mass[mass > 0, None]).sum(axis=0) / (row_w @ coord**2)


def v_tests(coord: np.ndarray, vs: np.ndarray, counts: np.ndarray, total: float) -> np.ndarray:
    """How many standard errors each category's mean lies from the origin, drawing without replacement."""
    with np.errstate(invalid="ignore", divide="ignore"):
        effective = counts * (total - 1) / (total - counts) if total > 1 else counts
        return coord / vs[: coord.shape[1]] * np.sqrt(effective)[:, None]
