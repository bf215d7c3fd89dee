"""Knowing that a row still prefers its cluster to its rival, without reading the row.

A row's lead is how much nearer it is to its own mean. By the triangle inequality, the lead lasts until the two means
have together drifted that far. Single moves mostly cancel, so drift is measured from anchors, where the means stood
when the sweep began, and adds up only from sweep to sweep. Every bound errs on the safe side of rounding.

The table `drift` has a column for each cluster.
"""

from typing import Any

import numpy as np

from .._core.kernel import inline, kernel
from .._core.lanes import rough_squares

SLACK = 1 + 1e-8  # far more than any order of summing can change a distance
UNDERFLOW = 1e-290
_OVERFLOW = 1e290

_TRAVELLED = 0  # from anchor to anchor, up to the present one
_MOST, _LEAST = 1, 2  # that, plus and minus the mean's distance from its anchor
_FLOOR = 3  # a size; the bounds hold while the cluster is no smaller
_JOINING, _LEAVING = 4, 5  # the rates at that size, where they most favour a move


@kernel
def no_drift(sizes: np.ndarray) -> np.ndarray:
    drift = np.empty((6, len(sizes)))
    for centre in range(len(sizes)):
        floor = sizes[centre] / 2
        drift[_MOST, centre] = 0
        drift[_FLOOR, centre] = floor
        drift[_JOINING, centre] = floor / (floor + 1)
        drift[_LEAVING, centre] = (1 + 1 / max(floor - 1, 1.0)) * SLACK
    return drift


@kernel
def drop_anchors(drift: np.ndarray, means: np.ndarray, anchors: np.ndarray) -> None:
    for centre in range(len(means)):
        drift[_TRAVELLED, centre] = drift[_LEAST, centre] = drift[_MOST, centre]
        drift[_MOST, centre] *= SLACK
        for column in range(means.shape[1]):
            anchors[centre, column] = means[centre, column]


@kernel
def follow(drift: np.ndarray, means: np.ndarray, anchors: np.ndarray, centre: Any, size: float) -> None:
    """Take note that a mean has moved."""
    shift = np.sqrt(rough_squares(means, centre, anchors, centre, centre)[0])
    if size < drift[_FLOOR, centre]:
        shift = np.inf
    drift[_MOST, centre] = (drift[_TRAVELLED, centre] + shift) * SLACK
    drift[_LEAST, centre] = drift[_TRAVELLED, centre] - shift * SLACK


@inline
def drifted(drift: np.ndarray, home: Any, rival: Any) -> float:
    return drift[_MOST, home] + drift[_MOST, rival]


@inline
def end_of_lead(drift: np.ndarray, home: Any, rival: Any, to_home: float, to_rival: float) -> float:
    """A row at these squared distances stays at home for as long as `drifted` is less than this."""
    worth = min(to_rival, _OVERFLOW) * drift[_JOINING, rival] / drift[_LEAVING, home]
    lead = np.sqrt(worth) - np.sqrt(to_home + UNDERFLOW)
    return lead + (drift[_LEAST, home] + drift[_LEAST, rival])
