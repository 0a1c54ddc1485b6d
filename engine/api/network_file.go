package api

import (
	"context"
	"io"
	"slices"
	"strings"

	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
	"credence/engine/internal/netfile"
)

// Formats lists the kinds of network file.
func (*Engine) Formats(context.Context, struct{}) (Formats, error) {
	return Formats{lists.Map(netfile.Formats, func(f *netfile.Format) Format {
		return Format{f.Name, f.Label, f.OpensIn, f.Extensions, f.Tables, true}
	})}, nil
}

// document reads a network file of any format, with or without tables.
func (e *Engine) document(file File) (*netfile.Document, error) {
	return read(e, file, func(source *io.SectionReader) (*netfile.Document, error) { return netfile.Load(file.Name, source) })
}

// ReadNetwork describes a network file.
func (e *Engine) ReadNetwork(_ context.Context, file File) (NetworkFile, error) {
	doc, err := e.document(file)
	if err != nil {
		return NetworkFile{}, err
	}
	result := NetworkFile{
		Name: doc.Name, Format: doc.Format.Name, Tables: doc.Format.Tables,
		Arcs: arcsOf(doc), Positions: []NodePosition{}, Notes: copied(doc.Notes),
	}
	for _, pair := range doc.Confounded {
		result.Confounded = append(result.Confounded, Arc{doc.Nodes[pair.From].Name, doc.Nodes[pair.To].Name})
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
	chosen := slices.IndexFunc(netfile.Formats, func(f *netfile.Format) bool { return f.Name == request.Format })
	if chosen < 0 {
		known := lists.Map(netfile.Formats, func(f *netfile.Format) string { return f.Name })
		return WrittenNetwork{}, refuse("There is no format “%s”. Choose from %s.", request.Format, strings.Join(known, ", "))
	}
	format := netfile.Formats[chosen]
	doc, err := e.modelDocument(ctx, request.Model)
	if err != nil {
		return WrittenNetwork{}, err
	}
	if format.Tables && doc.Format != nil && !doc.Format.Tables {
		return WrittenNetwork{}, noTables(*request.Model.Network)
	}
	n := indexOf(doc.Variables())
	for _, at := range request.Positions {
		if v, known := n.Exactly(at.Variable); known {
			doc.Positions[v] = netfile.Point{X: at.X, Y: at.Y}
		}
	}
	text, renamings := format.Write(doc)
	return WrittenNetwork{
		Text: text, Extension: format.Extensions[0], Notes: format.Cautions(doc),
		Renamings: lists.Map(renamings, func(r netfile.Renaming) Renaming { return Renaming(r) }),
	}, nil
}

// modelDocument is build, but keeps a file's positions and accepts a graph without tables.
func (e *Engine) modelDocument(ctx context.Context, model Model) (*netfile.Document, error) {
	if model.Network != nil && model.Fitted == nil {
		return e.document(*model.Network)
	}
	net, _, err := e.build(ctx, model)
	if err != nil {
		return nil, err
	}
	confounded, err := findConfounded(indexOf(net.Variables()), model.Fitted.Knowledge.Confounded)
	return &netfile.Document{Network: net, Confounded: confounded, Positions: map[int]netfile.Point{}}, err
}

func noTables(file File) error {
	return refuse("%s holds a graph without probabilities. Use it as beliefs, or choose a BIF, XMLBIF, NET or XDSL file.", file.Name)
}

// NetworkBeliefs turns the arcs of a network file into beliefs.
func (e *Engine) NetworkBeliefs(_ context.Context, request NetworkBeliefsRequest) (NetworkBeliefs, error) {
	if !(request.Strength > 1.0/3 && request.Strength <= 1) {
		return NetworkBeliefs{}, refuse("The strength must be above 1/3 and at most 1, not %g.", request.Strength)
	}
	doc, err := e.document(request.Network)
	if err != nil {
		return NetworkBeliefs{}, err
	}
	theirs := dataset.Names(doc.Variables())
	ours := names.Match(theirs, request.Variables)
	result, doubt := NetworkBeliefs{Beliefs: []Belief{}, Unmatched: []string{}}, (1-request.Strength)/2
	unmeasured := dag.NewSet(len(theirs))
	for v, name := range theirs {
		if ours[v] == "" {
			result.Unmatched = append(result.Unmatched, name)
			unmeasured.Add(v)
		}
	}
	for _, arc := range doc.Graph().Arcs() {
		if from, to := ours[arc.From], ours[arc.To]; from != "" && to != "" {
			result.Beliefs = append(result.Beliefs, Belief{from, to, request.Strength, doubt, doubt, request.Expert})
		}
	}
	_, confounded := doc.Graph().Project(doc.Confounded, unmeasured)
	for _, pair := range confounded {
		result.Confounded = append(result.Confounded, Arc{ours[pair.From], ours[pair.To]})
	}
	return result, nil
}
