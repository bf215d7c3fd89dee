"""The numbers behind histograms, box plots and density curves."""

from typing import Any, Literal

import numpy as np
import scipy

from .._core.arguments import as_list, match_arg, number, positive, whole_number
from .._core.labels import VectorLike, label_text
from .._core.public import public
from .._core.result import Result, result
from .._core.table import numeric_table, numeric_vector
from ..base.pretty import pretty

_MOST_CELLS = 10**6


def name_of(x: Any) -> str:
    return label_text(getattr(x, "name", None) or "x")


@result
class Histogram(Result):
    """The counts of a vector's values in cells."""

    r_class = ("histogram",)
    r_plot = "plot_histogram"

    breaks: np.ndarray
    """The edges of the cells."""
    counts: np.ndarray
    """The number of values in each cell."""
    density: np.ndarray
    """Each cell's share of the values, over its width."""
    mids: np.ndarray
    """The middle of each cell."""
    xname: str
    """The name of the vector."""
    equidist: bool
    """Whether the cells are equally wide."""


def _cell_count(values: np.ndarray, rule: str) -> float:
    rule = match_arg(rule.lower(), ("sturges", "scott", "fd", "freedman-diaconis"), "breaks")
    if rule == "sturges" or not np.ptp(values):
        return np.ceil(np.log2(len(values)) + 1) if rule == "sturges" else 1
    spread = 3.5 * values.std(ddof=1)
    if rule != "scott":
        rounded = np.array([float(f"{value:.5g}") for value in values])
        tails = 0.5 ** np.arange(2, 10)  # where the quartiles are tied, the next wider pair of quantiles serves
        widths = (np.quantile(rounded, 1 - tails) - np.quantile(rounded, tails)) / (1 - 2 * tails)
        spread = next((width for width in widths if width), spread)
    return np.ceil(np.ptp(values) / spread * len(values) ** (1 / 3))


def histogram_of(x: VectorLike, breaks: Any, include_lowest: bool, right: bool, xname: str | None = None) -> Histogram:
    values = numeric_table(x, missing=True, infinite=True).values.ravel()
    values = values[np.isfinite(values)]
    if not len(values):
        raise ValueError("x has no finite value")
    if isinstance(breaks, str):
        breaks = min(_cell_count(values, breaks), _MOST_CELLS)
    edges = np.sort(numeric_vector(as_list(breaks), "breaks"))
    if len(edges) == 1:
        edges = pretty(values, number(edges[0], "breaks", 1, _MOST_CELLS), min_n=1)
    widths = np.diff(edges)
    if not len(widths) or not widths.all():
        raise ValueError("breaks must be a rule, a count, or edges that all differ")
    # A value that misses an edge by rounding alone counts as on it.
    usual = np.median(widths) if len(edges) > 5 else widths.min()
    fuzz = 1e-7 * (np.ptp(values) if len(edges) <= 3 else usual)
    shifts = np.full(len(edges), fuzz if right else -fuzz)
    if include_lowest:
        shifts[0 if right else -1] *= -1
    cells = np.searchsorted(edges + shifts, values, "left" if right else "right") - 1
    if include_lowest:
        cells[values == edges[0]] = 0
        cells[values == edges[-1]] = len(widths) - 1
    if cells.min() < 0 or cells.max() >= len(widths):
        raise ValueError(f"breaks must span x, which runs from {values.min():g} to {values.max():g}")
    counts = np.bincount(cells, minlength=len(widths))
    return Histogram(
        breaks=edges,
        counts=counts,
        density=counts / (len(values) * widths),
        mids=(edges[1:] + edges[:-1]) / 2,
        xname=xname or name_of(x),
        equidist=bool(np.ptp(widths) < 1e-7 * np.ptp(edges)),
    )


@public
def fivenum(x: VectorLike, na_rm: bool = True) -> np.ndarray:
    """Tukey's five numbers: the least value, the lower hinge, the median, the upper hinge and the greatest value.

    Parameters
    ----------
    x : vector
        The numbers.
    na_rm : bool
        Whether to leave out missing values. Otherwise one makes all five missing.

    Returns
    -------
    ndarray
        The five numbers.

    Examples
    --------
    >>> five = fivenum([1, 2, 3, 10])
    """
    values = numeric_vector(x, "x", missing=True)
    known = np.sort(values[~np.isnan(values)])
    n = len(known)
    if not n or (n < len(values) and not na_rm):
        return np.full(5, np.nan)
    hinge = ((n + 3) // 2) / 2 - 1
    depths = np.array([0, hinge, (n - 1) / 2, n - 1 - hinge, n - 1])
    return (known[np.floor(depths).astype(int)] + known[np.ceil(depths).astype(int)]) / 2


@result
class BoxplotStats(Result):
    """The numbers of one box."""

    r_known_by_fields = True

    stats: np.ndarray
    """The lower whisker's end, the lower hinge, the median, the upper hinge and the upper whisker's end."""
    n: int
    """The number of values that are not missing."""
    conf: np.ndarray
    """The ends of the notch."""
    out: np.ndarray
    """The values beyond the whiskers."""


@public
def boxplot_stats(x: VectorLike, coef: float = 1.5) -> BoxplotStats:
    """The hinges, whiskers and outliers of a vector.

    Parameters
    ----------
    x : vector
        The numbers. Missing ones are left out.
    coef : float
        How far a whisker may reach, in lengths of the box. With 0 it reaches every value.

    Returns
    -------
    BoxplotStats
        The numbers of the box.

    Examples
    --------
    >>> outliers = boxplot_stats([1, 2, 3, 4, 30]).out
    """
    values = numeric_vector(x, "x", missing=True)
    values = values[~np.isnan(values)]
    stats = fivenum(values)
    length = stats[3] - stats[1]
    is_out = np.zeros(len(values), bool)
    if number(coef, "coef", 0):
        is_out = (values < stats[1] - coef * length) | (values > stats[3] + coef * length)
    if is_out.any():
        stats[[0, 4]] = [values[~is_out].min(), values[~is_out].max()]
    notch = 1.58 * length / np.sqrt(max(len(values), 1))
    return BoxplotStats(stats=stats, n=len(values), conf=stats[2] + np.array([-notch, notch]), out=values[is_out])


@result
class Density(Result):
    """A smooth estimate of a vector's distribution."""

    r_class = ("density",)
    r_plot = "plot_density"

    x: np.ndarray
    """The places of the estimate."""
    y: np.ndarray
    """The density at each place."""
    bw: float
    """The standard deviation of the kernel."""
    n: int
    """The number of values."""


def _bandwidth(values: np.ndarray, rule: str) -> float:
    rule = match_arg(rule.lower(), ("nrd0", "nrd"), "bw")
    if len(values) < 2:
        raise ValueError("x needs at least 2 values to choose bw")
    deviation = values.std(ddof=1) if np.ptp(values) else 0
    spread = min(deviation, np.ptp(np.quantile(values, [0.25, 0.75])) / 1.34)
    if rule == "nrd":
        return 1.06 * spread * len(values) ** -0.2
    return 0.9 * (spread or deviation or abs(values[0]) or 1) * len(values) ** -0.2


@public
def density(
    x: VectorLike,
    bw: float | str = "nrd0",
    adjust: float = 1,
    kernel: Literal["gaussian"] = "gaussian",
    *,
    n: int = 512,
    from_: float | None = None,
    to: float | None = None,
    cut: float = 3,
    na_rm: bool = False,
) -> Density:
    """Estimate a density by smoothing the values with a normal curve.

    Parameters
    ----------
    x : vector
        The numbers.
    bw : float or {"nrd0", "nrd"}
        The standard deviation of the kernel, or Silverman's or Scott's rule for it.
    adjust : float
        A factor for `bw`.
    kernel : {"gaussian"}
        The shape of the kernel.
    n : int
        The number of places.
    from_, to : float, optional
        The first and the last place.
    cut : float
        How many bandwidths they lie past the values, by default.
    na_rm : bool
        Whether to leave out missing values, which are otherwise refused.

    Returns
    -------
    Density
        The curve, for `plot` and `lines`.

    Examples
    --------
    >>> curve = density(data("faithful")["waiting"])
    """
    match_arg(kernel, ("gaussian",), "kernel")
    values = numeric_vector(x, "x", missing=na_rm)
    values = numeric_vector(values[~np.isnan(values)], "x")
    if not len(values):
        raise ValueError("x has no values")
    width = positive(_bandwidth(values, bw) if isinstance(bw, str) else bw, "bw") * positive(adjust, "adjust")
    first = values.min() - number(cut, "cut") * width if from_ is None else number(from_, "from_")
    last = values.max() + cut * width if to is None else number(to, "to")
    places = np.linspace(first, last, whole_number(n, "n", 1, _MOST_CELLS))
    size = max(512, 2 ** int(np.ceil(np.log2(n))))
    grid, step = np.linspace(first - 4 * width, last + 4 * width, size, retstep=True)
    positive(step, "to - from_")
    # Each value is shared between the two nearest points of the grid, which has a spare point at each end.
    at = (values - grid[0]) / step + 1
    left, share = np.divmod(at[(at >= 0) & (at < size + 1)], 1)
    mass = np.bincount(left.astype(int), 1 - share, size + 2) + np.bincount(left.astype(int) + 1, share, size + 2)
    bell = np.exp(-0.5 * (np.arange(1 - size, size) * step / width) ** 2) / (width * np.sqrt(2 * np.pi))
    smooth = scipy.signal.convolve(bell, mass[1:-1] / len(values), "valid").clip(0)
    return Density(x=places, y=np.interp(places, grid, smooth), bw=float(width), n=len(values))
