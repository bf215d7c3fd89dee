"""Factor analysis of mixed data (Pagès 2004): standardised numbers beside weighted indicators."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from .._core.labels import TableLike, VectorLike, some
from .._core.public import public
from .._core.table import as_frame, numeric_table
from ..base.drawing import plot, show_figures
from . import categories, parameters, preparation as prepare
from .category_means import correlation_ratios, extra_categories, mean_points
from .decomposition import Axes, axis_count, decompose, eigenvalue_table, individuals, on_axes, share, variables
from .famd_result import FAMDCall, FAMDLinks, FAMDPoints, FAMDResult, mixed_coding
from .pca_result import SupplementaryFactors
from .preparation import part
from .sparse_table import AnyTable


@dataclass(frozen=True)
class _Mixed:
    """The table, with the positions of its rows and columns of each kind."""

    whole: pd.DataFrame
    rows: np.ndarray
    extra_rows: np.ndarray
    numbers: np.ndarray
    factors: np.ndarray
    extra_columns: np.ndarray
    counts: np.ndarray  # the weights of the active rows
    tab_disj: TableLike

    def values(self, columns: np.ndarray) -> AnyTable:
        """Some columns of one kind: numbers as they are, or factors as indicators."""
        if self.tab_disj is not None:
            return categories.given_indicators(self.tab_disj, self.whole, columns)
        frame = part(self.whole, None, columns)
        gaps = frame.isna().any()
        if gaps.any():
            advice = "drop them, or fill them in with tab_disj=imputeFAMD(base).tab_disj"
            raise ValueError(f"base has missing values in column {some(frame.columns[gaps])}; {advice}")
        if not len(categories.factor_columns(frame)):
            return numeric_table(frame, "base").values
        if categories.has_many_levels(frame, len(self.numbers)):
            return categories.sparse_indicators(frame)
        return categories.indicators(frame)


@public(shares=[parameters.FACTOR_METHOD])
def FAMD(
    base: TableLike,
    ncp: float = 5,
    graph: bool = True,
    sup_var: VectorLike = None,
    ind_sup: VectorLike = None,
    axes: VectorLike = (1, 2),
    row_w: VectorLike = None,
    tab_disj: TableLike = None,
) -> FAMDResult:
    """Factor analysis of mixed data: principal components of numbers and factors, with the same say for each column.

    Parameters
    ----------
    base : table
        At least one active numeric column and one active factor. Missing values need the `tab_disj` of `imputeFAMD`.
    sup_var : positions or names, optional
        Supplementary columns of either kind, which are placed on the axes without shaping them.

    Returns
    -------
    FAMDResult
        The variance of each axis in `eig`, the rows in `ind`, the numbers in `quanti_var`, and the categories in
        `quali_var`.

    References
    ----------
    Pagès (2004). Analyse factorielle de données mixtes. Revue de Statistique Appliquée 52(4), 93-111.

    Examples
    --------
    >>> FAMD(data("iris"), graph=False).eig["eigenvalue"].round(2).tolist()[:2]
    [3.87, 1.34]
    """
    mixed = _mixed(base, sup_var, ind_sup, row_w, tab_disj)
    rows = mixed.rows
    counts = mixed.counts
    measured = mixed.values(mixed.numbers)
    answers = mixed.values(mixed.factors)
    _, centre, spread = prepare.centred(part(measured, rows), counts, unit=True)
    prop = _category_shares(mixed, part(answers, rows))
    coded = mixed_coding(measured, answers, centre, spread, prop.to_numpy())

    table = part(coded, rows)
    width = coded.shape[1]
    nullity = len(mixed.factors)  # each factor's indicators sum to 1
    found = decompose(table, counts, np.ones(width), min(axis_count(ncp), width - nullity), nullity)
    quanti = _numbers(mixed, found, table)
    analysis = FAMDResult(
        eig=eigenvalue_table(found.vs**2).iloc[: found.ncp],
        ind=individuals(found.row_coord, found.row_dist2(table), part(mixed.whole.index, rows), found.row_contrib),
        var=_active_links(mixed, found, quanti),
        quali_var=_categories(mixed, found, table, part(answers, rows), prop),
        quanti_var=quanti,
        svd=found.svd(),
        call=_call(mixed, found, centre, spread, prop),
    )

    if len(mixed.extra_columns):
        analysis = _with_extra_columns(analysis, mixed, found, table)
    if len(mixed.extra_rows):
        index = mixed.whole.index[mixed.extra_rows]
        analysis = replace(analysis, ind_sup=found.extra_rows(coded.take(mixed.extra_rows, 0), index))
    if graph and found.ncp > 1:
        maps = ("ind", "var", "quali", "quanti")
        show_figures(*(partial(plot, analysis, choix=kind, axes=axes) for kind in maps))
    return analysis


def _mixed(base: TableLike, sup_var: VectorLike, ind_sup: VectorLike, row_w: VectorLike, tab_disj: TableLike) -> _Mixed:
    whole = categories.with_used_levels(as_frame(base, "base"))
    ind_sup, row_w, tab_disj = prepare.beside(base, ind_sup, row_w, tab_disj)
    rows, extra_rows = prepare.roles(whole.index, ind_sup=ind_sup)
    columns, extra_columns = prepare.roles(whole.columns, sup_var=sup_var)
    numbers, factors = _by_kind(whole, columns)
    if not len(factors):
        raise ValueError("the active columns of base are all numbers: use PCA")
    if not len(numbers):
        raise ValueError("the active columns of base are all factors: use MCA")
    counts = prepare.weights(row_w, whole.index, "row_w", rows)
    return _Mixed(whole, rows, extra_rows, numbers, factors, extra_columns, counts, tab_disj)


def _by_kind(whole: pd.DataFrame, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The numbers and the factors among these columns."""
    is_factor = np.isin(columns, categories.factor_columns(whole))
    return columns[~is_factor], columns[is_factor]


def _category_shares(mixed: _Mixed, answers: AnyTable) -> pd.Series:
    names = pd.Index(categories.category_names(part(mixed.whole, None, mixed.factors)))
    shares = mixed.counts @ answers / mixed.counts.sum()
    if not shares.all():
        raise ValueError(f"the category {some(names[shares == 0])} occurs in no active row")
    return pd.Series(shares, names)


def _numbers(mixed: _Mixed, found: Axes, table: AnyTable) -> FAMDPoints:
    count = len(mixed.numbers)
    names = mixed.whole.columns[mixed.numbers]
    dist2 = found.col_dist2(table.take(np.arange(count), 1))
    points = variables(found.col_coord[:count], dist2, names, found.col_contrib[:count])
    return FAMDPoints(coord=points.coord, cos2=points.cos2, contrib=points.contrib)


def _categories(mixed: _Mixed, found: Axes, table: AnyTable, answers: AnyTable, prop: pd.Series) -> FAMDPoints:
    total = mixed.counts.sum()
    if total <= 1:  # such weights are shares
        total = len(mixed.rows)
    shares = prop.to_numpy()
    means = share(answers.T * found.row_w @ table, shares)
    points = mean_points(means, shares * total, total, found, prop.index)
    contrib = found.col_contrib[len(mixed.numbers) :]
    return FAMDPoints(coord=points.coord, cos2=points.cos2, contrib=on_axes(contrib, prop.index), v_test=points.v_test)


def _factor_cos2(eta2: pd.DataFrame, groups: pd.DataFrame) -> pd.DataFrame:
    dimensions = categories.level_counts(groups) - 1
    return (eta2**2).div(dimensions, axis=0)


def _active_links(mixed: _Mixed, found: Axes, quanti: FAMDPoints) -> FAMDLinks:
    groups = part(mixed.whole, mixed.rows, mixed.factors)
    eta2 = on_axes(correlation_ratios(groups, found.U, found.row_w), groups.columns)
    coord = pd.concat([quanti.coord**2, eta2])
    of_numbers, of_categories = np.split(found.col_contrib, [len(mixed.numbers)])
    contrib = np.vstack([of_numbers, categories.sums_by_factor(of_categories, groups)])
    cos2 = pd.concat([quanti.cos2**2, _factor_cos2(eta2, groups)])
    return FAMDLinks(coord=coord, contrib=on_axes(contrib, coord.index), cos2=cos2)


def _with_extra_columns(analysis: FAMDResult, mixed: _Mixed, found: Axes, table: AnyTable) -> FAMDResult:
    numbers, factors = _by_kind(mixed.whole, mixed.extra_columns)
    coords = []
    squares = []
    if len(numbers):
        measured = part(mixed.values(numbers), mixed.rows)
        scaled = prepare.centred(measured, mixed.counts, unit=True)[0]
        quanti = found.extra_columns(scaled, mixed.whole.columns[numbers])
        analysis = replace(analysis, quanti_sup=quanti)
        coords.append(quanti.coord**2)
        squares.append(quanti.cos2**2)
    if len(factors):
        groups = categories.with_distinct_levels(part(mixed.whole, None, factors), numbers_too=True)
        quali = extra_categories(part(groups, mixed.rows), table, found, mixed.counts)[0]
        analysis = replace(analysis, quali_sup=quali)
        eta2 = quali.eta2.set_axis(analysis.var.coord.columns, axis=1)
        coords.append(eta2)
        squares.append(_factor_cos2(eta2, groups))
    links = replace(analysis.var, coord_sup=pd.concat(coords), cos2_sup=pd.concat(squares))
    return replace(analysis, var=links)


def _call(mixed: _Mixed, found: Axes, centre: np.ndarray, spread: np.ndarray, prop: pd.Series) -> FAMDCall:
    whole = mixed.whole
    columns = np.arange(whole.shape[1])
    is_factor = np.isin(columns, categories.factor_columns(whole))
    kinds = np.where(is_factor, "quali", "quanti")
    endings = np.where(np.isin(columns, mixed.extra_columns), ".sup", "")
    extra_factors = _by_kind(whole, mixed.extra_columns)[1]
    all_factors = np.concatenate([mixed.factors, extra_factors])
    return FAMDCall(
        row_w=found.row_w,
        col_w=found.col_w,
        scale_unit=False,
        ncp=found.ncp,
        centre=np.concatenate([centre, prop]),
        ecart_type=np.concatenate([spread, np.zeros(len(prop))]),
        X=whole,
        row_w_init=mixed.counts,
        call="FAMD",
        quali_sup=SupplementaryFactors(quali_sup=part(whole, None, all_factors)),
        type=np.where(is_factor, "n", "s"),
        nature_var=np.char.add(kinds, endings),
        prop=prop,
        ind_sup=prepare.from_one(mixed.extra_rows),
        sup_var=prepare.from_one(mixed.extra_columns),
    )
