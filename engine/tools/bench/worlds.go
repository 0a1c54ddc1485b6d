package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/network"
)

// world is a causal model whose effects can be found by simulation. A category's value is the index of its state.
type world struct {
	graph     *dag.Graph
	order     []int
	variables []mechanism
}

// mechanism makes a variable from a row that holds its parents, and a uniform number.
type mechanism struct {
	name   string
	states []string // nil for a number
	make   func(row []float64, u float64) float64
}

func (m mechanism) spell(value float64) string {
	if m.states != nil {
		return m.states[int(value)]
	}
	return strconv.FormatFloat(value, 'f', 4, 64)
}

// fill makes the listed variables of a row, which come in the graph's order.
func (w *world) fill(row, noise []float64, variables []int) {
	for _, v := range variables {
		row[v] = w.variables[v].make(row, noise[v])
	}
}

// population holds rows with the noise that made them, so that each can be made again under an intervention.
type population struct{ rows, noise [][]float64 }

func (w *world) draw(size int, random *rand.Rand) (p population) {
	for range size {
		row, noise := make([]float64, len(w.order)), lists.Map(w.order, func(int) float64 { return random.Float64() })
		w.fill(row, noise, w.order)
		p.rows, p.noise = append(p.rows, row), append(p.noise, noise)
	}
	return p
}

func (p population) column(v int) []float64 {
	return lists.Map(p.rows, func(row []float64) float64 { return row[v] })
}

// tiers parts the variables into three of about equal size, by their depth in the graph.
func (w *world) tiers() (tiers []int) {
	depths := make([]int, len(w.order))
	for _, v := range w.order {
		for _, p := range w.graph.Parents(v) {
			depths[v] = max(depths[v], depths[p]+1)
		}
	}
	sorted := slices.Sorted(slices.Values(depths))
	return lists.Map(depths, func(depth int) int {
		shallower, _ := slices.BinarySearch(sorted, depth)
		notDeeper, _ := slices.BinarySearch(sorted, depth+1)
		return 3 * (shallower + notDeeper) / (2 * len(depths))
	})
}

func categoricalWorld(net *network.Network, _ *rand.Rand) *world {
	return &world{net.Graph(), net.Graph().Order(), lists.Map(net.Nodes, func(node network.Node) mechanism {
		return mechanism{node.Name, node.States, func(row []float64, u float64) float64 {
			configuration := 0
			for _, p := range node.Parents {
				configuration = configuration*len(net.Nodes[p].States) + int(row[p])
			}
			return float64(network.Draw(node.Table[configuration*len(node.States):][:len(node.States)], u))
		}}
	})}
}

// response turns what a variable's parents add up to, and a uniform number, into its value.
type response struct {
	states []string
	of     func(sum, u float64) float64
}

var (
	normal    = response{of: func(sum, u float64) float64 { return sum + distuv.UnitNormal.Quantile(u) }}
	responses = []response{
		normal,
		{of: func(sum, u float64) float64 { return math.Exp(normal.of(sum, u) / 2) }},
		{of: func(sum, u float64) float64 { return math.Floor(3 * math.Log1p(math.Exp(normal.of(sum, u)))) }},
		{[]string{"no", "yes"}, func(sum, u float64) float64 { return math.Floor(u + 1/(1+math.Exp(-1.7*sum))) }},
		{[]string{"low", "medium", "high"}, func(sum, u float64) float64 { return min(max(math.Round(1+normal.of(sum, u)/1.3), 0), 2) }},
	}
	straight = func(z float64) float64 { return z }
	shapes   = []func(z float64) float64{
		straight, straight, straight,
		func(z float64) float64 { return 1.3 * math.Tanh(1.5*z) },
		func(z float64) float64 { return 1.5*math.Abs(z) - 1.2 },
	}
)

// linearWorld keeps a network's graph, and makes every variable a Gaussian sum of its parents.
func linearWorld(net *network.Network, random *rand.Rand) *world {
	return madeUpWorld(net, responses[:1], shapes[:1], random)
}

// mixedWorld has skewed numbers, counts, yes or no, and ordered answers too, and two fifths of its arcs are curved.
func mixedWorld(net *network.Network, random *rand.Rand) *world {
	return madeUpWorld(net, responses, shapes, random)
}

func madeUpWorld(net *network.Network, responses []response, shapes []func(float64) float64, random *rand.Rand) *world {
	const pilotRows = 1000 // by which each parent is standardised
	w := &world{net.Graph(), net.Graph().Order(), make([]mechanism, len(net.Nodes))}
	pilot := population{rows: lists.Map(make([]int, pilotRows), func(int) []float64 { return make([]float64, len(net.Nodes)) })}
	for _, v := range w.order {
		terms := lists.Map(w.graph.Parents(v), func(p int) func([]float64) float64 {
			mean, deviation := stat.MeanStdDev(pilot.column(p), nil)
			weight, shape := math.Copysign(0.3+0.7*random.Float64(), random.NormFloat64()), shapes[random.IntN(len(shapes))]
			return func(row []float64) float64 { return weight * shape((row[p]-mean)/deviation) }
		})
		r := responses[random.IntN(len(responses))]
		w.variables[v] = mechanism{net.Nodes[v].Name, r.states, func(row []float64, u float64) (sum float64) {
			for _, term := range terms {
				sum += term(row)
			}
			return r.of(sum, u)
		}}
		for _, row := range pilot.rows {
			row[v] = w.variables[v].make(row, random.Float64())
		}
	}
	return w
}
