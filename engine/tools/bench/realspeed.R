# Prints the seconds that bnlearn takes to average 200 hill climbs over the complete rows of some columns of a CSV file.
# A column with over ten different numbers is read as numbers, and any other as a factor.
library(bnlearn)
arguments <- commandArgs(trailingOnly = TRUE)
data <- read.csv(arguments[1], sep = if (grepl(";", readLines(arguments[1], 1))) ";" else ",", check.names = FALSE, na.strings = c("", "NA", "?"))
data <- na.omit(data[!is.na(data[[1]]), trimws(names(data)) %in% arguments[-1]])
data[] <- lapply(data, function(x) if (is.numeric(x) && length(unique(x)) > 10) as.numeric(x) else factor(x))
data <- Filter(function(x) length(unique(x)) > 1, data)
set.seed(1)
cat(system.time(suppressWarnings(boot.strength(data, R = 200, algorithm = "hc")))[["elapsed"]])
