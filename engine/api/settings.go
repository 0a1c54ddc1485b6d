package api

import (
	"cmp"
	"context"
	"math"
	"strings"

	"credence/engine/internal/belief"
	"credence/engine/internal/lists"
	"credence/engine/internal/prior"
	"credence/engine/internal/score"
	"credence/engine/internal/search"
)

// option is a choice and what it stands for. Names are looked up here and nowhere deeper.
type option[T any] struct {
	name, label string
	make        T
	settings    string // the fields of Settings that it reads, apart by spaces
}

type (
	learner    func(context.Context, *task) (LearnResult, error)
	priorMaker func(s Settings, k *belief.Knowledge, rows int) (*prior.Weights, error)
	scoreMaker func(iss float64) score.Kind
)

// The default search, and the prior that only it can use.
const (
	averageSearch = "average"
	trustPrior    = "trust"
)

// averageParents is the default limit on parents when averaging.
const averageParents = 5

var searches = []option[learner]{
	{averageSearch, "Average over many graphs", average, "maxParents effort"},
	{"is-hc", "Climb, guided by the beliefs (IS-HC)", best(func(s Settings) search.Search { return search.Informed(s.Rounds) }), "maxParents rounds"},
	{"hc", "Plain hill climbing", best(func(Settings) search.Search { return search.HillClimb }), "maxParents"},
	{"tabu", "Tabu search", best(func(Settings) search.Search { return search.Tabu }), "maxParents"},
	{"order", "Search over orders (the strongest)", best(func(s Settings) search.Search { return search.Order(s.Effort) }), "maxParents effort"},
	{"k2", "K2, along an order", alongOrder, "maxParents order"},
	{"genetic", "Genetic algorithm", best(func(s Settings) search.Search { return search.Genetic(s.Population, s.Rounds) }), "maxParents rounds population"},
	{"swarm", "Particle swarm", best(func(s Settings) search.Search { return search.Swarm(s.Population, s.Rounds) }), "maxParents rounds population"},
	{"exact", "Exact: the best graph of all", exact, "maxParents"},
}

var priors = []option[priorMaker]{
	{trustPrior, "Learn how far to trust each expert", flat, ""},
	{"entropy", "Entropy penalty", fused(prior.Entropy), "weight decay noDecay"},
	{"linear", "Linear penalty", fused(prior.Linear), "weight decay noDecay"},
	{"heckerman", "Cost per differing arc (Heckerman)", heckerman, "kappa"},
	{"castelo", "Independent beliefs (Castelo)", castelo, ""},
	{"joint", "Joint prior (Borboudakis)", joint, ""},
}

var scores = []option[scoreMaker]{
	{"adaptive", "Adaptive BDs", plain(score.Adaptive), ""},
	{"bic", "BIC", plain(score.BIC), ""},
	{"aic", "AIC", plain(score.AIC), ""},
	{"loglik", "Log-likelihood", plain(score.LogLikelihood), ""},
	{"bdeu", "BDeu", score.BDeu, "iss"},
	{"bds", "BDs", score.BDs, "iss"},
	{"k2", "K2", plain(score.K2), ""},
	{"qnml", "qNML", plain(score.QNML), ""},
}

func flat(_ Settings, k *belief.Knowledge, _ int) (*prior.Weights, error) {
	return prior.Flat(len(k.Names)), nil
}

func heckerman(s Settings, k *belief.Knowledge, _ int) (*prior.Weights, error) {
	return prior.Heckerman(k, s.Kappa), nil
}

func castelo(_ Settings, k *belief.Knowledge, _ int) (*prior.Weights, error) {
	return prior.Castelo(k), nil
}

func plain(kind score.Kind) scoreMaker { return func(float64) score.Kind { return kind } }

func fused(penalty prior.Penalty) priorMaker {
	return func(s Settings, k *belief.Knowledge, rows int) (*prior.Weights, error) {
		if s.NoDecay {
			s.Decay = math.Inf(1)
		}
		return prior.Fused(k, prior.Fading(rows, s.Weight, s.Decay), penalty), nil
	}
}

// Choices lists the searches, priors and scores.
func (*Engine) Choices(context.Context, struct{}) (Choices, error) {
	choices := Choices{choicesOf(searches), choicesOf(priors), choicesOf(scores)}
	for i, search := range choices.Searches {
		for _, p := range priors {
			if checkPrior(search.Name, p.name) == nil {
				choices.Searches[i].Priors = append(choices.Searches[i].Priors, p.name)
			}
		}
	}
	return choices, nil
}

func checkPrior(search, prior string) error {
	if prior == trustPrior && search != averageSearch {
		return refuse("Only the search “%s” can learn trust. Choose that search, or another prior.", averageSearch)
	}
	return nil
}

func choicesOf[T any](options []option[T]) []Choice {
	return lists.Map(options, func(o option[T]) Choice {
		return Choice{Name: o.name, Label: o.label, Settings: strings.Fields(o.settings)}
	})
}

func choose[T any](setting, name string, options []option[T]) (chosen T, err error) {
	for _, o := range options {
		if o.name == name {
			return o.make, nil
		}
	}
	known := lists.Map(options, func(o option[T]) string { return o.name })
	return chosen, refuse("There is no %s “%s”. Choose from %s.", setting, name, strings.Join(known, ", "))
}

// plan is valid settings and the parts that they name.
type plan struct {
	Settings
	learn learner
	weigh priorMaker
	score scoreMaker
}

// problem puts a scorer and knowledge under the plan's prior and limits.
func (p plan) problem(scorer *score.Scorer, k *belief.Knowledge) (search.Problem, error) {
	weights, err := p.weigh(p.Settings, k, scorer.Data.Rows)
	return search.Problem{Scorer: scorer, Prior: weights, Knowledge: k, MaxParents: p.MaxParents, Seed: uint64(p.Seed)}, err
}

func (s Settings) plan() (plan, error) {
	s.Search = strings.ToLower(cmp.Or(s.Search, averageSearch))
	if s.Search == averageSearch {
		s.Prior = cmp.Or(s.Prior, trustPrior)
		s.Score = cmp.Or(s.Score, "adaptive")
		s.MaxParents = cmp.Or(s.MaxParents, averageParents)
	}
	s.Effort = cmp.Or(s.Effort, 1)
	s.Prior = strings.ToLower(cmp.Or(s.Prior, "entropy"))
	s.Score = strings.ToLower(cmp.Or(s.Score, "bic"))
	s.ISS = cmp.Or(s.ISS, 1)
	s.Rounds = cmp.Or(s.Rounds, search.DefaultRounds)
	s.Population = cmp.Or(s.Population, search.DefaultPopulation)
	s.Kappa = cmp.Or(s.Kappa, prior.DefaultKappa)
	s.Weight = cmp.Or(s.Weight, prior.DefaultWeight)
	s.Decay = cmp.Or(s.Decay, prior.DefaultDecay)

	p := plan{Settings: s}
	var err [3]error
	p.learn, err[0] = choose("search", s.Search, searches)
	p.weigh, err[1] = choose("prior", s.Prior, priors)
	p.score, err[2] = choose("score", s.Score, scores)
	return p, cmp.Or(err[0], err[1], err[2], checkPrior(s.Search, s.Prior),
		within("The effort", float64(s.Effort), 1, 1024),
		within("The imaginary sample size", s.ISS, 1e-6, 1e6),
		within("The limit on parents", float64(s.MaxParents), 0, 1e6),
		within("The number of rounds", float64(s.Rounds), 1, 1e6),
		within("The population", float64(s.Population), 2, 200),
		within("Heckerman’s κ", s.Kappa, 1e-9, 1),
		within("The weight of the beliefs", s.Weight, 1e-6, 1e6),
		within("The decay", s.Decay, 1e-6, 1e12))
}

func within(setting string, value, low, high float64) error {
	if value >= low && value <= high {
		return nil
	}
	return refuse("%s must be from %g to %g, not %g.", setting, low, high, value)
}
