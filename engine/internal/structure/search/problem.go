// Package search looks for the DAG with the highest fused score. Any search
// runs with any score and any prior of one weight for each arc, and obeys the hard constraints.
// Order, K2 and Exact choose each family on its own, and so cannot take beliefs about paths.
package search

import (
	"context"
	"math/rand/v2"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/prior"
)

// Scorer is all that a search knows of the data. Higher is better, and a graph's score is the sum over its families.
type Scorer interface {
	// Family scores a child given its parents, in any order: −∞ if [Families] does not allow them.
	Family(child int, parents []int) float64
	// Extensions returns, for each variable, the score of the family with it as one
	// more parent, or −∞ where it cannot be one. The slice is to be read only.
	Extensions(child int, parents []int) []float64
}

// Problem is what a search is asked to solve.
type Problem struct {
	Rules
	Scorer Scorer
	Prior  *prior.Weights
	Seed   uint64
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
	score := Score{Prior: p.Prior.Graph(g)}
	for v := range g.Len() {
		score.Data += p.Scorer.Family(v, g.Parents(v))
	}
	return Result{g, score}
}

// Gain returns how far the data score of g falls without one of its arcs.
func (p *Problem) Gain(g *dag.Graph, arc dag.Arc) float64 {
	parents := g.Parents(arc.To)
	return p.Scorer.Family(arc.To, parents) - p.Scorer.Family(arc.To, dag.Without(nil, parents, arc.From))
}

func (p *Problem) random() *rand.Rand { return rand.New(rand.NewPCG(p.Seed, 0)) }
