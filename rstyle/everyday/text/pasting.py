"""Joining values into text."""

import sys
from collections.abc import Mapping
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..._core.numbers import format_number
from ..._core.progress import is_interactive
from ..._core.public import public
from ..values import elements, is_factor, is_frame, is_list, is_scalar, is_text, items_of, numbers, recycled, texts


def in_order(values: tuple[Any, ...], named: Mapping[str, Any]) -> list[Any]:
    """R's dots, whose names mean nothing here."""
    return [*values, *named.values()]


def words(x: Any, scipen: int = 0) -> np.ndarray:
    """As `texts`, with "NA" written out. An item of a list that is a vector reads as R's code for it."""
    if is_list(x) or is_frame(x):
        return np.array([_one_word(item, scipen) for item in items_of(x)], object)
    written = texts(x, scipen)
    return np.where(pd.isna(written), "NA", written)


def _one_word(item: Any, scipen: int) -> str:
    values = elements(item)
    if item is None:
        return "NULL"
    if len(values) == 1:
        return words(values, scipen)[0]
    if is_text(values):
        return "c(" + ", ".join("NA" if each is None else f'"{each}"' for each in texts(values)) + ")"
    if is_factor(values):
        values = values.codes + 1
    if values.dtype.kind == "i" and len(values) and (np.diff(values) == 1).all():
        return f"{values[0]}:{values[-1]}"
    return "c(" + ", ".join(words(values)) + ")"


def fitted_to(given: list[Any], made: list[Any]) -> Any:
    """Text that is made of several arguments has no names: a scalar from scalars, or else an array."""
    if len(made) == 1 and all(each is None or is_scalar(each) for each in given):
        return made[0]
    return np.array(made, object)


@public
def paste(*values: Any, sep: str = " ", collapse: str | None = None, scipen: int = 0, **named: Any) -> Any:
    """Join vectors into text, element by element. Numbers are written as in R, and short vectors are recycled.

    Parameters
    ----------
    *values, **named
        The vectors. Their names are not used.
    sep : str
        What goes between the vectors' elements.
    collapse : str, optional
        If given, the results are joined into one text with this between them.
    scipen : int
        R's option: by how many characters an exponent must shorten a number to be written.

    Returns
    -------
    str or array of str
        One text for scalars or with `collapse`.

    Examples
    --------
    >>> paste("k", [1.0, 2.5], sep="=", collapse=", ")
    'k=1, k=2.5'
    """
    given = in_order(values, named)
    parts = [words(each, scipen) for each in given]
    count = max(map(len, parts), default=0)
    parts = [recycled(part, count) if len(part) else np.full(count, "", object) for part in parts]
    joined = [sep.join(row) for row in zip(*parts)]
    return fitted_to(given, joined) if collapse is None else collapse.join(joined)


@public(shares=[paste])
def paste0(*values: Any, collapse: str | None = None, scipen: int = 0, **named: Any) -> Any:
    """`paste` with nothing between the vectors' elements.

    Returns
    -------
    str or array of str
        One text for scalars or with `collapse`.

    Examples
    --------
    >>> paste0("PC", [1, 2]).tolist()
    ['PC1', 'PC2']
    """
    return paste(*in_order(values, named), sep="", collapse=collapse, scipen=scipen)


def put(text: str, file: Any, *, append: bool = False, encoding: str = "utf-8") -> None:
    """To a path or an open file, or with "" to the screen."""
    if hasattr(file, "write") or file == "":
        (file or sys.stdout).write(text)
        return
    data = text.encode(encoding)  # before the file is emptied
    with Path(file).expanduser().open("ab" if append else "wb") as opened:
        opened.write(data)


@public(shares=[paste])
def cat(
    *values: Any,
    file: Any = "",
    sep: str = " ",
    fill: bool = False,
    append: bool = False,
    digits: int = 7,
    scipen: int = 0,
    **named: Any,
) -> None:
    """Write the elements of vectors one after another.

    Parameters
    ----------
    file : str or path
        Where to write, or "" for the screen.
    fill : bool
        Whether to end with a new line.
    append : bool
        Whether to add to the file, and not replace it.
    digits : int
        R's option: how many significant digits a number has at most.

    Examples
    --------
    >>> cat("Share:", 2 / 3, fill=True)
    Share: 0.6666667
    """
    shown = [
        word for each in in_order(values, named) if each is not None for word in _shown(each, digits, scipen) or [""]
    ]
    gaps = cycle(texts(sep))
    text = "".join([*shown[:1], *(next(gaps) + word for word in shown[1:])])
    ends_line = "\n" in "".join(sep) or (fill and not text.endswith("\n"))
    put(text + "\n" if ends_line else text, file, append=append)


def _shown(x: Any, digits: int, scipen: int) -> list[str]:
    if is_list(x) or is_frame(x):
        return [word for item in items_of(x) for word in _shown(item, digits, scipen)]
    values = elements(x)
    if is_factor(values):
        values = np.where(values.codes < 0, np.nan, values.codes + 1)
    if values.dtype.kind in "iuf":
        return [format_number(value, digits, scipen) for value in numbers(values)]
    return list(words(values))


@public
def writeLines(text: Any, con: Any = "", sep: str = "\n") -> None:
    """Write each text on a line of its own.

    Parameters
    ----------
    text : vector of str
        The lines.
    con : str or path
        Where to write, or "" for the screen.
    sep : str
        What ends a line.

    Examples
    --------
    >>> writeLines(["a", "b"])
    a
    b
    """
    put("".join(line + sep for line in words(text)), con)


@public
def readline(prompt: str = "") -> str:
    """Ask for a line at a prompt or in a notebook. In a script, as in R, the answer is empty.

    Parameters
    ----------
    prompt : str
        The question.

    Returns
    -------
    str
        The answer, without the blanks around it.

    Examples
    --------
    >>> k = readline("How many clusters? ")  # doctest: +SKIP
    """
    if is_interactive():
        return input(prompt).strip(" \t")
    put(prompt + "\n", "")
    return ""
