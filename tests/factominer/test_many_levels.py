"""Factors of many levels stay sparse, and give what the dense table gives, which is proven against R."""

from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings, strategies as st
from numpy.testing import assert_allclose

import rstyle as r
from rstyle._core import memory
from rstyle.factominer import categories

# One wide factor, two, three, and more levels than rows; each small, and large enough for the reduction by panels.
SHAPES = [(400, [220, 3, 4]), (500, [260, 90]), (450, [90, 80, 70]), (60, [30] * 9), (180, [100] * 4)]


def survey(n, levels, seed):
    draw = np.random.default_rng(seed)
    codes = {
        f"f{j}": draw.permutation(np.append(np.arange(k), draw.integers(k, size=n - k))) for j, k in enumerate(levels)
    }
    return pd.DataFrame(codes).astype("category")


def densely(method, /, *arguments, **options):
    with patch.object(categories, "has_many_levels", return_value=False):
        return method(*arguments, **options)


def assert_same(fit, expected, parts):
    """Axes of equal variance may turn among themselves, and a sign may hang on rounding."""
    values = expected.svd.vs**2
    assert_allclose(fit.svd.vs**2, values, atol=1e-12)
    assert_allclose(fit.eig, expected.eig, atol=1e-9)
    gaps = -np.diff(values, prepend=np.inf, append=0)
    is_clear = (np.minimum(gaps[:-1], gaps[1:]) > 1e-6)[: expected.call.ncp]
    weights = np.asarray(expected.call.get("marge.col", 1.0))
    is_clear &= np.abs((expected.svd.V.T * np.sqrt(weights)).sum(axis=1)) > 1e-7
    for name in parts:
        for field, theirs in expected[name].items():
            ours = fit[name][field]
            if theirs is not None and theirs.ndim == 2:
                ours, theirs = ours.loc[:, is_clear], theirs.loc[:, is_clear]
            if theirs is not None:
                assert_allclose(ours, theirs, rtol=1e-6, atol=1e-7, err_msg=f"{name} {field}")


@settings(max_examples=25)
@given(st.sampled_from(SHAPES), st.integers(0, 99), st.data())
def test_mca_of_many_levels_is_that_of_the_dense_table(shape, seed, data):
    n = shape[0]
    draw = np.random.default_rng(seed)
    x = survey(*shape, seed)
    x = pd.concat([x, x.iloc[:9]], ignore_index=True)
    if data.draw(st.booleans()):
        x = pd.concat([x, x.iloc[:20].mask(draw.random((20, x.shape[1])) < 0.3)], ignore_index=True)
    x["extra"] = pd.Categorical(np.arange(len(x)) % data.draw(st.sampled_from([3, n + 2])))
    options = {
        "ind_sup": range(n + 1, n + 10),
        "quali_sup": "extra",
        "row_w": data.draw(st.sampled_from([None, draw.uniform(0.5, 3, len(x))])),
        "excl": data.draw(st.sampled_from([None, [2, 40]])),
        "method": data.draw(st.sampled_from(["Indicator", "Burt"])),
        "na_method": data.draw(st.sampled_from(["NA", "Average"])),
        "ncp": data.draw(st.sampled_from([1, 5, 40])),
        "graph": False,
    }
    fit, expected = r.MCA(x, **options), densely(r.MCA, x, **options)
    assert_same(fit, expected, ["ind", "var", "ind.sup", "quali.sup"])
    pd.testing.assert_frame_equal(fit.call.Xtot, expected.call.Xtot)


@settings(max_examples=10)
@given(st.sampled_from(SHAPES), st.integers(0, 99), st.booleans())
def test_famd_of_many_levels_is_that_of_the_dense_table(shape, seed, is_weighted):
    draw = np.random.default_rng(seed)
    x = survey(*shape, seed)
    x = pd.concat([x, x.iloc[:3]], ignore_index=True)
    x[["u", "v", "w"]] = draw.normal(size=(len(x), 3))
    x["extra"] = draw.choice(list("pqr"), len(x))
    row_w = draw.uniform(0.5, 3, len(x)) if is_weighted else None
    options = {"sup_var": ["w", "extra"], "ind_sup": [len(x) - 1, len(x)], "row_w": row_w, "graph": False}
    parts = ["ind", "var", "quali.var", "quanti.var", "ind.sup", "quali.sup", "quanti.sup"]
    assert_same(r.FAMD(x, **options), densely(r.FAMD, x, **options), parts)


@pytest.mark.parametrize("levels", [[300], [300, 2, 2], [300, 40]])
def test_axes_of_equal_variance_are_true_axes(levels):
    x = survey(700, levels, 1)
    fit = r.MCA(x, ncp=60, graph=False)
    coord = fit.ind.coord.to_numpy()
    assert_allclose(coord.T @ coord / len(x), np.diag(fit.eig["eigenvalue"][:60]), atol=1e-12)
    means = np.vstack([fit.ind.coord.groupby(x[name], observed=True).mean() for name in x])
    assert_allclose(means / fit.svd.vs[:60], fit.var.coord, atol=1e-10)
    assert_allclose(fit.eig["eigenvalue"].sum(), sum(levels) / len(levels) - 1)


def test_nested_factors_give_the_eigenvalues_of_theory():
    town = np.arange(1200) % 600
    fit = r.MCA(pd.DataFrame({"town": town, "county": town // 3}).astype("category"), graph=False)
    assert_allclose(fit.eig["eigenvalue"], np.repeat([1, 0.5, 0], [199, 400, 199]), atol=1e-13)


@pytest.mark.parametrize("seed", range(4))
def test_a_category_of_all_rows_is_near_no_axis(seed):
    """It lies at the origin, so its cos2 is 0 / 0, but for rounding."""
    x = survey(900, [300, 5], seed).assign(same="all")
    with_number = x.assign(u=np.arange(900.0))
    for points in (r.MCA(x, graph=False).var, r.FAMD(with_number, graph=False).quali_var):
        assert_allclose(points.coord.loc["all"], 0, atol=1e-12)
        assert not (points.cos2.loc["all"] > 1).any()


def test_what_cannot_fit_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(memory, "memory_limit", lambda: 2**28)
    x = survey(9000, [3000] * 3, 1)
    with pytest.raises(ValueError, match=r"f0.* 3,000 levels"):
        r.MCA(x, graph=False)
    with pytest.raises(ValueError, match="merge rare categories"):
        r.FAMD(x.assign(u=np.arange(9000.0)), graph=False)
