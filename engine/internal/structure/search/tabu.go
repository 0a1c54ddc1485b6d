package search

import (
	"context"

	"credence/engine/internal/graph/dag"
)

// Tabu climbs, and then goes on taking the best move even downhill. A pair that
// has just changed is left alone for a while, unless changing it again would
// beat the best graph so far (Glover, 1989).
func Tabu(ctx context.Context, p *Problem) Result {
	best := p.Evaluate(HillClimb(ctx, p).Graph)
	n := p.nodes()
	tenure, patience := max(2, n/2), max(20, 2*n)
	at, freeAt := newPosition(p, best.Graph.Clone()), map[dag.Arc]int{}
	for step, lastGain := 0, 0; step-lastGain < patience && at.refresh(ctx.Err); step++ {
		moves := at.ranked(1, func(m Move) bool {
			return freeAt[m.Arc] <= step || at.Score.plus(m.Change).Above(best.Score)
		})
		if len(moves) == 0 {
			break
		}
		at.take(moves[0], 0)
		freeAt[moves[0].Arc], freeAt[moves[0].Arc.Reversed()] = step+1+tenure, step+1+tenure
		// Scored afresh, one graph cannot beat itself by rounding in the prior.
		if at.Score = p.Evaluate(at.Graph).Score; at.Score.Above(best.Score) {
			best, lastGain = Result{at.Graph.Clone(), at.Score}, step
		}
	}
	p.observe(Step{Kind: Returned, Result: best})
	return best
}
