package posterior

import (
	"cmp"
	"context"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// Link is a line of a provisional picture. Nothing is inferred from one, and no chain reads one.
type Link struct {
	dag.Arc
	Probability float64 // either way
	// Oriented says that a rule or a belief gives it this direction. What the data say of directions has to wait for the chains.
	Oriented bool
}

// Glance climbs over some pairs, the strongest first, and over those that someone speaks of. It returns the links
// of the graph that it reaches, each with its probability given the rest. Every expert has half trust.
func (m Model) Glance(ctx context.Context, candidates []dag.Arc) []Link {
	const passes, leastAlone = 2, 0.1
	c := m.newChain(ctx, 0, nil)
	var links []Link
	for _, pair := range distinctPairs(candidates, c.trust.believed.Arcs()) {
		if ctx.Err() != nil {
			break
		}
		if link := c.linkGivenRest(pair); link.Probability >= leastAlone {
			links = append(links, link)
		}
	}
	slices.SortStableFunc(links, func(a, b Link) int { return cmp.Compare(c.gain(b.Arc, 0), c.gain(a.Arc, 0)) })
	for range passes {
		for i := 0; i < len(links) && ctx.Err() == nil; i++ {
			links[i] = c.linkGivenRest(ordered(links[i].Arc))
			c.place(links[i])
		}
	}
	return slices.DeleteFunc(links, func(link Link) bool { return !c.graph.Has(link.From, link.To) })
}

// Revise foretells what becomes of the links that were learned under other knowledge. It returns only those that the edit
// bears on: the pairs whose prior it changes, and those that then come or go. Their odds move as their odds given the rest do.
func (m Model) Revise(ctx context.Context, earlier Model, learned []Link) (revised []Link) {
	was, now := earlier.chainAt(ctx, learned), m.chainAt(ctx, learned)
	known := map[dag.Arc]float64{}
	for _, link := range learned {
		known[ordered(link.Arc)] = link.Probability
	}
	foretell := func(pair dag.Arc) Link {
		link := now.linkGivenRest(pair)
		link.Probability = movedAlike(known[pair], was.linkGivenRest(pair).Probability, link.Probability)
		return link
	}
	keep := func(link Link) {
		now.place(link)
		revised = append(revised, link)
	}
	var others []dag.Arc
	for _, pair := range distinctPairs(lists.Map(learned, Link.arc), was.trust.believed.Arcs(), now.trust.believed.Arcs()) {
		if was.weightsOf(pair) == now.weightsOf(pair) {
			others = append(others, pair)
		} else if ctx.Err() == nil {
			keep(foretell(pair))
		}
	}
	hasOtherParents := func(v int) bool { return !slices.Equal(was.graph.Parents(v), now.graph.Parents(v)) }
	for _, pair := range others {
		if ctx.Err() == nil && (hasOtherParents(pair.From) || hasOtherParents(pair.To)) {
			if link := foretell(pair); link.isLikely() != (known[pair] > 0.5) {
				keep(link)
			}
		}
	}
	return revised
}

// Links returns the links that are likelier than not.
func (p *Posterior) Links() []Link {
	return lists.Map(p.Consensus(0.5), func(arc dag.Arc) Link { return Link{arc, p.Pair(arc).Link(), p.Model.orients(arc)} })
}

func (l Link) arc() dag.Arc   { return l.Arc }
func (l Link) isLikely() bool { return l.Probability > 0.5 }

// chainAt starts from the likely links, and turns those that the rules no longer let run as they did.
func (m Model) chainAt(ctx context.Context, links []Link) *chain {
	c := m.newChain(ctx, 0, nil)
	arcs := lists.Map(slices.DeleteFunc(slices.Clone(links), func(l Link) bool { return !l.isLikely() }), Link.arc)
	c.graph = m.Repair(slices.Concat(arcs, lists.Map(arcs, dag.Arc.Reversed)))
	c.trust.paths.changed()
	return c
}

func (c *chain) weightsOf(pair dag.Arc) [2]float64 {
	return [2]float64{c.weights[pair.To][pair.From], c.weights[pair.From][pair.To]}
}

// linkGivenRest gives a pair, From < To, its likelier direction and its probability given the rest of the graph.
func (c *chain) linkGivenRest(pair dag.Arc) Link {
	state := belief.StateIn(c.graph, pair)
	forward, reverse := c.trust.paths.gains(c.graph, pair)
	if held, linked := state.Arc(pair); linked {
		c.graph.Remove(held.From, held.To)
		defer c.graph.Add(held.From, held.To)
	}
	weights := c.weightsOf(pair)
	p := c.trust.withWeakLinks(pair, c.conditional(pair, state, forward+weights[0], reverse+weights[1]))
	if p[belief.Reverse] > p[belief.Forward] {
		pair = pair.Reversed()
	}
	return Link{pair, p.Link(), c.orients(pair)}
}

// place puts a link in the graph if it is likely and closes no cycle, and otherwise leaves its pair unlinked.
func (c *chain) place(link Link) {
	if held, linked := belief.StateIn(c.graph, link.Arc).Arc(link.Arc); linked {
		c.graph.Remove(held.From, held.To)
	}
	if link.isLikely() && !c.paths.Leads(c.graph, link.To, link.From) {
		c.graph.Add(link.From, link.To)
	}
	c.trust.paths.changed()
}

func (m Model) orients(arc dag.Arc) bool {
	return !m.MayLearn(arc.To, arc.From) || slices.ContainsFunc(m.Knowledge.Beliefs, func(b belief.Belief) bool {
		return b.Pair == arc && b.P[belief.Forward] > b.P[belief.Reverse] || b.Pair == arc.Reversed() && b.P[belief.Reverse] > b.P[belief.Forward]
	})
}

// movedAlike multiplies the odds of p by the factor that takes those of from to those of to. A certainty has no odds, and leaves it at to.
func movedAlike(p, from, to float64) float64 {
	if min(p, from, to) <= 0 || max(p, from, to) >= 1 {
		return to
	}
	return combined(p, combined(to, 1-from))
}

func ordered(arc dag.Arc) dag.Arc {
	return dag.Arc{From: min(arc.From, arc.To), To: max(arc.From, arc.To)}
}

// distinctPairs lists the pairs of some arcs in order.
func distinctPairs(arcs ...[]dag.Arc) []dag.Arc {
	all := lists.Map(slices.Concat(arcs...), ordered)
	slices.SortFunc(all, comparePairs)
	return slices.Compact(all)
}
