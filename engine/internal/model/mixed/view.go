package mixed

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

const (
	// mostLevels is the most values that a child may have and still get a likelihood of its own states.
	mostLevels = 10
	// heavyTie is the share of rows at one value from which a number is no density.
	heavyTie = 0.3
	// Whole numbers may be codes if they are at most mostCodes, each in rowsPerCode rows on average.
	mostCodes, rowsPerCode = 60, 8
	// A number's states are that many classes by rank, or more if it has a heavy tie.
	classes, classesIfTied = 3, 8
)

// View returns the table as the score reads it, which owes nothing to the user's bins. A column
// that is not nominal gets Values near a standard normal, and states of the score's own.
// It is Ordinal if those states are all that is known of it, and otherwise Numeric.
// A table without numbers comes back as categories, unless regressions explain it better.
func View(data *dataset.Dataset) *dataset.Dataset {
	if !slices.ContainsFunc(data.Columns, isOrdered) {
		return data
	}
	view := data.With(slices.Clone(data.Columns))
	for v, column := range data.Columns {
		if isOrdered(column) {
			view.Columns[v] = viewOf(data, v)
		}
	}
	if data.Groups != nil || slices.ContainsFunc(data.Columns, func(c *dataset.Column) bool { return c.Scale == dataset.Numeric }) || regressionsPay(view) {
		return view
	}
	return data.With(lists.Map(data.Columns, func(c *dataset.Column) *dataset.Column {
		return &dataset.Column{Variable: c.Variable, Codes: c.Codes, Set: c.Set}
	}))
}

func isOrdered(column *dataset.Column) bool { return column.Scale != dataset.Nominal }

// levels is the distribution of a column's values.
type levels struct {
	values, shares []float64 // in rising order
	observations   float64
	// areDependent says that the rows come in groups or in a series.
	areDependent bool
}

func levelsOf(data *dataset.Dataset, column *dataset.Column) levels {
	weights := map[float64]float64{}
	for row, code := range column.Codes {
		if code != dataset.Missing {
			weights[regress.ScoreAt(column, row)] += data.Weight(row)
		}
	}
	l := levels{values: slices.Sorted(maps.Keys(weights))}
	l.shares = lists.Map(l.values, func(value float64) float64 { return weights[value] })
	l.observations = floats.Sum(l.shares)
	floats.Scale(1/l.observations, l.shares)
	return l
}

func viewOf(data *dataset.Dataset, v int) *dataset.Column {
	column := data.Columns[v]
	l := levelsOf(data, column)
	if l.areDependent = data.Groups != nil || data.Time != nil; data.BelongsToGroup(v) {
		l.observations = float64(data.Groups.Count)
	}
	view := &dataset.Column{Variable: dataset.Variable{Name: column.Name}, Codes: slices.Clone(column.Codes), Set: column.Set}
	var scores []float64
	var states []int
	view.Scale, states, scores = l.read()
	view.States = make([]string, 1+slices.Max(append(states, 0)))
	if view.Scale != dataset.Nominal {
		view.Values = slices.Repeat([]float64{math.NaN()}, data.Rows)
	}
	for row, code := range column.Codes {
		if code == dataset.Missing {
			continue
		}
		level, _ := slices.BinarySearch(l.values, regress.ScoreAt(column, row))
		if view.Codes[row] = uint8(states[level]); view.Values != nil {
			view.Values[row] = scores[level]
		}
	}
	return view
}

// read gives each level a state and a score.
func (l levels) read() (scale dataset.Scale, states []int, scores []float64) {
	count := len(l.values)
	each := make([]int, count)
	for i := range each {
		each[i] = i
	}
	switch {
	case count <= 2:
		return dataset.Nominal, each, nil
	case count <= mostLevels && l.observations >= 2*float64(count):
		return dataset.Ordinal, each, regress.NormalScores(l.shares)
	case slices.Max(l.shares) >= heavyTie:
		states = l.byRank(classesIfTied)
		shares := make([]float64, 1+slices.Max(states))
		for level, state := range states {
			shares[state] += l.shares[level]
		}
		ofStates := regress.NormalScores(shares)
		return dataset.Ordinal, states, lists.Map(states, func(state int) float64 { return ofStates[state] })
	case l.mayBeCodes():
		return dataset.Numeric, each, l.scores()
	default:
		return dataset.Numeric, l.byRank(classes), l.scores()
	}
}

func (l levels) mayBeCodes() bool {
	return len(l.values) <= mostCodes && l.observations >= rowsPerCode*float64(len(l.values)) &&
		!slices.ContainsFunc(l.values, func(x float64) bool { return x != math.Trunc(x) })
}

// byRank puts the levels in at most so many classes of about equal size.
func (l levels) byRank(most int) []int {
	states, below, state, last := make([]int, len(l.shares)), 0.0, -1, -1
	for level, share := range l.shares {
		if class := int(float64(most) * (below + share/2)); class != last {
			state, last = state+1, class
		}
		states[level], below = state, below+share
	}
	return states
}

// scores are the normal scores, unless the values pass for normal as they are. Ranks
// would then only add noise, which looks like a link where other links are nearly exact.
func (l levels) scores() []float64 {
	scores := regress.NormalScores(l.shares)
	// The test of Shapiro and Francia at 1%, by the approximation of Royston (1993).
	u := math.Log(max(l.observations, 5))
	v := math.Log(u)
	mostMisfit := math.Exp(-1.2725 + 1.0521*(v-u) + 2.326*(1.0308-0.26758*(v+2/u)))
	if l.areDependent { // no test holds, and ranks would bend a drift or a group's level, so only plain skew counts
		mostMisfit = max(mostMisfit, 0.15)
	}
	if r := stat.Correlation(l.values, scores, l.shares); !(1-r*r <= mostMisfit) {
		return scores
	}
	mean, deviation := stat.PopMeanStdDev(l.values, l.shares)
	return lists.Map(l.values, func(x float64) float64 { return (x - mean) / deviation })
}
