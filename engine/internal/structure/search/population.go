package search

import (
	"context"
	"math/rand/v2"

	"credence/engine/internal/graph/dag"
)

// DefaultPopulation is how many graphs Genetic and Swarm keep.
const DefaultPopulation = 20

// population is what Genetic and Swarm share. Every new graph is repaired and
// climbs before it is judged, so they recombine local optima.
type population struct {
	*Problem
	members      []Result
	best         Result
	chance       *rand.Rand
	born, births int
}

// newPopulation climbs from the start, and from random graphs under the prior
// operator. If stopped, it may have fewer members than size.
func newPopulation(ctx context.Context, p *Problem, size, rounds int) *population {
	first, n := p.polish(ctx, p.Start), p.nodes()
	pop := &population{Problem: p, members: []Result{first}, best: first, chance: p.random(), born: 1, births: size * (rounds + 1)}
	for len(pop.members) < size && ctx.Err() == nil {
		arcs := make([]dag.Arc, n)
		for v := range arcs {
			arcs[v] = dag.Arc{From: pop.chance.IntN(n), To: v}
		}
		pop.members = append(pop.members, pop.raise(ctx, p.priorOperator(p.Repair(arcs), pop.chance)))
	}
	return pop
}

// raise makes a local optimum of a wish list.
func (pop *population) raise(ctx context.Context, wanted []dag.Arc) Result {
	result := pop.polish(ctx, wanted)
	if result.Score.Above(pop.best.Score) {
		pop.best = result
	}
	pop.born++
	pop.report(ctx, pop.best, float64(pop.born)/float64(pop.births))
	return result
}

// mutate applies the prior operator, or turns the arcs of one variable round, or does nothing.
func (pop *population) mutate(wanted []dag.Arc) []dag.Arc {
	switch draw := pop.chance.IntN(3); {
	case draw == 0:
		return wanted
	case draw == 1 && len(pop.Knowledge.All()) > 0:
		return pop.priorOperator(pop.Repair(wanted), pop.chance)
	}
	var turned, kept []dag.Arc
	v := pop.chance.IntN(pop.nodes())
	for _, arc := range wanted {
		if arc.From == v || arc.To == v {
			turned = append(turned, arc.Reversed())
		} else {
			kept = append(kept, arc)
		}
	}
	return append(turned, kept...)
}

// polish climbs from a wish list, unobserved. It scores the result afresh, so
// that one graph cannot beat itself by rounding in the prior.
func (p *Problem) polish(ctx context.Context, wanted []dag.Arc) Result {
	quiet := *p
	quiet.Observe, quiet.RunnersUp = nil, 0
	return p.Evaluate(climb(ctx, &quiet, p.Repair(wanted), 0).Graph)
}

// report shows the best graph so far, and says whether the search may go on.
func (p *Problem) report(ctx context.Context, best Result, progress float64) bool {
	if ctx.Err() != nil {
		return false
	}
	p.observe(Step{Kind: Returned, Result: best, Progress: progress})
	return true
}
