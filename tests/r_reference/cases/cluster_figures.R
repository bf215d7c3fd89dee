figure(fviz_eig(prcomp(blobs), addlabels = TRUE, linecolor = "red", main = "Axes"))
figure(fviz_screeplot(PCA(wide, graph = FALSE), "eigenvalue", geom = "line", ncp = 4, addlabels = TRUE))
figure(fviz_eig(prcomp(z), "eigenvalue", parallel = TRUE, parallel.iter = 20, parallel.seed = 3))

# On two columns, which need no prcomp and so have no sign that hangs on LAPACK.
grid(type = c("convex", "norm", "t", "euclid", "confidence"),
     figure(fviz_cluster(kmeans(cloud, 3), cloud, geom = "point", ellipse.type = type, ellipse.level = 0.8)))
grid(colours = list("jco", "npg", "Set2", "grey", c("steelblue", "gray50", "#FC4E07")),
     figure(fviz_cluster(list(data = plane, cluster = kind), palette = colours, stand = FALSE)))
figure(fviz_cluster(kmeans(cloud, 9), cloud, star.plot = TRUE, ellipse = FALSE, xlab = "across"))
figure(fviz_cluster(kmeans(z, 3), blobs, choose.vars = c("v2", "v4"), show.clust.cent = FALSE))
figure(fviz_cluster(kmeans(z, 3), blobs, axes = c(1, 3), repel = TRUE), live = FALSE)
refused(fviz_cluster(kmeans(z, 3)), "data")
