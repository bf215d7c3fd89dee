grid(x = alist(blobs, ratings, repeats, dist(ratings, "manhattan"), daisy(survey)),
     how = c("average", "single", "complete", "ward", "weighted", "gaverage"), case(agnes(x, method = how), tol = 1e-14))
grid(given = list(0.625, c(0.5, 0.6, -0.1), c(0.5, 0.5, 0, 0.3)), how = c("flexible", "gaverage"),
     case(agnes(ratings, method = how, par.method = given), tol = 1e-14))
grid(x = alist(blobs, ratings, repeats, gappy, flags, cloud), by = c("euclidean", "manhattan"), unit = c(TRUE, FALSE),
     case(diana(x, metric = by, stand = unit, keep.diss = FALSE), tol = 1e-14))
case(agnes(gappy, stand = TRUE, keep.data = FALSE))
case(agnes(as.matrix(dist(z)), diss = TRUE))
case(list(as.hclust(agnes(ratings)), cutree(diana(ratings), 2:5), cophenetic(diana(ratings)), coef.hclust(hclust(dist(z)))))
grid(fit = alist(agnes(z), diana(wide)), printed(fit), printed(summary(fit)))
refused(agnes(z, method = "flexible"), "par_method")
refused(agnes(dist(z) * NaN), "r1")
