package netfile

import "regexp"

// dot is the language of Graphviz. Its positions, which neato -n obeys, have y growing upwards.
var dot = &Format{
	Name: "dot", Label: "DOT", OpensIn: "Graphviz", Extensions: []string{".dot", ".gv"},
	signature:       regexp.MustCompile(`\A\s*(?:strict\s+)?digraph\b[^{,\n]*\s*\{`),
	write:           writeDOT,
	variable:        oneLine,
	holdsConfounded: true,
}

func writeDOT(o *output) {
	o.printf("digraph %s {\n", quote(oneLine(o.name)))
	for _, node := range o.nodes {
		o.printf("  %s", quote(node.Name))
		if node.placed {
			o.printf(" [pos=\"%.0f,%.0f\"]", node.at.X, 0-node.at.Y)
		}
		o.printf(";\n")
	}
	for _, node := range o.nodes {
		for _, parent := range o.parents(node) {
			o.printf("  %s -> %s;\n", quote(parent), quote(node.Name))
		}
	}
	for _, pair := range o.confounded {
		o.printf("  %s -> %s [dir=both, style=dashed, constraint=false];\n", quote(o.nodes[pair.From].Name), quote(o.nodes[pair.To].Name))
	}
	o.printf("}\n")
}
