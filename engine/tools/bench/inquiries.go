package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
)

// inquiry is a question about a world, with its true answer.
type inquiry struct {
	api.EffectQuestion
	truth float64
	// unit makes errors comparable: 1 for a probability, and for a mean two standard deviations, as a fair coin has.
	unit float64
}

const (
	populationRows = 20_000
	leastEffect    = 0.05 // in units
	rarestState    = 0.05
	mostAttempts   = 5000
)

// inquirer finds questions about a world that its tiers leave open.
type inquirer struct {
	*world
	population
	tier   []int
	asked  *dag.Graph
	paths  *dag.Pathfinder
	random *rand.Rand
}

func newInquirer(w *world, random *rand.Rand) *inquirer {
	return &inquirer{w, w.draw(populationRows, random), w.tiers(), dag.New(len(w.order)), dag.NewPathfinder(len(w.order)), random}
}

// next returns a real effect, or else an association with no effect, for a pair not yet asked about. It reports false if it finds none.
func (q *inquirer) next(isReal bool) (inquiry, bool) {
	for range mostAttempts {
		x, y := q.random.IntN(len(q.order)), q.random.IntN(len(q.order))
		if x == y || q.asked.Has(x, y) || q.tier[x] > q.tier[y] || q.paths.Leads(q.graph, x, y) != isReal || !q.graph.Connected(x, dag.NewSet(len(q.order))).Has(y) {
			continue
		}
		settings, states := q.settings(x), q.settings(y)
		if len(settings) < 2 || len(states) < 2 {
			continue
		}
		from, to, cause, outcome := settings[0], settings[1], q.variables[x], q.variables[y]
		found := inquiry{api.EffectQuestion{Cause: cause.name, Outcome: outcome.name, From: cause.spell(from), To: cause.spell(to)}, 0, 1}
		measure := func(row []float64) float64 { return row[y] }
		if outcome.states == nil {
			found.unit = 2 * stat.StdDev(q.column(y), nil)
		} else {
			found.State = outcome.spell(states[0])
			measure = func(row []float64) float64 { return 1 - min(math.Abs(row[y]-states[0]), 1) }
		}
		size := q.association(x, from, to, measure)
		if isReal && math.Abs(size) > leastEffect*found.unit/10 {
			found.truth = q.setting(x, y, to, measure) - q.setting(x, y, from, measure)
		}
		if isReal {
			size = found.truth
		}
		if math.Abs(size) > leastEffect*found.unit {
			q.asked.Add(x, y)
			return found, true
		}
	}
	return inquiry{}, false
}

// settings lists, in random order, a number's quartiles or the states that are not rare.
func (q *inquirer) settings(v int) (values []float64) {
	column := q.column(v)
	if q.variables[v].states == nil {
		slices.Sort(column)
		return shuffled(slices.Compact([]float64{column[len(column)/4], column[3*len(column)/4]}), q.random)
	}
	counts := make([]float64, len(q.variables[v].states))
	for _, value := range column {
		counts[int(value)]++
	}
	for state, count := range counts {
		if count >= rarestState*populationRows {
			values = append(values, float64(state))
		}
	}
	return shuffled(values, q.random)
}

// association is the plain difference, or for a number that along the straight line.
func (q *inquirer) association(x int, from, to float64, measure func(row []float64) float64) float64 {
	rows := q.rows
	if q.variables[x].states != nil {
		rows = slices.DeleteFunc(slices.Clone(rows), func(row []float64) bool { return row[x] != from && row[x] != to })
	}
	_, slope := stat.LinearRegression(population{rows: rows}.column(x), lists.Map(rows, measure), nil, false)
	return slope * (to - from)
}

// setting is the mean measure of y when x is set to a value in every row.
func (q *inquirer) setting(x, y int, value float64, measure func(row []float64) float64) (mean float64) {
	between := slices.DeleteFunc(slices.Clone(q.order), func(v int) bool {
		return v == x || !q.paths.Leads(q.graph, x, v) || v != y && !q.paths.Leads(q.graph, v, y)
	})
	row := make([]float64, len(q.order))
	for i, noise := range q.noise {
		copy(row, q.rows[i])
		row[x] = value
		q.fill(row, noise, between)
		mean += measure(row) / populationRows
	}
	return mean
}
