package posterior

import (
	"math"
	"math/bits"

	"credence/engine/internal/base/quick"
)

// sinkSums sums the weights of all acyclic graphs, by inclusion and exclusion over the
// nodes that are sinks (Tian and He, 2009). It takes 3ⁿ steps. No term outweighs its
// own sum, so the signs cost few digits.
type sinkSums struct {
	// within[v][s] is the log weight of v's parent sets within s.
	within [][]float64
	// graphs[s] is the log weight of the graphs on s.
	graphs []float64
}

// lost is the log of a share too small to change a sum.
const lost = -36

// sumGraphs takes the log weight of each node's parent sets, which it overwrites. It returns
// the log of the total, and the share of that in which each arc, [to][from], is present.
func sumGraphs(families [][]float64) (logTotal float64, arcs [][]float64) {
	z := sinkSums{families, make([]float64, 1<<len(families))}
	for _, sums := range z.within {
		for member := 1; member < len(sums); member *= 2 {
			for s := member; s < len(sums); s = (s + 1) | member {
				if high, low := max(sums[s], sums[s^member]), min(sums[s], sums[s^member]); low-high > lost {
					sums[s] = high + quick.Log(1+quick.Exp(low-high))
				} else {
					sums[s] = high
				}
			}
		}
	}
	for s := subset(1); int(s) < len(z.graphs); s++ {
		top, sum := impossible, 0.0
		for rest := s; rest != 0; rest &= rest - 1 {
			top = max(top, z.withSinks(s, rest&-rest))
		}
		for sinks := s; sinks != 0; sinks = (sinks - 1) & s {
			sum += z.term(s, sinks, top)
		}
		z.graphs[s] = top + math.Log(sum)
	}
	return z.graphs[len(z.graphs)-1], z.arcShares()
}

// withSinks is the log weight of the graphs on s in which at least the given nodes have no child.
func (z sinkSums) withSinks(s, sinks subset) float64 {
	log := z.graphs[s&^sinks]
	for rest := sinks; rest != 0; rest &= rest - 1 {
		log += z.within[rest.lowest()][s&^sinks]
	}
	return log
}

// term is withSinks with its sign, in the unit whose log is given.
func (z sinkSums) term(s, sinks subset, unit float64) float64 {
	return float64(bits.OnesCount32(uint32(sinks))%2*2-1) * quick.Exp(z.withSinks(s, sinks)-unit)
}

// arcShares hands the total back down through the terms, as one differentiates a sum in reverse.
func (z sinkSums) arcShares() [][]float64 {
	n, all := len(z.within), subset(len(z.graphs)-1)
	// shares[s] is what passes through graphs[s], and choosing[v][s] through within[v][s].
	shares, choosing := make([]float64, len(z.graphs)), matrix(n, len(z.graphs))
	shares[all] = 1
	for s := all; s > 0; s-- {
		for sinks := s; sinks != 0 && shares[s] != 0; sinks = (sinks - 1) & s {
			share := shares[s] * z.term(s, sinks, z.graphs[s])
			shares[s&^sinks] += share
			for rest := sinks; rest != 0 && share != 0; rest &= rest - 1 {
				choosing[rest.lowest()][s&^sinks] += share
			}
		}
	}
	arcs := matrix(n, n)
	for to, within := range z.within {
		for s, share := range choosing[to] {
			for rest := subset(s); rest != 0 && share != 0; rest &= rest - 1 {
				from := rest.lowest()
				arcs[to][from] += share * (1 - quick.Exp(within[s&^(1<<from)]-within[s]))
			}
		}
	}
	return arcs
}

func matrix(rows, columns int) [][]float64 {
	m := make([][]float64, rows)
	for i := range m {
		m[i] = make([]float64, columns)
	}
	return m
}
