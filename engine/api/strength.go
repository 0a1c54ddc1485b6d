package api

import (
	"context"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/strength"
	"credence/engine/internal/structure/learn"
	"credence/engine/internal/structure/verdict"
)

// nameLearned also measures each arc, given its child's other parents in g. It does so after a stop too.
func nameLearned(ctx context.Context, t *learn.Task, g *dag.Graph, arcs []verdict.Arc) []LearnedArc {
	arcs = slices.DeleteFunc(slices.Clone(arcs), func(a verdict.Arc) bool { return !t.Names.Shows(a.Arc) })
	named, byChild := make([]LearnedArc, len(arcs)), make([][]int, g.Len())
	for i, a := range arcs {
		byChild[a.To] = append(byChild[a.To], i)
	}
	for child, places := range byChild {
		var family *strength.Family
		for _, i := range places {
			_ = ctx.Err() // in WebAssembly this yields, which lets the collector free the last arc's regressions
			a, parents := arcs[i], g.Parents(child)
			if !g.Has(a.From, child) {
				parents = append(slices.Clone(parents), a.From)
			}
			if family == nil || !slices.Equal(family.Parents, parents) {
				family = t.Gauge.Family(child, parents)
			}
			influence := family.Influence(a.From)
			named[i] = LearnedArc{
				Arc: nameArc(t.Names, a.Arc), Gain: a.Gain, Direction: string(a.Direction), Required: t.Knowledge.MustLink(a.From, a.To),
				Probability: rounded(a.Probability), Source: string(a.Source), Reason: a.Reason,
				Strength: influence.Strength, Grade: string(influence.Grade), Sign: string(influence.Sign),
				Influence: family.Sentence(t.Data.Columns[a.From], influence.Sign, a.Direction != verdict.Open),
			}
		}
	}
	return named
}
