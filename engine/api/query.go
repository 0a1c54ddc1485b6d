package api

import (
	"context"
	"math"

	"credence/engine/internal/infer"
)

// Query returns every variable's probabilities given some observations and interventions.
func (e *Engine) Query(ctx context.Context, request QueryRequest) (QueryResult, error) {
	s, err := e.scenario(ctx, request.Scenario)
	if err != nil {
		return QueryResult{}, err
	}
	baseline, err := infer.Marginals(s.net, nil)
	if err != nil {
		return QueryResult{}, err
	}
	posterior, err := infer.Marginals(infer.Intervene(s.net, s.do), s.given)
	if err != nil {
		return QueryResult{}, refuse("With %s, %v.", s.spell(s.given), err)
	}
	result := QueryResult{EvidenceProbability: math.Exp(posterior.LogEvidence), LogEvidenceProbability: posterior.LogEvidence, Cut: s.names.arcs(s.cut()), Exact: true}
	for v, node := range s.net.Nodes {
		result.Posteriors = append(result.Posteriors, Marginal{Variable(node.Variable), posterior.Marginals[v], baseline.Marginals[v]})
	}
	return result, nil
}
