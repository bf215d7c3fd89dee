"""LAPACK's own routines, in place. SciPy's wrappers lack some, and in others hold the GIL, and with it Ctrl-C."""

import ctypes
from typing import Any

import numpy as np


def call(name: str, *arguments: Any) -> None:
    """An array stands for the address of its first cell, so a slice can name a corner of a matrix."""
    from numba.extending import get_cython_function_address

    library = "blas" if name == "dsyr2k" else "lapack"
    address = get_cython_function_address(f"scipy.linalg.cython_{library}", name)
    routine = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * len(arguments))(address)
    held = [_in_memory(argument) for argument in arguments]
    routine(*(array.ctypes.data for array in held))


def _in_memory(argument: Any) -> np.ndarray:
    if isinstance(argument, int):
        return np.array(argument, np.intc)
    return np.asarray(argument)


def call_with_workspace(name: str, *arguments: Any) -> None:
    """For a routine whose last arguments are WORK, LWORK and INFO, and which cannot fail on finite numbers."""
    wanted = np.zeros(1)
    call(name, *arguments, wanted, -1, 0)
    workspace = np.empty(max(1, int(wanted[0])))
    call(name, *arguments, workspace, len(workspace), 0)
