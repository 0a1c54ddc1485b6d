// Package ensemble answers questions about a table that has numbers, groups or time, by simulating cases in many plausible networks.
// Each has a graph drawn from the posterior, and for each variable a model drawn from those that the score weighed.
// docs/inference.md states the method.
package ensemble

import (
	"context"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/mixed"
	"credence/engine/internal/model/network"
	"credence/engine/internal/structure/learn"
)

const (
	// Size is the number of networks.
	Size = 100
	// Level is the probability that an interval holds.
	Level = 0.9
)

// Ensemble is a seeded sample of networks. Each model is drawn when first needed. It is not safe for concurrent use.
type Ensemble struct {
	// Data is the table as read.
	Data *dataset.Dataset
	// Averaged says that the graphs are draws, and not one graph. Unsettled says that the chains that drew them still disagree.
	Averaged, Unsettled bool

	fitter *mixed.Fitter
	// settings is nil if the rows are independent.
	settings *settings
	seed     uint32
	// observational graphs fit the table best. The causal ones have arcs turned as often as their directions are in doubt.
	observational, causal []*dag.Graph
	allows                func(from, to int) bool
	drawn                 map[modelKey]*mixed.Conditional
	// baselines are the answers with nothing set, from each kind of graph.
	baselines map[bool]*Answer
}

type modelKey struct {
	member int
	family uint64
}

// Serves reports whether a table has groups or time, or has numbers and no pseudocount that asks for tables of their bins.
// Any other is better served by exact inference.
func Serves(data *dataset.Dataset, pseudocount float64) bool {
	return data.Groups != nil || data.Time != nil ||
		pseudocount == 0 && slices.ContainsFunc(data.Columns, func(c *dataset.Column) bool { return c.Scale == dataset.Numeric })
}

// New takes the graph that a task learned. If its method averages, the ensemble has the run's draws instead. It fails if ctx ends.
func New(ctx context.Context, t *learn.Task, learned *dag.Graph) (*Ensemble, error) {
	draws := learn.Draws{Graphs: []*dag.Graph{learned}, Unturned: []*dag.Graph{learned}, Single: true}
	if t.Method.Averages {
		var err error
		if draws, err = t.Draws(ctx); err != nil {
			return nil, err
		} else if len(draws.Graphs) == 0 {
			return nil, fault.New("Learning was stopped too early to answer questions. Learn again.")
		}
	}
	e := &Ensemble{
		Data: t.Data, Averaged: !draws.Single, Unsettled: draws.Unsettled,
		fitter: mixed.NewFitter(t.Data, t.Filled(ctx), t.Leans(learned)), seed: t.Settings.Seed, allows: t.Knowledge.Allows,
	}
	e.settings = newSettings(e.fitter, e.seed)
	return e.over(draws.Unturned, draws.Graphs), ctx.Err()
}

// Unlinked returns an ensemble of the same table with no arcs, which guesses each column from its own distribution.
func (e *Ensemble) Unlinked() *Ensemble {
	empty := []*dag.Graph{dag.New(e.Data.Len())}
	return (&Ensemble{Data: e.Data, fitter: e.fitter, settings: e.settings, seed: e.seed, allows: e.allows}).over(empty, empty)
}

// over spaces the networks evenly over the draws, in a shuffled order, so that the first few stand for all.
func (e *Ensemble) over(observational, causal []*dag.Graph) *Ensemble {
	e.drawn, e.baselines = map[modelKey]*mixed.Conditional{}, map[bool]*Answer{}
	for _, i := range network.Seeded(e.seed).Perm(Size) {
		e.observational, e.causal = append(e.observational, observational[i*len(observational)/Size]), append(e.causal, causal[i*len(causal)/Size])
	}
	return e
}

// Scale describes the values of a variable.
func (e *Ensemble) Scale(v int) *mixed.Scale { return e.fitter.Scales[v] }

// IsNumber reports whether a variable is a column of numbers.
func (e *Ensemble) IsNumber(v int) bool { return e.Data.Columns[v].Scale == dataset.Numeric }

// model depends on the seed, the network and the family alone, and not on what was asked before.
func (e *Ensemble) model(member, child int, parents []int) *mixed.Conditional {
	key := modelKey{member, dag.FamilyKey(child, parents)}
	if e.drawn[key] == nil {
		e.drawn[key] = e.fitter.Draw(child, parents, rand.New(rand.NewPCG(uint64(e.seed)<<32|uint64(member), key.family)))
	}
	return e.drawn[key]
}
