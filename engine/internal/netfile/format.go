package netfile

import (
	"fmt"
	"strings"

	"credence/engine/internal/network"
)

// Point is the centre of a node, with y growing downwards.
type Point struct{ X, Y float64 }

// Document is a network with what a file says about it.
type Document struct {
	*network.Network
	Positions map[int]Point
	Format    *Format
	Notes     []string
}

// Renaming says that a format could not hold a name.
type Renaming struct{ Variable, State, Written string }

// Format is a kind of network file.
type Format struct {
	Name, Label, OpensIn string
	Extensions           []string
	Tables               bool
}

// Formats lists every format.
var Formats = []*Format{{"bif", "BIF", "bnlearn, pyAgrum, pgmpy", []string{".bif"}, true}}

// Readable reports whether Read takes the format.
func (*Format) Readable() bool { return true }

// Detect returns the format of a file, or nil.
func Detect(name, _ string) *Format {
	if strings.HasSuffix(strings.ToLower(name), ".bif") {
		return Formats[0]
	}
	return nil
}

// Read reads a network file.
func Read(_, text string) (*Document, error) {
	net, err := ReadBIF(text)
	return &Document{Network: net, Positions: map[int]Point{}, Format: Formats[0]}, err
}

// Write returns the text of a file.
func (*Format) Write(doc *Document) (string, []Renaming) {
	var out strings.Builder
	for _, node := range doc.Nodes {
		fmt.Fprintf(&out, "variable %q { type discrete [ %d ] { %s }; }\n", node.Name, len(node.States), strings.Trim(fmt.Sprintf("%q", node.States), "[]"))
	}
	for _, node := range doc.Nodes {
		fmt.Fprintf(&out, "probability ( %q", node.Name)
		for _, p := range node.Parents {
			fmt.Fprintf(&out, " %q", doc.Nodes[p].Name)
		}
		out.WriteString(" ) { table")
		for state := range node.States {
			for cell := state; cell < len(node.Table); cell += len(node.States) {
				fmt.Fprint(&out, " ", node.Table[cell])
			}
		}
		out.WriteString("; }\n")
	}
	return out.String(), nil
}
