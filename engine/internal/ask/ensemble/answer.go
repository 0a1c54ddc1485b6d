package ensemble

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/progress"
)

const (
	// casesPerRun is the number of cases in each of a network's two runs, whose difference shows the simulation's error.
	casesPerRun = 64
	// fewestNetworks leaves one beyond each end of an interval.
	fewestNetworks = 20
)

// Answer holds every variable's distribution under some conditions. Of a series it holds the present alone.
type Answer struct {
	Marginals []Marginal
	// Baseline is the answer of the same networks with nothing set.
	Baseline *Answer
	// LogEvidence is the log probability of the observed states and bins. It means nothing if a number's value was observed.
	LogEvidence     float64
	Networks, Cases int
	// ProbabilityError is the largest standard error of a probability. MeanError is that of a mean, in its column's standard deviations.
	ProbabilityError, MeanError float64
	Stopped                     bool
}

// Answer takes a condition for each variable. The networks count alike, since observations that are only supposed
// are no news about them. When ctx ends, the answer rests on the networks so far, if those are enough.
func (e *Ensemble) Answer(ctx context.Context, conditions []Condition) (Answer, error) {
	isCausal := anyForced(conditions)
	baseline := e.baselines[isCausal]
	if baseline == nil {
		found, err := e.simulate(ctx, make([]Condition, len(conditions)), isCausal)
		if err != nil {
			return Answer{}, err
		}
		if baseline = &found; !found.Stopped {
			e.baselines[isCausal] = baseline
		}
	}
	answer, err := *baseline, error(nil)
	if slices.ContainsFunc(conditions, func(c Condition) bool { return c.Mode != Free }) {
		answer, err = e.simulate(ctx, conditions, isCausal)
	}
	answer.Baseline = baseline
	return answer, err
}

func (e *Ensemble) simulate(ctx context.Context, conditions []Condition, isCausal bool) (answer Answer, err error) {
	s, tallies := e.newSampler(casesPerRun), make([]*tally, e.Data.Present())
	for v := range tallies {
		tallies[v] = newTally(e.Scale(v), e.IsNumber(v))
	}
	s.set(conditions)
	var logEvidence []float64
	for ; answer.Networks < Size && ctx.Err() == nil; answer.Networks++ {
		member := answer.Networks
		progress.Tell(ctx, func() progress.Report {
			return progress.Report{Stage: "Simulating cases", Fraction: float64(member) / Size}
		})
		p := e.plan(member, e.graph(member, conditions, isCausal), conditions, func(int) bool { return true })
		for run := range 2 {
			logEvidence = append(logEvidence, s.condition(p, 2*member+run))
			s.complete(p, tallies)
		}
	}
	if answer.Stopped, answer.Cases = answer.Networks < Size, 2*casesPerRun*answer.Networks; answer.Networks < fewestNetworks {
		return answer, ctx.Err()
	}
	answer.LogEvidence = floats.LogSumExp(logEvidence) - math.Log(float64(len(logEvidence)))
	for v, t := range tallies {
		c := conditions[v]
		if c.Mode == Observed && c.bin != nil {
			answer.LogEvidence += math.Log(c.bin.Share)
		} else if c.Mode == Observed {
			answer.LogEvidence += math.Log(e.Scale(v).ShareOf(int(c.point.Code)))
		}
		m := t.marginal()
		if !c.isUncertain() && m.Number != nil { // or else rounding would blur it
			value := c.point.Value
			m.Number.Mean, m.Number.Low, m.Number.High = Interval{value, value, value}, value, value
		}
		answer.Marginals = append(answer.Marginals, m)
		answer.ProbabilityError, answer.MeanError = max(answer.ProbabilityError, t.probabilityError), max(answer.MeanError, t.meanError)
	}
	return answer, nil
}

// complete simulates the downstream steps, and tallies all variables. One that owes nothing
// to the weighted variables is tallied without weights, so it comes out just as in the baseline.
func (s *sampler) complete(p plan, tallies []*tally) {
	isWeighted, even := make([]bool, len(tallies)), 1/float64(len(s.cases))
	for _, step := range p.upstream {
		v := step.variable
		isWeighted[v] = s.conditions[v].isUncertain()
		for i := range s.cases {
			tallies[v].add(s.cases[i].row[v], nil, s.weights[i])
		}
		tallies[v].endRun()
	}
	for _, step := range p.downstream {
		v := step.variable
		isWeighted[v] = s.settings != nil || slices.ContainsFunc(step.parents, func(parent int) bool { return isWeighted[parent] })
		s.stratify(v)
		for i := range s.cases {
			chances, weight := s.draw(step, &s.cases[i]), even
			if isWeighted[v] {
				weight = s.weights[i]
			}
			tallies[v].add(s.cases[i].row[v], chances, weight)
		}
		tallies[v].endRun()
	}
}
