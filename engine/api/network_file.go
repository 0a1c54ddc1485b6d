package api

import (
	"context"
	"io"

	"credence/engine/internal/ask/query"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/model/network"
)

// Formats lists the kinds of network file.
func (*Engine) Formats(context.Context, struct{}) (Formats, error) {
	return Formats{lists.Map(netfile.Formats, func(f *netfile.Format) Format {
		return Format{f.Name, f.Label, f.OpensIn, f.Extensions, f.Tables}
	})}, nil
}

// document reads a network file of any format, with or without tables.
func (e *Engine) document(file File) (*netfile.Document, error) {
	return read(e, file, func(source *io.SectionReader) (*netfile.Document, error) { return netfile.Load(file.Name, source) })
}

// ReadNetwork describes a network file, a list of arcs or a matrix.
func (e *Engine) ReadNetwork(ctx context.Context, file GraphFile) (NetworkFile, error) {
	g, err := e.graph(ctx, file.File, "", file.Columns)
	if err != nil {
		return NetworkFile{}, err
	}
	doc := g.Network
	if doc == nil {
		variables := lists.Map(g.Variables, func(name string) Variable { return Variable{name, []string{}} })
		return NetworkFile{Format: "arcs", Variables: variables, Arcs: copied(arcsFrom(g.Arcs())), Positions: []NodePosition{}, Notes: copied(g.Notes), SelectedBy: g.Selected()}, nil
	}
	result := NetworkFile{
		Name: doc.Name, Format: doc.Format.Name, Tables: doc.Format.Tables,
		Arcs: arcsOf(doc), Positions: []NodePosition{}, Notes: copied(doc.Notes), SelectedBy: g.Selected(),
	}
	for _, pair := range doc.Confounded {
		result.Confounded = append(result.Confounded, Arc{From: doc.Nodes[pair.From].Name, To: doc.Nodes[pair.To].Name})
	}
	for v, node := range doc.Nodes {
		result.Variables = append(result.Variables, Variable{node.Name, copied(node.States)})
		if at, placed := doc.Positions[v]; placed {
			result.Positions = append(result.Positions, NodePosition{node.Name, at.X, at.Y})
		}
	}
	return result, nil
}

func arcsOf(doc *netfile.Document) []Arc {
	return nameArcs(indexOf(doc.Variables()), doc.Graph().Arcs())
}

// WriteNetwork returns a model as the text of a file.
func (e *Engine) WriteNetwork(ctx context.Context, request WriteNetworkRequest) (WrittenNetwork, error) {
	format, err := netfile.Named(request.Format)
	if err != nil {
		return WrittenNetwork{}, refusal(err)
	}
	doc, notes, err := e.modelDocument(ctx, request.Model, format)
	if err == nil && format.Tables && doc.Format != nil {
		err = refusal(doc.CheckTables(request.Model.Network.Name))
	}
	if err != nil {
		return WrittenNetwork{}, err
	}
	n := indexOf(doc.Variables())
	for _, at := range request.Positions {
		if v, known := n.Exactly(at.Variable); known {
			doc.Positions[v] = netfile.Point{X: at.X, Y: at.Y}
		}
	}
	if fitted := request.Model.Fitted; fitted != nil {
		ofRoles, err := e.unroll(ctx, *fitted, doc, format.Tables)
		if err != nil {
			return WrittenNetwork{}, err
		}
		notes = append(notes, ofRoles...)
	}
	text, renamings := format.Write(doc)
	return WrittenNetwork{
		Text: text, Extension: format.Extensions[0], Notes: append(format.Cautions(doc), notes...),
		Renamings: lists.Map(renamings, func(r netfile.Renaming) Renaming { return Renaming(r) }),
	}, nil
}

// modelDocument is build with its notes, but keeps a file's positions, and fits no tables for a format that holds none.
func (e *Engine) modelDocument(ctx context.Context, model Model, format *netfile.Format) (doc *netfile.Document, notes []string, err error) {
	doc = &netfile.Document{Positions: map[int]netfile.Point{}}
	switch {
	case model.Network != nil && model.Fitted == nil:
		doc, err = e.document(*model.Network)
		return doc, nil, err
	case model.Network == nil && model.Fitted != nil && !format.Tables:
		doc.Network, err = e.bareNetwork(ctx, *model.Fitted)
	default:
		var m *query.Model
		if m, err = e.build(ctx, model); err == nil {
			doc.Network, notes = m.Net, m.Omissions()
		}
	}
	if err == nil {
		doc.Confounded, err = findConfounded(indexOf(doc.Variables()), model.Fitted.Knowledge.Confounded)
	}
	if err == nil {
		doc.SelectedBy, err = findSelectedBy(indexOf(doc.Variables()), model.Fitted.Knowledge.SelectedBy)
	}
	return doc, notes, err
}

// bareNetwork has every arc of a graph, and no tables.
func (e *Engine) bareNetwork(ctx context.Context, fitted Fitted) (*network.Network, error) {
	t, g, err := e.taskWithGraph(ctx, fitted.LearnRequest, fitted.Arcs)
	if err != nil {
		return nil, err
	}
	net := &network.Network{}
	for v, variable := range t.Data.Variables() {
		net.Nodes = append(net.Nodes, network.Node{Variable: variable, Parents: g.Parents(v)})
	}
	return net, nil
}
