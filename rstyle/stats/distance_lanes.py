"""The distances from a row to several others, side by side in vector registers. Each sum keeps its order."""

from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils

from .._core.kernel import machine_step

LANES = 16  # enough sums at once to hide the wait for each addition
EUCLIDEAN, MAXIMUM, MANHATTAN, SQUARED = 0, 1, 2, 6  # their places in the methods of `Rows`


def _measure_lanes(typing_context: Any, columns: Any, method: Any, row: Any, first: Any, out: Any, place: Any) -> Any:
    """`_plain_measure_lanes` as machine code, since numba would keep the sums in memory. The arrays are contiguous."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        vector = ir.VectorType(ir.DoubleType(), LANES)
        arrays = {at: context.make_array(signature.args[at])(context, builder, arguments[at]) for at in (0, 4)}
        _, method, row, first, _, place = arguments

        def cell(at: int, *indices: Any) -> Any:
            return cgutils.get_item_pointer(context, builder, signature.args[at], arrays[at], indices)

        def lanes(at: int, *indices: Any) -> Any:
            return builder.bitcast(cell(at, *indices), vector.as_pointer())

        def call(name: str, values: Any) -> Any:
            kind = ir.FunctionType(vector, [vector])
            function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{LANES}f64")
            return builder.call(function, [values])

        def added(code: int, total: Any, gaps: Any) -> Any:
            if code in (EUCLIDEAN, SQUARED):
                return builder.fadd(total, builder.fmul(gaps, gaps))
            sizes = call("fabs", gaps)
            if code == MANHATTAN:
                return builder.fadd(total, sizes)
            return builder.select(builder.fcmp_ordered(">", sizes, total), sizes, total)

        for code in (EUCLIDEAN, MAXIMUM, MANHATTAN, SQUARED):
            with builder.if_then(builder.icmp_signed("==", method, method.type(code))):
                totals = cgutils.alloca_once_value(builder, vector(None))
                with cgutils.for_range(builder, builder.extract_value(arrays[0].shape, 0)) as column:
                    own = builder.load(cell(0, column.index, row))
                    own = builder.insert_element(vector(None), own, cgutils.int32_t(0))
                    own = builder.shuffle_vector(own, own, ir.VectorType(cgutils.int32_t, LANES)(None))  # in every lane
                    gaps = builder.fsub(own, builder.load(lanes(0, column.index, first), align=8))
                    builder.store(added(code, builder.load(totals), gaps), totals)
                found = builder.load(totals)
                builder.store(call("sqrt", found) if code == EUCLIDEAN else found, lanes(4, place), align=8)

    return numba.void(columns, numba.intp, numba.intp, numba.intp, out, numba.intp), generate


def _plain_measure_lanes(columns: np.ndarray, method: int, row: int, first: int, out: np.ndarray, place: int) -> None:
    """Write the distances from `row` to the `LANES` rows from `first` into `out`, from `place`."""
    sizes = np.abs(columns[:, first : first + LANES] - columns[:, row, None])
    terms = sizes * sizes if method in (EUCLIDEAN, SQUARED) else sizes
    totals = terms.max(axis=0) if method == MAXIMUM else terms.cumsum(axis=0)[-1]
    out[place : place + LANES] = np.sqrt(totals) if method == EUCLIDEAN else totals


measure_lanes = machine_step(_measure_lanes, _plain_measure_lanes)
