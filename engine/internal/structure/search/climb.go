package search

import (
	"context"

	"credence/engine/internal/graph/dag"
)

// HillClimb takes the best move, from the start, until none improves the score.
func HillClimb(ctx context.Context, p *Problem) Result { return climb(ctx, p, p.Repair(p.Start), 0) }

// climb changes g into a local optimum. Equivalent graphs tie, and which of them
// the climb has reached is chance, yet only some may have a way further up. So
// where it is stuck it walks on the level, turning each arc at most once each way.
func climb(ctx context.Context, p *Problem, g *dag.Graph, progress float64) Result {
	at, turned := newPosition(p, g), dag.New(g.Len())
	for at.refresh(ctx.Err) {
		move, found := at.bestMove()
		if !found {
			if move, found = at.levelMove(turned); !found {
				break
			}
			turned.Add(move.Arc.From, move.Arc.To)
		}
		at.take(move, progress)
	}
	return at.Result
}
