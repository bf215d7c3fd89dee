import pickle

import joblib
import numpy as np
import pytest
from harness.strategies import measurements, ratings
from hypothesis import given, strategies as st

import rstyle as r

ARRESTS = r.scale(r.data("USArrests"))


@given(measurements(), st.sampled_from([("average", "average"), ("ward", "ward.D2"), ("weighted", "mcquitty")]))
def test_without_ties_agnes_is_hclust(x, methods):
    np.testing.assert_allclose(
        r.cophenetic(r.agnes(x, method=methods[0])), r.cophenetic(r.hclust(r.dist(x), methods[1]))
    )


@given(ratings())
def test_diana_splits_each_cluster_at_its_diameter(x):
    assert (r.cophenetic(r.diana(x)) >= r.dist(x)).all()


@given(ratings(6), st.integers(2, 4), st.sampled_from(["original", "o_2", "f_4", "faster"]))
def test_no_swap_improves_pam(x, k, variant):
    fit, d = r.pam(x, k, variant=variant), r.as_matrix(r.dist(x)).to_numpy()
    for slot in range(k):
        others = d[np.delete(fit.id_med - 1, slot)].min(axis=0)
        assert np.minimum(d, others).mean(axis=1).min() >= fit.objective["swap"] - 1e-12


def gap_and_next_draw(method, **options):
    r.set_seed(3)
    return [*r.clusGap(ARRESTS, method, 4, B=6, **options).Tab.to_numpy().ravel(), *r.runif(1)]


def test_a_function_of_ones_own_draws_in_sequence_and_gets_the_same_gap():
    def own(x, k, starts):
        return {"cluster": r.kmeans(x, k, nstart=starts).cluster}

    assert gap_and_next_draw(own, starts=3) == gap_and_next_draw(r.kmeans, nstart=3)


def test_the_gap_does_not_depend_on_the_workers():
    with joblib.parallel_config(n_jobs=1):
        alone = gap_and_next_draw(r.kmeans)
    assert gap_and_next_draw(r.kmeans) == alone


def test_a_progress_bar_is_shown_only_when_asked(capsys):
    gap_and_next_draw(r.pam)
    assert not capsys.readouterr().err
    gap_and_next_draw(r.pam, verbose=True)
    assert "clusGap" in capsys.readouterr().err


@pytest.mark.parametrize("method", ["kmeans", "pam", "hclust", "diana"])
def test_eclust_copes_when_the_gap_picks_one_cluster(method):
    fit = r.eclust(r.matrix(r.runif(160), 80), method, k_max=3, nboot=20)
    assert pickle.loads(pickle.dumps(fit)).nbclust == 1 and fit.silinfo is None


def test_hcut_takes_repeated_labels():
    fit = r.hcut(ARRESTS.set_axis(["a", "b"] * 25), 3)
    assert list(fit.cluster) == list(r.hcut(ARRESTS, 3).cluster) and len(fit.silinfo.widths) == 50


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: r.pam(ARRESTS, 50), "k.*49"),
        (lambda: r.diana({"a": [1, np.nan, 2], "b": [np.nan, 1, 2]}), "NaN.*rows '1' and '2'"),
        (lambda: r.agnes(ARRESTS.reset_index()), "index.*daisy"),
        (lambda: r.daisy(ARRESTS, weights=[1, 2, 3, 4]), "weights"),
        (lambda: r.clusGap(ARRESTS, lambda x, k: [1], 3), "cluster field"),
        (lambda: r.eclust(ARRESTS, "hclust", 3, nstart=5), "nstart"),
    ],
)
def test_bad_input_is_named(call, named):
    with pytest.raises((ValueError, TypeError), match=named):
        call()
