"""From a table to clusters and pictures: PCA, k-means and Ward's method on USArrests."""

from saving import save

from rstyle import PCA, cutree, data, dist, fviz_cluster, fviz_eig, hclust, kmeans, scale, set_seed

z = scale(data("USArrests"))
pca = PCA(z, graph=False)
set_seed(123)
km = kmeans(z, 4, nstart=25)
hc = hclust(dist(z), "ward.D2")
groups = cutree(hc, k=4)
print(pca.eig, km, hc, sep="\n\n")

save("scree", fviz_eig(pca, addlabels=True))
save("kmeans", fviz_cluster(km, z, repel=True))
save("ward", fviz_cluster({"data": z, "cluster": groups}, repel=True, palette="jco"))
