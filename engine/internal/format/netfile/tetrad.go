package netfile

import (
	"regexp"
	"strings"
)

// tetrad is the text in which Tetrad and causal-learn print a graph. It is only read.
var tetrad = &Format{
	Name: "tetrad", Label: "Tetrad graph",
	signature: regexp.MustCompile(`(?m)^Graph Nodes:[ \t\r]*$`),
	read:      readTetrad,
}

var (
	// tetradEdge matches "1. rain --> mud". Properties and bootstrap shares may follow.
	tetradEdge  = regexp.MustCompile(`^(?:\d+\.\s+)?(\S+)\s+([-<o]-[->o])\s+(\S+)`)
	tetradKinds = map[string]edgeKind{"-->": forward, "<--": backward, "<->": confounding}
)

// readTetrad reads two sections, each of which ends at a blank line or the next heading.
func readTetrad(d *draft, text string) {
	section, line := "", 0
	for row := range strings.Lines(text) {
		line++
		switch row = strings.TrimSpace(row); {
		case d.err != nil:
			return
		case row == "" || strings.HasSuffix(row, ":"):
			section = row
		case section == "Graph Nodes:":
			readTetradNodes(d, line, row)
		case section == "Graph Edges:":
			readTetradEdge(d, line, row)
		case section == "" && tetradEdge.MatchString(row):
			d.fail(line, "this edge is not under “Graph Edges:”. Remove any blank line above it")
		}
	}
}

// readTetradNodes takes a name in parentheses for a latent variable.
func readTetradNodes(d *draft, line int, row string) {
	for name := range strings.FieldsFuncSeq(row, func(r rune) bool { return r == ';' || r == ',' }) {
		if name = strings.TrimSpace(name); strings.HasPrefix(name, "(") && strings.HasSuffix(name, ")") {
			d.latent[d.declare(line, name[1:len(name)-1], nil)] = true
		} else {
			d.declare(line, name, nil)
		}
	}
}

func readTetradEdge(d *draft, line int, row string) {
	edge := tetradEdge.FindStringSubmatch(row)
	if edge == nil {
		d.fail(line, "“%.40s” is not an edge such as “1. rain --> mud”", row)
		return
	}
	d.join(line, d.declared(line, edge[1]), tetradKinds[edge[2]], d.declared(line, edge[3]))
}
