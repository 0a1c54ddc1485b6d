package prior

import (
	"math"

	"credence/engine/internal/structure/belief"
)

// BaseRate is the probability, beforehand, of each direction of a pair that nobody speaks of.
func BaseRate(variables int) float64 { return min(1.0/3, 0.75/float64(variables-1)) }

// Sparse gives every pair the base rate, and moves a believed pair halfway to each of its beliefs about an arc.
func Sparse(k *belief.Knowledge) *Weights {
	w, rate := Flat(len(k.Names)), BaseRate(len(k.Names))
	base := belief.Distribution{rate, rate, 1 - 2*rate}
	for i := range w.arcs {
		w.arcs[i] = math.Log(rate / base[belief.None])
	}
	for _, b := range k.Beliefs {
		var term [3]float64
		for state := range term {
			term[state] = math.Log((b.P[state]/base[state] + 1) / 2)
		}
		w.add(b, term)
	}
	return w
}
