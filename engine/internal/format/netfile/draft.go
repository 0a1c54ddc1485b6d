package netfile

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf8"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/network"
)

// These limits keep a small file from taking much memory or time.
const (
	maxNodes   = 2000
	maxParents = 64 // of a node with a table
	// spareCells is how many more cells the tables may have than the file has bytes.
	// Only default rows and noisy-max nodes can use them.
	spareCells = 1 << 20
)

// rounding is how far from 1 the sum of a row of probabilities may be.
const rounding = 0.011

// draft is a document while it is read. It keeps the first error, so a parser need not check each step.
type draft struct {
	Document
	err        error
	index      map[string]int
	lines      []int          // where each node's table is, or else its declaration
	originals  map[int]string // each node's originalsKey
	latent     map[int]bool
	cellsLeft  int
	statedArcs int
}

func newDraft(f *Format, size int) *draft {
	return &draft{
		Document: Document{Network: &network.Network{}, Positions: map[int]Point{}, Format: f},
		index:    map[string]int{}, originals: map[int]string{}, latent: map[int]bool{}, cellsLeft: size + spareCells,
	}
}

func (d *draft) fail(line int, format string, args ...any) {
	if d.err == nil {
		d.err = fault.OnLine(line, fmt.Errorf(format, args...))
	}
}

func (d *draft) note(sentence string) {
	if !slices.Contains(d.Notes, sentence) {
		d.Notes = append(d.Notes, sentence)
	}
}

// refuseKind reports a node that is not a discrete chance node.
func (d *draft) refuseKind(line int, name, kind string) {
	if kind == "decision" || kind == "utility" {
		d.fail(line, "“%s” is a %s node, so this is an influence diagram. Remove its decision and utility nodes to get a Bayesian network", name, kind)
	}
	d.fail(line, "“%s” is a node of the kind “%s”. Only discrete chance nodes can be read", name, kind)
}

// declare adds a node and returns its index.
func (d *draft) declare(line int, name string, states []string) int {
	names := append([]string{name}, states...)
	switch _, repeated := d.index[name]; {
	case slices.ContainsFunc(names, func(s string) bool { return !utf8.ValidString(s) }):
		d.fail(line, "a name is not in UTF-8. Save the file as UTF-8")
	case slices.Contains(names, ""):
		d.fail(line, "a variable or one of its states has no name")
	case repeated:
		d.fail(line, "“%s” is declared twice", name)
	case len(d.Nodes) == maxNodes:
		d.fail(line, "a network may have at most %d variables", maxNodes)
	case d.Format.Tables && (len(states) == 0 || len(states) > dataset.MaxStates):
		d.fail(line, "“%s” must have 1 to %d states", name, dataset.MaxStates)
	case !distinct(states):
		d.fail(line, "“%s” has the same state twice", name)
	}
	d.index[name], d.lines = len(d.Nodes), append(d.lines, line)
	d.Nodes = append(d.Nodes, network.Node{Variable: dataset.Variable{Name: name, States: states}})
	return len(d.Nodes) - 1
}

func distinct(names []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(names)
}

// family gives the first of the named nodes the others as parents, and a table of zeros. It returns nil after an error.
func (d *draft) family(line int, names []string) *network.Node {
	if len(names) == 0 || len(names) > 1+maxParents || !distinct(names) {
		d.fail(line, "a table needs a variable and at most %d parents, each named once", maxParents)
	}
	members, cells := make([]int, len(names)), 1.0
	for i, name := range names {
		v, known := d.index[name]
		if !known {
			d.fail(line, "“%s” is not a declared variable", name)
			return nil
		}
		members[i], cells = v, cells*float64(len(d.Nodes[v].States))
	}
	if d.err != nil {
		return nil
	}
	node := &d.Nodes[members[0]]
	switch most := min(d.cellsLeft, dataset.MaxCells); {
	case node.Table != nil:
		d.fail(line, "“%s” has two tables", node.Name)
	case cells > float64(most):
		d.fail(line, "the table of “%s” would have %.3g cells, and there is room for %d. Give it fewer parents", node.Name, cells, most)
	default:
		node.Parents, node.Table = members[1:], make([]float64, int(cells))
		d.lines[members[0]], d.cellsLeft = line, d.cellsLeft-len(node.Table)
		return node
	}
	return nil
}

// fill parses exactly as many numbers as there are cells.
func (d *draft) fill(line int, node *network.Node, cells []float64, numbers []string) {
	if len(numbers) != len(cells) {
		d.fail(line, "“%s” needs %d numbers here, not %d", node.Name, len(cells), len(numbers))
		return
	}
	for i, text := range numbers {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || !(value >= 0 && value < 1e300) {
			d.fail(line, "“%s” is not a probability", text)
		}
		cells[i] = value
	}
}

// fillByState fills a whole table from numbers in which the node's own state varies slowest.
func (d *draft) fillByState(line int, node *network.Node, numbers []string) {
	cells, states := make([]float64, len(node.Table)), len(node.States)
	d.fill(line, node, cells, numbers)
	rows := len(cells) / states
	for i, value := range cells {
		node.Table[i%rows*states+i/rows] = value
	}
}

func (d *draft) state(line int, node *network.Node, label string) int {
	state := slices.Index(node.States, label)
	if state < 0 {
		d.fail(line, "“%s” is not a state of “%s”", label, node.Name)
	}
	return max(state, 0)
}

// place puts a node in the middle of some points, given as x, y, x, y. It ignores what makes no sense.
func (d *draft) place(v int, coordinates []string) {
	var centre [2]float64
	for i, text := range coordinates {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || !(math.Abs(value) < 1e9) || len(coordinates)%2 != 0 {
			return
		}
		centre[i%2] += value / float64(len(coordinates)/2)
		if i == len(coordinates)-1 {
			d.Positions[v] = Point{centre[0], centre[1]}
		}
	}
}

var (
	positionProperty  = regexp.MustCompile(`^position\s*=[\s(]*([^\s,]+)[\s,]+([^\s)]+)`)
	originalsProperty = regexp.MustCompile(`^` + originalsKey + `\s*=\s*(\S+)`)
)

// property takes what it knows from the free text that BIF and XMLBIF attach to a variable.
func (d *draft) property(v int, text string) {
	if match := positionProperty.FindStringSubmatch(text); match != nil {
		d.place(v, match[1:])
	} else if match := originalsProperty.FindStringSubmatch(text); match != nil {
		d.originals[v] = match[1]
	}
}

func (d *draft) finish() (*Document, error) {
	if len(d.Nodes) == 0 {
		d.fail(1, "the file declares no variables")
	}
	for v := 0; d.err == nil && d.Format.Tables && v < len(d.Nodes); v++ {
		d.normalise(d.lines[v], &d.Nodes[v])
	}
	if d.err != nil {
		return nil, d.err
	}
	if cycle := d.Graph().Cycle(); cycle != nil {
		d.fail(d.lines[cycle[0].From], "“%s” is its own ancestor", d.Nodes[cycle[0].From].Name)
		return nil, d.err
	}
	d.restoreNames()
	if d.projectLatents(); d.err != nil {
		return nil, d.err
	}
	return &d.Document, nil
}

// normalise divides each row by its sum, which files round.
func (d *draft) normalise(line int, node *network.Node) {
	if node.Table == nil {
		d.fail(line, "“%s” has no table", node.Name)
	}
	for row := range slices.Chunk(node.Table, len(node.States)) {
		sum := floats.Sum(row)
		switch {
		case sum < 1e-300:
			d.fail(line, "a row of “%s” is missing or all zeros", node.Name)
		case math.Abs(sum-1) > rounding:
			d.fail(line, "a row of “%s” sums to %.4g, not 1", node.Name, sum)
		}
		floats.Scale(1/sum, row)
	}
}
