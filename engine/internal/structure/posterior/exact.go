package posterior

import (
	"math"
	"math/bits"

	"credence/engine/internal/structure/belief"
)

// mostExactSteps bounds the work of summing over all graphs and trusts. It allows
// 13 variables with no expert, 10 with one, 7 with two and 4 with three.
const mostExactSteps = 1.6e6

// summable reports whether the posterior can be summed exactly.
func (m Model) summable() bool {
	decomposes := m.Gaps == nil && len(m.Knowledge.Paths) == 0
	return decomposes && math.Pow(3, float64(m.variables()))*math.Pow(levels, float64(len(m.experts()))) <= mostExactSteps
}

// sumExactly returns the posterior as a batch, or nil if stopped. It leaves the trust at the lowest level.
func (c *chain) sumExactly() *batch {
	n, sum := c.variables(), newTally(c.variables(), len(c.trust.experts))
	scores, families := c.scoreAllFamilies(), matrix(n, 1<<n)
	unit := impossible // the log of the weight that counts as 1 in the sum
	clear(c.trust.level)
	for more := true; more; more = c.trust.nextLevels() {
		if !c.proceed() {
			return nil
		}
		c.trust.weigh(c.weights)
		for child := range n {
			weighFamilies(families[child], scores[child], c.weights[child])
		}
		log, arcs := sumGraphs(families)
		if log += c.trust.logPriorOfNoArcs(); log > unit {
			sum.scale(math.Exp(unit - log))
			unit = log
		}
		weight := math.Exp(log - unit)
		for _, pair := range pairs(n) {
			forward, reverse := max(0, arcs[pair.To][pair.From]), max(0, arcs[pair.From][pair.To])
			p := c.trust.withWeakLinks(pair, belief.Distribution{forward, reverse, max(0, 1-forward-reverse)})
			sum.visit(pair, belief.Distribution{weight * p[0], weight * p[1], weight * p[2]})
		}
		for expert, level := range c.trust.level {
			sum.trusts[expert].add(trustAt(level), weight)
		}
	}
	return new(sum.batch(c.graph))
}

// scoreAllFamilies scores each node with each set of parents that it may have.
func (c *chain) scoreAllFamilies() [][]float64 {
	scores := matrix(c.variables(), 1<<c.variables())
	for child := range scores {
		var allowed subset
		for v, weight := range c.catalogue.weights[child] {
			if weight != impossible {
				allowed |= 1 << v
			}
		}
		for s := range subset(len(scores[child])) {
			if scores[child][s] = impossible; s&^allowed == 0 && bits.OnesCount32(uint32(s)) <= c.room[child] && c.proceed() {
				c.buffer = s.members(c.buffer)
				scores[child][s] = c.scorer.Family(child, c.buffer)
			}
		}
	}
	return scores
}

// weighFamilies adds the weights of its members to the score of each set.
func weighFamilies(families, scores, weights []float64) {
	families[0] = 0
	for s := subset(1); int(s) < len(families); s++ {
		families[s] = families[s&(s-1)] + weights[s.lowest()]
	}
	for s, score := range scores {
		families[s] += score
	}
}
