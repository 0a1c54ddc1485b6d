package predict

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/option"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/model/network"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/learn"
)

// foldCount divides evenly among two or three workers.
const foldCount = 6

var errStopped = fault.New("The cross-validation was stopped.")

// Fold holds sums over the held-out rows.
type Fold struct {
	Rows int
	// Loss and Hits are for guessing by frequency, without the knowledge, and with it.
	Loss [3]float64
	Hits [3]int
	// SquaredGain sums the square of each row's loss without the knowledge less that with it.
	SquaredGain float64
}

// RunFold learns from five sixths of a task's rows, with and without its knowledge, and
// predicts the target in the rest. Each row is held out by exactly one fold.
// The pseudocount is that of [fit.Tables].
func RunFold(ctx context.Context, whole *learn.Task, target, index int, pseudocount float64) (Fold, error) {
	data := whole.Data
	if data.Observations() < 2*foldCount {
		return Fold{}, fault.New("Cross-validation needs at least %d rows.", 2*foldCount)
	}
	if err := option.Within("The fold", index, 0, foldCount-1); err != nil {
		return Fold{}, err
	}
	kept, heldOut := split(data, index, uint64(whole.Settings.Seed))
	training, err := learn.NewTable(whole.Plan, kept)
	if err != nil {
		return Fold{}, err
	}

	var nets [3]*network.Network // in the order of Fold.Loss
	for i, k := range []*belief.Knowledge{belief.Ignorance(whole.Names.List), whole.Knowledge} {
		t, err := learn.NewTask(whole.Plan, training, k)
		if err != nil {
			return Fold{}, err
		}
		learned, err := t.Learn(ctx)
		if err != nil {
			return Fold{}, err
		}
		filled := t.Filled(ctx)
		g, _ := t.Tabulable(ctx, learned.Graph) // as in the network that predicts new rows
		nets[1+i], err = fit.Tables(ctx, filled, g, pseudocount, t.Leans(learned.Graph))
		if i == 0 && err == nil {
			nets[0], err = fit.Tables(ctx, filled, dag.New(data.Len()), pseudocount, nil)
		}
		if ctx.Err() != nil {
			return Fold{}, errStopped
		} else if err != nil {
			return Fold{}, err
		}
	}
	return holdOut(ctx, nets, heldOut, target)
}

func holdOut(ctx context.Context, nets [3]*network.Network, data *dataset.Dataset, target int) (fold Fold, err error) {
	predictors := lists.Map(nets[:], func(net *network.Network) *Predictor { return New(net, target) })
	for row, answer := range data.Columns[target].Codes {
		if ctx.Err() != nil {
			return fold, errStopped
		}
		if answer == dataset.Missing || data.Columns[target].WasSet(row) {
			continue
		}
		codes := lists.Map(data.Columns, func(c *dataset.Column) uint8 { return c.Codes[row] })
		cases, set := int(data.CasesIn(row)), func(v int) bool { return data.Columns[v].WasSet(row) }
		var loss [3]float64
		for i, predictor := range predictors {
			posterior, err := predictor.After(set, codes).Row(ctx, codes)
			if err != nil {
				return fold, err
			}
			loss[i] = -math.Log(max(posterior[answer], math.SmallestNonzeroFloat64))
			if floats.MaxIdx(posterior) == int(answer) {
				fold.Hits[i] += cases
			}
		}
		floats.AddScaled(fold.Loss[:], float64(cases), loss[:])
		fold.Rows, fold.SquaredGain = fold.Rows+cases, fold.SquaredGain+float64(cases)*(loss[1]-loss[2])*(loss[1]-loss[2])
	}
	return fold, nil
}

// Validation says how well the target is predicted in rows that were held out.
type Validation struct {
	Rows                                int
	ByFrequency, DataAlone, WithBeliefs Performance
	Verdict, VerdictWords               string
}

// Performance is the mean log-loss, in nats, and the share of rows whose likeliest state was right.
type Performance struct{ LogLoss, Accuracy float64 }

// Validate sums up the folds. The knowledge helped or hurt if it moved the
// log-loss by more than twice the standard error of the paired difference.
func Validate(folds []Fold) (Validation, error) {
	var sum Fold
	for _, fold := range folds {
		sum.Rows, sum.SquaredGain = sum.Rows+fold.Rows, sum.SquaredGain+fold.SquaredGain
		for i := range sum.Loss {
			sum.Loss[i], sum.Hits[i] = sum.Loss[i]+fold.Loss[i], sum.Hits[i]+fold.Hits[i]
		}
	}
	if sum.Rows < 2 {
		return Validation{}, fault.New("Too few rows have a value in that column. Choose another.")
	}
	n := float64(sum.Rows)
	of := func(i int) Performance { return Performance{sum.Loss[i] / n, float64(sum.Hits[i]) / n} }
	gain := (sum.Loss[1] - sum.Loss[2]) / n
	margin := 2 * math.Sqrt(max(0, sum.SquaredGain/n-gain*gain)/(n-1))
	v := Validation{sum.Rows, of(0), of(1), of(2), "unclear", "The beliefs made no clear difference"}
	if gain > margin+1e-9 {
		v.Verdict, v.VerdictWords = "helped", "The beliefs helped"
	} else if gain < -margin-1e-9 {
		v.Verdict, v.VerdictWords = "hurt", "The beliefs hurt"
	}
	v.VerdictWords += fmt.Sprintf(": they changed the log-loss by %+.3f ± %.3f.", 0-gain, margin)
	return v, nil
}
