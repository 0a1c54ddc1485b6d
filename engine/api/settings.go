package api

import (
	"cmp"
	"context"
	"math"
	"strings"

	"credence/engine/internal/belief"
	"credence/engine/internal/prior"
	"credence/engine/internal/score"
	"credence/engine/internal/search"
)

// option is a choice and what it stands for. Names are looked up here and nowhere deeper.
type option[T any] struct {
	Choice
	make T
}

type (
	searchMaker func(Settings) search.Search
	priorMaker  func(s Settings, k *belief.Knowledge, rows int) *prior.Weights
	scoreMaker  func(iss float64) score.Kind
)

var searches = []option[searchMaker]{
	{Choice{"is-hc", "Climb, guided by the beliefs (IS-HC)"}, func(s Settings) search.Search { return search.Informed(s.Rounds) }},
	{Choice{"hc", "Plain hill climbing"}, func(Settings) search.Search { return search.HillClimb }},
}

var priors = []option[priorMaker]{
	{Choice{"entropy", "Entropy penalty"}, fused(prior.Entropy)},
	{Choice{"linear", "Linear penalty"}, fused(prior.Linear)},
}

var scores = []option[scoreMaker]{
	{Choice{"bic", "BIC"}, plain(score.BIC)},
	{Choice{"aic", "AIC"}, plain(score.AIC)},
	{Choice{"loglik", "Log-likelihood"}, plain(score.LogLikelihood)},
	{Choice{"bdeu", "BDeu"}, score.BDeu},
	{Choice{"bds", "BDs"}, score.BDs},
	{Choice{"k2", "K2"}, plain(score.K2)},
	{Choice{"qnml", "qNML"}, plain(score.QNML)},
}

func plain(kind score.Kind) scoreMaker { return func(float64) score.Kind { return kind } }

func fused(penalty prior.Penalty) priorMaker {
	return func(s Settings, k *belief.Knowledge, rows int) *prior.Weights {
		if s.NoDecay {
			s.Decay = math.Inf(1)
		}
		return prior.Fused(k, prior.Fading(rows, s.Weight, s.Decay), penalty)
	}
}

// Choices lists the searches, priors and scores.
func (*Engine) Choices(context.Context, struct{}) (Choices, error) {
	return Choices{choicesOf(searches), choicesOf(priors), choicesOf(scores)}, nil
}

func choicesOf[T any](options []option[T]) []Choice {
	return mapped(options, func(o option[T]) Choice { return o.Choice })
}

func choose[T any](setting, name string, options []option[T]) (chosen T, err error) {
	for _, o := range options {
		if o.Name == name {
			return o.make, nil
		}
	}
	known := mapped(options, func(o option[T]) string { return o.Name })
	return chosen, refuse("There is no %s “%s”. Choose from %s.", setting, name, strings.Join(known, ", "))
}

// plan is valid settings and the parts that they name.
type plan struct {
	Settings
	search searchMaker
	prior  priorMaker
	score  scoreMaker
}

func (s Settings) plan() (plan, error) {
	s.Search = strings.ToLower(cmp.Or(s.Search, "is-hc"))
	s.Prior = strings.ToLower(cmp.Or(s.Prior, "entropy"))
	s.Score = strings.ToLower(cmp.Or(s.Score, "bic"))
	s.ISS = cmp.Or(s.ISS, 1)
	s.Rounds = cmp.Or(s.Rounds, search.DefaultRounds)
	s.Weight = cmp.Or(s.Weight, prior.DefaultWeight)
	s.Decay = cmp.Or(s.Decay, prior.DefaultDecay)

	p := plan{Settings: s}
	var err [3]error
	p.search, err[0] = choose("search", s.Search, searches)
	p.prior, err[1] = choose("prior", s.Prior, priors)
	p.score, err[2] = choose("score", s.Score, scores)
	return p, cmp.Or(err[0], err[1], err[2],
		within("The imaginary sample size", s.ISS, 1e-6, 1e6),
		within("The limit on parents", float64(s.MaxParents), 0, 1e6),
		within("The number of rounds", float64(s.Rounds), 1, 1e6),
		within("The weight of the beliefs", s.Weight, 1e-6, 1e6),
		within("The decay", s.Decay, 1e-6, 1e12))
}

func within(setting string, value, low, high float64) error {
	if value >= low && value <= high {
		return nil
	}
	return refuse("%s must be from %g to %g, not %g.", setting, low, high, value)
}
