package predict

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/ask/ensemble"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/network"
)

// Row is what is known of one case. Each list has an entry for each variable.
type Row struct {
	// Codes holds states, bins or [dataset.Missing]. Values holds numbers, and NaN where there is none.
	Codes  []uint8
	Values []float64
	// WasSet marks the variables that an experiment set.
	WasSet []bool
	// Group is one of those that were learned from, or [ensemble.AnyGroup].
	Group int32
}

func newRow(variables int) Row {
	return Row{make([]uint8, variables), make([]float64, variables), make([]bool, variables), ensemble.AnyGroup}
}

// Guess is the prediction in one row: a number's mean with its interval, or else the probability of each state.
type Guess struct {
	Number        *ensemble.Interval
	Probabilities []float64
}

// Guesser predicts one target, and ignores what a row says of it.
type Guesser struct {
	Variables []dataset.Variable
	Target    int
	// IsNumber says that the guesses are numbers.
	IsNumber bool
	Guess    func(context.Context, Row) (Guess, error)

	// isFar reports whether a variable's value lies beyond those that the model can speak for.
	isFar func(v int, value float64) bool
}

// ByTables guesses by exact inference in one network. Its errors are those of package infer.
func ByTables(net *network.Network, target int) Guesser {
	predictor := New(net, target)
	return Guesser{
		Variables: net.Variables(), Target: target, isFar: func(int, float64) bool { return false },
		Guess: func(ctx context.Context, row Row) (Guess, error) {
			probabilities, err := predictor.After(func(v int) bool { return row.WasSet[v] }, row.Codes).Row(ctx, row.Codes)
			return Guess{Probabilities: probabilities}, err
		},
	}
}

// ByEnsemble guesses from numbers as they are. In a series, a row may go on to give its past and its calendar.
func ByEnsemble(e *ensemble.Ensemble, target int) Guesser {
	predictor, conditions := e.Predictor(target), make([]ensemble.Condition, e.Data.Len())
	return Guesser{
		Variables: e.Data.Variables()[:e.Data.Present()], Target: target, IsNumber: e.IsNumber(target),
		isFar: func(v int, value float64) bool {
			return e.IsNumber(v) && (value < e.Scale(v).Least || value > e.Scale(v).Most)
		},
		Guess: func(_ context.Context, row Row) (Guess, error) {
			predictor.In(row.Group)
			for v := range row.Codes {
				conditions[v] = conditionOn(e, row, v)
			}
			if e.IsNumber(target) {
				return Guess{Number: new(predictor.Number(conditions))}, nil
			}
			return Guess{Probabilities: predictor.States(conditions)}, nil
		},
	}
}

func conditionOn(e *ensemble.Ensemble, row Row, v int) (c ensemble.Condition) {
	mode := ensemble.Observed
	if row.WasSet[v] {
		mode = ensemble.Forced
	}
	if e.IsNumber(v) && !math.IsNaN(row.Values[v]) {
		c = e.Value(mode, v, row.Values[v])
	} else if int(row.Codes[v]) < e.Data.States(v) { // not missing, nor the past of what never changed in the rows learned from
		c, _ = e.State(mode, v, int(row.Codes[v])) // a bin with no rows says nothing
	}
	return c
}

// outcome is how one guess fared.
type outcome struct {
	// loss is a number's squared error, or else the log-loss. isHit says that the interval held the number, or the likeliest state was right.
	loss  float64
	isHit bool
}

// judge reports false if the row lacks the answer.
func (g Guesser) judge(guess Guess, row Row) (outcome, bool) {
	value, state := row.Values[g.Target], int(row.Codes[g.Target])
	switch n := guess.Number; {
	case n != nil:
		return outcome{(value - n.Estimate) * (value - n.Estimate), n.Low <= value && value <= n.High}, !math.IsNaN(value)
	case state == dataset.Missing:
		return outcome{}, false
	}
	return outcome{-math.Log(max(guess.Probabilities[state], math.SmallestNonzeroFloat64)), guess.Likeliest() == state}, true
}

// Likeliest returns the first of the most probable states.
func (g Guess) Likeliest() int { return floats.MaxIdx(g.Probabilities) }
