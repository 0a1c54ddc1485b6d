package query

import (
	"slices"
	"strings"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
)

// Scenario is a model with observations and interventions. No variable is set twice.
type Scenario struct {
	*Model
	Given, Do infer.Evidence
	// Values holds the numbers that were typed. Given and Do hold their bins.
	Values map[int]float64
}

// Cut returns the arcs that the interventions remove.
func (s Scenario) Cut() []dag.Arc {
	return slices.DeleteFunc(s.Graph().Arcs(), func(a dag.Arc) bool { return !s.Do.Has(a.To) })
}

// Caution names the arcs that make the answer doubtful: open ones on whose direction it rests, and those that the tables leave out.
func (s Scenario) Caution(open []dag.Arc) (text string, arcs []dag.Arc) {
	text, arcs = s.openCaution(open)
	return strings.TrimSpace(text + " " + strings.Join(s.Omissions(), " ")), append(arcs, s.LeftOut...)
}

// openCaution names the open arcs between an intervened variable and a free one. Equivalent graphs
// share one joint distribution, and an intervention divides it by the tables of the variables
// that are set, so only the choice of their parents can change the answer.
func (s Scenario) openCaution(open []dag.Arc) (text string, arcs []dag.Arc) {
	arcs = slices.DeleteFunc(slices.Clone(open), func(a dag.Arc) bool { return s.Do.Has(a.From) == s.Do.Has(a.To) })
	if len(arcs) == 0 {
		return "", nil
	}
	list := strings.Join(lists.Map(arcs, func(a dag.Arc) string { return s.Names.Spell(a) }), ", ")
	return "The effect of acting rests on the direction of " + list + ", which the data could not tell. " +
		"Pointed the other way, the answer may differ.", arcs
}

// Relevance returns a variable's Markov blanket after the cuts, and divides the
// others that are not set by whether those that are set d-separate them from it.
func (s Scenario) Relevance(target int) (blanket, separated, connected []int) {
	g, set := s.Graph(), dag.NewSet(len(s.Net.Nodes))
	for _, arc := range s.Cut() {
		g.Remove(arc.From, arc.To)
	}
	for _, v := range slices.Concat(s.Given.Variables(), s.Do.Variables()) {
		set.Add(v)
	}
	if blanket = slices.Collect(g.Blanket(target).All()); s.Names.Lags() > 0 {
		blanket, connected = s.relevanceInSeries(target, blanket)
		return blanket, nil, connected
	}
	reached := g.Connected(target, set)
	for v := range s.Net.Nodes {
		if v != target && !set.Has(v) && !reached.Has(v) {
			separated = append(separated, v)
		}
	}
	return blanket, separated, slices.Collect(reached.All())
}

// spell writes evidence as “a = x and b = y”, in the network's order.
func (m *Model) spell(evidence infer.Evidence) string {
	return strings.Join(lists.Map(evidence.Variables(), func(v int) string {
		return m.Names.List[v] + " = " + m.Net.Nodes[v].States[evidence[v]]
	}), " and ")
}
