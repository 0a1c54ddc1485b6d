package verdict

import (
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/posterior"
)

// paths gives the posterior of a path for each pair that has a belief about one.
func (a *Average) paths() []Pair {
	pairs := a.study.Knowledge.PathPairs()
	if pairs == nil {
		return nil
	}
	together, alone := a.together.Paths(pairs), a.evidence.Paths(pairs)
	return lists.Map(pairs, func(pair dag.Arc) Pair { return Pair{pair, together[pair], alone[pair]} })
}

// pathOf finds a pair in Paths, given in either order.
func (a *Average) pathOf(pair dag.Arc) Pair {
	p := a.Paths[slices.IndexFunc(a.Paths, func(p Pair) bool { return p.Arc == pair || p.Arc == pair.Reversed() })]
	if p.Arc != pair {
		return Pair{pair, p.Together.Reversed(), p.DataAlone.Reversed()}
	}
	return p
}

// judgePath is judge for a belief about a path. The data never refute a path by showing none: each link of a chain weakens it.
func (a *Average) judgePath(b belief.Belief) (posterior.Verdict, string) {
	p, open := a.pathOf(b.Pair), a.study.Knowledge.PathStates(b.Pair)
	found := a.evidence.FindPath(b.Pair, p.DataAlone)
	verdict := posterior.Judge(b.P, found)
	finding := map[posterior.Finding]string{
		posterior.Unclear: "The data alone are not sure of a path between %s and %s, and a weak one could go unseen",
		posterior.Linked:  "The data alone show a path between %s and %s, but do not settle which way it runs",
		posterior.Forward: "The data alone point to a path from %[1]s to %[2]s",
		posterior.Reverse: "The data alone point to a path from %[2]s to %[1]s",
	}[found]
	if isRuled := slices.Contains(open[:], 0); !isRuled && goesAgainst(p.Together, b.P.Claimed(), verdict) {
		return posterior.Undecided, finding + ", but not so strongly as to outweigh what is believed."
	}
	return verdict, finding + "."
}

// alongPaths returns the arcs of g that carry a path in the direction that someone believes.
func alongPaths(k *belief.Knowledge, g *dag.Graph) []dag.Arc {
	var believed []dag.Arc
	ancestry := dag.NewAncestry(g)
	for _, b := range k.Paths {
		state := belief.PathStateIn(ancestry, b.Pair)
		if path, held := state.Arc(b.Pair); held && b.P.AssertsLink() && b.P.Likeliest() == state {
			believed = append(believed, path)
		}
	}
	reach := dag.NewReach(g.Len(), believed)
	reach.Reset(g)
	return slices.DeleteFunc(g.Arcs(), func(arc dag.Arc) bool { return !reach.Carries(arc) })
}

// neededByRules returns the weaker arcs, in order, that the shown ones need for the certain paths.
func neededByRules(k *belief.Knowledge, shown, weaker []dag.Arc) (needed []dag.Arc) {
	g := dag.New(len(k.Names), slices.Concat(shown, weaker)...)
	if k.BrokenPath(dag.NewAncestry(dag.New(g.Len(), shown...))) == nil {
		return nil
	}
	for _, arc := range slices.Backward(weaker) {
		if g.Remove(arc.From, arc.To); k.BrokenPath(dag.NewAncestry(g)) != nil {
			g.Add(arc.From, arc.To)
			needed = append(needed, arc)
		}
	}
	slices.Reverse(needed)
	return needed
}
