"""What a subscript means: places from 0, with -1 for NA."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..._core.labels import row_names, some
from ..._core.marks import mark_of
from ..values import elements, is_factor, is_matrix, is_text, names_of, numbers, recycled, texts

Names = Sequence[str] | pd.Index | None


def places_of(subscript: Any, count: int, names: Names = None) -> np.ndarray:
    """Places past the end stay as they are. A name that is not there gives -1."""
    if subscript is ...:
        return np.arange(count)
    if isinstance(subscript, int | np.integer) and subscript > 0 and subscript is not True:
        return np.array([subscript - 1])
    values = elements(subscript)
    if is_text(values):
        return _of_names(values, [] if names is None else names)
    if values.dtype.kind == "b":
        return _of_mask(values, count)
    given = (
        np.where(values.codes < 0, np.nan, values.codes + 1.0) if is_factor(values) else numbers(values, "a subscript")
    )
    given = np.trunc(np.where(np.isinf(given), np.nan, given))
    if not (given < 0).any():
        return np.nan_to_num(given[given != 0]).astype(np.int64) - 1
    if not (given <= 0).all():
        raise IndexError("negative subscripts cannot be mixed with positive or missing ones")
    return np.flatnonzero(~np.isin(np.arange(1, count + 1), -given))


def _of_names(wanted: np.ndarray, names: Sequence[str] | pd.Index) -> np.ndarray:
    texts_ = row_names(names, len(names)) if isinstance(names, pd.Index) else names
    first = {name: place for place, name in reversed(list(enumerate(texts_))) if name}
    return np.array([first.get(name, -1) for name in wanted], np.int64)


def _of_mask(mask: Any, count: int) -> np.ndarray:
    if len(mask) == 0:
        return np.zeros(0, np.int64)
    flags = numbers(recycled(mask, max(count, len(mask))))
    places = np.flatnonzero(flags != 0)
    return np.where(flags[places] == 1, places, -1)


def is_by_name(subscript: Any) -> bool:
    return subscript is not ... and is_text(elements(subscript))


def places_within(subscript: Any, count: int, names: Names, what: str) -> np.ndarray:
    """As `places_of`, where R refuses what is not there."""
    places = places_of(subscript, count, names)
    if (places >= count).any():
        raise IndexError(f"there is no {what} {places.max() + 1}: there are only {count}")
    if (places < 0).any() and is_by_name(subscript):
        raise KeyError(f"there is no {what} {some(elements(subscript)[places < 0])}")
    return places


def places_to_fill(subscript: Any, count: int, names: Names) -> tuple[np.ndarray, list[str]]:
    """Places for an assignment, and the names that it adds at the end."""
    places = places_of(subscript, count, names)
    if not is_by_name(subscript):
        return places, []
    codes, added = pd.factorize(texts(subscript)[places < 0], use_na_sentinel=False)
    places[places < 0] = count + codes
    return places, list(added)


def names_to_match(x: Any) -> Names:
    """Numbers that label a vector, as those of rows or clusters do, answer to their text."""
    return x.index if isinstance(x, pd.Series) else names_of(x)


def axes_of(x: Any) -> list[pd.Index | None]:
    return list(x.axes) if isinstance(x, pd.DataFrame) else [None] * x.ndim


def as_cells(x: Any, subscript: Any) -> Any:
    """A matrix with a row for each cell and a column for each axis becomes positions down the columns."""
    if getattr(x, "ndim", 0) < 2 or not is_matrix(subscript) or subscript.shape[1] != x.ndim:
        return subscript
    values = elements(subscript)
    if values.dtype.kind == "b":
        return subscript
    columns = values.reshape(subscript.shape, order="F").T
    each = [places_within(column, n, axis, "position") for column, n, axis in zip(columns, x.shape, axes_of(x))]
    cells = cells_at(each, x.shape)
    return np.where(cells < 0, np.nan, cells + 1)


def cells_at(each: Sequence[np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
    """Places down the columns, from places along each axis."""
    grids = np.broadcast_arrays(*each)
    cells = np.ravel_multi_index(grids, shape, mode="clip", order="F") if grids[0].size else grids[0]
    return np.where(np.min(grids, axis=0) < 0, -1, cells).ravel(order="F")


def block_of(x: Any, subscripts: Sequence[Any]) -> list[np.ndarray]:
    """The places along each axis of a matrix or array."""
    if len(subscripts) != getattr(x, "ndim", 1):
        raise IndexError(f"{len(subscripts)} subscripts were given, but x has {getattr(x, 'ndim', 1)} dimension(s)")
    words = ["row", "column", *["layer"] * x.ndim]
    return [places_within(*each) for each in zip(subscripts, x.shape, axes_of(x), words)]


def is_one_cell(x: Any, subscripts: tuple[Any, ...]) -> bool:
    """Whether they pick one number of an array: the usual step of a loop, which needs none of the general work."""
    if not isinstance(x, np.ndarray) or x.dtype.kind not in "if" or x.ndim != len(subscripts):
        return False
    return all(type(each) in (int, np.int64) and 1 <= each <= count for each, count in zip(subscripts, x.shape))


def is_table(x: object) -> bool:
    return isinstance(x, pd.Series | pd.DataFrame) and mark_of(x) == "table"
