package posterior

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/search"
)

// chain is the state of one sampler.
type chain struct {
	Model
	scorer  search.Scorer
	filling Filling // nil if no cell is missing
	random  *rand.Rand
	// proceed reports progress, and whether the run is still wanted.
	proceed func() bool

	graph *dag.Graph
	trust *trust
	// inverseTemperature is the power of the likelihood: below 1 only while warming up.
	inverseTemperature float64
	weights            [][]float64 // [to][from]: log prior odds against no link, or −∞
	room               []int       // the most parents that each node may have
	rounds, sweeps     int         // how many have been run so far
	intoRound          float64     // the share of the next round that is done

	proposal *proposal
	// riftWidth sums the squares of the rifts that the bridges span.
	bridges   []bridge
	riftWidth float64
	catalogue *catalogue
	block     *block
	tally     *tally
	surveyed  []surveyed
	paths     *dag.Pathfinder
	buffer    []int
}

// Advance runs one of the chains for one more segment. No other may be behind it. The outcome depends only on the
// model, its seed and the index, and not on the effort. When ctx ends it returns the chain as it was, or failing
// that a rough checkpoint. It reports the share of the budget that is spent, very often.
func (m Model) Advance(ctx context.Context, index int, chains [Chains]*Checkpoint, report func(done float64, g *dag.Graph)) *Checkpoint {
	from := chains[index]
	if from.segments() == 0 {
		from = nil
	}
	c := m.newChain(ctx, index, from)
	c.proceed = func() bool {
		report(m.shareOfBudget(float64(c.rounds)+c.intoRound), c.graph)
		return ctx.Err() == nil
	}
	var batches, findings []batch
	if from == nil {
		findings = []batch{c.warmUp()}
	} else {
		findings = slices.Clip(from.Findings)
		c.learnFrom(findingsOf(chains, from.segments()))
		c.rescoreCatalogue()
	}
	if from != nil || m.summable() { // a lone chain has nothing to wait for
		batches = c.doubled(from)
		findings = append(findings, batches[len(batches)-1])
	}
	switch saved := c.checkpoint(batches, findings); {
	case ctx.Err() == nil:
		return saved
	case from != nil:
		return from
	default:
		return &Checkpoint{Rough: true, Batches: []batch{c.roughBatch()}}
	}
}

// doubled runs a segment twice as long as the last, and returns the batches of the two. Earlier ones count as warm-up.
func (c *chain) doubled(from *Checkpoint) (batches []batch) {
	length := firstRounds / batchesKept
	if from.rounds() > 0 {
		batches, length = []batch{joined(from.Batches[1:])}, 2*from.Batches[0].Rounds
	}
	for len(batches) < batchesKept {
		batches = append(batches, c.runBatch(length))
	}
	return batches
}

func (m Model) newChain(ctx context.Context, index int, from *Checkpoint) *chain {
	n := m.variables()
	c := &chain{
		Model: m, random: rand.New(rand.NewPCG(m.Seed, uint64(from.segments()*Chains+index))),
		graph: m.Repair(nil), trust: newTrust(m), inverseTemperature: 1, room: make([]int, n),
		proposal: newProposal(n, nil), block: newBlock(n), surveyed: make([]surveyed, n), paths: dag.NewPathfinder(n),
	}
	c.tally = newTally(n, len(c.trust.experts))
	for v := range m.present() {
		if c.room[v] = max(m.MaxParents, len(c.graph.Parents(v))); m.MaxParents == 0 {
			c.room[v] = n
		}
	}
	c.weights = c.trust.startingWeights()
	c.catalogue = newCatalogue(c.trust.highestWeights())
	var cells []byte
	if from != nil {
		c.restore(from)
		cells, c.rounds = from.Cells, roundsRun(from.rounds())
	}
	if m.Gaps != nil {
		c.filling = m.Gaps.Fill(cells, c.random)
		c.scorer = c.filling
	} else {
		c.scorer = m.Scoring(ctx)
	}
	return c
}

// warmUp lets the data come in by degrees, as if the table grew from a few rows to its full
// size, so that the chain is not trapped by its first arcs. It returns what the chain then sees.
func (c *chain) warmUp() batch {
	const firstRows = 30
	annealed := warmUpRounds - settlingRounds
	start := min(1, firstRows/float64(c.Rows))
	c.intoRound = -1
	c.startCatalogue()
	for c.rounds < annealed && c.proceed() {
		c.tally.reset()
		c.survey()
		c.proposal.adapt(c.tally.batch(c.graph))
		for sweep := 0; sweep < sweepsPerRound && c.proceed(); sweep++ {
			warmed := (float64(c.rounds) + float64(sweep+1)/sweepsPerRound) / float64(annealed)
			c.inverseTemperature = math.Pow(start, 1-warmed)
			c.sweep()
			c.growCatalogue()
		}
		c.proposal.adapt(c.tally.batch(c.graph))
		c.rounds, c.intoRound = c.rounds+1, 0
		c.settleCells()
	}
	return c.runBatch(settlingRounds)
}

// runBatch tallies some rounds, each a survey of all pairs and then sweeps.
func (c *chain) runBatch(rounds int) batch {
	c.tally.reset()
	var graphs [][]dag.Arc
	spacing := rounds * sweepsPerRound / graphsPerBatch
	for range rounds {
		c.survey()
		c.growCatalogue()
		for range sweepsPerRound {
			if !c.proceed() {
				return batch{}
			}
			if c.sweep(); c.sweeps%spacing == 0 {
				graphs = append(graphs, c.graph.Arcs())
			}
		}
		c.rounds, c.intoRound = c.rounds+1, 0
	}
	b := c.tally.batch(c.graph)
	b.Rounds, b.Graphs = rounds, graphs
	return b
}

// roughBatch is what a chain has to show when it is stopped early.
func (c *chain) roughBatch() batch {
	b := c.tally.batch(c.graph)
	b.Rounds, b.Graphs = 1, [][]dag.Arc{c.graph.Arcs()}
	return b
}

// sweep redraws about half of the state. Every step leaves the posterior unchanged.
func (c *chain) sweep() {
	if c.sweeps++; c.filling != nil && c.inverseTemperature == 1 && c.sweeps%c.sweepsPerFilling() == 0 {
		c.refill()
	}
	c.intoRound += (1 - surveyShare) / sweepsPerRound
	c.trust.resample(c.graph, c.weights, c.random, c.tally.trusts)
	for redrawn := 0; 2*redrawn < c.present(); c.redrawBlock() {
		redrawn += c.chooseBlock()
	}
	c.crossBridges()
	for _, p := range c.proposal.pairs {
		if c.random.Float64() < p.updateProbability() {
			c.redraw(p.Pair)
		}
	}
}

// accepts is the Metropolis–Hastings test.
func (c *chain) accepts(logRatio float64) bool {
	return logRatio >= 0 || logRatio > -c.random.ExpFloat64()
}

// setParents replaces a node's parents.
func (c *chain) setParents(child int, parents []int) {
	if slices.Equal(c.graph.Parents(child), parents) {
		return
	}
	c.trust.paths.changed()
	for len(c.graph.Parents(child)) > 0 {
		c.graph.Remove(c.graph.Parents(child)[0], child)
	}
	for _, p := range parents {
		c.graph.Add(p, child)
	}
}
