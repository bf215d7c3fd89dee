"""Are the clusters real? Ward's method on the US states, judged by the bootstrap."""

import pandas as pd
from saving import save

import rstyle as r

K = 5
states = r.data("state.x77").drop(columns=["Frost", "Area"])
print(r.summary(states))
z = r.scale(states)
print(pd.DataFrame({"centre": r.attr(z, "scaled:center"), "scale": r.attr(z, "scaled:scale")}))

tree = r.hclust(r.dist(z), method="ward.D")
groups = r.cutree(tree, k=K)
save("states_tree", r.plot(tree) + r.rect_hclust(tree, k=K))
for number, members in states.groupby(groups):
    print(f"Cluster {number}", members[["Income", "Illiteracy", "Life Exp"]], sep="\n")

scores = r.predict(r.prcomp(z), z)[["PC1", "PC2"]]
save("states_map", r.fviz_cluster({"data": scores, "cluster": groups}, stand=False, repel=True))

boot = r.clusterboot(z, clustermethod=r.hclustCBI, method="ward.D", k=K, seed=1)
print("The bootstrap starts from the same clusters:", bool(r.all_equal(groups, boot.result.partition)))
verdict = pd.cut(boot.bootmean, [0, 0.6, 0.75, 0.85, 1], labels=["unstable", "doubtful", "stable", "very stable"])
print(pd.DataFrame({"Jaccard": boot.bootmean, "dissolved": boot.bootbrd, "verdict": verdict}, range(1, K + 1)))
save("states_jaccard", r.plot(boot))

# Other values of k: the within sum of squares should bend, and Calinski and Harabasz's ratio should peak.
cuts = {k: r.cutree(tree, k=k) for k in range(2, 11)}
within = [r.cluster_stats(r.dist(z), cut).within_cluster_ss for cut in cuts.values()]
ratios = [r.calinhara(z, cut) for cut in cuts.values()]
save("states_within", r.plot(list(cuts), within, type="b", xlab="k", ylab="Within sum of squares"))
save("states_ratio", r.plot(list(cuts), ratios, type="b", xlab="k", ylab="Calinski-Harabasz"))
