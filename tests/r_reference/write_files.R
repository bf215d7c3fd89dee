# Writes the small files that tests/exchange reads without R. Run it from the project's root.

suppressMessages({library(cluster); library(FactoMineR)})
path <- function(name) file.path("tests/exchange/files", name)
z <- scale(USArrests)

set.seed(1)
fit <- kmeans(z, 3)
for (compress in list("gzip", "bzip2", "xz", FALSE)) for (version in 2:3) {
  saveRDS(fit, path(sprintf("kmeans-%s-%d.rds", if (isFALSE(compress)) "plain" else compress, version)), version = version, compress = compress)
}
saveRDS(fit, path("kmeans-ascii-3.rds"), ascii = TRUE)

set.seed(1)
saveRDS(clusGap(z, compiler::cmpfun(function(x, k) kmeans(x, k)), 3, B = 5), path("gap.rds"))  # the function is kept
saveRDS(HCPC(PCA(iris[1:4], graph = FALSE), 3, graph = FALSE), path("hcpc.rds"), compress = "xz")
saveRDS(as.dendrogram(hclust(dist((0:4999)^2), "single")), path("chain.rds"), compress = "xz")
saveRDS(data.frame(count = c(1L, NA, 3L), flag = c(TRUE, NA, FALSE), town = c("Malm\u00f6", NA, iconv("caf\u00e9", "UTF-8", "latin1")),
                   size = factor(c("S", "L", NA), c("S", "M", "L"), ordered = TRUE), id = as.character(1e5L + 0:2),
                   day = as.Date(c("2020-02-29", NA, "1969-12-31")), time = as.POSIXct("2020-06-01 12:00", "Europe/Oslo"),
                   z = scale(1:3), row.names = c("a", "b", "c")), path("frame.rds"))

flowers <- head(iris)
helper <- compiler::cmpfun(function(x) stop("never run"))
save(fit, flowers, helper, file = path("workspace.RData"))

# What a ggplot is made of. The symbols "levels" and "class" first occur inside, and the last factor refers to them.
inside <- list2env(list(many = as.list(1:500), kind = factor("a"), bytes = as.raw(1:3), run = helper, sequence = 1:9))
inside$itself <- inside
delayedAssign("later", stop("never run"), assign.env = inside)
foreign <- list(inside, inside, setClass("Box", representation(x = "numeric"))(x = 1), sum, asNamespace("stats"),
                .BaseNamespaceEnv, new("externalptr"), factor(c("b", "a")), as.raw(c(1, 255)))
saveRDS(foreign, path("foreign-binary.rds"))
saveRDS(foreign, gzfile(path("foreign-ascii.rds")), ascii = TRUE)
