import numpy as np
import pytest
from harness.strategies import measurements, ratings
from hypothesis import assume, given, strategies as st
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import pdist

import rstyle as r
from rstyle._core import threads

SCIPY_NAMES = {"single": "single", "complete": "complete", "average": "average", "mcquitty": "weighted"}
SCIPY_NAMES["ward.D2"] = "ward"


@given(measurements(), st.sampled_from(list(SCIPY_NAMES)))
def test_without_ties_trees_are_scipys(x, method):
    np.testing.assert_allclose(r.cophenetic(r.hclust(r.dist(x), method)), cophenet(linkage(x, SCIPY_NAMES[method])))


@given(ratings(), st.sampled_from([*SCIPY_NAMES, "median", "centroid"]))
def test_cuts_are_nested_and_contiguous_in_leaf_order(x, method):
    tree = r.hclust(r.dist(x), method)
    cuts = r.cutree(tree, range(1, len(x) + 1)).to_numpy()[tree.order - 1]
    borders = np.diff(cuts, axis=0) != 0
    assert list(borders.sum(axis=0)) == list(range(len(x)))
    assert (borders[:, :-1] <= borders[:, 1:]).all()


@given(ratings(8), st.integers(2, 4))
def test_no_single_move_improves_hartigan_wong(x, k):
    assume(len(np.unique(x, axis=0)) >= k)
    km = r.kmeans(x, k, iter_max=100)
    assume(km.ifault == 0)
    squared, own = ((x[:, None] - km.centers.to_numpy()) ** 2).sum(axis=2), np.eye(k, dtype=bool)[km.cluster - 1]
    sizes = km.size[km.cluster - 1]
    saved = squared[own] * sizes / np.maximum(sizes - 1, 1)
    assert (np.where(own, np.inf, squared * km.size / (km.size + 1)).min(axis=1) >= saved - 1e-9).all()


@given(measurements())
def test_components_keep_distances(x):
    for scores in (r.prcomp(x).x, r.PCA(x, False, graph=False).ind.coord, r.cmdscale(r.dist(x), x.shape[1])):
        np.testing.assert_allclose(pdist(scores), pdist(x))


def test_threads_change_no_bit(monkeypatch):
    x = np.random.default_rng(0).integers(1, 6, (3000, 8))

    def answers():
        r.set_seed(1)
        return np.concatenate([r.kmeans(x, 6, 50, nstart=8).cluster, r.dist(x)])

    threaded = answers()
    monkeypatch.setattr(threads, "cores", lambda: 1)
    np.testing.assert_array_equal(answers(), threaded)


def test_a_large_table_has_the_axes_of_its_singular_value_decomposition():
    x = np.random.default_rng(0).normal(size=(40_000, 6)) @ np.triu(np.ones((6, 6)))
    np.testing.assert_allclose(abs(r.PCA(x, False, 6, graph=False).ind.coord), abs(r.prcomp(x).x), atol=1e-9)


def test_kmeans_warns_as_r_does():
    with pytest.warns(UserWarning, match="did not converge in 1 iteration$"):
        r.kmeans(r.data("faithful"), 12, iter_max=1)
