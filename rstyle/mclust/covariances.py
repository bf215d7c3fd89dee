"""The M-step for covariances (Celeux and Govaert 1995): first the axes, then volume and shape along them.

A singular matrix leaves NaN, which spreads to the estimate and is found there.
"""

from typing import NamedTuple

import numpy as np

from .._core.kernel import inline, kernel
from .control import EmControl
from .factoring import is_finite, largest_spread, principal, triangular

IDENTITY, EQUAL, VARYING = range(3)

# R has no limit. An M-step that takes this many is sliding towards a singular matrix.
_MOST_INNER_STEPS = 100_000


class Covariances(NamedTuple):
    """Along the columns of `axes[k]`, component k has the independent variances `scale[k] * shape[k]`.

    Shapes multiply to 1, and the axes span a unit volume. They are orthonormal, except under EEE and VVV,
    where a triangular factor is the more exact.
    """

    scale: np.ndarray
    shape: np.ndarray
    axes: np.ndarray

    def matrices(self) -> np.ndarray:
        back = np.linalg.inv(self.axes)
        return back.transpose(0, 2, 1) @ ((self.scale[:, None] * self.shape)[:, :, None] * back)


class Form(NamedTuple):
    """A covariance model, and when its estimate stops or gives up."""

    volume: int
    shape: int
    orientation: int
    eps: float  # the share below which a variance counts as 0
    floor: float  # likewise, for the volume and the shape that result
    unit: float  # the length against which volumes are judged
    tol: float
    most_steps: int


def form_of(model: str, control: EmControl, unit: float) -> Form:
    volume, shape, orientation = map("IEV".index, model)
    eps = float(control.eps)
    floor = eps
    if model in ("EEE", "VVV"):  # their triangular factors are judged instead
        floor = 0.0
    elif model in ("VEE", "EVE", "VVE", "EVV"):
        floor = float(np.sqrt(eps))
    most_steps = min(int(control.itmax[1]), _MOST_INNER_STEPS)
    return Form(volume, shape, orientation, eps, floor, float(unit), float(control.tol[1]), most_steps)


def spheres(G: int, p: int) -> Covariances:
    """Where the models that iterate start from."""
    return Covariances(np.ones(G), np.ones((G, p)), np.tile(np.eye(p), (G, 1, 1)))


@inline
def estimate(form: Form, scatter: np.ndarray, sizes: np.ndarray, found: Covariances, stop: np.ndarray) -> bool:
    """Renew `found`, from each component's scatter matrix and size. Returns whether all are regular."""
    G, p, _ = scatter.shape
    scale, shape, axes = found
    if not is_finite(scatter.reshape(G * p, p)):
        return False
    spreads = np.empty((G, p))  # each component's sums of squares along its axes
    if form.orientation == IDENTITY:
        for k in range(G):
            for j in range(p):
                spreads[k, j] = scatter[k, j, j]
    elif form.volume == form.shape == form.orientation:
        _triangular_axes(form, scatter, sizes, spreads, axes)
    elif form.orientation == VARYING:
        for k in range(G):
            principal(scatter[k], spreads[k], axes[k])
    else:
        largest = np.empty(G)
        for k in range(G):
            largest[k] = largest_spread(scatter[k], form.floor * form.unit**2)
            if np.isnan(largest[k]):
                return False
        if form.shape == EQUAL:
            common = _common_form(form, scatter, sizes, scale)
            if not is_finite(common):
                return False
            principal(common, shape[0], axes[0])
            _share_first(shape)
            _share_first(axes)
            return _is_regular(form, scale, shape)
        if not _common_axes(form, scatter, largest, spreads, found, stop):
            return False
    if form.volume == VARYING and form.shape == EQUAL:
        _common_shape(form, spreads, sizes, scale, shape)
    else:
        _volume_and_shape(form, spreads, sizes, scale, shape)
    return _is_regular(form, scale, shape)


@kernel
def _is_regular(form: Form, scale: np.ndarray, shape: np.ndarray) -> bool:
    regular = 0
    for value in scale:
        regular += value > form.floor * form.unit**2
    for value in shape.flat:
        regular += value > form.floor
    return regular == scale.size + shape.size


@kernel
def _least(values: np.ndarray) -> float:
    """NaN if any is. numba's own `min()` is slow to compile."""
    least = np.inf
    for value in values.flat:
        if value < least or np.isnan(value):
            least = value
    return least


@kernel
def _share_first(values: np.ndarray) -> None:
    """Give every component what the first has."""
    each = values.size // len(values)
    for cell in range(each, values.size):
        values.flat[cell] = values.flat[cell - each]


@kernel
def _to_shape(spreads: np.ndarray, shape: np.ndarray) -> float:
    """Fill `shape` with the spreads over their geometric mean, and return that."""
    logs = 0.0
    for spread in spreads:
        logs += np.log(spread)
    volume = np.exp(logs / len(spreads))
    for j in range(len(spreads)):
        shape[j] = spreads[j] / volume
    return volume


@kernel
def _pooled(scatter: np.ndarray, divisors: np.ndarray) -> np.ndarray:
    G, p, _ = scatter.shape
    total = np.zeros((p, p))
    for k in range(G):
        for i in range(p):
            for j in range(p):
                total[i, j] += scatter[k, i, j] / divisors[k]
    return total


@kernel
def _triangular_axes(form: Form, scatter: np.ndarray, sizes: np.ndarray, spreads: np.ndarray, axes: np.ndarray) -> None:
    G, p = spreads.shape
    if form.volume == EQUAL:
        triangular(_pooled(scatter, np.full(G, sizes.sum())), form.eps, form.unit, spreads[0], axes[0])
        _share_first(spreads)
        _share_first(axes)
    else:
        for k in range(G):
            triangular(_pooled(scatter[k : k + 1], sizes[k:]), form.eps, form.unit, spreads[k], axes[k])
    for k in range(G):
        for j in range(p):
            spreads[k, j] *= sizes[k]


@kernel
def _volume_and_shape(form: Form, spreads: np.ndarray, sizes: np.ndarray, scale: np.ndarray, shape: np.ndarray) -> None:
    G, p = spreads.shape
    total = 0.0
    if form.shape == EQUAL:
        for k in range(1, G):
            for j in range(p):
                spreads[0, j] += spreads[k, j]
        total = _to_shape(spreads[0], shape[0])
        _share_first(shape)
    else:
        for k in range(G):
            volume = spreads[k].sum() / p if form.shape == IDENTITY else _to_shape(spreads[k], shape[k])
            scale[k] = volume / sizes[k]
            total += volume
    if form.volume == EQUAL:
        scale[:] = total / sizes.sum()


@kernel
def _common_form(form: Form, scatter: np.ndarray, sizes: np.ndarray, scale: np.ndarray) -> np.ndarray:
    """The matrix of determinant 1 that each component's volume in `scale` multiplies. The two are found in turns."""
    G, p, _ = scatter.shape
    spreads = np.empty(p)
    turned = np.empty((p, p))
    for k in range(G):
        triangular(scatter[k], 0.0, 1.0, spreads, turned)
        if np.isnan(spreads[0]):
            return np.full((p, p), np.nan)
    scale[:] = 1.0
    common = turned
    target = np.inf
    for _ in range(form.most_steps):
        common = _pooled(scatter, scale)
        triangular(common, 0.0, 1.0, spreads, turned)
        volume = _to_shape(spreads, spreads)
        scale[:] = 0.0
        for i in range(p):
            for j in range(p):
                common[i, j] /= volume
                inverse = 0.0
                for axis in range(p):
                    inverse += turned[i, axis] * turned[j, axis] / spreads[axis]
                for k in range(G):
                    scale[k] += scatter[k, i, j] * inverse
        previous = target
        target = 0.0
        for k in range(G):
            scale[k] /= p * sizes[k]
            target += p * sizes[k] * (1 + np.log(scale[k]))
        if not abs(target - previous) > form.tol * (1 + abs(target)):
            break
    return common


@kernel
def _common_shape(form: Form, spreads: np.ndarray, sizes: np.ndarray, scale: np.ndarray, shape: np.ndarray) -> None:
    """Each component's volume and the one shape, found in turns from the last shape."""
    G, p = spreads.shape
    scale[:] = 1.0
    renewed = np.empty(p)
    for _ in range(form.most_steps):
        change = 0.0
        is_regular = True
        renewed[:] = 0.0
        for k in range(G):
            volume = 0.0
            for j in range(p):
                volume += spreads[k, j] / shape[0, j]
            volume /= p * sizes[k]
            for j in range(p):
                renewed[j] += spreads[k, j] / volume
            change = max(change, abs(scale[k] - volume) / (1 + volume))
            is_regular &= volume > form.floor
            scale[k] = volume
        _to_shape(renewed, renewed)
        for j in range(p):
            change = max(change, abs(shape[0, j] - renewed[j]) / (1 + renewed[j]))
            is_regular &= renewed[j] > form.floor
            shape[0, j] = renewed[j]
        if not (change > form.tol and is_regular):
            break
    _share_first(shape)


@kernel
def _common_axes(
    form: Form, scatter: np.ndarray, largest: np.ndarray, spreads: np.ndarray, found: Covariances, stop: np.ndarray
) -> bool:
    """The one orientation, by Browne and McNicholas's (2014) two majorizations in turn, and the spreads along it."""
    G, p = spreads.shape
    shape = found.shape
    axes = found.axes[0]
    stacked = scatter.reshape(G * p, p)
    turned = np.empty((G * p, p))  # each scatter matrix times the axes
    np.dot(stacked, axes, turned)
    slope = np.empty((p, p))
    target = np.inf
    for _ in range(form.most_steps):
        for by_scatter in (True, False):
            slope[:] = 0.0
            for k in range(G):
                thinnest = _least(shape[k])
                for i in range(p):
                    for j in range(p):
                        own = turned[k * p + i, j]
                        bound = largest[k] * axes[i, j] / shape[k, j] if by_scatter else own / thinnest
                        slope[i, j] += own / shape[k, j] - bound
            if not is_finite(slope):
                return False
            left, _, right = np.linalg.svd(slope)
            np.dot(left, right, axes)
            np.dot(stacked, axes, turned)
        previous = target
        target = 0.0
        for k in range(G):
            for j in range(p):
                spreads[k, j] = 0.0
                for i in range(p):
                    spreads[k, j] += axes[i, j] * turned[k * p + i, j]
            target += p * _to_shape(spreads[k], shape[k])
        if stop[0] or not (abs(target - previous) > form.tol * (1 + target) and _least(shape) >= form.floor):
            break
    _share_first(found.axes)
    return True
