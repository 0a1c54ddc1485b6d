package search

import (
	"cmp"
	"context"
	"slices"

	"credence/engine/internal/graph/dag"
)

// GES is greedy equivalence search (Chickering, 2002): it adds the best link to a class of graphs while one
// helps, then removes the best, and repeats. It weighs the data alone, since a prior on arcs tells equivalent graphs apart.
func GES(ctx context.Context, p *Problem) Result {
	s := &ges{Problem: p}
	s.adopt(p.Evaluate(p.Repair(nil)))
	for improved := true; improved; {
		improved = false
		for _, edits := range []func(child int) []edit{s.insertions, s.deletions} {
			for s.takeBest(ctx, edits) {
				improved = true
			}
		}
	}
	return s.member
}

type ges struct {
	*Problem
	class  dag.Pattern
	member Result
}

// edit is one of Chickering's operators: it inserts or deletes an arc. Of the undirected
// neighbours of its head, those in the clique count as its parents.
type edit struct {
	dag.Arc
	inserts bool
	clique  []int
	gain    float64
}

func (s *ges) adopt(member Result) {
	ruled := slices.DeleteFunc(member.Graph.Arcs(), func(a dag.Arc) bool { return s.Knowledge.Allows(a.To, a.From) })
	s.class, s.member = dag.ClassOf(member.Graph, ruled...), member
}

// takeBest reports whether it found an edit that helps.
func (s *ges) takeBest(ctx context.Context, edits func(child int) []edit) bool {
	var all []edit
	for child := range s.nodes() {
		if ctx.Err() != nil {
			return false
		}
		all = append(all, edits(child)...)
	}
	slices.SortStableFunc(all, func(a, b edit) int { return cmp.Compare(b.gain, a.gain) })
	for _, o := range all {
		// Under hard rules, or a score that tells equivalent graphs apart, an edit may gain less than was predicted.
		if g := s.apply(o); g != nil && s.isLegal(g) {
			if next := s.Evaluate(g); next.Score.Data > s.member.Score.Data {
				s.adopt(next)
				s.observe(Step{Kind: Moved, Result: next})
				return true
			}
		}
	}
	return false
}

func (s *ges) isLegal(g *dag.Graph) bool {
	for v := range g.Len() {
		if s.MaxParents > 0 && len(g.Parents(v)) > max(s.MaxParents, len(s.member.Graph.Parents(v))) {
			return false
		}
	}
	return s.Knowledge.Check(g) == nil
}

// cliquesIn lists the subsets of some nodes in which every two are linked, the empty one too.
func (s *ges) cliquesIn(nodes []int) [][]int {
	cliques := [][]int{nil}
	for _, v := range nodes {
		for _, clique := range cliques {
			if !slices.ContainsFunc(clique, func(u int) bool { return !s.class.Linked(u, v) }) {
				cliques = append(cliques, append(slices.Clip(clique), v))
			}
		}
	}
	return cliques
}

// insertions are those that gain. The clique must hold every neighbour of the head that is linked to the tail.
func (s *ges) insertions(child int) (found []edit) {
	neighbours := s.class.Neighbours(child)
	for _, clique := range s.cliquesIn(neighbours) {
		parents := append(s.class.Parents(child), clique...)
		if s.MaxParents > 0 && len(parents) >= s.MaxParents {
			continue
		}
		before := s.Scorer.Family(child, parents)
		for from, after := range s.Scorer.Extensions(child, parents) {
			isLeftOut := func(v int) bool { return s.class.Linked(v, from) && !slices.Contains(clique, v) }
			if after > before && s.MayLearn(from, child) && !s.class.Linked(from, child) && !slices.ContainsFunc(neighbours, isLeftOut) {
				found = append(found, edit{dag.Arc{From: from, To: child}, true, clique, after - before})
			}
		}
	}
	return found
}

func (s *ges) deletions(child int) (found []edit) {
	for _, from := range append(s.class.Parents(child), s.class.Neighbours(child)...) {
		if s.Knowledge.MustLink(from, child) {
			continue
		}
		for _, clique := range s.cliquesIn(s.common(dag.Arc{From: from, To: child})) {
			others := append(dag.Without(nil, s.class.Parents(child), from), clique...)
			if gain := s.Scorer.Family(child, others) - s.Scorer.Family(child, append(others, from)); gain > 0 {
				found = append(found, edit{dag.Arc{From: from, To: child}, false, clique, gain})
			}
		}
	}
	return found
}

// common lists the undirected neighbours of an arc's head that are linked to its tail.
func (s *ges) common(arc dag.Arc) []int {
	return slices.DeleteFunc(s.class.Neighbours(arc.To), func(v int) bool { return !s.class.Linked(v, arc.From) })
}

// apply returns a graph of the class that an edit leads to, or nil if it is not valid.
func (s *ges) apply(o edit) *dag.Graph {
	if o.inserts && s.class.MayLead(o.To, o.From, o.clique) {
		return nil
	}
	next := s.class.Clone()
	if o.inserts {
		next.Direct(o.Arc)
		for _, v := range o.clique {
			if !next.Linked(v, o.From) {
				next.Direct(dag.Arc{From: v, To: o.To})
			}
		}
	} else {
		next.Unlink(o.From, o.To)
		for _, v := range s.common(o.Arc) {
			for _, end := range []int{o.From, o.To} {
				if !slices.Contains(o.clique, v) && next.Open(end, v) {
					next.Direct(dag.Arc{From: end, To: v})
				}
			}
		}
	}
	g, _ := next.Extension()
	return g
}
