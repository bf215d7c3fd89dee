"""The distances from a row to several others, side by side in vector registers. Each sum keeps its order."""

from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils

from .._core.kernel import machine_step
from .._core.vector_code import VectorCode

LANES = 16  # enough sums at once to hide the wait for each addition
EUCLIDEAN, MAXIMUM, MANHATTAN, SQUARED = 0, 1, 2, 6  # their places in the methods of `Rows`


def _measure_lanes(typing_context: Any, columns: Any, method: Any, row: Any, first: Any, out: Any, place: Any) -> Any:
    """`_plain_measure_lanes` as machine code, since numba would keep the sums in memory. The arrays are contiguous."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        code = VectorCode(context, builder, signature, arguments, LANES)
        _, method, row, first, _, place = arguments

        def call(name: str, values: Any) -> Any:
            kind = ir.FunctionType(code.vector, [code.vector])
            function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{LANES}f64")
            return builder.call(function, [values])

        def added(metric: int, total: Any, gaps: Any) -> Any:
            if metric in (EUCLIDEAN, SQUARED):
                return builder.fadd(total, builder.fmul(gaps, gaps))
            sizes = call("fabs", gaps)
            return builder.fadd(total, sizes) if metric == MANHATTAN else code.greater(sizes, total)

        for metric in (EUCLIDEAN, MAXIMUM, MANHATTAN, SQUARED):
            with builder.if_then(builder.icmp_signed("==", method, method.type(metric))):
                totals = code.new_sums()
                with cgutils.for_range(builder, code.length(0, 0)) as column:
                    gaps = builder.fsub(code.one(0, column.index, row), code.load(0, column.index, first))
                    builder.store(added(metric, builder.load(totals), gaps), totals)
                found = builder.load(totals)
                code.store(call("sqrt", found) if metric == EUCLIDEAN else found, 4, place)

    return numba.void(columns, numba.intp, numba.intp, numba.intp, out, numba.intp), generate


def _plain_measure_lanes(columns: np.ndarray, method: int, row: int, first: int, out: np.ndarray, place: int) -> None:
    """Write the distances from `row` to the `LANES` rows from `first` into `out`, from `place`."""
    sizes = np.abs(columns[:, first : first + LANES] - columns[:, row, None])
    terms = sizes * sizes if method in (EUCLIDEAN, SQUARED) else sizes
    totals = terms.max(axis=0) if method == MAXIMUM else terms.cumsum(axis=0)[-1]
    out[place : place + LANES] = np.sqrt(totals) if method == EUCLIDEAN else totals


measure_lanes = machine_step(_measure_lanes, _plain_measure_lanes)
