"""What cluster_stats reads from one cluster's own distances. Those of a large cluster are never all in memory."""

from typing import NamedTuple

import numpy as np

from .._core.kernel import kernel
from .._core.progress import tracked
from ..stats.dist_object import Dist, unmeasured_rows
from ..stats.linkage import agglomerate
from ..stats.streaming import Square, pieces

_MOST_HELD = 3000  # rows
_DIGIT = 16  # bits of a distance that one pass settles


class Inside(NamedTuple):
    median: float
    sum_of_squares: float
    widest_gap: float


def is_held(d: Dist, size: int) -> bool:
    """Whether the distances within a cluster of this size are copied out of `d`."""
    return size <= _MOST_HELD or not unmeasured_rows(d)


def look_inside(own: Dist, wgap: bool) -> Inside:
    if is_held(own, own.Size):
        values = own.values
        gap = agglomerate(values.copy(), "single", np.ones(own.Size))[1].max() if wgap else 0
        median = np.median(values)
    else:
        gap = _longest_link(own) if wgap else 0
        median = _median(own)
    squares = sum(np.einsum("i,i", piece, piece) for piece in pieces(own))
    return Inside(median, squares, gap)


def _longest_link(d: Dist) -> float:
    """In the shortest tree that joins the rows, which grows by its nearest row (Prim 1957)."""
    square = Square(d)
    to_tree = np.full(d.Size, np.inf)
    is_outside = np.ones(d.Size, bool)
    latest = 0
    longest = 0.0
    for _ in tracked(range(d.Size - 1), d.Size - 1, "Widest gap"):
        is_outside[latest] = False
        to_tree[latest] = np.inf
        np.minimum(to_tree, square.row(latest), out=to_tree, where=is_outside)
        latest = int(to_tree.argmin())
        longest = max(longest, to_tree[latest])
    return longest


def _median(d: Dist) -> float:
    lower, later_ties = _ranked(d, (len(d) - 1) // 2)
    if len(d) % 2 or later_ties:
        return lower
    upper = min(np.where(piece > lower, piece, np.inf).min(initial=np.inf) for piece in pieces(d))
    return (lower + upper) / 2


def _ranked(d: Dist, rank: int) -> tuple[float, int]:
    """The distance at this place from 0 in ascending order, and how many equal ones follow it.

    Measured distances are not negative, so they sort as their bits do. Each pass finds the next few of those.
    """
    bits = 0
    for shift in range(64 - _DIGIT, -1, -_DIGIT):
        counts = np.zeros(2**_DIGIT, np.int64)
        for piece in pieces(d):
            _count_digits(piece.view(np.int64), shift, bits << _DIGIT, counts)
        digit = int(np.searchsorted(counts.cumsum(), rank, "right"))
        rank -= int(counts[:digit].sum())
        bits = (bits << _DIGIT) + digit
    return float(np.int64(bits).view(np.float64)), int(counts[digit]) - rank - 1


@kernel
def _count_digits(keys: np.ndarray, shift: int, first: int, counts: np.ndarray) -> None:
    for key in keys:
        digit = (key >> shift) - first
        if 0 <= digit < len(counts):
            counts[digit] += 1
