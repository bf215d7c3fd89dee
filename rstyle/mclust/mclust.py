"""The best mixture of a search, and what is read from it."""

import contextlib
from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np

from .._core.arguments import either, warn as warn_user
from .._core.labels import Matrix, TableLike, Vector, matrix
from .._core.printing import Printout, Report, Shown
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, result
from .._core.table import Table, matching_columns, numeric_table, with_level_numbers
from .control import EmControl, emControl
from .em import Fit, Unfit, e_step, em
from .fitting import Search
from .models import Counts, ModelNames, single
from .parameters import MclustParameters, listed, mixture_of
from .prior import PriorControl
from .search import MclustBIC, bic_table, mclustBIC, measurements, plan_search, search_again
from .summary import class_names, summarised


@result
class MclustPrediction(Result):
    """The components that a fitted mixture gives to rows."""

    classification: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The likeliest component of each row, from 1. Noise is 0."""
    z: Annotated[Matrix, Role.PER_ROW]
    """Each row's probability of each component. Noise comes last."""


@result
class MclustResult(Result):
    """The Gaussian mixture that had the highest BIC in a search."""

    r_class = ("Mclust",)
    r_plot = "plot_Mclust"

    call: Annotated[str, Role.SOURCE] = "Mclust"
    """The function that made the fit."""
    data: Annotated[Matrix, Role.PER_ROW | Role.INPUT]
    """The data, as numbers."""
    modelName: str
    """The covariance model. With one component, X stands for both E and V."""
    n: Annotated[int, Role.COUNTS]
    """The number of rows."""
    d: Annotated[int, Role.COUNTS]
    """The number of columns."""
    G: Annotated[int, Role.COUNTS]
    """The number of Gaussian components."""
    BIC: MclustBIC
    """The BIC of every model that was tried."""
    loglik: float
    """The log-likelihood."""
    df: int
    """The number of estimated parameters."""
    bic: float
    """The Bayesian information criterion, `2 * loglik - df * log(n)`. Higher is better."""
    icl: float
    """The integrated complete likelihood: `bic`, less a penalty for rows whose component is uncertain."""
    hypvol: float = np.nan
    """The volume over which noise is spread, or NaN if there is none."""
    parameters: MclustParameters | MaybeNone = None
    """The components' shares, means and covariances. None if every row is noise."""
    z: Annotated[Matrix, Role.PER_ROW]
    """Each row's probability of each component. Noise comes last."""
    classification: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The likeliest component of each row, from 1. Noise is 0."""
    uncertainty: Annotated[Vector, Role.PER_ROW]
    """For each row, the probability that it belongs to another component."""

    @public
    def r_predict(self, newdata: TableLike = None) -> MclustPrediction:
        """What `predict(fit)` gives.

        Parameters
        ----------
        newdata : table, optional
            The rows to classify. By default, those of the fit.

        Returns
        -------
        MclustPrediction
            Each row's `classification`, and its probabilities `z`.
        """
        columns = getattr(self.data, "columns", None)
        wanted = self.data if newdata is None else matching_columns(newdata, columns, self.d)
        new = numeric_table(with_level_numbers(wanted, "its levels must be those of the fit"), "newdata")
        if self.parameters is None:
            z = np.ones((1, len(new.values)))
        else:
            mixture = mixture_of(self.parameters)
            if mixture.means.shape != (self.G, self.d):
                raise ValueError("the fit's parameters disagree with its G or d")
            z = e_step(new.values.T.copy(), mixture).z
        classification = new.per_row(_classes(z, self.G))
        return MclustPrediction(classification=classification, z=matrix(z.T, new.index, class_names(self)))

    @public
    def r_summary(
        self, classification: bool = True, parameters: bool = False, *, parameter: bool | None = None
    ) -> Printout:
        """What `summary(fit)` gives.

        Parameters
        ----------
        classification : bool
            Whether to print the size of each cluster.
        parameters : bool
            Whether to print the components' shares, means and covariances.
        parameter : bool, optional
            Short for `parameters`.

        Returns
        -------
        Printout
            The text, with the fields of an `MclustSummary`.
        """
        parameters = either(parameters, parameter, False, "parameters and parameter")
        return summarised(self, classification, parameters)

    def _report(self) -> Report:
        model = f"({self.modelName},{self.G})"
        if self.G == 0:
            model = "single noise component"
        elif not np.isnan(self.hypvol):
            model += " + noise component"
        yield f"'Mclust' model object: {model} \n\nAvailable components: "
        yield Shown(np.array(self.keys()), quote=True)


@public(shares=[mclustBIC])
def Mclust(
    data: TableLike,
    G: Counts = None,
    modelNames: ModelNames = None,
    prior: PriorControl | Mapping[str, Any] | None = None,
    control: EmControl | Mapping[str, Any] | None = None,
    initialization: Mapping[str, Any] | None = None,
    warn: bool = False,
    x: MclustBIC | None = None,
    verbose: bool | None = None,
    *,
    Vinv: float | None = None,
) -> MclustResult:
    """Cluster the rows by a mixture of Gaussian distributions, whose number and shape are chosen by BIC.

    Parameters
    ----------
    warn : bool
        Whether to warn if the best number of components is the least or the greatest that was tried.
    x : MclustBIC, optional
        An earlier result of `mclustBIC` on the same data, which saves the search.

    Returns
    -------
    MclustResult
        The chosen `modelName` and `G`, each row's `classification` and probabilities `z`, the `parameters` of the
        components, and the table of `BIC`.

    References
    ----------
    Fraley and Raftery (2002). Model-based clustering, discriminant analysis, and density estimation. Journal of the
    American Statistical Association 97, 611-631.

    Examples
    --------
    >>> fit = Mclust(data("faithful"))
    >>> fit.modelName, fit.G
    ('EEE', 3)
    """
    rows = measurements(data)
    options: dict[str, Any] = {"prior": prior, "control": control, "initialization": initialization, "Vinv": Vinv}
    if x is None:
        search = plan_search(rows, G, modelNames, **options)
        places = None
    else:
        search, places = search_again(rows, G, modelNames, x, **options)
    if x is not None and set(search.counts) <= set(x.index) and set(search.models) <= set(x.columns):
        table = x.part(search.counts, search.models)
    else:
        table = bic_table(search, verbose)
    best = _best_of(search, table, rows, places)
    if warn and len(table) > 1 and best.G in (table.index[0], table.index[-1]):
        end = "min" if table.index[0] == best.G else "max"
        warn_user(f"optimal number of clusters occurs at {end} choice")
    return best


def _best_of(search: Search, table: MclustBIC, rows: Table, places: np.ndarray | None) -> MclustResult:
    """`places` has the place in the search of each of `rows`, where their orders differ."""
    if table.best().empty:
        raise ValueError(f"no model could be fitted: {_why_not(search)}")
    model, count = table.best().index[0].split(",")
    G = int(count)
    n, d = rows.values.shape
    if G == 0:
        parameters = None
        z = np.ones((1, n))
        loglik = search.noise_loglik()
    else:
        (mixture, z, loglik), had_last_step = _final_fit(search, model, G)
        model = single(model) if G == 1 and search.Vinv is None else model
        z = z if places is None else z[:, places]
        parameters = listed(mixture, model, rows, z, had_last_step)
    bic = search.bic_of(loglik, model, G)
    return MclustResult(
        data=rows.like(rows.values.copy()),
        modelName=model,
        n=n,
        d=d,
        G=G,
        BIC=table,
        loglik=loglik,
        df=search.df(model, G),
        bic=bic,
        icl=bic + 2 * np.log(z.max(axis=0)).sum(),
        hypvol=np.nan if search.Vinv is None else 1 / search.Vinv,
        parameters=parameters,
        z=matrix(z.T, rows.index, None),
        classification=rows.per_row(_classes(z, G)),
        uncertainty=rows.per_row(1 - z.max(axis=0)),
    )


def _final_fit(search: Search, model: str, G: int) -> tuple[Fit, bool]:
    """The fit, and whether it had a last M-step.

    R takes one more M-step where the shares have not settled, except with noise and under models that reject it.
    """
    try:
        fit = search.fit(model, G)
    except Unfit as reason:
        raise ValueError(f"x must be the result of mclustBIC on the same data: under {model}, {reason}") from None
    if G == 1 or search.Vinv is not None or model in ("VEE", "EVE", "VVE", "VEV"):
        return fit, False
    drift = np.sum((fit.mixture.shares - fit.z.mean(axis=1)) ** 2)
    if search.start.subset is not None or drift > 2.0**-26:
        rules = search.rules(model, G, search.x, emControl(equalPro=search.control.equalPro))
        with contextlib.suppress(Unfit):
            return fit._replace(mixture=em(search.x, fit.z.copy(), rules, lone=True).mixture), True
    return fit, False


def _classes(z: np.ndarray, G: int) -> np.ndarray:
    likeliest = z.argmax(axis=0) + 1
    return np.where(likeliest > G, 0, likeliest)


def _why_not(search: Search) -> str:
    constant = np.ptp(search.x, axis=1) == 0
    if constant.any():
        return f"column {search.table.name_columns(constant)} is constant; drop it"
    try:
        search.fit(search.models[0], search.counts[0])
    except Unfit as reason:
        return f"{reason}; drop collinear columns, or try a smaller G or a simpler model"
    return "x has no BIC for these G and modelNames"
