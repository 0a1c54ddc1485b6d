# Writes bnlearn.json: the skeleton that pc.stable finds in each reference sample, and some of its tests.
#   Rscript bnlearn.R SHARED > bnlearn.json
library(bnlearn)
shared <- commandArgs(trailingOnly = TRUE)
set.seed(1)
describe <- function(path, classes, test) {
  data <- read.csv(file.path(shared, path), colClasses = classes, na.strings = character(), check.names = FALSE)
  data <- data[sapply(data, function(column) length(unique(column)) > 1)]
  arcs <- arcs(skeleton(suppressWarnings(pc.stable(data, test = test, alpha = 0.05))))
  tests <- lapply(rep(0:3, 5), function(size) {
    picked <- sample(names(data), 2 + size)
    result <- if (size == 0) ci.test(picked[1], picked[2], data = data, test = test) else ci.test(picked[1], picked[2], picked[-(1:2)], data, test)
    list(variables = picked, p = unname(result$p.value))
  })
  list(path = path, links = unname(arcs[arcs[, 1] < arcs[, 2], , drop = FALSE]), tests = tests)
}
samples <- lapply(file.path("reference/samples", dir(file.path(shared, "reference/samples"))), describe, "factor", "mi")
numbers <- describe("benchmark/numbers/samples/linear_ecoli70-100-01.csv", "numeric", "cor")
cat(jsonlite::toJSON(list(version = format(packageVersion("bnlearn")), samples = c(samples, list(numbers))), auto_unbox = TRUE, digits = NA), "\n")
