package netfile

import (
	"encoding/xml"
	"html"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/model/network"
)

// xdsl is the format of GeNIe and SMILE. A node's own state varies fastest, then its last parent's.
var xdsl = &Format{
	Name: "xdsl", Label: "GeNIe XDSL", OpensIn: "GeNIe, SMILE", Extensions: []string{".xdsl"}, Tables: true,
	signature: regexp.MustCompile(`(?s)\A\s*(?:<[?!].*)?<smile[\s>]`),
	read:      readXDSL, write: writeXDSL,
	variable: identifier, state: identifier,
}

var xdslTables = map[string]func(*draft, *network.Node, *element){
	"cpt": readCPT, "deterministic": readDeterministic, "noisymax": readNoisyMax,
}

func readXDSL(d *draft, text string) {
	smile := readXML(d, text).first("smile")
	d.Name = smile.attribute("id")
	elements := smile.first("nodes").children
	for _, e := range elements {
		if xdslTables[e.tag] == nil {
			d.refuseKind(e.line, e.attribute("id"), e.tag)
		}
		var states []string
		for _, state := range e.all("state") {
			states = append(states, state.attribute("id"))
		}
		v := d.declare(e.line, e.attribute("id"), states)
		for _, property := range e.all("property") {
			if property.attribute("id") == originalsKey {
				d.originals[v] = property.text()
			}
		}
	}
	byAGrUM := strings.HasPrefix(smile.first("extensions").first("genie").attribute("app"), "aGrUM")
	for _, e := range elements {
		parents := e.first("parents").words()
		if byAGrUM && len(parents) > 1 {
			slices.Reverse(parents)
			d.note("aGrUM wrote this file, so its tables were read with the first parent varying fastest. GeNIe would read them differently.")
		}
		if node := d.family(e.line, append([]string{e.attribute("id")}, parents...)); node != nil {
			xdslTables[e.tag](d, node, e)
		}
	}
	if smile.first("dynamic").tag != "" {
		d.note("The arcs between time steps were left out.")
	}
	for models := smile.first("extensions").all("genie"); len(models) > 0; {
		model := models[0]
		models = append(models[1:], model.all("submodel")...)
		for _, e := range model.all("node") {
			if v, known := d.index[e.attribute("id")]; known {
				d.place(v, e.first("position").words())
			}
		}
	}
}

func readCPT(d *draft, node *network.Node, e *element) {
	table := e.first("probabilities")
	d.fill(table.line, node, node.Table, table.words())
}

func readDeterministic(d *draft, node *network.Node, e *element) {
	results := e.first("resultingstates")
	labels, states := results.words(), len(node.States)
	if len(labels)*states != len(node.Table) {
		d.fail(results.line, "“%s” needs %d resulting states, not %d", node.Name, len(node.Table)/states, len(labels))
		return
	}
	for row, label := range labels {
		node.Table[row*states+d.state(results.line, node, label)] = 1
	}
}

// readNoisyMax expands a noisy-max gate (Díez 1993). Each parent and a leak propose a state, and
// the earliest state wins: so the chance of “this state or a later one” is a product over them.
// The parameters hold a distribution for each state of each parent, in the order of the strengths, and then the leak's.
func readNoisyMax(d *draft, node *network.Node, e *element) {
	strengths, parameters, states := e.first("strengths").words(), e.first("parameters"), len(node.States)
	causes := 0
	for _, p := range node.Parents {
		causes += len(d.Nodes[p].States)
	}
	if len(strengths) != causes {
		d.fail(e.line, "“%s” needs %d strengths, not %d", node.Name, causes, len(strengths))
		return
	}
	tails := make([]float64, (causes+1)*states)
	d.fill(parameters.line, node, tails, parameters.words())
	for tail := range slices.Chunk(tails, states) {
		for s := states - 2; s >= 0; s-- {
			tail[s] += tail[s+1]
		}
		if math.Abs(tail[0]-1) > rounding {
			d.fail(parameters.line, "some parameters of “%s” sum to %.4g, not 1", node.Name, tail[0])
		}
	}
	products := tails[causes*states:]
	for _, p := range node.Parents {
		count := len(d.Nodes[p].States)
		ranks := make([]int, count)
		for state := range ranks {
			if ranks[state] = slices.Index(strengths[:count], strconv.Itoa(state)); ranks[state] < 0 {
				d.fail(e.line, "the strengths of “%s” leave out a state of “%s”", node.Name, d.Nodes[p].Name)
				return
			}
		}
		wider := make([]float64, 0, len(products)*count)
		for product := range slices.Chunk(products, states) {
			for _, rank := range ranks {
				wider = append(wider, product...)
				floats.Mul(wider[len(wider)-states:], tails[rank*states:][:states])
			}
		}
		products, strengths, tails = wider, strengths[count:], tails[count*states:]
	}
	for cell, tail := range products {
		if node.Table[cell] = tail; cell%states > 0 {
			node.Table[cell-1] -= tail
		}
	}
}

// writeXDSL puts parents before children, as SMILE requires.
func writeXDSL(o *output) {
	o.printf("%s<smile version=\"1.0\" id=\"%s\" numsamples=\"10000\">\n  <nodes>\n", xml.Header, identifier(o.name))
	for _, v := range o.order {
		node := o.nodes[v]
		o.printf("    <cpt id=\"%s\">\n", node.Name)
		for _, state := range node.States {
			o.printf("      <state id=\"%s\" />\n", state)
		}
		if len(node.Parents) > 0 {
			o.printf("      <parents>%s</parents>\n", strings.Join(o.parents(node), " "))
		}
		o.printf("      <probabilities>%s</probabilities>\n", numbers(node.Table, " "))
		if node.originals != "" {
			o.printf("      <property id=\"%s\">%s</property>\n", originalsKey, html.EscapeString(node.originals))
		}
		o.printf("    </cpt>\n")
	}
	o.printf("  </nodes>\n  <extensions>\n    <genie version=\"1.0\" app=\"Credence\" name=\"%s\">\n", html.EscapeString(oneLine(o.name)))
	for i, v := range o.order {
		node := o.nodes[v]
		if !node.placed { // GeNIe needs a place for each node
			node.at = Point{float64(80 + i%6*140), float64(50 + i/6*90)}
		}
		o.printf(genieNode, node.Name, html.EscapeString(oneLine(node.title)), node.at.X-48, node.at.Y-20, node.at.X+48, node.at.Y+20)
	}
	o.printf("    </genie>\n  </extensions>\n</smile>\n")
}

const genieNode = `      <node id="%s">
        <name>%s</name>
        <interior color="e5f6f7" />
        <outline color="000080" />
        <font color="000000" name="Arial" size="8" />
        <position>%.0f %.0f %.0f %.0f</position>
      </node>
`
