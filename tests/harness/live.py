"""The reference R, started on first use."""

from functools import cache


@cache
def _interpreter():
    from rpy2 import robjects

    robjects.r["source"]("tests/r_reference/harness.R")
    return robjects.r


def r(code):
    return _interpreter()(code)
