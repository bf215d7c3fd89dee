# The signs of eigenvectors and of R's Givens factors are arbitrary.
grid(model = mclust.options("emModelNames"), G = c(1, 3),
     case(Mclust(cloud, G, model), tol = 1e-5, skip = c("orientation", "cholsigma", "cholSigma", "uncertainty")))
grid(model = mclust.options("emModelNames"),
     case(mclustBIC(blobs, 2, model), tol = 1e-6),
     case(Mclust(cloud, 2, model, initialization = list(subset = 20:90))$parameters$variance$sigma, tol = 1e-5))
grid(model = setdiff(mclust.options("emModelNames"), c("VVI", "VEE", "EVE", "VVE", "EVV")),  # see docs/differences.md
     case(Mclust(cloud, 3, model, control = emControl(equalPro = TRUE))$bic, tol = 1e-6))
# Under EEV, a component with fewer rows than columns takes its spare axes from rounding noise.
grid(x = alist(blobs, cloud, plane), case(mclustBIC(x, modelNames = c("EII", "VII", "EEI", "VEI", "EVI", "VVI", "EEE", "EVE", "VVE", "VEV", "EVV", "VVV")), tol = 1e-5))
grid(x = alist(cloud, wide), case(mclustBIC(x), tol = 1e-5))
grid(x = alist(cloud, blobs$v1, ratings$q1, cloud$d1),
     case(Mclust(x), tol = 1e-5, skip = c("data", "orientation", "cholsigma", "cholSigma", "uncertainty")))
case(Mclust(blobs, 3)$uncertainty, tol = 1e-4)
case(list(Mclust(matrix(runif(4200), 2100), 1:3, c("VVV", "EEI", "VVE"))$BIC, runif(1)), tol = 1e-6)
case(Mclust(cloud, 3, "VVV", control = emControl(itmax = 3))$loglik)
case(Mclust(cloud, x = mclustBIC(cloud, 1:3), G = 2:3)$BIC, tol = 1e-6)
case(predict(Mclust(blobs, 2, "VEV")), tol = 1e-5)
case(predict(Mclust(cloud$d1, 2, "V"), c(0, 1, 5)), tol = 1e-5)
case(predict(Mclust(blobs, 2, "EEE"), newcomers), tol = 1e-5, right = predict(Mclust(blobs, 2, "EEE"), newcomers[5:1]))
case(summary(Mclust(blobs, 2, "VII")), skip = c("classification", "prior"))
printed(Mclust(cloud, 2:3, verbose = FALSE))
printed(summary(Mclust(cloud, 2, "VVV", verbose = FALSE), parameters = TRUE))
printed(summary(Mclust(cloud$d1, 2, verbose = FALSE), parameters = TRUE))
printed(summary(Mclust(cloud, 1, verbose = FALSE), classification = FALSE))
printed(mclustBIC(blobs, 1:8, c("EII", "VVV", "EEE"), verbose = FALSE))
printed(summary(mclustBIC(cloud, 2:3, c("EII", "VVV"), verbose = FALSE)))
printed(summary(mclustBIC(cloud, 2:3, c("EII", "VVV"), verbose = FALSE), cloud))
case(list(adjustedRandIndex(kind, survey$town), adjustedRandIndex(truth, gappy_survey$colour), adjustedRandIndex(truth, kind)))
refused(Mclust(z, modelNames = "ABC"), "modelNames")
refused(adjustedRandIndex(1:3, 1:4), "equally long")
