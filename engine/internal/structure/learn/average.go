package learn

import (
	"context"
	"fmt"

	"credence/engine/internal/structure/chains"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/structure/verdict"
)

// Among more than manyVariables, regressions keep far more pairs and parent sets in play than tables do.
const manyVariables = 40

// Chains returns the run of the task's Markov chains, taken up from its saved chains. The plan's method must average.
func (t *Task) Chains() (*chains.Run, error) {
	settings := t.Settings
	settings.Effort = 0
	return chains.Job{Model: t.posteriorModel(), Table: t.Table, Key: fmt.Sprint(t.checksum(), settings), Memory: &t.lastRun}.Resume(t.SavedChains)
}

func (t *Task) posteriorModel() posterior.Model {
	return posterior.Model{
		Problem: &search.Problem{Rules: t.rules(), Prior: t.weights, Seed: uint64(t.Settings.Seed)},
		Scoring: func(ctx context.Context) search.Scorer { return t.scorer(ctx) },
		Rows:    t.Data.Observations(), Trusting: t.Prior.Trusting, WeakShare: t.weakShare, Gaps: t.gaps(), Effort: t.Settings.Effort,
		Costly: t.regresses && t.Data.Present() > manyVariables,
	}
}

// average is the learner that averages over graphs.
func average(ctx context.Context, t *Task) (Result, error) {
	r, err := t.Chains()
	if err != nil {
		return Result{}, err
	}
	found := r.Finish(ctx)
	problem, p := t.problem(ctx), found.Posterior
	a := verdict.Read(verdict.Study{Set: t.Signs(), Data: t.Data, Table: t.Table}, found, problem)
	return Result{
		Graph: a.Network, Arcs: a.Arcs, Settings: t.Settings, Stopped: found.Stopped, Average: a,
		Score: search.Score{Data: problem.Evaluate(a.Network).Score.Data, Prior: p.Model.BeliefTerm(a.Network, p.Experts)},
	}, nil
}
