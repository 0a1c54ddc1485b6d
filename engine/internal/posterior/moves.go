package posterior

import (
	"math"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/network"
)

var impossible = math.Inf(-1)

// negligible is the log of odds too long to be worth an exponential or a search for cycles.
const negligible = -25

// redraw draws the state of a pair, From < To, given the rest of the graph, and
// tallies the distribution that it drew from.
func (c *chain) redraw(pair dag.Arc) {
	before := belief.StateIn(c.graph, pair)
	held, linked := before.Arc(pair)
	extended := c.extended[held.To]
	if linked {
		c.remove(held)
	}
	p := belief.Distribution{c.gain(pair), c.gain(pair.Reversed()), 0}
	floor := float64(negligible)
	if linked && c.Knowledge.MustLink(pair.From, pair.To) {
		p[belief.None], floor = impossible, impossible
	}
	for _, state := range [2]belief.State{belief.Forward, belief.Reverse} {
		if arc, _ := state.Arc(pair); state != before && (p[state] <= floor || c.paths.Leads(c.graph, arc.To, arc.From)) {
			p[state] = impossible
		}
	}
	normaliseLogs(p[:])
	c.tally.visit(pair, p)
	after := p.Draw(c.random)
	if arc, linked := after.Arc(pair); linked {
		c.add(arc)
	}
	if after == before {
		c.extended[held.To] = extended
	}
}

// gain is the log odds of an absent arc, cycles aside.
func (c *chain) gain(arc dag.Arc) float64 {
	parents, weight := c.graph.Parents(arc.To), c.weights[arc.To][arc.From]
	if weight == impossible || len(parents) >= c.room[arc.To] {
		return impossible
	}
	if extended := c.extended[arc.To]; extended != nil {
		return weight + c.inverseTemperature*(extended[arc.From]-c.current[arc.To])
	}
	c.buffer = append(append(c.buffer[:0], parents...), arc.From)
	return weight + c.inverseTemperature*(c.Scorer.Family(arc.To, c.buffer)-c.Scorer.Family(arc.To, parents))
}

// swapParent proposes one likely parent in place of another, which spares the
// chain the poor graphs with both or neither.
func (c *chain) swapParent(child int) {
	parents, likely := c.graph.Parents(child), c.agenda.likely
	if len(parents) == 0 || len(likely.Parents(child)) == 0 {
		return
	}
	old, fresh := pick(c, parents), pick(c, likely.Parents(child))
	if !likely.Has(old, child) || c.graph.Has(fresh, child) || c.Knowledge.MustLink(old, child) ||
		c.paths.Leads(c.graph, child, fresh) {
		return
	}
	c.buffer = append(dag.Without(c.buffer, parents, old), fresh)
	if math.Log(c.random.Float64()) < c.family(child, c.buffer)-c.family(child, parents) {
		c.remove(dag.Arc{From: old, To: child})
		c.add(dag.Arc{From: fresh, To: child})
	}
}

// family is the log posterior weight of a node's parents.
func (c *chain) family(child int, parents []int) float64 {
	var weight float64
	for _, p := range parents {
		weight += c.weights[child][p]
	}
	if weight == impossible || len(parents) > c.room[child] {
		return impossible
	}
	return weight + c.inverseTemperature*c.Scorer.Family(child, parents)
}

func (c *chain) add(arc dag.Arc) {
	c.graph.Add(arc.From, arc.To)
	c.extended[arc.To] = nil
}

func (c *chain) remove(arc dag.Arc) {
	c.graph.Remove(arc.From, arc.To)
	c.extended[arc.To] = nil
}

func pick(c *chain, nodes []int) int { return nodes[c.random.IntN(len(nodes))] }

// drawFromLogs draws an index in proportion to exp(logs[i]), and leaves the probabilities in logs.
func drawFromLogs(logs []float64, u float64) int {
	normaliseLogs(logs)
	return network.Draw(logs, u)
}

// normaliseLogs turns log weights into probabilities.
func normaliseLogs(logs []float64) {
	top, total := impossible, 0.0
	for _, x := range logs {
		if x > top {
			top = x
		}
	}
	for i, x := range logs {
		switch {
		case x == top:
			logs[i] = 1
		case x-top > negligible:
			logs[i] = math.Exp(x - top)
		default:
			logs[i] = 0
		}
		total += logs[i]
	}
	for i := range logs {
		logs[i] /= total
	}
}
