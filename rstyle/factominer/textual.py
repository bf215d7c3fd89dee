"""Tables of the words in free answers."""

import re
import string
from collections import Counter
from typing import Annotated, Any

import numpy as np
import pandas as pd

from .._core.arguments import as_list, positions
from .._core.factor import as_factor, level_names
from .._core.labels import TableLike, label_text, made_unique, row_names
from .._core.public import public
from .._core.result import Result, Role, result
from .._core.table import as_frame
from . import categories

_SEPARATORS = "; (),?./:'!=+\n{}-"
_LOWER_CASE = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


@result
class WordCounts(Result):
    """The words of a column of texts."""

    cont_table: pd.DataFrame
    """How often the rows of each category use each word."""
    nb_words: Annotated[pd.DataFrame, Role.TABLE]
    """For each word, from the commonest: its count ("words"), and the number of texts that have it ("nb.list")."""


@public
def textual(
    tab: TableLike,
    num_text: int | str,
    contingence_by: Any = None,
    maj_in_min: bool = True,
    sep_word: str | None = None,
) -> WordCounts:
    """Count the words of a column of texts in each category of other columns, for `CA` or `descfreq`.

    Parameters
    ----------
    tab : table
        The texts, and the columns to count by. A missing text has no words.
    num_text : int or str
        The position, from 1, or the name of the column of texts.
    contingence_by : list, optional
        The columns to count by, whose tables are stacked. By default, all. A pair of columns gives the combinations
        of their categories, and `num_text` itself gives a row for each text.
    maj_in_min : bool
        Whether to put the letters A to Z in lower case.
    sep_word : str, optional
        The characters that separate words. By default, spaces, line ends and common punctuation.

    Returns
    -------
    WordCounts
        The categories by the words in `cont_table`.

    Examples
    --------
    >>> answers = {"team": ["a", "b"], "said": ["Good, very good", "very slow"]}
    >>> textual(answers, "said", "team").cont_table.loc["a"].to_dict()
    {'good': 2, 'slow': 0, 'very': 1}
    """
    frame = as_frame(tab, "tab")
    chosen = positions(num_text, frame.columns, "num_text")
    if len(chosen) != 1:
        raise ValueError("num_text must name one column")
    texts = [_words(text, sep_word or _SEPARATORS, maj_in_min) for text in frame.iloc[:, chosen[0]]]
    if not any(texts):
        raise ValueError(f"column {frame.columns[chosen[0]]!r} has no words")
    words = as_factor([word for text in texts for word in text])
    speakers = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
    if contingence_by is None:
        contingence_by = range(1, frame.shape[1] + 1)
    tables = []
    for by in as_list(contingence_by):
        groups = _groups(frame, positions(by, frame.columns, "contingence_by"), chosen[0])
        tables.append(_counted(groups[speakers], words))
    stacked = pd.concat(tables)
    in_texts = Counter(word for text in texts for word in set(text))
    totals = pd.DataFrame(
        {"words": np.bincount(words.codes), "nb.list": [in_texts[word] for word in words.categories]}, words.categories
    )
    return WordCounts(
        cont_table=stacked.set_axis(made_unique(list(stacked.index), "")),
        nb_words=totals.sort_values("words", kind="stable").iloc[::-1],
    )


def _words(text: Any, separators: str, lowers: bool) -> list[str]:
    if pd.isna(text):
        return []
    words = re.findall(f"[^{re.escape(separators)}]+", label_text(text))
    return [word.translate(_LOWER_CASE) for word in words] if lowers else words


def _groups(frame: pd.DataFrame, columns: np.ndarray, of_texts: int) -> pd.Categorical:
    if len(columns) == 2:
        pairs = frame.iloc[:, columns].itertuples(index=False)
        return as_factor([".".join(map(label_text, pair)) for pair in pairs])
    if len(columns) != 1:
        raise ValueError(f"each item of contingence_by must be one column or two, not {len(columns)}")
    if columns[0] == of_texts:
        return as_factor(row_names(frame.index, len(frame)))
    return categories.used_levels(as_factor(frame.iloc[:, columns[0]]))


def _counted(groups: pd.Categorical, words: pd.Categorical) -> pd.DataFrame:
    counts = np.zeros((len(groups.categories), len(words.categories)), np.int64)
    is_known = groups.codes >= 0
    np.add.at(counts, (groups.codes[is_known], words.codes[is_known]), 1)
    return pd.DataFrame(counts, level_names(groups), words.categories)
