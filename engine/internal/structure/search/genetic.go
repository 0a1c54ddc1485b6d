package search

import (
	"context"
	"slices"

	"credence/engine/internal/graph/dag"
)

// Genetic is a steady-state genetic algorithm. Two graphs chosen by tournament
// cross, and their mutated child takes the place of the worst if it is better.
func Genetic(size, generations int) Search {
	return func(ctx context.Context, p *Problem) Result {
		pop := newPopulation(ctx, p, size, generations)
		for pop.born < pop.births && ctx.Err() == nil {
			pop.admit(pop.raise(ctx, pop.mutate(pop.cross(pop.tournament(), pop.tournament()))))
		}
		return pop.best
	}
}

func (pop *population) tournament() *dag.Graph {
	a, b := pop.members[pop.chance.IntN(len(pop.members))], pop.members[pop.chance.IntN(len(pop.members))]
	if b.Score.Above(a.Score) {
		return b.Graph
	}
	return a.Graph
}

// cross gives each variable its parents from one of two graphs. The score is a
// sum over families, so a family is the gene worth keeping whole.
func (pop *population) cross(a, b *dag.Graph) []dag.Arc {
	var wanted []dag.Arc
	for _, child := range pop.chance.Perm(a.Len()) {
		for _, parent := range [2]*dag.Graph{a, b}[pop.chance.IntN(2)].Parents(child) {
			wanted = append(wanted, dag.Arc{From: parent, To: child})
		}
	}
	return wanted
}

// admit turns away a graph that scores as a member does, lest copies of one take over.
func (pop *population) admit(child Result) {
	worst := &pop.members[0]
	for i, member := range pop.members {
		if worst.Score.Above(member.Score) {
			worst = &pop.members[i]
		}
	}
	if child.Score.Above(worst.Score) && !slices.ContainsFunc(pop.members, func(m Result) bool { return m.Score == child.Score }) {
		*worst = child
	}
}
