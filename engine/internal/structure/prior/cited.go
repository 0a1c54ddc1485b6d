package prior

import (
	"math"

	"credence/engine/internal/structure/belief"
)

// DefaultKappa is our choice of Heckerman's κ.
const DefaultKappa = 0.5

// ruledOut stands for ln 0. No search visits a state of probability 0, so any finite value serves.
const ruledOut = -20

// Heckerman charges ln κ for each arc that is in only one of the graph and the
// experts' likeliest graph, so a reversed arc counts twice (Heckerman, Geiger and Chickering, 1995).
func Heckerman(k *belief.Knowledge, kappa float64) *Weights {
	w, price := Flat(len(k.Names)), math.Log(kappa)
	for i := range w.arcs {
		w.arcs[i] = price
	}
	for _, arc := range k.Likely().Arcs() {
		w.constant += price
		w.arcs[arc.To*w.n+arc.From] = -price
	}
	return w
}

// Castelo is Σ ln p, which takes the beliefs as independent (Castelo and Siebes, 2000).
func Castelo(k *belief.Knowledge) *Weights {
	return sumOver(k, func(p float64) float64 {
		if p == 0 {
			return ruledOut
		}
		return math.Log(p)
	})
}
