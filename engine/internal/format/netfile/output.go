package netfile

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
)

// output is a document under the names that a format can hold, and its text so far.
type output struct {
	name       string
	nodes      []outputNode
	order      []int // parents before children
	confounded []dag.Arc
	selectedBy []int
	renamings  []Renaming
	text       strings.Builder
}

type outputNode struct {
	network.Node
	title     string // the original name
	originals string // the value of originalsKey; "" if nothing was renamed
	at        Point
	placed    bool
	selected  bool
}

func newOutput(f *Format, doc *Document) *output {
	o := &output{name: cmp.Or(doc.Name, "unnamed"), order: doc.Graph().Order(), confounded: doc.Confounded, selectedBy: doc.SelectedBy}
	for v, node := range doc.Nodes {
		at, placed := doc.Positions[v]
		o.nodes = append(o.nodes, outputNode{Node: node, title: node.Name, at: at, placed: placed, selected: slices.Contains(doc.Selected, v)})
	}
	o.rename(f)
	return o
}

func (o *output) printf(format string, args ...any) { fmt.Fprintf(&o.text, format, args...) }

func (o *output) parents(node outputNode) []string {
	names := make([]string, len(node.Parents))
	for i, p := range node.Parents {
		names[i] = o.nodes[p].Name
	}
	return names
}

// rows yields each row of a table after its parents' states, in a slice that is reused.
func (o *output) rows(node outputNode) iter.Seq2[[]int, []float64] {
	return func(yield func([]int, []float64) bool) {
		states := make([]int, len(node.Parents))
		for row := range slices.Chunk(node.Table, len(node.States)) {
			if !yield(states, row) {
				return
			}
			for i := len(states) - 1; i >= 0; i-- {
				if states[i] = (states[i] + 1) % len(o.nodes[node.Parents[i]].States); states[i] > 0 {
					break
				}
			}
		}
	}
}

// numbers writes each value with the fewest digits that read back exactly.
func numbers(values []float64, separator string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.FormatFloat(value, 'g', -1, 64)
	}
	return strings.Join(texts, separator)
}

var escaper = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

func quote(text string) string { return `"` + escaper.Replace(text) + `"` }
