// Package registry lists the searches, priors and scores by name, and holds the defaults of their settings.
// [Settings] choose among them and make a [Plan], which package learn carries out.
package registry

import (
	"cmp"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/option"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
)

// Settings choose a method. The protocol's type of the same name describes the fields.
type Settings struct {
	Search     string
	Prior      string
	Score      string
	ISS        float64
	MaxParents int
	Rounds     int
	Population int
	Order      []string
	Kappa      float64
	Weight     float64
	Decay      float64
	NoDecay    bool
	Effort     int
	Seed       uint32
	Alpha      float64
}

// Plan is valid settings, with the defaults filled in, and what their names stand for.
type Plan struct {
	Settings Settings
	Method   Method
	Prior    Prior
	Score    option.Option[Score]
}

const defaultAlpha = 0.05

// Plan checks the settings.
func (s Settings) Plan() (Plan, error) {
	s.Search = strings.ToLower(cmp.Or(s.Search, Methods[0].Name))
	method, err := option.Choose("search", s.Search, Methods)
	if err != nil {
		return Plan{}, err
	}
	s = s.withDefaults(method.Value)
	chosenPrior, priorErr := option.Choose("prior", s.Prior, Priors)
	chosenScore, scoreErr := option.Choose("score", s.Score, Scores)
	if err := cmp.Or(priorErr, scoreErr); err != nil {
		return Plan{}, err
	}
	if !method.Value.Takes(chosenPrior.Value) {
		return Plan{}, fault.New("Only the search “%s” can learn trust. Choose that search, or another prior.", Methods[0].Name)
	}
	return Plan{s, method.Value, chosenPrior.Value, chosenScore}, s.checkRanges()
}

func (s Settings) withDefaults(method Method) Settings {
	if method.Averages {
		s.Prior = cmp.Or(s.Prior, "trust")
		s.Score = cmp.Or(s.Score, "mixed")
	}
	if s.Search == "pc" {
		s.Alpha = cmp.Or(s.Alpha, defaultAlpha)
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
	return s
}

func (s Settings) checkRanges() error {
	return cmp.Or(
		option.Within("The level α", cmp.Or(s.Alpha, defaultAlpha), 1e-12, 0.5),
		option.Within("The effort", s.Effort, 1, 1024),
		option.Within("The imaginary sample size", s.ISS, 1e-6, 1e6),
		option.Within("The limit on parents", s.MaxParents, 0, 1e6),
		option.Within("The number of rounds", s.Rounds, 1, 1e6),
		option.Within("The population", s.Population, 2, 200),
		option.Within("Heckerman’s κ", s.Kappa, 1e-9, 1),
		option.Within("The weight of the beliefs", s.Weight, 1e-6, 1e6),
		option.Within("The decay", s.Decay, 1e-6, 1e12))
}
