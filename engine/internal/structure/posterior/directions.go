package posterior

import (
	"math"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
)

// Discounted returns the posterior in which the data's evidence on each direction counts only as far as the witness is
// credible. The links stay as they are. Each expert's trust in directions is learned again from that evidence, and each
// direction from the two together. The chains' own graphs, which fit the table best, stay in Graphs.
func (p *Posterior) Discounted(w *Witness, alone *Posterior) *Posterior {
	network := dag.New(p.Model.variables(), p.Consensus(0.5)...)
	h := hearing{Posterior: p, witness: w, alone: alone, ruled: p.ruledLinks(network), statements: p.statements(network)}
	h.following = w.following(network, slices.DeleteFunc(network.Arcs(), func(arc dag.Arc) bool { return !h.isKnown(arc) }))
	discounted := *p
	discounted.Experts = h.learnTrust()
	discounted.pairs, discounted.sampled = slices.Clone(p.pairs), p
	for i, e := range p.pairs {
		if !h.ruled(e.pair) {
			forward := combined(h.byData(e.pair), h.byBeliefs(e.pair, discounted.Experts))
			discounted.pairs[i].mean = belief.Distribution{e.mean.Link() * forward, e.mean.Link() * (1 - forward), e.mean[belief.None]}
		}
	}
	return &discounted
}

// hearing sets the table's word on each direction against the experts'. Its pairs have From < To, and a leaning is the chance of that direction, given a link.
type hearing struct {
	*Posterior
	witness    *Witness
	alone      *Posterior
	ruled      func(link dag.Arc) bool
	statements map[dag.Arc][]statement
	following  map[dag.Arc]float64
}

// statement is what a belief says of one link. One about a path speaks of each link along it, and has a share in each.
type statement struct {
	expert int
	belief.Distribution
	share float64
}

// ruledLinks returns a test for the links that hard rules let run only one way.
func (p *Posterior) ruledLinks(network *dag.Graph) func(link dag.Arc) bool {
	k := p.Model.Knowledge
	required, onRuledPath := dag.NewAncestry(k.Required), dag.New(p.Model.variables())
	for _, b := range k.Paths {
		if b.IsRule() {
			for _, arc := range route(network, b.Pair) {
				onRuledPath.Add(arc.From, arc.To)
			}
		}
	}
	return func(link dag.Arc) bool {
		a, b := link.From, link.To
		return !k.Allows(a, b) || !k.Allows(b, a) || required.Leads(a, b) || required.Leads(b, a) || onRuledPath.Linked(a, b)
	}
}

// route returns the arcs that carry a path between a pair, turned if need be to lead from the first to the second.
func route(g *dag.Graph, pair dag.Arc) (arcs []dag.Arc) {
	reach := dag.NewReach(g.Len(), []dag.Arc{pair})
	reach.Reset(g)
	for _, arc := range slices.DeleteFunc(g.Arcs(), func(arc dag.Arc) bool { return !reach.Carries(arc) }) {
		if !reach.Holds(0) {
			arc = arc.Reversed()
		}
		arcs = append(arcs, arc)
	}
	return arcs
}

func (p *Posterior) statements(network *dag.Graph) map[dag.Arc][]statement {
	all, experts := map[dag.Arc][]statement{}, p.Model.experts()
	for _, b := range p.Model.Knowledge.All() {
		links := []dag.Arc{b.Pair}
		if b.IsPath {
			links = route(network, b.Pair)
		}
		for _, link := range links {
			said := b.P
			if link.From > link.To {
				link, said = link.Reversed(), said.Reversed()
			}
			if said.Link() > 0 {
				all[link] = append(all[link], statement{slices.Index(experts, b.Expert), said, 1 / float64(len(links))})
			}
		}
	}
	return all
}

// leaning is that of a statement, when its expert's directions are trusted so far.
func (s statement) leaning(trust float64) float64 {
	return Trust{Direction: trust}.ratio(s.Distribution, prior.BaseRate(2)).Leaning()
}

// combined joins two independent leanings.
func combined(a, b float64) float64 { return a * b / (a*b + (1-a)*(1-b)) }

// byBeliefs is the leaning before the data.
func (h hearing) byBeliefs(pair dag.Arc, experts []Expert) float64 {
	const nearlySure = 1 - 1e-9 // so that it can be taken out again
	leaning := 1 / (1 + math.Exp(h.Model.Prior.Arc(pair.To, pair.From)-h.Model.Prior.Arc(pair.From, pair.To)))
	for _, s := range h.statements[pair] {
		if h.Model.Trusting {
			leaning = combined(leaning, s.leaning(experts[s.expert].Direction))
		}
	}
	return min(max(leaning, 1-nearlySure), nearlySure)
}

// isKnown reports whether an arc's direction rests on more than the pattern of links: on a rule, an experiment or a belief.
func (h hearing) isKnown(arc dag.Arc) bool {
	switch {
	case h.ruled(arc) || h.witness.table.Tested(arc):
		return true
	case arc.From > arc.To:
		return h.byBeliefs(arc.Reversed(), h.Experts) < 0.5
	}
	return h.byBeliefs(arc, h.Experts) > 0.5
}

// byData is the discounted leaning of the table: what the chains found, less what the beliefs about this link put in.
// Where a rule left the chains no choice, it comes from the data alone.
func (h hearing) byData(pair dag.Arc) float64 {
	leaning := h.alone.Pair(pair).Leaning()
	if !h.ruled(pair) {
		leaning = combined(h.Pair(pair).Leaning(), 1-h.byBeliefs(pair, h.Experts))
	}
	following := h.following
	if len(h.statements[pair]) > 0 { // a belief is not to be overruled by another that is no surer
		following = nil
	}
	return 0.5 + h.witness.credibility(pair, following)*(leaning-0.5)
}

// learnTrust weighs each level of trust in an expert's directions by how well it foretells the table's.
func (h hearing) learnTrust() []Expert {
	logs := make([][trustSteps]float64, len(h.Experts))
	step := func(i int) float64 { return float64(i) / (trustSteps - 1) }
	for _, e := range h.pairs {
		if k := h.Model.Knowledge; !h.Model.Trusting || !k.TiersAllow(e.pair.From, e.pair.To) || !k.TiersAllow(e.pair.To, e.pair.From) {
			continue
		}
		for _, s := range h.statements[e.pair] {
			byData := h.byData(e.pair)
			for i := range trustSteps {
				said := s.leaning(step(i))
				logs[s.expert][i] += s.share * math.Log(e.mean.Link()*(byData*said+(1-byData)*(1-said))+e.mean[belief.None]/2)
			}
		}
	}
	experts := slices.Clone(h.Experts)
	for expert := range experts {
		for i := range trustSteps {
			logs[expert][i] += Trust{experts[expert].Link, step(i)}.logPrior()
		}
		normaliseLogs(logs[expert][:])
		experts[expert].Direction = 0
		for i, share := range logs[expert] {
			experts[expert].Direction += share * step(i)
		}
	}
	return experts
}
