"""Sums over many rows side by side in vector registers. numba would not reorder a sum, nor keep it in a register.

All arrays must be C-contiguous, and `x` has a row for each column of the data.
"""

from typing import Any

import numba
import numpy as np
from numba.core import cgutils

from .._core.kernel import machine_step
from .._core.vector_code import VectorCode

ROWS = 32


def _centred(code: VectorCode, column: Any, first: Any, *k: Any) -> Any:
    """`x[column, first : first + ROWS] - means[*k, column]`, for the first two arguments."""
    return code.builder.fsub(code.load(0, column, first), code.one(1, *k, column))


def _plain_centred_product(x: Any, mean: Any, column: int, weights: Any) -> float:
    """The sum of `weights * (x[column] - mean[column])`. The rows must be a multiple of `ROWS`."""
    return weights @ (x[column] - mean[column])


def _centred_product(typing: Any, x: Any, mean: Any, column: Any, weights: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        code = VectorCode(context, builder, signature, arguments, ROWS)
        sums = code.new_sums()
        with cgutils.for_range_slice(builder, cgutils.intp_t(0), code.length(3, 0), cgutils.intp_t(ROWS)) as (first, _):
            code.add_product(sums, code.load(3, first), _centred(code, arguments[2], first))
        return code.folded(builder.load(sums), builder.fadd)

    return numba.float64(x, mean, numba.intp, weights), generate


def _plain_white_squares(x: Any, means: Any, whitening: Any, k: int, first: int, out: Any) -> None:
    """For `ROWS` rows from `first`, `out[k]` gets the squared length of `whitening[k] @ (row - means[k])`."""
    rows = slice(first, first + ROWS)
    out[k, rows] = np.square(whitening[k] @ (x[:, rows] - means[k, :, None])).sum(axis=0)


def _white_squares(typing: Any, x: Any, means: Any, whitening: Any, k: Any, first: Any, out: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        code = VectorCode(context, builder, signature, arguments, ROWS)
        k, first = arguments[3:5]
        squares = code.new_sums()
        with cgutils.for_range(builder, code.length(1, 1)) as axis:
            white = code.new_sums()
            with cgutils.for_range(builder, code.length(1, 1)) as column:
                factor = builder.load(code.cell(2, k, axis.index, column.index))
                with builder.if_then(builder.fcmp_unordered("!=", factor, factor.type(0))):  # most models have zeros
                    code.add_product(white, code.repeated(factor), _centred(code, column.index, first, k))
            code.add_product(squares, builder.load(white), builder.load(white))
        code.store(builder.load(squares), 5, k, first)

    return numba.void(x, means, whitening, numba.intp, numba.intp, out), generate


centred_product = machine_step(_centred_product, _plain_centred_product)
white_squares = machine_step(_white_squares, _plain_white_squares)
