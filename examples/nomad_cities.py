"""Places described by many measures: PCA, k-means, a tree, and HCPC on a map.

    python nomad_cities.py [nomad_cities.csv]

The file is the 2017 Nomad List crawl of the repository SDS-AAU/M1-2018. Without it, US states stand in for the cities.
"""

import sys

import pandas as pd
from plotnine import aes, theme_gray
from saving import save

import rstyle as r

if sys.argv[1:]:
    gaps = ["DotMap(__next__=DotMap())", "DotMap()"]
    places = (
        pd.read_csv(sys.argv[1], sep="\t", index_col=0, na_values=gaps).set_index("place").drop(columns="nomadScore")
    )
    places["racism"] = places["racism"].clip(upper=1)
    score = "nomad_score"
    headline = [score, "cost_nomad", "places_to_work", "freedom_score", "friendly_to_foreigners", "life_score"]
else:
    places = r.data("state.x77").join(r.data("state.center").set_axis(["longitude", "latitude"], axis=1))
    score = "Life Exp"
    headline = [score, "Income", "Illiteracy", "Murder"]

print(r.glimpse(places))
measures = places.columns.drop([score, "longitude", "latitude"])
save("places_correlations", r.ggcorr(places[measures], label=True, label_size=3, label_round=2, label_alpha=True))
save("places_pairs", r.ggpairs(places[headline], aes(alpha=0.3), ggtheme=theme_gray()))

places = places.dropna()
table = places[measures]
pca = r.PCA(table, scale_unit=True, graph=False)
print(r.glimpse(pca), pca.eig, r.get_pca_var(pca), pca.var.coord, pca.ind.coord.head(), sep="\n")
gray, warm = {"ggtheme": theme_gray()}, ["#00AFBB", "#E7B800", "#FC4E07"]
save("places_scree", r.fviz_screeplot(pca, addlabels=True, ncp=10, **gray))
save(
    "places_variables", r.fviz_pca_var(pca, alpha_var="cos2", col_var="contrib", gradient_cols=warm, repel=True, **gray)
)
dots = {"alpha_ind": "cos2", "geom": "point", "repel": True, **gray}
save("places_biplot", r.fviz_pca_biplot(pca, col_ind="contrib", gradient_cols=warm, **dots))
is_high = places[score] > places[score].mean()
save(
    "places_by_score", r.fviz_pca_biplot(pca, habillage=is_high, addEllipses=True, legend_title=f"High {score}", **dots)
)


def profile(clusters):
    return places[headline].groupby(clusters.to_numpy()).mean().assign(n=clusters.value_counts())


r.set_seed(1)
save("places_elbow", r.fviz_nbclust(r.scale(table), r.kmeans, method="wss"))
fit = r.kmeans(r.scale(table), centers=3, nstart=20)
print(r.glimpse(fit), profile(fit.cluster), sep="\n")
save("places_kmeans", r.fviz_cluster(fit, data=table, repel=True, labelsize=8, **gray))

cut = r.hcut(table, hc_func="hclust", k=3, stand=True)
print(profile(cut.cluster))
save("places_tree", r.fviz_dend(cut, rect=True, cex=0.5))
save("places_cut", r.fviz_cluster(cut, repel=True, labelsize=8, **gray))
by_cluster = aes(color=cut.cluster, alpha=0.4)
save("places_pairs_by_cluster", r.ggpairs(places[headline], by_cluster, lower={"continuous": "smooth"}, **gray))

hcpc = r.HCPC(pca, nb_clust=-1, graph=False)
print(profile(hcpc.data_clust["clust"].astype(int)))
save("places_hcpc", r.plot(hcpc, choice="3D.map"))
save("places_map", r.plot(places[["longitude", "latitude"]], col=hcpc.data_clust["clust"], pch=19, asp=1))
