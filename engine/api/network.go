package api

import (
	"context"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/table"
	"credence/engine/internal/format/blueprint"
	"credence/engine/internal/model/network"
)

// network reads a network file that has tables.
func (e *Engine) network(file File) (*network.Network, error) {
	doc, err := e.document(file)
	if err != nil {
		return nil, err
	}
	return doc.Network, refusal(doc.CheckTables(file.Name))
}

// blueprint writes out a network file for editing.
func (e *Engine) blueprint(_ context.Context, file File) (Blueprint, error) {
	net, err := e.network(file)
	if err != nil {
		return Blueprint{}, err
	}
	nodes, err := blueprint.Of(net)
	return Blueprint{lists.Map(nodes, func(node blueprint.Node) TypedNode { return TypedNode(node) })}, refusal(err)
}

// flaws judges a blueprint's rows, and refuses one whose structure is no network's.
func (*Engine) flaws(_ context.Context, b Blueprint) (Flaws, error) {
	_, flaws, err := blueprint.Build(lists.Map(b.Nodes, func(node TypedNode) blueprint.Node { return blueprint.Node(node) }))
	return Flaws{lists.Map(flaws, func(flaw blueprint.Flaw) Flaw { return Flaw(flaw) })}, refusal(err)
}

// Sample draws rows from a network, as CSV.
func (e *Engine) Sample(_ context.Context, request SampleRequest) (Text, error) {
	net, err := e.network(request.Network)
	if err == nil {
		err = refusal(net.CheckSampleSize(request.Rows))
	}
	if err != nil {
		return Text{}, err
	}
	return Text{table.CSV(net.Sample(request.Rows, network.Seeded(request.Seed)).Records())}, nil
}
