package learn

import (
	"context"
	"fmt"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// Draws are graphs drawn from the posterior, in the order of their chains.
type Draws struct {
	// Graphs have arcs turned as often as their directions are in doubt, and serve interventions.
	// Unturned are the same as the chains drew them, and serve observation and prediction.
	Graphs, Unturned []*dag.Graph
	// DataAlone are those without the beliefs, or nil if none is soft.
	DataAlone []*dag.Graph
	// Single says that the method does not average, so that Graphs holds only its result.
	Single bool
	// Unsettled says that the chains still disagree, as they always may if the run was Stopped.
	Stopped, Unsettled bool
}

// Draws learns only what the task's saved chains and the last run on its table leave to do.
func (t *Task) Draws(ctx context.Context) (Draws, error) {
	if !t.Method.Averages {
		return t.drawOne(ctx)
	}
	r, err := t.Chains()
	if err != nil {
		return Draws{}, err
	}
	found := r.Finish(ctx)
	draws := Draws{Graphs: found.Posterior.Draws(), Unturned: found.Posterior.Unturned(), Stopped: found.Stopped, Unsettled: !found.Convergence.Settled}
	if slices.ContainsFunc(t.Knowledge.All(), func(b belief.Belief) bool { return slices.Max(b.P[:]) < 1 }) {
		draws.DataAlone = found.Evidence.Draws()
	}
	return draws, nil
}

func (t *Task) drawOne(ctx context.Context) (Draws, error) {
	var refusal error
	result, _ := t.searched.Get(fmt.Sprint(t.Settings, t.Start, t.Knowledge.All(), t.Knowledge.Tier), func() (result Result, _ error) {
		if result, refusal = t.Learn(ctx); refusal != nil {
			return result, refusal
		}
		return result, ctx.Err() // a stopped search serves once and is not kept
	})
	graphs := []*dag.Graph{result.Graph}
	return Draws{Graphs: graphs, Unturned: graphs, Single: true, Stopped: result.Stopped}, refusal
}
