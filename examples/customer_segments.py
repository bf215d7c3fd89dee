"""Segments by hierarchical clustering: cut, profile, compare trees, and validate.

    python customer_segments.py [customer.csv]

The file has an ID column, then numbers. Without one, cars stand in for the customers.
"""

import sys

import pandas as pd
from saving import save

import rstyle as r

K = 4
table = pd.read_csv(sys.argv[1], index_col="ID") if sys.argv[1:] else r.data("mtcars")[["mpg", "hp", "wt", "am"]]
print(r.glimpse(table), table.isna().sum(), sep="\n")
z = r.scale(table)
d = r.dist(z, method="euclidean")

tree = r.hclust(d, method="ward.D2")
segment = r.cutree(tree, k=K).rename("segment")
print(tree, segment.value_counts(sort=False), sep="\n")
save("segments_tree", r.plot(tree, hang=-0.01, cex=0.7))
save("segments_boxed", r.plot(tree) + r.rect_hclust(tree, k=K, border="red"))
save("segments_second", r.plot(tree) + r.rect_hclust(tree, k=K, which=2, border="red"))
print(table.groupby(segment).mean().assign(size=segment.value_counts()).round(2))
segmented = table.assign(segment=segment)
print(segmented.head())

complete = r.as_dendrogram(r.hclust(d))
save(
    "segments_sideways",
    complete.pipe(r.color_branches, k=K).pipe(r.plot, horiz=True, main="Complete linkage")
    + r.rect_dendrogram(complete, k=K, horiz=True)
    + r.abline(v=r.heights_per_k_dendrogram(complete)[K] + 0.1, lwd=2, lty=2, col="blue"),
)
save("segments_map", r.fviz_cluster({"data": z, "cluster": segment}, repel=True))

pair = r.dendlist(r.hclust(d, "average"), tree)
save("tanglegram", r.tanglegram(pair))
plain = {"highlight_distinct_edges": False, "common_subtrees_color_lines": False}
title = f"entanglement = {r.entanglement(pair):.2f}"
save("tanglegram_branches", r.tanglegram(pair, common_subtrees_color_branches=True, main=title, **plain))

linkages = {name.title(): r.hclust(d, name) for name in ("complete", "single", "average", "centroid")}
likeness = r.cor_dendlist(r.dendlist(**linkages))
print(likeness.round(2))
save("linkages", r.corrplot(likeness, "pie", "lower"))

print(pd.Series({name: r.agnes(z, method=name).ac for name in ("average", "single", "complete", "ward")}))
divisive = r.diana(z)
print(f"Divisive coefficient: {divisive.dc:.7f}")
save("diana", r.pltree(divisive, cex=0.6, hang=-1, main="Divisive tree"))
print(pd.crosstab(r.cutree(r.as_hclust(r.agnes(z, method="complete")), k=K), r.cutree(r.as_hclust(divisive), k=K)))

tendency = r.get_clust_tendency(z, n=min(50, len(z) - 1), gradient={"low": "steelblue", "high": "white"})
print(f"Hopkins statistic: {tendency.hopkins_stat:.3f}")
save("tendency", tendency.plot)
save("votes", r.plot(r.NbClust(z, distance="euclidean", min_nc=2, max_nc=10, method="ward.D2")))

enhanced = r.eclust(z, "hclust", k=K, graph=False)
save("segments_coloured", r.fviz_dend(enhanced, palette="jco", rect=True, show_labels=False))
save("segments_silhouette", r.fviz_silhouette(enhanced))
