"""Seeds and draws, equal to R's."""

import re
from typing import Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import is_number, match_arg, number, warn, whole_number
from .._core.labels import VectorLike, index_of
from .._core.pairing import paired
from .._core.public import public
from .._core.table import numeric_vector
from .stream import stream, stream_to_set
from .weighted_sampling import weighted_distinct, weighted_indices

Kind = Literal["Mersenne-Twister", "default"]
NormalKind = Literal["Inversion", "default"]
SampleKind = Literal["Rejection", "Rounding", "default"]

_LOG_2_SERIES = np.cumsum(np.cumprod(np.log(2) / np.arange(1, 17)))
_KINDS = """
kind : {"Mersenne-Twister", "default"}, optional
    The generator. Only R's default one is mirrored.
normal_kind : {"Inversion", "default"}, optional
    How normal numbers are made. Only R's default way is mirrored.
sample_kind : {"Rejection", "Rounding", "default"}, optional
    How whole numbers are drawn. "Rounding" is the way of R before version 3.6.
"""
_DRAWS = """
n : int or vector
    How many numbers to draw. A vector stands for its length.
size : int, optional
    How many to draw; by default, as many as there are. A fraction is rounded down.
replace : bool
    Whether a value can be drawn more than once.
prob : vector, optional
    A weight for each value. By default all are equally likely.
"""


@public(shares=[_KINDS])
def set_seed(
    seed: int | None,
    kind: Kind | None = None,
    normal_kind: NormalKind | None = None,
    sample_kind: SampleKind | None = None,
) -> None:
    """Start the stream of random numbers where R's set.seed() starts it.

    Every function of rstyle draws from this stream, so the same seed gives the same results here and in R. The main
    thread seeds the stream of the whole process. Any other thread that seeds gets a stream of its own.

    Parameters
    ----------
    seed : int or None
        Any whole number. None takes one from the system.

    References
    ----------
    Matsumoto and Nishimura (1998). Mersenne Twister. ACM Transactions on Modeling and Computer Simulation 8, 3-30.

    Examples
    --------
    >>> set_seed(1)
    >>> runif(2).round(7)
    array([0.2655087, 0.3721239])
    """
    start = None if seed is None else int(number(seed, "seed", -(2**31) + 1, 2**31 - 1))
    RNGkind(kind, normal_kind, sample_kind)
    stream_to_set(choosing_kind=False).seed(start)


@public(shares=[_KINDS])
def RNGkind(
    kind: Kind | None = None, normal_kind: NormalKind | None = None, sample_kind: SampleKind | None = None
) -> list[str]:
    """Choose how whole numbers are drawn, or see what is chosen.

    The choice goes with the stream. Outside the main thread it holds for that thread alone, which then needs its own
    `set_seed`.

    Returns
    -------
    list of str
        The generator, the way of making normal numbers and the way of sampling that were in force before the call.

    Examples
    --------
    >>> RNGkind()
    ['Mersenne-Twister', 'Inversion', 'Rejection']
    """
    before = ["Mersenne-Twister", "Inversion", "Rounding" if stream().rounding else "Rejection"]
    if normal_kind is not None:
        match_arg(normal_kind, NormalKind, "normal_kind")
    if kind is not None:
        match_arg(kind, Kind, "kind")
        chosen = stream_to_set(choosing_kind=False)
        chosen.restart(int(chosen.uniform(1)[0] * (2**32 - 1)))  # R seeds the chosen kind from the old one
    if sample_kind is not None:
        rounding = match_arg(sample_kind, SampleKind, "sample_kind") == "Rounding"
        stream_to_set(choosing_kind=True).rounding = rounding
        if rounding:
            warn("non-uniform 'Rounding' sampler used")
    return before


@public
def RNGversion(vstr: str) -> list[str]:
    """Draw as an earlier version of R did, to repeat a result from before April 2019.

    Parameters
    ----------
    vstr : str
        The version, such as "3.5.0". Sampling changed in 3.6.0, and with it the starts of `kmeans`.

    Returns
    -------
    list of str
        The generator, the way of making normal numbers and the way of sampling that were in force before the call.

    Examples
    --------
    >>> before = RNGversion("4.4.3")
    """
    found = re.match(r"(\d+)\.(\d+)", str(vstr))
    if not found:
        raise ValueError(f"vstr must be a version of R such as '3.5.0', not {vstr!r}")
    version = tuple(map(int, found.groups()))
    if version < (1, 7):
        raise ValueError(f"vstr must be 1.7.0 or later, not {vstr!r}: earlier versions had another generator")
    return RNGkind("Mersenne-Twister", "Inversion", "Rounding" if version < (3, 6) else "Rejection")


@public(shares=[_DRAWS])
def runif(n: int | VectorLike, min: float | VectorLike = 0, max: float | VectorLike = 1) -> np.ndarray:
    """Draw numbers that are equally likely anywhere between two bounds.

    Parameters
    ----------
    min, max : float or vector
        The bounds. A vector is repeated to give a bound for each draw.

    Returns
    -------
    ndarray
        The numbers.

    Examples
    --------
    >>> set_seed(1)
    >>> runif(2, max=10).round(4)
    array([2.6551, 3.7212])
    """
    low = _recycled(min, "min", n)
    high = _recycled(max, "max", n)
    if (high < low).any():
        raise ValueError("max must not be below min")
    varies = high > low  # R draws nothing for a fixed value
    low[varies] += (high - low)[varies] * stream().uniform(int(varies.sum()))
    return low


@public(shares=[_DRAWS])
def rnorm(n: int | VectorLike, mean: float | VectorLike = 0, sd: float | VectorLike = 1) -> np.ndarray:
    """Draw numbers from a normal distribution.

    Parameters
    ----------
    mean, sd : float or vector
        Its mean and standard deviation. A vector is repeated to give a value for each draw.

    Returns
    -------
    ndarray
        The numbers.

    Examples
    --------
    >>> set_seed(1)
    >>> rnorm(2).round(7)
    array([-0.6264538,  0.1836433])
    """
    centre = _recycled(mean, "mean", n)
    spread = _recycled(sd, "sd", n)
    if (spread < 0).any():
        raise ValueError("sd must not be negative")
    varies = spread > 0
    centre[varies] += spread[varies] * stream().normal(int(varies.sum()))
    return centre


@public(shares=[_DRAWS])
def rexp(n: int | VectorLike, rate: float | VectorLike = 1) -> np.ndarray:
    """Draw waiting times from an exponential distribution, by the method of Ahrens and Dieter (1972).

    Parameters
    ----------
    rate : float or vector
        One over the mean. A vector is repeated to give a rate for each draw.

    Returns
    -------
    ndarray
        The numbers.

    Examples
    --------
    >>> set_seed(1)
    >>> rexp(2).round(4)
    array([0.7552, 1.1816])
    """
    rates = _recycled(rate, "rate", n)
    if (rates <= 0).any():
        raise ValueError("rate must be positive")
    return 1 / rates * np.array([_exponential() for _ in rates])


def _exponential() -> float:
    """The leading zero bits of a uniform number count whole halvings, and its other bits place the rest."""
    whole = 0.0
    rest = 2 * stream().uniform(1)[0]
    while rest <= 1:
        whole += _LOG_2_SERIES[0]
        rest *= 2
    rest -= 1
    if rest <= _LOG_2_SERIES[0]:
        return whole + rest
    count = int(np.searchsorted(_LOG_2_SERIES, rest)) + 1
    return whole + stream().uniform(count).min() * _LOG_2_SERIES[0]


@public(shares=[_DRAWS])
def rbinom(n: int | VectorLike, size: int | VectorLike, prob: float | VectorLike) -> np.ndarray:
    """Draw counts of successes, where fewer than 30 successes or failures are expected.

    Parameters
    ----------
    size : int or vector
        The number of trials.
    prob : float or vector
        The chance of success in each.

    Returns
    -------
    ndarray
        The counts.

    Examples
    --------
    >>> set_seed(1)
    >>> rbinom(4, 1, 0.5)
    array([0, 0, 1, 1])
    """
    trials = _recycled(size, "size", n)
    chance = _recycled(prob, "prob", n)
    rarer = np.minimum(chance, 1 - chance)
    if (rarer < 0).any() or (trials < 0).any() or (trials % 1).any():
        raise ValueError("size must be a count, and prob must be between 0 and 1")
    if (trials * rarer >= 30).any():
        raise ValueError("size * min(prob, 1 - prob) must be below 30: R's method for more is not mirrored")
    varies = trials * rarer > 0
    left = np.zeros(len(trials))
    left[varies] = stream().uniform(int(varies.sum()))
    counts = np.zeros(len(trials), np.int64)
    mass = (1 - rarer) ** trials
    while (goes_on := (left >= mass) & (counts < trials)).any():
        left[goes_on] -= mass[goes_on]
        counts[goes_on] += 1
        mass[goes_on] *= (rarer / (1 - rarer) * (trials + 1 - counts))[goes_on] / counts[goes_on]
    return np.where(chance > 0.5, trials - counts, counts).astype(np.int64)


def _recycled(values: Any, name: str, n: Any) -> np.ndarray:
    count = _count(n, "n") if np.ndim(n) == 0 else len(n)
    vector = numeric_vector(np.ravel(values, order="F"), name)
    if not vector.size:
        raise ValueError(f"{name} is empty")
    return vector[np.arange(count) % len(vector)]


def _count(value: Any, name: str) -> int:
    """R truncates, and scripts rely on it: sample(n, 0.7 * n)."""
    return int(number(value, name, 0, 2**52))


@public(shares=[_DRAWS])
def sample(
    x: Any, size: float | None = None, replace: bool = False, prob: VectorLike | None = None
) -> np.ndarray | Any:
    """Draw values at random, or shuffle them.

    Parameters
    ----------
    x : vector, int, list or DataFrame
        The values to draw from. One number stands for 1 to that number. From a DataFrame, columns are drawn.

    Returns
    -------
    ndarray
        The values drawn. A Series, Categorical or DataFrame gives one of its own kind.

    Examples
    --------
    >>> set_seed(1)
    >>> sample(10, 4)
    array([9, 4, 7, 1])
    """
    if isinstance(x, pd.DataFrame):  # a data frame is a list of columns
        return x.iloc[:, sample_int(x.shape[1], size, replace, _beside(x.columns, prob)) - 1]
    if isinstance(x, dict):
        names = list(x)
        drawn = [names[place - 1] for place in sample_int(len(x), size, replace, prob)]
        if len(set(drawn)) < len(drawn):
            raise ValueError("x has names, and one was drawn twice; draw from list(x.values())")
        return {name: x[name] for name in drawn}
    if isinstance(x, list) and not all(map(pd.api.types.is_scalar, x)):
        return [x[place - 1] for place in sample_int(len(x), size, replace, prob)]
    if isinstance(x, range) and len(x) > 1:
        return x.start + x.step * (sample_int(len(x), size, replace, prob) - 1)
    pool: Any = x if isinstance(x, pd.Series | pd.Categorical) else np.ravel(x, order="F")
    if pool.dtype.kind == "U":  # or longer text that is put in later would be cut short
        pool = pool.astype(object)
    if len(pool) == 1:
        only = next(iter(pool))
        if is_number(only) and only >= 1:
            return sample_int(int(only), size, replace, prob)
    return pool.take(sample_int(len(pool), size, replace, _beside(index_of(pool), prob)) - 1)


def _beside(index: pd.Index | None, prob: VectorLike | None) -> VectorLike | None:
    if index is None or prob is None:
        return prob
    return paired(prob, index, len(index), "prob")


@public(shares=[_DRAWS])
def sample_int(
    n: int,
    size: float | None = None,
    replace: bool = False,
    prob: VectorLike | None = None,
    useHash: bool | None = None,
) -> np.ndarray:
    """Draw whole numbers from 1 to `n`.

    Parameters
    ----------
    n : int
        The greatest number that can be drawn.
    useHash : bool, optional
        Whether to draw again on a repeat, and not keep a list of the numbers that are left. The two ways give
        different numbers. By default it is chosen as in R: only for a small sample of more than 10 million.

    Returns
    -------
    ndarray
        The numbers drawn.

    Examples
    --------
    >>> set_seed(1)
    >>> sample_int(3, 5, replace=True)
    array([1, 3, 1, 2, 1])
    """
    n = whole_number(n, "n", 0, 4.5e15)
    count = n if size is None else _count(size, "size")
    if count > n and not (replace and n):
        raise ValueError(f"size is {count}, but there are only {n} values to draw; use replace=True")
    if useHash and (replace or prob is not None or count > n / 2):
        raise ValueError("useHash needs replace=False, no prob, and size at most n / 2")
    if prob is not None:
        draw = weighted_indices if replace else weighted_distinct
        return draw(stream(), _probabilities(prob, n, 1 if replace else count), count) + 1
    if replace:
        return stream().indices(n, count) + 1
    if useHash is None:
        return stream().distinct(n, count) + 1
    if useHash:
        return stream().distinct_by_redrawing(n, count) + 1
    return stream().samples_by_shuffling(n, count, 1)[0] + 1


def _probabilities(prob: VectorLike, n: int, needed: int) -> np.ndarray:
    weights = numeric_vector(prob, "prob", n)
    if (weights < 0).any() or np.count_nonzero(weights) < max(needed, 1):
        raise ValueError(f"prob must have no negative value and at least {max(needed, 1)} positive ones")
    return weights / np.cumsum(weights)[-1]
