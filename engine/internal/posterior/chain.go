// Package posterior averages over graphs, and over how far to trust each
// expert, by Markov chain Monte Carlo. docs/method.md states the model.
package posterior

import (
	"context"
	"math"
	"math/rand/v2"

	"credence/engine/internal/dag"
	"credence/engine/internal/search"
)

// Chains is how many independent chains make one answer.
const Chains = 4

// The schedule of a chain at effort 1.
const (
	warmUpRounds   = 10
	talliedRounds  = 14
	sweepsPerRound = 20 // each of one step for each variable
	fewestSteps    = 10 // in a sweep
)

// Model is a posterior to draw from. Each pair starts from a sparse base prior.
type Model struct {
	*search.Problem
	// Rows is the size of the sample, which sets how hot a chain starts.
	Rows int
	// Trusting has the beliefs count as far as their experts prove trustworthy,
	// on top of the problem's fixed prior.
	Trusting bool
	// Effort multiplies the length of each chain.
	Effort int
}

// chain is the state of one sampler.
type chain struct {
	Model
	random  *rand.Rand
	graph   *dag.Graph
	weights [][]float64 // [to][from]: log prior odds against no link, or −∞
	room    []int       // the most parents that each node may have
	trust   *trust
	agenda  *agenda
	tally   *Tally
	// inverseTemperature is the power of the likelihood: below 1 only while warming up.
	inverseTemperature float64
	// extended[v] is the scorer's Extensions of v's family, or nil if not at hand.
	extended [][]float64
	current  []float64 // the score of that family itself, where extended is at hand
	logCount []float64 // ln i
	paths    *dag.Pathfinder
	buffer   []int
}

// Run runs one of the chains, which depends only on the model, its seed and the
// index. When ctx ends, it returns what it has. It reports the share done, very often.
func (m Model) Run(ctx context.Context, index int, report func(done float64, g *dag.Graph)) *Tally {
	c := m.newChain(index)
	warmUp, rounds := warmUpRounds*m.Effort, (warmUpRounds+talliedRounds)*m.Effort
	n := c.graph.Len()
	steps := sweepsPerRound * max(n, fewestSteps)
	for round := range rounds {
		if round <= warmUp {
			c.inverseTemperature = c.inverseTemperatureAt(float64(round) / float64(warmUp))
			c.agenda.learn(c.tally)
			c.tally = newTally(n, len(c.trust.experts))
		}
		proceed := func() bool {
			report(float64(round)/float64(rounds), c.graph)
			return ctx.Err() == nil
		}
		c.survey(proceed)
		for step := 0; step < steps && (step%16 != 0 || proceed()); step++ {
			c.step()
			if step%(2*n) == 0 {
				c.trust.resample(c.graph, c.weights, c.random, c.tally)
			}
		}
		if ctx.Err() != nil {
			break
		}
	}
	c.tally.finish(c.graph)
	return c.tally
}

func (m Model) newChain(index int) *chain {
	n := len(m.Knowledge.Names)
	c := &chain{
		Model: m, random: rand.New(rand.NewPCG(m.Seed, uint64(index))), graph: m.Repair(nil),
		weights: make([][]float64, n), room: make([]int, n), extended: make([][]float64, n), current: make([]float64, n),
		agenda: newAgenda(m.Knowledge), paths: dag.NewPathfinder(n), trust: newTrust(m),
	}
	c.tally = newTally(n, len(c.trust.experts))
	for to := range n {
		c.weights[to] = make([]float64, n)
		for from := range n {
			c.weights[to][from] = c.trust.fixedWeight(from, to)
		}
		c.room[to] = max(m.MaxParents, len(c.graph.Parents(to)))
		if m.MaxParents == 0 {
			c.room[to] = n
		}
	}
	for i := range n {
		c.logCount = append(c.logCount, math.Log(float64(i)))
	}
	c.trust.weigh(c.weights)
	return c
}

// inverseTemperatureAt lets the data come in by degrees, as if the table grew from a few
// rows to its full size, so that the chain is not trapped by its first arcs.
func (c *chain) inverseTemperatureAt(warmedUp float64) float64 {
	const (
		annealed  = 0.8 // share of the warm-up
		firstRows = 30
	)
	start := min(1, firstRows/float64(c.Rows))
	return math.Pow(start, max(0, 1-warmedUp/annealed))
}

// step makes one move of each kind. Each leaves the posterior unchanged.
func (c *chain) step() {
	n := c.graph.Len()
	for range 2 {
		if pair, ok := c.agenda.draw(c.random); ok {
			c.redraw(pair)
		}
	}
	c.swapParent(c.random.IntN(n))
	c.regroup(c.random.IntN(n))
}

// survey redraws every pair. It counts all candidate parents of a node in one
// pass, which is much cheaper than one by one.
func (c *chain) survey(proceed func() bool) {
	for b := 1; b < c.graph.Len(); b++ {
		for a := range b {
			for _, v := range [2]int{a, b} {
				if c.extended[v] == nil && len(c.graph.Parents(v)) < c.room[v] {
					if !proceed() {
						return
					}
					c.extended[v], c.current[v] = c.Scorer.Extensions(v, c.graph.Parents(v)), c.Scorer.Family(v, c.graph.Parents(v))
				}
			}
			c.redraw(dag.Arc{From: a, To: b})
		}
	}
}
