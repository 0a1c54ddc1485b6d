// Package posterior averages over graphs, over how far to trust each expert and
// over missing cells, by Markov chain Monte Carlo. docs/method.md states the model.
//
// A chain has two moves. It redraws one pair given the rest (pair.go), which
// reaches every graph. And it redraws all the parents of a block of variables at
// once, from exact sums over their orders (block.go), which crosses between modes.
package posterior

import (
	"context"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/search"
)

// Model is a posterior to draw from. Each pair starts from a sparse base prior.
type Model struct {
	*search.Problem
	// Rows is the size of the sample, which sets how hot a chain starts.
	Rows int
	// Trusting has the beliefs count as far as their experts prove trustworthy,
	// on top of the problem's fixed prior.
	Trusting bool
	// WeakShare, which Trusting needs, is the share of real links between a pair that are too weak for the table to show.
	WeakShare func(pair dag.Arc) float64
	// Scoring makes the scorer, which may take a while. The problem's own is not read.
	Scoring func(ctx context.Context) search.Scorer
	// Gaps is nil unless each chain draws the missing cells. It then scores a filling of its own.
	Gaps *Gaps
	// Pilot is the first chain of the data alone, against which certain beliefs count in their experts' trust. See [Model.NeedsPilot].
	Pilot *Checkpoint
	// Costly says that a round takes about twice the usual work, so that the budget holds half as many.
	Costly bool
	// Effort multiplies the budget of work, and divides the variance that is aimed for.
	Effort int
}

func (m Model) variables() int { return len(m.Knowledge.Names) }

// present counts the variables that may have parents. They come first.
func (m Model) present() int { return m.Knowledge.Present }
