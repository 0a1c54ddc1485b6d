package search

import (
	"context"
	"math/rand/v2"

	"credence/engine/internal/graph/dag"
)

// inertia is the share of its velocity that a particle keeps from one round to the next.
const inertia = 0.5

// Swarm is a binary particle swarm. Each particle is a graph that is drawn
// towards the best that it has been and the best that any has been.
func Swarm(size, rounds int) Search {
	return func(ctx context.Context, p *Problem) Result {
		pop := newPopulation(ctx, p, size, rounds)
		particles := make([]particle, len(pop.members))
		for i, member := range pop.members {
			particles[i] = particle{member.Graph, member, make([]float32, p.nodes()*p.nodes())}
		}
		for pop.born < pop.births && ctx.Err() == nil {
			moving := &particles[pop.born%size]
			landed := pop.raise(ctx, pop.mutate(moving.fly(pop.best.Graph, pop.chance)))
			if moving.at = landed.Graph; landed.Score.Above(moving.best.Score) {
				moving.best = landed
			}
		}
		return pop.best
	}
}

type particle struct {
	at   *dag.Graph
	best Result
	// velocity is, for each arc, the chance that it appears or, if negative, that it goes.
	velocity []float32
}

// fly updates the velocity and returns the arcs to which it leads, new ones first.
func (p *particle) fly(leader *dag.Graph, random *rand.Rand) []dag.Arc {
	var added, kept []dag.Arc
	for i := range p.velocity {
		arc, v := dag.Arc{From: i / leader.Len(), To: i % leader.Len()}, inertia*p.velocity[i]
		present, pull := p.at.Has(arc.From, arc.To), float32(0.5)
		if present {
			pull = -pull
		}
		for _, guide := range [2]*dag.Graph{p.best.Graph, leader} {
			if guide.Has(arc.From, arc.To) != present {
				v += pull * random.Float32()
			}
		}
		if p.velocity[i] = v; present && random.Float32() >= -v {
			kept = append(kept, arc)
		} else if !present && v > 0 && random.Float32() < v {
			added = append(added, arc)
		}
	}
	return append(shuffled(added, random), shuffled(kept, random)...)
}
