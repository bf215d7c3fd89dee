"""The points of a leaf side by side in vector registers, which numba would not arrange by itself.

Each lane sums its squares in column order, as `dist` does. A set of lanes is an integer with a bit for each.
All arrays must be C-contiguous.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils

from .._core.kernel import machine_step
from .._core.vector_code import VectorCode

SLOTS = 32


class _Writer:
    """Writes the vector code of one call, whose arguments it knows by name."""

    def __init__(self, context: Any, builder: Any, names: list[str], signature: Any, arguments: Any) -> None:
        self.vectors = VectorCode(context, builder, signature, arguments, SLOTS)
        self.builder = builder
        self.names = names
        self.values = dict(zip(names, arguments))

    def _place(self, name: str, *indices: str) -> list[Any]:
        at = self.names.index(name)
        zeros = [cgutils.intp_t(0)] * (self.vectors.kinds[at].ndim - len(indices))
        return [at, *(self.values[index] for index in indices), *zeros]

    def one(self, name: str, *indices: str) -> Any:
        """`name[indices]` in every lane."""
        return self.vectors.one(*self._place(name, *indices))

    def row(self, name: str, *indices: str) -> Any:
        """`name[indices, :]`."""
        return self.vectors.load(*self._place(name, *indices))

    def store(self, vector: Any, name: str) -> None:
        self.vectors.store(vector, *self._place(name))

    def sum_of_squares(self, gaps: Callable[[], Any]) -> Any:
        """Of `gaps()`, for each "column" of "points"."""
        sums = self.vectors.new_sums()
        with cgutils.for_range(self.builder, self.vectors.length(self.names.index("points"), 1)) as loop:
            self.values["column"] = loop.index
            gap = gaps()
            self.vectors.add_product(sums, gap, gap)
        return self.builder.load(sums)

    def at_most(self, a: Any, b: Any) -> Any:
        bits = self.builder.bitcast(self.builder.fcmp_ordered("<=", a, b), ir.IntType(SLOTS))
        return self.builder.zext(bits, ir.IntType(64))


def _as_bits(flags: np.ndarray) -> int:
    return sum(1 << int(lane) for lane in np.flatnonzero(flags))


def _plain_near_point(points: Any, eases: Any, leaf: int, home: int, slot: int, reaches: Any, out: Any) -> int:
    """The points of `leaf` that are within the reach of one `slot` of `home`. Their squared distances go to `out`."""
    out[:] = sum(np.square(points[leaf] - points[home, :, slot, None]))
    with np.errstate(invalid="ignore"):
        return _as_bits(out <= reaches[slot] * (eases[leaf] + eases[home, slot]))


def _near_point(typing: Any, points: Any, eases: Any, leaf: Any, home: Any, slot: Any, reaches: Any, out: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        names = ["points", "eases", "leaf", "home", "slot", "reaches", "out"]
        code = _Writer(context, builder, names, signature, arguments)
        squares = code.sum_of_squares(
            lambda: builder.fsub(code.row("points", "leaf", "column"), code.one("points", "home", "column", "slot"))
        )
        code.store(squares, "out")
        ease = builder.fadd(code.row("eases", "leaf"), code.one("eases", "home", "slot"))
        return code.at_most(squares, builder.fmul(code.one("reaches", "slot"), ease))

    return numba.int64(points, eases, numba.intp, numba.intp, numba.intp, reaches, out), generate


def _plain_near_box(points: Any, eases: Any, home: int, reaches: Any, low: Any, high: Any, most: Any, node: int) -> int:
    """The points of `home` that have the box of `node` within reach. Even after rounding, nothing in it is nearer."""
    gaps = np.maximum(low[node, :, None] - points[home], points[home] - high[node, :, None]).clip(0)
    with np.errstate(invalid="ignore"):
        return _as_bits(sum(np.square(gaps)) <= reaches * (eases[home] + most[node]))


def _near_box(
    typing: Any, points: Any, eases: Any, home: Any, reaches: Any, low: Any, high: Any, most: Any, node: Any
) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        names = ["points", "eases", "home", "reaches", "low", "high", "most", "node"]
        code = _Writer(context, builder, names, signature, arguments)

        def gaps() -> Any:
            own = code.row("points", "home", "column")
            below = builder.fsub(code.one("low", "node", "column"), own)
            above = builder.fsub(own, code.one("high", "node", "column"))
            return code.vectors.greater(code.vectors.greater(below, above), code.vectors.vector(None))

        squares = code.sum_of_squares(gaps)
        ease = builder.fadd(code.row("eases", "home"), code.one("most", "node"))
        return code.at_most(squares, builder.fmul(code.row("reaches"), ease))

    return numba.int64(points, eases, numba.intp, reaches, low, high, most, numba.intp), generate


def _plain_first_lane(lanes: int) -> int:
    return int(lanes & -lanes).bit_length() - 1


def _first_lane(typing: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.false_bit)

    return numba.int64(numba.int64), generate


near_point = machine_step(_near_point, _plain_near_point)
near_box = machine_step(_near_box, _plain_near_box)
first_lane = machine_step(_first_lane, _plain_first_lane)
