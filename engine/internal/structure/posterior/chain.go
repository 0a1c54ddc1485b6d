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

	proposal  *proposal
	catalogue *catalogue
	block     *block
	tally     *tally
	surveyed  []surveyed
	paths     *dag.Pathfinder
	buffer    []int
}

// Advance runs a chain for one more segment, or for its first if from is nil. The
// outcome depends only on the model, its seed and the index, and not on the effort.
// When ctx ends it returns from, or failing that a rough checkpoint.
// It reports the share of the budget that is spent, very often.
func (m Model) Advance(ctx context.Context, index int, from *Checkpoint, report func(done float64, g *dag.Graph)) *Checkpoint {
	if from.rounds() == 0 {
		from = nil
	}
	c := m.newChain(ctx, index, from)
	c.proceed = func() bool {
		report(m.shareOfBudget(float64(c.rounds)+c.intoRound), c.graph)
		return ctx.Err() == nil
	}
	var batches []batch
	length := firstRounds / batchesKept
	if from == nil {
		c.intoRound = -1
		c.warmUp()
	} else {
		batches, length = halved(from.Batches), 2*from.Batches[0].Rounds
		c.proposal.adapt(batches...)
		c.rescoreCatalogue()
	}
	for len(batches) < batchesKept && c.proceed() {
		batches = append(batches, c.runBatch(length))
	}
	switch saved := c.checkpoint(batches); {
	case ctx.Err() == nil && from != nil:
		saved.FirstSegment = from.FirstSegment
		return saved
	case ctx.Err() == nil:
		if index == 0 {
			saved.FirstSegment = &halved(halved(batches))[0]
		}
		return saved
	case from != nil:
		return from
	default:
		return &Checkpoint{Rough: true, Batches: []batch{c.roughBatch()}}
	}
}

func (m Model) newChain(ctx context.Context, index int, from *Checkpoint) *chain {
	n := m.variables()
	c := &chain{
		Model: m, random: rand.New(rand.NewPCG(m.Seed, uint64(from.rounds()*Chains+index))),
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
		cells, c.rounds = from.Cells, warmUpRounds+from.rounds()
	}
	if m.Gaps != nil {
		c.filling = m.Gaps.Fill(cells, c.random)
		c.scorer = c.filling
	} else {
		c.scorer = m.Scoring(ctx)
	}
	return c
}

// warmUp lets the data come in by degrees, as if the table grew from a few rows
// to its full size, so that the chain is not trapped by its first arcs.
func (c *chain) warmUp() {
	const (
		annealed  = 0.8 // share of the warm-up
		firstRows = 30
	)
	start := min(1, firstRows/float64(c.Rows))
	c.startCatalogue()
	for c.rounds < warmUpRounds && c.proceed() {
		c.tally.reset()
		c.survey()
		c.proposal.adapt(c.tally.batch(c.graph))
		for sweep := 0; sweep < sweepsPerRound && c.proceed(); sweep++ {
			warmed := (float64(c.rounds) + float64(sweep)/sweepsPerRound) / warmUpRounds
			c.inverseTemperature = math.Pow(start, max(0, 1-warmed/annealed))
			c.sweep()
			c.growCatalogue()
		}
		c.proposal.adapt(c.tally.batch(c.graph))
		c.rounds, c.intoRound = c.rounds+1, 0
		c.settleCells()
	}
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

// sweep redraws each part of the state about once. Every step leaves the posterior unchanged.
func (c *chain) sweep() {
	if c.sweeps++; c.filling != nil && c.rounds >= warmUpRounds && c.sweeps%c.sweepsPerFilling() == 0 {
		c.refill()
	}
	c.intoRound += (1 - surveyShare) / sweepsPerRound
	c.trust.resample(c.graph, c.weights, c.random, c.tally.trusts)
	for redrawn := 0; redrawn < c.present() && c.proceed(); {
		redrawn += c.redrawBlock(c.anyBlockSize())
	}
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
