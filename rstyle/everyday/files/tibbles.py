"""The readers of readr and readxl, which give tibbles and leave names as they are."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..._core.labels import numbered
from ..._core.marks import marked
from ..._core.public import public
from ..text.strings import unnamed_like
from ..tidy.tables import unique_names
from ..values import Elements, is_scalar, items_of, names_of, row_numbers, texts
from . import columns
from .fields import Dialect, File, after_lines, columns_in, text_of
from .readr_types import Marks, number_in, parsed


def as_tibble(names: list[str], typed: list[Elements | None]) -> pd.DataFrame:
    """Without the columns that are None."""
    kept = [(name, column) for name, column in zip(names, typed) if column is not None]
    index = row_numbers(len(kept[0][1]) if kept else 0)
    return marked(columns.as_frame([name for name, _ in kept], [column for _, column in kept], index), "tbl_df")


@public
def read_delim(
    file: File,
    delim: str | None = ",",
    quote: str = '"',
    *,
    col_names: Any = True,
    col_types: Any = None,
    locale: Mapping[str, str] | None = None,
    na: Any = ("", "NA"),
    comment: str = "",
    trim_ws: bool = True,
    skip: int = 0,
    n_max: float = np.inf,
    complete: Sequence[str] = (),
) -> pd.DataFrame:
    """Read a table as readr's read_csv and its kin do: names stay as they are, and ISO dates become dates.

    Parameters
    ----------
    file : str or path
        The file or its URL.
    delim : str or None
        What stands between fields, or "" for any run of blanks. With None, the first lines tell.
    quote : str
        The character that quotes.
    col_names : bool or vector of str
        Whether the first line names the columns, or else their names.
    col_types : str, list or dict, optional
        A letter for each column, by position or by name (".default" for the others): c for text, d and i for
        numbers, n for a number amid text, l for logical, f for factor, D for date, T for time, _ to drop, ? to guess.
        A list of texts is a factor's levels, and a text with % a date's format.
    locale : dict, optional
        Any of "decimal_mark", "grouping_mark" and "encoding".
    na : vector of str
        The texts that mean a missing value.
    comment : str
        What starts a comment.
    trim_ws : bool
        Whether to drop the blanks around fields.
    skip, n_max : int
        The number of lines to pass over first, and the most rows to read.
    complete : list of str
        Columns in which a missing value is an error. The porter lists those that a port relies on.

    Returns
    -------
    DataFrame
        A tibble, indexed from 1.

    Examples
    --------
    >>> writeLines(["unit price,n", "1.5,2"], "sales.csv")
    >>> read_delim("sales.csv")
       unit price    n
    1         1.5  2.0
    """
    settings = dict(locale or {})
    source = text_of(file, settings.pop("encoding", ""), "locale={'encoding': ...}")
    marks = Marks.of(**settings)
    source = after_lines(source, skip)
    delim = _only_delimiter(source) if delim is None else delim
    rows = Dialect(delim, quote, comment, trim_ws, quotes_anywhere=False).rows(source)
    if not rows:
        raise ValueError(f"{file} has no lines to read")
    width = len(rows[0])
    names = numbered("X", width)
    if not isinstance(col_names, bool | np.bool_):
        names = [*texts(col_names), *names[len(texts(col_names)) :]][:width]
    elif col_names:
        names = rows.pop(0)
    names = unique_names([name.strip() for name in names] if trim_ws else names)
    rows = rows[: int(min(n_max, len(rows)))] if n_max >= 0 else rows
    for row in rows:  # as in readr, the last column gets what is too much
        if len(row) > width:
            row[width - 1 :] = [delim.join(row[width - 1 :])]
    if trim_ws:  # also within quotes
        rows = [[field.strip(" \t") for field in row] for row in rows]
    cells = [columns.without(column, texts(na)) for column in columns_in(rows, width, None)]
    typed = [
        parsed(column, wanted, marks, name) for column, wanted, name in zip(cells, _types(col_types, names), names)
    ]
    return columns.checked(as_tibble(names, typed), complete, file)


def _only_delimiter(source: str) -> str:
    """The sign that each of the first lines has equally often, outside quotes. Of several, the commonest."""
    lines = [re.sub(r'"[^"]*"', "", line) for line in source.split("\n", 5)[:5] if line]
    counts = {sign: {line.count(sign) for line in lines} for sign in ",\t |:;"}
    steady = {sign: max(found) for sign, found in counts.items() if len(found) == 1 and found != {0}}
    if not steady:
        raise ValueError("the first lines do not show what stands between the fields; name it with delim")
    return max(steady, key=steady.__getitem__)


@public
def parse_number(x: Any, locale: Mapping[str, str] | None = None) -> Any:
    """The first number in each text, without the signs around it.

    Parameters
    ----------
    x : vector of str
        The texts.
    locale : dict, optional
        Any of "decimal_mark" and "grouping_mark".

    Returns
    -------
    float or vector
        NaN where a text has no number.

    Examples
    --------
    >>> float(parse_number("$1,200.50"))
    1200.5
    """
    marks = Marks.of(**(locale or {}))
    return unnamed_like(x, np.array([number_in(text or "", marks) for text in texts(x)], float))


def _types(given: Any, names: list[str]) -> list[Any]:
    if given is None:
        return ["?"] * len(names)
    if (own_names := names_of(given)) is not None:
        by_name = dict(zip(own_names, items_of(given)))
        return [by_name.get(name, by_name.get(".default", "?")) for name in names]
    listed = list(given) if is_scalar(given) else items_of(given)
    return listed + ["?"] * (len(names) - len(listed))
