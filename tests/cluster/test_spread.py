"""The spread of the gap statistic, against its definition."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given, strategies as st
from scipy.spatial.distance import pdist

import rstyle as r
from rstyle.cluster.spread import spreads


@given(st.integers(0, 10**6), st.integers(2, 400), st.integers(1, 3), st.sampled_from([0.5, 1.0, 2.0, 3.0]))
def test_spreads_sum_over_the_pairs_within_clusters(seed, n, p, power):
    draw = np.random.default_rng(seed)
    x = draw.normal(size=(n, p)).round(1)
    partitions = np.array([2 * draw.integers(k, size=n) for k in (1, 2, 5)])
    groups = [[x[cluster == code] for code in set(cluster)] for cluster in partitions]
    expected = [sum((pdist(rows) ** power).sum() / len(rows) for rows in each) for each in groups]
    assert spreads(x, partitions, power) == pytest.approx(expected, rel=1e-12)


def test_the_gap_statistic_holds_no_matrix():
    x = np.random.default_rng(1).normal(size=(5000, 2))
    r.clusGap(x[:50], r.kmeans, 2, B=1)  # imports and compiles
    tracemalloc.start()
    try:
        r.clusGap(x, r.kmeans, 2, B=1)
        assert tracemalloc.get_traced_memory()[1] < 1000 * len(x)
    finally:
        tracemalloc.stop()
