// Package blueprint holds a network as a person typed it, whose tables may be unfinished or wrong.
package blueprint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/network"
)

// maxCells bounds one table, which is shown whole, with a field for each cell.
const maxCells = 2000

// Node is a variable with the text of its table, whose rows are in the order of network.Node's.
type Node struct {
	Name    string
	States  []string
	Parents []string
	Rows    [][]string
}

// Of writes out a network for editing, to 12 significant digits.
func Of(net *network.Network) ([]Node, error) {
	nodes := make([]Node, len(net.Nodes))
	for v, node := range net.Nodes {
		if err := checkSize(node.Name, float64(len(node.Table))); err != nil {
			return nil, err
		}
		nodes[v] = Node{Name: node.Name, States: node.States, Parents: []string{}}
		for _, p := range node.Parents {
			nodes[v].Parents = append(nodes[v].Parents, net.Nodes[p].Name)
		}
		for row := range slices.Chunk(node.Table, len(node.States)) {
			nodes[v].Rows = append(nodes[v].Rows, lists.Map(row, spell))
		}
	}
	return nodes, nil
}

func spell(p float64) string { return strconv.FormatFloat(p, 'g', 12, 64) }

// Build returns the network, and the rows that are no distributions. Its tables may be used only if there are none.
// It refuses bad names, a cycle, and a table that is too large or of the wrong shape.
func Build(nodes []Node) (*network.Network, []Flaw, error) {
	net, err := structure(nodes)
	if err != nil {
		return nil, nil, err
	}
	var flaws []Flaw
	for v, node := range nodes {
		for r, cells := range node.Rows {
			values, flaw := readRow(cells)
			net.Nodes[v].Table = append(net.Nodes[v].Table, values...)
			if flaw != nil {
				flaw.Variable, flaw.Row = node.Name, r
				flaw.Text = fmt.Sprintf("The row %s %s.", rowName(net, v, r), flaw.Text)
				flaws = append(flaws, *flaw)
			}
		}
	}
	return net, flaws, nil
}

// structure returns the network without its tables.
func structure(nodes []Node) (*network.Network, error) {
	index := names.NewIndex(lists.Map(nodes, func(node Node) string { return node.Name }))
	if err := checkNames("variable", index.List); err != nil {
		return nil, err
	}
	net := &network.Network{Nodes: make([]network.Node, len(nodes))}
	for v, node := range nodes {
		if len(node.States) == 0 || len(node.States) > dataset.MaxStates {
			return nil, fault.New("“%s” must have 1 to %d states.", node.Name, dataset.MaxStates)
		}
		if err := checkNames("state of “"+node.Name+"”", node.States); err != nil {
			return nil, err
		}
		net.Nodes[v].Variable = dataset.Variable{Name: node.Name, States: node.States}
		rows := 1.0
		for _, name := range node.Parents {
			p, found := index.Exactly(name)
			if !found || p == v || slices.Contains(net.Nodes[v].Parents, p) {
				return nil, fault.New("The parents of “%s” must be other variables, each named once.", node.Name)
			}
			net.Nodes[v].Parents = append(net.Nodes[v].Parents, p)
			rows *= float64(len(nodes[p].States))
		}
		if err := checkSize(node.Name, rows*float64(len(node.States))); err != nil {
			return nil, err
		}
		if len(node.Rows) != int(rows) || slices.ContainsFunc(node.Rows, func(row []string) bool { return len(row) != len(node.States) }) {
			return nil, fault.New("The table of “%s” does not fit its states and parents.", node.Name)
		}
	}
	if cycle := net.Graph().Cycle(); cycle != nil {
		return nil, fault.New("%s would make a cycle. Delete one of the other arrows first.", index.Spell(cycle...)).About(index.Arcs(cycle...)...)
	}
	return net, nil
}

func checkNames(kind string, list []string) error {
	seen := map[string]bool{}
	for _, name := range list {
		if name == "" {
			return fault.New("A %s needs a name.", kind)
		}
		if seen[name] {
			return fault.New("Another %s is called “%s”. Choose a different name.", kind, name)
		}
		seen[name] = true
	}
	return nil
}

func checkSize(name string, cells float64) error {
	if cells > maxCells {
		return fault.New("The table of “%s” would have %s cells, and one that is edited by hand may have %s. It needs fewer parents or states.",
			name, words.Count(cells), words.Count(maxCells))
	}
	return nil
}

// rowName writes "P(wet | rain = yes, sprinkler = no)".
func rowName(net *network.Network, v, row int) string {
	node := net.Nodes[v]
	if len(node.Parents) == 0 {
		return "P(" + node.Name + ")"
	}
	given := make([]string, len(node.Parents))
	for i, p := range slices.Backward(node.Parents) {
		parent := net.Nodes[p]
		given[i] = parent.Name + " = " + parent.States[row%len(parent.States)]
		row /= len(parent.States)
	}
	return "P(" + node.Name + " | " + strings.Join(given, ", ") + ")"
}
