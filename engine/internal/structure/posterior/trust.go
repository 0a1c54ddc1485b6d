package posterior

import (
	"math"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
)

// trust is the part of a chain's state that concerns the experts.
type trust struct {
	Model
	experts  []string
	topics   []topic
	believed *dag.Graph
	// weakLinks holds, for each topic, the chance of each direction given that the graph has neither.
	weakLinks map[dag.Arc]belief.Distribution
	spokenOn  [][]int // each expert's topics
	level     []int   // each expert's level of trust
	// logPriors weigh each expert's levels before the graph is seen.
	logPriors [][levels]float64
	rate      float64
	paths     *pathTerm
}

// experts returns the names of those whose trust is learned, in order.
func (m Model) experts() []string {
	if !m.Trusting {
		return nil
	}
	var names []string
	for _, b := range m.Knowledge.All() {
		names = append(names, b.Expert)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func newTrust(m Model) *trust {
	t := &trust{
		Model: m, experts: m.experts(), rate: prior.BaseRate(m.variables()),
		believed: m.Knowledge.Believed(), weakLinks: map[dag.Arc]belief.Distribution{}, paths: newPathTerm(m),
	}
	t.spokenOn, t.level = make([][]int, len(t.experts)), slices.Repeat([]int{halfTrust}, len(t.experts))
	if !m.Trusting {
		return t
	}
	t.logPriors = m.logPriorsOfTrust()
	for _, b := range m.Knowledge.Beliefs {
		t.hear(b, topic{pair: b.Pair, path: noPath, base: t.base(b.Pair)}, t.rate, m.WeakShare)
	}
	pairs, rate := m.Knowledge.PathPairs(), pathRate(m.variables())
	for _, b := range m.Knowledge.Paths {
		about := topic{pair: b.Pair, path: slices.Index(pairs, b.Pair), base: t.pathBase(b.Pair, rate)}
		t.hear(b, about, rate, func(pair dag.Arc) float64 { return weakPathShare(m.WeakShare(pair)) })
	}
	return t
}

// hear adds a belief to its topic. Those of one topic come one after another.
func (t *trust) hear(b belief.Belief, about topic, rate float64, weakShare func(dag.Arc) float64) {
	if !slices.ContainsFunc(about.base[:], func(p float64) bool { return p > 0 && p < 1 }) {
		return // the rules leave it one state
	}
	if last := len(t.topics) - 1; last < 0 || t.topics[last].pair != about.pair || t.topics[last].path != about.path {
		if about.base[belief.None] > 0 {
			about.weakShare = weakShare(b.Pair)
		}
		t.topics = append(t.topics, about)
	}
	last, v := len(t.topics)-1, voice{expert: slices.Index(t.experts, b.Expert)}
	for level := range v.ratios {
		v.ratios[level] = trustAt(level).ratio(b.P, rate)
	}
	t.topics[last].voices = append(t.topics[last].voices, v)
	t.spokenOn[v.expert] = append(t.spokenOn[v.expert], last)
}

func (t *trust) pathBase(pair dag.Arc, rate float64) belief.Distribution {
	open := t.Knowledge.PathStates(pair)
	return belief.Distribution{open[belief.Forward] * rate, open[belief.Reverse] * rate, open[belief.None] * (1 - 2*rate)}.Normalised()
}

// stateOf is that of a topic in the chain's graph.
func (t *trust) stateOf(about *topic, g *dag.Graph) belief.State {
	if about.path == noPath {
		return belief.StateIn(g, about.pair)
	}
	return t.paths.state(g, about.path)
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
	return p.Normalised()
}

// resample draws each expert's trust given the graph and the others' trust.
func (t *trust) resample(g *dag.Graph, weights [][]float64, random *rand.Rand, sums []trustSum) {
	for expert := range t.experts {
		p := t.logLikelihoods(expert, g)
		for level := range p {
			p[level] += t.logPriors[expert][level]
		}
		t.level[expert] = drawFromLogs(p[:], random.Float64())
		for level, share := range p {
			sums[expert].add(trustAt(level), share)
		}
	}
	t.weigh(weights)
}

// logLikelihoods says how well each level of one expert's trust predicts the graph's states of that expert's topics.
func (t *trust) logLikelihoods(expert int, g *dag.Graph) (logs [levels]float64) {
	var products [levels]float64 // of the chances that are not yet in logs
	for level := range products {
		products[level] = 1
	}
	for _, i := range t.spokenOn[expert] {
		about := &t.topics[i]
		priors, state := about.priorsByTrust(expert, t.level), t.stateOf(about, g)
		for level := range products {
			if products[level] *= priors[level][state]; products[level] < 1e-100 {
				logs[level], products[level] = logs[level]+math.Log(products[level]), 1
			}
		}
	}
	for level, product := range products {
		logs[level] += math.Log(product)
	}
	return logs
}

// nextLevels steps through all levels of all experts, and reports whether it has not yet come round to the first.
func (t *trust) nextLevels() bool {
	for expert := range t.level {
		if t.level[expert] = (t.level[expert] + 1) % levels; t.level[expert] > 0 {
			return true
		}
	}
	return false
}

// logPriorOfNoArcs is the part of the log prior that depends on the trusts, but is in no arc's weight.
func (t *trust) logPriorOfNoArcs() (log float64) {
	for expert, level := range t.level {
		log += t.logPriors[expert][level]
	}
	for i := range t.topics {
		if shown, _ := t.topics[i].prior(t.level); shown[belief.None] > 0 {
			log += math.Log(shown[belief.None])
		}
	}
	return log
}
