"""What is drawn of tables too large to draw whole. The limits are lowered, so the tables stay small."""

import copy

import numpy as np
import pandas as pd
import plotnine as p9
import pytest
from harness.figures import layer_data, png, rendered_texts
from hypothesis import given, settings, strategies as st
from matplotlib.collections import PolyCollection
from scipy.spatial import ConvexHull

import rstyle as r
from rstyle.dendextend import untangling
from rstyle.stats.ellipse import convex_hull
from rstyle.viz.clusters import hcpc, silhouettes
from rstyle.viz.heatmaps import margins
from rstyle.viz.kit import crowds, placed_text, symbols
from rstyle.viz.trees import banner_bars, top

N = 150
TABLE = pd.DataFrame(np.random.default_rng(1).normal(size=(N, 3)), [f"r{row}" for row in range(N)], list("abc"))
TREE = r.hclust(r.dist(TABLE), "ward.D2")
GROUPS = r.cutree(TREE, 3)
FIT = r.PCA(TABLE, graph=False)
HCPC = r.HCPC(FIT, 3, consol=False, graph=False)


@pytest.fixture(autouse=True, scope="module")
def low_limits():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(crowds, "MOST_NAMES", 100)
        patch.setattr(symbols, "_MOST_SHAPES", 100)
        patch.setattr(placed_text, "_MOST_AVOIDED", 100)
        patch.setattr(silhouettes, "_MOST_BARS", 100)
        patch.setattr(silhouettes, "_STEPS", 20)
        patch.setattr(banner_bars, "_BLOCKS", 10)
        patch.setattr(untangling, "_MOST_SEARCHED", 100)
        patch.setattr(margins, "_MOST_LEAVES", 100)
        for module in (top, banner_bars, hcpc):
            patch.setattr(module, "MOST_LEAVES", 100)
        yield


def tip_sizes(texts):
    return np.array([int(text[4:]) if text.startswith("n = ") else 1 for text in texts["label"]])


def tips(figure):
    texts = layer_data(figure, p9.geom_text).query("label != 'inertia gain'")
    return texts.assign(leaves=tip_sizes(texts))


def sizes_from_left(tree, k):
    clusters = np.asarray(r.cutree(tree, k))[r.as_hclust(tree).order - 1]
    return np.bincount(pd.factorize(clusters)[0]).tolist()


MAPS = {
    "fviz_cluster": lambda: r.fviz_cluster({"data": TABLE, "cluster": GROUPS}),
    "text alone": lambda: r.fviz_pca_ind(FIT, geom="text"),
    "fviz biplot": lambda: r.fviz_pca_biplot(FIT, repel=True),
    "biplot": lambda: r.biplot(r.prcomp(TABLE)),
    "PCA": lambda: r.plot(FIT),
    "HCPC": lambda: r.plot(HCPC, choice="map", ind_names=True),
    "clusplot": lambda: r.clusplot(TABLE, GROUPS, labels=3),
}


@pytest.mark.parametrize("name", MAPS)
def test_a_crowd_has_all_its_points_and_a_few_names(name):
    figure = MAPS[name]()
    named = layer_data(figure, p9.geom_text)["label"].isin(TABLE.index).sum()
    assert 0 < named <= 12
    assert f"Of 150 points, only the {named} outermost are named." in figure.notes
    assert len(layer_data(figure, p9.geom_point)) >= N


def test_outliers_are_named_in_their_own_colours():
    table = TABLE[["a", "b"]].copy()
    table.loc["r7"] = [9, 1]
    figure = r.clusplot(table, GROUPS, labels=3, col_txt=np.where(table.index == "r7", "red", "black"))
    colours = layer_data(figure, p9.geom_text).set_index("label")["color"]
    assert colours.pop("r7") == "#FF0000"
    assert set(colours) == {"#000000"}


def test_selected_rows_are_all_named():
    figure = r.fviz_pca_ind(FIT, select_ind={"contrib": 40})
    assert len(layer_data(figure, p9.geom_text)) == 40
    assert not figure.notes


def test_a_note_joins_the_users_caption_and_fits_a_small_page():
    figure = r.fviz_pca_ind(FIT, repel=True) + p9.labs(caption="Mine") + p9.theme(figure_size=(3.5, 3))
    drawing = copy.deepcopy(figure).draw()
    drawing.draw_without_rendering()
    [caption] = [text for text in drawing.texts if text.get_text().startswith("Mine\nOf 150 points")]
    assert drawing.bbox.count_contains(caption.get_window_extent().corners()) == 4
    assert png(figure + p9.theme(plot_caption=p9.element_blank())) != png(figure)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.integers(0, 2**32), st.sampled_from([0, 1, 8]))
def test_a_hull_has_the_corners_that_qhull_finds(seed, digits):
    points = np.random.default_rng(seed).normal(size=(60, 2)).round(digits)
    ours = ConvexHull(convex_hull(points))
    assert ours.volume == pytest.approx(ConvexHull(points).volume)


TOPS = {
    "hclust": lambda: r.plot(TREE),
    "dendrogram": lambda: r.plot(r.as_dendrogram(TREE), horiz=True, type="triangle"),
    "pltree": lambda: r.pltree(r.agnes(TABLE, method="ward")),
    "fviz": lambda: r.fviz_dend(TREE, horiz=True),
    "circular": lambda: r.fviz_dend(TREE, k=3, type="circular"),
    "phylogenic": lambda: r.fviz_dend(TREE, h=5, type="phylogenic"),
}


@pytest.mark.parametrize("name", TOPS)
def test_the_tips_are_the_clusters_of_a_cut(name):
    figure = TOPS[name]()
    assert sorted(tips(figure)["leaves"]) == sorted(sizes_from_left(TREE, 30))
    assert figure.notes == ("Top of a tree of 150 leaves; a tip has n of them.",)


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.sampled_from(["single", "ward.D2", "centroid"]), st.integers(2, 45))
def test_colours_and_frames_agree_with_cutree_where_heights_tie(method, k):
    tree = r.hclust(r.dist(TABLE.round()), method)
    figure = r.fviz_dend(tree, k=k, rect=True)
    ends = tips(figure)
    assert ends.groupby("color", sort=False)["leaves"].sum().tolist() == sizes_from_left(tree, k)
    boxes = layer_data(figure, p9.geom_rect)
    framed = [ends["leaves"][ends["x"].between(box.xmin, box.xmax)].sum() for box in boxes.itertuples()]
    assert framed == sizes_from_left(tree, k)


@pytest.mark.parametrize("name", ["hclust", "HCPC"])
def test_added_rectangles_frame_whole_tips(name):
    tree = TREE if name == "hclust" else HCPC.call.t.tree
    figure = r.plot(TREE) + r.rect_hclust(TREE, 3) if name == "hclust" else r.plot(HCPC, choice="tree")
    ends = tips(figure)
    boxes = layer_data(figure, p9.geom_rect).head(3)
    np.testing.assert_allclose(ends["x"], np.arange(1, 31))
    framed = [ends["leaves"][ends["x"].between(box.xmin, box.xmax)].sum() for box in boxes.itertuples()]
    assert framed == sizes_from_left(tree, 3)


def test_rectangles_follow_the_merges_where_heights_tie():
    tree = r.hclust(r.dist([0, 1, 2, 3, 10, 11, 12, 13]), "single")
    assert [len(rows) for rows in r.rect_hclust(tree, 3).members] == sizes_from_left(tree, 3)


def test_a_single_leaf_keeps_its_name_and_the_whole_tree_its_colours():
    chain = r.hclust(r.dist(pd.DataFrame({"x": np.arange(N) ** 2}, TABLE.index)), "single")
    figure = r.fviz_dend(chain, k=2)
    assert [text for text, _ in rendered_texts(figure)[0]] == [*TABLE.index[:-30:-1], "n = 121"]
    assert r.nleaves(r.attr(figure, "dendrogram")) == N


def test_colored_bars_show_shares_of_the_tips():
    drawing = (r.plot(TREE) + r.colored_bars(np.where(TABLE["a"] > 0, "red", "blue"), TREE)).draw()
    [cells] = [each for each in drawing.axes[0].collections if isinstance(each, PolyCollection)]
    widths = np.array([np.ptp(path.vertices[:, 0]) for path in cells.get_paths()])
    shares = (TABLE["a"] > 0).groupby(r.cutree(TREE, 30)).mean()
    assert widths[cells.get_facecolor()[:, 0] == 1].sum() == pytest.approx(shares.sum())


def test_the_map_of_hcpc_has_the_top_of_its_tree():
    figure = r.plot(HCPC, choice="map")
    assert len(layer_data(figure, p9.geom_segment)) == 2 * 29
    assert "The tree is cut at 30 branches." in figure.notes


@pytest.mark.parametrize("which", [1, None])
def test_a_banner_in_blocks_keeps_its_highest_gaps(which):
    fit = r.agnes(TABLE)
    bars = layer_data(r.plot(fit, which_plots=which), p9.geom_rect)
    assert len(bars) < N - 1
    assert bars["xmin"].max() == fit.height.max()
    np.testing.assert_allclose(bars["ymin"][1:], bars["ymax"][:-1])


def test_a_silhouette_keeps_its_extremes_and_its_average():
    widths = r.silhouette(GROUPS, r.dist(TABLE))
    figure = r.fviz_silhouette(widths, print_summary=False)
    extremes = [each.groupby("cluster")["sil_width"].agg(["min", "max"]) for each in (figure.data, widths)]
    np.testing.assert_array_equal(*extremes)
    assert figure.notes == (f"Of 150 bars, {len(figure.data)} at even steps are drawn.",)
    assert layer_data(figure, p9.geom_hline)["yintercept"][0] == pytest.approx(widths["sil_width"].mean())
    bars = layer_data(r.plot(widths), p9.geom_rect)
    assert len(bars) == len(figure.data)
    assert (bars["ymax"] - bars["ymin"]).sum() == pytest.approx(N)


def test_what_needs_every_leaf_is_refused():
    with pytest.raises(ValueError, match=r"tanglegram cannot show 150 rows.*cutree"):
        r.tanglegram(TREE, TREE)
    with pytest.raises(ValueError, match="cannot show 120 clusters"):
        r.fviz_dend(TREE, k=120)
    for heatmap in (r.heatmap, r.pheatmap):
        with pytest.raises(ValueError, match="kmeans_k"):
            heatmap(TABLE)
    with pytest.raises(ValueError, match="k_seq"):
        r.untangle(TREE, TREE, "step1side")


def test_the_names_of_distances_shrink_with_the_page():
    drawing = (r.fviz_dist(r.dist(TABLE[:50])) + p9.theme(figure_size=(3.5, 3))).draw()
    drawing.draw_without_rendering()
    ax = drawing.axes[0]
    assert ax.get_xticklabels()[0].get_size() <= 72 * ax.bbox.width / drawing.dpi / 50
    assert ax.get_yticklabels()[0].get_size() <= 72 * ax.bbox.height / drawing.dpi / 50
