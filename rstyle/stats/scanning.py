"""The scans that hclust, agnes and diana make at every step, in loops that vectorise.

Their kernels also index by `np.uint64` in the hottest loops, which spares numba's test for a negative index.
"""

from typing import Any

import numba
import numpy as np

from .._core.kernel import kernel, machine_step
from .._core.vector_code import VectorCode

AHEAD = 24  # how many rows ahead their distances are asked for from memory
_BLOCK = 32


def _plain_least_of_block(values: np.ndarray, start: int) -> float:
    return values[start : start + _BLOCK].min()


def _vector_least_of_block(typing_context: Any, values: Any, start: Any) -> Any:
    """Without fast-math, numba finds a minimum one value at a time. This halves a vector until one value is left."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        code = VectorCode(context, builder, signature, arguments, _BLOCK)
        return code.folded(code.load(0, arguments[1]), code.lesser)

    return numba.float64(values, numba.intp), generate


_least_of_block = machine_step(_vector_least_of_block, _plain_least_of_block)


@kernel
def place_of_least(values: np.ndarray, last: bool) -> int:
    """The first place of the least of some contiguous values, or the `last`. With a NaN among them, any place."""
    count = len(values)
    best = 0
    least = np.inf
    if count >= _BLOCK:
        for block in range(0, count, _BLOCK):
            start = min(block, count - _BLOCK)
            value = _least_of_block(values, start)
            if value < least or (last and value == least):
                best = start
                least = value
    place = best
    least = values[best]
    for other in range(best + 1, min(best + _BLOCK, count)):
        value = values[np.uint64(other)]
        if value < least or (last and value == least):
            place = other
            least = value
    return place


@kernel
def count_below(rising: np.ndarray, value: int) -> int:
    count = 0
    for place in range(len(rising)):
        count += rising[place] < value  # counting vectorises, where a search does not
    return count


@kernel
def retire(active: np.ndarray, leaver: int) -> np.ndarray:
    """Take one out of a rising list, whose last place is then spare. Returns those before it."""
    before = count_below(active, leaver)
    after = active[before:]
    for place in range(len(after) - 1):
        after[place] = after[place + 1]
    return active[:before]
