# Writes dagitty.txt, the answers of the R package dagitty on random graphs: Rscript dagitty.R > dagitty.txt
# Each variable is a letter, x is the cause and y the outcome, and "-" is the empty set. A line holds, between bars:
# the variables, the arcs, the confounded pairs, every minimal set, some valid sets and some invalid ones.
library(dagitty)
set.seed(1)
cat("# dagitty", format(packageVersion("dagitty")), "\n")
spell <- function(sets) paste(vapply(sets, function(s) if (length(s)) paste(sort(s), collapse = "") else "-", ""), collapse = " ")
for (i in 1:240) {
  n <- sample(5:12, 1)
  nodes <- letters[1:n] # parents first
  ends <- sort(sample(n, 2, prob = (1:n)^2))
  nodes[if (i %% 7 == 0) rev(ends) else ends] <- c("x", "y")
  pairs <- combn(nodes, 2, simplify = FALSE)
  arcs <- pairs[runif(length(pairs)) < runif(1, 0.2, 0.5)]
  confounded <- if (i %% 2 == 0) sample(pairs, sample(4, 1)) else list()
  edges <- function(pairs, arrow) vapply(pairs, paste, "", collapse = arrow)
  g <- dagitty(paste("dag {", paste(c(nodes, edges(arcs, " -> "), edges(confounded, " <-> ")), collapse = "\n"), "}"))
  others <- setdiff(nodes, c("x", "y"))
  tried <- unique(lapply(1:6, function(k) others[runif(n - 2) < k / 7]))
  valid <- vapply(tried, function(z) isAdjustmentSet(g, z, "x", "y"), TRUE)
  cat(paste(nodes, collapse = ""), paste(edges(arcs, ""), collapse = " "), paste(edges(confounded, ""), collapse = " "),
    spell(adjustmentSets(g, "x", "y")), spell(tried[valid]), spell(tried[!valid]), sep = "|")
  cat("\n")
}
