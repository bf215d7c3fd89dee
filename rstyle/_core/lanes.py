"""Several sums side by side in one vector register. Each keeps its own order, and so its last bit."""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils

from .kernel import machine_step

LANES = 4


def _squared_gaps(typing_context: Any, x: Any, row: Any, points: Any, first: Any, out: Any) -> Any:
    """In a kernel, `squared_gaps(x, row, points, first, out)` is, for `LANES` values of j from `first`,

        out[j] = sum((x[row, c] - points[c, j]) ** 2 for c in range(len(points)))

    numba vectorises only the innermost loop, which here is the sum. `points` and `out` must be C-contiguous.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        vector, picks = ir.VectorType(ir.DoubleType(), LANES), ir.VectorType(cgutils.int32_t, LANES)
        arrays = {at: context.make_array(signature.args[at])(context, builder, arguments[at]) for at in (0, 2, 4)}

        def cell(at: int, *indices: Any) -> Any:
            return cgutils.get_item_pointer(context, builder, signature.args[at], arrays[at], indices)

        def lanes(at: int, *indices: Any) -> Any:
            return builder.bitcast(cell(at, *indices, arguments[3]), vector.as_pointer())

        sums = cgutils.alloca_once_value(builder, vector(None))
        with cgutils.for_range(builder, builder.extract_value(arrays[2].shape, 0)) as column:
            own = builder.load(cell(0, arguments[1], column.index))
            own = builder.insert_element(vector(None), own, cgutils.int32_t(0))
            own = builder.shuffle_vector(own, own, picks(None))  # lane 0 in every lane
            gaps = builder.fsub(own, builder.load(lanes(2, column.index), align=8))
            builder.store(builder.fadd(builder.load(sums), builder.fmul(gaps, gaps)), sums)
        builder.store(builder.load(sums), lanes(4), align=8)

    return numba.void(x, numba.intp, points, numba.intp, out), generate


def _plain_squared_gaps(x: Any, row: int, points: Any, first: int, out: Any) -> None:
    lanes = slice(first, first + LANES)
    out[lanes] = 0
    for column in range(len(points)):
        gaps = x[row, column] - points[column, lanes]
        out[lanes] += gaps * gaps


squared_gaps = machine_step(_squared_gaps, _plain_squared_gaps)
