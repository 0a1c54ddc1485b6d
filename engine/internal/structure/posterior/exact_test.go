package posterior_test

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/posterior"
)

// answer is a posterior. The exact ones are written from docs/method.md, and share no code with the sampler.
type answer struct {
	pairs  map[dag.Arc]belief.Distribution
	trusts trusts
}

// pathWeights gives each pair with a belief about a path the log weight of each state.
type pathWeights map[dag.Arc]belief.Distribution

type trusts map[string]posterior.Trust

// graphSum returns the log of the total weight of all graphs, and the share of it that has each arc ([from][to]).
// A graph's weight is its likelihood and the weights of its arcs and of its paths.
type graphSum func(m posterior.Model, weights [][]float64, paths pathWeights) (logTotal float64, arcs [][]float64)

func allPairs(n int) (pairs []dag.Arc) {
	for to := range n {
		for from := range to {
			pairs = append(pairs, dag.Arc{From: from, To: to})
		}
	}
	return pairs
}

func square(n int) [][]float64 {
	rows := make([][]float64, n)
	for i := range rows {
		rows[i] = make([]float64, n)
	}
	return rows
}

// eachTrust returns every way to give the experts their two trusts.
func eachTrust(experts []string) []trusts {
	if len(experts) == 0 {
		return []trusts{{}}
	}
	var all []trusts
	for link := 0.0; link <= 1; link += 0.25 {
		for direction := 0.0; direction <= 1; direction += 0.25 {
			for _, rest := range eachTrust(experts[1:]) {
				rest[experts[0]] = posterior.Trust{Link: link, Direction: direction}
				all = append(all, rest)
			}
		}
	}
	return all
}

// pairPrior returns the prior of a pair's state in the graph, and the part of its "none" that is a weak link each way.
func pairPrior(m posterior.Model, pair dag.Arc, given trusts) (shown belief.Distribution, weak [2]float64) {
	k := m.Knowledge
	legal := [3]bool{m.MayLearn(pair.From, pair.To), m.MayLearn(pair.To, pair.From), !k.MustLink(pair.From, pair.To)}
	return statePrior(k.Beliefs, pair, given, min(1.0/3, 0.75/float64(len(k.Names)-1)), legal, m.WeakShare(pair))
}

// pathPrior weighs a state by its prior with the beliefs, over that without.
func pathPrior(m posterior.Model, given trusts) pathWeights {
	weights, k := pathWeights{}, m.Knowledge
	for _, b := range k.Paths {
		legal := [3]bool{true, true, true}
		for _, other := range k.Paths {
			for state := range legal {
				legal[state] = legal[state] && (other.Pair != b.Pair || other.P[state] > 0)
			}
		}
		e, weak := min(1.0/3, 2.25/float64(len(k.Names)-1)), 1-math.Pow(1-m.WeakShare(b.Pair), 2)
		if !legal[belief.None] {
			weak = 0
		}
		with, _ := statePrior(k.Paths, b.Pair, given, e, legal, weak)
		without, _ := statePrior(nil, b.Pair, given, e, legal, weak)
		logs := belief.Distribution{math.Inf(-1), math.Inf(-1), math.Inf(-1)}
		for state := range logs {
			if legal[state] {
				logs[state] = math.Log(with[state] / without[state])
			}
		}
		weights[b.Pair] = logs
	}
	return weights
}

func statePrior(beliefs []belief.Belief, pair dag.Arc, given trusts, e float64, legal [3]bool, weakShare float64) (shown belief.Distribution, weak [2]float64) {
	base := belief.Distribution{e, e, 1 - 2*e}
	p := base
	for _, b := range beliefs {
		t, trusted := given[b.Expert]
		if b.Pair != pair || !trusted {
			continue
		}
		link, none, forward := b.P[0]+b.P[1], b.P[2], 0.5
		if link > 0 {
			forward = t.Direction*b.P[0]/link + (1-t.Direction)/2
		}
		if surest := max(b.P[0], b.P[1]); surest > none {
			linked := 2*e + t.Link*min(1, surest/none-1)*max(0, link-2*e)
			p = belief.Distribution{p[0] * linked * forward / e, p[1] * linked * (1 - forward) / e, p[2] * max(0, 1-linked) / base[2]}
		} else {
			factor := 1 - t.Link + t.Link*math.Pow(min(1, link/none), 2)
			p[0], p[1] = p[0]*factor*min(1, 2*forward), p[1]*factor*min(1, 2-2*forward)
		}
	}
	for state := range legal {
		if !legal[state] {
			p[state], base[state] = 0, 0
		}
	}
	p, base = p.Normalised(), base.Normalised()
	if added := p.Link() - base.Link(); added > 1e-12 {
		share := weakShare * added / p.Link()
		weak = [2]float64{p[0] * share, p[1] * share}
	}
	return belief.Distribution{p[0] - weak[0], p[1] - weak[1], p[2] + weak[0] + weak[1]}, weak
}

// exact sums over all trusts and graphs.
func exact(m posterior.Model, sum graphSum) answer {
	const needed = 1e6 // the log odds of a link that a rule demands
	var experts []string
	for _, b := range m.Knowledge.All() {
		if m.Trusting && !slices.Contains(experts, b.Expert) {
			experts = append(experts, b.Expert)
		}
	}
	n, all := len(m.Knowledge.Names), eachTrust(experts)
	logs, each := make([]float64, len(all)), make([]map[dag.Arc]belief.Distribution, len(all))
	for i, given := range all {
		weights := square(n)
		for _, pair := range allPairs(n) {
			p, _ := pairPrior(m, pair, given)
			none := max(math.Log(p[belief.None]), -needed)
			weights[pair.From][pair.To] = math.Log(p[belief.Forward]) - none + m.Prior.Arc(pair.From, pair.To)
			weights[pair.To][pair.From] = math.Log(p[belief.Reverse]) - none + m.Prior.Arc(pair.To, pair.From)
			logs[i] += none
		}
		total, arcs := sum(m, weights, pathPrior(m, given))
		logs[i], each[i] = logs[i]+total+logTrustPrior(given), map[dag.Arc]belief.Distribution{}
		for _, pair := range allPairs(n) {
			forward, reverse := arcs[pair.From][pair.To], arcs[pair.To][pair.From]
			if p, weak := pairPrior(m, pair, given); p[belief.None] > 0 {
				unseen := (1 - forward - reverse) / p[belief.None]
				forward, reverse = forward+unseen*weak[0], reverse+unseen*weak[1]
			}
			each[i][pair] = belief.Distribution{forward, reverse, 1 - forward - reverse}
		}
	}
	result, total := answer{map[dag.Arc]belief.Distribution{}, trusts{}}, floats.LogSumExp(logs)
	for i, given := range all {
		share := math.Exp(logs[i] - total)
		for pair, p := range each[i] {
			mean := result.pairs[pair]
			floats.AddScaled(mean[:], share, p[:])
			result.pairs[pair] = mean
		}
		for name, t := range given {
			mean := result.trusts[name]
			result.trusts[name] = posterior.Trust{Link: mean.Link + share*t.Link, Direction: mean.Direction + share*t.Direction}
		}
	}
	return result
}

func logTrustPrior(given trusts) (sum float64) {
	for _, t := range given {
		sum -= 4*math.Abs(t.Link-t.Direction) + 0.5*t.Link
	}
	return sum
}

// familyWeight takes the parents as bits.
func familyWeight(m posterior.Model, weights [][]float64, child, set int) float64 {
	var parents []int
	weight := 0.0
	for p := range weights {
		if set>>p&1 == 1 {
			parents, weight = append(parents, p), weight+weights[p][child]
		}
	}
	if room := max(m.MaxParents, len(m.Knowledge.Required.Parents(child))); set>>child&1 == 1 || len(parents) > room || math.IsInf(weight, -1) {
		return math.Inf(-1)
	}
	return weight + m.Scorer.Family(child, parents)
}

// byEnumeration visits every acyclic graph. It alone can weigh paths.
func byEnumeration(m posterior.Model, weights [][]float64, paths pathWeights) (float64, [][]float64) {
	n := len(weights)
	g, pairs := dag.New(n), allPairs(n)
	var graphs [][]dag.Arc
	var logs []float64
	var extend func(i int)
	extend = func(i int) {
		if i == len(pairs) {
			weight := 0.0
			for child := range n {
				set := 0
				for _, p := range g.Parents(child) {
					set |= 1 << p
				}
				weight += familyWeight(m, weights, child, set)
			}
			for pair, logs := range paths {
				weight += logs[belief.PathStateIn(dag.NewAncestry(g), pair)]
			}
			graphs, logs = append(graphs, g.Arcs()), append(logs, weight)
			return
		}
		extend(i + 1)
		for _, arc := range []dag.Arc{pairs[i], pairs[i].Reversed()} {
			if g.Add(arc.From, arc.To); g.Cycle() == nil {
				extend(i + 1)
			}
			g.Remove(arc.From, arc.To)
		}
	}
	extend(0)
	total, arcs := floats.LogSumExp(logs), square(n)
	for i, graph := range graphs {
		for _, arc := range graph {
			arcs[arc.From][arc.To] += math.Exp(logs[i] - total)
		}
	}
	return total, arcs
}

// bySinks reaches more variables. It is the product's own sum, which TestTheTwoExactSumsAgree holds to enumeration.
func bySinks(m posterior.Model, weights [][]float64, _ pathWeights) (float64, [][]float64) {
	n := len(weights)
	families, arcs := make([][]float64, n), square(n)
	for child := range n {
		for set := range 1 << n {
			families[child] = append(families[child], familyWeight(m, weights, child, set))
		}
	}
	total, shares := posterior.SumGraphs(families)
	for from := range n {
		for to := range n {
			arcs[from][to] = shares[to][from]
		}
	}
	return total, arcs
}

// distance returns the largest differences in any pair's state and in any trust.
func (a answer) distance(other answer) (pairs, trusts float64) {
	for pair, p := range a.pairs {
		for state := range p {
			pairs = max(pairs, math.Abs(p[state]-other.pairs[pair][state]))
		}
	}
	for name, t := range a.trusts {
		trusts = max(trusts, math.Abs(t.Link-other.trusts[name].Link), math.Abs(t.Direction-other.trusts[name].Direction))
	}
	return pairs, trusts
}
