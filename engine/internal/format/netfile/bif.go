package netfile

import (
	"regexp"
	"slices"
	"strings"

	"credence/engine/internal/model/network"
)

// bif is Cozman's Bayesian Interchange Format 0.15, with the dialects of bnlearn, aGrUM and pgmpy.
var bif = &Format{
	Name: "bif", Label: "BIF", OpensIn: "bnlearn, pyAgrum, pgmpy", Extensions: []string{".bif"}, Tables: true,
	signature: regexp.MustCompile(`\A(?:\s|//.*\n|(?s:/\*.*?\*/))*(?:network|variable)\s+(?:"[^"]*"|[^{},;\t\n]*)\s*\{\s*(?:[}/]|type|property)`),
	read:      readBIF, write: writeBIF, needsTwoStates: true,
	variable: func(name string) string { return unreserved(identifier(name), bifKeywords) },
	state:    func(name string) string { return unreserved(wordOrInteger(name), bifKeywords) },
}

var bifKeywords = []string{"network", "variable", "probability", "property", "type", "discrete", "default", "table"}

type bifParser struct{ *scanner }

func readBIF(d *draft, text string) {
	p := bifParser{newScanner(d, syntax{marks: "{}()[],;|", comments: []string{"//"}}, text)}
	for !p.done() {
		switch line := p.next.line; {
		case p.accept("network"):
			d.Name = strings.Join(p.list("{"), " ")
			p.list("}")
		case p.accept("variable"):
			p.variable(line)
		case p.accept("probability"):
			p.probability(line)
		default:
			p.unexpected("“network”, “variable” or “probability”")
		}
	}
}

func (p bifParser) variable(line int) {
	name := p.take().text
	var states, properties []string
	p.expect("{")
	for p.until("}") {
		if p.accept("property") {
			properties = append(properties, strings.Join(p.list(";"), " "))
			continue
		}
		p.expect("type")
		if !p.at("discrete") {
			p.refuseKind(line, name, p.take().text)
		}
		p.list("{")
		states = p.labels("}")
		p.accept(";")
	}
	v := p.declare(line, name, states)
	for _, text := range properties {
		p.property(v, text)
	}
}

// labels reads states up to the closing mark. Where commas part them, a state may be several bare words.
func (p bifParser) labels(closing string) []string {
	groups := [][]string{nil}
	for p.until(closing) {
		if p.accept(",") {
			groups = append(groups, nil)
		} else {
			groups[len(groups)-1] = append(groups[len(groups)-1], p.take().text)
		}
	}
	if len(groups) == 1 {
		return groups[0]
	}
	var labels []string
	for _, words := range groups {
		if words != nil {
			labels = append(labels, strings.Join(words, " "))
		}
	}
	return labels
}

func (p bifParser) probability(line int) {
	p.expect("(")
	node := p.family(line, p.list(")"))
	if node == nil {
		return
	}
	fallback := make([]float64, len(node.States))
	given := make([]bool, len(node.Table)/len(node.States))
	p.expect("{")
	for p.until("}") {
		switch line := p.next.line; {
		case p.accept("property"):
			p.list(";")
		case p.accept("default"):
			p.fill(line, node, fallback, p.list(";"))
		case p.accept("table"):
			p.fillByState(line, node, p.list(";"))
			given = slices.Repeat([]bool{true}, len(given))
		default:
			p.expect("(")
			row := p.row(line, node, p.labels(")"))
			if given[row] {
				p.fail(line, "this row of “%s” is given twice", node.Name)
			}
			given[row] = true
			p.fill(line, node, node.Table[row*len(fallback):][:len(fallback)], p.list(";"))
		}
	}
	for row, stated := range given {
		if !stated {
			copy(node.Table[row*len(fallback):], fallback)
		}
	}
}

// row finds the row of a table that has the given states of the parents.
func (p bifParser) row(line int, node *network.Node, labels []string) (row int) {
	if len(node.Parents) == 1 {
		labels = []string{strings.Join(labels, " ")}
	}
	if len(labels) != len(node.Parents) {
		p.fail(line, "a row of “%s” needs a state for each of its %d parents", node.Name, len(node.Parents))
		return 0
	}
	for i, label := range labels {
		parent := &p.Nodes[node.Parents[i]]
		row = row*len(parent.States) + p.state(line, parent, label)
	}
	return row
}

// writeBIF keeps to the spacing and line breaks on which bnlearn's reader depends.
func writeBIF(o *output) {
	o.printf("network %s {\n}\n", unreserved(identifier(o.name), bifKeywords))
	for _, node := range o.nodes {
		o.printf("variable %s {\n  type discrete [ %d ] { %s };\n", node.Name, len(node.States), strings.Join(node.States, ", "))
		if node.placed {
			o.printf("  property position = (%.0f, %.0f);\n", node.at.X, node.at.Y)
		}
		if node.originals != "" {
			o.printf("  property %s = \"%s\";\n", originalsKey, node.originals)
		}
		o.printf("}\n")
	}
	for _, node := range o.nodes {
		if len(node.Parents) == 0 {
			o.printf("probability ( %s ) {\n  table %s;\n}\n", node.Name, numbers(node.Table, ", "))
			continue
		}
		o.printf("probability ( %s | %s ) {\n", node.Name, strings.Join(o.parents(node), ", "))
		for states, row := range o.rows(node) {
			labels := make([]string, len(states))
			for i, state := range states {
				labels[i] = o.nodes[node.Parents[i]].States[state]
			}
			o.printf("  (%s) %s;\n", strings.Join(labels, ", "), numbers(row, ", "))
		}
		o.printf("}\n")
	}
}
