# Prints the seconds that bnlearn's pc.stable takes on the CSV file given, once it is read.
library(bnlearn)
data <- read.csv(commandArgs(trailingOnly = TRUE), colClasses = "factor", na.strings = character())
cat(system.time(suppressWarnings(pc.stable(data, test = "mi", alpha = 0.05)))[["elapsed"]])
