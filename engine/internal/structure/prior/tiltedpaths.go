package prior

import (
	"math"
	"math/bits"
	"slices"

	"credence/engine/internal/structure/belief"
)

// closure holds, for each seat, the seats to which a path leads from it.
type closure [MaxJointVariables]uint64

func closureOf(children []uint64) (below closure) {
	var done uint64
	var visit func(seat int)
	visit = func(seat int) {
		done |= 1 << seat
		for left := children[seat]; left != 0; left &^= below[seat] {
			child := bits.TrailingZeros64(left)
			if done>>child&1 == 0 {
				visit(child)
			}
			below[seat] |= 1<<child | below[child]
		}
	}
	for seat := range children {
		if done>>seat&1 == 0 {
			visit(seat)
		}
	}
	return below
}

// add records a new arc.
func (c *closure) add(from, to int) {
	for seat, below := range c {
		if seat == from || below>>from&1 != 0 {
			c[seat] |= 1<<to | c[to]
		}
	}
}

// pathOdds multiplies the odds of the states of two seats, which no path joins, by the multipliers of
// the believed paths in each. It returns the closure that goes with each state.
func (c *tiltedChain) pathOdds(a, b int, odds *belief.Distribution) (closures [3]closure) {
	apart := closureOf(c.children)
	closures = [3]closure{apart, apart, apart}
	closures[belief.Forward].add(a, b)
	closures[belief.Reverse].add(b, a)
	var logs [3]float64
	for state := range logs {
		logs[state] = math.Log(odds[state])
		for i := c.firstPath; i < len(c.pairs); i++ {
			logs[state] += c.logs[i][c.stateIn(closures[state][:], i)]
		}
	}
	for state, log := range logs {
		odds[state] = math.Exp(log - slices.Max(logs[:]))
	}
	return closures
}
