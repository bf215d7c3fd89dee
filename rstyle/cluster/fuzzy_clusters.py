"""The minimisation behind fanny (Kaufman and Rousseeuw 1990, chapter 4).

With memberships u and weights w = u ** power, the objective is the sum over clusters of their dispersions::

    dispersion = pair_sum / (2 * mass),   mass = sum_i w_i,   pair_sum = sum_ij w_i w_j d_ij

Its slope in the weight of row i is that row's cost in the cluster::

    cost_i = (reach_i - dispersion) / mass,   reach_i = sum_j w_j d_ij

Where a row's memberships sum to 1, Lagrange's condition makes them proportional to cost ** (-1 / (power - 1)).
The Kuhn-Tucker conditions put 0 in place of a negative one. Rows take these memberships one after another.

The default tolerance is at rounding level, so the number of sweeps is R's only if sums run from left to right.
"""

import numpy as np

from .._core.kernel import inline, kernel, read_only


class FuzzyClusters:
    """Weights, and the sums that follow from them. Each array has an entry, or a row, for each cluster."""

    def __init__(self, d: np.ndarray, memberships: np.ndarray, power: float) -> None:
        self._d = read_only(d)
        self._power = power
        self._weights = np.ascontiguousarray((memberships**power).T)
        self._masses = self._weights.cumsum(axis=1)[:, -1].copy()
        self._reaches = np.empty_like(self._weights)
        self._pair_sums = np.array([_measure(self._d, *cluster) for cluster in zip(self._weights, self._reaches)])

    def memberships(self) -> np.ndarray:
        """A row for each observation."""
        return np.ascontiguousarray(self._weights.T) ** (1 / self._power)

    def objective(self) -> float:
        dispersions = self._pair_sums / (2 * self._masses)
        return dispersions.cumsum()[-1]

    def settle(self, most_sweeps: int, tolerance: float) -> int | None:
        """Sweep until the objective stands still. Gives the number of sweeps, or None if they ran out."""
        for sweeps in range(1, most_sweeps + 1):
            before = self.objective()
            _sweep(self._d, self._power, self._weights, self._masses, self._reaches, self._pair_sums)
            after = self.objective()
            is_moving = abs(after - before) > tolerance * after  # false for NaN too
            if not is_moving:
                return sweeps
        return None


@kernel
def _measure(d: np.ndarray, weights: np.ndarray, reaches: np.ndarray) -> float:
    """Fill one cluster's reaches, and give its pair sum."""
    pair_sum = 0.0
    for i in range(len(d)):
        reach = 0.0
        for j in range(len(d)):
            reach += weights[j] * d[i, j]
            pair_sum += weights[j] * weights[i] * d[i, j]
        reaches[i] = reach
    return pair_sum


@inline
def _stationary_memberships(
    power: float, masses: np.ndarray, own_reaches: np.ndarray, pair_sums: np.ndarray
) -> np.ndarray:
    """The memberships of one row at which the objective is level, while the other rows stay as they are."""
    attractions = np.empty(len(masses))
    total = 0.0
    for cluster, mass in enumerate(masses):
        inverse_cost = mass / (own_reaches[cluster] - pair_sums[cluster] / (2 * mass))
        attractions[cluster] = inverse_cost ** (1 / (power - 1))
        total += attractions[cluster]
    for cluster in range(len(masses)):
        attractions[cluster] /= total
    return attractions


@inline
def _feasible(memberships: np.ndarray) -> np.ndarray:
    """Without the negative memberships, and scaled to sum to 1 again."""
    negative_sum = 0.0
    for membership in memberships:
        negative_sum += 0.0 if membership >= 0 else membership
    if negative_sum != 0:
        for cluster, membership in enumerate(memberships):
            memberships[cluster] = membership / (1 - negative_sum) if membership > 0 else 0.0
    return memberships


@kernel
def _carry_change(gaps: np.ndarray, change: float, weights: np.ndarray, reaches: np.ndarray, pair_sum: float) -> float:
    """Bring one cluster's reaches up to date with a change in the weight of a row, and give its pair sum."""
    for j in range(len(gaps)):
        step = change * gaps[j]
        reaches[j] += step
        pair_sum += 2 * weights[j] * step  # each pair counts both ways
    return pair_sum


@kernel
def _sweep(
    d: np.ndarray, power: float, weights: np.ndarray, masses: np.ndarray, reaches: np.ndarray, pair_sums: np.ndarray
) -> None:
    for row in range(len(d)):
        memberships = _feasible(_stationary_memberships(power, masses, reaches[:, row], pair_sums))
        for cluster, membership in enumerate(memberships):
            weight = membership**power
            change = weight - weights[cluster, row]
            weights[cluster, row] = weight
            masses[cluster] += change
            pair_sums[cluster] = _carry_change(d[row], change, weights[cluster], reaches[cluster], pair_sums[cluster])
