package posterior

import (
	"slices"

	"credence/engine/internal/dag"
)

// maxMoved is how many parents one regrouping may move.
const (
	maxMoved = 3
	subsets  = 1 << maxMoved // sets of them, as bit masks
)

// regroup takes an arc into the child and draws, all at once, its direction and
// which of its two ends each of a few of their other parents points to: one, the
// other or both. That crosses in one step between graphs that fit alike but lie
// several poor graphs apart, as the edge reversal of Grzegorczyk and Husmeier
// (2008) does, with a few dozen look-ups.
func (c *chain) regroup(child int) {
	if len(c.graph.Parents(child)) == 0 {
		return
	}
	arc := dag.Arc{From: pick(c, c.graph.Parents(child)), To: child}
	for _, p := range c.graph.Parents(child) {
		if p != arc.From && c.paths.Leads(c.graph, arc.From, p) {
			return
		}
	}
	ends := [2]int{arc.From, arc.To}
	var store [16]int
	moved := c.movable(store[:0], ends)
	c.remove(arc)
	for _, p := range moved {
		c.remove(dag.Arc{From: p, To: ends[0]})
		c.remove(dag.Arc{From: p, To: ends[1]})
	}

	// Every outcome: the end that is the tail, the tail's share of the moved parents and the head's.
	var outcomes [2 * 27][3]uint8
	var logs [len(outcomes)]float64
	count, all := 0, 1<<len(moved)-1
	for tail := range ends {
		asTail := c.weighSubsets(ends[tail], moved)
		asHead := c.weighSubsets(ends[1-tail], moved, ends[tail])
		for t := 0; t <= all; t++ {
			for h := 0; h <= all; h++ {
				if t|h == all {
					outcomes[count], logs[count] = [3]uint8{uint8(tail), uint8(t), uint8(h)}, asTail[t]+asHead[h]
					count++
				}
			}
		}
	}
	outcome := outcomes[drawFromLogs(logs[:count], c.random.Float64())]
	tail, head := ends[outcome[0]], ends[1-outcome[0]]
	c.add(dag.Arc{From: tail, To: head})
	for i, p := range moved {
		if outcome[1]>>i&1 == 1 {
			c.add(dag.Arc{From: p, To: tail})
		}
		if outcome[2]>>i&1 == 1 {
			c.add(dag.Arc{From: p, To: head})
		}
	}
}

// movable picks parents of either end that no constraint ties down. Every outcome
// has the same ones to pick from.
func (c *chain) movable(free []int, ends [2]int) []int {
	for _, end := range ends {
		for _, p := range c.graph.Parents(end) {
			if p != ends[0] && !slices.Contains(free, p) && !c.Knowledge.MustLink(p, ends[0]) && !c.Knowledge.MustLink(p, ends[1]) {
				free = append(free, p)
			}
		}
	}
	for len(free) > maxMoved {
		drop := c.random.IntN(len(free))
		free = slices.Delete(free, drop, drop+1)
	}
	return free
}

// weighSubsets weighs v's family with each set of the moved parents, and the tail if v is the head.
func (c *chain) weighSubsets(v int, moved []int, tail ...int) (logs [subsets]float64) {
	for subset := range 1 << len(moved) {
		c.buffer = append(append(c.buffer[:0], c.graph.Parents(v)...), tail...)
		for i, p := range moved {
			if subset>>i&1 == 1 {
				c.buffer = append(c.buffer, p)
			}
		}
		logs[subset] = c.family(v, c.buffer)
		if len(tail) > 0 { // the chance of picking this arc among the head's, which keeps the draw exact
			logs[subset] -= c.logCount[len(c.buffer)]
		}
	}
	return logs
}
