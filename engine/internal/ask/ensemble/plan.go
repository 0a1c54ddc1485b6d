package ensemble

import (
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/mixed"
)

// Mode says how a variable came by its value.
type Mode uint8

// The modes.
const (
	Free Mode = iota
	Observed
	Forced
)

// Condition is what a question says of one variable. The zero value says nothing.
type Condition struct {
	Mode  Mode
	point mixed.Point
	// bin is not nil if all that is known of a number is its bin.
	bin *mixed.Group
}

// Value sets a number to a value.
func (e *Ensemble) Value(mode Mode, v int, value float64) Condition {
	return Condition{Mode: mode, point: e.Scale(v).At(value)}
}

// State sets a variable to a state, or a number to a bin. It reports false for a bin that no row is in.
func (e *Ensemble) State(mode Mode, v, state int) (Condition, bool) {
	switch bin := &e.Scale(v).Bins[state]; {
	case !e.IsNumber(v):
		c := e.Value(mode, v, float64(state))
		c.point.Code = uint8(state)
		return c, true
	case bin.Share > 0:
		return Condition{Mode: mode, bin: bin}, true
	}
	return Condition{}, false
}

// isUncertain reports whether the variable differs from one simulated case to the next.
func (c Condition) isUncertain() bool { return c.Mode == Free || c.bin != nil }

func anyForced(conditions []Condition) bool {
	return slices.ContainsFunc(conditions, func(c Condition) bool { return c.Mode == Forced })
}

// step is the work on one variable of a simulated case.
type step struct {
	variable int
	parents  []int
	model    *mixed.Conditional // nil if the variable is forced
}

// plan lists the steps in one network, parents first. It depends on the conditions' kinds, and not on their values.
type plan struct {
	member int
	// upstream holds the observed variables and their ancestors, and downstream the rest.
	upstream, downstream []step
}

// graph returns a network's graph with the arcs into forced variables cut.
func (e *Ensemble) graph(member int, conditions []Condition, isCausal bool) *dag.Graph {
	return cut(e.uncutGraph(member, conditions, isCausal), conditions)
}

func cut(g *dag.Graph, conditions []Condition) *dag.Graph {
	if !anyForced(conditions) {
		return g
	}
	return dag.New(g.Len(), slices.DeleteFunc(g.Arcs(), func(a dag.Arc) bool { return conditions[a.To].Mode == Forced })...)
}

// uncutGraph makes the parents of a forced variable parents of its children too: a link too weak
// to be learned may still confound, if its cause acts strongly on the forced variable (Belloni and others, 2014).
func (e *Ensemble) uncutGraph(member int, conditions []Condition, isCausal bool) *dag.Graph {
	if !isCausal {
		return e.observational[member]
	}
	whole := e.causal[member]
	g := whole.Clone()
	for v, c := range conditions {
		if c.Mode != Forced {
			continue
		}
		for _, p := range whole.Parents(v) {
			for child := range whole.Children(v).All() {
				if conditions[child].Mode != Forced && !g.Has(p, child) && e.allows(p, child) {
					g.Add(p, child)
				}
			}
		}
	}
	return g
}

// plan has a step for each variable of the present that is wanted.
func (e *Ensemble) plan(member int, g *dag.Graph, conditions []Condition, wanted func(v int) bool) (p plan) {
	isUpstream := withAncestors(g, func(v int) bool { return conditions[v].Mode == Observed })
	p.member = member
	isMoved := make([]bool, g.Len())
	for _, v := range g.Order() {
		isMoved[v] = conditions[v].Mode == Forced || slices.ContainsFunc(g.Parents(v), func(p int) bool { return isMoved[p] })
		if v >= e.Data.Present() || !wanted(v) {
			continue
		}
		s := step{variable: v, parents: g.Parents(v)}
		if e.Data.Time != nil && e.Data.BelongsToGroup(v) && !isMoved[v] { // it must agree with the past that the case has from its group
			s.model = e.fitter.AsInGroup(v)
		} else if conditions[v].Mode != Forced {
			s.model = e.model(member, v, s.parents)
		}
		if isUpstream[v] {
			p.upstream = append(p.upstream, s)
		} else {
			p.downstream = append(p.downstream, s)
		}
	}
	return p
}

// withAncestors marks the chosen variables and all that lead to one.
func withAncestors(g *dag.Graph, isChosen func(v int) bool) []bool {
	marked := make([]bool, g.Len())
	for _, v := range slices.Backward(g.Order()) {
		if marked[v] = marked[v] || isChosen(v); marked[v] {
			for _, p := range g.Parents(v) {
				marked[p] = true
			}
		}
	}
	return marked
}

// bearingOn marks the variables whose models bear on a target: it, its children, and so on through every uncertain variable of those families.
func (e *Ensemble) bearingOn(g *dag.Graph, conditions []Condition, target int) []bool {
	matters := withAncestors(g, func(v int) bool { return v == target || conditions[v].Mode == Observed })
	if e.settings != nil { // each observation is news of the setting
		return matters
	}
	bears, reached := make([]bool, g.Len()), []int{target}
	for i := 0; i < len(reached); i++ {
		for _, child := range append(slices.Collect(g.Children(reached[i]).All()), reached[i]) {
			if !matters[child] || bears[child] {
				continue
			}
			bears[child] = true
			for _, v := range append(slices.Clone(g.Parents(child)), child) {
				if conditions[v].isUncertain() && !slices.Contains(reached, v) {
					reached = append(reached, v)
				}
			}
		}
	}
	return bears
}
