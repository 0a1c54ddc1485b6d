package search

import (
	"context"

	"credence/engine/internal/dag"
)

// HillClimb takes the best move, from the sparsest legal graph, until none improves the score.
func HillClimb(ctx context.Context, p *Problem) Result { return climb(ctx, p, p.Repair(nil), 0) }

// climb changes g into a local optimum.
func climb(ctx context.Context, p *Problem, g *dag.Graph, progress float64) Result {
	at := newPosition(p, g)
	for at.refresh(ctx.Err) {
		move, found := at.bestMove()
		if !found || !move.Change.Above(Score{}) {
			break
		}
		at.apply(move)
		if p.Observe != nil {
			p.Observe(Step{move, at.Result, progress})
		}
	}
	return at.Result
}
