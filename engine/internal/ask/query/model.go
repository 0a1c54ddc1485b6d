// Package query asks a network what is likely, given what was seen and what
// was done, and puts the limits of each answer in words.
package query

import (
	"context"
	"fmt"
	"strings"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/memo"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/prepare"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
)

// Model is a network with what its queries share. It is not safe for concurrent use.
type Model struct {
	Net   *network.Network
	Names names.Index
	// Binners has, for each variable in bins, the way to a number's bin. They start from the states' names.
	Binners []prepare.Binner
	// Columns has, for each number of a table, the column that it was read from.
	Columns map[int]*prepare.Column
	// LeftOut are the arcs of the graph that its tables had no room for.
	LeftOut []dag.Arc
	// Roles are those of the table that it was learned from.
	Roles dataset.Roles

	data      *dataset.Dataset
	solver    *infer.Solver
	baselines memo.Latest[uint32, infer.Estimate] // by seed
}

// NewModel takes the data that the tables were fitted to, with a column for each node, or nil.
func NewModel(net *network.Network, data *dataset.Dataset) *Model {
	m := outlineOf(net)
	if m.data, m.solver = data, infer.NewSolver(net); data != nil {
		m.Names, m.Roles = data.Index(), data.Roles
	}
	return m
}

// NewOutline returns a model without tables. It reads conditions and the graph, and leaves answers to an ensemble.
func NewOutline(data *dataset.Dataset, g *dag.Graph) *Model {
	net := &network.Network{}
	for v, variable := range data.Variables() {
		net.Nodes = append(net.Nodes, network.Node{Variable: variable, Parents: g.Parents(v)})
	}
	m := outlineOf(net)
	m.Names, m.Roles = data.Index(), data.Roles
	return m
}

func outlineOf(net *network.Network) *Model {
	variables := net.Variables()
	return &Model{Net: net, Names: names.NewIndex(dataset.Names(variables)), Binners: lists.Map(variables, prepare.BinnerOf), Columns: map[int]*prepare.Column{}}
}

// Graph is the whole graph, with the arcs that were left out.
func (m *Model) Graph() *dag.Graph {
	return dag.New(len(m.Net.Nodes), append(m.Net.Graph().Arcs(), m.LeftOut...)...)
}

// Omissions names the arcs that were left out, in one note or none.
func (m *Model) Omissions() []string {
	const mostNamed = 5
	if len(m.LeftOut) == 0 {
		return nil
	}
	named := m.LeftOut[:min(len(m.LeftOut), mostNamed)]
	list := strings.Join(lists.Map(named, func(a dag.Arc) string { return m.Names.Spell(a) }), ", ")
	if more := len(m.LeftOut) - len(named); more > 0 {
		list += " and " + words.Counted(more, "other")
	}
	return []string{fmt.Sprintf("The tables leave out %s: a variable with more parents than a table can hold keeps the strongest. "+
		"Fewer bins or states make room for more.", list)}
}

// unconditional is the answer with nothing set. It is kept unless it was cut short.
func (m *Model) unconditional(ctx context.Context, seed uint32) (infer.Estimate, error) {
	estimate, err := m.baselines.Get(seed, func() (infer.Estimate, error) { return Scenario{Model: m}.estimate(ctx, seed) })
	if estimate.Stopped {
		m.baselines = memo.Latest[uint32, infer.Estimate]{}
	}
	return estimate, err
}
