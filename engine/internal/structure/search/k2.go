package search

import (
	"context"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// K2 gives each variable the earlier one that raises the score most as a parent,
// until none does (Cooper and Herskovits, 1992). The order comes from CompleteOrder.
func K2(order []int) Search {
	return func(ctx context.Context, p *Problem) Result {
		at := p.Evaluate(p.demanded(order))
		for place, child := range order {
			for ctx.Err() == nil && p.hasRoom(at.Graph, child) {
				move := p.bestParent(at.Graph, child, order[:place])
				if !move.Change.Above(Score{}) {
					break
				}
				at.Graph.Add(move.Arc.From, child)
				at.Score = at.Score.plus(move.Change)
				p.observe(Step{Move: move, Result: at, Progress: float64(place) / float64(len(order))})
			}
		}
		return at
	}
}

func (p *Problem) bestParent(g *dag.Graph, child int, candidates []int) (best Move) {
	current, extended := p.Scorer.Family(child, g.Parents(child)), p.Scorer.Extensions(child, g.Parents(child))
	for _, v := range candidates {
		if change := (Score{extended[v] - current, p.Prior.Arc(v, child)}); p.MayLearn(v, child) && change.Above(best.Change) {
			best = Move{Add, dag.Arc{From: v, To: child}, change}
		}
	}
	return best
}

// demanded returns the links that hard constraints demand, directed along an order.
func (p *Problem) demanded(order []int) *dag.Graph {
	g := p.Knowledge.Required.Clone()
	for _, arc := range p.Knowledge.Joined {
		if slices.Index(order, arc.From) > slices.Index(order, arc.To) {
			arc = arc.Reversed()
		}
		g.Add(arc.From, arc.To)
	}
	return g
}

// CompleteOrder extends an order of some distinct variables to all. The required
// arcs place the others, then the tiers, and then the arcs that a climb finds.
func (p *Problem) CompleteOrder(ctx context.Context, given []int) ([]int, error) {
	k := p.Knowledge
	before, err := precedence(k, given)
	if err != nil {
		return nil, err
	}
	ancestry := dag.NewAncestry(before)
	prefer := func(from, to int) {
		if !ancestry.Leads(from, to) && !ancestry.Leads(to, from) {
			before.Add(from, to)
			ancestry.Add(from, to)
		}
	}
	for from, early := range k.Tier {
		for to, late := range k.Tier {
			if 0 < early && early < late {
				prefer(from, to)
			}
		}
	}
	if len(given) < p.nodes() {
		for _, arc := range p.polish(ctx, nil).Graph.Arcs() {
			prefer(arc.From, arc.To)
		}
	}
	order := before.Order()
	g := p.demanded(order)
	for v, name := range k.Names {
		if !p.Families.Allows(v, g.Parents(v)) {
			return nil, fault.New("In this order the certain links give “%s” too large a table. Move it earlier.", name)
		}
	}
	return order, nil
}

// precedence joins the required arcs and the given order in one DAG.
func precedence(k *belief.Knowledge, given []int) (*dag.Graph, error) {
	before, latest := k.Required.Clone(), -1 // the variable of the latest tier so far
	for i, v := range given {
		if i > 0 {
			before.Add(given[i-1], v)
		}
		if k.Tier[v] == 0 {
			continue
		}
		if latest >= 0 && k.Tier[latest] > k.Tier[v] {
			return nil, fault.New("The order puts “%s” (tier %d) before “%s” (tier %d). Change the order or the tiers.",
				k.Names[latest], k.Tier[latest], k.Names[v], k.Tier[v])
		}
		latest = v
	}
	if cycle := before.Cycle(); cycle != nil {
		required := slices.DeleteFunc(cycle, func(arc dag.Arc) bool { return !k.Required.Has(arc.From, arc.To) })
		return nil, fault.New("The order runs against the required %s. "+
			"Put causes first, or make the belief less than certain.", k.Names.Spell(required...)).About(k.Names.Arcs(required...)...)
	}
	return before, nil
}
