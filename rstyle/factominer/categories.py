"""Factors in the factor methods: the names of their levels, and their indicators."""

from collections import Counter
from collections.abc import Callable
from typing import Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import match_arg
from .._core.factor import as_factor, english_key, level_names
from .._core.labels import Matrix, TableLike, index_of, label_text, row_names, some
from .._core.memory import require_memory
from .._core.pairing import paired
from .._core.public import public
from .._core.table import as_frame, is_factor, numeric_table
from .sparse_table import AnyTable, SparseTable

Errors = Literal["raise", "coerce"]

YES_NO = ("y", "n", "Y", "N")  # levels that FactoMineR finds too short to stand alone
_FEW_LEVELS = 10  # of one factor
_MANY_LEVELS = 200  # of a whole table


def factor_columns(frame: pd.DataFrame) -> np.ndarray:
    return np.flatnonzero([is_factor(column) for _, column in frame.items()])


def number_columns(frame: pd.DataFrame) -> np.ndarray:
    return np.delete(np.arange(frame.shape[1]), factor_columns(frame))


def require_factors(frame: pd.DataFrame, name: str, advice: str) -> None:
    numbers = [label for label, column in frame.items() if not is_factor(column)]
    if numbers:
        raise TypeError(f"{name} has columns that are not factors: {some(numbers)}; {advice}")


def map_factors(
    frame: pd.DataFrame, change: Callable[[pd.Categorical, str], pd.Categorical], columns: Any = None
) -> pd.DataFrame:
    """A copy with each factor, or each of `columns`, changed. `change` gets levels as text, and the name."""
    frame = frame.copy(deep=False)
    if columns is None:
        columns = factor_columns(frame)
    for j in columns:
        factor = as_factor(frame.iloc[:, j])
        with_texts = _renamed(factor, level_names(factor))
        frame.isetitem(j, change(with_texts, label_text(frame.columns[j])))
    return frame


def _renamed(factor: pd.Categorical, levels: list[str]) -> pd.Categorical:
    return factor.rename_categories(levels)  # type: ignore[arg-type]  # pandas' stubs omit lists


def with_text_levels(frame: pd.DataFrame) -> pd.DataFrame:
    return map_factors(frame, lambda factor, _: factor)


def used_levels(factor: pd.Categorical) -> pd.Categorical:
    codes = factor.codes.astype(np.intp) + 1  # so that missing values, coded -1, are counted first
    uses = np.bincount(codes, minlength=len(factor.categories) + 1)[1:]
    return factor if uses.all() else factor.remove_unused_categories()


def with_used_levels(frame: pd.DataFrame) -> pd.DataFrame:
    """A copy, of the numbers too, since results keep it."""
    return map_factors(frame, lambda factor, _: used_levels(factor)).copy()


def counts_rows(level: str, n: int) -> bool:
    """Whether a level could be mistaken for a row number."""
    return level.isdecimal() and level.isascii() and level[0] != "0" and int(level) <= n


def with_distinct_levels(frame: pd.DataFrame, numbers_too: bool = False) -> pd.DataFrame:
    """A factor that shares a level with another, or has one like a row number, gets its name as a prefix."""
    frame = with_text_levels(frame)
    uses: Counter[str] = Counter()
    for j in factor_columns(frame):
        uses.update(frame.iloc[:, j].cat.categories)

    def is_vague(level: str) -> bool:
        return uses[level] > 1 or (numbers_too and counts_rows(level, len(frame)))

    def prefixed(factor: pd.Categorical, name: str) -> pd.Categorical:
        if any(map(is_vague, factor.categories)):
            return factor.rename_categories(lambda level: f"{name}_{level}")
        return factor

    return map_factors(frame, prefixed)


def sorted_levels(factor: pd.Categorical) -> pd.Categorical:
    """The used levels in alphabetical order, which is what R gets when it rebuilds a factor from text."""
    factor = used_levels(factor)
    return factor.reorder_categories(sorted(factor.categories, key=english_key), ordered=False)


def missing_as_level(factor: pd.Categorical, level: str) -> pd.Categorical:
    if not (factor.codes < 0).any():
        return factor
    if level not in factor.categories:
        factor = factor.add_categories([level])
    return factor.fillna(level)


def with_missing_levels(frame: pd.DataFrame, columns: Any = None) -> pd.DataFrame:
    def completed(factor: pd.Categorical, name: str) -> pd.Categorical:
        return sorted_levels(missing_as_level(factor, f"{name}.NA"))

    return map_factors(frame, completed, columns)


def level_counts(factors: pd.DataFrame) -> np.ndarray:
    return np.array([len(column.cat.categories) for _, column in factors.items()], np.intp)


def sums_by_factor(by_category: np.ndarray, factors: pd.DataFrame) -> np.ndarray:
    """Rows that stand for categories, added up within each factor."""
    counts = level_counts(factors)
    return np.add.reduceat(by_category, counts.cumsum() - counts)


def category_names(factors: pd.DataFrame) -> list[str]:
    has_several = factors.shape[1] > 1
    return [name for _, column in factors.items() for name in _indicator_names(column, has_several)]


def _indicator_names(column: pd.Series, is_among_others: bool) -> list[str]:
    prefix = f"{label_text(column.name)}." if is_among_others else ""
    return [prefix + level if level in YES_NO else level for level in column.cat.categories]


def indicators(factors: pd.DataFrame, unknown: np.ndarray | None = None, copies: float = 4.0) -> np.ndarray:
    """A column of 0 and 1 for each level. Where a factor is missing, its levels have their `unknown`, or NaN.

    The caller needs room for `copies` tables of this size.
    """
    counts = level_counts(factors)
    n = len(factors)
    widest = some(factors.columns[[int(counts.argmax())]])
    advice = f"the column {widest} has {counts.max():,} levels; is it an identifier? Drop it, or merge its rare levels"
    require_memory(copies * n * counts.sum(), "the table of indicators", advice)
    table = np.zeros((n, counts.sum()), order="F")
    for start, count, (_, column) in zip(counts.cumsum() - counts, counts, factors.items()):
        codes = column.cat.codes.to_numpy()
        block = table[:, start : start + count]
        if count > _FEW_LEVELS:
            block[np.arange(n), codes] = 1
        else:
            block[:] = (codes == np.arange(count)[:, None]).T
        block[codes < 0] = np.nan if unknown is None else unknown[start : start + count]
    return table


def has_many_levels(factors: pd.DataFrame, numbers: int = 0) -> bool:
    """Whether the indicators, beside so many numeric columns, are best kept sparse."""
    return level_counts(factors).sum() > max(_MANY_LEVELS, _FEW_LEVELS * (factors.shape[1] + numbers))


def sparse_indicators(factors: pd.DataFrame, unknown: np.ndarray | None = None) -> SparseTable:
    """As `indicators`, but by default a missing value has 0 for every level."""
    from scipy.sparse import csr_array

    counts = level_counts(factors)
    codes = np.column_stack([column.cat.codes for _, column in factors.items()])
    is_known = codes >= 0
    places = (codes + (counts.cumsum() - counts))[is_known]
    starts = np.append(0, is_known.sum(axis=1).cumsum())
    cells = csr_array((np.ones(len(places)), places, starts), (len(factors), counts.sum()))
    if unknown is None:
        return SparseTable.of(cells)
    with_gaps = np.flatnonzero(~is_known.all(axis=0))
    is_level_of = with_gaps[:, None] == np.repeat(np.arange(len(counts)), counts)
    return SparseTable(cells, 1.0 * ~is_known[:, with_gaps], is_level_of * unknown)


@public
def tab_disjonctif(tab: TableLike) -> Matrix:
    """Replace each factor by a column of 0 and 1 for each of its categories, as `pd.get_dummies` does.

    Parameters
    ----------
    tab : table
        Factors (text or categorical columns). Numeric columns stay as they are.

    Returns
    -------
    DataFrame
        The indicators, named by their categories. A missing value gives NaN in all of its factor's columns.

    Examples
    --------
    >>> tab_disjonctif({"pet": ["cat", "dog"]})
       cat  dog
    0    1    0
    1    0    1
    """
    frame = with_text_levels(as_frame(tab, "tab"))
    parts: list[pd.Series | pd.DataFrame] = []
    for _, column in frame.items():
        if not is_factor(column):
            parts.append(column)
            continue
        values = indicators(column.to_frame())
        if not column.hasnans:
            values = values.astype(int)
        names = _indicator_names(column, is_among_others=frame.shape[1] > 1)
        parts.append(pd.DataFrame(values, frame.index, names))
    return pd.concat(parts, axis=1)


def given_indicators(tab_disj: TableLike, whole: pd.DataFrame, columns: np.ndarray) -> np.ndarray:
    """The part of the user's filled-in table of indicators that stands for these columns of the data."""
    widths = [len(column.cat.categories) if is_factor(column) else 1 for _, column in whole.items()]
    if index_of(tab_disj) is not None:
        tab_disj = paired(tab_disj, whole.index, len(whole), "tab_disj")
    table = numeric_table(tab_disj, "tab_disj")
    values = table.values
    if values.shape != (len(whole), sum(widths)):
        raise ValueError(f"tab_disj must have {len(whole)} rows and {sum(widths)} columns: one per category or number")
    # Tools differ in how they name a category, so the names count only where all of them are found.
    names = tab_disjonctif(whole.iloc[:1]).columns
    if table.columns is not None and names.is_unique and names.isin(table.columns).all():
        values = values[:, table.columns.get_indexer(names)]
    blocks = np.split(values, np.cumsum(widths)[:-1], axis=1)
    return np.hstack([blocks[j] for j in columns])


def with_fitted_levels(new: pd.DataFrame, fitted: pd.DataFrame, errors: Errors = "raise") -> pd.DataFrame:
    """New rows of factors, under the levels that the fit gave the same columns. "coerce" makes others missing."""
    errors = match_arg(errors, Errors, "errors")
    matched = {j: _matched(new.iloc[:, j], fitted.iloc[:, j], errors) for j in range(fitted.shape[1])}
    return pd.DataFrame(matched).set_axis(fitted.columns, axis=1).set_axis(new.index)


def _matched(new: pd.Series, fitted: pd.Series, errors: Errors) -> pd.Categorical:
    name = label_text(fitted.name)
    levels = fitted.cat.categories
    factor = used_levels(as_factor(new))
    # The fit may have put the column's name before its levels.
    texts = [f"{name}_{text}" if f"{name}_{text}" in levels else text for text in level_names(factor)]
    factor = missing_as_level(_renamed(factor, texts), f"{name}.NA")
    unknown = [level for level in factor.categories if level not in levels]
    if unknown and errors == "raise":
        rows = some(np.array(row_names(new.index, len(new)), object)[factor.isin(unknown)])
        problem = f"newdata has {some(unknown)} in column {name!r} (row {rows}), a category that the fit did not have"
        raise ValueError(f'{problem}; recode it, or give errors="coerce" for NaN in those rows')
    return factor.set_categories(levels)


def sums_by_level(factor: Any, values: AnyTable, row_w: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each level's weighted sum of the rows of `values`, and its weight. Missing levels are left out."""
    codes = factor.codes.astype(np.intp) + 1
    count = len(factor.categories) + 1
    mass = np.bincount(codes, row_w, count)[1:]
    if isinstance(values, SparseTable):
        require_memory(4.0 * count * values.shape[1], f"the means of {count - 1:,} categories", "merge the rare ones")
        members = sparse_indicators(pd.DataFrame({"factor": factor}))
        return (members.T * row_w @ values).toarray(), mass
    sums = [np.bincount(codes, column * row_w, count)[1:] for column in values.T]
    return np.column_stack(sums), mass
