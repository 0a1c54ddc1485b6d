# Writes bge.csv, a made-up table, and bge.json, bnlearn's scores of it. Run in this folder.
library(bnlearn)
set.seed(1)
n <- 40
a <- round(rnorm(n, 50, 10), 1)
b <- round(0.002 * a + rnorm(n, 0, 0.01), 4)
dose <- sample(c(1, 2, 10), n, replace = TRUE)
flag <- as.numeric(a + rnorm(n, 0, 8) > 50)
c <- round(30 * b + 0.2 * dose + rexp(n), 2)
d <- round(1000 * c - 900 * flag + rnorm(n, 0, 500))
data <- data.frame(a, b, c, d, dose, flag)
write.csv(transform(data, flag = c("no", "yes")[flag + 1]), "bge.csv", row.names = FALSE, quote = FALSE)
graphs <- list(
  empty.graph(names(data)),
  model2network("[a][dose][b|a][flag|a][c|b:dose][d|c:flag]"),
  model2network("[d][c|d][b|c:d][a|b:c:d][dose|a:b:c:d][flag|a:b:c:d:dose]"),
  tabu(data, score = "bge")
)
cases <- sapply(graphs, function(g) {
  arcs <- paste(sprintf('{"from": "%s", "to": "%s"}', g$arcs[, 1], g$arcs[, 2]), collapse = ", ")
  sprintf('  {"score": %.12f, "arcs": [%s]}', score(g, data, type = "bge"), arcs)
})
writeLines(c("[", paste(cases, collapse = ",\n"), "]"), "bge.json")
