package learn

import (
	"cmp"
	"context"
	"slices"

	"credence/engine/internal/graph/dag"
)

// mostTabulated is the most cells in a table for a family that a regression scored. It holds ten parents of three bins.
const mostTabulated = 250_000

// Tabulable returns the part of a graph that tables can hold, and the arcs that it leaves out. A regression takes any number
// of parents, but a table grows with the product of their states. So a family loses the arcs that add least to its
// score, until its table is small enough or only those remain that hard rules demand.
func (t *Task) Tabulable(ctx context.Context, g *dag.Graph) (kept *dag.Graph, leftOut []dag.Arc) {
	if t.shape.Counts() {
		return g, nil
	}
	kept = g.Clone()
	for child := range kept.Len() {
		for t.Data.Cells(child, kept.Parents(child)) > mostTabulated {
			spare := t.spareParents(kept, child)
			if len(spare) == 0 {
				break
			}
			scorer := t.scorer(ctx)
			without := func(p int) float64 { return scorer.Family(child, dag.Without(nil, kept.Parents(child), p)) }
			weakest := slices.MaxFunc(spare, func(a, b int) int { return cmp.Compare(without(a), without(b)) })
			kept.Remove(weakest, child)
			leftOut = append(leftOut, dag.Arc{From: weakest, To: child})
		}
	}
	return kept, leftOut
}

// spareParents lists those whose arc no hard rule needs.
func (t *Task) spareParents(g *dag.Graph, child int) []int {
	return slices.DeleteFunc(slices.Clone(g.Parents(child)), func(p int) bool {
		if demanded := t.Knowledge.MustLink(p, child); demanded || len(t.Knowledge.Paths) == 0 {
			return demanded
		}
		without := g.Clone()
		without.Remove(p, child)
		return t.Knowledge.BrokenPath(dag.NewAncestry(without)) != nil
	})
}
