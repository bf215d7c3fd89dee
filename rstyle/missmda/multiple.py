"""Multiple imputation by principal components (Josse, Pagès and Husson 2011; Audigier, Husson and Josse 2016)."""

from collections.abc import Callable
from typing import Literal

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, whole_number
from .._core.labels import TableLike
from .._core.marks import marked
from .._core.progress import tracked
from .._core.public import public
from .._core.table import as_frame
from ..base.replicates import replicates
from ..base.stream import stream
from . import parameters, tables
from .iteration import Method, Settings, require_axes, settings_of, warn_unless
from .pca import NumericModel, evenly_weighted
from .results import MIPCACall, MIPCAResult
from .shrinkage import spectrum

Draw = tuple[np.ndarray, np.ndarray]  # values for the gaps, and for every cell


@public(shares=[parameters.IMPUTATION])
def MIPCA(
    X: TableLike,
    ncp: int = 2,
    scale: bool = True,
    method: Method = "Regularized",
    threshold: float = 1e-4,
    nboot: int = 100,
    method_mi: Literal["Boot", "Bayes"] = "Boot",
    Lstart: int = 1000,
    L: int = 100,
    verbose: bool = False,
) -> MIPCAResult:
    """Fill the gaps of a numeric table many times over, to see how much an analysis hangs on the missing values.

    Parameters
    ----------
    X : table
        Numbers with missing values.
    ncp : int
        How many axes predict the missing values.
    nboot : int
        How many tables to make.
    method_mi : {"Boot", "Bayes"}
        Whether the axes vary by a parametric bootstrap, or along a Bayesian chain.
    Lstart, L : int
        The chain's steps before it keeps any table, and between two tables.
    verbose : bool
        Whether to show progress.

    Returns
    -------
    MIPCAResult
        The tables in `res_MI`. `plot` shows how far the rows and columns move between them.

    References
    ----------
    Josse, Pagès and Husson (2011). Multiple imputation in principal component analysis. Advances in Data Analysis
    and Classification 5, 231-246.

    Examples
    --------
    >>> len(MIPCA(data("orange"), nboot=20).res_MI)
    20
    """
    settings = settings_of(whole_number(ncp, "ncp"), method, 1, threshold, 1000)
    is_bayesian = match_arg(str(method_mi).capitalize(), ("Boot", "Bayes"), "method_mi") == "Bayes"
    nboot = whole_number(nboot, "nboot")
    Lstart = whole_number(Lstart, "Lstart", 0)
    L = whole_number(L, "L")
    frame = as_frame(X, "X")
    values = tables.numbers_with_gaps(frame, "X")
    model = evenly_weighted(values, scale)
    if not len(model.gaps):
        raise ValueError("X has no missing values, so it can be analysed as it is")
    require_axes(settings.ncp, max(q for q in range(min(values.shape)) if q == 0 or _freedom(values, q) > 0))
    best = model.complete(settings)
    warn_unless(best.has_converged, settings)
    if is_bayesian:
        draws = _chain(values, scale, settings.ncp, range(Lstart + L, Lstart + nboot * L + 1, L), verbose)
    else:
        draws = _bootstrap(model, best.table, settings, nboot, verbose)

    def labelled(table: np.ndarray) -> pd.DataFrame:
        return pd.DataFrame(table, frame.index, frame.columns, copy=True)

    call = MIPCACall(
        X=labelled(values),
        ncp=settings.ncp,
        missing=model.gaps.places + 1,
        nboot=nboot,
        scale=scale,
        L=L,
        verbose=verbose,
        Lstart=Lstart,
        res_Over=[marked(labelled(every_cell), "matrix") for _, every_cell in draws],
    )
    completed = [labelled(model.gaps.filled(values, cells)) for cells, _ in draws]
    return MIPCAResult(res_MI=completed, res_imputePCA=labelled(best.table), call=call)


def _freedom(values: np.ndarray, ncp: int) -> int:
    n, p = values.shape
    return (n - 1 - ncp) * (p - ncp) - np.isnan(values).sum()


def _residual_sd(values: np.ndarray, fit: np.ndarray, ncp: int, spread: np.ndarray | float = 1) -> float:
    return np.sqrt(np.nansum(((values - fit) / spread) ** 2) / _freedom(values, ncp))


def _spreads(values: np.ndarray, scale: bool) -> np.ndarray:
    return np.where(~tables.constant_columns(values) & scale, np.nanstd(values, axis=0, ddof=1), 1)


def _normal_like(table: np.ndarray) -> np.ndarray:
    return stream().normal(table.size).reshape(table.shape, order="F")


def _bootstrap(model: NumericModel, best: np.ndarray, settings: Settings, count: int, verbose: bool) -> list[Draw]:
    unshrunk = Settings(settings.ncp, ridge=0)
    fit = model.fitted(best, unshrunk)
    spread = _spreads(best, model.scale)
    noise_sd = _residual_sd(model.values, fit, settings.ncp, spread) * spread

    def draw(_: int) -> Callable[[], tuple[np.ndarray, bool]]:
        residuals = model.gaps.filled(_normal_like(fit) * noise_sd, np.nan)
        noise = _normal_like(fit) * noise_sd

        def job() -> tuple[np.ndarray, bool]:
            resampled = evenly_weighted(fit + residuals - np.nanmean(residuals), model.scale)
            found = resampled.complete(settings)
            return resampled.fitted(found.table, unshrunk) + noise, found.has_converged

        return job

    outcomes = replicates(draw, count, 2 * fit.size, "MIPCA", verbose)
    warn_unless(all(has_converged for _, has_converged in outcomes), settings)
    return [(model.gaps.read(table), table) for table, _ in outcomes]


def _chain(values: np.ndarray, scale: bool, ncp: int, kept: range, verbose: bool) -> list[Draw]:
    """Data augmentation: draw the gaps around the signal, then the signal given the filled table."""
    spread = _spreads(values, scale)
    scaled = values / spread
    centre = np.nanmean(scaled, axis=0)
    model = evenly_weighted(scaled - centre, scale=False)
    first = model.complete(Settings(ncp)).table
    signal = model.fitted(first, Settings(ncp))
    sigma = _residual_sd(model.values, model.fitted(first, Settings(ncp, ridge=0)), ncp)
    gaps = model.gaps
    draws = []
    for turn in tracked(range(1, kept.stop), kept.stop - 1, "MIPCA", verbose):
        cells = gaps.read(signal) + sigma * stream().normal(len(gaps)) + centre[gaps.columns]
        if turn in kept:
            every_cell = signal + sigma * _normal_like(signal) + centre
            draws.append((cells * spread[gaps.columns], every_cell * spread))
        filled = gaps.filled(scaled, cells)
        centre = filled.mean(axis=0)
        signal, sigma = _drawn_signal(filled - centre, model.row_w, ncp)
    return draws


def _drawn_signal(table: np.ndarray, shares: np.ndarray, ncp: int) -> tuple[np.ndarray, float]:
    n, p = table.shape
    found = spectrum(table, shares, ncp)
    noise = n * found.left_over / _freedom(table, ncp)
    variance = max(noise * found.kept_shares(noise).sum() / min(n - 1, p), 0)
    by_rows = stream().normal(table.size).reshape(n, p)
    return found.rebuilt(table, noise) + np.sqrt(variance) * by_rows, np.sqrt(noise)
