package verdict

import (
	"fmt"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/search"
)

const (
	fairlySure = 2.0 / 3 // of a link, or of its direction
	swayed     = 0.1     // the least change in a probability that is put down to beliefs
)

// explainer returns a function that says where an arc and its direction came from, given the network g.
func (a *Average) explainer(problem *search.Problem, g *dag.Graph) func(dag.Arc) Arc {
	k := a.study.Knowledge
	asserted, favoured := dag.New(g.Len()), dag.New(g.Len())
	for _, b := range k.Beliefs {
		if b.P.AssertsLink() || k.MustLink(b.Pair.From, b.Pair.To) {
			asserted.Add(b.Pair.From, b.Pair.To)
		}
		if claimed := b.P.Claimed(); claimed[belief.Forward] && !claimed[belief.Reverse] {
			favoured.Add(b.Pair.From, b.Pair.To)
		} else if claimed[belief.Reverse] && !claimed[belief.Forward] {
			favoured.Add(b.Pair.To, b.Pair.From)
		}
	}
	for _, arc := range alongPaths(k, g) {
		asserted.Add(arc.From, arc.To)
		favoured.Add(arc.From, arc.To)
	}
	told := slices.DeleteFunc(g.Arcs(), func(arc dag.Arc) bool { return k.Allows(arc.To, arc.From) && !favoured.Has(arc.From, arc.To) })
	byShape, byBeliefs := a.study.Table.Compelled(g), a.study.Table.Compelled(g, told...)
	return func(arc dag.Arc) Arc {
		learned := Arc{Arc: arc, Probability: a.together.Pair(arc).Link()}
		if g.Has(arc.From, arc.To) {
			learned.Gain = problem.Gain(g, arc)
		}
		var link, direction string
		learned.Source, link = a.source(arc, asserted.Linked(arc.From, arc.To), opposed(favoured, arc))
		learned.Direction, direction = a.direction(arc, favoured, byShape.Has(arc.From, arc.To), byBeliefs.Has(arc.From, arc.To))
		learned.Reason = link + " " + direction
		return learned
	}
}

// opposed reports whether all who speak of an arc's direction favour the other.
func opposed(favoured *dag.Graph, arc dag.Arc) bool {
	return favoured.Has(arc.To, arc.From) && !favoured.Has(arc.From, arc.To)
}

func (a *Average) source(arc dag.Arc, asserted, opposed bool) (Source, string) {
	link, alone := a.together.Pair(arc).Link(), a.evidence.Pair(arc).Link()
	if i := slices.IndexFunc(a.Shared, func(s SharedLink) bool { return s.Arc == arc }); i >= 0 {
		return TossUp, a.Shared[i].Text
	}
	switch {
	case a.together.ErrorOf(arc) > 2*posterior.ToleratedError && link < 0.9:
		return TossUp, "The runs have not settled on this link, so its probability is rough."
	case min(link, alone) >= fairlySure:
		return FromData, "The data show this link."
	case asserted && opposed && link > 0.5 && link-alone >= swayed:
		return TossUp, fmt.Sprintf("A belief speaks for this link, but the other way round; the data alone give it %s.", percent(alone))
	case asserted && link > 0.5 && link-alone >= swayed:
		return FromExpert, fmt.Sprintf("This link rests on a belief: the data alone give it %s.", percent(alone))
	case slices.Contains(a.needed, arc):
		return FromExpert, "A certain belief needs a path here, and this is the likeliest."
	case link >= fairlySure && link-alone >= swayed:
		return FromData, fmt.Sprintf("The data show this link once the beliefs about other pairs are counted; alone they give it %s.", percent(alone))
	case link >= fairlySure:
		return FromData, "The data show this link."
	case link > 0.5:
		return TossUp, "This link is at least as likely as not, but far from sure."
	default:
		return TossUp, "This link is less likely than not."
	}
}

// direction is also told whether the network's shape compels the arc, and whether it does with the believed directions.
func (a *Average) direction(arc dag.Arc, favoured *dag.Graph, byShape, byBeliefs bool) (Direction, string) {
	k, leaning := a.study.Knowledge, a.together.Pair(arc).Leaning()
	moved := leaning >= fairlySure || leaning-a.evidence.Pair(arc).Leaning() >= swayed
	against := ""
	if opposed(favoured, arc) {
		against = " That is against what was believed."
	}
	switch {
	case arc.From >= k.Present:
		return ByData, "Time tells its direction: the cause comes first."
	case k.IsComputedFrom(arc.To, arc.From):
		return ByBeliefs, "A computed column comes after its sources." + against
	case !k.TiersAllow(arc.To, arc.From):
		return ByBeliefs, "The tiers fix its direction." + against
	case leaning >= fairlySure && a.evidence.Orients(arc):
		return ByData, a.howTheDataTell(arc) + against
	case k.RunsUpToGroup(arc.To, arc.From):
		return ByBeliefs, "What belongs to the whole group comes before what varies within it." + against
	case !k.Allows(arc.To, arc.From):
		return ByBeliefs, "A hard rule fixes its direction." + against
	case leaning < 1-fairlySure:
		return Open, "It is held this way to avoid a cycle, though the other way is likelier."
	case moved && leaning > 0.5 && favoured.Has(arc.From, arc.To):
		return ByBeliefs, "Its direction rests on a belief."
	case leaning >= fairlySure && byBeliefs && !byShape:
		return ByBeliefs, "Its direction follows from what is believed of the links beside it." + against
	case a.evidence.Distrusts(arc) || a.evidence.Distrusts(arc.Reversed()):
		return Open, "The links around it hint at a direction, but too faintly to count: on real tables, hidden causes make such patterns as often as true directions do."
	case byShape && leaning >= fairlySure:
		return Open, "The links around it point one way, but the data alone are not sure of that pattern."
	case byShape:
		return Open, "The data do not settle which way it runs."
	default:
		return Open, "Either way implies the same independences, so the data cannot tell which way it runs."
	}
}

func (a *Average) howTheDataTell(arc dag.Arc) string {
	names := a.study.Knowledge.Names
	switch spouse, collides := a.evidence.Spouse(arc); {
	case a.study.Table.Tested(arc):
		return "The experiments in the data tell its direction."
	case collides:
		return fmt.Sprintf("The data tell its direction: %s and %s have no link of their own, and meet at %s as two causes do.", names[arc.From], names[spouse], names[arc.To])
	default:
		return "The data tell its direction: it follows from the arrows beside it."
	}
}

// percent never rounds to certainty.
func percent(p float64) string {
	switch {
	case p > 0.99:
		return "over 99%"
	case p < 0.01:
		return "under 1%"
	default:
		return fmt.Sprintf("%.0f%%", 100*p)
	}
}
