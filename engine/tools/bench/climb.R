# Times bnlearn's hill climbing on the CSV file given, with the score given: bic or bde.
library(bnlearn)
args <- commandArgs(trailingOnly = TRUE)
data <- read.csv(args[1], colClasses = "factor", na.strings = character())
seconds <- system.time(graph <- hc(data, score = args[2]))[["elapsed"]]
cat(sprintf('{"Seconds": %f, "Score": %f}', seconds, score(graph, data, type = args[2])))
