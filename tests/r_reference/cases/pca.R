grid(unit = c(TRUE, FALSE), rows = alist(NULL, mass[-(2:4)]), columns = alist(NULL, c(1, 2, 0.5, 1)),
     case(PCA(mixed, unit, ind.sup = 2:4, quanti.sup = 3, quali.sup = 6:9, row.w = rows, col.w = columns, graph = FALSE)))
grid(x = alist(blobs, ratings, repeats, gappy, wide), case(PCA(x, graph = FALSE)))
case(PCA(cbind(blobs, a = survey$walks, b = survey$swims), ncp = 2, quali.sup = c("a", "b"), graph = FALSE))
case(PCA(cbind(gappy, a = gappy_survey$colour), ncp = Inf, quali.sup = 6, graph = FALSE))
case(PCA(cbind(blobs, a = factor(truth)), quali.sup = 6, graph = FALSE)$quali.sup)
case(PCA(mixed, ind.sup = 1, quanti.sup = 1, quali.sup = 6:9, row.w = mass[-1], graph = FALSE)$call)
case(predict(PCA(blobs, col.w = 1:5, graph = FALSE), newcomers))
printed(PCA(mixed, ind.sup = 1, quanti.sup = 1, quali.sup = 6:9, graph = FALSE))
refused(PCA(mixed, graph = FALSE), "colour")

# Corrections: see docs/differences.md.
case(PCA(cbind(blobs, flat = 0.7), graph = FALSE)$ind, right = PCA(blobs, graph = FALSE)$ind)
case(PCA(blobs, ncp = 1, graph = FALSE)$var$coord[, 1], right = PCA(blobs, graph = FALSE)$var$coord[, 1])
case(PCA(cbind(blobs, a = truth), quali.sup = 6, graph = FALSE)$quali.sup$eta2,
     right = PCA(cbind(blobs, a = factor(truth)), quali.sup = 6, graph = FALSE)$quali.sup$eta2)
