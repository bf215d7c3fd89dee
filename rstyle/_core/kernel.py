"""How hot loops are compiled. Without fast-math, so that every sum keeps its order and its last bit."""

from collections.abc import Callable
from typing import Any

import numba


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile on first use, cache on disk, and release the GIL so that threads can share the work."""
    try:
        return numba.njit(cache=True, nogil=True, error_model="numpy")(function)
    except RuntimeError:  # no folder is writable, so each process compiles for itself
        return numba.njit(nogil=True, error_model="numpy")(function)


def inline(function: Callable[..., Any]) -> Callable[..., Any]:
    """A step of a kernel that is too small to pay for a call."""
    return numba.njit(inline="always", error_model="numpy")(function)


def read_only(array: Any) -> Any:
    """A view that cannot be written. Kernels take inputs so, or numba would compile them for both kinds."""
    view = array.view()
    view.flags.writeable = False
    return view
