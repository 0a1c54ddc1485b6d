# Prints the seconds that bnlearn takes to average 200 hill climbs over bootstrap samples of the CSV file given.
library(bnlearn)
data <- read.csv(commandArgs(trailingOnly = TRUE), colClasses = "factor", na.strings = character())
set.seed(1)
cat(system.time(suppressWarnings(boot.strength(data, R = 200, algorithm = "hc")))[["elapsed"]])
