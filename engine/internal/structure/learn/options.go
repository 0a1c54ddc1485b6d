package learn

import (
	"context"
	"math"

	"credence/engine/internal/base/option"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/mixed"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
)

// Method is a way to learn a graph.
type Method struct {
	// Averages says that it weighs many graphs, where the others seek the best one.
	Averages bool
	// FindsClass says that its graph stands for an equivalence class, whose open arcs run as they happen to.
	FindsClass bool
	// Ignores names those of the settings "score" and "prior" that have no say in its graph.
	Ignores []string

	learn func(context.Context, *Task) (Result, error)
	// steps is set if it changes one graph move by move, which can be replayed.
	steps func(Settings) search.Search
}

// Prior is a way to weigh graphs by the beliefs.
type Prior struct {
	// Trusting says that the beliefs count as far as their experts prove trustworthy.
	Trusting bool

	weigh func(s Settings, k *belief.Knowledge, rows int) (*prior.Weights, error)
}

// Score is a way to rate a family by the data.
type Score struct {
	model func(iss float64) score.Model
	// view, if set, gives the score a dataset of its own, which does not depend on the bins.
	view func(*dataset.Dataset) (*dataset.Dataset, error)
	// regresses says that missing cells are to be drawn by the regressions of package mixed.
	regresses bool
	// price, if set, is what it charges at the least for each parameter.
	price func(rows int) float64
}

// Takes reports whether the method can use a prior. Trust is a sum over graphs, which only averaging makes.
func (m Method) Takes(p Prior) bool { return m.Averages || !p.Trusting }

func (m Method) findingClass(ignored ...string) Method {
	m.FindsClass, m.Ignores = true, ignored
	return m
}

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

// Methods lists the values of Settings.Search. The first is the default.
var Methods = []option.Option[Method]{
	{Name: "average", Label: "Average over many graphs", Reads: "maxParents effort", Group: forSureness,
		Use:   "For a real study: it says how sure each link is, and learns how far to trust each expert.",
		Value: Method{Averages: true, learn: average}},
	{Name: "is-hc", Label: "Climb, guided by the beliefs (IS-HC)", Reads: "maxParents rounds", Group: forPaper,
		Use:   "The paper’s method. Use it for one graph, when the beliefs are mostly right.",
		Value: stepwise(func(s Settings) search.Search { return search.Informed(s.Rounds) })},
	{Name: "hc", Label: "Plain hill climbing", Reads: "maxParents", Group: forBest,
		Use:   "For a quick first look. It stops at the first peak.",
		Value: stepwise(func(Settings) search.Search { return search.HillClimb })},
	{Name: "tabu", Label: "Tabu search", Reads: "maxParents", Group: forBest,
		Use:   "For when a climb gets stuck: it goes on past a peak, at little cost.",
		Value: stepwise(func(Settings) search.Search { return search.Tabu })},
	{Name: "order", Label: "Search over orders (the strongest)", Reads: "maxParents effort", Group: forBest,
		Use:   "For the highest score on a table with many variables.",
		Value: withoutPaths(best(func(s Settings) search.Search { return search.Order(s.Effort) }).learn)},
	{Name: "k2", Label: "K2, along an order", Reads: "maxParents order", Group: forBest,
		Use: "For when you know the order of the variables, causes first.", Value: withoutPaths(alongOrder)},
	{Name: "genetic", Label: "Genetic algorithm", Reads: "maxParents rounds population", Group: forPaper,
		Use:   "For comparing a climb with a population of graphs that are crossed. It is slow.",
		Value: best(func(s Settings) search.Search { return search.Genetic(s.Population, s.Rounds) })},
	{Name: "swarm", Label: "Particle swarm", Reads: "maxParents rounds population", Group: forPaper,
		Use:   "For comparing a climb with a population of graphs that follow their best. It is slow.",
		Value: best(func(s Settings) search.Search { return search.Swarm(s.Population, s.Rounds) })},
	{Name: "exact", Label: "Exact: the best graph of all", Reads: "maxParents", Group: forBest,
		Use: "For a table with few variables, when no graph may score higher.", Value: withoutPaths(exact)},
	{Name: "pc", Label: "PC: tests of independence", Reads: "alpha", Group: forClass,
		Use:   "For many rows, when each missing link should rest on a test. A smaller α keeps fewer links.",
		Value: withoutPaths(byTests).findingClass("score", "prior")},
	{Name: "ges", Label: "GES: a climb over equivalence classes", Reads: "maxParents", Group: forClass,
		Use:   "For many rows, when the score alone should say which directions are settled.",
		Value: withoutPaths(byEquivalence).findingClass("prior")},
	{Name: "restarts", Label: "Climb with random restarts", Reads: "maxParents rounds", Group: forPaper,
		Use:   "The control for IS-HC: it redraws as many pairs as there are beliefs, but at random.",
		Value: stepwise(func(s Settings) search.Search { return search.Restarts(s.Rounds) })},
}

// Priors lists the values of Settings.Prior.
var Priors = []option.Option[Prior]{
	{Name: "trust", Label: "Learn how far to trust each expert", Value: Prior{Trusting: true, weigh: flat}},
	{Name: "entropy", Label: "Entropy penalty", Reads: "weight decay noDecay", Value: fused(prior.Entropy)},
	{Name: "linear", Label: "Linear penalty", Reads: "weight decay noDecay", Value: fused(prior.Linear)},
	{Name: "heckerman", Label: "Cost per differing arc (Heckerman)", Reads: "kappa", Value: Prior{weigh: heckerman}},
	{Name: "castelo", Label: "Independent beliefs (Castelo)", Value: Prior{weigh: castelo}},
	{Name: "joint", Label: "Joint prior (Borboudakis)", Value: Prior{weigh: joint}},
}

// Scores lists the values of Settings.Score.
var Scores = []option.Option[Score]{
	{Name: "mixed", Label: "Numbers and categories", Group: forNumbers,
		Use: "For most tables: numbers stay numbers, beside categories.",
		Value: Score{
			model:     func(float64) score.Model { return mixed.Model },
			view:      func(data *dataset.Dataset) (*dataset.Dataset, error) { return mixed.View(data), nil },
			regresses: true,
		}},
	{Name: "adaptive", Label: "Adaptive BDs", Group: forCategories,
		Use:   "For categories, with no imaginary sample size to choose.",
		Value: Score{model: plain(score.Adaptive)}},
	{Name: "bic", Label: "BIC", Group: forComparison,
		Use:   "The usual baseline. With few rows it keeps few links.",
		Value: Score{model: plain(score.BIC), price: score.BICPrice}},
	{Name: "aic", Label: "AIC", Group: forComparison,
		Use:   "For prediction more than structure: it keeps more links than BIC, some of them false.",
		Value: Score{model: plain(score.AIC), price: func(int) float64 { return 1 }}},
	{Name: "loglik", Label: "Log-likelihood", Group: forComparison,
		Use:   "For showing overfitting: it has no penalty, so no link ever costs anything.",
		Value: Score{model: plain(score.LogLikelihood)}},
	{Name: "bdeu", Label: "BDeu", Reads: "iss", Group: forComparison,
		Use:   "The classic Bayesian score. Its graph depends much on the imaginary sample size.",
		Value: Score{model: withISS(score.BDeu)}},
	{Name: "bds", Label: "BDs", Reads: "iss", Group: forCategories,
		Use:   "For sparse tables, where many combinations of parents never occur.",
		Value: Score{model: withISS(score.BDs)}},
	{Name: "k2", Label: "K2", Group: forComparison,
		Use:   "Cooper and Herskovits’s score. Equivalent graphs may score differently.",
		Value: Score{model: plain(score.K2)}},
	{Name: "qnml", Label: "qNML", Group: forCategories,
		Use:   "For few rows, with nothing to tune.",
		Value: Score{model: plain(score.QNML)}},
	{Name: "bge", Label: "BGe", Group: forNumbers,
		Use:   "For a table of numbers alone, related in straight lines.",
		Value: Score{model: func(float64) score.Model { return score.BGe }, view: score.AsNumbers}},
}

func plain(kind score.Kind) func(float64) score.Model {
	return func(float64) score.Model { return kind.Rater }
}

func withISS(kind func(iss float64) score.Kind) func(float64) score.Model {
	return func(iss float64) score.Model { return kind(iss).Rater }
}

func flat(_ Settings, k *belief.Knowledge, _ int) (*prior.Weights, error) {
	return prior.Flat(len(k.Names)), nil
}

func heckerman(s Settings, k *belief.Knowledge, _ int) (*prior.Weights, error) {
	if len(k.Paths) > 0 {
		return nil, refusePaths(k, "prior", "heckerman", "joint, castelo, entropy or linear")
	}
	return prior.Heckerman(k, s.Kappa), nil
}

func castelo(_ Settings, k *belief.Knowledge, _ int) (*prior.Weights, error) {
	return prior.Castelo(k), nil
}

func fused(penalty prior.Penalty) Prior {
	return Prior{weigh: func(s Settings, k *belief.Knowledge, rows int) (*prior.Weights, error) {
		if s.NoDecay {
			s.Decay = math.Inf(1)
		}
		return prior.Fused(k, prior.Fading(rows, s.Weight, s.Decay), penalty), nil
	}}
}
