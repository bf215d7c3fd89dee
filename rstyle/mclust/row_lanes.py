"""Sums over many rows side by side in vector registers. numba would not reorder a sum, nor keep it in a register.

All arrays must be C-contiguous, and `x` has a row for each column of the data.
"""

from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils

from .._core.kernel import machine_step

ROWS = 32
_VECTOR = ir.VectorType(ir.DoubleType(), ROWS)


class _Writer:
    """Writes the vector code of one call. Arguments go by their positions."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        self.context = context
        self.builder = builder
        self.kinds = signature.args
        self.arguments = arguments

    def _array(self, at: int) -> Any:
        return self.context.make_array(self.kinds[at])(self.context, self.builder, self.arguments[at])

    def length(self, at: int) -> Any:
        return self.builder.extract_value(self._array(at).shape, self.kinds[at].ndim - 1)

    def cell(self, at: int, *indices: Any) -> Any:
        return cgutils.get_item_pointer(self.context, self.builder, self.kinds[at], self._array(at), indices)

    def lanes(self, at: int, *indices: Any) -> Any:
        return self.builder.bitcast(self.cell(at, *indices), _VECTOR.as_pointer())

    def repeated(self, value: Any) -> Any:
        first = self.builder.insert_element(_VECTOR(None), value, cgutils.int32_t(0))
        return self.builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, ROWS)(None))

    def centred(self, column: Any, first: Any, *k: Any) -> Any:
        """`x[column, first : first + ROWS] - means[*k, column]`, for the first two arguments."""
        values = self.builder.load(self.lanes(0, column, first), align=8)
        return self.builder.fsub(values, self.repeated(self.builder.load(self.cell(1, *k, column))))

    def new_sums(self) -> Any:
        sums = cgutils.alloca_once(self.builder, _VECTOR)
        self.builder.store(_VECTOR(None), sums)
        return sums

    def add_product(self, sums: Any, a: Any, b: Any) -> None:
        self.builder.store(self.builder.fadd(self.builder.load(sums), self.builder.fmul(a, b)), sums)


def _plain_centred_product(x: Any, mean: Any, column: int, weights: Any) -> float:
    """The sum of `weights * (x[column] - mean[column])`. The rows must be a multiple of `ROWS`."""
    return weights @ (x[column] - mean[column])


def _centred_product(typing: Any, x: Any, mean: Any, column: Any, weights: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        code = _Writer(context, builder, signature, arguments)
        sums = code.new_sums()
        with cgutils.for_range_slice(builder, cgutils.intp_t(0), code.length(3), cgutils.intp_t(ROWS)) as (first, _):
            code.add_product(sums, builder.load(code.lanes(3, first), align=8), code.centred(arguments[2], first))
        total = builder.load(sums)
        while (half := total.type.count // 2) > 0:
            picks = ir.VectorType(cgutils.int32_t, half)
            low, high = (builder.shuffle_vector(total, total, picks([*range(at, at + half)])) for at in (0, half))
            total = builder.fadd(low, high)
        return builder.extract_element(total, cgutils.int32_t(0))

    return numba.float64(x, mean, numba.intp, weights), generate


def _plain_white_squares(x: Any, means: Any, whitening: Any, k: int, first: int, out: Any) -> None:
    """For `ROWS` rows from `first`, `out[k]` gets the squared length of `whitening[k] @ (row - means[k])`."""
    rows = slice(first, first + ROWS)
    out[k, rows] = np.square(whitening[k] @ (x[:, rows] - means[k, :, None])).sum(axis=0)


def _white_squares(typing: Any, x: Any, means: Any, whitening: Any, k: Any, first: Any, out: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        code = _Writer(context, builder, signature, arguments)
        k, first = arguments[3:5]
        squares = code.new_sums()
        with cgutils.for_range(builder, code.length(1)) as axis:
            white = code.new_sums()
            with cgutils.for_range(builder, code.length(1)) as column:
                factor = builder.load(code.cell(2, k, axis.index, column.index))
                with builder.if_then(builder.fcmp_unordered("!=", factor, factor.type(0))):  # most models have zeros
                    code.add_product(white, code.repeated(factor), code.centred(column.index, first, k))
            code.add_product(squares, builder.load(white), builder.load(white))
        builder.store(builder.load(squares), code.lanes(5, k, first), align=8)

    return numba.void(x, means, whitening, numba.intp, numba.intp, out), generate


centred_product = machine_step(_centred_product, _plain_centred_product)
white_squares = machine_step(_white_squares, _plain_white_squares)
