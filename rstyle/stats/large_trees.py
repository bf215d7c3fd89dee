"""When a tree is built from the rows themselves, with no distance matrix.

Wherever the matrix would fit, the tree must be the one that it gives. So a tree that ties or rounding could have
changed is kept only where the matrix would not fit, or, with a warning, where its memory is in use.
"""

from typing import Literal

import numpy as np
import pandas as pd

from .._core.arguments import warn
from .._core.memory import USABLE, free_memory, memory_limit
from .._core.progress import progress
from .dist_object import Dist, euclidean_rows, unmeasured_rows
from .spanning import single_steps
from .ward import ward_steps

Caller = Literal["hclust", "agnes", "HCPC"]
Steps = tuple[np.ndarray, np.ndarray]  # the pair of clusters that each step joins, and its height

_FEWEST_ROWS = 4000  # below this the matrix is as quick
_MOST_COLUMNS = 100  # above this it is quicker, since it measures each pair only once
_FINEST = 2.0**-530  # the squares of gaps much below this underflow to 0
_GREATEST = 1e100  # values up to this, with weights within its root either way, keep every cost finite


def steps_without_matrix(d: Dist, method: str, weights: np.ndarray, caller: Caller) -> Steps | None:
    """The steps of the tree of the weighted rows that `d` is between, or None if that takes the matrix."""
    rows = euclidean_rows(d)
    if rows is None or method not in ("ward.D2", "single") or len(rows) < _FEWEST_ROWS or rows.size == 0:
        return None
    if np.abs(rows).max() > _GREATEST or max(weights.max(), 1 / weights.min()) > _GREATEST**0.5:
        return None
    if not _matrix_fits(d):
        return _steps(rows, method, weights, caller, certified=False)
    has_room = 8 * len(d) <= free_memory()
    if has_room and rows.shape[1] > _MOST_COLUMNS:
        return None
    steps = _steps(rows, method, weights, caller, certified=True)
    if steps or has_room:
        return steps
    warn(
        f"ties are not broken as in R, since the {8 * len(d) / 1e9:,.1f} GB that their distance matrix needs are in "
        "use; the tree is equally valid"
    )
    return _steps(rows, method, weights, caller, certified=False)


def _matrix_fits(d: Dist) -> bool:
    """Beside any values that `d` holds. Where the memory is unknown, up to R's own limit."""
    limit = memory_limit()
    if limit == np.inf:
        return d.Size <= 2**16
    copies = 1 if unmeasured_rows(d) else 2
    return 8 * len(d) * copies <= USABLE * limit


def _steps(rows: np.ndarray, method: str, weights: np.ndarray, caller: Caller, certified: bool) -> Steps | None:
    """Equal rows join first, and each kind of row is then one point."""
    if not certified:
        rows = _without_vanishing_gaps(rows)
    kinds = _kinds_of_rows(rows)
    by_kind = np.argsort(kinds, kind="stable")
    counts = np.bincount(kinds)
    distinct = by_kind[counts.cumsum() - counts]
    points = rows.take(distinct, axis=0)
    with progress(len(distinct) - 1, caller) as bar:
        if method == "single":
            steps = single_steps(points, certified, bar)
        else:
            steps = ward_steps(points, np.bincount(kinds, weights), counts - 1, weights.min(), certified, bar)
    if steps is None:
        return None
    pairs, heights = steps
    equal_pairs = _joins_of_equal_rows(by_kind, kinds, distinct, caller)
    return np.concatenate([equal_pairs, distinct[pairs]]), np.append(np.zeros(len(equal_pairs)), heights)


def _without_vanishing_gaps(rows: np.ndarray) -> np.ndarray:
    """Rows at no distance become equal, as among tiny p-values. Otherwise each would search all the others."""
    is_tiny = (np.abs(rows) < 2**52 * _FINEST) & (rows != 0)
    if not is_tiny.any():
        return rows
    rounded = rows.copy()
    rounded[is_tiny] = np.round(rows[is_tiny] / _FINEST) * _FINEST
    return rounded


def _kinds_of_rows(rows: np.ndarray) -> np.ndarray:
    """Equal rows get the same number, from 0 in the order of their first rows."""
    n = len(rows)
    if np.diff(np.sort(rows[:, 0])).all():
        return np.arange(n)
    kinds = np.zeros(n, np.int64)
    for column in rows.T:
        kinds, seen = pd.factorize(kinds * n + pd.factorize(column + 0.0)[0])  # -0.0 becomes 0.0
        if len(seen) == n:
            break
    return kinds


def _joins_of_equal_rows(by_kind: np.ndarray, kinds: np.ndarray, distinct: np.ndarray, caller: Caller) -> np.ndarray:
    """The first steps, as in the matrix: of the pairs at no distance, agnes joins the last and hclust the first."""
    repeats = np.flatnonzero(np.diff(kinds[by_kind]) == 0) + 1
    later = by_kind[repeats]
    if caller != "agnes":
        return np.column_stack([distinct[kinds[later]], later])
    earlier = by_kind[repeats - 1]
    return np.column_stack([earlier, later])[np.argsort(-earlier)]
