package belief

import "credence/engine/internal/graph/dag"

// Layout is what follows for a graph from the way that the rows belong together.
type Layout struct {
	// Present counts the variables that a graph explains. The rest are the background of a series: their past at
	// each of so many Lags, and then the calendar. Nothing causes those.
	Present, Lags int
	// OfGroup marks the variables that belong to the group. It may be nil.
	OfGroup []bool
}

// WithLayout returns the knowledge about a table with groups or time. Each variable depends on its own last value.
func (k *Knowledge) WithLayout(layout Layout) (*Knowledge, error) {
	other := *k
	other.Layout, other.mustLink = layout, k.mustLink.Clone()
	for _, arc := range layout.Memory() {
		other.mustLink.Add(arc.To, arc.From)
	}
	return &other, other.settle()
}

// Memory lists the arcs to each variable from its own last value.
func (l Layout) Memory() (arcs []dag.Arc) {
	for v := 0; v < l.Present && l.Lags > 0; v++ {
		if !l.belongsToGroup(v) {
			arcs = append(arcs, dag.Arc{From: v + l.Present, To: v})
		}
	}
	return arcs
}

func (l Layout) belongsToGroup(v int) bool { return v < len(l.OfGroup) && l.OfGroup[v] }

// IsBackground reports whether an arc comes from the calendar or from a variable's own past. Such arcs are common, and of no interest.
func (l Layout) IsBackground(from, to int) bool {
	return from >= l.Present && (from%l.Present == to || from >= l.Present*(1+l.Lags))
}

// RunsUpToGroup reports whether an arc leads from a variable of the rows to one of their group, with no tier or rule to say that it may.
func (k *Knowledge) RunsUpToGroup(from, to int) bool {
	isInOrder := k.Tier[from] > 0 && k.Tier[from] < k.Tier[to]
	return k.belongsToGroup(to) && !k.belongsToGroup(from) && !isInOrder && !k.MustLink(from, to)
}
