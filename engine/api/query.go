package api

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"credence/engine/internal/dag"
	"credence/engine/internal/infer"
	"credence/engine/internal/lists"
	"credence/engine/internal/memo"
	"credence/engine/internal/network"
	"credence/engine/internal/progress"
	"credence/engine/internal/words"
)

// fewSamples is the effective sample size below which an estimate's own error is unreliable.
const fewSamples = 100

// Query returns every variable's probabilities given some observations and
// interventions. When ctx ends, an approximate answer is the one so far.
func (e *Engine) Query(ctx context.Context, request QueryRequest) (QueryResult, error) {
	s, err := e.scenario(ctx, request.Scenario)
	if err != nil {
		return QueryResult{}, err
	}
	open, err := findArcs(s.names, request.Open)
	if err != nil {
		return QueryResult{}, err
	}
	baseline, err := s.baseline(ctx, request.Seed)
	if err != nil {
		return QueryResult{}, err
	}
	posterior := baseline
	if len(s.given)+len(s.do) > 0 {
		if posterior, err = s.answer(ctx, request.Seed); err != nil {
			return QueryResult{}, s.refuseEvidence(ctx, posterior)
		}
	}
	result := QueryResult{Cut: nameArcs(s.names, s.cut()), Caution: s.caution(open), Exact: posterior.Samples == 0}
	if len(s.given) > 0 { // or else it is 0 but for rounding
		result.LogEvidenceProbability = min(0, posterior.LogEvidence)
	}
	result.EvidenceProbability = math.Exp(result.LogEvidenceProbability)
	result.Posteriors = make([]Marginal, len(s.net.Nodes))
	for v, node := range s.net.Nodes {
		result.Posteriors[v] = Marginal{Variable(node.Variable), posterior.Marginals[v], baseline.Marginals[v]}
	}
	if !result.Exact {
		result.Approximation = approximationOf(posterior, baseline)
	}
	return result, nil
}

// answer samples only if it must. An exact answer is an estimate without samples.
func (s scenario) answer(ctx context.Context, seed uint32) (infer.Estimate, error) {
	posterior, err := s.solver().Marginals(s.given, s.do)
	if !errors.Is(err, infer.ErrTooLarge) {
		return infer.Estimate{Posterior: posterior}, err
	}
	return infer.Weigh(ctx, infer.Intervene(s.net, s.do), s.given, network.Seeded(seed), func(fraction float64) {
		progress.Tell(ctx, func() progress.Report { return progress.Report{Stage: "Simulating cases", Fraction: fraction} })
	})
}

// baseline is the answer with nothing set. It is kept unless it was cut short.
func (m *builtModel) baseline(ctx context.Context, seed uint32) (infer.Estimate, error) {
	estimate, err := m.baselines.Get(seed, func() (infer.Estimate, error) { return scenario{builtModel: m}.answer(ctx, seed) })
	if estimate.Stopped {
		m.baselines = memo.Latest[uint32, infer.Estimate]{}
	}
	return estimate, err
}

// refuseEvidence explains why an attempt found no posterior.
func (s scenario) refuseEvidence(ctx context.Context, attempt infer.Estimate) error {
	conflict := s.solver().Conflict(ctx, s.given, s.do)
	if len(conflict) == 0 {
		return refuse("None of %s agreed with the observations, so they are impossible or too rare to estimate. Withdraw some of them.",
			words.Counted(attempt.Samples, "simulated case"))
	}
	var once string
	if len(s.do) > 0 && len(s.solver().Conflict(ctx, conflict, nil)) == 0 {
		once = " once you set " + s.spell(s.do)
	}
	if len(conflict) == 1 {
		return refuse("%s is impossible in this network%s. Withdraw that observation.", s.spell(conflict), once)
	}
	return refuse("%s are impossible together in this network%s. Withdraw one of these observations.", s.spell(conflict), once)
}

// caution names the open arcs between an intervened variable and a free one. Equivalent graphs
// share one joint distribution, and an intervention divides it by the tables of the variables
// that are set, so only the choice of their parents can change the answer.
func (s scenario) caution(open []dag.Arc) *Remark {
	arcs := nameArcs(s.names, slices.DeleteFunc(open, func(a dag.Arc) bool { return s.do.Has(a.From) == s.do.Has(a.To) }))
	if len(arcs) == 0 {
		return nil
	}
	list := strings.Join(lists.Map(arcs, func(a Arc) string { return a.From + " → " + a.To }), ", ")
	return &Remark{"The effect of acting rests on the direction of " + list + ", which the data could not tell. " +
		"Pointed the other way, the answer may differ.", arcs}
}

func approximationOf(posterior, baseline infer.Estimate) *Approximation {
	a := &Approximation{
		Samples: posterior.Samples, EffectiveSamples: posterior.EffectiveSamples,
		StandardError: max(posterior.StandardError, baseline.StandardError), Stopped: posterior.Stopped || baseline.Stopped,
	}
	a.Text = fmt.Sprintf("Approximate, as the network is too densely linked for an exact answer: within about %.2g percentage points "+
		"(one standard error), from %s, worth %s unweighted (likelihood weighting).",
		100*a.StandardError, words.Counted(a.Samples, "simulated case"), words.Count(a.EffectiveSamples))
	if a.EffectiveSamples < fewSamples {
		a.Text += " So few cases fit the observations that the error may be far larger."
	}
	if a.Stopped {
		a.Text += " It was stopped early."
	}
	return a
}
