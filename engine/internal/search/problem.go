// Package search looks for the DAG with the highest fused score. Any search
// runs with any score and any prior, and obeys the hard constraints.
package search

import (
	"context"
	"math/rand/v2"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/prior"
	"credence/engine/internal/score"
)

// Problem is what a search is asked to solve.
type Problem struct {
	Scorer    *score.Scorer
	Prior     *prior.Weights
	Knowledge *belief.Knowledge
	// MaxParents limits the parents that a search gives a node; 0 means no limit.
	// Hard constraints may exceed it.
	MaxParents int
	Seed       uint64
	// Start is the wish list, for Repair, from which a local search sets out.
	Start []dag.Arc
	// Observe, if set, sees each step as it is taken.
	Observe func(Step)
	// RunnersUp is how many of the moves not taken a Step lists.
	RunnersUp int
}

// Search solves a problem. When ctx ends, it returns the best graph so far.
type Search func(ctx context.Context, p *Problem) Result

// Result is a graph and its score.
type Result struct {
	Graph *dag.Graph
	Score Score
}

// Score is a fused score, or a change in one. The terms are kept apart because
// on large data the prior is too small to survive being added.
type Score struct{ Data, Prior float64 }

// Total is the sum of the terms.
func (s Score) Total() float64 { return s.Data + s.Prior }

// Above reports whether s is strictly higher than other.
func (s Score) Above(other Score) bool { return (s.Data-other.Data)+(s.Prior-other.Prior) > 0 }

func (s Score) plus(other Score) Score { return Score{s.Data + other.Data, s.Prior + other.Prior} }

// Evaluate scores a graph afresh.
func (p *Problem) Evaluate(g *dag.Graph) Result {
	return Result{g, Score{p.Scorer.Graph(g), p.Prior.Graph(g)}}
}

func (p *Problem) nodes() int { return p.Scorer.Data.Len() }

func (p *Problem) random() *rand.Rand { return rand.New(rand.NewPCG(p.Seed, 0)) }

// hasRoom reports whether v may take another parent.
func (p *Problem) hasRoom(g *dag.Graph, v int) bool {
	return p.MaxParents == 0 || len(g.Parents(v)) < p.MaxParents
}

// MayLearn reports whether a search may bring in from → to. A constant column
// explains nothing and needs no explaining, so only a hard constraint links it.
func (p *Problem) MayLearn(from, to int) bool {
	data := p.Scorer.Data
	return p.Knowledge.Allows(from, to) &&
		(data.States(from) > 1 && data.States(to) > 1 || p.Knowledge.MustLink(from, to))
}
