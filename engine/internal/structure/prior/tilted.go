package prior

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// tiltedChain samples DAGs in proportion to the product of their believed
// states' multipliers; with multipliers of 1 it is uniform.
//
// Most DAGs are dense, so changing single pairs hardly ever moves a variable far
// in their order. The chain therefore keeps a graph over seats, and also lets
// two variables trade seats, which the uniform distribution does not notice.
type tiltedChain struct {
	pairs       []belief.Belief
	firstPath   int                   // the pairs from here on are about paths
	logs        [][3]float64          // the logarithms of the multipliers
	multipliers []belief.Distribution // 0 for a state ruled out
	pairsOf     [][]int               // for each variable, indices into pairs
	believed    *dag.Graph
	seat        []int
	children    []uint64 // of each seat
	below       closure  // of children; kept only if there are paths
	random      *rand.Rand
}

func newTiltedChain(k *belief.Knowledge, pairs []belief.Belief, seed uint64) *tiltedChain {
	n := len(k.Names)
	c := &tiltedChain{
		pairs: pairs, logs: make([][3]float64, len(pairs)), multipliers: make([]belief.Distribution, len(pairs)),
		pairsOf: make([][]int, n), believed: k.Believed(), seat: make([]int, n), children: make([]uint64, n),
		random: rand.New(rand.NewPCG(seed, 0)),
	}
	for seat, v := range k.Required.Order() {
		c.seat[v] = seat
	}
	start := dag.New(n)
	for i, b := range pairs {
		c.tilt(i, [3]float64{math.Log(b.P[0]), math.Log(b.P[1]), math.Log(b.P[2])})
		from, to := b.Pair.From, b.Pair.To
		c.pairsOf[from], c.pairsOf[to] = append(c.pairsOf[from], i), append(c.pairsOf[to], i)
		if !b.IsPath {
			c.firstPath++
		}
		if c.seat[from] > c.seat[to] {
			from, to = to, from
		}
		if !b.IsPath && k.MustLink(from, to) {
			start.Add(from, to)
		}
	}
	for _, arc := range k.Connect(start, func(dag.Arc) float64 { return 1 }).Arcs() {
		c.children[c.seat[arc.From]] |= 1 << c.seat[arc.To]
	}
	c.below = closureOf(c.children)
	return c
}

func (c *tiltedChain) tilt(i int, logs [3]float64) {
	c.logs[i], c.multipliers[i] = logs, belief.Distribution{math.Exp(logs[0]), math.Exp(logs[1]), math.Exp(logs[2])}
}

// marginals runs the chain and estimates the distribution of each believed pair.
func (c *tiltedChain) marginals(sweeps int) []belief.Distribution {
	seen, n := make([]belief.Distribution, len(c.pairs)), len(c.seat)
	for range sweeps {
		for i, b := range c.pairs {
			var odds belief.Distribution
			if b.IsPath {
				odds[c.state(i)] = 1
			} else {
				odds = c.redraw(b.Pair, c.multipliers[i])
			}
			total := (odds[0] + odds[1] + odds[2]) * float64(sweeps)
			for state := range odds {
				seen[i][state] += odds[state] / total
			}
		}
		for a := range n {
			b := (a + 1 + c.random.IntN(n-1)) % n
			if !c.believed.Linked(a, b) {
				c.redraw(dag.Arc{From: a, To: b}, belief.Distribution{1, 1, 1})
			}
			c.trade(a, c.random.IntN(n))
		}
	}
	return seen
}

// redraw is a Gibbs step on one pair. It returns the odds that it drew from.
func (c *tiltedChain) redraw(pair dag.Arc, odds belief.Distribution) belief.Distribution {
	a, b := c.seat[pair.From], c.seat[pair.To]
	c.children[a] &^= 1 << b
	c.children[b] &^= 1 << a
	var state belief.State
	switch {
	case c.leads(a, b): // an arc beside a path opens no other
		odds[belief.Reverse] = 0
		state = odds.Draw(c.random)
	case c.leads(b, a):
		odds[belief.Forward] = 0
		state = odds.Draw(c.random)
	case c.firstPath < len(c.pairs):
		closures := c.pathOdds(a, b, &odds)
		state = odds.Draw(c.random)
		c.below = closures[state]
	default:
		state = odds.Draw(c.random)
	}
	if arc, linked := state.Arc(dag.Arc{From: a, To: b}); linked {
		c.children[arc.From] |= 1 << arc.To
	}
	return odds
}

func (c *tiltedChain) leads(from, to int) bool {
	var visited uint64
	reached := c.children[from]
	for reached != visited && reached>>to&1 == 0 {
		next := bits.TrailingZeros64(reached &^ visited)
		visited, reached = visited|1<<next, reached|c.children[next]
	}
	return reached>>to&1 != 0
}

// trade is a Metropolis step that exchanges the seats of two variables.
func (c *tiltedChain) trade(a, b int) {
	before := c.logWeight(a, b)
	c.seat[a], c.seat[b] = c.seat[b], c.seat[a]
	if c.logWeight(a, b)-before < -c.random.ExpFloat64() {
		c.seat[a], c.seat[b] = c.seat[b], c.seat[a]
	}
}

// logWeight sums over the believed pairs that hold a or b.
func (c *tiltedChain) logWeight(a, b int) (sum float64) {
	for _, i := range c.pairsOf[a] {
		sum += c.logs[i][c.state(i)]
	}
	for _, i := range c.pairsOf[b] {
		if pair := c.pairs[i].Pair; pair.From != a && pair.To != a {
			sum += c.logs[i][c.state(i)]
		}
	}
	return sum
}

func (c *tiltedChain) state(i int) belief.State {
	if i >= c.firstPath {
		return c.stateIn(c.below[:], i)
	}
	return c.stateIn(c.children, i)
}

// stateIn returns the state of a believed pair, given the seats that each seat leads to.
func (c *tiltedChain) stateIn(next []uint64, i int) belief.State {
	a, b := c.seat[c.pairs[i].Pair.From], c.seat[c.pairs[i].Pair.To]
	switch {
	case next[a]>>b&1 != 0:
		return belief.Forward
	case next[b]>>a&1 != 0:
		return belief.Reverse
	default:
		return belief.None
	}
}
