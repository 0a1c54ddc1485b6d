# Prints the nodes and edges of each file given, as dagitty or, for a model string, bnlearn reads them.
graph <- function(path) {
  text <- paste(readLines(path, encoding = "UTF-8"), collapse = "\n")
  if (endsWith(path, ".txt")) {
    net <- bnlearn::model2network(text)
    return(list(Nodes = bnlearn::nodes(net), Edges = paste(net$arcs[, "from"], "->", net$arcs[, "to"])))
  }
  net <- dagitty::dagitty(text)
  edges <- dagitty::edges(net)
  list(Nodes = names(net), Edges = paste(edges$v, edges$e, edges$w))
}
cat(jsonlite::toJSON(lapply(commandArgs(trailingOnly = TRUE), graph)))
