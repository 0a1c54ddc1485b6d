package pc

import (
	"fmt"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// orient directs what the knowledge, the colliders and then Meek's rules do. It never turns an arc, or closes a cycle.
func orient(p dag.Pattern, k *belief.Knowledge, colliders []collider, observe func(Step)) {
	mayDirect := func(arc dag.Arc) bool { return p.Open(arc.From, arc.To) && !p.Leads(arc.To, arc.From) }
	var ruled []dag.Arc
	for _, arc := range slices.Concat(k.Required.Arcs(), bothWays(p)) {
		if !k.Allows(arc.To, arc.From) && mayDirect(arc) {
			p.Direct(arc)
			ruled = append(ruled, arc)
		}
	}
	if ruled != nil {
		observe(Step{Kind: Ruled, Oriented: ruled})
	}
	for _, c := range colliders {
		arcs := []dag.Arc{{From: c.separation.From, To: c.at}, {From: c.separation.To, To: c.at}}
		arcs = slices.DeleteFunc(arcs, func(arc dag.Arc) bool { return p.Directed(arc.From, arc.To) })
		step := Step{Kind: Collided, Test: &c.separation, At: c.at}
		if slices.ContainsFunc(arcs, func(arc dag.Arc) bool { return !mayDirect(arc) }) {
			observe(step)
		} else if step.Oriented = arcs; len(arcs) > 0 {
			for _, arc := range arcs {
				p.Direct(arc)
			}
			observe(step)
		}
	}
	for changed := true; changed; {
		changed = false
		for _, arc := range bothWays(p) {
			if !p.Open(arc.From, arc.To) {
				continue
			}
			if reason := meek(p, k, arc.From, arc.To); reason != "" && mayDirect(arc) {
				p.Direct(arc)
				observe(Step{Kind: Followed, Oriented: []dag.Arc{arc}, reason: reason})
				changed = true
			}
		}
	}
}

func bothWays(p dag.Pattern) (arcs []dag.Arc) {
	for _, link := range p.Links() {
		arcs = append(arcs, link, link.Reversed())
	}
	return arcs
}

// meek says in words which of the rules of Meek (1995) leaves only a → b, if any does.
func meek(p dag.Pattern, k *belief.Knowledge, a, b int) string {
	name := k.Names
	for _, c := range p.Parents(a) {
		if !p.Linked(c, b) {
			return fmt.Sprintf("rule 1: the other way would make a collider with %s → %s, and none was found there", name[c], name[a])
		}
	}
	for _, c := range p.Parents(b) {
		if p.Directed(a, c) {
			return fmt.Sprintf("rule 2: the other way would close a cycle through %s", name[c])
		}
		for _, d := range p.Parents(b) {
			if c < d && !p.Linked(c, d) && p.Open(a, c) && p.Open(a, d) {
				return fmt.Sprintf("rule 3: the other way would force a cycle, or a collider of %s and %s at %s", name[c], name[d], name[a])
			}
		}
		for _, d := range p.Parents(c) {
			if p.Open(a, d) && p.Linked(a, c) && d != b && !p.Linked(d, b) {
				return fmt.Sprintf("rule 4: the other way would force a cycle, or a collider of %s and %s at %s", name[b], name[d], name[a])
			}
		}
	}
	return ""
}
