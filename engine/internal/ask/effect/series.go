package effect

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/regress"
)

// In a series the outcome is regressed on its own past and on the cause's too (an autoregressive distributed lag).
// Holding the cause at a value then has a course: each step adds what the cause does then, and what the outcome carries over.

// longestHold is the most steps for which a cause is held.
const longestHold = 12

var laggedCausePrior = &regress.Prior{Weights: [...]float64{0.5, 0, 0.1, 0.2, 0.15, 0.049, 0.001}}

func (a *analysis) isOverTime() bool {
	return a.data.Time != nil && !a.data.BelongsToGroup(a.outcome.Index)
}

// hold is the number of steps after the first, which is no more than the table spans.
func (a *analysis) hold() int { return min(longestHold, int(slices.Max(a.data.Time.Step))) }

// pastOf lists a variable's copies, by lag.
func (a *analysis) pastOf(v int) (copies []int) {
	for lag := 1; a.isOverTime() && lag <= a.data.Time.Lags && !a.data.BelongsToGroup(v); lag++ {
		copies = append(copies, v+lag*a.data.Present())
	}
	return copies
}

// withPast adds the calendar, and the past of what is adjusted for. Its present is left out if that may come after the outcome.
func (a *analysis) withPast(set []int) (all []int) {
	if !a.isOverTime() {
		return set
	}
	for _, v := range set {
		if all = append(all, a.pastOf(v)...); !a.actsOnlyLater || a.data.BelongsToGroup(v) {
			all = append(all, v)
		}
	}
	return append(all, a.data.Calendar()...)
}

// pastBlocks are the outcome's past, a block for each lag and in units of its deviation, and then the cause's past.
func (a *analysis) pastBlocks(y regress.Response) (blocks []regress.Block) {
	mean, unit := unitOf(y)
	for _, v := range a.pastOf(a.outcome.Index) {
		past := lists.Map(allRows(y.Data).Index, func(row int) float64 { return (a.outcome.in(y.Data.Columns[v], row) - mean) / unit })
		blocks = append(blocks, regress.Block{Terms: regress.Given(past), Prior: regress.Flat})
	}
	for _, v := range a.pastOf(a.cause.Index) {
		blocks = append(blocks, regress.Block{Terms: a.variable(v).Main(), Prior: laggedCausePrior})
	}
	return blocks
}

func unitOf(y regress.Response) (mean, deviation float64) {
	if mean, deviation = stat.PopMeanStdDev(y.Values, nil); deviation > 0 {
		return mean, deviation
	}
	return mean, 1
}

// heldOverTime takes the changes at once, by cell. It returns those at the end of the hold, and then the first cell's at each step.
func (a *analysis) heldOverTime(p *regress.Posterior, y regress.Response, rows regress.Rows, cells []float64, atOnce [][]float64) [][]float64 {
	byLag := [][][]float64{atOnce}
	for _, v := range a.pastOf(a.cause.Index) {
		byLag = append(byLag, p.Changes(rows, v, a.from, cells))
	}
	var carried [][]float64
	for lag := range a.pastOf(a.outcome.Index) {
		_, unit := unitOf(y)
		carried = append(carried, p.Slopes(lag))
		floats.Scale(1/unit, carried[lag])
	}
	courses := make([][][]float64, len(cells))
	for point := range courses {
		for step := range a.hold() + 1 {
			changes := make([]float64, len(atOnce[0]))
			for _, direct := range byLag[:min(step+1, len(byLag))] {
				floats.Add(changes, direct[point])
			}
			for lag, shares := range carried[:min(step, len(carried))] {
				floats.Add(changes, floats.MulTo(make([]float64, len(shares)), shares, courses[point][step-1-lag]))
			}
			courses[point] = append(courses[point], changes)
		}
	}
	return append(lists.Map(courses, func(course [][]float64) []float64 { return slices.Clone(course[a.hold()]) }), courses[0]...)
}

// withinStep drops the arcs from the background of a series, all of which the regression allows for.
func (a *analysis) withinStep(g *dag.Graph) *dag.Graph {
	return dag.New(g.Len(), slices.DeleteFunc(g.Arcs(), func(arc dag.Arc) bool { return arc.From >= a.data.Present() })...)
}

// laterResults returns the variables that the cause changes over time in most of the drawn graphs: those that do not
// act on it in turn, and those that do. Holding the former would hide part of the effect. The latter confound it as well, and must be held.
func (a *analysis) laterResults() (plain, feedingBack dag.Set) {
	n := a.data.Present()
	plain, feedingBack = dag.NewSet(len(a.places)), dag.NewSet(len(a.places))
	if !a.isOverTime() {
		return plain, feedingBack
	}
	reached, reaching := make([]int, n), make([]int, n)
	for _, g := range a.draws.Graphs {
		forward, backward := dag.New(n), dag.New(n)
		for _, arc := range g.Arcs() {
			if from := arc.From % n; a.task.Names.Shows(arc) && !forward.Has(from, arc.To) {
				forward.Add(from, arc.To)
				backward.Add(arc.To, from)
			}
		}
		countReached(forward, a.cause.Index, reached)
		countReached(backward, a.cause.Index, reaching)
	}
	for v := range n {
		if most := len(a.draws.Graphs) / 2; reached[v] > most && reaching[v] > most {
			feedingBack.Add(v)
		} else if reached[v] > most {
			plain.Add(v)
		}
	}
	return plain, feedingBack
}

// countReached adds one to the count of each node to which a path leads from the start. The graph may have cycles.
func countReached(g *dag.Graph, start int, counts []int) {
	for queue, i := []int{start}, 0; i < len(queue); i++ {
		for child := range g.Children(queue[i]).All() {
			if !slices.Contains(queue, child) {
				queue = append(queue, child)
				counts[child]++
			}
		}
	}
}

func (a *analysis) feedbackCautions() []Caution {
	_, feedingBack := a.laterResults()
	held := slices.DeleteFunc(slices.Clone(a.likeliest), func(v int) bool { return !feedingBack.Has(v) })
	if len(held) == 0 {
		return nil
	}
	text := fmt.Sprintf("%s and %s change each other over time. The effect holds the latter as they were, so it leaves out what passes through them. "+
		"What if lets that feedback play out.", a.cause.Name, a.list(held))
	return []Caution{{"feedback", text, a.task.Names.Of(held)}}
}
