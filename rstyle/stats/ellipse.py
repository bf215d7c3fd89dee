"""Outlines of a group of points in the plane."""

import numpy as np

_T_DEGREES, _T_STEPS, _T_TOLERANCE = 5, 25, 0.01  # the defaults of MASS::cov.trob, which ggplot2 uses


def confidence_ellipse(centre: np.ndarray, covariance: np.ndarray, level: float, count: int = 100) -> np.ndarray:
    """A contour of a normal distribution, traced as by Murdoch and Chow (1996)."""
    spread = np.sqrt(np.diag(covariance))
    phase = np.arccos(np.clip(covariance[0, 1] / spread.prod(), -1, 1) if spread.all() else 0) / 2
    angles = np.linspace(0, 2 * np.pi, count)[:, None] + [phase, -phase]
    return centre + np.sqrt(-2 * np.log1p(-level)) * spread * np.cos(angles)


def data_ellipse(points: np.ndarray, kind: str, level: float) -> np.ndarray:
    """ggplot2's ellipse of type norm, t or euclid. Points on a line give a flat one."""
    centre, covariance = points.mean(axis=0), np.cov(points.T)
    angles = np.linspace(0, 2 * np.pi, 52)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    if kind == "euclid":
        return centre + level * circle
    if kind == "t" and np.linalg.matrix_rank(covariance) == 2:
        centre, covariance = _student_moments(points)
    across = covariance[0, 1] / np.sqrt(covariance[0, 0]) if covariance[0, 0] else 0
    cholesky = [[np.sqrt(covariance[0, 0]), across], [0, np.sqrt(max(covariance[1, 1] - across**2, 0))]]
    degrees = len(points) - 1
    radius = np.sqrt(degrees * ((1 - level) ** (-2 / degrees) - 1))  # twice the F quantile, in closed form
    return centre + radius * circle @ cholesky


def _student_moments(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The centre and scatter of a multivariate t, by the reweighting of Kent, Tyler and Vardi (1994)."""
    centre, weights = points.mean(axis=0), np.full(len(points), 1 + 2 / _T_DEGREES)
    for _ in range(_T_STEPS):
        centred, before = points - centre, weights
        inverse = np.linalg.pinv(centred.T * weights @ centred / weights.sum())
        weights = (_T_DEGREES + 2) / (_T_DEGREES + (centred @ inverse * centred).sum(axis=1))
        centre = weights @ points / weights.sum()
        if np.abs(weights - before).max() < _T_TOLERANCE:
            break
    return centre, centred.T * weights @ centred / len(points)


def convex_hull(points: np.ndarray) -> np.ndarray:
    """The corners in order, by Andrew's monotone chain, which also takes one point or a line of them."""
    ordered = np.unique(points, axis=0).tolist()
    corners = []
    for side in (ordered, ordered[::-1]):
        chain: list[list[float]] = []
        for x, y in side:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append([x, y])
        corners += chain[:-1]
    return np.array(corners or ordered)


def spanning_ellipse(points: np.ndarray, least_area: bool = True, count: int = 100) -> np.ndarray:
    """An ellipse around all the points: the smallest (Titterington 1976), or one shaped by their covariance."""
    weights = np.full(len(points), 1 / len(points))
    ridge = 1e-4 * np.ptp(points) ** 2 * np.eye(2) * (np.linalg.matrix_rank(points - points[0]) < 2)  # for a line
    for _ in range(5000 if least_area else 1):
        centred = points - (centre := weights @ points)
        covariance = centred.T @ (weights[:, None] * centred) + ridge
        distances = (centred @ np.linalg.pinv(covariance) * centred).sum(axis=1)
        if distances.max() <= 2.01:
            break
        weights = weights * (1 + distances) / (weights @ (1 + distances))
    return ellipse_of(centre, covariance * distances.max(), count)


def ellipse_of(centre: np.ndarray, covariance: np.ndarray, count: int = 100) -> np.ndarray:
    """The points at a Mahalanobis distance of 1."""
    values, vectors = np.linalg.eigh(covariance)
    angles = np.linspace(0, 2 * np.pi, count)
    return centre + np.column_stack([np.cos(angles), np.sin(angles)]) * np.sqrt(values.clip(0)) @ vectors.T
