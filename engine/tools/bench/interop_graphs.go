package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/model/network"
)

//go:embed interop_graphs.R
var interopGraphsR string

// peerGraph is a graph as a peer has read it. An edge is "a -> b".
type peerGraph struct{ Nodes, Edges []string }

// interopGraphs has the peers read the formats without tables, and compares every name and arc.
func (b *bench) interopGraphs(ctx context.Context, cases []interopCase) error {
	inR := func(paths []string) ([]peerGraph, error) { return runR[[]peerGraph](ctx, b, interopGraphsR, paths...) }
	printHeader(append([]string{"arcs read"}, lists.Map(cases, func(c interopCase) string { return c.name })...)...)
	for _, reader := range []struct {
		peer, format string
		read         func([]string) ([]peerGraph, error)
	}{
		{"dagitty", "dagitty", inR}, {"bnlearn", "modelstring", inR},
		{"Graphviz", "dot", func(paths []string) ([]peerGraph, error) { return drawnByGraphviz(ctx, paths) }},
	} {
		files, paths, err := b.writeCases(ctx, cases, reader.format)
		if err != nil {
			return err
		}
		graphs, err := reader.read(paths)
		if err != nil {
			return fmt.Errorf("%w; this suite needs RSCRIPT with dagitty, and Graphviz", err)
		}
		row := []string{reader.peer + ", " + reader.format}
		for i, c := range cases {
			renamings := files[i].Renamings
			if reader.format == "dot" { // labels show the original names
				renamings = nil
			}
			if got, want := graphs[i].sorted(), graphOf(c.want, renamings).sorted(); !slices.Equal(got, want) {
				return fmt.Errorf("%s reads %s as %q, not %q", reader.peer, c.name, got, want)
			}
			row = append(row, strconv.Itoa(len(graphs[i].Edges)))
		}
		printRow(row...)
	}
	row := []string{"Credence, Graphviz’s own dot"}
	for _, c := range cases {
		arcs, err := b.throughGraphviz(ctx, c)
		if err != nil {
			return err
		}
		row = append(row, strconv.Itoa(arcs))
	}
	printRow(row...)
	fmt.Println()
	return nil
}

func (g peerGraph) sorted() []string {
	return slices.Sorted(slices.Values(slices.Concat(g.Nodes, g.Edges)))
}

func graphOf(net *network.Network, renamings []api.Renaming) peerGraph {
	g := peerGraph{Nodes: dataset.Names(net.Variables())}
	for _, r := range renamings {
		g.Nodes[slices.Index(g.Nodes, r.Variable)] = r.Written
	}
	for _, arc := range net.Graph().Arcs() {
		g.Edges = append(g.Edges, g.Nodes[arc.From]+" -> "+g.Nodes[arc.To])
	}
	return g
}

// drawnByGraphviz names each node by the text that Graphviz draws in it.
func drawnByGraphviz(ctx context.Context, paths []string) ([]peerGraph, error) {
	type drawing struct {
		Objects []struct {
			Label []struct{ Text string } `json:"_ldraw_"`
		}
		Edges []struct{ Tail, Head int }
	}
	graphs := make([]peerGraph, len(paths))
	for i, path := range paths {
		drawn, err := outputOf[drawing](exec.CommandContext(ctx, "dot", "-Tjson", path))
		if err != nil {
			return nil, err
		}
		g := &graphs[i]
		for _, node := range drawn.Objects {
			g.Nodes = append(g.Nodes, strings.Join(lists.Map(node.Label, func(step struct{ Text string }) string { return step.Text }), ""))
		}
		for _, edge := range drawn.Edges {
			g.Edges = append(g.Edges, g.Nodes[edge.Tail]+" -> "+g.Nodes[edge.Head])
		}
	}
	return graphs, nil
}

// throughGraphviz reads a case back once Graphviz has laid it out and written it anew, and returns its number of arcs.
func (b *bench) throughGraphviz(ctx context.Context, c interopCase) (int, error) {
	_, paths, err := b.writeCases(ctx, []interopCase{c}, "dot")
	if err != nil {
		return 0, err
	}
	text, err := output(exec.CommandContext(ctx, "dot", "-Tdot", paths[0]))
	if err != nil {
		return 0, err
	}
	doc, err := netfile.Read("", string(text))
	if err != nil {
		return 0, err
	}
	got := graphOf(doc.Network, nil)
	if !slices.Equal(got.sorted(), graphOf(c.want, nil).sorted()) {
		return 0, fmt.Errorf("%s comes back from Graphviz as %q", c.name, got)
	}
	return len(got.Edges), nil
}

// awkwardCase has the kinds of name that the peers' readers trip over. The tests of netfile hold what is written for it.
func awkwardCase() (interopCase, error) {
	path := filepath.Join("engine", "internal", "format", "netfile", "testdata", "awkward", "source.bif")
	text, err := os.ReadFile(path)
	if err != nil {
		return interopCase{}, err
	}
	net, err := netfile.ReadBIF(string(text))
	return interopCase{"awkward names", api.Model{Network: &api.File{ID: path}}, net}, err
}
