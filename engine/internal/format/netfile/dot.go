package netfile

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// dot is the language of Graphviz. Its positions, which neato -n obeys, have y growing upwards.
var dot = &Format{
	Name: "dot", Label: "DOT", OpensIn: "Graphviz", Extensions: []string{".dot", ".gv"},
	signature: regexp.MustCompile(`(?i)\A(?:\s|(?://|#).*\n|(?s:/\*.*?\*/))*(?:strict\s+)?(?:di)?graph\b\s*(?:"(?:[^"\\]|\\.)*"|[^{,;\s]*)\s*\{`),
	read:      readDOT, write: writeDOT, holdsConfounded: true,
	variable: dotName,
}

// dotName avoids a leading %, by which Graphviz marks the nodes that have no name.
func dotName(name string) string {
	if rest, marked := strings.CutPrefix(oneLine(name), "%"); marked {
		return "pct" + rest
	}
	return oneLine(name)
}

var dotSyntax = syntax{marks: "{}[]=;,:+/#", comments: []string{"//", "#"}, arrows: true, special: dotTokenLength}

var edgeOrNumeral = regexp.MustCompile(`^-(?:[->]|[\d.]+)`)

// dotTokenLength measures an edge's sign, a negative numeral or an HTML string.
func dotTokenLength(text string) int {
	if text[0] != '<' {
		return len(edgeOrNumeral.FindString(text))
	}
	depth := 0
	for i, c := range text {
		switch c {
		case '<':
			depth++
		case '>':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

type dotParser struct {
	*scanner
	edgeSign string // -> in a digraph, and -- in a graph
	labels   map[int]string
}

// subgraph is what a pair of braces holds. One that has a name can be opened again, and then goes on.
type subgraph struct {
	members []int
	edges   map[string]string // the defaults that it sets itself
	named   map[string]*subgraph
}

// child returns the subgraph of a name, or a new one for no name.
func (g *subgraph) child(name string) *subgraph {
	if g.named == nil {
		g.named = map[string]*subgraph{}
	}
	if name == "" || g.named[name] == nil {
		g.named[name] = &subgraph{}
	}
	return g.named[name]
}

func readDOT(d *draft, text string) {
	p := dotParser{newScanner(d, dotSyntax, text), "->", map[int]string{}}
	p.keyword("strict")
	edges := map[string]string{"dir": "forward"}
	if p.keyword("graph") {
		edges["dir"], p.edgeSign = "none", "--"
	} else if !p.keyword("digraph") {
		p.unexpected("“digraph”")
	}
	if !p.at("{") {
		d.Name = p.id()
	}
	p.block(0, &subgraph{}, edges)
	if !p.done() {
		p.unexpected("the end of the file")
	}
	for v, at := range d.Positions {
		d.Positions[v] = Point{at.X, 0 - at.Y}
	}
	enlarge(d.Positions)
	d.nameByLabels(p.labels)
}

// keyword is accept in any letter case.
func (p dotParser) keyword(word string) bool {
	return strings.EqualFold(p.next.text, word) && p.accept(p.next.text)
}

func (p dotParser) id() string {
	if p.at("->") || p.at("--") || p.atMark() {
		p.unexpected("a name")
	}
	first := p.take()
	if !first.quoted && strings.HasPrefix(first.text, "<") {
		if strings.HasPrefix(first.text, "<-") {
			p.fail(first.line, "Graphviz has no arrows <- and <->. If this file is DAGitty's, give it the extension .dagitty")
		}
		return strings.TrimSuffix(first.text[1:], ">")
	}
	parts := []string{first.text}
	for p.accept("+") {
		parts = append(parts, p.take().text)
	}
	return strings.Join(parts, "")
}

// block reads statements in braces, and returns the nodes in them. Its edges inherit some attributes.
func (p dotParser) block(depth int, g *subgraph, inherited map[string]string) []int {
	if depth > maxNesting {
		p.fail(p.next.line, "braces are nested more than %d deep", maxNesting)
	}
	p.expect("{")
	edges := maps.Clone(inherited)
	for maps.Copy(edges, g.edges); p.until("}"); {
		switch {
		case p.accept(";"):
		case p.keyword("edge"):
			g.edges = p.attributes(g.edges)
			maps.Copy(edges, g.edges)
		case p.keyword("node"), p.keyword("graph"):
			p.attributes(nil)
		default:
			g.members = append(g.members, p.statement(depth, g, edges)...)
		}
	}
	slices.Sort(g.members)
	g.members = slices.Compact(g.members)
	return slices.Clone(g.members)
}

// statement reads some nodes or a chain of edges, and returns the nodes.
func (p dotParser) statement(depth int, g *subgraph, edges map[string]string) []int {
	isSubgraph := p.at("{") || !p.next.quoted && strings.EqualFold(p.next.text, "subgraph")
	line, chain := p.next.line, [][]int{p.operand(depth, g, edges)}
	for p.accept(p.edgeSign) {
		chain = append(chain, p.operand(depth, g, edges))
	}
	if p.at("->") || p.at("--") {
		p.fail(p.next.line, "Graphviz joins nodes by -> in a digraph, and by -- in a graph. Change the heading or the edge")
	}
	if len(chain) == 1 {
		attributes := p.attributes(nil)
		attributes["pos"] = strings.TrimSuffix(attributes["pos"], "!")
		for _, v := range chain[0] {
			p.describe(v, attributes)
			if label, given := attributes["label"]; given && !isSubgraph {
				p.labels[v] = label
			}
		}
	} else if attributes := p.attributes(edges); !strings.Contains(attributes["style"], "invis") {
		for i, right := range chain[1:] {
			p.join(line, chain[i], drawnAs(attributes), right)
		}
	}
	return slices.Concat(chain...)
}

// operand reads a subgraph or a list of nodes. A setting of the graph, such as rankdir=LR, has no nodes.
func (p dotParser) operand(depth int, g *subgraph, edges map[string]string) (nodes []int) {
	if p.keyword("subgraph") || p.at("{") {
		name := ""
		if !p.at("{") {
			name = p.id()
		}
		return p.block(depth+1, g.child(name), edges)
	}
	for more := true; more; more = p.accept(",") {
		line, name := p.next.line, p.id()
		if p.accept("=") {
			p.id()
			return nil
		}
		for p.accept(":") { // a port
			p.id()
		}
		nodes = append(nodes, p.mention(line, name))
	}
	return nodes
}

// dotAttributes are those that bear on the network rather than on its looks.
var dotAttributes = []string{"pos", "dir", "arrowhead", "arrowtail", "style", originalsKey}

// attributes reads any lists in brackets, over a copy of the defaults.
func (p dotParser) attributes(defaults map[string]string) map[string]string {
	attributes := map[string]string{}
	maps.Copy(attributes, defaults)
	for p.accept("[") {
		for p.until("]") {
			if p.accept(",") || p.accept(";") {
				continue
			}
			key := p.id()
			p.expect("=")
			if key == "label" {
				attributes[key] = p.label()
			} else if value := p.id(); slices.Contains(dotAttributes, key) {
				attributes[key] = value
			}
		}
	}
	return attributes
}

// drawnAs goes by the heads that Graphviz would draw. A circle is Tetrad's mark for an end that is not known.
func drawnAs(edge map[string]string) edgeKind {
	head := (edge["dir"] == "forward" || edge["dir"] == "both") && edge["arrowhead"] != "none"
	tail := (edge["dir"] == "back" || edge["dir"] == "both") && edge["arrowtail"] != "none"
	switch {
	case edge["arrowhead"] == "odot" || edge["arrowtail"] == "odot":
		return undirected
	case head && tail && strings.Contains(edge["style"], "dashed"):
		return confounding
	case head == tail:
		return undirected
	case head:
		return forward
	default:
		return backward
	}
}

func writeDOT(o *output) {
	o.printf("digraph %s {\n", quote(dotName(o.name)))
	for _, node := range o.nodes {
		attributes := node.attributes(Point{node.at.X, 0 - node.at.Y})
		// Graphviz reads entities such as &lt; in what it draws.
		if label := strings.ReplaceAll(oneLine(node.title), "&", "&amp;"); label != node.Name {
			attributes = append(attributes, "label="+quote(label))
		}
		o.printf("  %s%s;\n", quote(node.Name), bracketed(attributes))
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
