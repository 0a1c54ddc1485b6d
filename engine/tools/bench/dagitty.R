# Prints the instruments that dagitty finds for x on y, each with its set, in the graph on each line of a file.
instruments <- function(text) {
  found <- dagitty::instrumentalVariables(dagitty::dagitty(text), "x", "y")
  lapply(unname(unclass(found)), function(one) list(Name = jsonlite::unbox(one$I), Given = as.character(unlist(one$Z))))
}
cat(jsonlite::toJSON(lapply(readLines(commandArgs(trailingOnly = TRUE)), instruments)))
