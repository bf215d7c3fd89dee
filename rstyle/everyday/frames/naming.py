"""Names that R accepts."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..._core.labels import made_unique
from ..._core.public import public
from ..values import elements, is_scalar, is_text, texts

_RESERVED = {"if", "else", "repeat", "while", "function", "for", "in", "next", "break", "TRUE", "FALSE", "NULL", "Inf"}
_RESERVED |= {"NaN", "NA", "NA_integer_", "NA_real_", "NA_character_", "NA_complex_"}


def syntactic(name: str | None) -> str:
    if name is None:
        return "NA."
    if not re.match(r"[^\W\d_]|\.(?!\d)", name) or re.match(r"[²³¹¼½¾]", name):
        name = f"X{name}"
    name = re.sub(r"[\W²³¹¼½¾]", ".", name)
    return f"{name}." if name in _RESERVED else name


def repaired(names: Sequence[str | None]) -> list[str]:
    """Valid and distinct. Of two that clash, the one that was valid already keeps its name."""
    valid = [syntactic(name) for name in names]
    order = sorted(range(len(valid)), key=lambda place: valid[place] != names[place])
    by_place = dict(zip(order, made_unique([valid[place] for place in order])))
    return [by_place[place] for place in range(len(valid))]


def as_source(x: Any) -> str:
    """A vector as R code, from which R makes a name for want of a better one."""
    values = elements(x)
    template = '"{}"' if is_text(values) else "{}"
    items = ["NA" if text is None else template.format(text) for text in texts(values[:100])]
    return items[0] if len(items) == 1 else f"c({', '.join(items)})"


@public
def make_names(names: Any, unique: bool = False) -> Any:
    """Turn text into valid R names, as `read_csv` and `data_frame` do with column names.

    Parameters
    ----------
    names : vector
        The text.
    unique : bool
        Whether to number the repeats.

    Returns
    -------
    str or ndarray
        The names.

    Examples
    --------
    >>> list(make_names(["net pay", "1st"]))
    ['net.pay', 'X1st']
    """
    given = list(texts(names))
    valid = repaired(given) if unique else [syntactic(name) for name in given]
    return valid[0] if is_scalar(names) else np.array(valid, object)


@public
def make_unique(names: Any, sep: str = ".") -> Any:
    """Number the repeats among names.

    Parameters
    ----------
    names : vector
        The names.
    sep : str
        What goes before a number.

    Returns
    -------
    ndarray
        Distinct names.

    Examples
    --------
    >>> list(make_unique(["a", "a"]))
    ['a', 'a.1']
    """
    return np.array(made_unique(["NA" if name is None else name for name in texts(names)], sep), object)
