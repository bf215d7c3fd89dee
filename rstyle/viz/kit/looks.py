"""What R's colours, line types, line widths, symbols and text sizes mean. Every figure asks here."""

import math
import re
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from plotnine.mapping._atomic import linetype

from ..._core.arguments import as_list, is_number, match_arg
from ..._core.pairing import paired
from ...base.colour_names import TRANSPARENT as TRANSPARENT, colour as colour, colour_tables as colour_tables

POINTS_PER_MM = 72.27 / 25.4  # ggplot2 sizes text in millimetres
_STROKE = 96 / 25.4 / 2  # R's lwd for ggplot2's stroke of 1
BASE_TEXT = 11  # points at cex = 1. R's 12 are of a narrower typeface than matplotlib's.
_LINE_TYPES = ("blank", "solid", "dashed", "dotted", "dotdash", "longdash", "twodash")
_DASHES = {"dashed": "44", "dotted": "13", "dotdash": "1343", "longdash": "73", "twodash": "2262"}


def colours(values: Any, name: str = "colour", count: int | None = None) -> list[str]:
    """Several colours, recycled to `count` as R recycles them. A factor gives the numbers of its levels."""
    if isinstance(getattr(values, "dtype", None), pd.CategoricalDtype):
        values = pd.Categorical(values).codes + 1
    items = as_list(values) or [None]
    if all(isinstance(item, str | int) for item in items):  # there may be one for each of a million rows
        codes = {item: colour(item, name) for item in dict.fromkeys(items)}
        return recycled([codes[item] for item in items], count)
    return recycled([colour(item, name) for item in items], count)


def by_row(look: Any, index: pd.Index | None, n: int, name: str) -> Any:
    """A colour, symbol or size for `n` rows. A Series is paired with them; anything else is left to be recycled."""
    return paired(look, index, n, name) if isinstance(look, pd.Series) else look


def recycled(values: Any, count: int | None) -> list[Any]:
    items = as_list(values)
    if count is None:
        return items
    return (items * math.ceil(count / len(items)))[:count] if count else []


def line_type(lty: Any, name: str = "lty") -> Any:
    """R's line type, for the whole of a layer."""
    style = dashes(lty, name)
    # Wrapped, because plotnine would deal a plain pair out to the panels of a faceted figure.
    return style if isinstance(style, str) else linetype(style)


def dashes(lty: Any, name: str = "lty") -> Any:
    """matplotlib's line style, from R's number, name or string of hex digits."""
    if is_number(lty):
        lty = _LINE_TYPES[(int(lty) - 1) % 6 + 1 if lty else 0]
    if not re.fullmatch(r"([1-9a-fA-F]{2}){1,4}", str(lty)):
        lty = match_arg(lty, _LINE_TYPES, name)
    if lty == "solid":
        return "solid"
    if lty == "blank":
        return "None"
    return 0, tuple(int(digit, 16) for digit in _DASHES.get(lty, lty))


def line_width(lwd: Any) -> Any:
    """plotnine's size for R's lwd, whose unit is 1/96 inch."""
    return lwd * 0.75 / np.sqrt(np.pi)


def text_size(cex: Any) -> Any:
    return BASE_TEXT * cex


def point_size(cex: Any) -> Any:
    """The size at which a circle is as wide as in base R: 5.4 points at cex = 1."""
    return (7.2 * cex - 0.5 * _STROKE) / POINTS_PER_MM


def symbol_width(size: Any, stroke: Any) -> Any:
    """The diameter in points of ggplot2's circle of that size."""
    return 0.75 * (size * POINTS_PER_MM + stroke * _STROKE)


def outline_width(stroke: Any) -> Any:
    """In points."""
    return 0.75 * stroke * _STROKE


def _outline(*corners: tuple[float, float]) -> Path:
    return Path([*corners, corners[0]], closed=True)


def _strokes(*ends: tuple[float, float]) -> Path:
    return Path(ends, [Path.MOVETO, Path.LINETO] * (len(ends) // 2))


_CIRCLE = Path.unit_circle()
_SQUARE = _outline((-1, -1), (1, -1), (1, 1), (-1, 1))
_UP = _outline((0, 1.55), (1.35, -0.78), (-1.35, -0.78))
_DOWN = _outline((0, -1.55), (1.35, 0.78), (-1.35, 0.78))
_DIAMOND = _outline((0, 1.41), (1.41, 0), (0, -1.41), (-1.41, 0))
_SMALL_DIAMOND = _outline((0, 1), (1, 0), (0, -1), (-1, 0))
_PLUS = _strokes((-1.41, 0), (1.41, 0), (0, -1.41), (0, 1.41))
_SMALL_PLUS = _strokes((-1, 0), (1, 0), (0, -1), (0, 1))
_CROSS = _strokes((-1, -1), (1, 1), (-1, 1), (1, -1))
_SYMBOLS = {
    0: [_SQUARE],
    1: [_CIRCLE],
    2: [_UP],
    3: [_PLUS],
    4: [_CROSS],
    5: [_DIAMOND],
    6: [_DOWN],
    7: [_SQUARE, _CROSS],
    8: [_PLUS, _CROSS],
    9: [_DIAMOND, _PLUS],
    10: [_CIRCLE, _SMALL_PLUS],
    11: [_UP, _DOWN],
    12: [_SQUARE, _SMALL_PLUS],
    13: [_CIRCLE, _CROSS],
    14: [_SQUARE, _outline((0, 1), (1, -1), (-1, -1))],
    15: [_SQUARE],
    16: [_CIRCLE],
    17: [_UP],
    18: [_SMALL_DIAMOND],
    19: [_CIRCLE],
    20: [Path.circle(radius=2 / 3)],
    21: [_CIRCLE],
    22: [_SQUARE],
    23: [_DIAMOND],
    24: [_UP],
    25: [_DOWN],
}
_SHAPE_NAMES = {
    "square open": 0,
    "circle open": 1,
    "triangle open": 2,
    "plus": 3,
    "cross": 4,
    "diamond open": 5,
    "triangle down open": 6,
    "square cross": 7,
    "asterisk": 8,
    "diamond plus": 9,
    "circle plus": 10,
    "star": 11,
    "square plus": 12,
    "circle cross": 13,
    "square triangle": 14,
    "triangle square": 14,
    "square": 15,
    "circle small": 16,
    "triangle": 17,
    "diamond": 18,
    "circle": 19,
    "bullet": 20,
    "circle filled": 21,
    "square filled": 22,
    "diamond filled": 23,
    "triangle filled": 24,
    "triangle down filled": 25,
}


def as_letter(pch: Any) -> Any:
    """A letter or digit in quotes, which tell it from matplotlib's marker of that name. Other shapes are kept."""
    return f"'{pch}'" if isinstance(pch, str) and len(pch) == 1 and pch.isalnum() else pch


def symbol_number(pch: Any) -> Any:
    """R's number for ggplot2's name of a shape. Other shapes are kept."""
    return _SHAPE_NAMES.get(pch, pch) if isinstance(pch, str) else pch


def symbol(pch: Any, name: str = "a point's shape (pch)") -> tuple[Any, float, str]:
    """A shape as a matplotlib marker, its width beside a circle's, and what fills it.

    That is "none", "color", "fill", "bare" (the colour, with no outline) or "either" (the fill if there is one).
    matplotlib's own markers are shapes too, so that plotnine's scales work.
    """
    pch = symbol_number(pch)
    if is_number(pch) and pch in range(26):
        path = Path.make_compound_path(*_SYMBOLS[int(pch)])
        return path, float(np.abs(path.vertices).max()), _filling(int(pch))
    if is_number(pch) and pch in range(32, 127):
        return _character(chr(int(pch)))
    if isinstance(pch, str) and re.fullmatch("'.'", pch):
        return _character(pch[1])
    if isinstance(pch, str) and len(pch) == 1 and pch not in MarkerStyle.markers:
        return _character(pch)
    if not is_number(pch):
        with suppress(ValueError):
            return pch, 1.0, "either" if MarkerStyle(pch).is_filled() else "none"
    raise ValueError(f"{name} must be a number from 0 to 25, one character or a name such as 'triangle', not {pch!r}")


def _filling(pch: int) -> str:
    if pch < 15:
        return "none"
    if pch < 19:
        return "bare"
    return "color" if pch < 21 else "fill"


def _character(character: str) -> tuple[Any, float, str]:
    if character.isspace():
        return "None", 1.0, "none"
    glyph = TextPath((0, 0), character.replace("$", r"\$"), size=8 / 3)  # a circle is 3/4 of the font's size across
    box = glyph.get_extents()
    corners = np.array(glyph.vertices) - box.get_points().mean(axis=0)
    corners[glyph.codes == Path.CLOSEPOLY] = 0  # these are not drawn, but matplotlib would scale by them
    path = Path(corners, glyph.codes)
    return path, float(np.abs(path.vertices).max()), "bare"
