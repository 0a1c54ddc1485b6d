# Prints the seconds that bnlearn takes to average 200 hill climbs with BGe over bootstrap samples of the CSV file given.
library(bnlearn)
data <- read.csv(commandArgs(trailingOnly = TRUE), colClasses = "numeric")
set.seed(1)
cat(system.time(boot.strength(data, R = 200, algorithm = "hc", algorithm.args = list(score = "bge")))[["elapsed"]])
