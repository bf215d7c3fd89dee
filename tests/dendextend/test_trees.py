import pickle

import numpy as np
import pandas as pd
import pytest
from harness.strategies import ratings
from hypothesis import given, strategies as st

import rstyle as r

linkages = st.sampled_from(["single", "complete", "ward.D2", "centroid"])


def tree_of(x, method="complete"):
    return r.as_dendrogram(r.hclust(r.dist(x), method))


@given(ratings(), linkages)
def test_turning_a_tree_changes_no_joining_height(x, method):
    tree = tree_of(x, method)
    heights = r.as_matrix(r.cophenetic(tree))
    for turned in r.rev(tree), r.ladderize(tree), r.rotate(tree, r.sample(len(x))):
        pd.testing.assert_frame_equal(r.as_matrix(r.cophenetic(turned)).loc[heights.index, heights.index], heights)


@given(ratings(), linkages)
def test_every_cut_has_k_runs_of_leaves(x, method):
    for k in (1, 2, len(x)):
        clusters = r.cutree(tree_of(x, method), k, order_clusters_as_data=False).to_numpy()
        assert clusters[-1] == k
        assert set(np.diff(clusters)) <= {0, 1}


@given(ratings(5), st.floats(0, 6))
def test_the_branches_of_a_cut_hold_each_leaf_once(x, h):
    parts = r.cut(tree := tree_of(x), h)
    assert [label for branch in parts.lower for label in r.labels(branch)] == list(r.labels(tree))
    assert r.nleaves(parts.upper) == len(parts.lower)


@given(ratings(5))
def test_pruning_keeps_the_heights_of_the_rest(x):
    tree = tree_of(x)
    rest = r.as_matrix(r.cophenetic(r.prune(tree, [1, 3])))
    pd.testing.assert_frame_equal(rest, r.as_matrix(r.cophenetic(tree)).loc[rest.index, rest.index])


@given(ratings(4))
def test_stepwise_untangling_never_makes_it_worse(x):
    pair = r.dendlist(tree_of(x), tree_of(x, "single"))
    assert r.entanglement(r.untangle(pair, "step2side")) <= r.entanglement(pair) + 1e-12


def test_a_chain_of_5000_leaves_needs_no_recursion():
    tree = tree_of(np.arange(5000.0) ** 2, "single")
    copy = pickle.loads(pickle.dumps(r.color_branches(r.ladderize(tree), k=3)))
    assert len(set(r.get_leaves_branches_col(copy))) == 3
    assert r.entanglement(r.untangle(copy, tree, "step1side")) == 0


def test_functions_leave_their_tree_alone():
    tree = tree_of(r.data("USArrests"))
    before = tree.nodes.copy()
    tree.pipe(r.set_, "labels_cex", 2), r.prune(tree, "Ohio"), r.cut(tree, 50), r.set_(tree, "clear_leaves")
    pd.testing.assert_frame_equal(tree.nodes, before)


def test_a_series_is_matched_by_label():
    table = r.data("USArrests")
    colours = pd.Series(np.where(table["Murder"] > 8, "red", "blue"), table.index)
    assert r.labels_colors(r.set_(tree_of(table), "labels_col", colours)).to_dict() == colours.to_dict()


def test_clusters_of_a_dendrogram_assign_back_to_their_rows():
    table = pd.DataFrame({"a": [0.0, 9, 1, 10]})
    assert table.assign(c=r.cutree(tree_of(table), 2))["c"].tolist() == [1, 2, 1, 2]


@pytest.mark.parametrize("compare", [r.cor_cophenetic, r.cor_bakers_gamma, r.entanglement, r.untangle, r.tanglegram])
def test_odd_and_repeated_leaves_are_named(compare):
    table = r.data("USArrests")
    with pytest.raises(ValueError, match="only one has 'Alabama'"):
        compare(tree_of(table), tree_of(table.iloc[1:]))
    twice = tree_of(table.rename(index={"Ohio": "Utah"}))
    with pytest.raises(ValueError, match="'Utah' is repeated"):
        compare(twice, twice)
