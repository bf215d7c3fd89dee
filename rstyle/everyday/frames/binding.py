"""cbind and rbind. They give a data frame if one of the values is one, and else a matrix."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..._core.arguments import warn
from ..._core.labels import is_automatic, made_unique, some
from ..._core.marks import Mark, mark_of, marked
from ..._core.public import public
from ..values import (
    Elements,
    elements,
    is_factor,
    is_frame,
    is_list,
    is_text,
    items_of,
    joined,
    names_of,
    recycled,
    row_numbers,
    texts,
)
from .building import DOTS, Given, as_data_frame, given, side_by_side
from .naming import as_source, repaired, syntactic
from .parts import axis_names, cells, columns_of, frame_of, has_two_axes, is_r_list, labelled

_NO_LISTS = "a matrix cannot hold lists; unlist() each, or make each a data frame"


@public(shares=[DOTS])
def cbind(*values: Any, stringsAsFactors: bool = False, arg_names: Sequence[str] | None = None, **named: Any) -> Any:
    """Put columns side by side, by position.

    Returns
    -------
    DataFrame or ndarray
        A data frame if a value is one. Otherwise a matrix, in which a factor is its level numbers.

    Examples
    --------
    >>> cbind([1, 2], 0)
    array([[1, 0],
           [2, 0]])
    """
    arguments = given(values, named, arg_names)
    if any(is_frame(each.value) for each in arguments):
        return side_by_side(arguments, check_names=False, as_factors=stringsAsFactors)
    _refuse_records(values)
    return _matrix(arguments, 1)


@public(shares=[DOTS])
def rbind(
    *values: Any,
    make_row_names: bool = True,
    stringsAsFactors: bool = False,
    arg_names: Sequence[str] | None = None,
    **named: Any,
) -> Any:
    """Put rows one under another. The columns of data frames are matched by name, and all others by position.

    Parameters
    ----------
    make_row_names : bool
        Whether a data frame's rows keep their names.

    Returns
    -------
    DataFrame or ndarray
        A data frame if a value is one, and otherwise a matrix.

    Examples
    --------
    >>> rbind([1, 2], [3, 4])
    array([[1, 2],
           [3, 4]])
    """
    first = next(filter(is_frame, values), None)
    if first is not None:
        values = tuple(as_data_frame(value) if _is_record(value, first) else value for value in values)
    arguments = given(values, named, arg_names)
    frames = [each.value for each in arguments if is_frame(each.value)]
    if not frames:
        _refuse_records(values)
        return _matrix(arguments, 0)
    arguments = [each for each in arguments if _has_rows(each.value)]
    if not arguments:
        return next((frame for frame in frames if frame.shape[1]), frames[0]).copy()
    stacked = _stacked(arguments, stringsAsFactors)
    mark: Mark = next((mark_of(each.value) for each in arguments if is_frame(each.value)), "data.frame")
    if make_row_names and mark == "data.frame":
        stacked.index = _stacked_index(arguments)
    return marked(stacked, mark)


def _is_record(value: Any, frame: pd.DataFrame) -> bool:
    """Whether a dict is a row for this data frame, and not some rows by name."""
    if not isinstance(value, Mapping) or any(map(has_two_axes, value.values())):
        return False
    return frame.empty or set(value) == set(frame.columns)


def _refuse_records(values: Sequence[Any]) -> None:
    """Dicts with the same keys are R's lists, and not vectors by name."""
    keys = [tuple(value) for value in values if isinstance(value, Mapping) and len(value) > 1]
    if len(set(keys)) < len(keys):
        raise TypeError(_NO_LISTS)


def _has_rows(value: Any) -> bool:
    return 0 not in value.shape if has_two_axes(value) else len(items_of(value)) > 0


def _matrix(arguments: Sequence[Given], axis: int) -> Any:
    """The values are joined along `axis`, and all have the same length on the other."""
    if any(is_r_list(each.value) for each in arguments):
        raise TypeError(_NO_LISTS)
    if all(each.value is None for each in arguments):
        return None
    lengths = {each.value.shape[1 - axis] for each in arguments if has_two_axes(each.value)}
    if len(lengths) > 1:
        raise ValueError(f"the matrices have different numbers of {('columns', 'rows')[axis]}: {sorted(lengths)}")
    length = lengths.pop() if lengths else max(len(elements(each.value)) for each in arguments)
    parts = []
    heads: list[str] = []
    for each in arguments:
        if has_two_axes(each.value):
            parts.append(elements(each.value if axis else each.value.T))
            heads += axis_names(each.value, axis) or [""] * each.value.shape[axis]
        elif len(elements(each.value)) or not length:
            parts.append(_line(elements(each.value), length))
            heads.append(each.name or (each.source if syntactic(each.source) == each.source else ""))
    shared = _shared_names([each.value for each in arguments], 1 - axis, length)
    values = cells(joined(parts), (length, len(heads)))
    names = heads if any(heads) else None
    return labelled(values, shared, names) if axis else labelled(values.T, names, shared)


def _line(values: Elements, length: int) -> Elements:
    if len(values) and length % len(values):
        warn(f"a vector of {len(values)} values does not fill {length} places a whole number of times")
    if is_factor(values):
        values = joined([values, np.zeros(1, int)])[:-1]
    return recycled(values, length)


def _shared_names(values: Sequence[Any], axis: int, length: int) -> list[str] | None:
    """A matrix's names come before any vector's."""
    candidates = [axis_names(value, axis) for value in values] + [
        names_of(value) for value in values if not has_two_axes(value)
    ]
    return next((names for names in candidates if names is not None and len(names) == length), None)


def _stacked(arguments: Sequence[Given], as_factors: bool) -> pd.DataFrame:
    values = [each.value for each in arguments]
    values = [as_data_frame(x, stringsAsFactors=as_factors) if has_two_axes(x) else x for x in values]
    model = next(filter(is_frame, values), None)
    names = repaired([as_source(item) for item in items_of(values[0])]) if model is None else names_of(model) or []
    blocks = [_in_order(value, names) for value in values]
    return frame_of(names, [one_column(parts) for parts in zip(*blocks)])


def _in_order(value: Any, names: list[str]) -> list[Elements]:
    """What a value adds to each of these columns."""
    if not is_frame(value) and not is_list(value):
        line = _line(texts(value) if is_factor(value) else elements(value), len(names))
        return [line[place : place + 1] for place in range(len(names))]
    parts = columns_of(value) if is_frame(value) else [elements(item) for item in items_of(value)]
    if len(parts) != len(names):
        raise ValueError(f"the rows have different numbers of columns: {len(names)} and {len(parts)}")
    own = names_of(value)
    if own is None or own == names:
        return parts
    if set(own) != set(names):
        raise ValueError(f"the columns' names do not match: {some(sorted(set(own) ^ set(names)))}")
    return [parts[own.index(name)] for name in names]


def one_column(parts: Sequence[Elements]) -> Elements:
    """The first part decides whether it is a factor."""
    if not any(map(is_factor, parts)):
        return joined(parts)
    labels = np.concatenate([texts(part) for part in parts])
    if not is_factor(parts[0]):
        return labels
    offered = [
        texts(part.categories if is_factor(part) else part) for part in parts if is_factor(part) or is_text(part)
    ]
    levels = pd.Index(np.concatenate(offered)).dropna().unique()
    is_ordered = all(part.ordered for part in parts if is_factor(part))
    return pd.Categorical.from_codes(levels.get_indexer(pd.Index(labels)), levels, ordered=is_ordered)


def _stacked_index(arguments: Sequence[Given]) -> pd.Index:
    """Rows are numbered on, until the first that has a name or a number of its own."""
    labels: list[Any] = []
    is_counting = True
    for each in arguments:
        own = _row_labels(each.value)
        following = list(range(len(labels) + 1, len(labels) + len(own) + 1))
        if each.name:
            own = [f"{each.name}.{label}" for label in own] if len(own) > 1 else [each.name]
        elif not has_two_axes(each.value) or (is_counting and own == list(range(1, len(own) + 1))):
            own = following
        is_counting = is_counting and own == following
        labels += own
    if is_counting:
        return row_numbers(len(labels))
    index = pd.Index(labels)
    return index if index.dtype.kind == "i" and index.is_unique else pd.Index(made_unique(list(map(str, labels)), ""))


def _row_labels(value: Any) -> list[Any]:
    if isinstance(value, pd.DataFrame) and not is_automatic(value.index):
        return value.index.tolist()
    return list(range(1, len(value) + 1)) if has_two_axes(value) else [1]
