"""Lines through points. Each function gives the line's height at `at`, and half the width of its 95% band."""

import numpy as np
import scipy

_SPAN = 0.75  # the share of the points that each local fit uses


def _straight(x: np.ndarray, y: np.ndarray, at: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    fit = scipy.stats.linregress(x, y)
    spread = np.sqrt(x.var() + (at - x.mean()) ** 2)
    return fit.intercept + fit.slope * at, scipy.stats.t.ppf(0.975, len(x) - 2) * fit.stderr * spread


def _local_weights(x: np.ndarray, centre: float, span: float) -> np.ndarray:
    """What each y adds to a parabola that is fitted around `centre`, with tricube weights."""
    distances = np.abs(x - centre)
    reach = np.sort(distances)[int(min(span, 1) * len(x)) - 1] or distances[distances > 0].min()
    roots = (1 - (distances / reach).clip(max=1) ** 3) ** 1.5
    return np.linalg.pinv(np.vander((x - centre) / reach, 3) * roots[:, None])[-1] * roots


def loess(
    x: np.ndarray, y: np.ndarray, at: np.ndarray, span: float = _SPAN, level: float = 0.95
) -> tuple[np.ndarray, np.ndarray]:
    weights = np.array([_local_weights(x, centre, span) for centre in at])
    line = weights @ y
    gains = (weights**2).sum(axis=1)
    leverages = weights[np.searchsorted(at, x).clip(max=len(at) - 1), np.arange(len(x))]
    freedom = max(len(x) - 2 * leverages.sum() + np.interp(x, at, gains).sum(), 1)
    variance = ((y - np.interp(x, at, line)) ** 2).sum() / freedom
    return line, scipy.stats.t.ppf((1 + level) / 2, freedom) * np.sqrt(variance * gains)


SMOOTHERS = {"lm": _straight, "loess": loess}
