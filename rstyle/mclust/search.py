"""The table of BIC over models and numbers of components."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from .._core.arguments import as_list, positive, refuse, warn as warn_user, whole_number
from .._core.labels import TableLike
from .._core.pairing import partners
from .._core.printing import Printout, Report, report_text
from .._core.progress import tracked
from .._core.public import public
from .._core.table import Table, numeric_table, with_level_numbers
from .._core.threads import in_threads, one_blas_thread
from .control import EmControl, emControl
from .fitting import Search
from .models import Counts, ModelNames, chosen_models
from .noise import hypvol
from .prior import WITHOUT_PRIOR, PriorControl, checked_prior
from .settings import arguments_of, settings
from .start import Start, checked_start
from .summary import class_sizes


class MclustBIC(pd.DataFrame):
    """A DataFrame of BIC, with a row for each number of components and a column for each covariance model.

    Higher is better, and NaN marks a model that could not be fitted. The table remembers the settings of its
    search, so that `Mclust(data, x=table)` need not search again. `summary` and `plot` know it.
    """

    r_class = ("mclustBIC",)
    r_plot = "plot_mclustBIC"

    def best(self, count: int = 3) -> pd.Series:
        """The `count` highest values, named "model,G". As in R, ties go by G and then by name, both as text."""
        cells = []
        for model, column in self.items():
            cells += [(-value, str(G), model) for G, value in column.dropna().items()]
        highest = sorted(cells)[:count]
        return pd.Series({f"{model},{G}": -negated for negated, G, model in highest}, dtype=float)

    def part(self, G: Counts, models: ModelNames) -> "MclustBIC":
        """The table for some numbers of components and some models. None stands for all."""
        rows = as_list(G) or self.index
        columns = as_list(models) or self.columns
        part = MclustBIC(self.loc[rows, columns])
        part.attrs = self.attrs
        return part

    @public
    def r_summary(
        self, data: TableLike = None, G: Counts = None, modelNames: ModelNames = None, k: int = 3
    ) -> Printout:
        """What `summary(table)` gives.

        Parameters
        ----------
        data : table, optional
            The data of the search. With it, the best model is fitted, and its clusters' sizes are shown.
        G : int or sequence of ints, optional
            The numbers of components to choose among. By default, all.
        modelNames : str or sequence of str, optional
            The models to choose among. By default, all.
        k : int
            How many of the best to show.

        Returns
        -------
        Printout
            The highest values of BIC or, with `data`, the fields of the best `MclustResult`.
        """
        from .mclust import Mclust  # which imports this module

        table = self.part(G, modelNames)
        best = table.best(whole_number(k, "k"))
        report = ["Best BIC values:", pd.DataFrame({"BIC": best, "BIC diff": best - best.max()}).T]
        if data is None:
            return Printout(report, best)
        fit = Mclust(data, x=table)
        sizes = class_sizes(fit).sort_index(key=lambda names: names.astype(int))
        heading = f"\nClassification table for model ({best.index[0]}): \n"
        return Printout([*report, heading, sizes[sizes > 0]], fit)

    def _report(self) -> Report:
        yield "Bayesian Information Criterion (BIC):"
        yield self.rename(index=str)
        yield ""
        yield "Top 3 models based on the BIC criterion:"
        yield self.best()

    def __repr__(self) -> str:
        return report_text(self._report())


def bic_table(search: Search, verbose: bool | None) -> MclustBIC:
    jobs = [(model, G) for G in search.counts for model in search.models]
    stop = np.zeros(1, np.bool_)
    with one_blas_thread():
        search.prepare()
        fits = in_threads(lambda job: search.bic(*job, stop), jobs, np.inf, stop)
        values = list(tracked(fits, len(jobs), "fitting", verbose))
    if search.prior is not None and np.isnan(values).any():
        warn_user("some fits have no BIC in spite of the prior, most likely because a component lost all its rows")
    table = MclustBIC(np.reshape(values, (len(search.counts), -1)), search.counts, search.models)
    start = search.start
    table.attrs = settings(
        n=start.n,
        d=len(search.x),
        control=search.control,
        subset=None if start.subset is None else start.subset + 1,
        noise=None if start.noise is None else start.noise + 1,
        hcPairs=start.tree,
        prior=search.prior,
        Vinv=search.Vinv,
        rows=search.table.index,
    )
    return table


def measurements(data: TableLike) -> Table:
    return numeric_table(with_level_numbers(data, "drop it if it is not a measurement"), "data")


def plan_search(
    table: Table, G: Any, modelNames: Any, prior: Any, control: Any, initialization: Any, Vinv: float | None
) -> Search:
    models = chosen_models(modelNames, *table.values.shape)
    if prior is not None:
        prior = checked_prior(prior, table)
        models = [model for model in models if model not in WITHOUT_PRIOR]
        if not models:
            raise ValueError(f"there is no prior for {', '.join(WITHOUT_PRIOR)}; choose other modelNames")
    start = checked_start({} if initialization is None else initialization, table)
    control = emControl(**dict((control or {}).items()))
    return Search(table, _counts(G, start), models, control, start, prior, _noise_density(Vinv, start, table))


def _counts(G: Any, start: Start) -> list[int]:
    least = 1 if start.noise is None else 0
    wanted = range(least, 10) if G is None else sorted({whole_number(count, "G", least) for count in as_list(G)})
    rows = len(start.rows)
    counts = [count for count in wanted if count <= rows]
    if not counts:
        raise ValueError(f"G must have a value between {least} and {rows}, the number of rows to start from")
    return counts


def _noise_density(Vinv: float | None, start: Start, table: Table) -> float | None:
    if start.noise is None:
        refuse("it is the density of noise, so it needs initialization={'noise': rows}", Vinv=Vinv)
        return None
    density = hypvol(table.values, reciprocal=True) if Vinv is None else positive(Vinv, "Vinv")
    if not 0 < density < np.inf:
        raise ValueError("noise needs a finite volume above 0; drop constant columns, or give a finite Vinv")
    return density


def search_again(table: Table, G: Any, modelNames: Any, x: MclustBIC, **fixed: Any) -> tuple[Search, Any]:
    """The search of `x`, on the rows in the order that they had then, and the place in it of each row of `table`."""
    n, d = table.values.shape
    if not isinstance(x, MclustBIC) or (x.attrs.get("n"), x.attrs.get("d")) != (n, d):
        raise ValueError("x must be the result of mclustBIC on the same data")
    refuse("x already fixes it", **fixed)
    labels = None if x.attrs.get("rows") is None else pd.Index(x.attrs["rows"])
    places = partners(labels, n, table.index, n, "x")
    if places is not None:
        table = Table(table.values[np.argsort(places)], labels, table.columns)
    G = x.index if G is None else G
    modelNames = x.columns if modelNames is None else modelNames
    return plan_search(table, G, modelNames, **arguments_of(x.attrs)), places


@public
def mclustBIC(
    data: TableLike,
    G: Counts = None,
    modelNames: ModelNames = None,
    prior: PriorControl | Mapping[str, Any] | None = None,
    control: EmControl | Mapping[str, Any] | None = None,
    initialization: Mapping[str, Any] | None = None,
    Vinv: float | None = None,
    warn: bool = False,
    x: MclustBIC | None = None,
    verbose: bool | None = None,
) -> MclustBIC:
    """Fit Gaussian mixtures of several sizes and shapes, and score each by the Bayesian information criterion.

    Parameters
    ----------
    data : table
        Numbers without missing values, with a row for each observation.
    G : int or sequence of ints, optional
        The numbers of components to try: by default 1 to 9, and also 0 if there is noise.
    modelNames : str or sequence of str, optional
        The covariance models to try: by default all. The three letters say whether the components' volume, shape and
        orientation are Equal, Varying or, with I, round and along the axes: EII, VII, EEI, VEI, EVI, VVI, EEE, VEE,
        EVE, VVE, EEV, VEV, EVV and VVV. For one column they are E and V.
    prior : PriorControl, optional
        A result of `priorControl`. VEE, EVE, VVE and EVV have no prior, and are then left out.
    control : EmControl, optional
        A result of `emControl`, which says when each fit stops.
    initialization : dict, optional
        Where the fits start. "hcPairs" is a tree from `hc`. "subset" has the rows to build that tree from; above
        2,000 rows one is drawn at random, so call `set_seed` first. "noise" has the rows that start in a further,
        uniform component. Rows are given by label, by position from 1, or as a mask.
    Vinv : float, optional
        The density of noise: by default 1 over `hypvol(data)`.
    warn : bool
        Refused unless off: a fit that fails shows as NaN.
    x : MclustBIC, optional
        An earlier search on the same data, whose settings are used again.
    verbose : bool, optional
        Whether to show a progress bar.

    Returns
    -------
    MclustBIC
        A table with a row for each of `G` and a column for each model. Higher is better.

    References
    ----------
    Scrucca, Fop, Murphy and Raftery (2016). mclust 5: clustering, classification and density estimation using
    Gaussian finite mixture models. The R Journal 8, 289-317.

    Examples
    --------
    >>> mclustBIC(data("faithful"), G=[2, 3]).best(1).round(1).to_dict()
    {'EEE,3': -2314.3}
    """
    refuse("a fit that fails shows as NaN in the table of BIC", warn=warn)
    table = measurements(data)
    options: dict[str, Any] = {"prior": prior, "control": control, "initialization": initialization, "Vinv": Vinv}
    if x is None:
        search = plan_search(table, G, modelNames, **options)
    else:
        search, _ = search_again(table, G, modelNames, x, **options)
    return bic_table(search, verbose)
