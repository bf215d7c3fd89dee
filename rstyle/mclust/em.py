"""One EM loop for every model. Data and memberships are held by columns: p x n, and G x n."""

from typing import NamedTuple

import numpy as np

from .._core.kernel import kernel
from .control import EmControl
from .covariances import SINGULAR, Covariances, Unfit, estimate


class Mixture(NamedTuple):
    shares: np.ndarray
    means: np.ndarray  # G x p
    covariances: Covariances


class Fit(NamedTuple):
    mixture: Mixture
    z: np.ndarray
    loglik: float


def m_step(x: np.ndarray, z: np.ndarray, model: str, control: EmControl, last: Covariances | None = None) -> Mixture:
    sizes = z.sum(axis=1)
    if sizes.min() <= np.sqrt(control.eps):
        raise Unfit("a component is left with no rows")
    means = z @ x.T / sizes[:, None]
    try:
        with np.errstate(all="ignore"):
            covariances = estimate(model, _scatter(x, z, means), sizes, last, control)
    except np.linalg.LinAlgError:
        raise Unfit(SINGULAR) from None
    return Mixture(np.full(len(z), 1 / len(z)) if control.equalPro else sizes / x.shape[1], means, covariances)


def e_step(x: np.ndarray, mixture: Mixture) -> Fit:
    scale, shape, axes = mixture.covariances
    whitening = (axes / np.sqrt(scale[:, None] * shape)[:, None, :]).transpose(0, 2, 1).copy()
    peaks = np.log(mixture.shares) - len(x) / 2 * np.log(2 * np.pi * scale)
    z = _log_densities(x, mixture.means, whitening, peaks)
    highest = z.max(axis=0)
    z -= highest
    np.exp(np.maximum(z, -700, out=z), out=z)  # subnormal numbers are slow
    totals = z.sum(axis=0)
    z /= totals
    return Fit(mixture, z, float(highest.sum() + np.log(totals).sum()))


def em(x: np.ndarray, z: np.ndarray, model: str, control: EmControl) -> Fit:
    fit = e_step(x, m_step(x, z, model, control))
    for _ in range(control.itmax[0] - 1):
        last, fit = fit, e_step(x, m_step(x, fit.z, model, control, fit.mixture.covariances))
        if not abs(fit.loglik - last.loglik) > control.tol[0] * (1 + abs(fit.loglik)):
            break
    return fit


@kernel
def _scatter(x: np.ndarray, z: np.ndarray, means: np.ndarray) -> np.ndarray:
    p, n = x.shape
    scatter, centred, weighted = np.empty((len(z), p, p)), np.empty((p, n)), np.empty((p, n))
    for k in range(len(z)):
        for j in range(p):
            for i in range(n):
                centred[j, i] = x[j, i] - means[k, j]
            for i in range(n):
                weighted[j, i] = centred[j, i] * z[k, i] if z[k, i] > 1e-200 else 0.0
        np.dot(weighted, centred.T, scatter[k])
    return scatter


@kernel
def _log_densities(x: np.ndarray, means: np.ndarray, whitening: np.ndarray, peaks: np.ndarray) -> np.ndarray:
    p, n = x.shape
    logs, centred, white = np.empty((len(means), n)), np.empty((p, n)), np.empty((p, n))
    for k in range(len(means)):
        for j in range(p):
            for i in range(n):
                centred[j, i] = x[j, i] - means[k, j]
        np.dot(whitening[k], centred, white)
        logs[k] = peaks[k]
        for j in range(p):
            for i in range(n):
                logs[k, i] -= white[j, i] ** 2 / 2
    return logs
