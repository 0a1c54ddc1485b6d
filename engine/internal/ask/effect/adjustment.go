package effect

import (
	"slices"

	"credence/engine/internal/graph/adjust"
	"credence/engine/internal/graph/dag"
)

// Adjustment is read off a typical graph. The protocol's type of the same name describes the fields.
type Adjustment struct {
	Minimal                         [][]int
	ValidShare                      float64
	Avoid                           []Avoided
	Causal, Confounding, Confounded []dag.Arc
}

// Avoided is a variable that must not be adjusted for, with the reason in words.
type Avoided struct {
	Variable   int
	Role, Text string
}

const (
	// An expert's arrows settle a variable's place if agreedShare of the graphs bear them out.
	agreedShare = 0.9
	// What goes wrong in notableShare of the graphs is not passed over.
	notableShare = 0.1
)

// sets are the variables to adjust for, each in increasing order.
type sets struct {
	likeliest []int
	// doubtful are the variables that may have come before the cause, or after. widest has them all, and narrowest none.
	doubtful, widest, narrowest []int
}

func (s sets) each() [3][]int { return [3][]int{s.likeliest, s.widest, s.narrowest} }

// changed applies one change to each set.
func (s sets) changed(change func(set []int) []int) sets {
	changed := sets{likeliest: change(s.likeliest), widest: change(s.widest), narrowest: change(s.narrowest)}
	for _, v := range changed.widest {
		if !slices.Contains(changed.narrowest, v) {
			changed.doubtful = append(changed.doubtful, v)
		}
	}
	return changed
}

// joined returns a new set, in increasing order.
func joined(set []int, more ...int) []int {
	all := slices.Concat(set, more)
	slices.Sort(all)
	return slices.Compact(all)
}

// choose adjusts for everything that comes before the cause. A graph is asked what not to adjust for, and never whether a variable matters.
func (a *analysis) choose(graphs readings, believed dag.Ancestry) (s sets) {
	if a.chosen != nil {
		set := a.chosen
		if a.isSplit() {
			set = joined(set, a.among.Index)
		}
		return sets{likeliest: set, widest: set, narrowest: set}
	}
	cause, outcome := a.cause.Index, a.outcome.Index
	for v, place := range a.places {
		if !a.variable(v).Varies() || place != before && place != unknown {
			continue
		}
		later := graphs.share(func(r reading) bool { return r.ancestry.Leads(cause, v) })
		switch {
		case place == before || believed.Leads(v, cause) && 1-later >= agreedShare:
			s.likeliest, s.widest, s.narrowest = append(s.likeliest, v), append(s.widest, v), append(s.narrowest, v)
		case (believed.Leads(cause, v) || believed.Leads(outcome, v)) && later >= agreedShare:
		default:
			if s.doubtful, s.widest = append(s.doubtful, v), append(s.widest, v); later < 0.5 {
				s.likeliest = append(s.likeliest, v)
			}
		}
	}
	spoiling, _ := a.laterResults()
	spoiling.Union(a.openedColliders(graphs, s.widest))
	for _, set := range []*[]int{&s.likeliest, &s.doubtful, &s.widest, &s.narrowest} {
		*set = slices.DeleteFunc(*set, spoiling.Has)
	}
	return s
}

// believedGraph has the arrows that experts hold likely, as far as they form no cycle.
func (a *analysis) believedGraph() *dag.Graph {
	g := dag.New(len(a.places))
	addUnlessCyclic(g, a.task.Knowledge.Likely().Arcs()...)
	return g
}

func (a *analysis) believedPaths() dag.Ancestry { return dag.NewAncestry(a.believedGraph()) }

func addUnlessCyclic(g *dag.Graph, arcs ...dag.Arc) {
	paths := dag.NewAncestry(g)
	for _, arc := range arcs {
		if !paths.Leads(arc.To, arc.From) && !g.Has(arc.From, arc.To) {
			paths.Add(arc.From, arc.To)
			g.Add(arc.From, arc.To)
		}
	}
}

// openedColliders are the candidates that would open a path through a stated unmeasured cause.
func (a *analysis) openedColliders(graphs readings, candidates []int) dag.Set {
	colliders := dag.NewSet(len(a.places))
	if unseen := a.unseen(); len(unseen.Confounded)+len(unseen.SelectedBy) == 0 {
		return colliders
	}
	shares := make([]float64, len(a.places))
	for _, r := range graphs {
		for _, v := range r.Opening(candidates) {
			if shares[v] += 1 / float64(len(graphs)); shares[v] >= notableShare {
				colliders.Add(v)
			}
		}
	}
	return colliders
}

// typical prefers a graph that agrees with the answer: one that has no valid set if there is no number, and else one in which the set is valid.
func (a *analysis) typical() reading {
	agreeing := a.graphs.where(func(r reading) bool { return r.Valid(a.likeliest) })
	if !a.isIdentified() {
		agreeing = a.graphs.where(func(r reading) bool { return !r.Identified() })
	}
	if len(agreeing) == 0 {
		return a.graphs.typical()
	}
	return agreeing.typical()
}

func (a *analysis) unidentifiedShare() float64 {
	return a.graphs.share(func(r reading) bool { return !r.Identified() })
}

func (a *analysis) isIdentified() bool { return a.unidentifiedShare() < notableShare }

func (a *analysis) adjustment() Adjustment {
	const mostSets = 5
	typical := a.typical()
	found := Adjustment{Minimal: typical.Minimal(mostSets), Avoid: a.avoided(typical)}
	found.Causal, found.Confounding, found.Confounded = typical.Paths()
	found.ValidShare = a.graphs.share(func(r reading) bool { return r.Valid(a.likeliest) })
	return found
}

var roleNames = map[adjust.Role]string{adjust.Mediator: "mediator", adjust.Descendant: "descendant", adjust.Collider: "collider"}

// avoided lists what a graph or the order objects to. Unless the user chose the set, it holds nothing that may have come before the cause.
func (a *analysis) avoided(r reading) (all []Avoided) {
	roles := map[int]string{}
	for _, v := range a.at(after) {
		roles[v] = "later"
	}
	for _, v := range r.Avoid(a.likeliest) {
		roles[v.Variable] = roleNames[v.Role]
	}
	for v := range a.places {
		if role, isAvoided := roles[v]; isAvoided && (a.chosen != nil || !slices.Contains(a.widest, v)) {
			all = append(all, Avoided{v, role, a.avoidText(role)})
		}
	}
	return all
}

// mediators are the variables that notably often lie on a path from the cause to the outcome.
func (a *analysis) mediators() (mediators []int) {
	for v := range a.places {
		isBetween := func(r reading) bool {
			return r.ancestry.Leads(a.cause.Index, v) && r.ancestry.Leads(v, a.outcome.Index)
		}
		if a.graphs.share(isBetween) >= notableShare {
			mediators = append(mediators, v)
		}
	}
	return mediators
}
