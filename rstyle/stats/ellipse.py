"""Outlines of a group of points in the plane."""

from typing import Any

import numpy as np

# The defaults of MASS::cov.trob, which ggplot2 uses.
_T_DEGREES = 5
_T_STEPS = 25
_T_TOLERANCE = 0.01

_SPANNING_STEPS = 5000
_SPANNED = 2.01  # on the smallest ellipse, the greatest squared distance is the number of dimensions


def confidence_ellipse(centre: np.ndarray, covariance: np.ndarray, level: float, count: int = 100) -> np.ndarray:
    """A contour of a normal distribution, traced as by Murdoch and Chow (1996)."""
    spread = np.sqrt(np.diag(covariance))
    correlation = 0.0
    if spread.all():
        correlation = np.clip(covariance[0, 1] / spread.prod(), -1, 1)
    phase = np.arccos(correlation) / 2
    angles = np.linspace(0, 2 * np.pi, count)[:, None] + [phase, -phase]
    radius = np.sqrt(-2 * np.log1p(-level))
    return centre + radius * spread * np.cos(angles)


def data_ellipse(points: np.ndarray, kind: str, level: float) -> np.ndarray:
    """ggplot2's ellipse of type norm, t or euclid. Points on a line give a flat one."""
    centre = points.mean(axis=0)
    covariance = np.cov(points.T)
    circle = _circle(52)
    if kind == "euclid":
        return centre + level * circle
    if kind == "t" and np.linalg.matrix_rank(covariance) == 2:
        centre, covariance = _student_moments(points)
    degrees = len(points) - 1
    radius = np.sqrt(degrees * ((1 - level) ** (-2 / degrees) - 1))  # twice the F quantile, in closed form
    return centre + radius * circle @ _cholesky(covariance)


def _cholesky(covariance: np.ndarray) -> np.ndarray:
    """The upper triangular root of a 2 x 2 covariance matrix, which may be singular."""
    first = np.sqrt(covariance[0, 0])
    across = covariance[0, 1] / first if first else 0
    rest = max(covariance[1, 1] - across**2, 0)
    return np.array([[first, across], [0, np.sqrt(rest)]])


def _squared_distances(centred: np.ndarray, covariance: np.ndarray) -> np.ndarray:
    return (centred @ np.linalg.pinv(covariance) * centred).sum(axis=1)


def _student_moments(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The centre and scatter of a multivariate t, by the reweighting of Kent, Tyler and Vardi (1994)."""
    centre = points.mean(axis=0)
    weights = np.full(len(points), 1 + 2 / _T_DEGREES)
    for _ in range(_T_STEPS):
        before = weights
        centred = points - centre
        scatter = centred.T * weights @ centred / weights.sum()
        weights = (_T_DEGREES + 2) / (_T_DEGREES + _squared_distances(centred, scatter))
        centre = weights @ points / weights.sum()
        if np.abs(weights - before).max() < _T_TOLERANCE:
            break
    return centre, centred.T * weights @ centred / len(points)


def convex_hull(points: np.ndarray) -> np.ndarray:
    """The corners in order, by Andrew's monotone chain, which also takes one point or a line of them."""
    ordered = np.unique(_without_core(points), axis=0).tolist()
    corners = []
    for side in (ordered, ordered[::-1]):
        chain: list[list[float]] = []
        for point in side:
            while len(chain) > 1 and not _turns_left(chain[-2], chain[-1], point):
                chain.pop()
            chain.append(point)
        corners += chain[:-1]
    return np.array(corners or ordered)


def _without_core(points: np.ndarray) -> np.ndarray:
    """Drops the points strictly inside the polygon of the extremes in eight directions (Akl and Toussaint 1978)."""
    x, y = points.T
    ways = (x, x + y, y, y - x)
    extremes = points[[way.argmax() for way in ways] + [way.argmin() for way in ways]]
    sides = [(a, b) for a, b in zip(extremes, np.roll(extremes, -1, axis=0)) if (a != b).any()]
    if len(sides) < 3:
        return points
    is_inside = np.all([_turns_left(a, b, (x, y)) for a, b in sides], axis=0)
    return points[~is_inside]


def _turns_left(a: Any, b: Any, c: Any) -> Any:
    return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])


def spanning_ellipse(points: np.ndarray, least_area: bool = True, count: int = 100) -> np.ndarray:
    """An ellipse around all the points: the smallest (Titterington 1976), or one shaped by their covariance."""
    weights = np.full(len(points), 1 / len(points))
    ridge = np.zeros((2, 2))
    if np.linalg.matrix_rank(points - points[0]) < 2:  # gives a line some width
        ridge = 1e-4 * np.ptp(points) ** 2 * np.eye(2)
    for _ in range(_SPANNING_STEPS if least_area else 1):
        centre = weights @ points
        centred = points - centre
        covariance = centred.T @ (weights[:, None] * centred) + ridge
        distances = _squared_distances(centred, covariance)
        if distances.max() <= _SPANNED:
            break
        weights = weights * (1 + distances) / (weights @ (1 + distances))
    return ellipse_of(centre, covariance * distances.max(), count)


def ellipse_of(centre: np.ndarray, covariance: np.ndarray, count: int = 100) -> np.ndarray:
    """The points at a Mahalanobis distance of 1."""
    values, vectors = np.linalg.eigh(covariance)
    radii = np.sqrt(values.clip(0))
    return centre + _circle(count) * radii @ vectors.T


def _circle(count: int) -> np.ndarray:
    angles = np.linspace(0, 2 * np.pi, count)
    return np.column_stack([np.cos(angles), np.sin(angles)])
