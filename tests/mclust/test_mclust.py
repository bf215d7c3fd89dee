import pickle

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st
from scipy.stats import multivariate_normal

import rstyle as r
from rstyle.mclust.models import MULTIVARIATE

IRIS = r.data("iris").iloc[:, :4]


def log_likelihood(fit):
    parts = zip(
        fit.parameters.pro, np.asarray(fit.parameters.mean).T, np.moveaxis(fit.parameters.variance.sigma, -1, 0)
    )
    return np.log(sum(share * multivariate_normal(mean, sigma).pdf(fit.data) for share, mean, sigma in parts)).sum()


@pytest.mark.parametrize("model", MULTIVARIATE)
def test_equal_shares_give_a_true_likelihood_that_ignores_the_origin(model):
    control = r.emControl(equalPro=True, tol=1e-10)
    fit, moved = (r.Mclust(IRIS + shift, 3, model, control=control) for shift in (0, 10))
    assert moved.loglik == pytest.approx(fit.loglik)
    assert log_likelihood(fit) == pytest.approx(fit.loglik)
    assert (fit.parameters.pro == 1 / 3).all()


@settings(max_examples=15)
@given(st.integers(0, 1000), st.sampled_from(MULTIVARIATE))
def test_em_never_loses_likelihood(seed, model):
    x = np.random.default_rng(seed).normal(size=(80, 2)) + np.repeat([[0, 0], [3, 1]], 40, axis=0)
    values = [r.Mclust(x, 2, model, control={"itmax": steps, "tol": 1e-12}).loglik for steps in (1, 2, 4, 8)]
    assert (np.diff(values) > -1e-6).all()


@pytest.mark.parametrize(
    ("table", "cause"), [(IRIS.assign(flat=1), "'flat' is constant"), (IRIS.assign(sum=IRIS.sum(axis=1)), "singular")]
)
def test_no_fit_says_why(table, cause):
    with pytest.raises(ValueError, match=cause):
        r.Mclust(table, 2, "VVV")


def test_missing_values_are_named():
    with pytest.raises(ValueError, match="'Ozone'"):
        r.Mclust(r.data("airquality"))


def test_a_pickled_fit_predicts_one_row():
    fit = pickle.loads(pickle.dumps(r.Mclust(IRIS, 3, "VEV")))
    assert r.predict(fit, IRIS.iloc[149]).classification.item() == fit.classification.iloc[149]
    assert "Top 3 models" in repr(fit.BIC)
