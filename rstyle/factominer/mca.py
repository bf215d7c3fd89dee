"""Multiple correspondence analysis: the correspondence analysis of a table of indicators."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, number, positions
from .._core.fields import NamedList
from .._core.labels import TableLike, VectorLike, label_text, some
from .._core.numbers import r_round
from .._core.public import public
from .._core.table import as_frame, numeric_table
from ..base.drawing import plot, show_figures
from ..base.random import sample_int
from . import categories, parameters, preparation as prepare
from .category_means import correlation_ratios, v_tests
from .correspondence import Correspondence, correspondence
from .decomposition import DIM, axis_count, eigenvalue_table, on_axes, profiles, share
from .mca_result import MCACall, MCAResult
from .points import CategoryPoints, CorrelationPoints
from .preparation import part
from .sparse_table import AnyTable

Method = Literal["Indicator", "Burt"]
MissingMethod = Literal["NA", "Average"]


@dataclass(frozen=True)
class _Survey:
    """The table, with the positions of its rows and columns of each kind."""

    whole: pd.DataFrame
    rows: np.ndarray
    extra_rows: np.ndarray
    columns: np.ndarray
    numbers: np.ndarray
    factors: np.ndarray
    row_w: np.ndarray
    tab_disj: Any
    ventilated: NamedList[np.ndarray] | None = None


@dataclass(frozen=True)
class _Fit:
    counted: Correspondence
    row_w: np.ndarray
    is_burt: bool

    def categories(
        self, departures: AnyTable, coord: np.ndarray, dist2: np.ndarray, counts: np.ndarray, names: Any
    ) -> CategoryPoints:
        """Categories, from their columns of departures and their places in the table of indicators."""
        if self.is_burt:  # the Burt table has the same axes, and the squares of the singular values
            coord = coord * self.counted.axes.vs[: coord.shape[1]]
            dist2 = self.counted.burt_dist2(departures)
        coord = np.where(counts[:, None] > 0, coord, np.nan)  # a category of no active row has no place
        return CategoryPoints(
            coord=on_axes(coord, names, DIM),
            cos2=on_axes(share(coord**2, dist2), names, DIM),
            v_test=on_axes(v_tests(coord, counts, self.row_w.sum()), names, DIM),
        )


@public(shares=[parameters.FACTOR_METHOD])
def MCA(
    X: TableLike,
    ncp: float = 5,
    ind_sup: VectorLike = None,
    quanti_sup: VectorLike = None,
    quali_sup: VectorLike = None,
    excl: VectorLike = None,
    graph: bool = True,
    level_ventil: float = 0,
    axes: VectorLike = (1, 2),
    row_w: VectorLike = None,
    method: Method = "Indicator",
    na_method: MissingMethod = "NA",
    tab_disj: TableLike = None,
) -> MCAResult:
    """Multiple correspondence analysis: map the rows and the categories of a table of factors, such as a survey.

    Rows lie close together if they have the same categories, and categories if the same rows have them.

    Parameters
    ----------
    X : table
        Factors (text or categorical columns), and any numbers that `quanti_sup` names.
    excl : positions or names, optional
        Active categories to give no weight, such as "no answer". This is known as specific MCA.
    level_ventil : float
        The rows of a category with less than this share of all are dealt at random among the other categories.
    method : {"Indicator", "Burt"}
        Whether to analyse the table of 0 and 1, or the cross-tables of all pairs of factors. The axes are the same,
        and Burt's eigenvalues are the squares of the others.
    na_method : {"NA", "Average"}
        Whether a missing value is a category of its own, or counts as the mean answer.

    Returns
    -------
    MCAResult
        The variance of each axis in `eig`, the rows in `ind.coord`, and the categories in `var.coord`.

    References
    ----------
    Greenacre and Blasius, editors (2006). Multiple Correspondence Analysis and Related Methods. Chapman & Hall/CRC.

    Examples
    --------
    >>> MCA(data("tea").iloc[:, :18], graph=False).eig["eigenvalue"].round(3).tolist()[:2]
    [0.148, 0.122]
    """
    is_burt = match_arg(str(method).capitalize(), Method, "method") == "Burt"
    whole = categories.with_used_levels(as_frame(X, "X"))
    ind_sup, row_w, tab_disj = prepare.beside(X, ind_sup, row_w, tab_disj)
    rows, extra_rows = prepare.roles(whole.index, ind_sup=ind_sup)
    columns, numbers, factors = prepare.roles(whole.columns, quanti_sup=quanti_sup, quali_sup=quali_sup)
    categories.require_factors(part(whole, None, columns), "X", 'list them in quanti_sup, or use astype("category")')
    row_w = prepare.weights(row_w, whole.index, "row_w", rows)
    survey = _Survey(whole, rows, extra_rows, columns, numbers, factors, row_w, tab_disj)
    survey = _with_final_levels(survey, number(level_ventil, "level_ventil", 0, 1), na_method)

    coded, table = _active_indicators(survey)
    counts = part(table, rows)
    excluded = positions(excl, coded.columns, "excl")
    counted = correspondence(counts, row_w, axis_count(ncp), excluded, nullity=len(columns))
    fit = _Fit(counted, row_w, is_burt)
    analysis = _active_result(survey, fit, counts, _call(survey, fit, coded, excluded))

    if len(extra_rows):
        analysis = replace(analysis, ind_sup=counted.extra_rows(table.take(extra_rows, 0), whole.index[extra_rows]))
    if len(factors):
        analysis = _with_factors(analysis, survey, fit)
    if len(numbers):
        analysis = replace(analysis, quanti_sup=_numbers(survey, fit))
    if len(excluded):
        analysis = _with_excluded(analysis, excluded, len(columns))
    if graph and counted.axes.ncp > 1:
        draw = partial(plot, analysis, axes=axes)
        show_figures(
            partial(draw, invisible=("ind",)),
            partial(draw, invisible=("var", "quali.sup")),
            partial(draw, choix="var"),
        )
    return analysis


def _with_final_levels(survey: _Survey, rare: float, na_method: MissingMethod) -> _Survey:
    """The order of these steps is that of R's random draws."""

    def ventilated(factor: pd.Categorical, _: str) -> pd.Categorical:
        return _ventilated(factor, survey.rows, survey.row_w, rare) if rare else factor

    def with_missing_levels(frame: pd.DataFrame, columns: np.ndarray) -> pd.DataFrame:
        if survey.tab_disj is None and part(frame, None, columns).isna().any(axis=None):
            return categories.with_missing_levels(frame, columns)
        return frame

    whole = categories.map_factors(survey.whole, ventilated, survey.columns)
    dealt_out = _lost_levels(survey.whole, whole, survey.columns)
    whole = categories.with_distinct_levels(whole)
    if match_arg(na_method, MissingMethod, "na_method") == "NA":
        whole = with_missing_levels(whole, survey.columns)
    whole = with_missing_levels(whole, survey.factors)
    whole = categories.map_factors(whole, ventilated, survey.factors)
    return replace(survey, whole=whole, ventilated=dealt_out)


def _lost_levels(before: pd.DataFrame, after: pd.DataFrame, columns: np.ndarray) -> NamedList[np.ndarray] | None:
    lost = {}
    for j in columns:
        levels = before.iloc[:, j].cat.categories.difference(after.iloc[:, j].cat.categories)
        if len(levels):
            lost[label_text(before.columns[j])] = levels.to_numpy(object)
    return NamedList(lost) if lost else None


def _ventilated(factor: pd.Categorical, rows: np.ndarray, row_w: np.ndarray, rare: float) -> pd.Categorical:
    """The rows of each rare category, shared among the others in proportion to their sizes."""
    mass = categories.sums_by_level(factor[rows], row_w[:, None], row_w)[1]
    is_rare = mass / mass.sum() < rare
    common = np.flatnonzero(~is_rare)
    if not is_rare.any() or len(common) < 2:
        return factor
    codes = factor.codes.copy()
    sizes = np.array([np.count_nonzero(codes == level) for level in common])
    for level in np.flatnonzero(is_rare):
        members = codes == level
        drawn = sample_int(len(common), int(members.sum()), True, sizes / sizes.sum())
        codes[members] = common[drawn - 1]
    return categories.sorted_levels(pd.Categorical.from_codes(codes, factor.categories))


def _indicators(survey: _Survey, columns: np.ndarray) -> tuple[pd.DataFrame, AnyTable]:
    """The categories of these factors, for every row: as the result keeps them, and in the form to compute with."""
    factors = part(survey.whole, None, columns)
    table: AnyTable
    if survey.tab_disj is not None:
        table = dense = categories.given_indicators(survey.tab_disj, survey.whole, columns)
    elif categories.has_many_levels(factors):
        unknown = _mean_answers(factors, survey)
        dense = categories.indicators(factors, unknown, copies=2)  # the second is for the eigenvalues
        table = categories.sparse_indicators(factors, unknown)
    else:
        table = dense = categories.indicators(factors, _mean_answers(factors, survey))
    return pd.DataFrame(dense, factors.index, categories.category_names(factors), copy=False), table


def _active_indicators(survey: _Survey) -> tuple[pd.DataFrame, AnyTable]:
    coded, table = _indicators(survey, survey.columns)
    is_absent = part(table, survey.rows).sum(axis=0) == 0
    if is_absent.any():
        raise ValueError(f"the category {some(coded.columns[is_absent])} occurs only in supplementary rows")
    if coded.shape[1] == len(survey.columns) or len(survey.rows) < 2:
        raise ValueError("X must have at least 2 active rows, and an active factor with at least 2 categories")
    return coded, table


def _mean_answers(factors: pd.DataFrame, survey: _Survey) -> np.ndarray | None:
    """Each category's share of the answers, which stands in for a missing one."""
    if not factors.isna().any(axis=None):
        return None
    shares = []
    for _, column in factors.items():
        codes = column.cat.codes.to_numpy(np.intp) + 1  # so that missing values are counted first
        counts = np.bincount(codes, minlength=len(column.cat.categories) + 1)
        mass = np.bincount(codes[survey.rows], survey.row_w, len(counts))[1:]
        shares.append((counts[1:] + counts[0] * mass / mass.sum()) / len(codes))  # R averages a second time
    return np.concatenate(shares)


def _call(survey: _Survey, fit: _Fit, coded: pd.DataFrame, excluded: np.ndarray) -> MCACall:
    found = fit.counted.axes
    return MCACall(
        X=survey.whole,
        marge_col=pd.Series(found.col_w, coded.columns),
        marge_row=pd.Series(found.row_w, part(coded.index, survey.rows)),
        ncp=found.ncp,
        row_w=survey.row_w,
        call="MCA",
        Xtot=coded,
        N=float(survey.row_w.sum() * len(survey.columns)),
        ind_sup=prepare.from_one(survey.extra_rows),
        quali=survey.columns + 1,
        quali_sup=prepare.from_one(survey.factors),
        quanti_sup=prepare.from_one(survey.numbers),
        excl=prepare.from_one(excluded),
        ventilated=survey.ventilated,
    )


def _active_result(survey: _Survey, fit: _Fit, counts: AnyTable, call: MCACall) -> MCAResult:
    found = fit.counted.axes
    active = part(survey.whole, None, survey.columns)
    names = call.marge_col.index
    factor_count = len(survey.columns)
    values = found.vs[: len(names) - factor_count] ** 2
    # A factor's contribution to an axis is proportional to its correlation ratio.
    contrib = categories.sums_by_factor(found.col_contrib, active)
    eta2 = contrib / 100 * values[: found.ncp] * factor_count
    var = fit.categories(fit.counted.departures, found.col_coord, fit.counted.col_dist2, survey.row_w @ counts, names)
    return MCAResult(
        eig=eigenvalue_table(values**2 if fit.is_burt else values, "dim "),
        call=call,
        ind=profiles(found.row_coord, fit.counted.row_dist2, call.marge_row.index, found.row_contrib),
        var=replace(var, contrib=on_axes(found.col_contrib, names, DIM), eta2=on_axes(eta2, active.columns, DIM)),
        svd=found.svd(),
    )


def _with_factors(analysis: MCAResult, survey: _Survey, fit: _Fit) -> MCAResult:
    groups = part(survey.whole, None, survey.factors)
    extra, table = _indicators(survey, survey.factors)
    answers = part(table, survey.rows)
    found = fit.counted.axes
    departures = fit.counted.column_departures(answers * survey.row_w[:, None])
    coord = found.project_columns(departures)
    points = fit.categories(departures, coord, found.col_dist2(departures), survey.row_w @ answers, extra.columns)
    eta2 = correlation_ratios(part(groups, survey.rows), found.U, found.row_w)
    coded = pd.concat([analysis.call.Xtot, extra], axis=1)
    return replace(
        analysis,
        call=replace(analysis.call, Xtot=coded),
        quali_sup=replace(points, eta2=on_axes(eta2, groups.columns, DIM)),
    )


def _numbers(survey: _Survey, fit: _Fit) -> CorrelationPoints:
    whole = survey.whole
    if survey.tab_disj is None:
        table = numeric_table(part(whole, None, survey.numbers), "quanti_sup", missing=True)
        values = prepare.fill_with_means(whole, survey.numbers, table.values)
    else:
        values = categories.given_indicators(survey.tab_disj, whole, survey.numbers)
    coord = prepare.correlations(part(values, survey.rows), fit.counted.axes.U, survey.row_w)
    return CorrelationPoints(coord=on_axes(coord, whole.columns[survey.numbers], DIM))


def _with_excluded(analysis: MCAResult, excluded: np.ndarray, factor_count: int) -> MCAResult:
    """Move the categories of no weight from `var` to `excl`."""
    var = analysis.var
    kept = np.delete(np.arange(len(var.coord)), excluded)

    def chosen(which: np.ndarray) -> CategoryPoints:
        return CategoryPoints(coord=var.coord.iloc[which], cos2=var.cos2.iloc[which], v_test=var.v_test.iloc[which])

    return replace(
        analysis,
        eig=_with_modified_rates(analysis.eig, factor_count),
        var=replace(chosen(kept), contrib=var.contrib.iloc[kept], eta2=var.eta2),
        excl=chosen(excluded),
    )


def _with_modified_rates(eig: pd.DataFrame, factor_count: int) -> pd.DataFrame:
    """Benzécri's (1979) percentages, from the eigenvalues above the mean."""
    excess = (eig["eigenvalue"] - 1 / factor_count).clip(0) ** 2
    rates = r_round(excess / excess.sum() * 100, 2)
    return eig.assign(**{"modified rates": rates, "cumulative modified rates": rates.cumsum()})
