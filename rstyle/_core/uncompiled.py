"""Running a kernel's own code as plain Python, to the same bits, with a way back if that takes too long."""

import dis
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

# Where NumPy and numba surely agree. NumPy has its own logarithm, for example, and its sums go by pairs.
_EXACT_FUNCTIONS = set(
    "abs arange ascontiguousarray bool_ copysign count_nonzero empty empty_like float64 full inf int32 "
    "int64 int8 intp isfinite isinf isnan nan nextafter ones searchsorted sqrt uint32 uint64 uint8 where "
    "zeros zeros_like".split()
)
_INEXACT_METHODS = {"argsort", "dot", "mean", "std", "sum", "var"}


class NeedsCompiling(Exception):
    """Plain Python would be too slow, or might round otherwise."""


class _ThreadState(threading.local):
    deadline = np.inf
    shares_arrays = False
    repeats = 0
    spent: Any = None  # the seconds of each kernel in the present job


_thread = _ThreadState()


def share_arrays() -> None:
    """This thread will write to the same arrays as others. To undo its calls would undo theirs, so it compiles."""
    _thread.shares_arrays = True


@contextmanager
def one_of_many(repeats: int) -> Iterator[None]:
    """A job that so many like it will follow. What kernels cost in it shows early whether compiling will pay."""
    outer = _thread.repeats, _thread.spent
    _thread.repeats, _thread.spent = repeats, Counter()
    try:
        yield
    finally:
        _thread.repeats, _thread.spent = outer


def forecast(kernel: Any, seconds: float) -> float:
    """Note what a call has taken, and return what the kernel is likely to take in the jobs to come."""
    if not _thread.repeats:
        return 0
    _thread.spent[kernel] += seconds
    return _thread.spent[kernel] * _thread.repeats


class Uncompiled:
    """A kernel whose calls of other kernels are plain too. Each of those has its Python as `py_func`."""

    def __init__(self, function: Any) -> None:
        self._plain: dict[Any, Callable[..., Any]] = {}
        self.length = 0  # of all the bytecode that numba would have to compile
        self._function = self._unbound(function)

    def attempt(self, arguments: Sequence[Any], seconds: float) -> Any:
        """The kernel's value. Or else this raises `NeedsCompiling`, with the arguments as they were."""
        arrays = arrays_in(arguments)
        if _thread.shares_arrays or not all(map(_is_promoted_alike, arrays)):
            raise NeedsCompiling
        backups = [(array, array.copy()) for array in arrays if array.flags.writeable]
        _thread.deadline = time.perf_counter() + seconds
        try:
            with np.errstate(all="ignore", over="raise"):  # numba widens small integers, where NumPy wraps them
                return _with_python_numbers(self._function(*arguments))
        except Exception as error:  # also where only Python raises, as for 1 / 0
            for array, backup in backups:
                array[...] = backup
            raise NeedsCompiling from error

    def _unbound(self, function: Any) -> Callable[..., Any]:
        """The same code, among globals that lead to nothing compiled."""
        if function not in self._plain:
            code = function.__code__
            if not _is_exact(code):
                raise NeedsCompiling
            self.length += len(code.co_code)
            names = function.__globals__ | {"range": _range_in_time}
            self._plain[function] = FunctionType(code, names, None, function.__defaults__, function.__closure__)
            for name in names.keys() & code.co_names:
                names[name] = self._stand_in(names[name], code.co_names)
        return self._plain[function]

    def _stand_in(self, value: Any, used: Sequence[str]) -> Any:
        if not isinstance(value, ModuleType):
            if hasattr(value, "plain_step"):
                return value.plain_step
            return self._unbound(value.py_func) if hasattr(value, "py_func") else value
        names = vars(value).keys() & used
        module = ModuleType(value.__name__)
        for name in names & _EXACT_FUNCTIONS if value is np else names:
            setattr(module, name, self._stand_in(getattr(value, name), ()))
        return module


def arrays_in(arguments: Sequence[Any]) -> list[np.ndarray]:
    nested = [array for each in arguments if isinstance(each, tuple) for array in arrays_in(each)]
    return nested + [each for each in arguments if isinstance(each, np.ndarray)]


def _is_promoted_alike(array: np.ndarray) -> bool:
    """A single times a Python float is a single in NumPy, but a double in numba."""
    return array.dtype != np.float32


def _is_exact(code: Any) -> bool:
    """numba multiplies out a constant power, where Python calls pow(); and it takes `@` to another BLAS."""
    if _INEXACT_METHODS.intersection(code.co_names):
        return False
    for operand, step in pairwise(dis.get_instructions(code)):
        is_constant = operand.opname in ("LOAD_CONST", "LOAD_SMALL_INT")
        if step.argrepr in ("@", "@=") or (step.argrepr in ("**", "**=") and is_constant):
            return False
    return True


def _range_in_time(*bounds: Any) -> range:
    """Every long computation keeps starting loops, so this is where the clock is read."""
    if time.perf_counter() > _thread.deadline:
        raise NeedsCompiling
    return range(*bounds)


def _with_python_numbers(value: Any) -> Any:
    """As compiled code returns them."""
    if type(value) is tuple:
        return tuple(map(_with_python_numbers, value))
    return value.item() if isinstance(value, np.generic) else value
