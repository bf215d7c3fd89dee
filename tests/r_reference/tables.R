# The tables that cases use. Recordings use seed 1; the differential tests use others.

make_tables <- function(seed) {
  set.seed(seed)
  n <- 30 + seed %% 7
  named <- function(values, prefix) {
    structure(as.data.frame(values), names = paste0(prefix, seq_len(ncol(values))),
              row.names = paste0("r", seq_len(nrow(values))))
  }
  truth <- sample(rep_len(1:3, n))
  leaning <- function(levels) factor(levels[ifelse(runif(n) < 0.5, truth %% length(levels) + 1,
                                                   sample(rep_len(seq_along(levels), n)))], levels)

  blobs <- named(sweep(matrix(rnorm(15, sd = 2), 3)[truth, ] + rnorm(5 * n), 2, c(1, 2, 0.5, 3, 1), "*") + 4, "v")
  ratings <- named(matrix(sample(5, 4 * n, replace = TRUE), n), "q")
  gappy <- blobs
  gappy[cbind(sample(n, 8), sample(5, 8, replace = TRUE))] <- NA
  survey <- data.frame(colour = leaning(c("red", "green", "blue")), pet = leaning(c("cat", "dog")),
                       town = leaning(c("Oslo", "Lima", "Pune", "Kobe")), size = leaning(c("S", "M", "L")),
                       walks = leaning(c("no", "yes")), swims = leaning(c("no", "yes")), row.names = rownames(blobs))
  gappy_survey <- survey
  gappy_survey[sample(n, 4), 1] <- NA
  gappy_survey[sample(n, 3), 4] <- NA
  list(
    blobs = blobs,
    z = scale(blobs),
    plane = blobs[1:2],
    truth = truth,
    kind = factor(c("north", "south", "east")[truth]),
    newcomers = blobs[1:3, 5:1] * 1.1,
    ratings = ratings,                                                     # full of equal distances
    repeats = named(as.matrix(ratings)[sample(12, n, replace = TRUE), ], "q"),
    flags = named(matrix(rbinom(6 * n, 1, 0.4), n), "f"),
    gappy = gappy,
    wide = named(matrix(rnorm(8 * 12), 8), "w"),                           # more columns than rows
    survey = survey,
    gappy_survey = gappy_survey,
    mixed = cbind(blobs, survey[1:4]),
    counts = named(matrix(rpois(14 * 7, rgamma(14 * 7, 3, 0.2)) + 1, 14), "c"),
    mass = sample(4, n, replace = TRUE),
    cloud = named(matrix(rnorm(8, sd = 4), 4)[sample(4, 160, replace = TRUE), ] + rnorm(320), "d")
  )
}
