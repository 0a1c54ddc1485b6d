package posterior

import (
	"math"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/prior"
)

// Trust is how far an expert's word counts on whether two variables are linked,
// and on which way. At 0 the base prior stands, and at 1 the belief does.
type Trust struct{ Link, Direction float64 }

// Each trust is 0, ¼, ½, ¾ or 1. Beforehand all direction trusts are equally
// likely, and a link trust t has the weight exp(linkCredit·t): a weak link that
// a small table cannot show should not cost its expert much.
const (
	linkCredit = 2
	trustSteps = 5
	levels     = trustSteps * trustSteps
	halfTrust  = levels / 2
)

func trustAt(level int) Trust {
	return Trust{float64(level/trustSteps) / (trustSteps - 1), float64(level%trustSteps) / (trustSteps - 1)}
}

// ratio is what a belief, trusted this far, multiplies each state's base prior by.
func (t Trust) ratio(p belief.Distribution, rate float64) belief.Distribution {
	link, forward := t.Link*p.Link()+(1-t.Link)*2*rate, t.Direction*p.Leaning()+(1-t.Direction)/2
	return belief.Distribution{link * forward / rate, link * (1 - forward) / rate, max(0, 1-link) / (1 - 2*rate)}
}

// topic is a pair that someone speaks of.
type topic struct {
	pair   dag.Arc
	base   belief.Distribution // 0 for the states that constraints rule out
	voices []voice
}

// voice is one belief.
type voice struct {
	expert int
	ratios [levels]belief.Distribution
}

// prior is the distribution of the pair's state, given each expert's level of
// trust. It is normalised, so a certain belief says nothing about its expert.
func (t *topic) prior(level []int) belief.Distribution {
	p := t.base
	for i := range t.voices {
		ratio := &t.voices[i].ratios[level[t.voices[i].expert]]
		p = belief.Distribution{p[0] * ratio[0], p[1] * ratio[1], p[2] * ratio[2]}
	}
	return pairSum(p).mean()
}

// trust is the part of a chain's state that concerns the experts.
type trust struct {
	Model
	experts  []string
	topics   []topic
	spokenOn [][]int // each expert's topics
	level    []int   // each expert's
	rate     float64
}

// experts returns the names of those whose trust is learned, in order.
func (m Model) experts() []string {
	if !m.Trusting {
		return nil
	}
	var names []string
	for _, b := range m.Knowledge.Beliefs {
		names = append(names, b.Expert)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func newTrust(m Model) *trust {
	t := &trust{Model: m, experts: m.experts(), rate: prior.BaseRate(len(m.Knowledge.Names))}
	t.spokenOn, t.level = make([][]int, len(t.experts)), slices.Repeat([]int{halfTrust}, len(t.experts))
	if !m.Trusting {
		return t
	}
	for _, b := range m.Knowledge.Beliefs { // those about one pair are adjacent
		if len(t.topics) == 0 || t.topics[len(t.topics)-1].pair != b.Pair {
			t.topics = append(t.topics, topic{pair: b.Pair, base: t.base(b.Pair)})
		}
		last, v := len(t.topics)-1, voice{expert: slices.Index(t.experts, b.Expert)}
		for level := range v.ratios {
			v.ratios[level] = trustAt(level).ratio(b.P, t.rate)
		}
		t.topics[last].voices = append(t.topics[last].voices, v)
		t.spokenOn[v.expert] = append(t.spokenOn[v.expert], last)
	}
	return t
}

func (t *trust) base(pair dag.Arc) (p belief.Distribution) {
	if t.MayLearn(pair.From, pair.To) {
		p[belief.Forward] = t.rate
	}
	if t.MayLearn(pair.To, pair.From) {
		p[belief.Reverse] = t.rate
	}
	if !t.Knowledge.MustLink(pair.From, pair.To) {
		p[belief.None] = 1 - 2*t.rate
	}
	return p
}

// fixedWeight is the log prior odds of an arc before any trust is given.
func (t *trust) fixedWeight(from, to int) float64 {
	if !t.MayLearn(from, to) {
		return impossible
	}
	return math.Log(t.rate/(1-2*t.rate)) + t.Prior.Arc(from, to)
}

// weigh sets the log prior odds of the arcs that someone speaks of.
func (t *trust) weigh(weights [][]float64) {
	for i := range t.topics {
		pair, p := t.topics[i].pair, t.topics[i].prior(t.level)
		none := p[belief.None]
		if none == 0 { // only the two directions compete
			none = 1
		}
		weights[pair.To][pair.From], weights[pair.From][pair.To] = math.Log(p[belief.Forward]/none), math.Log(p[belief.Reverse]/none)
	}
}

// resample draws each expert's trust given the graph and the others' trust.
func (t *trust) resample(g *dag.Graph, weights [][]float64, random *rand.Rand, tally *Tally) {
	for expert, topics := range t.spokenOn {
		var p [levels]float64
		for level := range p {
			t.level[expert] = level
			product := 1.0
			for _, i := range topics {
				if product *= t.topics[i].prior(t.level)[belief.StateIn(g, t.topics[i].pair)]; product < 1e-100 {
					p[level], product = p[level]+math.Log(product), 1
				}
			}
			p[level] += math.Log(product) + linkCredit*trustAt(level).Link
		}
		t.level[expert] = drawFromLogs(p[:], random.Float64())
		sum := &tally.trusts[expert]
		for level, share := range p {
			sum.Link += share * trustAt(level).Link
			sum.Direction += share * trustAt(level).Direction
		}
		sum.Draws++
	}
	t.weigh(weights)
}

// BeliefTerm is how far the beliefs, at the given trust in each expert, raise the log prior of g.
func (m Model) BeliefTerm(g *dag.Graph, experts []Expert) float64 {
	term, rate := m.Prior.Graph(g), prior.BaseRate(g.Len())
	for _, expert := range experts {
		for _, b := range m.Knowledge.Beliefs {
			if b.Expert == expert.Name {
				term += math.Log(expert.ratio(b.P, rate)[belief.StateIn(g, b.Pair)])
			}
		}
	}
	return term
}
