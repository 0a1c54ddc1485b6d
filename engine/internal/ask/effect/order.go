package effect

import (
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// place is where a variable stands in time, beside the cause.
type place uint8

const (
	unknown place = iota
	before
	after
	background // of a series, which its own part of the regression allows for
	inQuestion // the outcome, the cause, or a column that the cause is computed from
)

// order is what the tiers, the certain beliefs and the computed columns say of a question, whatever the data are.
type order struct {
	// ruledOut says that the cause cannot change the outcome, and isSupposed that only the question puts it first.
	ruledOut, isSupposed bool
	places               []place
}

func orderOf(k *belief.Knowledge, cause, outcome int) order {
	sure := surePaths(k)
	mayFollow, mayPrecede := reach(k, cause, true), reach(k, cause, false)
	isEarlier := func(a, b int) bool { return !k.TiersAllow(b, a) || sure.Leads(a, b) }
	o := order{ruledOut: isEarlier(outcome, cause) || !mayFollow.Has(outcome), places: make([]place, len(k.Names))}
	o.isSupposed = !isEarlier(cause, outcome) && mayPrecede.Has(outcome)
	for v := range o.places {
		switch {
		case v >= k.Present:
			o.places[v] = background
		case v == cause || v == outcome || k.IsComputedFrom(cause, v):
			o.places[v] = inQuestion
		case isEarlier(cause, v) || isEarlier(outcome, v):
			o.places[v] = after
		case isEarlier(v, cause) || !mayFollow.Has(v):
			o.places[v] = before
		case !mayPrecede.Has(v):
			o.places[v] = after
		}
	}
	// What surely leads to an earlier variable is earlier too, and likewise for the later ones.
	settled := slices.Clone(o.places)
	for w, known := range settled {
		for v := 0; v < len(settled) && (known == before || known == after); v++ {
			if settled[v] == unknown && (known == before && sure.Leads(v, w) || known == after && sure.Leads(w, v)) {
				o.places[v] = known
			}
		}
	}
	return o
}

// surePaths follows the required arcs and the certain paths.
func surePaths(k *belief.Knowledge) dag.Ancestry {
	sure := dag.NewAncestry(k.Required)
	for _, pair := range k.PathPairs() {
		for _, path := range []dag.Arc{pair, pair.Reversed()} {
			if k.PathStates(path) == (belief.Distribution{belief.Forward: 1}) {
				sure.Add(path.From, path.To)
			}
		}
	}
	return sure
}

// reach returns the variables to which the rules allow a path from v or, going back, from which they allow one to v.
func reach(k *belief.Knowledge, v int, isForward bool) dag.Set {
	along := func(a, b int) dag.Arc {
		if isForward {
			return dag.Arc{From: a, To: b}
		}
		return dag.Arc{From: b, To: a}
	}
	reached, queue := dag.NewSet(len(k.Names)), []int{v}
	for i := 0; i < len(queue); i++ {
		for w := range k.Names {
			arc := along(queue[i], w)
			if w != v && !reached.Has(w) && k.MayCause(arc.From, arc.To) && k.PathStates(along(v, w))[belief.Forward] > 0 {
				reached.Add(w)
				queue = append(queue, w)
			}
		}
	}
	return reached
}

// suppose lets the question place a variable that nothing else does. The variable may be nil.
func (o order) suppose(x *variable, p place) {
	if x != nil && o.places[x.Index] == unknown {
		o.places[x.Index] = p
	}
}

func (o order) at(wanted place) (variables []int) {
	for v, p := range o.places {
		if p == wanted {
			variables = append(variables, v)
		}
	}
	return variables
}
