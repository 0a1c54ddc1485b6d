package query

import (
	"context"
	"fmt"
	"math"

	"credence/engine/internal/ask/ensemble"
	"credence/engine/internal/ask/infer"
	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
)

// Simulated is the answer of an ensemble, which comes with its intervals.
type Simulated struct {
	Answer
	Intervals Intervals
	// Numbers and BaselineNumbers have an entry for each variable, which is nil unless it is a number.
	Numbers, BaselineNumbers []*ensemble.Number
}

// Simulate answers the scenario for a table that has numbers. When ctx ends, it returns a rougher answer, or fails if it has none yet.
func (s Scenario) Simulate(ctx context.Context, e *ensemble.Ensemble) (Simulated, error) {
	conditions, err := s.conditions(e)
	if err != nil {
		return Simulated{}, err
	}
	found, err := e.Answer(ctx, conditions)
	if err != nil {
		return Simulated{}, err
	}
	answer := Simulated{Intervals: Intervals{Draws: found.Networks, Stopped: found.Stopped}}
	estimate := func(in ensemble.Interval) float64 { return in.Estimate }
	for v, m := range found.Marginals {
		if mode := conditions[v].Mode; mode != ensemble.Free { // a typed number's bin goes by the cuts, and not by the nearest row
			m.States = make([]ensemble.Interval, len(m.States))
			m.States[s.Given[v]+s.Do[v]] = ensemble.Interval{Estimate: 1, Low: 1, High: 1}
		}
		baseline := found.Baseline.Marginals[v]
		answer.Posteriors, answer.Baselines = append(answer.Posteriors, lists.Map(m.States, estimate)), append(answer.Baselines, lists.Map(baseline.States, estimate))
		answer.Intervals.Low = append(answer.Intervals.Low, lists.Map(m.States, func(in ensemble.Interval) float64 { return in.Low }))
		answer.Intervals.High = append(answer.Intervals.High, lists.Map(m.States, func(in ensemble.Interval) float64 { return in.High }))
		answer.Numbers, answer.BaselineNumbers = append(answer.Numbers, m.Number), append(answer.BaselineNumbers, baseline.Number)
	}
	if len(s.Given) > 0 && !s.ObservesValue() {
		answer.LogEvidence = min(0, found.LogEvidence)
	}
	answer.Approximation, answer.Intervals.Text = simulationOf(found), answer.Intervals.describe(e.Averaged, "the size of each influence")
	return answer, nil
}

// ObservesValue reports whether the value of a number was observed. The observations then have a density, and no probability.
func (s Scenario) ObservesValue() bool {
	for v := range s.Values {
		if s.Given.Has(v) {
			return true
		}
	}
	return false
}

func (s Scenario) conditions(e *ensemble.Ensemble) ([]ensemble.Condition, error) {
	conditions := make([]ensemble.Condition, len(s.Net.Nodes))
	for mode, evidence := range []infer.Evidence{ensemble.Observed: s.Given, ensemble.Forced: s.Do} {
		for _, v := range evidence.Variables() {
			var err error
			if conditions[v], err = s.condition(e, ensemble.Mode(mode), v, evidence[v]); err != nil {
				return nil, err
			}
		}
	}
	return conditions, nil
}

func (s Scenario) condition(e *ensemble.Ensemble, mode ensemble.Mode, v, state int) (ensemble.Condition, error) {
	node, scale := s.Net.Nodes[v], e.Scale(v)
	value, isTyped := s.Values[v]
	if !isTyped {
		if c, hasRows := e.State(mode, v, state); hasRows {
			return c, nil
		}
		return ensemble.Condition{}, fault.New("No row has “%s” for “%s”, so the table says nothing of it. Type a number instead.", node.States[state], node.Name)
	}
	if value < scale.Least || value > scale.Most {
		return ensemble.Condition{}, farOutside(node.Name, value, scale.Levels[0].Value, scale.Levels[len(scale.Levels)-1].Value)
	}
	return e.Value(mode, v, value), nil
}

// simulationOf counts the cases as worth so many independent ones as would give the same error.
func simulationOf(found ensemble.Answer) *Approximation {
	a := &Approximation{Samples: found.Cases, StandardError: found.ProbabilityError, Stopped: found.Stopped}
	a.EffectiveSamples = min(float64(found.Cases), math.Pow(max(2*found.ProbabilityError, found.MeanError), -2))
	a.Text = fmt.Sprintf("Approximate, from %s: probabilities are within about %.1f points, and means within %.2f of their column’s standard deviation (one standard error).",
		words.Counted(found.Cases, "simulated case"), max(0.1, 100*found.ProbabilityError), max(0.01, found.MeanError))
	if a.EffectiveSamples < fewSamples {
		a.Text += " Such cases are so unlike the table’s that the error may be far larger."
	}
	return a
}
