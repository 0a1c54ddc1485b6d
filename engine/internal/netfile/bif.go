package netfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/dataset"
	"credence/engine/internal/network"
)

// ReadBIF reads a network in the Bayesian Interchange Format, with labelled rows.
func ReadBIF(text string) (*network.Network, error) {
	p := bifParser{scanner: newScanner(text), index: map[string]int{}}
	for !p.done {
		switch keyword := p.take(); keyword.text {
		case "network":
			p.net.Name = p.take().text
			p.list("}")
		case "variable":
			p.variable()
		case "probability":
			p.probability(keyword.line)
		default:
			p.fail(keyword.line, "expected “network”, “variable” or “probability” but found “%s”", keyword.text)
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return &p.net, normalise(&p.net)
}

type bifParser struct {
	*scanner
	net   network.Network
	index map[string]int
}

func (p *bifParser) variable() {
	name := p.take()
	p.expect("{")
	p.expect("type")
	p.list("{")
	states := p.list("}")
	p.list("}")
	if len(states) == 0 || len(states) > dataset.MaxStates {
		p.fail(name.line, "“%s” must have 1 to %d states", name.text, dataset.MaxStates)
	}
	if _, repeated := p.index[name.text]; repeated {
		p.fail(name.line, "“%s” is declared twice", name.text)
	}
	p.index[name.text] = len(p.net.Nodes)
	p.net.Nodes = append(p.net.Nodes, network.Node{Variable: dataset.Variable{Name: name.text, States: states}})
}

func (p *bifParser) probability(line int) {
	p.expect("(")
	var family []int
	cells := 1
	for _, name := range p.list(")") {
		v, known := p.index[name]
		if !known {
			p.fail(line, "“%s” is not a declared variable", name)
			return
		}
		family, cells = append(family, v), min(cells*len(p.net.Nodes[v].States), dataset.MaxCells+1)
	}
	if len(family) == 0 || cells > dataset.MaxCells {
		p.fail(line, "a table needs a variable and at most %d cells", dataset.MaxCells)
		return
	}
	node := &p.net.Nodes[family[0]]
	node.Parents, node.Table = family[1:], make([]float64, cells)
	p.expect("{")
	for p.until("}") {
		p.row(node)
	}
}

func (p *bifParser) row(node *network.Node) {
	line, configuration := p.next.line, 0
	var labels []string
	if !p.accept("table") {
		p.expect("(")
		labels = p.list(")")
	}
	values := p.list(";")
	if len(labels) != len(node.Parents) || len(values) != len(node.States) {
		p.fail(line, "a row of “%s” needs %d labels and %d numbers", node.Name, len(node.Parents), len(node.States))
		return
	}
	for i, label := range labels {
		parent := p.net.Nodes[node.Parents[i]]
		state := slices.Index(parent.States, label)
		if state < 0 {
			p.fail(line, "“%s” is not a state of “%s”", label, parent.Name)
			return
		}
		configuration = configuration*len(parent.States) + state
	}
	for i, text := range values {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || !(value >= 0) {
			p.fail(line, "“%s” is not a probability", text)
		}
		node.Table[configuration*len(values)+i] = value
	}
}

// normalise checks the network and divides each row by its sum, which files round.
func normalise(net *network.Network) error {
	if len(net.Nodes) == 0 {
		return errors.New("the file declares no variables")
	}
	for _, node := range net.Nodes {
		if node.Table == nil {
			return fmt.Errorf("“%s” has no table", node.Name)
		}
		for row := range slices.Chunk(node.Table, len(node.States)) {
			sum := floats.Sum(row)
			if math.Abs(sum-1) > 0.01 {
				return fmt.Errorf("a row of “%s” sums to %.4g, not 1", node.Name, sum)
			}
			floats.Scale(1/sum, row)
		}
	}
	if cycle := net.Graph().Cycle(); cycle != nil {
		return fmt.Errorf("“%s” is its own ancestor", net.Nodes[cycle[0].From].Name)
	}
	return nil
}
