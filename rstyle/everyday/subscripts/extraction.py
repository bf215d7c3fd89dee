"""Reading through a subscript."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from ..._core.labels import is_automatic, label_text, made_unique, row_names
from ..._core.marks import mark_of, marked
from ..._core.printing import Printout
from ..._core.public import public
from ...base.summaries import NumberSummary
from ...stats.dist_object import Dist
from ..values import (
    elements,
    is_column,
    is_factor,
    is_frame,
    is_list,
    is_matrix,
    is_scalar,
    is_tibble,
    items_of,
    like,
    listed,
    names_of,
    one,
    row_numbers,
    taken,
)
from .places import (
    as_cells,
    block_of,
    cells_at,
    is_by_name,
    is_one_cell,
    is_table,
    names_to_match,
    places_of,
    places_within,
)


@public
def extract(x: Any, *subscripts: Any, drop: bool | None = None) -> Any:
    """R's `x[i]` and `x[i, j]`.

    Parameters
    ----------
    x : vector, matrix, DataFrame or list
        What is subscripted. It is not changed.
    *subscripts : int, str, bool, a sequence of those, or ...
        Positions from 1, negative positions to leave out, names, or a mask. `...` takes all, as R's empty one does.
    drop : bool, optional
        Whether a single row or column becomes a vector. By default it does, except in a tibble.

    Returns
    -------
    object
        The part. Rows of a data frame keep R's names or numbers.

    Examples
    --------
    >>> import rstyle as r
    >>> r.extract(range(10, 14), [-1, -3])
    array([11, 13])
    """
    if drop is None and is_one_cell(x, subscripts):
        return x[tuple(place - 1 for place in subscripts)]
    x = subscriptable(x)
    if x is None:
        return None
    if len(subscripts) == 2 and is_frame(x):
        return _of_frame(x, subscripts[0], subscripts[1], drop)
    if len(subscripts) > 1:
        return _of_array(x, subscripts, drop is None or bool(drop))
    subscript = subscripts[0] if subscripts else ...
    if is_frame(x) and not is_matrix(subscript):
        return _columns(x, subscript)
    if is_list(x) or getattr(x, "r_class", None) == ("dendlist",):
        return _of_list(x, subscript)
    if subscript is ... and getattr(x, "ndim", 1) > 1:
        return x.copy()
    part = _of_vector(x, as_cells(x, subscript))
    return like(part, elements(part).remove_unused_categories()) if drop and is_factor(part) else part


def subscriptable(x: Any) -> Any:
    """What a subscript reaches: for a summary or a figure, the result that it carries."""
    if isinstance(x, Printout):
        return x._source
    if is_figure(x) and vars(x).get("numbers") is not None:
        return x.numbers
    if isinstance(x, NumberSummary):
        return pd.Series(dict(x.items()))
    return x


def is_figure(x: object) -> bool:
    """Or a layer. It is told by its class's module, so that plotnine need not be loaded."""
    return any(kind.__module__.startswith("plotnine") for kind in type(x).__mro__)


def _of_vector(x: Any, subscript: Any) -> Any:
    is_inside = isinstance(x, pd.Series) and type(subscript) in (int, np.int64) and 1 <= subscript <= len(x)
    if is_inside and (x.index.dtype.kind == "i" or is_column(x)) and not is_table(x) and not is_factor(x):
        return one(x.array[subscript - 1 : subscript])  # without converting a long column at each step of a loop
    values = elements(x)
    places = places_of(subscript, len(values), names_to_match(x) if getattr(x, "ndim", 1) == 1 else None)
    part = taken(values, places)
    has_names = isinstance(x, pd.Series) and (is_table(x) or names_of(x.iloc[:2]) is not None)
    if isinstance(x, pd.Series) and (has_names or is_by_name(subscript)):
        series = pd.Series(part, _labels_at(x.index, places), name=x.name)
        return marked(series, "table") if is_table(x) and len(part) > 1 else _named_if_short(series, is_table(x))
    if _is_single(subscript) and len(part) == 1 and not is_factor(part):
        return one(part)
    if isinstance(x, pd.Series) and ((places >= 0) & (places < len(x))).all():
        return pd.Series(part, _numbered(x.index).take(places), name=x.name)
    return part


def _is_single(subscript: Any) -> bool:
    """Whether its form says that it picks one element, whatever the data."""
    return is_scalar(subscript) and not isinstance(subscript, bool | np.bool_) and not str(subscript).startswith("-")


def _named_if_short(series: pd.Series, was_table: bool) -> pd.Series:
    return series.set_axis([label_text(label) for label in series.index]) if was_table else series


def _numbered(index: pd.Index) -> pd.Index:
    return row_numbers(len(index)) if is_automatic(index) else index


def _labels_at(index: pd.Index, places: np.ndarray, absent: str = "<NA>") -> pd.Index:
    is_there = (places >= 0) & (places < len(index))
    if is_there.all():
        return _numbered(index).take(places)
    names = np.array([*row_names(index, len(index)), absent], object)
    return pd.Index(names[np.where(is_there, places, -1)])


def _of_list(x: Any, subscript: Any) -> Any:
    items, names = items_and_names(x)
    places = places_of(subscript, len(items), names)
    places[places >= len(items)] = -1
    items.append(None)
    picked = [items[place] for place in places]
    return listed(picked, None if names is None else np.array([*names, "<NA>"], object)[places].tolist())


def items_and_names(x: Any) -> tuple[list[Any], list[str] | None]:
    """Of a list, or of a tree or a list of trees."""
    if getattr(x, "r_class", None) == ("dendlist",):
        return list(x), list(x.names) if any(x.names) else None
    if getattr(x, "r_class", None) == ("dendrogram",):
        return list(x), None
    return items_of(x), names_of(x)


def _columns(x: pd.DataFrame, subscript: Any) -> pd.DataFrame:
    places = places_within(subscript, x.shape[1], names_of(x), "column")
    if (places < 0).any():
        raise IndexError("the subscript of the columns has a missing value")
    part = x.iloc[:, places]
    return part if part.columns.is_unique else part.set_axis(made_unique(names_of(part) or []), axis=1)


def _of_frame(x: pd.DataFrame, rows: Any, columns: Any, drop: bool | None) -> Any:
    is_dropped = not is_tibble(x) if drop is None else drop
    if is_dropped and rows is not ... and _is_absent(x, columns):
        return None  # as in R, which refuses an unknown column only when it takes all rows or several columns
    part = _columns(x, columns)
    if is_dropped and part.shape[1] == 1:
        column = part.iloc[:, 0]
        if rows is ...:
            return column
        values = taken(elements(column), _row_places(x, rows))
        if _is_single(rows) and len(values) == 1 and not is_factor(values):
            return one(values)
        return values
    part = part if rows is ... else rows_at(part, _row_places(x, rows))
    return {name: extract(column.array, 1) for name, column in part.items()} if drop and len(part) == 1 else part


def _is_absent(x: pd.DataFrame, columns: Any) -> bool:
    places = places_of(columns, x.shape[1], names_of(x))
    return len(places) == 1 and not 0 <= places[0] < x.shape[1]


def _row_places(x: pd.DataFrame, rows: Any) -> np.ndarray:
    """A data frame's rows also answer to the start of their name."""
    places = places_of(rows, len(x), x.index)
    if (places < 0).any() and is_by_name(rows):
        names = row_names(x.index, len(x))
        places[places < 0] = [_by_prefix(name, names) for name in elements(rows)[places < 0]]
    return places


def _by_prefix(start: Any, names: list[str]) -> int:
    found = [place for place, name in enumerate(names) if isinstance(start, str) and start and name.startswith(start)]
    return found[0] if len(found) == 1 else -1


def rows_at(x: pd.DataFrame, places: np.ndarray) -> pd.DataFrame:
    """Rows of a data frame under R's names, with a row of NA for a place that is not there."""
    if ((places >= 0) & (places < len(x))).all():
        part = x.take(places)
    else:
        part = pd.DataFrame({place: taken(elements(column), places) for place, column in enumerate(items_of(x))})
        part = part.set_axis(x.columns, axis=1)
        part.attrs = x.attrs
    index = row_numbers(len(places)) if is_tibble(x) else _labels_at(x.index, places, "NA")
    return part.set_axis(index if index.is_unique else made_unique([label_text(label) for label in index]))


def _of_array(x: Any, subscripts: tuple[Any, ...], drop: bool) -> Any:
    block = block_of(x, subscripts)
    shape = [len(places) for places in block]
    values = _cells(x, block)
    kept = [axis for axis, count in enumerate(shape) if count != 1 or not drop]
    labels = [_axis_at(x, axis, places) for axis, places in enumerate(block)]
    if not kept:
        names = [each for each in labels if each is not None]
        return _named_if_short(pd.Series(values, names[0]), True) if len(names) == 1 else one(values)
    if len(kept) == 1:
        index = labels[kept[0]]
        return values if index is None else _named_if_short(pd.Series(values, index.rename(None)), is_table(x))
    array = like(np.empty([shape[axis] for axis in kept], bool), values)
    if not isinstance(x, pd.DataFrame):
        return array
    return marked(pd.DataFrame(array, labels[0], labels[1]), mark_of(x))


def _cells(x: Any, block: list[np.ndarray]) -> Any:
    if any((places < 0).any() for places in block):
        return taken(elements(x), cells_at(np.ix_(*block), x.shape))
    return elements(x.iloc[:, block[1]].to_numpy()[block[0]] if isinstance(x, pd.DataFrame) else x[np.ix_(*block)])


def _axis_at(x: Any, axis: int, places: np.ndarray) -> pd.Index | None:
    """An axis that counts from 0 has no names."""
    if not isinstance(x, pd.DataFrame):
        return None
    index = x.axes[axis]
    is_bare = isinstance(index, pd.RangeIndex) and index.start == 0 and not is_table(x)
    is_bare = is_bare or (axis == 0 and getattr(x, "r_class", None) == ("silhouette",) and not x.attrs.get("Ordered"))
    return None if is_bare else _labels_at(index, places)


@public(shares=[extract])
def extract2(x: Any, *subscripts: Any, exact: bool = True) -> Any:
    """R's `x[[i]]`: one item of a list, column of a data frame or element of a vector.

    Parameters
    ----------
    *subscripts : int or str
        A position from 1 or a name; for a cell, one for each axis.
    exact : bool
        If False, the start of a name will do, as in R's `x$name`.

    Returns
    -------
    object
        The item. A list or data frame that has none of that name gives None.

    Examples
    --------
    >>> import rstyle as r
    >>> r.extract2({"size": 3}, "si", exact=False)
    3
    """
    x = subscriptable(x)
    if x is None:
        return None
    if len(subscripts) != 1:
        cell = elements(extract(x, *subscripts, drop=True))
        return cell if is_factor(cell) else one(cell)
    steps = [subscripts[0]] if is_scalar(subscripts[0]) else items_of(_plain_subscript(subscripts[0]))
    if not steps:
        raise IndexError("the subscript is empty, and one position or name is needed")
    for step in steps:
        x = _item(x, step, exact)
    return x


def _plain_subscript(subscript: Any) -> Any:
    values = elements(subscript)
    return values.codes + 1 if is_factor(values) else values


def _item(x: Any, subscript: Any, exact: bool) -> Any:
    if isinstance(x, Mapping) and isinstance(subscript, str) and subscript in x:
        return x[subscript]
    if is_figure(x):
        return _of_figure(x, subscript)
    is_container = is_list(x) or is_frame(x) or (hasattr(x, "r_class") and not isinstance(x, Dist | pd.DataFrame))
    if not is_container:
        if not exact:
            raise TypeError(f"${subscript} needs a list or data frame, not a vector or matrix")
        values = elements(x)
        cell = values.take([_one_place(subscript, len(values), names_to_match(x))])
        return cell if is_factor(cell) else one(cell)
    names = names_of(x) if is_frame(x) or is_list(x) else items_and_names(x)[1]
    if isinstance(subscript, str) and subscript not in (names or ()):
        place = -1 if exact or is_tibble(x) else _by_prefix(subscript, names or [])
        return None if place < 0 else _item_at(x, place)
    return _item_at(x, _one_place(subscript, x.shape[1] if is_frame(x) else len(names or list(x)), names))


def _item_at(x: Any, place: int) -> Any:
    if isinstance(x, Mapping):
        return x[list(x)[place]]
    return x.iloc[:, place] if is_frame(x) else list(x)[place]


def _one_place(subscript: Any, count: int, names: Any) -> int:
    places = places_within(int(subscript) if isinstance(subscript, bool) else subscript, count, names, "item")
    if len(places) != 1 or places[0] < 0:
        raise IndexError(f"the subscript {subscript!r} does not pick exactly one item")
    return int(places[0])


def _of_figure(figure: Any, name: Any) -> Any:
    if name == "data" or name not in ("layers", "labels", "theme", "mapping", "scales"):
        found = getattr(figure, str(name).replace(".", "_"), None)
        if found is not None:
            return found
    raise KeyError(f"the figure has no part {name!r} that is like R's")
