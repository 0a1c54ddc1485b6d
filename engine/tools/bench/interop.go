package main

import (
	"context"
	_ "embed"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"credence/engine/api"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/model/network"
)

func init() { suites["interop"] = benchInterop }

var (
	//go:embed interop.R
	interopR string
	//go:embed interop.py
	interopPython string
)

// peerTable is a table as a peer has read it. The child is named first, and varies fastest.
type peerTable struct {
	Names  []string
	States [][]string
	Cells  []float64
}

type interopCase struct {
	name  string
	model api.Model
	want  *network.Network
}

// benchInterop has the peers read the files that Credence writes, and compares every probability by its labels.
func benchInterop(ctx context.Context, b *bench) error {
	cases, err := b.interopCases(ctx)
	if err != nil {
		return err
	}
	bnlearn := func(paths []string) ([][]peerTable, error) { return runR[[][]peerTable](ctx, b, interopR, paths...) }
	pyAgrum := func(paths []string) ([][]peerTable, error) {
		return outputOf[[][]peerTable](exec.CommandContext(ctx, b.python, append([]string{"-c", interopPython}, paths...)...))
	}
	titles := []string{"largest difference"}
	for _, c := range cases {
		titles = append(titles, c.name)
	}
	printHeader(append(titles, "renamings")...)
	for _, reader := range []struct {
		peer, format string
		read         func([]string) ([][]peerTable, error)
	}{{"bnlearn", "bif", bnlearn}, {"bnlearn", "net", bnlearn}, {"pyAgrum", "bif", pyAgrum}, {"pyAgrum", "xmlbif", pyAgrum}, {"pyAgrum", "net", pyAgrum}} {
		files, paths, err := b.writeCases(ctx, cases, reader.format)
		if err != nil {
			return err
		}
		tables, err := reader.read(paths)
		if err != nil {
			return fmt.Errorf("%w; this suite needs RSCRIPT with bnlearn and PYTHON with pyAgrum", err)
		}
		row, renamings := []string{reader.peer + ", " + reader.format}, 0
		for i, c := range cases {
			difference := largestDifference(c.want, files[i].Renamings, tables[i])
			if difference > 1e-6 { // pyAgrum reads BIF and NET in single precision
				return fmt.Errorf("%s reads %s as %s wrongly, by %g", reader.peer, c.name, reader.format, difference)
			}
			row, renamings = append(row, fmt.Sprintf("%.1g", difference)), renamings+len(files[i].Renamings)
		}
		printRow(append(row, strconv.Itoa(renamings))...)
	}
	fmt.Println()
	return b.interopGraphs(ctx, cases)
}

func (b *bench) interopCases(ctx context.Context) (cases []interopCase, err error) {
	for _, name := range []string{"child", "alarm", "hailfinder"} {
		net, err := b.network(name)
		if err != nil {
			return nil, err
		}
		cases = append(cases, interopCase{name, api.Model{Network: &api.File{ID: filepath.Join(b.networks, name+".bif")}}, net})
	}
	awkward, err := awkwardCase()
	if err != nil {
		return nil, err
	}
	titanic, err := b.titanicCase(ctx)
	return append(cases, awkward, titanic), err
}

// titanicCase learns from a table whose numeric columns get binned. Its tables are taken from an XDSL file, which no peer here reads.
func (b *bench) titanicCase(ctx context.Context) (interopCase, error) {
	e, fitted := newEngine(), &api.Fitted{}
	fitted.Data.File = api.File{ID: filepath.Join(b.real, "titanic.csv"), Name: "titanic.csv"}
	learned, err := e.Learn(ctx, fitted.LearnRequest)
	if err != nil {
		return interopCase{}, err
	}
	for _, arc := range learned.Arcs {
		fitted.Arcs = append(fitted.Arcs, arc.Arc)
	}
	model := api.Model{Fitted: fitted}
	written, err := e.WriteNetwork(ctx, api.WriteNetworkRequest{Model: model, Format: "xdsl"})
	if err != nil {
		return interopCase{}, err
	}
	doc, err := netfile.Read("", written.Text)
	if err != nil {
		return interopCase{}, err
	}
	return interopCase{"titanic", model, doc.Network}, nil
}

func (b *bench) writeCases(ctx context.Context, cases []interopCase, format string) (files []api.WrittenNetwork, paths []string, err error) {
	for i, c := range cases {
		positions := []api.NodePosition{{Variable: c.want.Nodes[0].Name, X: -20, Y: 35}}
		file, err := newEngine().WriteNetwork(ctx, api.WriteNetworkRequest{Model: c.model, Format: format, Positions: positions})
		if err != nil {
			return nil, nil, err
		}
		files, paths = append(files, file), append(paths, filepath.Join(b.scratch, strconv.Itoa(i)+file.Extension))
		if err := os.WriteFile(paths[i], []byte(file.Text), 0o600); err != nil {
			return nil, nil, err
		}
	}
	return files, paths, nil
}

// largestDifference is infinite if a variable, a parent or a state differs.
func largestDifference(net *network.Network, renamings []api.Renaming, tables []peerTable) (largest float64) {
	var written []peerTable
	for _, node := range net.Nodes {
		table := peerTable{Cells: node.Table}
		table.addAxis(node, renamings)
		for _, p := range slices.Backward(node.Parents) {
			table.addAxis(net.Nodes[p], renamings)
		}
		written = append(written, table)
	}
	ours, theirs := cellsByLabel(written), cellsByLabel(tables)
	for label, p := range ours {
		q, found := theirs[label]
		if !found || len(ours) != len(theirs) {
			return math.Inf(1)
		}
		largest = max(largest, math.Abs(p-q))
	}
	return largest
}

func (t *peerTable) addAxis(node network.Node, renamings []api.Renaming) {
	name, states := node.Name, slices.Clone(node.States)
	for _, r := range renamings {
		switch {
		case r.Variable != node.Name:
		case r.State == "":
			name = r.Written
		default:
			states[slices.Index(node.States, r.State)] = r.Written
		}
	}
	t.Names, t.States = append(t.Names, name), append(t.States, states)
}

func cellsByLabel(tables []peerTable) map[string]float64 {
	cells := map[string]float64{}
	for _, table := range tables {
		for cell, p := range table.Cells {
			var labels []string
			for axis, states := range table.States {
				labels, cell = append(labels, table.Names[axis]+"="+states[cell%len(states)]), cell/len(states)
			}
			slices.Sort(labels[1:])
			cells[fmt.Sprintf("%q", labels)] = p
		}
	}
	return cells
}
