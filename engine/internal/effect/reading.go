package effect

import (
	"slices"

	"credence/engine/internal/adjust"
	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
)

// reading is what one drawn graph makes of a question.
type reading struct {
	graph *dag.Graph
	// leads says that the graph has a path from the cause to the outcome.
	leads bool
	// problem is nil if there can be no such path. Where the graph merely lacks one, it supposes an arc too weak to be found.
	problem    *adjust.Problem
	identified bool
	best       []int
	mediators  []int
}

// reader reads graphs for one cause and outcome.
type reader struct {
	knowledge *belief.Knowledge
	pair      dag.Arc
	paths     *dag.Pathfinder
	// ruledOut says that the tiers or the hard rules leave no room for an effect.
	ruledOut bool
}

func newReader(k *belief.Knowledge, cause, outcome int) reader {
	r := reader{knowledge: k, pair: dag.Arc{From: cause, To: outcome}, paths: dag.NewPathfinder(len(k.Names))}
	r.ruledOut = !k.TiersAllow(cause, outcome) || r.paths.Leads(k.Required, outcome, cause) || !mayLead(k, cause, outcome)
	return r
}

// mayLead reports whether some chain of allowed arcs runs from one variable to another.
func mayLead(k *belief.Knowledge, from, to int) bool {
	reached := []int{from}
	for i := 0; i < len(reached); i++ {
		if k.Allows(reached[i], to) {
			return true
		}
		for v := range k.Names {
			if k.Allows(reached[i], v) && !slices.Contains(reached, v) {
				reached = append(reached, v)
			}
		}
	}
	return false
}

func (r reader) read(g *dag.Graph) reading {
	cause, outcome := r.pair.From, r.pair.To
	seen := reading{graph: g, leads: r.paths.Leads(g, cause, outcome), identified: true}
	if !seen.leads {
		if r.ruledOut || r.paths.Leads(g, outcome, cause) {
			return seen
		}
		g = g.Clone()
		g.Add(cause, outcome)
	}
	seen.problem = adjust.New(g, r.knowledge.Confounded, cause, outcome)
	if seen.best, seen.identified = seen.problem.Best(); !seen.identified {
		return seen
	}
	for v := range g.Len() {
		if v != cause && v != outcome && r.paths.Leads(g, cause, v) && r.paths.Leads(g, v, outcome) {
			seen.mediators = append(seen.mediators, v)
		}
	}
	return seen
}

// setFor gives the set to adjust for in one turn of several. Where the graph has no path, what is missing may be an
// arc to another parent of the outcome, which the best set would block. Every other turn therefore takes a smallest set.
func (r reading) setFor(isOtherTurn bool) []int {
	if !r.leads && isOtherTurn {
		return r.problem.Minimal(1)[0]
	}
	return r.best
}

// isZero reports whether the cause cannot reach the outcome.
func (r reading) isZero() bool { return r.problem == nil }

// typical returns the reading that agrees best with the others: first in its best set, and then in its arcs.
func typical(readings []reading) reading {
	inSets, inGraphs := map[int]float64{}, map[dag.Arc]float64{}
	share := 1 / float64(len(readings))
	for _, r := range readings {
		for _, v := range r.best {
			inSets[v] += share
		}
		for _, arc := range r.graph.Arcs() {
			inGraphs[arc] += share
		}
	}
	const setWeight = 1000
	best, most := readings[0], 0.0
	for i, r := range readings {
		agreement := 0.0
		for _, v := range r.best {
			agreement += setWeight * (inSets[v] - 0.5)
		}
		for _, arc := range r.graph.Arcs() {
			agreement += inGraphs[arc] - 0.5
		}
		if i == 0 || agreement > most {
			best, most = r, agreement
		}
	}
	return best
}

func where(readings []reading, holds func(reading) bool) []reading {
	return slices.DeleteFunc(slices.Clone(readings), func(r reading) bool { return !holds(r) })
}

func shareOf(readings []reading, holds func(reading) bool) float64 {
	return float64(len(where(readings, holds))) / float64(len(readings))
}
