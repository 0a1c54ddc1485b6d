# Runs tuned bnlearn on a CSV file, once for each expert in a JSON file, and prints the arcs.
# Pairs without a belief get the sparse prior: 1 / (n - 1) for each direction.
library(bnlearn)
paths <- commandArgs(trailingOnly = TRUE)
data <- read.csv(paths[1], colClasses = "character", na.strings = character(), check.names = FALSE)
input <- jsonlite::fromJSON(paths[2])
# The network's states, because bnlearn refuses a column that shows only one.
data[] <- Map(factor, data, input$states[names(data)])

sparse <- expand.grid(from = names(data), to = names(data), stringsAsFactors = FALSE)
sparse <- sparse[sparse$from != sparse$to, ]
sparse$prob <- 1 / (ncol(data) - 1)
place <- function(from, to) match(paste(from, to), paste(sparse$from, sparse$to))

learn <- function(beliefs) {
  beta <- sparse
  beta$prob[place(beliefs$from, beliefs$to)] <- as.numeric(beliefs$forward)
  beta$prob[place(beliefs$to, beliefs$from)] <- as.numeric(beliefs$reverse)
  graph <- suppressWarnings(tabu(data, score = "bds", iss = 1, prior = "cs", beta = beta, maxp = 4))
  unname(arcs(graph))
}
cat(jsonlite::toJSON(lapply(c(list(nobody = NULL), input$experts), learn)))
