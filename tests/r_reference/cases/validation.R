grid(d = alist(dist(z), dist(ratings, "manhattan")), cluster = alist(truth, cutree(hclust(dist(z), "single"), 5)), noise = c(TRUE, FALSE),
     case(cluster.stats(d, cluster, mass, noise, G2 = TRUE, G3 = TRUE, sepwithnoise = FALSE)))
case(cluster.stats(dist(z), truth * 2 - 2, aggregateonly = TRUE, sepprob = 0.01))
case(cluster.stats(dist(z), truth, silhouette = FALSE, wgap = FALSE, sepindex = FALSE))
case(cluster.stats(NULL, truth, mass, compareonly = TRUE))
case(list(calinhara(blobs, truth), dudahart2(blobs, pam(blobs, 2)$clustering)))
grid(by = c("ch", "asw"), case(list(kmeansruns(ratings, 1:4, by, runs = 4, alpha = 0.4, scaledata = TRUE), runif(1)), live = FALSE),
     case(kmeansruns(cloud, c(2, 5), by, runs = 3)), case(pamk(blobs, 1:5, by)), case(pamk(dist(z), 2:4, by)))
case(pamk(cloud, 2:4, "multiasw", usepam = FALSE, scaling = TRUE, ns = 3, seed = 4))

grid(x = alist(cloud, ratings), radius = c(0.5, 1, 1.5), least = c(3, 6), case(fpc::dbscan(x, radius, least)))
case(fpc::dbscan(dist(cloud), 0.6, method = "dist"))
case(fpc::dbscan(cloud, 0.15, scale = TRUE, seeds = FALSE))
case(predict(fpc::dbscan(cloud, 0.7), cloud, cloud[1:20, ] * 1.1))
printed(fpc::dbscan(cloud, 0.6))

# These take LAPACK's signs. Beyond k - 1 axes, discriminant coordinates are arbitrary.
case(discrproj(blobs, truth)$proj[, 1:2], signs = FALSE)
case(discrproj(blobs, mass - 1, ignorepoints = TRUE)$ev)
grid(how = c("bc", "vbc", "adc", "awc"), case(discrproj(blobs, truth, how, 2), signs = FALSE))
