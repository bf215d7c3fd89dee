# Rscript tests/r_reference/record.R [NAME...]   records the named files of cases, or all of them.

source("tests/r_reference/harness.R")
chosen <- commandArgs(trailingOnly = TRUE)
if (!length(chosen)) chosen <- sub("[.]R$", "", dir("tests/r_reference/cases"))
for (name in chosen) {
  text <- run_cases(sprintf("tests/r_reference/cases/%s.R", name), seed = 1, recording = TRUE)
  writeBin(memCompress(charToRaw(text), "xz"), sprintf("tests/r_reference/recorded/%s.json.xz", name))
}
if (length(unrecorded)) { writeLines(c("Not recorded:", unrecorded)); quit(status = 1) }
