"""One EM loop for every model. Data and memberships are held by columns: p x n, and G x n."""

from typing import NamedTuple

import numpy as np

from .._core.kernel import inline, kernel
from .._core.threads import in_threads
from .control import EmControl
from .covariances import IDENTITY, Covariances, Form, estimate, form_of, spheres
from .prior import Imagined, Prior, add_imagined, imagined_rows
from .sweeps import memberships, moments

_REGULAR, _EMPTY, _SINGULAR = range(3)
_REASONS = {_EMPTY: "a component is left with no rows", _SINGULAR: "a covariance matrix is singular"}

# Below this unit, R's fits break down, so there is no stopping point of R's to keep.
_TINY_UNIT = 1e-6


class Unfit(Exception):
    """Why a model cannot be fitted."""


class Mixture(NamedTuple):
    shares: np.ndarray  # that of noise comes last
    means: np.ndarray  # G x p
    covariances: Covariances
    Vinv: float | None = None  # the density of noise


class Rules(NamedTuple):
    model: str  # three letters
    control: EmControl
    unit: float
    prior: Prior | None
    Vinv: float | None

    @property
    def ruler(self) -> float:
        """The length in which convergence is measured: 1 as in R, unless that dwarfs the data."""
        return self.unit if self.unit < _TINY_UNIT else 1.0


class _Plan(NamedTuple):
    """The rules, as kernels take them."""

    form: Form
    imagined: Imagined
    ruler: float
    equal_shares: bool
    Vinv: float  # 0 without noise
    tol: float
    most_steps: int


class Fit(NamedTuple):
    mixture: Mixture
    z: np.ndarray
    loglik: float


def unit_of(x: np.ndarray) -> float:
    """The length against which a covariance is judged singular.

    R's limits are absolute. They suit ordinary data, whose unit is therefore 1. A power of two changes no digit.
    """
    spreads = x.std(axis=1)[np.ptp(x, axis=1) > 0]
    if len(spreads) == 0:
        return 1.0
    if 0 < spreads.max() < 0.1:
        return 2.0 ** np.round(np.log2(spreads.max()))
    if spreads.min() > 1e4:
        return 2.0 ** np.round(np.log2(spreads.min() / 1e4))
    return 1.0


def e_step(x: np.ndarray, mixture: Mixture) -> Fit:
    parts = mixture.shares, mixture.means, *mixture.covariances
    shares, means, *covariances = (np.array(part, np.float64, order="C") for part in parts)
    z = np.empty((len(shares), x.shape[1]))
    return Fit(mixture, z, _expect(x, shares, means, Covariances(*covariances), float(mixture.Vinv or 0), z))


def em(x: np.ndarray, z: np.ndarray, rules: Rules, stop: np.ndarray | None = None, lone: bool = False) -> Fit:
    """From the memberships `z`, which are used up. `lone` asks for the one step that R takes outside EM's loop.

    The fit is abandoned once `stop[0]` is set.
    """
    if stop is None:  # no size tells how long a fit will take, so the main thread only waits, and hears Ctrl-C
        stop = np.zeros(1, np.bool_)
        [fit] = in_threads(lambda flag: em(x, z, rules, flag, lone), [stop], np.inf, stop)
        return fit
    G = len(z) if rules.Vinv is None else len(z) - 1
    mixture = Mixture(np.empty(len(z)), np.empty((G, len(x))), spheres(G, len(x)), rules.Vinv)
    z = np.ascontiguousarray(z)
    try:
        outcome, loglik = _iterate(x, z, _plan(rules, G, lone), *mixture[:3], stop)
    except np.linalg.LinAlgError:
        outcome = _SINGULAR
    if outcome != _REGULAR:
        raise Unfit(_REASONS[outcome])
    return Fit(mixture, z, loglik)


def _plan(rules: Rules, G: int, lone: bool) -> _Plan:
    return _Plan(
        form=form_of(rules.model, rules.control, rules.unit / rules.ruler),
        imagined=imagined_rows(rules.prior, rules.model, G, lone),
        ruler=float(rules.ruler),
        equal_shares=bool(rules.control.equalPro),
        Vinv=float(rules.Vinv or 0),
        tol=float(rules.control.tol[0]),
        most_steps=1 if lone else int(rules.control.itmax[0]),
    )


@kernel
def _iterate(
    x: np.ndarray,
    z: np.ndarray,
    plan: _Plan,
    shares: np.ndarray,
    means: np.ndarray,
    covariances: Covariances,
    stop: np.ndarray,
) -> tuple[int, float]:
    # EM stops at a change relative to the log-likelihood, which a tiny unit would inflate.
    shift = x.size * np.log(plan.ruler)
    loglik = np.inf
    for _ in range(plan.most_steps):
        outcome = _maximise(x, z, plan, shares, means, covariances, stop)
        if outcome != _REGULAR:
            return outcome, loglik
        last = loglik
        loglik = _expect(x, shares, means, covariances, plan.Vinv, z)
        tolerated = plan.tol * (1 + abs(loglik + shift))
        if stop[0] or not abs(loglik - last) > tolerated:  # NaN stops it too
            break
    return _REGULAR, loglik


@inline
def _maximise(
    x: np.ndarray,
    z: np.ndarray,
    plan: _Plan,
    shares: np.ndarray,
    means: np.ndarray,
    covariances: Covariances,
    stop: np.ndarray,
) -> int:
    """Renew the shares, the means and the covariances."""
    n = x.shape[1]
    G = len(means)
    totals, scatter = moments(x, z, means, plan.form.orientation == IDENTITY)
    for k in range(len(z)):
        shares[k] = totals[k] / n
        if k < G and totals[k] <= np.sqrt(plan.form.eps):
            return _EMPTY
    if plan.equal_shares:
        shares[:G] = (1 - shares[G:].sum()) / G
    sizes = totals[:G]
    if len(plan.imagined.mean):
        add_imagined(plan.imagined, means, scatter, sizes, n)
    cells = scatter.ravel()
    for cell in range(len(cells)):
        cells[cell] /= plan.ruler**2
    is_regular = estimate(plan.form, scatter, sizes, covariances, stop)
    for k in range(G):
        covariances.scale[k] *= plan.ruler**2
    return _REGULAR if is_regular else _SINGULAR


@kernel
def _expect(
    x: np.ndarray, shares: np.ndarray, means: np.ndarray, covariances: Covariances, Vinv: float, z: np.ndarray
) -> float:
    """Renew the memberships, and return the log-likelihood."""
    G, p = means.shape
    scale, shape, axes = covariances
    whitening = np.empty((G, p, p))
    peaks = np.empty(len(shares))
    for k in range(G):
        peaks[k] = np.log(shares[k]) - p / 2 * np.log(2 * np.pi * scale[k])
        for j in range(p):
            deviation = np.sqrt(scale[k] * shape[k, j])
            for i in range(p):
                whitening[k, j, i] = axes[k, i, j] / deviation
    if len(shares) > G:
        peaks[G] = np.log(shares[G]) + np.log(Vinv)
    return memberships(x, means, whitening, peaks, z)
