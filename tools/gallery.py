"""Draws docs/gallery.md: each figure, under the call that makes it."""

import io
import warnings
from pathlib import Path

from PIL import Image

DOCS = Path(__file__).parents[1] / "docs"
SETUP = """\
from plotnine import aes, geom_vline
from rstyle import *

iris, wine, tea = data("iris"), data("wine"), data("tea").iloc[:, 12:18]
arrests, shapes = scale(data("USArrests")), data("multishapes").iloc[:, :2]
pca = PCA(data("decathlon2"), ind_sup=range(24, 28), quanti_sup=[11, 12], quali_sup=13, graph=False)
ca, mca = CA(data("housetasks"), graph=False), MCA(tea, graph=False)
famd = FAMD(wine.iloc[:, [0, 1, 15, 21, 27, 28, 29, 30]], graph=False)
mfa = MFA(wine.iloc[:, 2:10], group=[5, 3], name_group=["smell", "sight"], graph=False)
hcpc = HCPC(PCA(arrests, graph=False), nb_clust=-1, graph=False)
tree, mixture = hclust(dist(arrests), "ward.D2"), Mclust(data("faithful"), G=range(1, 6))
warm = ["#00AFBB", "#E7B800", "#FC4E07"]
"""
FIGURES = {
    "Factor maps": {
        "eig": "fviz_eig(pca, addlabels=True)",
        "contrib": 'fviz_contrib(pca, "var", axes=(1, 2))',
        "cos2": 'fviz_cos2(pca, "ind", axes=(1, 2), top=12)',
        "pca_ind": 'fviz_pca_ind(pca, col_ind="cos2", gradient_cols=warm, repel=True)',
        "pca_var": 'fviz_pca_var(pca, col_var="contrib", gradient_cols=warm, repel=True)',
        "pca_biplot": 'fviz_pca_biplot(prcomp(iris.iloc[:, :4], scale=True), habillage=iris["Species"],\n'
        '                label="var", addEllipses=True, palette="jco", repel=True)',
        "ca": "fviz_ca_biplot(ca, repel=True)",
        "mca": 'fviz_mca_biplot(mca, label="var", col_ind="grey70", repel=True)',
        "ellipses": 'fviz_ellipses(mca, ["Tea", "sugar"], geom="point")',
        "famd": "fviz_famd_var(famd, repel=True)",
        "mfa_ind": 'fviz_mfa_ind(mfa, partial=["1VAU", "2ING", "T1  "], repel=True)',
        "mfa_var": 'fviz_mfa_var(mfa, palette="npg", repel=True)',
        "mfa_axes": "fviz_mfa_axes(mfa, repel=True)",
        "hmfa": "fviz_hmfa_ind(HMFA(wine.iloc[:, 2:20], [[5, 3, 10], [2, 1]], graph=False), repel=True)",
    },
    "Clusters": {
        "kmeans": 'fviz_cluster(kmeans(arrests, 4, nstart=25), arrests, palette="Set2", repel=True)',
        "dbscan": 'fviz_cluster(dbscan(shapes, 0.15), shapes, geom="point", ellipse=False, show_clust_cent=False)',
        "elbow": 'fviz_nbclust(arrests, kmeans, "wss", nstart=10) + geom_vline(xintercept=4, linetype="dashed")',
        "gap": "fviz_gap_stat(clusGap(arrests, pam, K_max=8, B=50))",
        "votes": 'fviz_nbclust(NbClust(arrests, max_nc=8, method="ward.D2"), print_summary=False)',
        "silhouette": 'fviz_silhouette(hcut(arrests, 4), palette="jco", print_summary=False)',
        "dist": 'fviz_dist(dist(arrests), gradient={"low": warm[0], "mid": "white", "high": warm[2]})',
        "mclust": 'fviz_mclust(mixture, "uncertainty", palette="jco")',
        "mclust_bic": 'fviz_mclust(mixture, "BIC")',
    },
    "Trees": {
        "hclust": "plot(tree, hang=-1) + rect_hclust(tree, k=4, border=range(2, 6))",
        "dendrogram": "plot(color_labels(color_branches(tree, k=4), k=4), horiz=True)",
        "agnes": "plot(agnes(data('agriculture')))",
        "dend": 'fviz_dend(tree, k=4, palette="jco", rect=True, rect_border="jco", rect_fill=True)',
        "circular": 'fviz_dend(tree, k=4, type="circular")',
        "phylogenic": 'fviz_dend(tree, k=4, type="phylogenic")',
        "tanglegram": 'tanglegram(untangle(tree, hclust(dist(arrests)), "step2side"), main_left="Ward")',
    },
    "R's base plots": {
        "plot_pca": "plot(pca, habillage=13)",
        "plot_pca_var": 'plot(pca, choix="var")',
        "plot_ca": "plot(ca)",
        "plot_mca": 'plot(mca, invisible="ind")',
        "plot_famd": "plot(famd)",
        "plot_mfa": 'plot(mfa, choix="axes")',
        "plotellipses": "plotellipses(pca)",
        "hcpc_tree": 'plot(hcpc, choice="tree")',
        "hcpc_bar": 'plot(hcpc, choice="bar")',
        "hcpc_map": 'plot(hcpc, choice="map", draw_tree=False)',
        "hcpc_3d": 'plot(hcpc, choice="3D.map", ind_names=False)',
        "screeplot": 'screeplot(prcomp(arrests), type="lines")',
        "biplot": "biplot(prcomp(arrests.iloc[::4]))",
        "clusplot": "clusplot(pam(arrests, 3), color=True, shade=True, labels=2, lines=0)",
        "plot_silhouette": "plot(silhouette(pam(arrests, 4)), col=range(2, 6))",
        "plotcluster": 'plotcluster(iris.iloc[:, :4], iris["Species"])',
        "clusgap": "plot(clusGap(arrests, pam, K_max=8, B=50))",
        "clusterboot": "plot(clusterboot(arrests, clustermethod=kmeansCBI, krange=4))",
        "nbclust": 'plot(NbClust(arrests, max_nc=8, method="ward.D2"))',
        "plot_mclust": 'plot(mixture, what="classification")',
        "density": 'plot(mixture, what="density")',
        "knndist": "kNNdistplot(shapes, k=4)",
        "plot_dbscan": "plot(dbscan(iris.iloc[:, :3], 0.5), iris.iloc[:, :3])",
        "optics": "plot(extractDBSCAN(optics(shapes, 0.6, minPts=10), eps_cl=0.2))",
    },
    "Looking at the data first": {
        "corrplot": 'corrplot(cor(data("mtcars")), type="upper", order="hclust", tl_col="black", tl_srt=45)',
        "ggcorr": 'ggcorr(data("mtcars"), label=True, label_size=3)',
        "ggpairs": 'ggpairs(iris, aes(color="Species"), lower={"continuous": "smooth"})',
    },
}


def main():
    warnings.simplefilter("ignore")
    names = {}
    exec(SETUP, names)
    page = [
        "# Gallery",
        "Every figure is one plotnine `ggplot`: add layers, scales and themes with `+`, and write it with `.save()`.\n"
        "`make gallery` draws this page. The calls share this start:",
        f"```python\n{SETUP}```",
    ]
    (DOCS / "images").mkdir(exist_ok=True)
    for heading, calls in FIGURES.items():
        page.append(f"## {heading}")
        for name, call in calls.items():
            names["set_seed"](1)
            eval(call, names).save(png := io.BytesIO(), format="png", dpi=80, verbose=False)
            Image.open(png).convert("RGB").quantize(128, dither=0).save(DOCS / f"images/{name}.png", optimize=True)
            page += [f"```python\n{call}\n```", f"![{call.partition('(')[0]}](images/{name}.png)"]
    (DOCS / "gallery.md").write_text("\n\n".join(page) + "\n", "utf-8")


if __name__ == "__main__":
    main()
