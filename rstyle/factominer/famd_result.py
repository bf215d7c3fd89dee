"""The result of FAMD."""

from typing import Annotated, Any

import numpy as np
import pandas as pd

from .._core.labels import TableLike
from .._core.printing import Report
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, result
from .._core.table import as_frame, matching_columns, numeric_table
from . import categories, parameters
from .categories import Errors
from .decomposition import DIM, individuals
from .pca_result import ScalingCall, SupplementaryFactors
from .points import CategoryMeans, FactorSvd, IndividualPoints, VariablePoints
from .results import FactorResult
from .sparse_table import AnyTable, side_by_side
from .summaries import CATEGORIES, EXTRA_CATEGORIES, EXTRA_NUMBERS, EXTRA_ROWS, NUMBERS, ROWS


@result
class FAMDLinks(Result):
    """How strongly each column of a mixed table, number or factor, goes with each axis."""

    coord: pd.DataFrame
    """The squared correlation of a number, or the share of the axis's variance between a factor's categories."""
    contrib: pd.DataFrame
    """The column's percentage of each axis's variance."""
    cos2: pd.DataFrame
    """How well each axis shows the column, from 0 to 1."""
    coord_sup: pd.DataFrame | MaybeNone = None
    """As `coord`, for the supplementary columns."""
    cos2_sup: pd.DataFrame | MaybeNone = None
    """As `cos2`, for the supplementary columns."""


@result
class FAMDPoints(Result):
    """The active numbers, or the active categories, of a mixed table."""

    coord: pd.DataFrame
    """A number's correlation with each axis, or the mean coordinate of a category's rows."""
    cos2: pd.DataFrame
    """How well each axis shows the point, from 0 to 1."""
    contrib: pd.DataFrame
    """The point's percentage of each axis's variance."""
    v_test: pd.DataFrame | MaybeNone = None
    """A category's coordinate in standard errors."""


@result
class FAMDPrediction(Result):
    """New rows on the axes of a FAMD."""

    coord: pd.DataFrame
    """Each row's coordinate on each axis."""
    cos2: pd.DataFrame
    """The share of the row's squared distance from the origin that each axis shows."""
    dist2: pd.Series
    """Each row's distance from the origin. Despite the name, which is R's, it is not squared."""


@result
class FAMDCall(ScalingCall):
    """The table and the settings of a FAMD. Means and scales are those of the numbers, then of the indicators."""

    quali_sup: Annotated[SupplementaryFactors, Role.WORKING_COPY]
    """All the factors, the active ones first."""
    type: np.ndarray
    """For each column, "s" for a number or "n" for a factor."""
    nature_var: np.ndarray
    """For each column, "quanti" for a number or "quali" for a factor, with ".sup" if it is supplementary."""
    prop: pd.Series
    """Each active category's share of the rows."""
    ind_sup: Annotated[np.ndarray | MaybeNone, Role.POSITIONS] = None
    """The positions of the supplementary rows, from 1."""
    sup_var: Annotated[np.ndarray | MaybeNone, Role.POSITIONS] = None
    """The positions of the supplementary columns, from 1."""


@result
class FAMDResult(FactorResult):
    """A factor analysis of mixed data."""

    r_class = ("FAMD", "list")
    r_plot = "plot_FAMD"

    ind: Annotated[IndividualPoints, Role.PER_ROW]
    """The active rows: their `coord`, `cos2` and `contrib` on each axis."""
    ind_sup: Annotated[IndividualPoints | MaybeNone, Role.SOME_ROWS] = None
    """The supplementary rows."""
    var: FAMDLinks
    """A point for each column, on one scale for numbers and factors."""
    quali_var: FAMDPoints
    """The active categories."""
    quanti_var: FAMDPoints
    """The active numeric columns."""
    quanti_sup: VariablePoints | MaybeNone = None
    """The supplementary numeric columns."""
    quali_sup: CategoryMeans | MaybeNone = None
    """The categories of the supplementary factors."""
    svd: FactorSvd
    """The decomposition."""
    call: Annotated[FAMDCall, Role.INPUT]
    """The table, and how it was coded."""

    _sections = (ROWS, EXTRA_ROWS, NUMBERS, EXTRA_NUMBERS, CATEGORIES, EXTRA_CATEGORIES)

    @public(shares=[parameters.PREDICT, parameters.ERRORS])
    def r_predict(self, newdata: TableLike, *, errors: Errors = "raise") -> FAMDPrediction:
        """What `predict(famd, newdata)` gives.

        Returns
        -------
        FAMDPrediction
            The new rows' `coord` and `cos2` on the axes.
        """
        coded, index = self._coded_rows(newdata, errors)
        placed = individuals(coded @ self.svd.V, (coded**2).sum(axis=1), index, prefix=DIM)
        return FAMDPrediction(coord=placed.coord, cos2=placed.cos2, dist2=placed.dist)

    def _coded_rows(self, newdata: TableLike, errors: Errors) -> tuple[np.ndarray, pd.Index]:
        """New rows, coded as the active ones were."""
        call = self.call
        fitted = call.X.loc[:, np.isin(call.nature_var, ("quanti", "quali"))]
        new = as_frame(matching_columns(newdata, fitted.columns, fitted.shape[1]), "newdata")
        numbers = categories.number_columns(fitted)
        factors = categories.factor_columns(fitted)
        measured = numeric_table(new.iloc[:, numbers], "newdata", missing=True).values
        groups = categories.with_fitted_levels(new.iloc[:, factors], fitted.iloc[:, factors], errors)
        centre = np.asarray(call.centre)[: len(numbers)]
        spread = np.asarray(call.ecart_type)[: len(numbers)]
        coded = mixed_coding(measured, categories.indicators(groups), centre, spread, np.asarray(call.prop))
        return coded, new.index

    def _report(self) -> Report:
        yield "*The results are available in the following objects:\n"
        yield self._contents(_CONTENTS)


def mixed_coding(measured: np.ndarray, answers: AnyTable, centre: Any, spread: Any, prop: np.ndarray) -> AnyTable:
    """Standardised numbers beside indicators, which are weighed so that a factor has the same say as a number."""
    numbers = (measured - centre) / spread
    indicators = (answers - prop) / np.sqrt(prop)
    return side_by_side(numbers, indicators)


_CONTENTS = {
    "$eig": "eigenvalues and inertia",
    "$var": "Results for the variables",
    "$ind": "results for the individuals",
    "$quali.var": "Results for the qualitative variables",
    "$quanti.var": "Results for the quantitative variables",
}
