# Prints the tables of each BIF or NET file given, as bnlearn reads them.
library(bnlearn)
tables <- function(path) {
  net <- if (endsWith(path, ".bif")) read.bif(path) else read.net(path)
  unname(lapply(net, function(node) list(
    Names = c(node$node, node$parents), States = unname(dimnames(node$prob)), Cells = as.vector(node$prob)
  )))
}
cat(jsonlite::toJSON(lapply(commandArgs(trailingOnly = TRUE), tables), digits = NA))
