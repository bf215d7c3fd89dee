"""The scans that hclust, agnes and diana make at every step, in loops that vectorise.

Their kernels also index by `np.uint64` in the hottest loops, which spares numba's test for a negative index.
"""

import numpy as np

from .._core.kernel import inline, kernel

AHEAD = 24  # how many rows ahead their distances are asked for from memory
_MAGNITUDE = 2**63 - 1


@inline
def _rank(bits: int) -> int:
    """From the bits of a double, an integer that sorts as it does. Both zeros give 0, and a NaN goes to either end."""
    return bits if bits >= 0 else -(bits & _MAGNITUDE)


@kernel
def place_of_least(values: np.ndarray, last: bool) -> int:
    """The first place of the least value, or the `last`. There must be a value.

    Without fast-math a running minimum of doubles is found one value at a time, but one of integers is not.
    """
    bits = values.view(np.int64)
    least = _MAGNITUDE
    for place in range(len(bits)):
        least = min(least, _rank(bits[place]))
    flip = -1 if last else 0  # the exclusive or with -1 reverses the order of places
    found = len(bits)
    for place in range(len(bits)):
        found = min(found, place ^ flip if _rank(bits[place]) == least else len(bits))
    return found ^ flip


@kernel
def retire(active: np.ndarray, leaver: int) -> np.ndarray:
    """Take one out of a rising list, whose last place is then spare. Returns those before it."""
    before = 0
    for place in range(len(active)):
        before += active[place] < leaver  # counting vectorises, where a search does not
    after = active[before:]
    for place in range(len(after) - 1):
        after[place] = after[place + 1]
    return active[:before]
