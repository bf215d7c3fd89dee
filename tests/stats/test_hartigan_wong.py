"""Skipping the comparisons with unchanged clusters must never hide a move that pays."""

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

import rstyle as r
from rstyle._core import progress, threads


@pytest.mark.parametrize("k", [2, 3, 9])
@pytest.mark.parametrize("seed", range(10))
def test_no_single_move_lowers_the_sum_of_squares(seed, k):
    x = np.random.default_rng(seed).normal(size=(150, 3)).round(1)
    r.set_seed(seed)
    km = r.kmeans(x, k, iter_max=100)
    rows = np.arange(len(x))
    home = km.cluster - 1
    squared = np.square(x[:, None] - km.centers.to_numpy()).sum(axis=2)
    saving = squared[rows, home] * km.size[home] / np.maximum(km.size[home] - 1, 1)
    cost = squared * km.size / (km.size + 1)
    cost[rows, home] = np.inf
    assert km.ifault == 0
    assert (cost.min(axis=1) >= saving - 1e-12).all()


def test_a_row_may_leave_its_nearest_centre():
    """Leaving {0, 2} saves 1 * 2/1, and joining {3.5} costs only 2.25 * 1/2."""
    assert r.kmeans([0, 2, 3.5], [1, 3.5]).cluster.tolist() == [1, 2, 2]


def test_a_start_that_attracts_no_row_is_refused():
    with pytest.raises(ValueError, match="empty cluster"):
        r.kmeans([0, 1, 2, 3], [1, 100])


SHAPES = {
    "continuous": lambda x: x,
    "rounded": lambda x: x.round(1),
    "ratings": lambda x: x.round() / 10,
    "skewed": lambda x: np.exp(3 * x),
    "sorted": lambda x: np.sort(x, axis=0),
    "far from 0": lambda x: x.round(1) + 1e9,
    "tiny": lambda x: x * 1e-160,
}


@pytest.mark.filterwarnings("ignore:did not converge", "ignore:Quick-TRANSfer")
@settings(max_examples=100)
@given(st.integers(0, 10**6), st.integers(1, 3), st.integers(2, 9), st.sampled_from(list(SHAPES)))
def test_the_quick_tests_of_a_large_table_change_no_move(seed, p, k, shape):
    """Columns of zeros make the table large, and add nothing to any distance."""
    draw = np.random.default_rng(seed)
    x = SHAPES[shape](draw.normal(size=(400, p)))
    starts = draw.permutation(np.unique(x, axis=0))[:k]
    wide, wide_starts = (np.pad(each, [(0, 0), (0, 150)]) for each in (x, starts))
    small, large = r.kmeans(x, starts), r.kmeans(wide, wide_starts)
    assert (large.cluster.tolist(), large.iter, large.ifault) == (small.cluster.tolist(), small.iter, small.ifault)


def test_the_bar_counts_the_passes_of_every_start(monkeypatch):
    counts = []
    monkeypatch.setattr(threads, "_WORTH_THREADS", 0)
    monkeypatch.setattr(progress.Progress, "reach", lambda _, done: counts.append(done))
    r.kmeans(r.data("ruspini"), 4, iter_max=10, nstart=3)
    assert counts[-1] == 30
