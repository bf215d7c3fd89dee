"""A first tour: distances between numbers and between categories, linkages, cuts, the elbow and silhouettes."""

import pandas as pd
from saving import save

import rstyle as r

states = r.data("state.x77")[["Income", "Illiteracy", "Life Exp", "HS Grad"]]
z = r.scale(states)
print("Unscaled, income decides every distance:", r.dist(states.head(4)), "Scaled:", r.dist(z.head(4)), sep="\n")

habits = pd.get_dummies(r.data("tea")[["Tea", "How", "sugar"]].head(5))
print("Jaccard distances between categories:", r.dist(habits, method="binary"), sep="\n")

d = r.dist(z)
trees = {linkage: r.hclust(d, method=linkage) for linkage in ("complete", "single", "average")}
for linkage, tree in trees.items():
    print(linkage, "linkage gives clusters of", r.cutree(tree, k=3).value_counts().tolist())
    save(f"{linkage}_linkage", r.plot(tree, main=f"{linkage.title()} linkage"))

coloured = r.color_branches(r.as_dendrogram(trees["complete"]), h=4)
save("cut_at_4", r.plot(coloured) + r.abline(h=4, lty=2))
print(states.groupby(r.cutree(trees["complete"], h=4).rename("cluster")).mean())

r.set_seed(1)
ks = range(1, 11)
within = [r.kmeans(z, centers=k, nstart=20).tot_withinss for k in ks]
save("elbow", r.plot(ks, within, type="b", xlab="k", ylab="Total within sum of squares"))

widths = pd.Series({k: r.pam(z, k).silinfo.avg_width for k in ks[1:]})
save("widths", r.plot(widths.index, widths, type="b", xlab="k", ylab="Average silhouette width"))
best = widths.idxmax()
save("silhouettes", r.plot(r.silhouette(r.pam(z, best))))

fit = r.kmeans(z, centers=best, nstart=20)
print(f"The widest silhouettes are those of {best} clusters:", states.groupby(fit.cluster).mean(), sep="\n")
save("income_and_life", r.plot(states[["Income", "Life Exp"]], col=fit.cluster, pch=19))

print(r.dbscan(z, eps=1, minPts=4))
save("reachability", r.plot(r.extractDBSCAN(r.optics(z, minPts=4), eps_cl=1)))
