"""Row and column labels: the caller's own in results, R's in text and figures."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

# With `| Any`, editors check the use of the pandas type, and still allow what the comment lists.
TableLike: TypeAlias = pd.DataFrame | Any  # or a polars table, an array, or a list of rows
VectorLike: TypeAlias = pd.Series | Any  # or a Categorical, an array or a sequence
Vector: TypeAlias = pd.Series | Any  # a 1-D array where the input had no labels
Matrix: TypeAlias = pd.DataFrame | Any  # a 2-D array where the input had no labels


def is_automatic(index: pd.Index | None) -> bool:
    """Whether the labels only count the rows, as R's automatic row names do."""
    return index is None or (isinstance(index, pd.RangeIndex) and index.step == 1 and index.start in (0, 1))


def label_text(label: object) -> str:
    """One label as R would show it."""
    if isinstance(label, tuple):
        return ".".join(map(label_text, label))
    if isinstance(label, bool | np.bool_):
        return "TRUE" if label else "FALSE"
    if isinstance(label, float | np.floating):
        return "NA" if np.isnan(label) else f"{label:.15g}"
    return str(label)


def row_names(index: pd.Index | None, n: int) -> list[str]:
    """R's row names: the labels as text, or 1 to n for a default index."""
    if index is None or is_automatic(index):
        return [str(row) for row in range(1, n + 1)]
    return [label_text(label) for label in index]


def names_within(index: pd.Index, whole: pd.Index) -> list[str]:
    """R's row names for some of a table's rows: they keep the numbers that they have in the whole."""
    if is_automatic(whole):
        return [str(label - whole[0] + 1) for label in index]
    return [label_text(label) for label in index]


def column_names(columns: pd.Index | None, p: int) -> list[str]:
    """R's column names: the labels as text, or V1 to Vp."""
    return numbered("V", p) if columns is None else [label_text(label) for label in columns]


def numbered(prefix: str, count: int) -> list[str]:
    return [f"{prefix}{number}" for number in range(1, count + 1)]


def made_unique(names: Sequence[str], sep: str = ".") -> list[str]:
    """R's make.unique: a repeat takes the first free one of .1, .2 and so on. rbind's row names have no `sep`."""
    taken = set(names)
    last_number: dict[str, int] = {}
    found = []
    for name in names:
        own = name
        while name in last_number and own in taken:
            last_number[name] += 1
            own = f"{name}{sep}{last_number[name]}"
        last_number.setdefault(name, 0)
        taken.add(own)
        found.append(own)
    return found


def index_of(x: object) -> pd.Index | None:
    return x.index if isinstance(x, pd.Series | pd.DataFrame) else None


def vector(values: Any, index: Any) -> Vector:
    """A Series on `index`, or the bare values when there is none."""
    return values if index is None else pd.Series(values, index=index, copy=False)


def matrix(values: np.ndarray, index: Any, columns: Any) -> Matrix:
    """A DataFrame, or the bare values when neither axis has labels."""
    if index is None and columns is None:
        return values
    return pd.DataFrame(values, index=index, columns=columns, copy=False)


def some(names: Iterable[object], most: int = 5) -> str:
    """A few names for an error message."""
    texts = [repr(label_text(name)) for name in names]
    more = f" and {len(texts) - most} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + more
