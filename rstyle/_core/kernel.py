"""How hot loops are compiled. Without fast-math, so that every sum keeps its order and its last bit.

Compiling takes far longer than a small table does. So a kernel first runs as plain Python, until that has cost,
over all the processes that share its cache, about as much as compiling would.
"""

import time
from collections.abc import Callable, Sequence
from functools import cached_property, update_wrapper
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic, typeof_impl

from .tally import COMPILED, Tally
from .uncompiled import NeedsCompiling, Uncompiled, arrays_in, forecast

IS_UNCOMPILED = numba.config.DISABLE_JIT  # type: ignore[attr-defined]

_SECONDS_PER_BYTE = 5e-4  # about what numba takes to compile bytecode
_MOST_CELLS = 100_000
_MOST_ROWS = 1000


class Kernel:
    """A function that can be called from Python or from another kernel."""

    compiles_at_once = False  # set by the first large table: from then on, speed counts for more than the wait

    def __init__(self, function: Any) -> None:
        update_wrapper(self, function)
        self.py_func = function
        self._run = self._begin

    def __call__(self, *arguments: Any) -> Any:
        return self._run(*arguments)

    def __reduce__(self) -> str:
        return self.py_func.__qualname__

    @cached_property
    def compiled(self) -> Any:
        """It is cached on disk, and releases the GIL so that threads can share the work."""
        try:
            dispatcher = numba.njit(cache=True, nogil=True, error_model="numpy")(self.py_func)
        except RuntimeError:  # no folder is writable, so each process compiles for itself
            dispatcher = numba.njit(nogil=True, error_model="numpy")(self.py_func)
        self._tally = Tally(self.py_func, dispatcher.stats.cache_path)
        return dispatcher

    @cached_property
    def _uncompiled(self) -> Uncompiled:
        return Uncompiled(self.py_func)

    def _begin(self, *arguments: Any) -> Any:
        is_loaded = bool(self.compiled.signatures)  # as a part of another kernel
        if is_loaded or Kernel.compiles_at_once or self._tally.seconds == COMPILED:
            return self._compile(*arguments)
        self._run = self._interpret
        return self._interpret(*arguments)

    def _interpret(self, *arguments: Any) -> Any:
        if is_large(arguments):
            Kernel.compiles_at_once = True
            return self._compile(*arguments)
        started = time.thread_time()
        try:
            allowance = _SECONDS_PER_BYTE * self._uncompiled.length
            value = self._uncompiled.attempt(arguments, allowance - self._tally.seconds)
        except NeedsCompiling:
            pass
        else:
            seconds = time.thread_time() - started
            self._tally.seconds += seconds
            if self._tally.seconds + forecast(self, seconds) > allowance:
                self._run = self._compile
            return value
        return self._compile(*arguments)

    def _compile(self, *arguments: Any) -> Any:
        self._tally.seconds = COMPILED
        self._tally.save()
        self._run = self.compiled
        return self.compiled(*arguments)


@typeof_impl.register(Kernel)
def _(value: Kernel, context: Any) -> Any:
    return typeof_impl(value.compiled, context)


def is_large(arguments: Sequence[Any]) -> bool:
    arrays = arrays_in(arguments)
    tables = [array for array in arrays if array.ndim > 1 and array.dtype.kind == "f"]
    return any(array.size > _MOST_CELLS for array in arrays) or any(max(table.shape) > _MOST_ROWS for table in tables)


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Mark a hot loop. It takes its arguments by position."""
    return function if IS_UNCOMPILED else Kernel(function)


def inline(function: Callable[..., Any]) -> Callable[..., Any]:
    """A step that is too small to pay for a call, or has one caller: each level of kernels is optimised anew."""
    return numba.njit(inline="always", error_model="numpy")(function)


def machine_step(definition: Callable[..., Any], plain: Callable[..., Any]) -> Any:
    """A step of a kernel that is written as a numba intrinsic. `plain` does the same for uncompiled kernels."""
    if IS_UNCOMPILED:
        return plain
    step: Any = intrinsic(definition)
    step.plain_step = plain
    return step


def _prefetch(typing_context: Any, array: Any, place: Any) -> Any:
    """In a kernel, `prefetch(array, place)` asks for memory that will soon be written. Any place is harmless."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        start = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address, flag = builder.bitcast(builder.gep(start, [arguments[1]]), cgutils.voidptr_t), cgutils.int32_t
        kind = ir.FunctionType(ir.VoidType(), [address.type, flag, flag, flag])
        builder.call(
            builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind),
            [address, flag(1), flag(3), flag(1)],
        )

    return numba.void(array, place), generate


def _no_prefetch(array: Any, place: int) -> None:
    """Uncompiled code has nothing to gain."""


prefetch = machine_step(_prefetch, _no_prefetch)


def read_only(array: Any) -> Any:
    """A view that cannot be written. Kernels take inputs so, or numba would compile them for both kinds."""
    view = array.view()
    view.flags.writeable = False
    return view
