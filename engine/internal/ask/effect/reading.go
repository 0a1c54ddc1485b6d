package effect

import (
	"slices"

	"credence/engine/internal/graph/adjust"
	"credence/engine/internal/graph/dag"
)

// reading is one drawn graph, made to agree with the question.
type reading struct {
	graph    *dag.Graph
	ancestry dag.Ancestry
	*adjust.Problem
}

type readings []reading

// read takes some evenly spaced graphs.
func (a *analysis) read(graphs []*dag.Graph) (all readings) {
	count := min(len(graphs), 64)
	for i := range count {
		g := withEffect(a.withinStep(graphs[i*len(graphs)/count]), a.cause.Index, a.outcome.Index)
		if a.through != nil && a.mediatorOutOfOrder() == "" {
			g = withEffect(withEffect(g, a.through.Index, a.outcome.Index), a.cause.Index, a.through.Index)
		}
		all = append(all, reading{g, dag.NewAncestry(g), adjust.New(g, a.unseen(), a.cause.Index, a.outcome.Index)})
	}
	return all
}

// withEffect returns a graph in which the cause leads to the outcome. It turns the arcs by which
// the outcome leads to the cause, and where there is then no path, it supposes an arc too weak to be found.
func withEffect(drawn *dag.Graph, cause, outcome int) *dag.Graph {
	g, ancestry := drawn.Clone(), dag.NewAncestry(drawn)
	for child := range drawn.Children(outcome).All() {
		if child == cause || ancestry.Leads(child, cause) {
			g.Remove(outcome, child)
			g.Add(child, outcome)
		}
	}
	if !ancestry.Leads(cause, outcome) {
		g.Add(cause, outcome)
	}
	// A turned arc must make no collider that the data did not show, so a lone parent behind it turns too (Meek's first rule).
	for v := outcome; ancestry.Leads(outcome, cause) && len(drawn.Parents(v)) == 1; {
		parent := drawn.Parents(v)[0]
		if g.Remove(parent, v); dag.NewAncestry(g).Leads(parent, v) {
			g.Add(parent, v)
			break
		}
		g.Add(v, parent)
		v = parent
	}
	return g
}

func (all readings) where(holds func(reading) bool) readings {
	return slices.DeleteFunc(slices.Clone(all), func(r reading) bool { return !holds(r) })
}

func (all readings) share(holds func(reading) bool) float64 {
	return float64(len(all.where(holds))) / float64(len(all))
}

func (all readings) arcShares() map[dag.Arc]float64 {
	shares := map[dag.Arc]float64{}
	for _, r := range all {
		for _, arc := range r.graph.Arcs() {
			shares[arc] += 1 / float64(len(all))
		}
	}
	return shares
}

// typical returns the reading whose arcs the others most often share.
func (all readings) typical() reading {
	best, most, shares := all[0], 0.0, all.arcShares()
	for i, r := range all {
		agreement := 0.0
		for _, arc := range r.graph.Arcs() {
			agreement += shares[arc] - 0.5
		}
		if i == 0 || agreement > most {
			best, most = r, agreement
		}
	}
	return best
}

func (s *Study) stated() adjust.Unseen {
	return adjust.Unseen{Confounded: s.task.Knowledge.Confounded, SelectedBy: s.task.Knowledge.SelectedBy}
}

// unseen adds the unmeasured cause that naming an instrument implies.
func (a *analysis) unseen() adjust.Unseen {
	unseen := a.stated()
	if a.instrument != nil {
		unseen.Confounded = dag.Pairs(append(slices.Clip(unseen.Confounded), dag.Arc{From: a.cause.Index, To: a.outcome.Index}))
	}
	return unseen
}
