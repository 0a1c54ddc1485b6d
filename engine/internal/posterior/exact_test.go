package posterior_test

import (
	"math"
	"slices"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/posterior"
)

// exact is the posterior by enumeration, written from docs/method.md and sharing no code with the sampler.
type exact struct {
	pairs  map[dag.Arc]belief.Distribution
	trusts map[string]posterior.Trust
}

// eachDAG visits every acyclic graph on n nodes.
func eachDAG(n int, visit func(*dag.Graph)) {
	g, pairs := dag.New(n), allPairs(n)
	var extend func(i int)
	extend = func(i int) {
		if i == len(pairs) {
			visit(g)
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
}

func allPairs(n int) (pairs []dag.Arc) {
	for to := range n {
		for from := range to {
			pairs = append(pairs, dag.Arc{From: from, To: to})
		}
	}
	return pairs
}

// eachTrust returns every way to give the experts their two trusts.
func eachTrust(experts []string) []map[string]posterior.Trust {
	if len(experts) == 0 {
		return []map[string]posterior.Trust{{}}
	}
	var all []map[string]posterior.Trust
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

func pairPrior(k *belief.Knowledge, pair dag.Arc, trusts map[string]posterior.Trust) belief.Distribution {
	e := min(1.0/3, 0.75/float64(len(k.Names)-1))
	base := belief.Distribution{e, e, 1 - 2*e}
	p := base
	for _, b := range k.Beliefs {
		if t, trusted := trusts[b.Expert]; b.Pair == pair && trusted {
			linked, forward := t.Link*(b.P[0]+b.P[1])+(1-t.Link)*2*e, 0.5
			if b.P[0]+b.P[1] > 0 {
				forward = t.Direction*b.P[0]/(b.P[0]+b.P[1]) + (1-t.Direction)/2
			}
			for state, q := range []float64{linked * forward, linked * (1 - forward), 1 - linked} {
				p[state] *= q / base[state]
			}
		}
	}
	for state, legal := range []bool{k.Allows(pair.From, pair.To), k.Allows(pair.To, pair.From), !k.MustLink(pair.From, pair.To)} {
		if !legal {
			p[state] = 0
		}
	}
	return normalised(p)
}

func normalised(p belief.Distribution) belief.Distribution {
	total := p[0] + p[1] + p[2]
	return belief.Distribution{p[0] / total, p[1] / total, p[2] / total}
}

// enumerate sums over all graphs and trusts. With perTrust, it also divides each
// prior over graphs by its own total, which the sampler does not.
func enumerate(m posterior.Model, perTrust bool) exact {
	k, n := m.Knowledge, len(m.Knowledge.Names)
	pairs, offset := allPairs(n), m.Evaluate(dag.New(n)).Score.Data
	var states [][]belief.State
	var likelihoods []float64
	eachDAG(n, func(g *dag.Graph) {
		for v := range n {
			if len(g.Parents(v)) > m.MaxParents && m.MaxParents > 0 {
				return
			}
		}
		var state []belief.State
		for _, pair := range pairs {
			state = append(state, belief.StateIn(g, pair))
		}
		states, likelihoods = append(states, state), append(likelihoods, math.Exp(m.Evaluate(g).Score.Total()-offset))
	})
	var experts []string
	for _, b := range k.Beliefs {
		if m.Trusting && !slices.Contains(experts, b.Expert) {
			experts = append(experts, b.Expert)
		}
	}

	result, total := exact{map[dag.Arc]belief.Distribution{}, map[string]posterior.Trust{}}, 0.0
	sums := make([]belief.Distribution, len(pairs))
	for _, trusts := range eachTrust(experts) {
		priors := make([]belief.Distribution, len(pairs))
		for i, pair := range pairs {
			priors[i] = pairPrior(k, pair, trusts)
		}
		weights, acyclic, mass := make([]float64, len(states)), 0.0, 0.0
		for g, state := range states {
			weights[g] = 1
			for i := range pairs {
				weights[g] *= priors[i][state[i]]
			}
			acyclic += weights[g]
		}
		if !perTrust {
			acyclic = 1
		}
		for g, state := range states {
			weight := weights[g] * likelihoods[g] / acyclic * trustPrior(trusts)
			for i := range pairs {
				sums[i][state[i]] += weight
			}
			mass += weight
		}
		total += mass
		for name, t := range trusts {
			sum := result.trusts[name]
			result.trusts[name] = posterior.Trust{Link: sum.Link + mass*t.Link, Direction: sum.Direction + mass*t.Direction}
		}
	}
	for i, pair := range pairs {
		result.pairs[pair] = normalised(sums[i])
	}
	for name, sum := range result.trusts {
		result.trusts[name] = posterior.Trust{Link: sum.Link / total, Direction: sum.Direction / total}
	}
	return result
}

func trustPrior(trusts map[string]posterior.Trust) float64 {
	p := 1.0
	for _, t := range trusts {
		p *= math.Exp(2 * t.Link)
	}
	return p
}

// distance returns the largest differences in any pair's state and in any trust.
func (e exact) distance(other exact) (pairs, trusts float64) {
	for pair, p := range e.pairs {
		for state := range p {
			pairs = max(pairs, math.Abs(p[state]-other.pairs[pair][state]))
		}
	}
	for name, t := range e.trusts {
		trusts = max(trusts, math.Abs(t.Link-other.trusts[name].Link), math.Abs(t.Direction-other.trusts[name].Direction))
	}
	return pairs, trusts
}
