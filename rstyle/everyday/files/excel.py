"""Sheets of Excel's workbooks, as readxl reads them."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..._core.public import public
from ..tidy.tables import unique_names
from ..values import Elements, elements, recycled, texts
from . import columns
from .fields import File
from .tibbles import as_tibble, read_delim

_DAY_ZERO = pd.Timestamp("1899-12-30")
_MOST_GUESSED = 1000


@public(shares=[read_delim])
def read_excel(
    path: File,
    sheet: int | str | None = None,
    range: str | None = None,
    col_names: Any = True,
    col_types: Any = None,
    na: Any = "",
    trim_ws: bool = True,
    skip: int = 0,
    n_max: float = np.inf,
    guess_max: float = _MOST_GUESSED,
    *,
    complete: Sequence[str] = (),
) -> pd.DataFrame:
    """Read a sheet of an .xlsx or .xls file. Empty rows and columns around the table are dropped.

    Parameters
    ----------
    path : str or path
        The workbook.
    sheet : int or str, optional
        The sheet's name, or its number from 1. By default the first.
    range : str, optional
        The cells to read, such as "B2:D9" or "Sales!B2:D9".
    col_types : vector of str, optional
        For each column: "guess", "logical", "numeric", "date", "text", or "skip" to drop it.
    guess_max : int
        The number of rows from which a column's type is guessed.

    Returns
    -------
    DataFrame
        A tibble, indexed from 1.

    Examples
    --------
    >>> sales = read_excel("sales.xlsx", sheet=2)  # doctest: +SKIP
    """
    if range and "!" in range:
        sheet, _, range = range.rpartition("!")
        sheet = sheet.strip("'")
    cells = _cells(path, sheet or 1)
    cells = _within(cells, range) if range else _trimmed(cells[int(skip) :])
    cells = np.frompyfunc(lambda cell: cell.strip(" \t") if trim_ws and isinstance(cell, str) else cell, 1, 1)(cells)
    names = [""] * cells.shape[1]
    if not isinstance(col_names, bool | np.bool_):
        names = list(texts(col_names))
    elif col_names and len(cells):
        names = [_text(cell) for cell in cells[0]]
        cells = cells[1:]
    types = recycled(texts("guess" if col_types is None else col_types), cells.shape[1])
    if len(names) != cells.shape[1] or len(texts(col_types)) not in (0, 1, len(names)):
        raise ValueError(f"the sheet has {cells.shape[1]} columns; col_names and col_types need as many, if given")
    cells = cells[: int(min(n_max, len(cells)))]
    absent = {"", *texts(na)}
    kept = np.flatnonzero(types != "skip")
    typed = [
        _typed([None if _text(cell) in absent else cell for cell in cells[:, at]], types[at], guess_max) for at in kept
    ]
    return columns.checked(as_tibble(unique_names([names[at] for at in kept]), typed), complete, path)


def _cells(path: File, sheet: int | str) -> np.ndarray:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with Path(path).expanduser().open("rb") as opened:
            book = CalamineWorkbook.from_filelike(opened)
    except CalamineError as error:
        raise ValueError(f"{path} is no workbook that can be read: {error}") from None
    by_number = dict(enumerate(book.sheet_names, 1))
    name = sheet if isinstance(sheet, str) else by_number.get(sheet)
    if name not in book.sheet_names:
        raise ValueError(f"sheet must be one of {book.sheet_names} or its number, not {sheet!r}")
    rows = book.get_sheet_by_name(str(name), load_merged_cells=False).to_python(skip_empty_area=False)
    return np.array(rows, object).reshape(len(rows), len(rows[0]) if rows else 0)


def _trimmed(cells: np.ndarray) -> np.ndarray:
    rows, places = np.nonzero(cells != "")
    return cells[rows.min() : rows.max() + 1, places.min() : places.max() + 1] if len(rows) else cells[:0, :0]


def _within(cells: np.ndarray, area: str) -> np.ndarray:
    found = re.fullmatch(r"([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})", area.replace("$", "").upper())
    if not found:
        raise ValueError(f"range must be like 'B2:D9', not {area!r}")
    rows = np.arange(int(found[2]) - 1, int(found[4]))
    places = np.arange(_column_number(found[1]) - 1, _column_number(found[3]))
    return pd.DataFrame(cells, dtype=object).reindex(index=rows, columns=places, fill_value="").to_numpy(object)


def _column_number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))


def _type_of(cell: Any) -> str:
    if isinstance(cell, str):
        return "text"
    if isinstance(cell, bool):
        return "logical"
    return "date" if isinstance(cell, date | time) else "numeric"


def _typed(cells: list[Any], wanted: str, guess_max: float) -> Elements:
    if wanted == "guess":
        found = {_type_of(cell) for cell in cells[: int(min(guess_max, len(cells)))] if cell is not None}
        wanted = next((widest for widest in ("text", "numeric", "date") if widest in found), "logical")
    if wanted == "text":
        return np.array([None if cell is None else _text(cell) for cell in cells], object)
    values = np.array([_number(cell) for cell in cells], float)
    if wanted == "numeric":
        return values
    if wanted == "date":
        return (_DAY_ZERO + pd.to_timedelta(values, unit="D").round("ms")).array
    if wanted == "logical":
        return elements(pd.array(np.where(np.isnan(values), None, values != 0), "boolean"))  # type: ignore[call-overload]
    raise ValueError(f"col_types cannot be {wanted!r}")


def _number(cell: Any) -> float:
    """A date is its count of days, as in Excel."""
    if isinstance(cell, time):
        cell = datetime.combine(date(1899, 12, 31), cell)
    if isinstance(cell, date):
        return (pd.Timestamp(cell) - _DAY_ZERO) / pd.Timedelta(days=1)
    if isinstance(cell, timedelta):
        return cell / timedelta(days=1)
    if isinstance(cell, str):
        return float(pd.to_numeric(cell, errors="coerce"))
    return np.nan if cell is None else float(cell)


def _text(cell: Any) -> str:
    if isinstance(cell, str | bool):
        return str(cell).upper() if isinstance(cell, bool) else cell
    return repr(_number(cell)).removesuffix(".0")
