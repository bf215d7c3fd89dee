"""Trees and silhouettes without a distance matrix, against those with one."""

import copy
import pickle
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import rstyle as r
from rstyle.stats import dist_object, large_trees, measuring
from rstyle.stats.dist_object import unmeasured_rows

KINDS = {
    "continuous": lambda x: x,
    "far from 0": lambda x: x + 1e6,
    "rounded": lambda x: x.round(1),
    "finely rounded": lambda x: x.round(3),
    "ratings": lambda x: x.round(),
    "duplicated": lambda x: np.concatenate([x, x[::3]]),
    "grid": lambda x: np.column_stack(np.divmod(np.arange(len(x)), 7)) / 10,
}
METHODS = ["ward.D2", "single"]


@pytest.fixture(autouse=True)
def small_is_large(monkeypatch):
    monkeypatch.setattr(dist_object, "_MEASURED_AT_ONCE", 0)
    monkeypatch.setattr(large_trees, "_FEWEST_ROWS", 2)


def table(kind, seed, most=600):
    draw = np.random.default_rng(seed)
    n = draw.integers(2, most if seed % 2 else 12)
    return KINDS[kind](draw.normal(size=(n, draw.choice([1, 2, 3, 5, 12]))))


def measured(x, method="euclidean"):
    return r.as_dist(r.dist(x, method).values)


def assert_same_tree(tree, expected):
    np.testing.assert_array_equal(tree.merge, expected.merge)
    np.testing.assert_array_equal(tree.order, expected.order)
    np.testing.assert_allclose(tree.height, expected.height, rtol=1e-12)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_tree_is_that_of_the_matrix(kind, method):
    for seed in range(40):
        x = table(kind, seed)
        d = r.dist(x)
        assert_same_tree(r.hclust(d, method), r.hclust(measured(x), method))
        if kind == "continuous":
            assert unmeasured_rows(d)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("kind", KINDS)
def test_where_no_matrix_fits_each_step_joins_a_closest_pair(kind, method, monkeypatch):
    monkeypatch.setattr(large_trees, "memory_limit", lambda: 0)
    for seed in range(8):
        x = table(kind, seed, most=200)
        d = r.dist(x)
        tree = r.hclust(d, method)
        assert unmeasured_rows(d)
        assert (np.diff(tree.height) >= 0).all()
        assert_greedy(tree, np.array(r.as_matrix(d)), method)


def assert_greedy(tree, between, method):
    np.fill_diagonal(between, np.inf)
    sizes = np.ones(len(between))
    places = list(range(len(between)))
    for left, right, height, _ in r.as_linkage(tree):
        a = places[int(left)]
        b = places[int(right)]
        np.testing.assert_allclose([between[a, b], between.min()], height, rtol=1e-8)
        if method == "single":
            joined = np.minimum(between[a], between[b])
        else:
            total = (sizes + sizes[a]) * between[a] ** 2 + (sizes + sizes[b]) * between[b] ** 2 - sizes * height**2
            joined = np.sqrt(total / (sizes + sizes[a] + sizes[b]))
        between[a] = between[:, a] = joined
        between[b] = between[:, b] = between[a, a] = np.inf
        sizes[a] += sizes[b]
        places.append(a)


@pytest.mark.parametrize("method", METHODS)
def test_equal_rows_join_in_their_order(method, monkeypatch):
    monkeypatch.setattr(large_trees, "memory_limit", lambda: 0)
    tree = r.hclust(r.dist(np.ones((4, 2))), method)
    assert tree.merge.tolist() == [[-1, -2], [-3, 1], [-4, 2]]
    assert not tree.height.any()


@pytest.mark.parametrize("is_weighted", [False, True])
def test_hcpc_has_the_tree_of_the_matrix(is_weighted, monkeypatch):
    draw = np.random.default_rng(1)
    weights = draw.uniform(0.2, 5, 300) if is_weighted else None
    pca = r.PCA(pd.DataFrame(draw.normal(size=(300, 4)), columns=list("abcd")), row_w=weights, graph=False)
    with monkeypatch.context() as patch:
        patch.delattr("rstyle.factominer.hcpc_tree.distances")
        fit = r.HCPC(pca, -1, graph=False)
    monkeypatch.setattr(large_trees, "_FEWEST_ROWS", 1000)
    expected = r.HCPC(pca, -1, graph=False)
    assert_same_tree(fit.call.t.tree, expected.call.t.tree)
    assert fit.data_clust.equals(expected.data_clust)


@pytest.mark.parametrize("method", measuring.METHODS)
def test_streamed_silhouettes_are_the_same_to_the_last_bit(method):
    x = np.random.default_rng(1).normal(size=(90, 3))
    clusters = np.arange(90) % 4
    for missing in ([], [5, 70]):
        x[missing, 1] = np.nan
        d = r.dist(x, method)
        np.testing.assert_array_equal(r.silhouette(clusters, d), r.silhouette(clusters, measured(x, method)))
        assert unmeasured_rows(d)


def test_a_streamed_missing_distance_is_named():
    x = pd.DataFrame(np.ones((90, 2)), [f"r{row}" for row in range(90)])
    x.iloc[40, 0] = x.iloc[70, 1] = np.nan
    with pytest.raises(ValueError, match=r"missing distance.*r40.*r70"):
        r.silhouette(np.arange(90) % 2, r.dist(x))


def test_a_dist_keeps_its_own_table_and_measures_it_once():
    x = np.array([[0.0], [1], [5]])
    d = r.dist(x)
    x[:] = 0
    for same in (pickle.loads(pickle.dumps(d)), copy.deepcopy(d), r.as_dist(d, True), replace(d, Diag=True), d * 1):
        assert same.values.tolist() == [1, 5, 4]
    assert d.values is d.values
    assert not d.values.flags.writeable


def test_a_dist_that_cannot_fit_is_refused_only_when_its_values_are_needed():
    n = 2_000_000
    d = r.dist(pd.DataFrame({"x": np.arange(n)}, np.arange(n) + 10))
    assert len(d) == n * (n - 1) // 2
    assert "omitted" in repr(d)
    assert d.loc[[10, 15, 10]].values.tolist() == [5, 0, 5]
    for needs_values in (np.asarray, r.hclust):
        with pytest.raises(ValueError, match=r"ward\.D2.*clara"):
            needs_values(d)
