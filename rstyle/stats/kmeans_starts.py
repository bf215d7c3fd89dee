"""Fitting the starts of k-means on all cores, and picking the best."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from .._core.arguments import warn
from .._core.kernel import inline, kernel, read_only
from .._core.lanes import LANES
from .._core.progress import progress
from .._core.sums import col_sums
from .._core.threads import blocks, in_threads
from .hartigan_wong import MOST_RIVAL_SWEEPS, hartigan_wong
from .kmeans_kernels import EMPTY_CLUSTER, NOT_CONVERGED, PASSES, TOO_MANY_TRANSFERS, add_within, lloyd, macqueen

_EMPTY = "empty cluster: try a better set of initial centers"


@dataclass(frozen=True)
class Fit:
    """What one start reached. Clusters count from 0."""

    cluster: np.ndarray
    centres: np.ndarray
    withinss: np.ndarray
    total: float
    sizes: np.ndarray
    iterations: int
    fault: int | None


class _Batch(NamedTuple):
    """Starts that share one call of a kernel, since threads lose time whenever they come back to Python."""

    centres: np.ndarray
    sizes: np.ndarray
    cluster: np.ndarray
    withinss: np.ndarray
    outcomes: np.ndarray  # iterations and fault
    signals: np.ndarray


def best_fit(values: np.ndarray, starts: np.ndarray, algorithm: str, iter_max: int) -> Fit:
    """The first start with the least sum of squares. Each of `starts` has a row for each centre."""
    x = read_only(values)
    count, k, _ = starts.shape
    work_each = 10.0 * values.size * k
    signals = np.zeros((count, 2), np.int64)

    def fit(block: tuple[int, int]) -> _Batch:
        batch = _new_batch(starts[slice(*block)], len(x), signals[slice(*block)])
        _ALGORITHMS[algorithm](x, batch, iter_max)
        return batch

    best = None
    with progress(count * iter_max, "kmeans") as bar:

        def show() -> None:
            bar.reach(int(signals[:, PASSES].sum()))

        for batch in in_threads(fit, blocks(count, 10 * work_each), count * work_each, signals.T, show):
            _report_trouble(batch, iter_max)
            found = _best_of(batch, algorithm)
            if best is None or found.total < best.total:
                best = found
    assert best is not None
    return best


def _new_batch(starts: np.ndarray, n: int, signals: np.ndarray) -> _Batch:
    count, k, p = starts.shape
    padding = -k % LANES
    centres = np.zeros((count, p, k + padding))
    centres[:, :, :k] = starts.transpose(0, 2, 1)
    cluster = np.empty((count, n), np.uint32)
    return _Batch(centres, np.empty((count, k)), cluster, np.zeros((count, k)), np.empty((count, 2), np.int64), signals)


def _best_of(batch: _Batch, algorithm: str) -> Fit:
    totals = col_sums(batch.withinss.T).tolist()
    turn = totals.index(min(totals))
    sizes = batch.sizes[turn].astype(np.int64)
    centres = batch.centres[turn, :, : len(sizes)].T
    iterations, fault = batch.outcomes[turn].tolist()
    ifault = fault if fault or algorithm == "Hartigan-Wong" else None
    cluster = batch.cluster[turn].astype(np.int64)
    return Fit(cluster, centres, batch.withinss[turn], totals[turn], sizes, iterations, ifault)


def _report_trouble(batch: _Batch, iter_max: int) -> None:
    """As in R, each start speaks for itself, even if another turns out better."""
    for (_, fault), sizes in zip(batch.outcomes.tolist(), batch.sizes.tolist()):
        if fault == EMPTY_CLUSTER:
            raise ValueError(_EMPTY)
        if not all(sizes):
            warn(_EMPTY)
        if fault == NOT_CONVERGED:
            unit = "iteration" if iter_max == 1 else "iterations"
            warn(f"did not converge in {iter_max} {unit}")
        if fault == TOO_MANY_TRANSFERS:
            warn(f"Quick-TRANSfer stage steps exceeded maximum (= {MOST_RIVAL_SWEEPS * batch.cluster.shape[1]})")


@inline
def _fit_each(algorithm: Any, by_column: bool, x: np.ndarray, batch: _Batch, iter_max: int) -> None:
    for turn in range(len(batch.cluster)):
        centres = batch.centres[turn]
        cluster = batch.cluster[turn]
        iterations, fault = algorithm(x, centres, batch.sizes[turn], cluster, iter_max, batch.signals[turn])
        add_within(x, cluster, centres, by_column, batch.withinss[turn])
        batch.outcomes[turn, 0] = iterations
        batch.outcomes[turn, 1] = fault
        batch.signals[turn, PASSES] = iter_max


# A kernel for each, so that only the algorithm in use is compiled.
@kernel
def _by_hartigan_wong(x: np.ndarray, batch: _Batch, iter_max: int) -> None:
    _fit_each(hartigan_wong, True, x, batch, iter_max)


@kernel
def _by_lloyd(x: np.ndarray, batch: _Batch, iter_max: int) -> None:
    _fit_each(lloyd, False, x, batch, iter_max)


@kernel
def _by_macqueen(x: np.ndarray, batch: _Batch, iter_max: int) -> None:
    _fit_each(macqueen, False, x, batch, iter_max)


_ALGORITHMS = {"Hartigan-Wong": _by_hartigan_wong, "Lloyd": _by_lloyd, "Forgy": _by_lloyd, "MacQueen": _by_macqueen}
