"""Factors: text, booleans and numbers as categories in R's level order."""

import unicodedata

import numpy as np
import pandas as pd

from .labels import VectorLike, label_text

# Punctuation in the order of an English locale; it sorts before digits and letters.
_PUNCTUATION = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$"


def english_key(text: str) -> tuple[list[int], str, str]:
    """Sorts as an English locale does: by letter, then by accent, then lower case first."""
    decomposed = unicodedata.normalize("NFD", text)
    letters = [c for c in decomposed.casefold() if not unicodedata.combining(c)]
    ranks = [_PUNCTUATION.index(c) - len(_PUNCTUATION) if c in _PUNCTUATION else ord(c) for c in letters]
    return ranks, decomposed.casefold(), decomposed.swapcase()


def as_series(values: VectorLike) -> pd.Series:
    """Any vector as a Series. A polars Enum keeps its level order."""
    if isinstance(values, pd.Series):
        return values
    if isinstance(values, pd.DataFrame | np.ndarray) and values.ndim == 2 and values.shape[1] == 1:
        return pd.DataFrame(values).iloc[:, 0]
    if type(values).__module__.startswith("polars"):
        if type(values.dtype).__name__ == "Enum":
            return pd.Series(pd.Categorical(values.to_list(), values.dtype.categories.to_list()))
        return pd.Series(values.to_numpy() if values.dtype.is_numeric() else values.to_list())
    return pd.Series(values)


def as_factor(values: VectorLike) -> pd.Categorical:
    """A Categorical keeps its levels; numbers sort by value and text as in an English locale."""
    series = as_series(values)
    if isinstance(series.dtype, pd.CategoricalDtype):
        return series.array
    codes, levels = pd.factorize(series)
    levels = levels.infer_objects()
    if levels.dtype.kind in "biufmM":
        order = np.argsort(levels.to_numpy())
    else:
        order = np.array(sorted(range(len(levels)), key=lambda i: english_key(label_text(levels[i]))), int)
    rank = np.append(np.argsort(order), -1)  # the last entry serves code -1, a missing value
    return pd.Categorical.from_codes(rank[codes], levels[order])


def level_names(factor: pd.Categorical) -> list[str]:
    return [label_text(level) for level in factor.categories]
