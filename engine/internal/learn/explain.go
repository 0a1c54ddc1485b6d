package learn

import (
	"fmt"
	"slices"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/search"
)

const (
	fairlySure = 2.0 / 3 // of a link, or of its direction
	swayed     = 0.1     // the least change in a probability that is put down to beliefs
)

// explainer returns a function that says where an arc and its direction came from, given the network g.
func (a *Average) explainer(problem *search.Problem, g *dag.Graph) func(dag.Arc) Arc {
	k := a.task.Knowledge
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
	byShape, byBeliefs := a.task.compelled(g), a.task.compelled(g, told...)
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
	case a.together.ErrorOf(arc) > 2*toleratedError && link < 0.9:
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
	k, leaning := a.task.Knowledge, a.together.Pair(arc).Leaning()
	moved := leaning >= fairlySure || leaning-a.evidence.Pair(arc).Leaning() >= swayed
	against := ""
	if opposed(favoured, arc) {
		against = " That is against what was believed."
	}
	switch {
	case k.IsComputedFrom(arc.To, arc.From):
		return ByData, "A computed column comes after its sources." + against
	case !k.TiersAllow(arc.To, arc.From):
		return ByBeliefs, "The tiers fix its direction." + against
	case leaning >= fairlySure && a.evidence.Orients(arc) && a.task.Data.SetApart(arc.From, arc.To):
		return ByData, "The experiments in the data tell its direction." + against
	case leaning >= fairlySure && a.evidence.Orients(arc):
		return ByData, "The data tell its direction." + against
	case !k.Allows(arc.To, arc.From):
		return ByBeliefs, "A hard rule fixes its direction." + against
	case leaning < 0.5:
		return Open, "It is drawn this way to avoid a cycle; the other way is likelier."
	case moved && favoured.Has(arc.From, arc.To):
		return ByBeliefs, "Its direction rests on a belief."
	case moved && byBeliefs && !byShape:
		return ByBeliefs, "Its direction follows from what is believed of the links beside it." + against
	case leaning < fairlySure:
		return Open, "It could run either way."
	case byShape:
		return Open, fmt.Sprintf("The links around it point this way (%s), but the data alone are not sure of that pattern.%s", percent(leaning), against)
	default:
		return Open, fmt.Sprintf("This way fits the score better (%s), but the other implies the same independences, "+
			"so do not read it as the direction of cause.%s", percent(leaning), against)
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
