grid(x = alist(blobs, ratings, gappy, flags, wide), method = c("euclidean", "maximum", "manhattan", "canberra", "binary"),
     case(dist(x, method), tol = 0))
grid(x = alist(z, gappy), power = c(0.5, 1, 2, 3), case(dist(x, "mink", p = power), tol = 1e-15))
case(dist(cbind(ratings, far = Inf)), tol = 0)
case(list(as.matrix(dist(wide)), as.matrix(dist(truth)), attr(dist(z), "Size"), labels(dist(z))))
case(hclust(as.dist(1 - cor(wide)))$merge)
case(dist(z)^2 / 2)
printed(dist(wide))
printed(dist(ratings[1:4, ], "manhattan", diag = TRUE, upper = TRUE))
printed(summary(dist(z)))
refused(dist(z, "m"), "manhattan")

grid(f = alist(cor, cov), how = c("pearson", "spearman", "kendall"),
     case(f(ratings, method = how), tol = 0), case(f(blobs, ratings, method = how), tol = 0),
     case(f(gappy, use = "complete.obs", method = how), tol = 0), case(f(gappy, method = how)))
grid(how = c("pearson", "spearman", "kendall"), case(cor(gappy, use = "pair", method = how), tol = 0))
case(list(cov(gappy, use = "pair"), cor(blobs[, 1], blobs[, 2]), cor(cbind(blobs, flat = 1))))
refused(cor(gappy, use = "all.obs"), "missing")
case(mahalanobis(blobs, attr(scale(blobs), "scaled:center"), cov(blobs)))
case(mahalanobis(c(1, 2), c(0, 1), cov(plane), inverted = TRUE))
refused(mahalanobis(wide, FALSE, cov(wide)), "singular")

case(cmdscale(dist(z), 3), signs = FALSE)
case(cmdscale(as.matrix(dist(blobs, "manhattan")), eig = TRUE, x.ret = TRUE), signs = FALSE)
case(cmdscale(dist(blobs, "manhattan"), add = TRUE), signs = FALSE)
refused(cmdscale(dist(wide), 8), "k")
case(mahalanobis(z, 1, cov(z)))
