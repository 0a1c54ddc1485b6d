package registry

import (
	"math"

	"credence/engine/internal/base/fault"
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

	// Algorithm says what has to be run.
	Algorithm Algorithm
	// Search makes the search of a method whose algorithm is ScoreSearch.
	Search func(Settings) search.Search
	// Stepwise says that it changes one graph move by move, which can be replayed.
	Stepwise bool
	// Local says that it looks at one family or pair at a time, and so cannot use a belief about a path.
	Local bool
}

// Algorithm tells apart the methods that need more from the learner than a scored problem.
type Algorithm int

// The algorithms.
const (
	ScoreSearch Algorithm = iota
	ModelAveraging
	K2
	Exact
	PC
	GES
)

// Prior is a way to weigh graphs by the beliefs.
type Prior struct {
	// Trusting says that the beliefs count as far as their experts prove trustworthy.
	Trusting bool

	// Weigh gives each arc its log prior weight, for a table of so many rows.
	Weigh func(s Settings, k *belief.Knowledge, rows int) (*prior.Weights, error)
}

// Score is a way to rate a family by the data.
type Score struct {
	// Model makes the score, given the imaginary sample size.
	Model func(iss float64) score.Model
	// View, if set, gives the score a dataset of its own, which does not depend on the bins.
	View func(*dataset.Dataset) (*dataset.Dataset, error)
	// Regresses says that missing cells are to be drawn by the regressions of package mixed.
	Regresses bool
	// Price, if set, is what it charges at the least for each parameter.
	Price func(rows int) float64
}

// Takes reports whether the method can use a prior. Trust is a sum over graphs, which only averaging makes.
func (m Method) Takes(p Prior) bool { return m.Averages || !p.Trusting }

// CheckPathBeliefs refuses beliefs about paths if the plan's method cannot use them.
func (p Plan) CheckPathBeliefs(k *belief.Knowledge) error {
	if p.Method.Local && len(k.Paths) > 0 {
		return refusePaths(k, "search", p.Settings.Search, "average, is-hc, hc, tabu, genetic or swarm")
	}
	return nil
}

// refusePaths says that a search or a prior cannot use the knowledge's path beliefs, and names those that can.
func refusePaths(k *belief.Knowledge, setting, chosen, able string) error {
	pair := k.Names.Arc(k.Paths[0].Pair)
	return fault.New("The %s “%s” cannot use beliefs about paths, such as that between %s and %s. Choose %s, or make those beliefs direct.",
		setting, chosen, pair.From, pair.To, able).About(k.Names.Arcs(k.PathPairs()...)...)
}

// Methods lists the values of Settings.Search. The first is the default.
var Methods = []option.Option[Method]{
	{Name: "average", Label: "Average over many graphs", Reads: "maxParents effort",
		Value: Method{Averages: true, Algorithm: ModelAveraging}},
	{Name: "is-hc", Label: "Climb, guided by the beliefs (IS-HC)", Reads: "maxParents rounds",
		Value: Method{Stepwise: true, Search: func(s Settings) search.Search { return search.Informed(s.Rounds) }}},
	{Name: "hc", Label: "Plain hill climbing", Reads: "maxParents",
		Value: Method{Stepwise: true, Search: func(Settings) search.Search { return search.HillClimb }}},
	{Name: "tabu", Label: "Tabu search", Reads: "maxParents",
		Value: Method{Stepwise: true, Search: func(Settings) search.Search { return search.Tabu }}},
	{Name: "order", Label: "Search over orders (the strongest)", Reads: "maxParents effort",
		Value: Method{Local: true, Search: func(s Settings) search.Search { return search.Order(s.Effort) }}},
	{Name: "k2", Label: "K2, along an order", Reads: "maxParents order", Value: Method{Algorithm: K2, Local: true}},
	{Name: "genetic", Label: "Genetic algorithm", Reads: "maxParents rounds population",
		Value: Method{Search: func(s Settings) search.Search { return search.Genetic(s.Population, s.Rounds) }}},
	{Name: "swarm", Label: "Particle swarm", Reads: "maxParents rounds population",
		Value: Method{Search: func(s Settings) search.Search { return search.Swarm(s.Population, s.Rounds) }}},
	{Name: "exact", Label: "Exact: the best graph of all", Reads: "maxParents", Value: Method{Algorithm: Exact, Local: true}},
	{Name: "pc", Label: "PC: tests of independence", Reads: "alpha",
		Value: Method{Algorithm: PC, Local: true, FindsClass: true, Ignores: []string{"score", "prior"}}},
	{Name: "ges", Label: "GES: a climb over equivalence classes", Reads: "maxParents",
		Value: Method{Algorithm: GES, Local: true, FindsClass: true, Ignores: []string{"prior"}}},
	{Name: "restarts", Label: "Climb with random restarts", Reads: "maxParents rounds",
		Value: Method{Stepwise: true, Search: func(s Settings) search.Search { return search.Restarts(s.Rounds) }}},
}

// Priors lists the values of Settings.Prior.
var Priors = []option.Option[Prior]{
	{Name: "trust", Label: "Learn how far to trust each expert", Value: Prior{Trusting: true, Weigh: flat}},
	{Name: "entropy", Label: "Entropy penalty", Reads: "weight decay noDecay", Value: fused(prior.Entropy)},
	{Name: "linear", Label: "Linear penalty", Reads: "weight decay noDecay", Value: fused(prior.Linear)},
	{Name: "heckerman", Label: "Cost per differing arc (Heckerman)", Reads: "kappa", Value: Prior{Weigh: heckerman}},
	{Name: "castelo", Label: "Independent beliefs (Castelo)", Value: Prior{Weigh: castelo}},
	{Name: "joint", Label: "Joint prior (Borboudakis)", Value: Prior{Weigh: joint}},
}

// Scores lists the values of Settings.Score.
var Scores = []option.Option[Score]{
	{Name: "mixed", Label: "Numbers and categories",
		Value: Score{
			Model:     func(float64) score.Model { return mixed.Model },
			View:      func(data *dataset.Dataset) (*dataset.Dataset, error) { return mixed.View(data), nil },
			Regresses: true,
		}},
	{Name: "adaptive", Label: "Adaptive BDs", Value: Score{Model: plain(score.Adaptive)}},
	{Name: "bic", Label: "BIC", Value: Score{Model: plain(score.BIC), Price: score.BICPrice}},
	{Name: "aic", Label: "AIC", Value: Score{Model: plain(score.AIC), Price: func(int) float64 { return 1 }}},
	{Name: "loglik", Label: "Log-likelihood", Value: Score{Model: plain(score.LogLikelihood)}},
	{Name: "bdeu", Label: "BDeu", Reads: "iss", Value: Score{Model: withISS(score.BDeu)}},
	{Name: "bds", Label: "BDs", Reads: "iss", Value: Score{Model: withISS(score.BDs)}},
	{Name: "k2", Label: "K2", Value: Score{Model: plain(score.K2)}},
	{Name: "qnml", Label: "qNML", Value: Score{Model: plain(score.QNML)}},
	{Name: "bge", Label: "BGe", Value: Score{Model: func(float64) score.Model { return score.BGe }, View: score.AsNumbers}},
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
	return Prior{Weigh: func(s Settings, k *belief.Knowledge, rows int) (*prior.Weights, error) {
		if s.NoDecay {
			s.Decay = math.Inf(1)
		}
		return prior.Fused(k, prior.Fading(rows, s.Weight, s.Decay), penalty), nil
	}}
}
