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

SLOTS = 32
_VECTOR = ir.VectorType(ir.DoubleType(), SLOTS)


class _Writer:
    """Writes the vector code of one call, whose arguments it knows by name."""

    def __init__(self, context: Any, builder: Any, names: list[str], kinds: Any, values: Any) -> None:
        self.context = context
        self.builder = builder
        self.kinds = dict(zip(names, kinds))
        self.values = dict(zip(names, values))

    def _array(self, name: str) -> Any:
        return self.context.make_array(self.kinds[name])(self.context, self.builder, self.values[name])

    def _cell(self, name: str, *indices: str) -> Any:
        places = [self.values[index] for index in indices]
        places += [cgutils.intp_t(0)] * (self.kinds[name].ndim - len(places))
        return cgutils.get_item_pointer(self.context, self.builder, self.kinds[name], self._array(name), places)

    def repeated(self, value: Any) -> Any:
        first = self.builder.insert_element(_VECTOR(None), value, cgutils.int32_t(0))
        return self.builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, SLOTS)(None))

    def one(self, name: str, *indices: str) -> Any:
        """`name[indices]` in every lane."""
        return self.repeated(self.builder.load(self._cell(name, *indices)))

    def row(self, name: str, *indices: str) -> Any:
        """`name[indices, :]`."""
        return self.builder.load(self.builder.bitcast(self._cell(name, *indices), _VECTOR.as_pointer()), align=8)

    def store(self, vector: Any, name: str) -> None:
        self.builder.store(vector, self.builder.bitcast(self._cell(name), _VECTOR.as_pointer()), align=8)

    def greater(self, a: Any, b: Any) -> Any:
        return self.builder.select(self.builder.fcmp_ordered(">", a, b), a, b)

    def sum_of_squares(self, gaps: Callable[[], Any]) -> Any:
        """Of `gaps()`, for each "column" of "points"."""
        builder = self.builder
        sums = cgutils.alloca_once_value(builder, _VECTOR(None))
        with cgutils.for_range(builder, builder.extract_value(self._array("points").shape, 1)) as loop:
            self.values["column"] = loop.index
            gap = gaps()
            builder.store(builder.fadd(builder.load(sums), builder.fmul(gap, gap)), sums)
        return builder.load(sums)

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
        code = _Writer(context, builder, names, signature.args, arguments)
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
        code = _Writer(context, builder, names, signature.args, arguments)

        def gaps() -> Any:
            own = code.row("points", "home", "column")
            below = builder.fsub(code.one("low", "node", "column"), own)
            above = builder.fsub(own, code.one("high", "node", "column"))
            return code.greater(code.greater(below, above), _VECTOR(None))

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
