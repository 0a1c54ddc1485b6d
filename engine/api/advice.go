package api

// advice is what a menu says of a choice: the group that it stands in, and when to use it.
type advice struct{ group, use string }

// What the searches and the scores are for.
const (
	forSureness = "To say how sure each link is"
	forBest     = "To find one best graph"
	forClass    = "To find an equivalence class"
	forPaper    = "To compare ways of searching"

	forNumbers    = "For numbers as they are"
	forCategories = "For categories and bins"
	forComparison = "To match a textbook or another tool"
)

var searchAdvice = map[string]advice{
	"average":  {forSureness, "For a real study: it says how sure each link is, and learns how far to trust each expert."},
	"is-hc":    {forPaper, "The paper’s method. Use it for one graph, when the beliefs are mostly right."},
	"hc":       {forBest, "For a quick first look. It stops at the first peak."},
	"tabu":     {forBest, "For when a climb gets stuck: it goes on past a peak, at little cost."},
	"order":    {forBest, "For the highest score on a table with many variables."},
	"k2":       {forBest, "For when you know the order of the variables, causes first."},
	"genetic":  {forPaper, "For comparing a climb with a population of graphs that are crossed. It is slow."},
	"swarm":    {forPaper, "For comparing a climb with a population of graphs that follow their best. It is slow."},
	"exact":    {forBest, "For a table with few variables, when no graph may score higher."},
	"pc":       {forClass, "For many rows, when each missing link should rest on a test. A smaller α keeps fewer links."},
	"ges":      {forClass, "For many rows, when the score alone should say which directions are settled."},
	"restarts": {forPaper, "The control for IS-HC: it redraws as many pairs as there are beliefs, but at random."},
}

var scoreAdvice = map[string]advice{
	"mixed":    {forNumbers, "For most tables: numbers stay numbers, beside categories."},
	"adaptive": {forCategories, "For categories, with no imaginary sample size to choose."},
	"bic":      {forComparison, "The usual baseline. With few rows it keeps few links."},
	"aic":      {forComparison, "For prediction more than structure: it keeps more links than BIC, some of them false."},
	"loglik":   {forComparison, "For showing overfitting: it has no penalty, so no link ever costs anything."},
	"bdeu":     {forComparison, "The classic Bayesian score. Its graph depends much on the imaginary sample size."},
	"bds":      {forCategories, "For sparse tables, where many combinations of parents never occur."},
	"k2":       {forComparison, "Cooper and Herskovits’s score. Equivalent graphs may score differently."},
	"qnml":     {forCategories, "For few rows, with nothing to tune."},
	"bge":      {forNumbers, "For a table of numbers alone, related in straight lines."},
}
