package prior

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// The largest problem that Joint takes on.
const (
	MaxJointVariables = 40
	MaxJointPairs     = 60
)

const (
	fitRounds    = 400  // to settle, and as many again to average over
	roundSweeps  = 4    // for each variable
	fitTolerance = 0.02 // in probability
)

// Joint is the distribution over DAGs nearest to the uniform one whose marginals
// equal the beliefs about arcs and paths (Borboudakis and Tsamardinos, 2013). Tiers play no part in it.
// It refuses beliefs that no distribution meets, or too many.
//
// That distribution is the uniform one times a multiplier for each believed state,
// found by iterative proportional fitting. Few graphs of one uniform sample agree
// with many beliefs at once, so each round samples anew under the multipliers so far.
func Joint(k *belief.Knowledge, seed uint64) (*Weights, error) {
	n, pairs := len(k.Names), slices.Concat(pooled(k.Beliefs), pooled(k.Paths))
	if n > MaxJointVariables || len(pairs) > MaxJointPairs {
		return nil, fault.New("The joint prior takes at most %d variables and %d believed pairs, "+
			"and there are %d and %d. Choose another prior.", MaxJointVariables, MaxJointPairs, n, len(pairs))
	}
	w := Flat(n)
	if len(pairs) == 0 {
		return w, nil
	}
	chain := newTiltedChain(k, pairs, seed)
	fit(chain, 0.1)
	logs, marginals := fit(chain, 0.03)
	var unmet []dag.Arc
	for i, b := range pairs {
		if floats.Distance(marginals[i][:], b.P[:], math.Inf(1)) > fitTolerance {
			arc, _ := belief.Distribution{b.P[belief.Forward], b.P[belief.Reverse], -1}.Likeliest().Arc(b.Pair)
			unmet = append(unmet, arc)
		}
		floats.AddConst(-slices.Max(logs[i][:]), logs[i][:])
		for state, p := range b.P {
			if p == 0 {
				logs[i][state] = ruledOut
			}
		}
		w.add(b, logs[i])
	}
	if unmet != nil {
		return nil, fault.New("The joint prior finds no distribution over networks that meets "+
			"the beliefs in %s, since networks have no cycles. Weaken one of them, or choose another prior.", k.Names.Spell(unmet...)).About(k.Names.Arcs(unmet...)...)
	}
	return w, nil
}

// fit moves the multipliers by damped steps, and returns the means of their
// logarithms and of the marginals. The step is ln(wanted/seen) to first order,
// which unlike the logarithm itself is not biased by noise in what was seen.
func fit(chain *tiltedChain, damping float64) (logs, marginals [][3]float64) {
	logs, marginals = make([][3]float64, len(chain.pairs)), make([][3]float64, len(chain.pairs))
	for range fitRounds {
		for i, seen := range chain.marginals(roundSweeps * len(chain.seat)) {
			tilt := chain.logs[i]
			for state, wanted := range chain.pairs[i].P {
				if wanted > 0 {
					tilt[state] += max(-1, damping*(1-seen[state]/wanted))
				}
				logs[i][state] += tilt[state] / fitRounds
				marginals[i][state] += seen[state] / fitRounds
			}
			chain.tilt(i, tilt)
		}
	}
	return logs, marginals
}

// pooled returns one belief a pair: the experts' mean, less the states that any of them rules out.
func pooled(beliefs []belief.Belief) []belief.Belief {
	var pairs []belief.Belief
	for _, b := range beliefs {
		if len(pairs) == 0 || pairs[len(pairs)-1].Pair != b.Pair {
			pairs = append(pairs, b)
			continue
		}
		sum := &pairs[len(pairs)-1].P
		for state, p := range b.P {
			if p == 0 || sum[state] == 0 {
				sum[state] = 0
			} else {
				sum[state] += p
			}
		}
	}
	for i := range pairs {
		floats.Scale(1/floats.Sum(pairs[i].P[:]), pairs[i].P[:])
	}
	return pairs
}
