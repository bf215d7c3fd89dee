# The reference tables lie along prcomp's axes, so they share its signs; "original" has none.
grid(method = alist(kmeans, pam, hcut, clara, fanny), case(list(clusGap(z, method, 3, B = 4, spaceH0 = "original")$Tab, runif(1))))
case(clusGap(blobs, FUN = kmeans, K.max = 4, B = 5, d.power = 2, nstart = 3), live = FALSE)
case(clusGap(ratings, pam, 3, B = 3, d.power = 1.5, spaceH0 = "original", nstart = 2)$Tab)
printed(clusGap(z, hcut, 4, B = 5, spaceH0 = "original", hc_method = "average", verbose = FALSE))
grid(rule = c("firstSEmax", "Tibs2001SEmax", "globalSEmax", "firstmax", "globalmax"), factor = c(0, 1, 3),
     case(list(maxSE(mass, truth / 2, rule, factor), maxSE(1:4, c(0.1, 0.1, 0.1, 0.1), rule, factor))))

grid(how = c("hclust", "agnes", "diana"), case(hcut(ratings, 3, hc_func = how, stand = TRUE)),
     case(eclust(blobs, how, 4, hc_metric = "manhattan", graph = FALSE)))
case(hcut(dist(z), 4, hc_method = "average"))
grid(how = c("kmeans", "pam", "clara"), case(list(eclust(blobs, how, 3, stand = TRUE, graph = FALSE), runif(1))))
case(eclust(cloud, k.max = 5, nboot = 5, nstart = 3, graph = FALSE), live = FALSE)
case(hkmeans(ratings, 3, hc.method = "complete"))
printed(hkmeans(z, 2))

# Corrections: see docs/differences.md.
case(eclust(dist(z), "agnes", 3, graph = FALSE)$height, right = agnes(dist(z), method = "ward")$height)
case(eclust(z, "pam", 3, metric = "manhattan", graph = FALSE)$silinfo$avg.width, right = pam(z, 3, metric = "manhattan")$silinfo$avg.width)
case(eclust(z, "hclust", k.max = 4, nboot = 4, hc_method = "single", graph = FALSE)$gap_stat$Tab, live = FALSE,
     right = {set.seed(123); clusGap(z, hcut, 4, B = 4, hc_method = "single")$Tab})
case(get_clust_tendency(cbind(repeats * 1e-9, flat = 3), 9, graph = FALSE)$hopkins_stat, right = {
  box <- sapply(repeats, function(column) runif(9, min(column), max(column)))
  gaps <- as.matrix(dist(rbind(box, as.matrix(repeats)))) + diag(Inf, 9 + nrow(repeats))
  volume <- function(rows) sum(apply(gaps[rows, -(1:9)], 1, min)^4)
  volume(1:9) / (volume(1:9) + volume(9 + sample.int(nrow(repeats), 9)))
})
