package predict

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/ask/ensemble"
	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/option"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/learn"
)

// foldCount divides evenly among two or three workers.
const foldCount = 6

var errStopped = fault.New("The cross-validation was stopped.")

// Fold holds sums over the held-out rows.
type Fold struct {
	Rows int
	// IsNumber says that the loss is the squared error, and a hit an interval that held the value.
	// Otherwise they are the log-loss, and a likeliest state that was right.
	IsNumber bool
	// Unsettled says that a run of learning did not settle.
	Unsettled bool
	// Loss and Hits are for guessing by frequency, without the knowledge, and with it.
	Loss [3]float64
	Hits [3]int
	// SquaredGain sums the square of each row's loss without the knowledge less that with it. A group that is held out counts as one row.
	SquaredGain float64
}

// RunFold learns from some of a task's rows, with and without its knowledge, and predicts the target in others.
// No row is held out by two folds. The data are the task's, before they were arranged.
// The pseudocount is that of [fit.Tables].
func RunFold(ctx context.Context, whole *learn.Task, data *dataset.Dataset, target, index int, pseudocount float64) (Fold, error) {
	if whole.Data.Observations() < 2*foldCount {
		return Fold{}, fault.New("Cross-validation needs at least %d rows.", 2*foldCount)
	}
	if err := option.Within("The fold", index, 0, foldCount-1); err != nil {
		return Fold{}, err
	}
	kept, heldOut, err := divide(data, whole.Data, target, index, uint64(whole.Settings.Seed))
	if err != nil || heldOut.Rows == 0 {
		return Fold{}, err
	}
	training, err := learn.NewTable(whole.Plan, kept)
	if err != nil {
		return Fold{}, err
	}

	heldOut = onCalendarOf(training.Data, whole.Data, heldOut)

	var guessers [3]Guesser // in the order of Fold.Loss
	unsettled := false
	for i, k := range []*belief.Knowledge{belief.Ignorance(whole.Names.List), whole.Knowledge} {
		t, err := learn.NewTask(whole.Plan, training, k)
		if err != nil {
			return Fold{}, err
		}
		learned, err := t.Learn(ctx)
		if err != nil {
			return Fold{}, err
		}
		unsettled = unsettled || learned.Average != nil && !learned.Average.Convergence.Settled
		unlinked, linked, err := guessersOf(ctx, t, learned.Graph, target, pseudocount)
		if guessers[1+i] = linked; i == 0 {
			guessers[0] = unlinked
		}
		if ctx.Err() != nil {
			return Fold{}, errStopped
		} else if err != nil {
			return Fold{}, err
		}
	}
	fold, err := holdOut(ctx, guessers, heldOut, target, goesForward(whole.Data, target))
	fold.Unsettled = unsettled
	return fold, err
}

// guessersOf fits a task's table with no arcs, and as it would be fitted to predict new rows.
func guessersOf(ctx context.Context, t *learn.Task, learned *dag.Graph, target int, pseudocount float64) (unlinked, linked Guesser, err error) {
	if ensemble.Serves(t.Data, pseudocount) {
		e, err := ensemble.New(ctx, t, learned)
		if err != nil {
			return unlinked, linked, err
		}
		return ByEnsemble(e.Unlinked(), target), ByEnsemble(e, target), nil
	}
	filled := t.Filled(ctx)
	g, _ := t.Tabulable(ctx, learned)
	net, err := fit.Tables(ctx, filled, g, pseudocount, t.Leans(learned))
	empty, emptyErr := fit.Tables(ctx, filled, dag.New(t.Data.Len()), pseudocount, nil)
	if err := cmp.Or(err, emptyErr); err != nil {
		return unlinked, linked, err
	}
	return ByTables(empty, target), ByTables(net, target), nil
}

func holdOut(ctx context.Context, guessers [3]Guesser, data *dataset.Dataset, target int, knowsGroups bool) (Fold, error) {
	gains := map[int32]float64{} // by group
	fold, row := Fold{IsNumber: guessers[0].IsNumber}, newRow(data.Len())
	for i, answer := range data.Columns[target].Codes {
		if ctx.Err() != nil {
			return fold, errStopped
		}
		if answer == dataset.Missing || data.Columns[target].WasSet(i) {
			continue
		}
		for v, column := range data.Columns {
			if row.Codes[v], row.Values[v], row.WasSet[v] = column.Codes[i], math.NaN(), column.WasSet(i); column.Values != nil {
				row.Values[v] = column.Values[i]
			}
		}
		if knowsGroups && data.Groups != nil {
			row.Group = data.Groups.Of[i]
		}
		cases := int(data.CasesIn(i))
		var loss [3]float64
		for k, guesser := range guessers {
			guess, err := guesser.Guess(ctx, row)
			if err != nil {
				return fold, err
			}
			fared, _ := guesser.judge(guess, row)
			if loss[k] = fared.loss; fared.isHit {
				fold.Hits[k] += cases
			}
		}
		floats.AddScaled(fold.Loss[:], float64(cases), loss[:])
		fold.Rows += cases
		if gain := loss[1] - loss[2]; data.Groups != nil && !knowsGroups {
			gains[data.Groups.Of[i]] += float64(cases) * gain
		} else {
			fold.SquaredGain += float64(cases) * gain * gain
		}
	}
	for _, group := range slices.Sorted(maps.Keys(gains)) {
		fold.SquaredGain += gains[group] * gains[group]
	}
	return fold, nil
}

// Validation says how well the target is predicted in rows that were held out.
type Validation struct {
	Rows                                int
	ByFrequency, DataAlone, WithBeliefs Performance
	Verdict, VerdictWords               string
	IsNumber, Unsettled                 bool
}

// Performance is a mean loss and a share of hits. The protocol's type of the same name describes the fields.
type Performance struct{ Loss, Hits float64 }

// Validate sums up the folds. The knowledge helped or hurt if it moved the
// mean loss by more than twice the standard error of the paired difference.
func Validate(folds []Fold) (Validation, error) {
	var sum Fold
	for _, fold := range folds {
		sum.Rows, sum.SquaredGain = sum.Rows+fold.Rows, sum.SquaredGain+fold.SquaredGain
		sum.IsNumber, sum.Unsettled = sum.IsNumber || fold.IsNumber, sum.Unsettled || fold.Unsettled
		for i := range sum.Loss {
			sum.Loss[i], sum.Hits[i] = sum.Loss[i]+fold.Loss[i], sum.Hits[i]+fold.Hits[i]
		}
	}
	if sum.Rows < 2 {
		return Validation{}, fault.New("Too few rows have a value in that column. Choose another.")
	}
	n := float64(sum.Rows)
	of := func(i int) Performance {
		p := Performance{sum.Loss[i] / n, float64(sum.Hits[i]) / n}
		if sum.IsNumber {
			p.Loss = math.Sqrt(p.Loss)
		}
		return p
	}
	gain := (sum.Loss[1] - sum.Loss[2]) / n
	margin := 2 * math.Sqrt(max(0, sum.SquaredGain/n-gain*gain)/(n-1))
	v := Validation{sum.Rows, of(0), of(1), of(2), "unclear", "The beliefs made no clear difference", sum.IsNumber, sum.Unsettled}
	if gain > margin+1e-9 {
		v.Verdict, v.VerdictWords = "helped", "The beliefs helped"
	} else if gain < -margin-1e-9 {
		v.Verdict, v.VerdictWords = "hurt", "The beliefs hurt"
	}
	if sum.IsNumber {
		percent := 100 / cmp.Or(sum.Loss[1]/n, 1)
		v.VerdictWords += fmt.Sprintf(": they changed the squared error by %s%% ± %.1f%%.", words.Signed(words.Fixed(-percent*gain, 1)), percent*margin)
	} else {
		v.VerdictWords += fmt.Sprintf(": they changed the log-loss by %s ± %.3f.", words.Signed(words.Fixed(-gain, 3)), margin)
	}
	return v, nil
}
