case(clusterboot(z, 4, clustermethod = hclustCBI, k = 4, method = "average", bootmethod = c("subset", "boot")))
case(list(clusterboot(ratings, 4, clustermethod = kmeansCBI, krange = 2:4, runs = 2, multipleboot = TRUE), runif(1)))
case(clusterboot(z, 3, clustermethod = hclusttreeCBI, method = "complete", minlevel = 5, seed = 3))
case(clusterboot(z, 3, clustermethod = hclustCBI, k = 2.2, cut = "level", method = "single", noisecut = 1, scaling = FALSE))
case(clusterboot(dist(z), 4, clustermethod = disthclustCBI, k = 7, method = "average", noisecut = 2, noisemethod = TRUE), skip = "dist.method")
case(clusterboot(dist(z), 3, clustermethod = pamkCBI, krange = 2:4, bootmethod = "subset", subtuning = 20), skip = "result")
case(clusterboot(cloud, 3, clustermethod = claraCBI, k = 3, usepam = FALSE, rngR = TRUE))
case(clusterboot(cloud, 4, clustermethod = dbscanCBI, eps = 0.7, MinPts = 5, noisemethod = TRUE))
# These schemes draw along eigenvectors. On two columns LAPACK's signs are those of a closed formula.
case(list(clusterboot(cloud, 3, bootmethod = c("noise", "jitter", "bojit"), jittertuning = 0.9, clustermethod = kmeansCBI, k = 5), runif(1)))
printed(clusterboot(z, 5, bootmethod = c("boot", "subset"), clustermethod = claraCBI, k = 3, count = FALSE))
case(clusterboot(z, 3, clustermethod = hclustCBI, k = 3, method = "single", scaling = FALSE, multipleboot = TRUE, bscompare = FALSE)$bootresult,
     right = clusterboot(z, 3, clustermethod = hclustCBI, k = 3, method = "single", scaling = FALSE)$bootresult)

grid(x = alist(cloud, ratings), how = c("centroid", "averagedist", "knn", "fn"),
     case(list(prediction.strength(x, 2, 3, 3, classification = how, nnk = 3), runif(1))),
     case(list(nselectboot(x, 3, clustermethod = kmeansCBI, classification = how, krange = 2:3), runif(1))))
grid(how = c("lda", "qda"), case(list(prediction.strength(cloud, 3, 4, 2, classification = how), runif(1))))
grid(how = c("centroid", "averagedist", "knn", "fn"),
     case(prediction.strength(dist(z), 2, 3, 2, claraCBI, how), right = prediction.strength(dist(z), 2, 3, 2, claraCBI, how, distances = TRUE)),
     case(nselectboot(dist(z), 2, clustermethod = claraCBI, classification = how, krange = c(2, 4), largeisgood = TRUE)))
case(prediction.strength(cloud, 2, 3, 2, hclustCBI, method = "ward.D2"))
printed(prediction.strength(z, 2, 3, 2))
