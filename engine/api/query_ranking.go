package api

import (
	"context"

	"credence/engine/internal/ask/query"
	"credence/engine/internal/base/lists"
)

// Rank says which variable to observe next to learn most about a chosen one. It fails if ctx ends.
func (e *Engine) Rank(ctx context.Context, request RankRequest) (Ranking, error) {
	s, isSimulated, err := e.scenario(ctx, request.Scenario)
	if err != nil {
		return Ranking{}, err
	}
	target, err := s.Names.Find(request.Variable)
	if err != nil {
		return Ranking{}, refuse("Nothing can be ranked, as %v.", err)
	}
	var found query.Ranking
	if isSimulated {
		found, err = e.rankSimulated(ctx, *request.Model.Fitted, s, target)
	} else {
		found, err = s.Rank(ctx, target, request.Seed)
	}
	if err != nil {
		return Ranking{}, refusal(err)
	}
	named := func(c query.Candidate) Candidate { return Candidate{s.Names.List[c.Variable], c.Bits, c.Share} }
	return Ranking{s.Names.List[target], lists.Map(found.Candidates, named), found.Exact, found.Text}, nil
}

func (e *Engine) rankSimulated(ctx context.Context, fitted Fitted, s query.Scenario, target int) (query.Ranking, error) {
	networks, err := e.ensembleOf(ctx, fitted)
	if err != nil {
		return query.Ranking{}, err
	}
	return s.RankSimulated(ctx, networks, target)
}
