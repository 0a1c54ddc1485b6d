// Package experiment simulates samples and experts from a known network,
// measures what is learned from them, and weighs the differences between methods.
package experiment

import (
	"math/rand/v2"
	"slices"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/network"
	"credence/engine/internal/model/score"
)

// World is a true network. Its variables are numbered in the canonical order,
// as a learner's are. It is not safe for concurrent use.
type World struct {
	Names []string
	Graph *dag.Graph

	net   *network.Network
	truth *infer.Truth
}

// NewWorld returns the world in which net is true.
func NewWorld(net *network.Network) *World {
	given := dataset.Names(net.Variables())
	w := &World{slices.Sorted(slices.Values(given)), dag.New(len(given)), net, infer.NewTruth(net)}
	for _, a := range net.Graph().Arcs() {
		w.Graph.Add(slices.Index(w.Names, given[a.From]), slices.Index(w.Names, given[a.To]))
	}
	return w
}

// Repetition is the source of every random choice in one repetition of an experiment.
type Repetition struct {
	Seed   uint32
	Number int
}

// The purposes for which a repetition draws. Each has a stream of its own.
const (
	forSample = iota
	forExpert
	forSearch
)

func (r Repetition) random(purpose, rows int) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(r.Seed)<<32|uint64(r.Number), uint64(purpose)<<32|uint64(rows)))
}

// SearchSeed is the seed that every method gets.
func (r Repetition) SearchSeed() uint32 { return r.random(forSearch, 0).Uint32() }

// Sample is some rows of a world.
type Sample struct {
	// Data has only the states that occur, like a table that a user opens.
	Data *dataset.Dataset

	world *World
	full  *dataset.Dataset // with every state of the network
	bic   *score.Scorer
}

// Sample draws a repetition's sample of that size.
func (w *World) Sample(r Repetition, rows int) *Sample {
	full := w.net.Sample(rows, r.random(forSample, rows)).Arranged()
	columns := make([]*dataset.Column, full.Len())
	for v, column := range full.Columns {
		columns[v] = withoutUnseenStates(column)
	}
	data := dataset.New(columns)
	return &Sample{data, w, full, score.New(data, score.BIC)}
}

func withoutUnseenStates(column *dataset.Column) *dataset.Column {
	seen := &dataset.Column{Variable: dataset.Variable{Name: column.Name}, Codes: make([]uint8, len(column.Codes))}
	recoded := make([]uint8, len(column.States))
	for code, state := range column.States {
		if slices.Contains(column.Codes, uint8(code)) {
			recoded[code] = uint8(len(seen.States))
			seen.States = append(seen.States, state)
		}
	}
	for row, code := range column.Codes {
		seen.Codes[row] = recoded[code]
	}
	return seen
}

// Measures are the paper's three judgements of a learned graph.
type Measures struct {
	BIC     float64
	KL      float64
	Hamming int
}

// Measure judges a graph learned from the sample. Its tables are fitted with one
// imaginary row over all the network's states, seen or not, which keeps KL finite.
func (s *Sample) Measure(g *dag.Graph) (Measures, error) {
	fitted, err := fit.Network(s.full, g, 1)
	if err != nil {
		return Measures{}, err
	}
	kl, err := s.world.truth.KL(fitted)
	return Measures{s.bic.Graph(g), kl, dag.Compare(g, s.world.Graph).Hamming()}, err
}
