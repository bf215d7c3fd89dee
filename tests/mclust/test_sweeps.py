"""EM's passes over the rows, against NumPy and SciPy, at sizes around those of their vectors and blocks."""

import numpy as np
from hypothesis import given, strategies as st
from numpy.testing import assert_allclose
from scipy.special import logsumexp, softmax

from rstyle.mclust.sweeps import memberships, moments

sizes = st.sampled_from([2, 31, 32, 33, 511, 512, 513, 1100])
seeds = st.integers(0, 99)


@given(sizes, st.integers(1, 7), st.integers(1, 4), st.booleans(), st.booleans(), seeds)
def test_moments_are_the_weighted_means_and_scatter(n, p, G, has_noise, is_diagonal, seed):
    draw = np.random.default_rng(seed)
    x = draw.normal(1e3, size=(p, n))
    z = draw.random((G + has_noise, n))
    means = np.empty((G, p))
    totals, scatter = moments(x, z, means, is_diagonal)
    assert_allclose(totals, z.sum(axis=1), rtol=1e-13)
    for k in range(G):
        assert_allclose(means[k], np.average(x, axis=1, weights=z[k]), rtol=1e-13)
        expected = np.atleast_2d(np.cov(x, aweights=z[k], bias=True)) * totals[k]
        assert_allclose(scatter[k], expected * np.eye(p) if is_diagonal else expected, atol=1e-12 * n)


@given(sizes, st.integers(1, 7), st.integers(1, 4), st.booleans(), st.sampled_from([0.1, 1, 30]), seeds)
def test_memberships_are_the_shares_of_the_densities(n, p, G, has_noise, spread, seed):
    draw = np.random.default_rng(seed)
    x = draw.normal(scale=spread, size=(p, n))
    means = draw.normal(size=(G, p))
    whitening = np.tril(draw.normal(size=(G, p, p)))
    peaks = draw.normal(size=G + has_noise)
    logs = np.tile(peaks[:, None], n)
    logs[:G] -= np.square(whitening @ (x - means[:, :, None])).sum(axis=1) / 2
    z = np.empty_like(logs)
    assert_allclose(memberships(x, means, whitening, peaks, z), logsumexp(logs, axis=0).sum(), rtol=1e-12)
    assert_allclose(z, softmax(logs, axis=0), rtol=1e-14 * (1 + np.abs(logs).max()), atol=1e-300)
