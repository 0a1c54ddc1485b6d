package query

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/ask/ensemble"
	"credence/engine/internal/ask/infer"
	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/information"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/base/words"
)

// rounding is the information, in nats, that exact inference cannot tell from none.
const rounding = 1e-13

// Ranking says how much each variable that is not set would tell about a target, the most telling first.
type Ranking struct {
	Candidates []Candidate
	Exact      bool
	Text       string
}

// Candidate is a variable that could be observed.
type Candidate struct {
	Variable int
	// Bits is its mutual information with the target. Share is the part of the target's uncertainty that it would remove on average.
	Bits, Share float64
}

// Rank answers the scenario once with each state of the target, which gives its joint distribution with every variable.
// It is exact where the answer is, and fails if ctx ends.
func (s Scenario) Rank(ctx context.Context, target int, seed uint32) (Ranking, error) {
	candidates, err := s.candidates(target)
	if err != nil {
		return Ranking{}, err
	}
	cases, err := s.inEachState(ctx, target, seed)
	if err != nil {
		return Ranking{}, err
	}
	chances := make([]float64, len(cases))
	for i, c := range cases {
		chances[i] = c.LogEvidence
	}
	logTotal, samples, noise := floats.LogSumExp(chances), 0, 0.0
	for i, c := range cases {
		if chances[i] = math.Exp(chances[i] - logTotal); c.Samples > 0 {
			samples, noise = samples+c.Samples, noise+chances[i]/c.EffectiveSamples
		}
	}
	if noise > 1.0/fewSamples {
		return Ranking{}, fault.New("Too few simulated cases fit the observations to rank the variables. Withdraw some of them.")
	}
	joint := func(v int) (t information.Table) {
		for i, c := range cases {
			t = append(t, floats.ScaleTo(make([]float64, len(c.Marginals[v])), chances[i], c.Marginals[v]))
		}
		return t
	}
	_, separated, _ := s.Relevance(target)
	r, err := s.ranking(target, candidates, joint(target).Entropy(), false, func(v int) float64 {
		if slices.Contains(separated, v) {
			return 0
		}
		return joint(v).Mutual()
	})
	if r.Exact = samples == 0; !r.Exact {
		r.Text += fmt.Sprintf(" Approximate, from %s.", words.Counted(samples, "simulated case"))
	}
	return r, err
}

// inEachState returns an estimate for each state of the target that can occur.
func (s Scenario) inEachState(ctx context.Context, target int, seed uint32) (possible []infer.Estimate, err error) {
	supposed := Scenario{Model: s.Model, Given: infer.Evidence{}, Do: s.Do}
	maps.Copy(supposed.Given, s.Given)
	var estimate infer.Estimate
	for state := range s.Net.Nodes[target].States {
		supposed.Given[target] = state
		estimate, err = supposed.estimate(progress.Mute(ctx), seed)
		if err = cmp.Or(ctx.Err(), err); err == nil {
			possible = append(possible, estimate)
		} else if !rulesOut(err) {
			return nil, err
		}
	}
	if possible == nil {
		return nil, s.refuseEvidence(ctx, estimate)
	}
	return possible, nil
}

// RankSimulated is [Scenario.Rank] for a table that an ensemble answers for.
func (s Scenario) RankSimulated(ctx context.Context, e *ensemble.Ensemble, target int) (Ranking, error) {
	candidates, err := s.candidates(target)
	if err != nil {
		return Ranking{}, err
	}
	conditions, err := s.conditions(e)
	if err != nil {
		return Ranking{}, err
	}
	found, err := e.Information(ctx, conditions, target)
	if err != nil {
		return Ranking{}, err
	}
	r, err := s.ranking(target, candidates, found.Entropy, e.IsNumber(target), func(v int) float64 {
		if found.Mutual[v] < 2*found.StandardErrors[v] {
			return 0
		}
		return found.Mutual[v]
	})
	r.Text += fmt.Sprintf(" Approximate, from %s; what those cannot tell from nothing counts as nothing.", words.Counted(found.Cases, "simulated case"))
	return r, err
}

// candidates lists the variables that are left to observe.
func (s Scenario) candidates(target int) (free []int, err error) {
	name, present := s.Names.List[target], len(s.Names.Present())
	switch {
	case target >= present:
		return nil, fault.New("“%s” belongs to the past or the calendar. Choose a variable of the present.", name)
	case s.Given.Has(target) || s.Do.Has(target):
		return nil, fault.New("“%s” is set already. Take that back to see what would tell about it.", name)
	}
	for v := range present {
		if v != target && !s.Given.Has(v) && !s.Do.Has(v) {
			free = append(free, v)
		}
	}
	if free == nil {
		return nil, fault.New("Nothing but “%s” is left to observe. Take something back to see what it would tell.", name)
	}
	return free, nil
}

// ranking takes nats. A category's share is of its entropy. A number's entropy depends on how finely it is read, so its share is of
// its entropy power, which for a normal distribution is the variance (Linfoot, 1957), scaled so that a copy of it gets all (Joe, 1989).
func (s Scenario) ranking(target int, candidates []int, entropy float64, isNumber bool, mutual func(v int) float64) (r Ranking, err error) {
	name := s.Names.List[target]
	if entropy < rounding {
		return r, fault.New("“%s” is certain already, so no observation can tell more about it.", name)
	}
	for _, v := range candidates {
		nats := min(mutual(v), entropy)
		if nats < rounding {
			nats = 0
		}
		share := nats / entropy
		if isNumber {
			share = math.Expm1(-2*nats) / math.Expm1(-2*entropy)
		}
		r.Candidates = append(r.Candidates, Candidate{v, nats / math.Ln2, share})
	}
	slices.SortStableFunc(r.Candidates, func(a, b Candidate) int { return cmp.Compare(b.Bits, a.Bits) })
	measure := "entropy"
	if isNumber {
		measure = "roughly, its variance"
	}
	r.Text = fmt.Sprintf("Each share is how much of the remaining uncertainty about “%s” (%s) that one observation would remove, on average.", name, measure)
	return r, nil
}
