# Times bnlearn's hill climbing with BIC on the CSV file given.
library(bnlearn)
data <- read.csv(commandArgs(trailingOnly = TRUE), colClasses = "factor", na.strings = character())
seconds <- system.time(graph <- hc(data, score = "bic"))[["elapsed"]]
cat(sprintf('{"Seconds": %f, "BIC": %f}', seconds, score(graph, data, type = "bic")))
