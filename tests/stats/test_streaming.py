"""Distances that are measured as they are needed, against the same distances held whole."""

import pickle
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings, strategies as st
from scipy.spatial.distance import pdist, squareform

import rstyle as r
from rstyle._core import memory
from rstyle.factoextra import clustering
from rstyle.fpc import inside
from rstyle.stats import dist_object, measuring, streaming
from rstyle.stats.dist_object import unmeasured_rows

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

METRICS = [*measuring.METHODS, "gower"]
VARIANTS = ["original", "o_1", "o_2", "f_3", "f_4", "f_5", "faster"]


@pytest.fixture(autouse=True, scope="module")
def small_is_large():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dist_object, "_MEASURED_AT_ONCE", 0)
        patch.setattr(measuring, "PIECE", 500)
        patch.setattr(streaming, "_TILE_WIDTH", 23)
        patch.setattr(streaming, "_TILE", 400)
        patch.setattr(streaming, "_SPARE_MEMORY", 0)
        patch.setattr(inside, "_MOST_HELD", 0)
        yield


@st.composite
def dists(draw):
    """Of continuous, rounded or duplicated rows, with or without missing values."""
    noise = np.random.default_rng(draw(st.integers(0, 10**6)))
    x = noise.normal(size=(draw(st.integers(8, 70)), 4)).round(draw(st.sampled_from([0, 1, 12])))
    if draw(st.booleans()):
        x = np.concatenate([x, x[::3]])
    x[:, 0] = np.abs(x[:, 0]) + 1  # so that every pair has something to measure
    if draw(st.booleans()):
        x[:, 1:][noise.random((len(x), 3)) < 0.1] = np.nan
    metric = draw(st.sampled_from(METRICS))
    if metric != "gower":
        return r.dist(x, metric, p=3)
    table = pd.DataFrame(x).assign(kind=noise.choice(list("abc"), len(x)), has=noise.random(len(x)) < 0.3)
    return r.daisy(table, weights=[1, 2, 1, 1, 0.5, 1])


def held(d):
    return r.as_dist(pickle.loads(pickle.dumps(d)).values)


def clusters(d, k):
    return np.arange(d.Size) ** 2 % 7 % k + 1


def assert_equal(found, expected, **options):
    report = r.all_equal(found, expected, **options)
    assert report, report


@given(st.integers(2, 80), st.integers(1, 6), st.sampled_from(["euclidean", "maximum", "manhattan"]))
def test_distances_are_scipys_at_every_length_of_lanes(n, width, method):
    x = np.random.default_rng(n).normal(size=(n, width))
    expected = pdist(x, {"maximum": "chebyshev", "manhattan": "cityblock"}.get(method, method))
    np.testing.assert_allclose(np.concatenate(list(streaming.pieces(r.dist(x, method)))), expected, rtol=1e-14)
    np.testing.assert_allclose(r.dist(x, method).values, expected, rtol=1e-14)


@given(dists())
def test_tiles_make_up_the_square_matrix(d):
    expected = squareform(held(d).values)
    for source in (d, held(d)):
        found = np.full(expected.shape, np.nan)

        def paste(tile, top, left, found=found):
            found[top : top + tile.shape[0], left : left + tile.shape[1]] = tile

        streaming.Square(source).sweep(paste, "")
        np.testing.assert_array_equal(found, expected)
        np.testing.assert_array_equal(streaming.Square(source).rows(np.array([5, 0])), expected[[5, 0]])
    assert unmeasured_rows(d)


@given(dists(), st.integers(2, 4))
def test_silhouettes_are_the_same_to_the_last_bit(d, k):
    np.testing.assert_array_equal(r.silhouette(clusters(d, k), d), r.silhouette(clusters(d, k), held(d)))
    assert unmeasured_rows(d)


@given(dists(), st.integers(1, 5), st.sampled_from(VARIANTS))
def test_pam_is_the_same_to_the_last_bit(d, k, variant):
    fits = []
    for source in (d, held(d)):
        r.set_seed(1)
        fits.append(r.pam(source, k, variant=variant))
    for name in ("id_med", "clustering", "objective", "clusinfo", "isolation"):
        np.testing.assert_array_equal(fits[0][name], fits[1][name])


@settings(max_examples=40)
@given(dists(), st.integers(2, 4), st.booleans())
def test_cluster_stats_are_the_same(d, k, noisecluster):
    found, expected = (r.cluster_stats(source, clusters(d, k), noisecluster=noisecluster) for source in (d, held(d)))
    assert_equal(found, expected, tolerance=1e-12)
    np.testing.assert_array_equal(found.median_distance, expected.median_distance)
    assert unmeasured_rows(d)


@settings(max_examples=10)
@given(dists(), st.booleans())
def test_clusterboot_is_the_same(d, multipleboot):
    options = {"B": 3, "clustermethod": r.claraCBI, "k": 3, "usepam": True, "seed": 1, "multipleboot": multipleboot}
    np.testing.assert_array_equal(r.clusterboot(d, **options).bootresult, r.clusterboot(held(d), **options).bootresult)


def test_a_streamed_missing_distance_is_named():
    x = pd.DataFrame(np.ones((90, 2)), [f"r{row}" for row in range(90)])
    x.iloc[40, 0] = x.iloc[70, 1] = np.nan
    cluster = np.arange(90) % 2 + 1
    for call in (lambda d: r.silhouette(cluster, d), lambda d: r.pam(d, 2), lambda d: r.cluster_stats(d, cluster)):
        for d in (r.dist(x), r.daisy(x, "gower")):
            with pytest.raises(ValueError, match=r"missing distance.*r40.*r70"):
                call(d)


def test_distances_that_overflow_are_refused():
    with pytest.raises(ValueError, match="infinite distance"):
        r.pam(np.array([[0.0], [1], [1e200], [3]]), 2)


def test_a_row_with_nothing_to_measure_is_at_no_distance_from_itself():
    d = r.daisy(pd.DataFrame({"a": [False, True, True, True], "b": [False, False, True, True]}))
    assert r.silhouette([1, 1, 2, 2], d)["sil_width"].tolist() == [0, -0.5, 1, 1]


def mixed(n):
    noise = np.random.default_rng(1)
    return pd.DataFrame(noise.normal(size=(n, 2)), columns=["a", "b"]).assign(c=noise.choice(list("xyz"), n))


STREAMED = {
    "silhouette": lambda x: r.silhouette(x["c"], r.daisy(x)),
    "pam": lambda x: r.pam(r.daisy(x), 3),
    "pam of a table": lambda x: r.pam(x[["a", "b"]], 3, metric="manhattan", stand=True),
    "pamk": lambda x: r.pamk(r.daisy(x), [2, 3], "ch"),
    "eclust": lambda x: r.eclust(x[["a", "b"]], "pam", 2, graph=False),
    "cluster_stats": lambda x: r.cluster_stats(r.daisy(x), x["c"], noisecluster=True),
    "fviz_nbclust": lambda x: r.fviz_nbclust(x[["a", "b"]], r.pam, k_max=3, diss=r.daisy(x)),
    "fviz_nbclust wss": lambda x: r.fviz_nbclust(x[["a", "b"]], r.kmeans, "wss", k_max=3, diss=r.daisy(x)),
    "clusterboot": lambda x: r.clusterboot(r.daisy(x), B=2, clustermethod=r.pamkCBI, k=3),
}


@pytest.mark.parametrize("name", STREAMED)
def test_no_distances_are_held(name, monkeypatch):
    monkeypatch.setattr(streaming, "_TILE_WIDTH", 200)
    monkeypatch.setattr(streaming, "_TILE", 10_000)
    monkeypatch.setattr(measuring, "PIECE", 10_000)
    x = mixed(2000)
    STREAMED[name](x[:1100])  # imports and compiles
    tracemalloc.start()
    try:
        STREAMED[name](x)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 4 * len(x) ** 2 / 4


def test_ranks_that_cannot_fit_are_refused_with_the_way_out(monkeypatch):
    monkeypatch.setattr(memory, "memory_limit", lambda: 1e9)
    x = mixed(50_000)
    with pytest.raises(ValueError, match="leave out G2 and G3"):
        r.cluster_stats(r.daisy(x), x["c"].factorize()[0] + 1, G2=True)


@pytest.mark.parametrize(
    "call", [lambda x: r.hcut(x, 3), lambda x: r.eclust(x, "hclust", 3), lambda x: r.eclust(x, "pam", 3, graph=False)]
)
def test_postponed_silhouettes_are_read_and_saved_as_the_others(call, monkeypatch, tmp_path):
    x = r.data("USArrests")
    expected = call(x)
    monkeypatch.setattr(clustering, "_MOST_SILHOUETTES_AT_ONCE", 0)
    r.saveRDS(call(x), tmp_path / "fit.rds")
    for fit in (call(x), pickle.loads(pickle.dumps(call(x))), r.readRDS(tmp_path / "fit.rds")):
        assert_equal(fit.silinfo, expected.silinfo)
    assert_equal(call(x), expected)
    assert_equal(r.silhouette(call(x)), r.silhouette(expected))
    assert repr(call(x)) == repr(expected)


def test_postponed_silhouettes_cost_nothing_until_read(monkeypatch):
    monkeypatch.setattr(clustering, "_MOST_SILHOUETTES_AT_ONCE", 0)
    monkeypatch.setattr(clustering, "silhouette", lambda *_: pytest.fail("measured too soon"))
    fit = r.eclust(r.data("USArrests"), "hclust", 3)
    assert "silinfo" in fit
    assert "Number of objects: 50" in repr(fit)
