package fit

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/regress"
)

var (
	// spreads are the standard deviations that the regression's prior may have, in log odds.
	spreads = [...]float64{0.3, 0.75, 1.8}
	// strengths are how many cases the regression may be worth to each row of a table.
	strengths = [...]float64{1, 4, 16, 64}
)

const (
	// jeffreys is the cases that each cell gains where there is no regression to borrow from.
	jeffreys = 0.5
	// fullRow is the most cases that one row of a table counts as in the regression. No row
	// follows a regression exactly, so the commonest must not decide it for the others.
	fullRow = 16
	// evenCases is how many imaginary cases pull a regression's predictions toward equal chances.
	evenCases = 2
	// regressionWork bounds the terms in all the rows that a regression reads.
	regressionWork = 1 << 16
)

// Leans says how surely a parent is expected to raise its child, up to 1, or to lower it, down to −1.
// Both must be ordered. A lean of 1 moves the prior of the trend by one standard deviation, which leaves the other way a chance of one in six.
type Leans map[dag.Arc]float64

// trendsOf places the states or bins of each variable on a line, if they have an order.
func trendsOf(data *dataset.Dataset) [][]float64 {
	trends := make([][]float64, data.Len())
	for v, column := range data.Columns {
		trends[v] = regress.Trend(Counts(data, v, nil), column.Scale != dataset.Nominal)
	}
	return trends
}

// lender is the regression from which the rows of one table borrow strength, under each spread.
type lender struct {
	states       int
	parentStates []int
	coding       regress.Coding
	regressions  [len(spreads)]regress.States
	// even is the share of each prediction that is spread over all states.
	even float64
	// weights share 1 among the spreads and strengths.
	weights [len(spreads)][len(strengths)]float64

	entries []regress.Entry
	cells   []float64
	// scores place the child's states, and leaning holds the leans by term.
	scores  []float64
	leaning map[int]float64
}

// newLender returns nil for a family that has nothing to regress.
func newLender(data *dataset.Dataset, trends [][]float64, child int, parents []int, counts []float64, leans Leans) *lender {
	if !hasRegression(data, child, parents, counts) {
		return nil
	}
	l := layOut(data, trends, child, parents, leans)
	rows := l.rowsToRead(counts)
	tallies := lists.Map(rows, func(row int) regress.Tally {
		own := l.row(counts, row)
		return regress.Tally{Entries: slices.Clone(l.entriesOf(row)), Counts: floats.ScaleTo(make([]float64, l.states), weightIn(own), own)}
	})
	l.even = evenCases / (evenCases + floats.Sum(counts))
	for i, spread := range spreads {
		l.regressions[i].Fit(tallies, l.prior(spread))
	}
	l.weigh(counts, rows)
	return l
}

func hasRegression(data *dataset.Dataset, child int, parents []int, counts []float64) bool {
	return len(parents) > 0 && data.States(child) > 1 && floats.Sum(counts) > 0
}

// layOut returns a lender with its terms, and nothing fitted.
func layOut(data *dataset.Dataset, trends [][]float64, child int, parents []int, leans Leans) *lender {
	l := &lender{
		states: data.States(child), parentStates: lists.Map(parents, data.States), cells: make([]float64, len(parents)),
		scores: trends[child], leaning: map[int]float64{},
	}
	for _, p := range parents {
		if first := l.coding.AddStates(data.States(p), trends[p]); trends[p] != nil && trends[child] != nil {
			l.leaning[first] = leans[dag.Arc{From: p, To: child}]
		}
	}
	return l
}

func (l *lender) prior(spread float64) regress.StatesPrior {
	if l.states > 2 && l.scores != nil {
		spread *= regress.TrendSpread
	}
	prior := regress.StatesPrior{Scores: l.scores, InterceptSpread: math.Sqrt2, Means: make([]float64, len(l.coding.Spreads))}
	for term, unit := range l.coding.Spreads {
		prior.Spreads, prior.Means[term] = append(prior.Spreads, spread*unit), spread*unit*l.leaning[term]
	}
	return prior
}

// weightIn is what each case of a table's row counts as in the regression.
func weightIn(counts []float64) float64 { return fullRow / (fullRow + floats.Sum(counts)) }

func (l *lender) row(table []float64, row int) []float64 { return table[row*l.states:][:l.states] }

// entriesOf returns the terms of a row of the table, which are valid until the next call.
func (l *lender) entriesOf(row int) []regress.Entry {
	for i, states := range slices.Backward(l.parentStates) {
		l.cells[i], row = float64(row%states), row/states
	}
	l.entries = l.coding.Entries(l.entries, l.cells)
	return l.entries
}

// rowsToRead returns the rows that hold cases or, if they are too many, a sample with several for each term.
func (l *lender) rowsToRead(counts []float64) (rows []int) {
	for row := range len(counts) / l.states {
		if floats.Sum(l.row(counts, row)) > 0 {
			rows = append(rows, row)
		}
	}
	if most := max(regressionWork/(l.states*(1+len(l.cells))), 4*len(l.coding.Spreads)); len(rows) > most {
		rand.New(rand.NewPCG(0, 0)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		rows = rows[:most]
	}
	return rows
}

// weigh goes by how well each setting predicts each case, from the other cases of its row and a regression that has not seen it.
func (l *lender) weigh(counts []float64, rows []int) {
	logs := &l.weights
	for _, row := range rows {
		own, entries := l.row(counts, row), l.entriesOf(row)
		for state, count := range own {
			for i := 0; count > 0 && i < len(spreads); i++ {
				itself := min(count, 1)
				chance := l.evened(l.regressions[i].HeldOut(entries, state, itself*weightIn(own)))
				for j, strength := range strengths {
					logs[i][j] += count * math.Log((count-itself+strength*chance)/(floats.Sum(own)-itself+strength))
				}
			}
		}
	}
	total := floats.LogSumExp(lists.Map(logs[:], func(row [len(strengths)]float64) float64 { return floats.LogSumExp(row[:]) }))
	for i := range logs {
		for j, log := range logs[i] {
			l.weights[i][j] = math.Exp(log - total)
		}
	}
}

func (l *lender) evened(chance float64) float64 { return (1-l.even)*chance + l.even/float64(l.states) }

// shrink turns a family's counts into probabilities. Each row is a Dirichlet posterior mean
// whose prior is the regression's prediction, averaged over the spreads and strengths.
func (l *lender) shrink(table []float64) {
	chances, mean := make([]float64, l.states), make([]float64, l.states)
	for row := range len(table) / l.states {
		counts, entries := l.row(table, row), l.entriesOf(row)
		cases := floats.Sum(counts)
		clear(mean)
		for i := range spreads {
			var own, borrowed float64
			for j, strength := range strengths {
				share := l.weights[i][j] / (cases + strength)
				own, borrowed = own+share, borrowed+share*strength
			}
			l.regressions[i].Chances(entries, chances)
			for state, chance := range chances {
				mean[state] += own*counts[state] + borrowed*l.evened(chance)
			}
		}
		floats.ScaleTo(counts, 1/floats.Sum(mean), mean)
	}
}
