package netfile

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"credence/engine/internal/dag"
)

// dagitty is the graph language of dagitty.net and the R package dagitty (Textor and others 2016).
var dagitty = &Format{
	Name: "dagitty", Label: "DAGitty", OpensIn: "dagitty.net, R dagitty, ggdag", Extensions: []string{".dagitty", ".dag"},
	signature: regexp.MustCompile(`\A\s*(?:dag|pdag|mag|pag)(?:\s+\w+)?\s*\{`),
	read:      readDAGitty, write: writeDAGitty, holdsConfounded: true,
	variable: func(name string) string { return strings.ReplaceAll(oneLine(name), `\`, "/") },
}

// Groups multiply arcs, so that a short text could state millions.
const (
	maxStatedArcs = 100_000
	maxNesting    = 20
)

type dagittyParser struct {
	*scanner
	stated int
}

func readDAGitty(d *draft, text string) {
	p := dagittyParser{scanner: newScanner(d, syntax{marks: "{}[]=;,", comment: "#", arrows: true}, text)}
	if !slices.ContainsFunc([]string{"dag", "pdag", "mag", "pag"}, p.accept) {
		p.unexpected("“dag”")
	}
	if !p.at("{") {
		d.Name = p.take().text
	}
	p.expect("{")
	p.group(0)
	if !p.done() {
		p.unexpected("the end of the file")
	}
	enlarge(d.Positions)
}

// group reads statements up to a closing brace, and returns the nodes in them.
func (p *dagittyParser) group(depth int) (members []int) {
	if depth > maxNesting {
		p.fail(p.next.line, "braces are nested more than %d deep", maxNesting)
	}
	for p.until("}") {
		if p.accept(";") || p.accept(",") {
			continue
		}
		left := p.operand(depth)
		members = append(members, left...)
		for p.atArrow() {
			arrow := p.take()
			right := p.operand(depth)
			p.link(left, arrow, right)
			left, members = right, append(members, right...)
			p.attributes() // those of the arc
		}
		if attributes := p.attributes(); len(left) == 1 {
			p.describe(left[0], attributes)
		}
	}
	slices.Sort(members)
	return slices.Compact(members)
}

func (p *dagittyParser) atArrow() bool {
	return !p.done() && !p.next.quoted && strings.Trim(p.next.text, arrowParts) == ""
}

// operand reads a node or a group. A setting of the graph, such as bb="0,0,1,1", counts as an empty group.
func (p *dagittyParser) operand(depth int) []int {
	if p.accept("{") {
		return p.group(depth + 1)
	}
	if p.atArrow() || !p.next.quoted && strings.Contains(p.marks, p.next.text) {
		p.unexpected("a variable")
	}
	name := p.take()
	if p.accept("=") {
		p.value()
		return nil
	}
	v, known := p.index[name.text]
	if !known {
		v = p.declare(name.line, name.text, nil)
	}
	return []int{v}
}

func (p *dagittyParser) value() string {
	p.accept("-")
	return p.take().text
}

func (p *dagittyParser) attributes() map[string]string {
	if !p.accept("[") {
		return nil
	}
	attributes := map[string]string{}
	for p.until("]") {
		key := p.take().text
		if attributes[key] = ""; p.accept("=") {
			attributes[key] = p.value()
		}
	}
	return attributes
}

func (p *dagittyParser) describe(v int, attributes map[string]string) {
	p.place(v, strings.Fields(strings.ReplaceAll(attributes["pos"], ",", " ")))
	for _, mark := range []string{"latent", "l", "unobserved", "u"} {
		if _, given := attributes[mark]; given {
			p.latent[v] = true
		}
	}
	if originals, given := attributes[originalsKey]; given {
		p.originals[v] = originals
	}
}

func (p *dagittyParser) link(from []int, arrow token, to []int) {
	switch arrow.text {
	case "->", "<->":
	case "<-":
		from, to = to, from
	case "--", "@->", "<-@", "@-@", "--@", "@--":
		p.note("Edges without one direction, such as --, were left out.")
		return
	default:
		p.fail(arrow.line, "“%.40s” is not an arrow. Use -> or <-, and quote a name that has a hyphen", arrow.text)
	}
	if p.stated += len(from) * len(to); p.stated > maxStatedArcs {
		p.fail(arrow.line, "a graph may have at most %d arcs", maxStatedArcs)
		return
	}
	for _, child := range to {
		node := &p.Nodes[child]
		for _, parent := range from {
			switch {
			case arrow.text == "<->":
				if parent != child {
					p.Confounded = append(p.Confounded, dag.Arc{From: parent, To: child})
				}
			case parent == child:
				p.fail(arrow.line, "“%s” is its own ancestor", node.Name)
			case !slices.Contains(node.Parents, parent):
				node.Parents = append(node.Parents, parent)
			}
		}
	}
}

// enlarge turns DAGitty's usual coordinates, a few units across, into pixels.
func enlarge(positions map[int]Point) {
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, at := range positions {
		low, high = Point{min(low.X, at.X), min(low.Y, at.Y)}, Point{max(high.X, at.X), max(high.Y, at.Y)}
	}
	if span := max(high.X-low.X, high.Y-low.Y); span > 1e-6 && span < 30 {
		scale := 220 * math.Sqrt(float64(len(positions))) / span
		for v, at := range positions {
			positions[v] = Point{scale * (at.X - low.X), scale * (at.Y - low.Y)}
		}
	}
}

func writeDAGitty(o *output) {
	o.printf("dag {\n")
	for _, node := range o.nodes {
		var attributes []string
		if node.placed {
			attributes = append(attributes, "pos="+quote(numbers([]float64{math.Round(node.at.X), math.Round(node.at.Y)}, ",")))
		}
		if node.originals != "" {
			attributes = append(attributes, originalsKey+"="+quote(node.originals))
		}
		o.printf("%s", quote(node.Name))
		if attributes != nil {
			o.printf(" [%s]", strings.Join(attributes, ","))
		}
		o.printf("\n")
	}
	for _, node := range o.nodes {
		for _, parent := range o.parents(node) {
			o.printf("%s -> %s\n", quote(parent), quote(node.Name))
		}
	}
	for _, pair := range o.confounded {
		o.printf("%s <-> %s\n", quote(o.nodes[pair.From].Name), quote(o.nodes[pair.To].Name))
	}
	o.printf("}\n")
}
