"""Every singular value of a table with very many categories, and its first few vectors.

They come from the table's cross-product, which is sparse but for a part of low rank. In it the categories of one
factor are orthogonal and equally long. So, of the directions among them, only those that meet other columns need
solving for: all the others are eigenvectors already, with one and the same value.
"""

from typing import Any, NamedTuple

import numpy as np

from .._core.memory import require_memory
from .._core.progress import progress
from .._core.threads import aside
from . import lapack
from .sparse_table import SparseTable

_EQUAL = 1e-12  # lengths that differ by this share differ by rounding
_NOISE = 1e-12  # a cross-product leaves a null eigenvalue below this share of the first
_SMALL = 150  # up to this order, all eigenvectors cost no more than a few
_PANEL = 32  # columns that are reduced together


class _Split(NamedTuple):
    """The columns that are orthogonal and have the squared length `value`, and the others."""

    alike: np.ndarray
    others: np.ndarray
    value: float


def sparse_singular_vectors(x: SparseTable, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The singular values, with noise set to 0, and the first `count` right vectors."""
    n, p = x.shape
    _require_room(0, n + p, count)
    cross = x.T @ x
    split = _split(cross)
    order = len(split.others) + min(len(split.alike), _meeting(cross, split))
    _require_room(min(order, n), n + p, count)
    if n < order:
        values, left = _leading(_dense(x @ x.T), count)
        right = x.T @ left
        lengths = np.linalg.norm(right, axis=0)
        right = right / np.where(lengths > 0, lengths, 1)
    elif order == p:
        values, right = _leading(_dense(cross), count)
    else:
        values, right = _deflated(cross, split, count)
    return np.sqrt(np.where(values > _NOISE * values[0], values, 0)), right


def _require_room(order: int, points: int, count: int) -> None:
    matrices = 5 if _needs_all_vectors(order, count) else 2
    advice = "keep fewer axes with ncp, merge rare categories, or make factors of many levels supplementary"
    require_memory(matrices * float(order) ** 2 + 5.0 * points * count, "the axes of so many categories", advice)


def _split(cross: SparseTable) -> _Split:
    """Find the factor with most levels, as the longest run of columns that share no row."""
    from scipy.sparse import triu

    columns = np.arange(len(cross))
    shared = triu(cross.cells, 1, format="coo")
    last_met = np.full(len(cross), -1)
    np.maximum.at(last_met, shared.col, shared.row)
    starts = np.maximum.accumulate(last_met) + 1
    last = (columns - starts).argmax()
    run = columns[starts[last] : last + 1]
    lengths = cross.cells.diagonal()[run]
    value = np.sort(lengths)[len(run) // 2]
    alike = run[np.abs(lengths - value) <= _EQUAL * value]
    return _Split(alike, np.delete(columns, alike), value)


def _meeting(cross: SparseTable, split: _Split) -> int:
    """At most how many directions among the `alike` columns meet anything else."""
    return len(split.others) + 2 * len(cross.right)


def _deflated(cross: SparseTable, split: _Split, count: int) -> tuple[np.ndarray, np.ndarray]:
    """As `_leading`. A QR factorisation turns the `alike` columns, so that the directions that meet come first."""
    alike, others, value = split
    size = len(alike)
    meeting = _meeting(cross, split)
    links = np.empty((size, meeting), order="F")
    links[:, : len(others)] = cross.cells[alike][:, others].toarray()
    links[:, len(others) :] = np.hstack([cross.left[alike], cross.right.T[alike]])
    scales = np.empty(meeting)
    aside(lapack.call_with_workspace, "dgeqrf", size, meeting, links, size, scales, work=links.size * meeting)
    values, vectors = _leading(_reduced(cross, split, np.triu(links[:meeting])), count)

    # The directions that meet nothing take their places among the others.
    solved = len(values)
    values = np.append(values, np.full(size - meeting, value))
    ranking = np.argsort(-values, kind="stable")
    first = ranking[:count]
    is_solved = first < solved
    turned = np.zeros((size, count), order="F")
    turned[:meeting, is_solved] = vectors[:meeting, first[is_solved]]
    turned[meeting + first[~is_solved] - solved, np.flatnonzero(~is_solved)] = 1
    turning = ("dormqr", b"L", b"N", size, count, meeting, links, size, scales, turned, size)
    aside(lapack.call_with_workspace, *turning, work=links.size * count)
    right = np.zeros((len(cross), count))
    right[alike] = turned
    right[np.ix_(others, is_solved)] = vectors[meeting:, first[is_solved]]
    return values[ranking], right


def _reduced(cross: SparseTable, split: _Split, links: np.ndarray) -> np.ndarray:
    """The lower triangle of the cross-product among the directions that meet, and then the other columns."""
    others = split.others
    meeting = len(links)
    to_others, to_left, to_right = np.hsplit(links, [len(others), len(others) + len(cross.right)])
    left = np.vstack([to_left, cross.left[others]])
    right = np.vstack([to_right, cross.right.T[others]])
    reduced = (right @ left.T).T
    reduced[np.diag_indices(meeting)] += split.value
    reduced[meeting:, :meeting] += to_others.T
    _add_cells(reduced[meeting:, meeting:], cross.cells[others][:, others])
    return reduced


def _dense(cross: SparseTable) -> np.ndarray:
    """In Fortran's order, and with no second matrix of its size."""
    matrix = (cross.right.T @ cross.left.T).T
    _add_cells(matrix, cross.cells)
    return matrix


def _add_cells(matrix: np.ndarray, cells: Any) -> None:
    listed = cells.tocoo()
    matrix[listed.row, listed.col] += listed.data


def _needs_all_vectors(order: int, count: int) -> bool:
    return order <= _SMALL or count > order / 10


def _leading(matrix: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Every eigenvalue, largest first, and the first `count` vectors. The lower triangle is read, and used up."""
    from scipy.linalg import eigh_tridiagonal

    order = len(matrix)
    if _needs_all_vectors(order, count):
        values, vectors = aside(np.linalg.eigh, matrix, work=order**3)
        return values[::-1], vectors[:, ::-1][:, :count]
    diagonal, beside, scales = _tridiagonal(matrix)
    vectors = eigh_tridiagonal(diagonal, beside, select="i", select_range=(order - count, order - 1))[1]
    vectors = np.asfortranarray(vectors[:, ::-1])
    turning = ("dormtr", b"L", b"L", b"N", order, count, matrix, order, scales, vectors, order)
    aside(lapack.call_with_workspace, *turning, work=matrix.size * count)
    failure = np.zeros(1, np.intc)
    aside(lapack.call, "dsterf", order, diagonal, beside, failure, work=30 * order**2)
    if failure[0]:
        raise np.linalg.LinAlgError("Eigenvalues did not converge")
    return diagonal[::-1], vectors


def _tridiagonal(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """What LAPACK's dsytrd does, but a panel at a time, since nearly all the time goes here.

    Returns the two diagonals, and the scales of the reflections, which themselves stay in `matrix`.
    """
    order = len(matrix)
    beside = np.zeros(order - 1)
    scales = np.zeros(order - 1)
    updates = np.empty((order, _PANEL), order="F")
    starts = range(0, order, _PANEL)
    costs = [(order - start) ** 2 // _PANEL**2 for start in starts]
    with progress(sum(costs), "Eigenvalues") as bar:
        for start, cost in zip(starts, costs):
            corner = matrix[start:, start:]
            width = min(_PANEL, len(corner))
            rest = len(corner) - width
            outputs = beside[start:], scales[start:], updates, order
            aside(lapack.call, "dlatrd", b"L", len(corner), width, corner, order, *outputs, work=corner.size)
            panels = corner[width:], order, updates[width:], order
            lapack.call("dsyr2k", b"L", b"N", rest, width, -1.0, *panels, 1.0, corner[width:, width:], order)
            bar.update(cost)
    return matrix.diagonal().copy(), beside, scales
