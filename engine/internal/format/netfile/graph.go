package netfile

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"credence/engine/internal/graph/dag"
)

// Groups multiply arcs, so that a short text could state millions.
const (
	maxStatedArcs = 100_000
	maxNesting    = 20
)

// edgeKind is what an edge in a graph without tables says of its two ends.
type edgeKind int

const (
	undirected edgeKind = iota
	forward
	backward
	confounding
)

// mention returns the index of a node, which it declares if that is new.
func (d *draft) mention(line int, name string) int {
	if v, known := d.index[name]; known {
		return v
	}
	return d.declare(line, name, nil)
}

// declared returns the node of a name, or fails and returns none.
func (d *draft) declared(line int, name string) []int {
	v, known := d.index[name]
	if !known {
		d.fail(line, "“%s” is not a declared variable", name)
		return nil
	}
	return []int{v}
}

// join puts an edge between each node on the left and each on the right.
func (d *draft) join(line int, left []int, kind edgeKind, right []int) {
	switch kind {
	case undirected:
		d.note("Edges without one direction, such as --, were left out.")
		return
	case backward:
		left, right = right, left
	}
	if d.statedArcs += len(left) * len(right); d.statedArcs > maxStatedArcs {
		d.fail(line, "a graph may have at most %d arcs", maxStatedArcs)
		return
	}
	for _, child := range right {
		node := &d.Nodes[child]
		for _, parent := range left {
			switch {
			case kind == confounding:
				if parent != child {
					d.Confounded = append(d.Confounded, dag.Arc{From: parent, To: child})
				}
			case parent == child:
				d.fail(line, "“%s” is its own ancestor", node.Name)
			case !slices.Contains(node.Parents, parent):
				node.Parents = append(node.Parents, parent)
			}
		}
	}
}

// enlarge turns coordinates that are a few units across into pixels.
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

// describe takes a node's position and original names from its attributes in DAGitty or DOT.
func (d *draft) describe(v int, attributes map[string]string) {
	d.place(v, strings.Fields(strings.ReplaceAll(attributes["pos"], ",", " ")))
	if originals, given := attributes[originalsKey]; given {
		d.originals[v] = originals
	}
}

// attributes writes what describe reads.
func (node outputNode) attributes(at Point) (attributes []string) {
	if node.placed {
		attributes = append(attributes, fmt.Sprintf(`pos="%.0f,%.0f"`, at.X, at.Y))
	}
	if node.originals != "" {
		attributes = append(attributes, originalsKey+"="+quote(node.originals))
	}
	return attributes
}

func bracketed(attributes []string) string {
	if attributes == nil {
		return ""
	}
	return " [" + strings.Join(attributes, ",") + "]"
}
