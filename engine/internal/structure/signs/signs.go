// Package signs weighs what experts say of the sign of an effect: that a cause raises or lowers it.
// It measures each sign in the data, and learns from all of an expert's signs how far to trust them.
package signs

import (
	"fmt"
	"slices"

	"credence/engine/internal/base/note"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/strength"
	"credence/engine/internal/structure/belief"
)

// Set is the signs among some knowledge, beside the table that can test them.
type Set struct {
	Knowledge *belief.Knowledge
	Gauge     *strength.Gauge
}

// Held returns the variables to hold fixed while a sign is measured: for an arc the effect's other
// parents, and for a path the cause's parents, which close every back door.
func Held(s belief.Sign, g *dag.Graph) []int {
	if !s.IsPath {
		return dag.Without(nil, g.Parents(s.Arc.To), s.Arc.From)
	}
	ancestry := dag.NewAncestry(g)
	return slices.DeleteFunc(slices.Clone(g.Parents(s.Arc.From)), func(p int) bool { return p == s.Arc.To || ancestry.Leads(s.Arc.To, p) })
}

// Trend measures how the end of an arc moves with its start, with some variables held fixed.
func (set Set) Trend(arc dag.Arc, held []int) strength.Trend {
	return set.Gauge.Trend(arc.From, arc.To, held)
}

// WhyUnused says why a sign cannot be used, if an end has no order. That is no refusal, as a column may lose its order later.
func (set Set) WhyUnused(s belief.Sign) string {
	for _, v := range []int{s.Arc.From, s.Arc.To} {
		if !set.Gauge.Ordered(v) {
			return fmt.Sprintf("The sign of %s is not used, as “%s” has no order. Put its states in order, or remove the sign.", set.Knowledge.Names.Spell(s.Arc), set.Knowledge.Names[v])
		}
	}
	return ""
}

// Unused has a note for each arc whose signs cannot be used.
func (set Set) Unused() (notes []note.Note) {
	noted := map[dag.Arc]bool{}
	for _, s := range set.Knowledge.Signs {
		if why := set.WhyUnused(s); why != "" && !noted[s.Arc] {
			notes, noted[s.Arc] = append(notes, note.Note{Kind: "sign", Text: why, Variables: set.Knowledge.Names.Ends(s.Arc)}), true
		}
	}
	return notes
}
