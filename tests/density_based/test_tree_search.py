"""Searching a KD-tree gives what the plain search of a dist gives, which is proven against R."""

import math
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, strategies as st
from numpy.testing import assert_array_equal

import rstyle as r
from rstyle.stats.neighbours import greatest_square


@st.composite
def lattices(draw):
    """Whole numbers, so that many distances equal eps and every way of summing agrees."""
    n = draw(st.sampled_from([2, 31, 32, 33, 100, 300]))
    p = draw(st.sampled_from([1, 2, 3, 9]))
    side = max(2, round((n * draw(st.sampled_from([0.3, 2, 6]))) ** (1 / p)))
    return np.random.default_rng(draw(st.integers(0, 99))).integers(side, size=(n, p)).astype(float)


radii = st.sampled_from([0.5, 1, 1.5, 2, 3, 1000])


@given(lattices(), radii, st.integers(1, 7), st.sampled_from([None, 0, -1]), st.booleans())
def test_dbscan(x, eps, least, lightest, border):
    weights = None if lightest is None else np.random.default_rng(1).integers(lightest, 4, len(x))
    fits = (r.dbscan(points, eps, least, weights, border).cluster for points in (x, r.dist(x)))
    assert_array_equal(*fits)


@given(lattices(), radii, st.integers(1, 7))
def test_fpc_dbscan(x, eps, least):
    ours, plain = (r.fpc.dbscan(points, eps, least) for points in (x, r.dist(x)))
    assert_array_equal(ours.cluster, plain.cluster)
    assert_array_equal(ours.isseed, plain.isseed)


@given(lattices(), st.sampled_from([1, 2, 3.5, 1000]), st.integers(1, 5))
def test_optics(x, eps, least):
    ours, plain = (r.optics(points, eps, least) for points in (x, r.dist(x)))
    for field in "order", "reachdist", "coredist", "predecessor":
        assert_array_equal(ours[field], plain[field])


def test_a_dist_that_keeps_its_rows_is_compared_by_its_roots():
    x = np.random.default_rng(1).integers(70, size=(2100, 2)) / 10
    eps = math.hypot(0.1, 0.1)
    d = r.dist(x)
    assert_array_equal(r.dbscan(d, eps, 4).cluster, r.dbscan(d * 1, eps, 4).cluster)


@pytest.mark.parametrize("eps", [1e-200, 0.1, 3**0.5, 1e200])
def test_the_greatest_square_is_the_last_whose_root_is_within_eps(eps):
    square = greatest_square(eps)
    assert math.sqrt(square) <= eps < math.sqrt(math.nextafter(square, math.inf))


def test_fpc_sums_in_long_double():
    """In double, each small square is lost beside the 1."""
    x = np.array([[0.0] * 41, [1] + [1e-8] * 40])
    assert r.dbscan(x, 1, 2).cluster.tolist() == [1, 1]
    assert r.fpc.dbscan(x, 1, 2).cluster.tolist() == [0, 0]


def test_memory_does_not_grow_with_the_pairs_of_neighbours():
    x = np.random.default_rng(1).normal(size=(50_000, 2))
    r.dbscan(x, 0.01)
    tracemalloc.start()
    cluster = r.dbscan(x, 100).cluster
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (cluster == 1).all()
    assert peak < 300 * len(x)
