"""The LLVM instructions that every step on vector registers is made of."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils


class VectorCode:
    """Writes one call of an intrinsic, on vectors of `width` doubles. Arrays go by their positions as arguments."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any, width: int) -> None:
        self.context = context
        self.builder = builder
        self.kinds = signature.args
        self.arguments = arguments
        self.vector = ir.VectorType(ir.DoubleType(), width)

    def _array(self, at: int) -> Any:
        return self.context.make_array(self.kinds[at])(self.context, self.builder, self.arguments[at])

    def length(self, at: int, axis: int) -> Any:
        return self.builder.extract_value(self._array(at).shape, axis)

    def cell(self, at: int, *indices: Any) -> Any:
        return cgutils.get_item_pointer(self.context, self.builder, self.kinds[at], self._array(at), indices)

    def _lanes(self, at: int, *indices: Any) -> Any:
        return self.builder.bitcast(self.cell(at, *indices), self.vector.as_pointer())

    def load(self, at: int, *indices: Any) -> Any:
        """The cells from this one on, which must be contiguous."""
        return self.builder.load(self._lanes(at, *indices), align=8)

    def store(self, values: Any, at: int, *indices: Any) -> None:
        self.builder.store(values, self._lanes(at, *indices), align=8)

    def repeated(self, value: Any) -> Any:
        """One number in every lane."""
        first = self.builder.insert_element(self.vector(None), value, cgutils.int32_t(0))
        return self.builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, self.vector.count)(None))

    def one(self, at: int, *indices: Any) -> Any:
        """One cell in every lane."""
        return self.repeated(self.builder.load(self.cell(at, *indices)))

    def new_sums(self) -> Any:
        return cgutils.alloca_once_value(self.builder, self.vector(None))

    def add_product(self, sums: Any, a: Any, b: Any) -> None:
        self.builder.store(self.builder.fadd(self.builder.load(sums), self.builder.fmul(a, b)), sums)

    def greater(self, a: Any, b: Any) -> Any:
        return self.builder.select(self.builder.fcmp_ordered(">", a, b), a, b)

    def lesser(self, a: Any, b: Any) -> Any:
        return self.builder.select(self.builder.fcmp_ordered("<", a, b), a, b)

    def folded(self, values: Any, combine: Callable[[Any, Any], Any]) -> Any:
        """Combine the two halves of a vector until one number is left."""
        while half := values.type.count // 2:
            picks = ir.VectorType(cgutils.int32_t, half)
            low, high = (
                self.builder.shuffle_vector(values, values, picks([*range(at, at + half)])) for at in (0, half)
            )
            values = combine(low, high)
        return self.builder.extract_element(values, cgutils.int32_t(0))
