"""Runs kernels both as plain Python and compiled, and holds them to the same bits."""

from collections import Counter
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import numpy as np

from rstyle._core.kernel import Kernel, is_large
from rstyle._core.uncompiled import NeedsCompiling, Uncompiled, arrays_in

CALLS = 2  # of each kernel
SECONDS = 0.05  # for each call
uncompiled = cache(Uncompiled)


def bits(value):
    if isinstance(value, tuple | list):
        return [bits(each) for each in value]
    array = np.asarray(value)
    if array.dtype.names:
        return [bits(array[name]) for name in array.dtype.names]
    if array.dtype.kind == "f":
        array = np.where(np.isnan(array), np.nan, array)  # nothing reads the sign of a NaN
    return type(value), array.dtype, array.shape, array.tobytes() if value is not None else None


def run_both_ways(kernel, arguments):
    outputs = [array for array in arrays_in(arguments) if array.flags.writeable]
    before = [array.copy() for array in outputs]
    try:
        expected = bits([uncompiled(kernel.py_func).attempt(arguments, SECONDS), outputs])
    except NeedsCompiling:
        return kernel.compiled(*arguments)
    for array, contents in zip(outputs, before):
        array[...] = contents
    value = kernel.compiled(*arguments)
    is_same = bits([value, outputs]) == expected
    assert is_same, f"{kernel.__name__} gives other bits as plain Python"
    return value


@contextmanager
def kernels_run_both_ways():
    calls = Counter()

    def call(kernel, *arguments):
        calls[kernel] += 1
        if calls[kernel] > CALLS or is_large(arguments):
            return kernel.compiled(*arguments)
        return run_both_ways(kernel, arguments)

    with patch.object(Kernel, "__call__", call):
        yield
