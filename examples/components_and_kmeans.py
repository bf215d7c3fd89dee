"""Principal components of USArrests, then k-means on points whose true groups are known, under an old R's seed."""

import pandas as pd
from saving import save

import rstyle as r

arrests = r.data("USArrests")
print(r.labels(arrests))
components = r.prcomp(arrests, scale=True)
print(components)
save("arrests_biplot", r.biplot(components, scale=0, cex=0.65))

r.RNGversion("3.5.0")  # R changed sample() in 3.6, and this reproduces results from before
r.set_seed(101)
noise = r.matrix(r.rnorm(200), 100, 2)
centres = r.matrix(r.rnorm(8, sd=4), 4, 2)
truth = r.sample(range(1, 5), 100, replace=True)
points = noise + centres[truth - 1]
save("true_groups", r.plot(points, col=truth, pch=19))

fit = r.kmeans(points, 4, nstart=15)
print(fit)
overlap = pd.crosstab(truth, fit.cluster, rownames=["truth"], colnames=["cluster"])
print(overlap)

# A triangle has the colour of the cluster found, and its dot that of the cluster where its group mostly went.
expected = overlap.idxmax(axis=1)[truth]
save("found_groups", r.plot(points, col=fit.cluster, cex=2, pch=2, lwd=2) + r.points(points, col=expected, pch=19))
print("Rows in the wrong cluster:", (expected != fit.cluster).sum())
