"""The gap statistic (Tibshirani, Walther and Hastie 2001)."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import either, match_arg, number, positive, whole_number
from .._core.labels import TableLike, VectorLike, index_of
from .._core.parameters import NUMERIC_TABLE
from .._core.printing import Printout, Report
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, result
from .._core.sums import col_means
from .._core.table import numeric_table, numeric_vector
from ..base.replicates import replicates
from ..base.stream import stream
from ..stats.beside import paired_vector
from ..stats.planning import Job, plan_clusters
from .spread import spreads

GapRule = Literal["firstSEmax", "Tibs2001SEmax", "globalSEmax", "firstmax", "globalmax"]
ReferenceSpace = Literal["scaledPCA", "original"]

_RULE = """
method : {"firstSEmax", "Tibs2001SEmax", "globalSEmax", "firstmax", "globalmax"}
    The rule. "firstmax" and "globalmax" take the first local maximum, or the highest. "firstSEmax" and
    "globalSEmax" take the least k that comes within a margin of that maximum. "Tibs2001SEmax" takes the least k
    that comes within a margin of the next k.
SE_factor : float
    The margin, in standard errors.
"""


@result
class ClusGap(Result):
    """The gap statistic for each number of clusters."""

    r_class = ("clusGap",)
    r_plot = "plot_clusGap"

    Tab: pd.DataFrame
    """A row for each k from 1: the log of the spread within clusters (`logW`), its mean in tables without clusters
    (`E.logW`), their difference (`gap`), and its standard error (`SE.sim`)."""
    call: Annotated[str, Role.SOURCE] = "clusGap(x, FUNcluster, K_max)"
    """The call, as text."""
    spaceH0: str
    """The box in which the tables without clusters were drawn."""
    n: Annotated[int, Role.COUNTS]
    """The number of rows."""
    B: int
    """The number of tables that were drawn."""
    FUNcluster: Callable[..., Any] | MaybeNone = None
    """The function that clustered them."""

    def _report(self, method: GapRule = "firstSEmax", SE_factor: float = 1) -> Report:
        method = match_arg(method, GapRule, "method")
        factor = f", SE.factor={SE_factor:g}" if "SE" in method else ""
        best = maxSE(self.Tab["gap"], self.Tab["SE.sim"], method, SE_factor)
        yield f'Clustering Gap statistic ["clusGap"] from call:\n{self.call}'
        yield f'B={self.B} simulated reference sets, k = 1..{len(self.Tab)}; spaceH0="{self.spaceH0}"'
        yield f" --> Number of clusters (method '{method}'{factor}): {best}"
        yield self.Tab


@public(shares=[_RULE])
def print_clusGap(x: ClusGap, method: GapRule = "firstSEmax", SE_factor: float = 1) -> None:
    """Print a gap statistic with the number of clusters that another of `maxSE`'s rules picks.

    Parameters
    ----------
    x : ClusGap
        The result of `clusGap`.

    Returns
    -------
    None
        It only prints. `maxSE` gives the number.

    Examples
    --------
    >>> print_clusGap(clusGap(data("ruspini"), pam, 5, B=5), "globalmax")
    Clustering Gap statistic ...
     --> Number of clusters (method 'globalmax'): 4...
    """
    print(Printout(x._report(method, SE_factor)))


@public(shares=[NUMERIC_TABLE])
def clusGap(
    x: TableLike,
    FUNcluster: Callable[..., Any] | None = None,
    K_max: int | None = None,
    B: int = 100,
    d_power: float = 1,
    spaceH0: ReferenceSpace = "scaledPCA",
    verbose: bool | None = None,
    *,
    FUN: Callable[..., Any] | None = None,
    **options: Any,
) -> ClusGap:
    """Judge each number of clusters by how much tighter its clusters are than those of uniform random tables.

    Call `set_seed` first for a result that repeats.

    Parameters
    ----------
    FUNcluster, FUN : function
        Give either: `kmeans`, `pam`, `hcut`, or any function of `(x, k)` whose result has a `cluster` field.
    K_max : int
        The most clusters to try, at least 2.
    B : int
        How many random tables to draw.
    d_power : float
        The power of the distances in the spread. 2 gives the paper's statistic, and is far quicker on a large table:
        any other power takes every pair of rows.
    spaceH0 : {"scaledPCA", "original"}
        Whether the random tables fill the box around the data along its principal axes, or along its columns.
    verbose : bool, optional
        Whether to show a progress bar. By default it shows at a prompt or in a notebook.
    **options
        Further arguments of `FUNcluster`, such as `nstart`.

    Returns
    -------
    ClusGap
        `Tab` has the `gap` and its standard error for each k. `maxSE` picks a k from them.

    References
    ----------
    Tibshirani, Walther and Hastie (2001). Estimating the number of clusters in a data set via the gap statistic.
    Journal of the Royal Statistical Society B 63, 411-423.

    Examples
    --------
    >>> gap = clusGap(data("ruspini"), kmeans, K_max=6, B=20, nstart=10)
    >>> maxSE(gap.Tab["gap"], gap.Tab["SE.sim"])
    4
    """
    method = either(FUNcluster, FUN, None, "FUNcluster and FUN")
    table = numeric_table(x, missing=False)
    values = table.values
    space = match_arg(spaceH0, ReferenceSpace, "spaceH0")
    ks = range(2, whole_number(K_max, "K_max", 2, len(values)) + 1)
    B = whole_number(B, "B")
    power = positive(d_power, "d_power")
    draw_reference = _reference_sampler(values, space)

    def draw(turn: int) -> Callable[[], np.ndarray]:
        rows = draw_reference() if turn else values
        return partial(
            _log_spreads, rows, plan_clusters(method, rows if turn else table.like(rows), ks, options), power
        )

    observed, *simulated = replicates(draw, B + 1, values.size, "clusGap", verbose)
    return ClusGap(Tab=_gap_table(observed, simulated), spaceH0=space, n=len(values), B=B, FUNcluster=method)


def _gap_table(observed: np.ndarray, simulated: list[np.ndarray]) -> pd.DataFrame:
    count = len(simulated)
    expected = np.mean(simulated, axis=0)
    variance = np.var(simulated, axis=0, ddof=1) if count > 1 else np.nan
    error = np.sqrt((1 + 1 / count) * variance)
    columns = {"logW": observed, "E.logW": expected, "gap": expected - observed, "SE.sim": error}
    return pd.DataFrame(columns, pd.RangeIndex(1, len(observed) + 1))


def _reference_sampler(values: np.ndarray, space: ReferenceSpace) -> Callable[[], np.ndarray]:
    """Uniform tables in the box that holds the data, along its columns or along its principal axes."""
    n, p = values.shape
    centre = col_means(values)
    centred = values - centre
    axes = np.linalg.svd(centred, full_matrices=False).Vh if space == "scaledPCA" else np.eye(p)
    turned = centred @ axes.T
    low = turned.min(axis=0)[:, None]
    width = np.ptp(turned, axis=0)[:, None]
    varies = np.flatnonzero(width)  # R draws nothing for a fixed value

    def draw() -> np.ndarray:
        columns = np.repeat(low, n, axis=1)
        columns[varies] += width[varies] * stream().uniform(len(varies) * n).reshape(-1, n)
        return columns.T @ axes + centre

    return draw


def _log_spreads(values: np.ndarray, job: Job, power: float) -> np.ndarray:
    """The log of the spread within one cluster, and within the clusters of each partition that the job finds."""
    whole = np.zeros(len(values), np.int64)
    with np.errstate(divide="ignore"):
        return np.log(spreads(values, np.array([whole, *job()]), power) / 2)


@public(shares=[_RULE])
def maxSE(f: VectorLike, SE_f: VectorLike, method: GapRule = "firstSEmax", SE_factor: float = 1) -> int:
    """Pick the number of clusters from a curve with standard errors, such as the gap statistic.

    Parameters
    ----------
    f : vector
        The curve at k = 1, 2 and so on. Higher is better.
    SE_f : vector
        Its standard errors.

    Returns
    -------
    int
        The chosen k.

    Examples
    --------
    >>> maxSE([2, 3, 5, 4.9, 7], [1, 1, 2, 1, 1])
    2
    """
    method = match_arg(method, GapRule, "method")
    curve = numeric_vector(f, "f", missing=True)
    errors = numeric_vector(paired_vector(SE_f, index_of(f), len(curve), "SE_f"), "SE_f", missing=True)
    factor = number(SE_factor, "SE_factor", 0)
    if "SE" not in method:
        factor = 0
    floor = curve - factor * errors
    if method == "Tibs2001SEmax":
        return _first_true(curve[:-1] >= floor[1:]) + 1
    peak = int(np.nanargmax(curve)) if method.startswith("global") else _first_true(curve[1:] <= curve[:-1])
    return _first_true(curve[:peak] >= floor[peak]) + 1


def _first_true(flags: np.ndarray) -> int:
    """Its position, or the one past the end if there is none."""
    return int(np.append(flags, True).argmax())
