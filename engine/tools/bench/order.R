# Runs hc and tabu with BIC on the CSV file given, and prints each one's time and arcs.
library(bnlearn)
data <- read.csv(commandArgs(trailingOnly = TRUE), colClasses = "factor", na.strings = character(), check.names = FALSE)
data <- data[sapply(data, nlevels) > 1] # bnlearn refuses constant columns, which score 0
run <- function(search) {
  seconds <- system.time(graph <- search(data, score = "bic"))[["elapsed"]]
  pairs <- sprintf('["%s", "%s"]', arcs(graph)[, 1], arcs(graph)[, 2])
  sprintf('{"Seconds": %f, "Arcs": [%s]}', seconds, paste(pairs, collapse = ", "))
}
cat("[", run(hc), ",", run(tabu), "]")
