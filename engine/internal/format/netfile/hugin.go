package netfile

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
)

// hugin is the NET language of the HUGIN API Reference Manual.
var hugin = &Format{
	Name: "net", Label: "Hugin NET", OpensIn: "Hugin, bnlearn, pyAgrum", Extensions: []string{".net"}, Tables: true,
	signature: regexp.MustCompile(`\A(?:\s|%.*\n)*net\s*\{`),
	read:      readHugin, write: writeHugin, needsTwoStates: true,
	variable: func(name string) string { return unreserved(identifier(name), huginKeywords) },
	state:    huginString,
}

var huginKeywords = []string{
	"net", "node", "potential", "data", "discrete", "continuous", "decision", "utility", "function", "class", "instance", "temporal",
}

var (
	huginSigns = strings.NewReplacer(`"`, "'", `\`, "/", "%", " pct", "(", "[", ")", "]", "{", "[", "}", "]")
	openEnds   = strings.NewReplacer("(", "]", ")", "[")
)

// huginString avoids what ends a string or a list in bnlearn's reader, and what pyAgrum's garbles.
// An interval keeps its meaning: (1,2] becomes ]1,2].
func huginString(name string) string {
	return oneLine(huginSigns.Replace(interval.ReplaceAllStringFunc(ascii(name), openEnds.Replace)))
}

// bareInterval is a state as aGrUM writes it, without quotes: [1;2.5[.
var bareInterval = regexp.MustCompile(`^[(\[\]][-+.\w]+;[-+.\w]+[)\]\[]`)

func intervalLength(text string) int { return len(bareInterval.FindString(text)) }

type huginParser struct{ *scanner }

// attribute is a value with its nesting flattened.
type attribute struct {
	line  int
	words []string
}

func readHugin(d *draft, text string) {
	p := huginParser{newScanner(d, syntax{marks: "{}()=;|,%", comments: []string{"%"}, special: intervalLength}, text)}
	for !p.done() {
		p.accept("discrete")
		switch line := p.next.line; {
		case p.accept("net"):
			d.Name = strings.Join(p.attributes()["name"].words, " ")
		case p.accept("node"):
			p.node(line)
		case p.accept("potential"):
			p.potential(line)
		case p.at("decision"), p.at("utility"), p.at("continuous"), p.at("function"):
			kind := p.take().text
			p.accept("node")
			p.refuseKind(line, p.take().text, kind)
		case p.at("class"):
			p.fail(line, "this is a class of an object-oriented network. Save it from Hugin as a flat NET file")
		default:
			p.unexpected("“net”, “node” or “potential”")
		}
	}
	flip := upsideDown(d.Positions)
	for v, at := range d.Positions {
		d.Positions[v] = Point{at.X, flip - at.Y}
	}
}

// upsideDown returns the number from which to subtract each y, which in Hugin grows upwards.
func upsideDown(positions map[int]Point) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for _, at := range positions {
		low, high = min(low, at.Y), max(high, at.Y)
	}
	return low + high
}

func (p huginParser) attributes() map[string]attribute {
	attributes := map[string]attribute{}
	p.expect("{")
	for p.until("}") {
		key := p.take()
		p.expect("=")
		attributes[key.text] = attribute{key.line, p.list(";")}
	}
	return attributes
}

func (p huginParser) node(line int) {
	name := p.take().text
	attributes := p.attributes()
	states, values := attributes["states"].words, attributes["state_values"].words
	for s, state := range states { // numeric nodes leave their states unnamed
		switch {
		case state != "":
		case len(values) == len(states):
			states[s] = values[s]
		case len(values) == len(states)+1:
			states[s] = values[s] + " to < " + values[s+1]
		}
	}
	v := p.declare(line, name, states)
	p.place(v, attributes["position"].words)
	p.originals[v] = strings.Join(attributes[originalsKey].words, "")
}

func (p huginParser) potential(line int) {
	p.expect("(")
	node := p.family(line, p.list(")"))
	attributes := p.attributes()
	data, given := attributes["data"]
	switch {
	case node == nil:
		return
	case given:
		p.fill(data.line, node, node.Table, data.words)
	case attributes["model_data"].words != nil:
		p.fail(line, "the table of “%s” is a formula. Have Hugin generate the table, and save again", node.Name)
	default:
		floats.AddConst(1/float64(len(node.States)), node.Table)
		p.note("A table without numbers was read as uniform.")
	}
	for row := range slices.Chunk(node.Table, len(node.States)) {
		if sum := floats.Sum(row); sum > 1e-300 && math.Abs(sum-1) > rounding {
			floats.Scale(1/sum, row)
			p.note("Some rows held weights, and were scaled to sum to 1.")
		}
	}
}

func writeHugin(o *output) {
	positions := map[int]Point{}
	for v, node := range o.nodes {
		if node.placed {
			positions[v] = node.at
		}
	}
	flip := upsideDown(positions)
	o.printf("net\n{\n  name = \"%s\";\n}\n", huginString(o.name))
	for _, node := range o.nodes {
		o.printf("node %s\n{\n  label = \"%s\";\n", node.Name, huginString(node.title))
		if node.placed {
			o.printf("  position = (%.0f %.0f);\n", node.at.X, flip-node.at.Y)
		}
		o.printf("  states = (\"%s\");\n", strings.Join(node.States, `" "`))
		if node.originals != "" {
			o.printf("  %s = \"%s\";\n", originalsKey, node.originals)
		}
		o.printf("}\n")
	}
	for _, node := range o.nodes {
		family := node.Name
		if len(node.Parents) > 0 {
			family += " | " + strings.Join(o.parents(node), " ")
		}
		o.printf("potential ( %s )\n{\n  data = ", family)
		o.nest(node.Table, node.Parents)
		o.printf(";\n}\n")
	}
}

// nest writes a table with one level of parentheses for each parent.
func (o *output) nest(table []float64, parents []int) {
	if len(parents) == 0 {
		o.printf("( %s )", numbers(table, " "))
		return
	}
	separator := "("
	for part := range slices.Chunk(table, len(table)/len(o.nodes[parents[0]].States)) {
		o.printf("%s", separator)
		o.nest(part, parents[1:])
		separator = "\n    "
	}
	o.printf(")")
}
