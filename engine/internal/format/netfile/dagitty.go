package netfile

import (
	"regexp"
	"slices"
	"strings"
)

// dagitty is the graph language of dagitty.net and the R package dagitty (Textor and others 2016).
var dagitty = &Format{
	Name: "dagitty", Label: "DAGitty", OpensIn: "dagitty.net, R dagitty, ggdag", Extensions: []string{".dagitty", ".dag"},
	signature: regexp.MustCompile(`\A(?:\s|#.*\n)*(?:(?i:(?:strict\s+)?(?:dag|pdag|mag|pag))` + nameAndBrace + `|` + lineOfChains + `|` + placedVertex + `)`),
	read:      readDAGitty, write: writeDAGitty, holdsConfounded: true, holdsSelection: true,
	variable: func(name string) string {
		return unreserved(strings.ReplaceAll(oneLine(name), `\`, "/"), dagittyKeywords)
	},
}

// nameAndBrace is what follows the kind of graph in a heading.
const nameAndBrace = `(?:\s+(?:"[^"]*"|[^\s<>{-]+))?\s*\{`

// A graph may come without its braces. Its first line then holds only chains such as x -> y, unlike a table's header.
const (
	chainEnd     = `(?:[\pL\pM\pN_.]+|"[^"\n]+"|\{[^{}\n]+\})`
	lineOfChains = `(?:` + chainEnd + `(?: *(?:->|<-|<->) *` + chainEnd + `)+[; ]*)+(?:[\r\n#]|\z)`
)

var (
	dagittyKeywords = []string{"graph", "node", "edge"}
	// dagittyHeading also matches a misspelt one, so that its words do not become variables.
	dagittyHeading  = regexp.MustCompile(`\A(?:\s|#.*\n)*(?:(?i:strict\s+)?(?i:dag|pdag|mag|pag|graph|digraph)` + nameAndBrace + `|(?:[\pL\pN_]+[ \t]*)+\s*\{)`)
	quotedOrComment = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|(?://|#).*|(?s:/\*.*?\*/)`)
	// dagittyOnly matches an arrow or a mark that DOT lacks.
	dagittyOnly  = regexp.MustCompile(`<-|@-|-@|[\[,]\s*(?:latent|unobserved|exposure|outcome|adjusted|selected)\s*[,\]]`)
	dagittyKinds = map[string]edgeKind{
		"->": forward, "<-": backward, "<->": confounding,
		"--": undirected, "@->": undirected, "<-@": undirected, "@-@": undirected, "--@": undirected, "@--": undirected,
	}
)

type dagittyParser struct{ *scanner }

// isDAGitty tells whether a text that starts as DOT does is DAGitty's, which may also be headed graph or digraph.
func isDAGitty(extension, start string) bool {
	return slices.Contains(dagitty.Extensions, extension) ||
		!slices.Contains(dot.Extensions, extension) && dagittyOnly.MatchString(quotedOrComment.ReplaceAllString(start, ""))
}

func readDAGitty(d *draft, text string) {
	switch {
	case dagittyHeading.MatchString(text):
	case strings.Contains(text, "->") || strings.Contains(text, "<-"):
		text = "dag {" + text + "\n}"
	default:
		readAdjacencies(d, text)
		return
	}
	p := dagittyParser{newScanner(d, syntax{marks: "{}[]=;,", comments: []string{"#"}, arrows: true}, text)}
	kind := p.take()
	if strings.EqualFold(kind.text, "strict") {
		kind = p.take()
	}
	switch strings.ToLower(kind.text) {
	case "dag", "pdag", "graph", "digraph":
	case "mag", "pag":
		p.fail(kind.line, "this is a %s, whose arrows stand for ancestry and not for direct causes. Give a DAG", strings.ToUpper(kind.text))
	default:
		p.fail(kind.line, "“%.40s” is no kind of graph. Start the file with dag {", kind.text)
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
func (p dagittyParser) group(depth int) (members []int) {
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
			kind, known := dagittyKinds[arrow.text]
			if !known {
				p.fail(arrow.line, "“%.40s” is not an arrow. Use -> or <-, and quote a name that has a hyphen", arrow.text)
			}
			p.join(arrow.line, left, kind, right)
			left, members = right, append(members, right...)
			p.attributes() // those of the arc
		}
		if attributes := p.attributes(); len(left) == 1 {
			p.describe(left[0], attributes)
			p.mark(left[0], attributes)
		}
	}
	slices.Sort(members)
	return slices.Compact(members)
}

func (p dagittyParser) atArrow() bool {
	return !p.done() && !p.next.quoted && strings.Trim(p.next.text, arrowParts) == ""
}

// operand reads a node or a group. A setting of the graph, such as bb="0,0,1,1" or graph [bb="0,0,1,1"], counts as an empty group.
func (p dagittyParser) operand(depth int) []int {
	if p.accept("{") {
		return p.group(depth + 1)
	}
	if p.atArrow() || p.atMark() {
		p.unexpected("a variable")
	}
	name := p.take()
	if p.accept("=") {
		p.value()
		return nil
	}
	if name.text == "graph" && !name.quoted && p.at("[") {
		return nil
	}
	if !name.quoted && (name.text == "graph" || name.text == "node" || name.text == "subgraph") {
		p.fail(name.line, "“%s” is a keyword of Graphviz, and no variable. Rename it or, if this file is for Graphviz, give it the extension .dot", name.text)
	}
	return []int{p.mention(name.line, name.text)}
}

func (p dagittyParser) value() string {
	p.accept("-")
	return p.take().text
}

func (p dagittyParser) attributes() map[string]string {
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

// mark notes whether a node is latent or selected.
func (p dagittyParser) mark(v int, attributes map[string]string) {
	for key := range attributes {
		switch key {
		case "latent", "l", "unobserved", "u":
			p.latent[v] = true
		case "selected", "s":
			if !slices.Contains(p.Selected, v) {
				p.Selected = append(p.Selected, v)
			}
		}
	}
}

// addSelection adds a selected node under the variables that decided which rows are in the table.
func (o *output) addSelection() {
	const gap = 120
	node := outputNode{selected: true, placed: true, at: o.nodes[0].at}
	node.Name, node.Parents, node.at.X = "in the table", o.selectedBy, 0
	for slices.ContainsFunc(o.nodes, func(other outputNode) bool { return other.Name == node.Name }) {
		node.Name += "'"
	}
	for _, other := range o.nodes {
		node.placed, node.at.Y = node.placed && other.placed, max(node.at.Y, other.at.Y+gap)
	}
	for _, v := range node.Parents {
		node.at.X += o.nodes[v].at.X / float64(len(node.Parents))
	}
	o.nodes = append(o.nodes, node)
}

func writeDAGitty(o *output) {
	if len(o.selectedBy) > 0 {
		o.addSelection()
	}
	o.printf("dag {\n")
	for _, node := range o.nodes {
		attributes := node.attributes(node.at)
		if node.selected {
			attributes = append(attributes, "selected")
		}
		o.printf("%s%s\n", quote(node.Name), bracketed(attributes))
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
