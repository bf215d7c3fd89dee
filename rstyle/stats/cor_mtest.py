"""Tests of the correlation in each pair of columns, by the rules of R's cor.test."""

import itertools
from functools import cache
from typing import Any, Literal

import numpy as np
import scipy

from .._core.arguments import match_arg, number, warn
from .._core.labels import Matrix, TableLike, matrix
from .._core.public import public
from .._core.result import Result, result
from .._core.table import numeric_table
from .cor import Association, associations

Alternative = Literal["two.sided", "less", "greater"]

_MOST_ENUMERATED = 9  # rows, for Spearman's exact distribution
_MOST_EXPANDED = 1290  # rows, for its Edgeworth series
_MOST_EXACT_KENDALL = 49


@result
class CorMtest(Result):
    """A test of the correlation in each pair of columns."""

    p: Matrix
    """The p-values, with 0 on the diagonal."""
    lowCI: Matrix
    """The lower confidence limits. Only Pearson's correlation has them, from four rows up."""
    uppCI: Matrix
    """The upper confidence limits."""


@public
def cor_mtest(
    mat: TableLike,
    *,
    alternative: Alternative = "two.sided",
    method: Association = "pearson",
    exact: bool | None = None,
    conf_level: float = 0.95,
) -> CorMtest:
    """Test the correlation of each pair of columns, on the rows where both have a value.

    Parameters
    ----------
    mat : table
        Numbers, with a column for each variable.
    alternative : {"two.sided", "less", "greater"}
        Whether the test looks for any correlation, a negative one or a positive one.
    method : {"pearson", "kendall", "spearman"}
        The kind of correlation, as in `cor`.
    exact : bool, optional
        Whether a test of ranks without ties uses their exact distribution. By default Spearman's does, and
        Kendall's does below 50 rows.
    conf_level : float
        The level of the confidence limits.

    Returns
    -------
    CorMtest
        `p` is what `corrplot` takes as `p_mat`. The p-values are not adjusted for their number.

    References
    ----------
    Best, D. J. and Roberts, D. E. (1975). Algorithm AS 89: the upper tail probabilities of Spearman's rho. Applied
    Statistics, 24, 377-379.

    Examples
    --------
    >>> print(round(cor_mtest(data("USArrests")).p.loc["Murder", "UrbanPop"], 3))
    0.631
    """
    alternative = match_arg(alternative, Alternative, "alternative")
    method = match_arg(method, Association, "method")
    conf_level = number(conf_level, "conf_level", 0, 1)
    table = numeric_table(mat, "mat", missing=True)
    count = table.values.shape[1]
    p = np.zeros((count, count))
    limits = np.ones((2, count, count))
    for i, j in itertools.combinations(range(count), 2):
        pair = table.values[:, [i, j]]
        pair = pair[~np.isnan(pair).any(axis=1)]
        if len(pair) < (3 if method == "pearson" else 2):
            names = f"{table.column_names[i]!r} and {table.column_names[j]!r}"
            raise ValueError(f"columns {names} have values in only {len(pair)} common rows; drop one of them")
        r, p[i, j] = correlation_test(pair, method, alternative, exact)
        if np.isnan(r):
            warn(f"the standard deviation is zero in column {table.column_names[i]!r} or {table.column_names[j]!r}")
        elif _is_exact_wanted(method, len(pair), exact) and _has_ties(pair):
            warn("p-values are approximate where there are ties; exact=False asks for that")
        has_limits = method == "pearson" and len(pair) > 3
        limits[:, i, j] = fisher_limits(r, len(pair), alternative, conf_level) if has_limits else np.nan
        limits[:, j, i] = limits[:, i, j]
    fields = {"p": p + p.T, "lowCI": limits[0], "uppCI": limits[1]}
    return CorMtest(**{name: matrix(values, table.columns, table.columns) for name, values in fields.items()})


@public(passes_to=[cor_mtest])
def cor_pmat(x: TableLike, **options: Any) -> Matrix:
    """The p-value of the correlation in each pair of columns, for `ggcorrplot`.

    Parameters
    ----------
    x : table
        Numbers, with a column for each variable.

    Returns
    -------
    DataFrame or ndarray
        The `p` of `cor_mtest`.

    Examples
    --------
    >>> cor_pmat(data("USArrests")).shape
    (4, 4)
    """
    return cor_mtest(x, **options).p


def correlation_test(
    pair: np.ndarray, method: str, alternative: str = "two.sided", exact: bool | None = None
) -> tuple[float, float]:
    """The correlation of two complete columns, and its p-value."""
    n = len(pair)
    if not np.ptp(pair, axis=0).all():
        return np.nan, np.nan
    exact = _is_exact_wanted(method, n, exact) and not _has_ties(pair)
    if method == "kendall":
        way = "exact" if exact or n == 2 else "asymptotic"
        return tuple(scipy.stats.kendalltau(*pair.T, method=way, alternative=alternative.replace(".", "-")))
    r = associations(pair, None, method)[0, 1]
    if exact and n <= _MOST_EXPANDED:
        squares = round((n**3 - n) * (1 - r) / 6)  # of the differences of ranks; their sum is always even
        less = _spearman_tail(squares, n)
        greater = _spearman_tail((n**3 - n) // 3 - squares, n)  # the distribution is symmetric
    else:
        with np.errstate(all="ignore"):
            t = np.sqrt(n - 2) * r / np.sqrt(1 - r**2)
        less = scipy.stats.t.cdf(t, n - 2)
        greater = scipy.stats.t.sf(t, n - 2)
    both = min(2 * (less if r < 0 else greater), 1)
    return r, {"less": less, "greater": greater, "two.sided": both}[alternative]


def _is_exact_wanted(method: str, n: int, exact: bool | None) -> bool:
    if method == "pearson":
        return False
    if exact is None:
        return method == "spearman" or n <= _MOST_EXACT_KENDALL
    return exact


def _has_ties(pair: np.ndarray) -> bool:
    return any(len(np.unique(column)) < len(column) for column in pair.T)


def fisher_limits(r: float, n: int, alternative: str, level: float) -> np.ndarray:
    reach = scipy.stats.norm.ppf((1 + level) / 2 if alternative == "two.sided" else level) / np.sqrt(n - 3)
    with np.errstate(divide="ignore"):
        limits = np.tanh(np.arctanh(r) + np.array([-reach, reach]))
    return np.where([alternative == "less", alternative == "greater"], [-1, 1], limits)


def _spearman_tail(squares: int, n: int) -> float:
    """The chance of a sum of squared differences of ranks that is at least this large."""
    if n <= _MOST_ENUMERATED:
        return float(np.mean(_all_squares(n) >= squares))
    return _edgeworth_tail((6 * (squares - 1) / (n**3 - n) - 1) * np.sqrt(n - 1), n) if squares else 1


@cache
def _all_squares(n: int) -> np.ndarray:
    orders = np.array(list(itertools.permutations(range(n))), np.int16)
    return ((orders - np.arange(n)) ** 2).sum(axis=1)


def _edgeworth_tail(x: float, n: int) -> float:
    """Best and Roberts' series, by powers of x squared."""
    terms = [
        0.2274 + 0.2531 / n + 0.1745 / n**2,
        -0.0758 + 0.1033 / n + 0.3932 / n**2,
        -0.0879 / n - 0.0151 / n**2,
        0.0072 / n - 0.0831 / n**2,
        0.0131 / n**2,
        -0.00046 / n**2,
    ]
    correction = x / n * np.polynomial.polynomial.polyval(x**2, terms) * np.exp(-(x**2) / 2)
    return float(np.clip(scipy.stats.norm.sf(x) + correction, 0, 1))
