"""Categories as points on the axes: their means, how far those lie from chance, and what their factors explain."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from .._core.factor import as_factor, level_names
from .._core.labels import label_text
from .._core.sums import r_sum
from .categories import YES_NO, counts_rows, sums_by_level
from .decomposition import Axes, on_axes, share
from .points import CategoryMeans
from .sparse_table import AnyTable


def correlation_ratios(factors: pd.DataFrame, coord: np.ndarray, row_w: np.ndarray) -> np.ndarray:
    """For each factor and axis, the share of the variance that lies between the levels: eta squared."""
    between = np.full((factors.shape[1], coord.shape[1]), np.nan)
    for j, (_, column) in enumerate(factors.items()):
        if not column.hasnans:
            sums, mass = sums_by_level(as_factor(column), coord, row_w)
            is_used = mass > 0
            between[j] = (sums[is_used] ** 2 / mass[is_used, None]).sum(axis=0)
    with np.errstate(invalid="ignore"):
        return between / (row_w @ coord**2)


def v_tests(standardized: np.ndarray, counts: np.ndarray, total: float) -> np.ndarray:
    """How many standard errors each category's mean lies from the origin, drawing without replacement."""
    with np.errstate(invalid="ignore", divide="ignore"):
        if total > 1:  # otherwise the weights are shares, and say nothing of the population's size
            counts = counts * (total - 1) / (total - counts)
        return standardized * np.sqrt(counts)[:, None]


def mean_points(means: AnyTable, counts: np.ndarray, total: float, found: Axes, names: Any) -> CategoryMeans:
    """Categories placed at the means of their rows."""
    points = found.extra_rows(means, names)
    with np.errstate(invalid="ignore"):
        standardized = points.coord.to_numpy() / found.vs[: found.ncp]
    tests = v_tests(standardized, counts, total)
    return CategoryMeans(coord=points.coord, cos2=points.cos2, v_test=on_axes(tests, names), dist=points.dist)


def extra_categories(
    factors: pd.DataFrame, table: AnyTable, found: Axes, counts: np.ndarray
) -> tuple[CategoryMeans, np.ndarray, np.ndarray]:
    """The points of supplementary factors; and each category's weight, and its mean row of `table`."""
    names = []
    all_sums = []
    all_sizes = []
    for name, column in factors.items():
        factor = as_factor(column)
        own_sums, own_sizes = sums_by_level(factor, table, counts)
        names += _point_names(factor, label_text(name))
        all_sums.append(own_sums)
        all_sizes.append(own_sizes)
    sizes = np.concatenate(all_sizes)
    means = share(np.concatenate(all_sums), sizes)
    points = mean_points(means, sizes, r_sum(counts), found, names)
    eta2 = correlation_ratios(factors, found.row_coord, found.row_w)
    prefix = "Dim." if found.ncp > 1 else "Dim "  # as R spells a single axis here
    return replace(points, eta2=on_axes(eta2, factors.columns, prefix)), sizes, means


def _point_names(factor: pd.Categorical, name: str) -> list[str]:
    """R judges by the first level whether the levels need their factor's name."""
    levels = level_names(factor)
    if levels and (levels[0] in YES_NO or counts_rows(levels[0], len(factor))):
        return [f"{name}.{level}" for level in levels]
    return levels
