"""Trees without a distance matrix, against those with one."""

import copy
import pickle
import tracemalloc
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings, strategies as st

import rstyle as r
from rstyle.stats import box_search, dist_object, large_trees, leaf_lanes, measuring, spanning, ward

KINDS = {
    "continuous": lambda x: x,
    "far from 0": lambda x: x + 1e6,
    "rounded": lambda x: x.round(1),
    "finely rounded": lambda x: x.round(3),
    "ratings": lambda x: x.round(),
    "duplicated": lambda x: np.concatenate([x, x[::3]]),
    "often duplicated": lambda x: x[np.arange(len(x)) ** 2 % max(2, len(x) // 4)],
    "grid": lambda x: np.column_stack(np.divmod(np.arange(len(x)), 7)) / 10,
    "sorted": lambda x: np.sort(x, axis=0),
    "growing gaps": lambda x: np.sort(np.abs(x), axis=0).cumsum(axis=0),
    "far groups": lambda x: x + 1e5 * (np.arange(len(x)) % 3)[:, None],
    "outliers": lambda x: x / np.abs(x[::-1, :1]) ** 1.5,
}
WITHOUT_TIES = ["continuous", "duplicated", "often duplicated", "sorted"]
SEEDS = st.integers(0, 2**32)
METHODS = ["ward.D2", "single"]


@pytest.fixture(autouse=True)
def small_is_large(monkeypatch):
    monkeypatch.setattr(dist_object, "_MEASURED_AT_ONCE", 0)
    monkeypatch.setattr(large_trees, "_FEWEST_ROWS", 2)


def table(kind, seed, most=600):
    draw = np.random.default_rng(seed)
    n = draw.integers(2, most if seed % 2 else 12)
    return KINDS[kind](draw.normal(size=(n, draw.choice([1, 2, 3, 5, 12, 40]))))


def measured(x, method="euclidean"):
    return r.as_dist(r.dist(x, method).values)


def assert_same_tree(tree, expected):
    np.testing.assert_array_equal(tree.merge, expected.merge)
    np.testing.assert_array_equal(tree.order, expected.order)
    np.testing.assert_allclose(tree.height, expected.height, rtol=1e-12)


def by_agnes(x, method):
    return r.agnes(x, method=method.removesuffix(".D2"))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=15)
@given(seed=SEEDS)
def test_the_tree_is_that_of_the_matrix(kind, method, seed):
    x = table(kind, seed)
    assert_same_tree(r.hclust(r.dist(x), method), r.hclust(measured(x), method))
    expected = by_agnes(measured(x), method)
    fit = by_agnes(x if seed % 3 else r.dist(x), method)
    assert_same_tree(fit, expected)
    np.testing.assert_allclose(fit.ac, expected.ac, rtol=1e-12, atol=1e-15)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("kind", WITHOUT_TIES)
def test_equal_rows_are_no_reason_to_take_the_matrix(kind, method, monkeypatch):
    x = table(kind, 1)
    expected = r.cutree(r.hclust(measured(x), method), 3)
    monkeypatch.delattr(measuring.Rows, "distances")
    for tree in (r.hclust(r.dist(x), method), by_agnes(x, method)):
        np.testing.assert_array_equal(r.cutree(tree, 3), expected)


@pytest.mark.parametrize("method", METHODS)
def test_searches_on_several_threads_give_the_tree_of_the_matrix(method, monkeypatch):
    x = np.random.default_rng(1).normal(size=(2500, 6))
    expected = r.hclust(measured(x), method)
    monkeypatch.delattr(measuring.Rows, "distances")
    assert_same_tree(r.hclust(r.dist(x), method), expected)


@pytest.mark.parametrize("searches_per_merge", [0, 4])
@settings(max_examples=15)
@given(seed=SEEDS)
def test_chains_take_over_from_rounds_at_any_point(searches_per_merge, seed):
    x = table("continuous", seed)
    expected = r.hclust(measured(x), "ward.D2")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ward, "_SEARCHES_PER_MERGE", searches_per_merge)
        patch.delattr(measuring.Rows, "distances")
        assert_same_tree(r.hclust(r.dist(x), "ward.D2"), expected)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("kind", KINDS)
def test_where_no_matrix_fits_each_step_joins_a_closest_pair(kind, method, monkeypatch):
    monkeypatch.setattr(large_trees, "memory_limit", lambda: 0)
    for seed in range(6):
        monkeypatch.setattr(ward, "_SEARCHES_PER_MERGE", 40 if seed < 4 else 0)
        x = table(kind, seed, most=150)
        with monkeypatch.context() as patch:
            patch.delattr(measuring.Rows, "distances")
            tree = r.as_hclust(by_agnes(x, method)) if seed in (2, 3) else r.hclust(r.dist(x), method)
        assert (np.diff(tree.height) >= 0).all()
        assert_greedy(tree, np.array(r.as_matrix(r.dist(x))), method)


@pytest.mark.parametrize("gap", [1e5, 1e20])
def test_single_linkage_does_not_measure_all_pairs_between_far_groups(gap, monkeypatch):
    monkeypatch.setattr(large_trees, "memory_limit", lambda: 0)
    for module, name in [(spanning, "_search_leaves"), (spanning, "search_from")]:
        monkeypatch.setattr(module, name, getattr(getattr(module, name), "py_func", getattr(module, name)))
    scan_of_leaf = Mock(side_effect=leaf_lanes._plain_near_point)
    monkeypatch.setattr(box_search, "near_point", scan_of_leaf)
    monkeypatch.setattr(box_search, "near_box", leaf_lanes._plain_near_box)
    monkeypatch.setattr(box_search, "first_lane", leaf_lanes._plain_first_lane)
    n = 1024
    x = np.column_stack([np.arange(n) % 2 * gap, np.arange(n) // 2 / n])
    tree = r.hclust(r.dist(x), "single")
    assert tree.height.tolist() == [1 / n] * (n - 2) + [gap]
    assert scan_of_leaf.call_count < n * (n / 2 / leaf_lanes.SLOTS) / 2


@pytest.mark.parametrize("method", METHODS)
def test_rows_whose_distance_underflows_count_as_equal(method, monkeypatch):
    monkeypatch.setattr(large_trees, "memory_limit", lambda: 0)
    x = np.append(np.arange(300) * 1e-200, [1e-100, 1, 3])
    tree = r.hclust(r.dist(x), method)
    assert_same_tree(tree, r.hclust(measured(x), method))


def test_a_full_machine_keeps_its_memory_and_says_that_ties_differ(monkeypatch):
    monkeypatch.setattr(large_trees, "free_memory", lambda: 0)
    x = table("grid", 1, most=100)
    between = np.array(r.as_matrix(r.dist(x)))
    monkeypatch.delattr(measuring.Rows, "distances")
    with pytest.warns(UserWarning, match="ties are not broken as in R"):
        assert_greedy(r.hclust(r.dist(x), "ward.D2"), between, "ward.D2")


@pytest.mark.parametrize(
    "cluster",
    [
        lambda x: r.hclust(r.dist(x), "average"),
        lambda x: r.hclust(r.dist(x, "manhattan"), "ward.D2"),
        r.agnes,
        lambda x: r.HCPC(x, 3, method="complete", graph=False, description=False),
    ],
)
def test_the_other_linkages_hold_one_copy_of_the_distances(cluster):
    x = pd.DataFrame(np.random.default_rng(1).normal(size=(1200, 2)), columns=["a", "b"])
    cluster(x[:20])
    tracemalloc.start()
    cluster(x)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.3 * 4 * len(x) ** 2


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


@pytest.mark.parametrize(("method", "is_weighted"), [("ward", False), ("ward", True), ("single", False)])
@pytest.mark.parametrize("kind", ["continuous", "rounded", "ratings", "duplicated"])
@settings(max_examples=4)
@given(seed=SEEDS)
def test_hcpc_has_the_tree_of_the_matrix(kind, method, is_weighted, seed):
    draw = np.random.default_rng(seed)
    x = pd.DataFrame(KINDS[kind](draw.normal(size=(200, 4))), columns=list("abcd"))
    pca = r.PCA(x, row_w=draw.uniform(0.2, 5, len(x)) if is_weighted else None, graph=False)
    with pytest.MonkeyPatch.context() as patch:
        if kind == "continuous":
            patch.delattr(measuring.Rows, "distances")
        fit = r.HCPC(pca, -1, method=method, graph=False, description=False)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(large_trees, "_FEWEST_ROWS", 1000)
        expected = r.HCPC(pca, -1, method=method, graph=False, description=False)
    assert_same_tree(fit.call.t.tree, expected.call.t.tree)
    assert fit.data_clust.equals(expected.data_clust)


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
