package ensemble

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
)

const (
	// A table has many rows to predict in, so each gets fewer networks and cases than a question of What if does.
	predictingNetworks, casesPerPrediction = Size / 2, 32
	// mostPatterns bounds the kinds of row whose plans are kept.
	mostPatterns = 256
)

// Predictor predicts one variable from conditions on the others.
type Predictor struct {
	*Ensemble
	target  int
	sampler *sampler
	plans   map[string][]plan // by the kinds of condition
}

// Predictor returns a predictor of the target.
func (e *Ensemble) Predictor(target int) *Predictor {
	return &Predictor{e, target, e.newSampler(casesPerPrediction), map[string][]plan{}}
}

// AnyGroup stands for a group that is not known, and may be like any in the table.
const AnyGroup = -1

// In says which group the rows that follow are from.
func (p *Predictor) In(group int32) { p.sampler.group = group }

// plansFor returns a plan for each network, of just the steps that bear on the target.
func (p *Predictor) plansFor(conditions []Condition) []plan {
	pattern := string(lists.Map(conditions, func(c Condition) byte {
		if c.bin != nil {
			return ^byte(c.Mode)
		}
		return byte(c.Mode)
	}))
	if p.plans[pattern] == nil {
		if len(p.plans) == mostPatterns {
			clear(p.plans)
		}
		for member := range predictingNetworks {
			g := p.graph(member, conditions, anyForced(conditions))
			bears := p.bearingOn(g, conditions, p.target)
			p.plans[pattern] = append(p.plans[pattern], p.plan(member, g, conditions, func(v int) bool { return bears[v] }))
		}
	}
	return p.plans[pattern]
}

// Number returns a numeric target's mean, and the interval that holds [Level] of such cases. It overwrites the target's condition.
func (p *Predictor) Number(conditions []Condition) Interval {
	conditions[p.target] = Condition{}
	s := p.sampler
	s.set(conditions)
	var values, weights []float64
	for member, plan := range p.plansFor(conditions) {
		s.condition(plan, member)
		for _, step := range plan.downstream {
			s.stratify(step.variable)
			for i := range s.cases {
				s.draw(step, &s.cases[i])
			}
		}
		for i := range s.cases {
			values = append(values, s.cases[i].row[p.target].Value)
		}
		weights = append(weights, s.weights...)
	}
	stat.SortWeighted(values, weights)
	return Interval{stat.Mean(values, weights), stat.Quantile((1-Level)/2, stat.Empirical, values, weights), stat.Quantile((1+Level)/2, stat.Empirical, values, weights)}
}

// States returns the probability of each of the target's states, from the likelihood of the row with that state in it.
// Each network's answer is exact if the target's Markov blanket is known. It overwrites the target's condition.
func (p *Predictor) States(conditions []Condition) []float64 {
	states := p.Data.States(p.target)
	logs := make([]float64, predictingNetworks*states) // by network and state
	for state := range states {
		conditions[p.target], _ = p.State(Observed, p.target, state)
		p.sampler.set(conditions)
		logShare := math.Log(p.Scale(p.target).ShareOf(state))
		for member, plan := range p.plansFor(conditions) {
			logs[member*states+state] = logShare + p.sampler.condition(plan, member)
		}
	}
	probabilities := make([]float64, states)
	for own := range slices.Chunk(logs, states) {
		total := floats.LogSumExp(own)
		for state, log := range own {
			probabilities[state] += math.Exp(log-total) / predictingNetworks
		}
	}
	return probabilities
}
