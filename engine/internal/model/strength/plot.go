package strength

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
)

// The bounds of a plot.
const (
	maxPoints     = 400
	maxTrend      = 10
	rowsPerMedian = 20
	maxRanges     = 5
	maxGroups     = 12
	maxStates     = 6
)

// Plot is the data behind an arc. The protocol's ArcPlot describes the fields.
type Plot struct {
	Kind          string
	Rows          int
	Points, Trend []Point
	States        []string
	Groups        []Group
}

// Point is a value of the parent and one of the child.
type Point struct{ X, Y float64 }

// Group is the child in the rows that share a state or a range of the parent.
type Group struct {
	Name              string
	Rows              int
	Shares, Quantiles []float64
}

// Plot shows a child against one parent, in the rows that have both and in which the child was not set.
func (g *Gauge) Plot(parent, child int) Plot {
	from, to := g.variable(parent), g.variable(child)
	var rows []int
	for row := range g.data.Rows {
		if from.levels[row] != dataset.Missing && to.levels[row] != dataset.Missing && !to.WasSet(row) {
			rows = append(rows, row)
		}
	}
	plot := Plot{Rows: g.observations(rows)}
	switch {
	case to.Scale != dataset.Numeric:
		plot.Kind = "shares"
		plot.States, plot.Groups = g.shares(from, to, rows)
	case from.Scale != dataset.Numeric:
		plot.Kind, plot.Groups = "distributions", g.distributions(from, to, rows)
	default:
		plot.Kind, plot.Points, plot.Trend = "scatter", g.points(from, to, rows), g.trend(from, to, rows)
	}
	return plot
}

func (g *Gauge) observations(rows []int) int {
	return int(math.Round(floats.Sum(lists.Map(rows, g.data.Weight))))
}

// points takes observations at even steps, so a row comes as often as its weight deserves.
func (g *Gauge) points(from, to *variable, rows []int) (points []Point) {
	picked, passed := spread(g.observations(rows), maxPoints), 0.0
	for _, row := range rows {
		for passed += g.data.Weight(row); len(points) < len(picked) && float64(picked[len(points)]) < passed; {
			points = append(points, Point{from.Values[row], to.Values[row]})
		}
	}
	return points
}

func (g *Gauge) trend(from, to *variable, rows []int) (medians []Point) {
	for _, part := range divide(from, from.classes(min(maxTrend, max(2, g.observations(rows)/rowsPerMedian))), rows) {
		if len(part) > 0 {
			medians = append(medians, Point{g.sample(from, part).quantile(0.5), g.sample(to, part).quantile(0.5)})
		}
	}
	return medians
}

func (g *Gauge) sample(v *variable, rows []int) sample {
	return newSample(g.data, v.Values, lists.Map(spread(len(rows), maxRows), func(i int) int { return rows[i] }))
}

func (g *Gauge) distributions(from, to *variable, rows []int) []Group {
	return g.groups(from, rows, func(group *Group, part []int) {
		group.Quantiles = lists.Map([]float64{0.05, 0.25, 0.5, 0.75, 0.95}, g.sample(to, part).quantile)
	})
}

func (g *Gauge) shares(from, to *variable, rows []int) ([]string, []Group) {
	classes, states := g.named(to, maxStates, rows)
	return states, g.groups(from, rows, func(group *Group, part []int) {
		group.Shares = make([]float64, len(states))
		for _, row := range part {
			group.Shares[classes[to.levels[row]]] += g.data.Weight(row)
		}
		floats.Scale(1/floats.Sum(group.Shares), group.Shares)
	})
}

// groups describes each class of the parent that has rows.
func (g *Gauge) groups(from *variable, rows []int, describe func(*Group, []int)) (groups []Group) {
	classes, names := g.named(from, maxGroups, rows)
	for class, part := range divide(from, classes, rows) {
		if len(part) > 0 {
			group := Group{Name: names[class], Rows: g.observations(part)}
			describe(&group, part)
			groups = append(groups, group)
		}
	}
	return groups
}

// named returns the class of each level and the names of the classes, of which there are at most so many.
// Neighbours in an order join in ranges, and the rarest categories join as one.
func (g *Gauge) named(v *variable, most int, rows []int) (classes []int, names []string) {
	switch {
	case v.Scale == dataset.Numeric:
		classes = v.classes(maxRanges)
		return classes, lists.Map(divide(v, classes, rows), func(part []int) string {
			low, high := math.Inf(1), math.Inf(-1)
			for _, row := range part {
				low, high = min(low, v.Values[row]), max(high, v.Values[row])
			}
			return span(brief(low, high-low), brief(high, high-low))
		})
	case v.graded() || len(v.States) <= most:
		classes = v.classes(most)
		for class := range slices.Max(classes) + 1 {
			first, after := sort.SearchInts(classes, class), sort.SearchInts(classes, class+1)
			names = append(names, span(v.States[first], v.States[after-1]))
		}
		return classes, names
	default:
		sizes, levels := lists.Map(divide(v, v.classes(most), rows), g.observations), v.classes(most)
		slices.SortStableFunc(levels, func(a, b int) int { return cmp.Compare(sizes[b], sizes[a]) })
		classes = slices.Repeat([]int{most - 1}, len(levels))
		for class, level := range levels[:most-1] {
			classes[level], names = class, append(names, v.States[level])
		}
		return classes, append(names, fmt.Sprintf("(%d others)", len(levels)-len(names)))
	}
}

func divide(v *variable, classes, rows []int) [][]int {
	parts := make([][]int, slices.Max(classes)+1)
	for _, row := range rows {
		class := classes[v.levels[row]]
		parts[class] = append(parts[class], row)
	}
	return parts
}

func span(low, high string) string {
	if low == high {
		return low
	}
	return low + " to " + high
}

// brief writes the end of a range to a hundredth of the range's width, or in full if it has none.
func brief(x, width float64) string {
	if width > 0 {
		scale := math.Pow(10, max(0, math.Ceil(2-math.Log10(width))))
		x = math.Round(x*scale) / scale
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
