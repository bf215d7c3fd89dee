"""Several sums side by side in one vector register. Each keeps its own order, and so its last bit."""

import math
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils

from .kernel import machine_step
from .vector_code import VectorCode

LANES = 8
_SHARED_LANES = 4  # of one sum; the columns that are left over go one by one


def _squared_gaps(typing_context: Any, x: Any, row: Any, points: Any, first: Any, out: Any) -> Any:
    """In a kernel, `squared_gaps(x, row, points, first, out)` is, for `LANES` values of j from `first`,

        out[j] = sum((x[row, c] - points[c, j]) ** 2 for c in range(len(points)))

    numba vectorises only the innermost loop, which here is the sum. `points` and `out` must be C-contiguous.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        code = VectorCode(context, builder, signature, arguments, LANES)
        _, row, _, first, _ = arguments
        sums = code.new_sums()
        with cgutils.for_range(builder, code.length(2, 0)) as column:
            gaps = builder.fsub(code.one(0, row, column.index), code.load(2, column.index, first))
            code.add_product(sums, gaps, gaps)
        code.store(builder.load(sums), 4, first)

    return numba.void(x, numba.intp, points, numba.intp, out), generate


def _plain_squared_gaps(x: Any, row: int, points: Any, first: int, out: Any) -> None:
    gaps = x[row, :, None] - points[:, first : first + LANES]
    np.add.reduce(gaps * gaps, out=out[first : first + LANES])  # whole rows are added in turn


def _rough_squares(typing_context: Any, x: Any, row: Any, points: Any, a: Any, b: Any) -> Any:
    """In a kernel, `rough_squares(x, row, points, a, b)` is the row's squared distances to `points[a]` and `points[b]`.

    Here the lanes share each sum, so its last bits are not R's. It may only rule out what is far from a tie.
    `x` and `points` must be C-contiguous.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        double, whole = ir.DoubleType(), cgutils.intp_t
        vector = ir.VectorType(double, _SHARED_LANES)
        own, others = (context.make_array(signature.args[at])(context, builder, arguments[at]) for at in (0, 2))
        width = builder.extract_value(own.shape, 1)
        starts = [
            builder.gep(array.data, [builder.mul(arguments[at], width)])
            for array, at in ((own, 1), (others, 3), (others, 4))
        ]

        def summed(kind: Any, initial: list[Any], first: Any, last: Any, step: int) -> list[Any]:
            sums = [cgutils.alloca_once_value(builder, value) for value in initial]
            with cgutils.for_range_slice(builder, first, last, whole(step)) as (column, _):
                cells = (builder.bitcast(builder.gep(start, [column]), kind.as_pointer()) for start in starts)
                value, *both = (builder.load(cell, align=8) for cell in cells)
                for total, other in zip(sums, both):
                    gap = builder.fsub(value, other)
                    builder.store(builder.fadd(builder.load(total), builder.fmul(gap, gap)), total)
            return [builder.load(total) for total in sums]

        def across(lanes: Any) -> Any:
            w, x, y, z = (builder.extract_element(lanes, cgutils.int32_t(lane)) for lane in range(_SHARED_LANES))
            return builder.fadd(builder.fadd(w, y), builder.fadd(x, z))

        in_vectors = builder.and_(width, whole(-_SHARED_LANES))
        lanes = summed(vector, [vector(None)] * 2, whole(0), in_vectors, _SHARED_LANES)
        sums = summed(double, [across(each) for each in lanes], in_vectors, width, 1)
        return context.make_tuple(builder, signature.return_type, sums)

    return numba.types.UniTuple(numba.float64, 2)(x, numba.intp, points, numba.intp, numba.intp), generate


def _plain_rough_squares(x: Any, row: int, points: Any, a: int, b: int) -> tuple[float, float]:
    own = x[row].tolist()
    return math.dist(own, points[a].tolist()) ** 2, math.dist(own, points[b].tolist()) ** 2


squared_gaps = machine_step(_squared_gaps, _plain_squared_gaps)
rough_squares = machine_step(_rough_squares, _plain_rough_squares)
