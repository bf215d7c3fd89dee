grid(d = alist(dist(z), dist(ratings), dist(scale(ratings)), dist(repeats, "manhattan"), dist(flags, "binary"), dist(gappy)),
     method = c("ward.D", "ward.D2", "single", "complete", "average", "mcquitty", "median", "centroid"),
     case(hclust(d, method), tol = 0))
grid(method = c("ward.D2", "average", "centroid"), case(hclust(dist(ratings), method, members = mass), tol = 0))
case(hclust(dist(z[1:2, ])))
case(hclust(dist(z), "ward")$method)
grid(method = c("single", "complete"),
     case(cutree(hclust(dist(ratings), method), 1:nrow(ratings))),
     case(cutree(hclust(dist(ratings), method), h = c(0, 1, 2, 2.5, 99))))
case(cutree(hclust(dist(z), "centroid"), 5))
case(cophenetic(hclust(dist(ratings), "median")))
case(cor(dist(z), cophenetic(hclust(dist(z)))))
printed(hclust(dist(z), "ave"))
refused(hclust(blobs), "dist")
refused(hclust(dist(z), "m"), "median")
refused(hclust(dist(z[1:2, 1] / 0)), "r1")
refused(cutree(hclust(dist(z)), 99), "k")
refused(cutree(hclust(dist(z))), "k")
