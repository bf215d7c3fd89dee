"""What the results of the factor methods share."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from .._core.arguments import positions
from .._core.printing import Shown
from .._core.result import Result, result


@result
class FactorResult(Result):
    """`eig` has every eigenvalue. `call` keeps the table and the weights, for predict, HCPC and figures."""

    eig: pd.DataFrame


def contents(lines: Iterable[tuple[str, str]]) -> Shown:
    """The table of fields that FactoMineR prints."""
    return Shown(pd.DataFrame(list(lines), columns=["name", "description"]), quote=True, as_frame=True)


def axis_pair(axes: Any, available: int) -> tuple[int, int]:
    """The two axes of a map, from 0."""
    chosen = positions(axes, available, "axes")
    if len(chosen) != 2:
        raise ValueError(f"axes must name two axes, not {len(chosen)}")
    return int(chosen[0]), int(chosen[1])
