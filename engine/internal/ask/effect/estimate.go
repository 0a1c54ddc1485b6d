package effect

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

const (
	allDraws      = 800 // shared among the fillings
	exposureDraws = 60
	mostFillings  = 4
	// A category with manyStates is shrunk as a whole, so the cause's mean in each state stands beside it.
	manyStates = 8
)

// The cause's main terms are never zero, so that no effect is surely zero for being weak, and it is as likely to bend as not. The fitted
// exposure may well be zero: where the covariates all but decide the cause, it would otherwise take half of the cause's own effect.
var (
	causePrior    = &regress.Prior{Weights: [...]float64{0, 0, 0.1, 0.35, 0.35, 0.19, 0.01}}
	curvePrior    = &regress.Prior{Weights: [...]float64{0.5, 0, 0.15, 0.23, 0.1, 0.019, 0.001}}
	exposurePrior = &regress.Prior{Weights: [...]float64{0.6, 0, 0.15, 0.15, 0.08, 0.019, 0.001}}
)

// draws are those of one adjusted regression.
type draws struct {
	// base is the outcome with the cause at from. changes has the change at each point, and then for a series at each step.
	base       []float64
	changes    [][]float64
	bySubgroup [][]float64
	noise      float64
}

func theEffect(d *draws) []float64 { return d.changes[0] }

// estimate adjusts for a set. The draws depend on the seed and the set alone.
func (a *analysis) estimate(set []int) (*draws, error) {
	key := fmt.Sprint(set)
	if a.estimates[key] != nil {
		return a.estimates[key], nil
	}
	random, samples, d := a.random(), a.samples(set), &draws{}
	for _, rows := range samples {
		if len(rows.Index) == 0 {
			return nil, fault.New("No row shows both “%s” and “%s”, with the outcome and what leads to it left free of experiments. "+
				"The table says nothing of this effect.", a.cause.Name, a.outcome.Name)
		}
		y := a.response(rows)
		posterior := regress.FitFlexibly(y, a.shape(y, set, random), allDraws/len(samples), random)
		base, changes := a.standardise(posterior, y, a.asked(rows.Data), a.points)
		d.base, d.changes, d.noise = append(d.base, base...), extended(d.changes, changes), d.noise+posterior.Noise()/float64(len(samples))
		d.bySubgroup = extended(d.bySubgroup, lists.Map(a.subgroups(), func(state int) []float64 {
			if state == a.subgroup {
				return changes[0]
			}
			_, own := a.standardise(posterior, y, a.within(allRows(rows.Data), state), a.points[:1])
			return own[0]
		}))
	}
	a.estimates[key] = d
	return d, nil
}

// extended adds more draws to each list.
func extended(all, more [][]float64) [][]float64 {
	all = append(all, make([][]float64, len(more)-len(all))...)
	for i, draws := range more {
		all[i] = append(all[i], draws...)
	}
	return all
}

func (a *analysis) random() *rand.Rand { return rand.New(rand.NewPCG(uint64(a.task.Settings.Seed), 0)) }

// response is the outcome in some rows. With groups' levels or over time, even a probability is regressed linearly, so that changes add up.
func (a *analysis) response(rows regress.Rows) regress.Response {
	y := regress.Response{Rows: rows, Grouped: a.data.Groups != nil && !a.data.BelongsToGroup(a.outcome.Index)}
	y.Within = y.Grouped && !a.data.BelongsToGroup(a.cause.Index)
	y.Logistic = !a.outcome.isMean() && !y.Grouped && !a.isOverTime()
	y.Values = lists.Map(rows.Index, func(row int) float64 { return a.outcome.in(rows.Data.Columns[a.outcome.Index], row) })
	return y
}

// samples gives the rows of each regression. Rows that lack the outcome say nothing of it, and are left out.
// Those that lack the cause, or a mediator that is held, are in every other sample: filled cells draw an effect toward the network
// that filled them, and leaving rows out goes wrong if it is the outcome that decides which are missing.
func (a *analysis) samples(set []int) (samples []regress.Rows) {
	count, compared := 1, []*variable{a.cause}
	if a.through != nil && slices.Contains(set, a.through.Index) {
		compared = append(compared, a.through)
	}
	hasGaps := slices.ContainsFunc(compared, func(x *variable) bool { return x.HasGaps })
	if hasGaps || slices.ContainsFunc(a.withPast(set), func(v int) bool { return a.variable(v).HasGaps }) {
		count = max(min(len(a.fillings), mostFillings), 1+int(indicator(hasGaps)))
	}
	// An experiment that set the outcome or a mediator cut the path in its rows.
	cut := slices.DeleteFunc(append(a.mediators(), a.outcome.Index), func(v int) bool { return a.variable(v).Set == nil })
	for i := range count {
		rows := allRows(a.fillings[i%len(a.fillings)])
		rows.Index = slices.DeleteFunc(rows.Index, func(row int) bool {
			return a.outcome.Codes[row] == dataset.Missing || slices.ContainsFunc(cut, func(v int) bool { return a.variable(v).WasSet(row) })
		})
		if i%2 == 0 {
			rows = observing(rows, compared...)
		}
		if a.data.BelongsToGroup(a.outcome.Index) {
			rows = firstOfEachGroup(rows)
		}
		samples = append(samples, rows)
	}
	return samples
}

func (a *analysis) covariates(set []int) []*regress.Variable {
	return lists.Map(set, func(v int) *regress.Variable { return a.variable(v).Variable })
}

// shape is that of the outcome's regression. Shrinking the covariates would leave part of their confounding to the cause, so the
// fitted exposure stands beside it (Hahn and others, 2018): what the covariates predict of the cause, by the same kind of regression.
func (a *analysis) shape(y regress.Response, set []int, random *rand.Rand) regress.Shape {
	shape := regress.Shape{Blocks: a.pastBlocks(y), Covariates: a.covariates(a.withPast(set))}
	if a.actsOnlyLater {
		return shape
	}
	shape.Blocks = append(shape.Blocks, a.causeBlocks()...)
	exposure := a.exposure(y.Rows)
	exposure.Grouped, exposure.Within = y.Within, y.Within
	if len(shape.Covariates) == 0 {
		return shape
	}
	shape.Varying = a.cause.Main()
	fitted := regress.FitFlexibly(exposure, regress.Shape{Covariates: shape.Covariates}, exposureDraws, random).Predict(allRows(y.Data))
	shape.Blocks = append(shape.Blocks, regress.Block{Terms: regress.Given(fitted), Prior: exposurePrior})
	shape.Blocks = append(shape.Blocks, a.subgroupBlocks(regress.Given(fitted))...)
	for _, z := range shape.Covariates {
		if z.Scale == dataset.Nominal && len(z.Levels) >= manyStates {
			shape.Blocks = append(shape.Blocks, stateMeans(exposure, z.Index))
		}
	}
	return shape
}

func (a *analysis) causeBlocks() []regress.Block {
	return []regress.Block{{Terms: a.cause.Main(), Prior: causePrior}, {Terms: a.cause.Bends(), Prior: curvePrior}}
}

// exposure is how far each row leans to one side of the contrast, in the units of the cause's own terms.
func (a *analysis) exposure(rows regress.Rows) regress.Response {
	column, line := rows.Data.Columns[a.cause.Index], a.cause.Line()
	from, to := a.cause.casesAt(a.from), a.cause.casesAt(a.to)
	return regress.Response{Rows: rows, Values: lists.Map(rows.Index, func(row int) float64 {
		cell := regress.CellAt(column, row)
		if a.cause.IsNumber() {
			return line(cell)
		}
		return 2 * (from*indicator(cell == a.to) - to*indicator(cell == a.from)) / (from + to)
	})}
}

// stateMeans gives each row of the table the mean exposure of the rows that share its state of a category.
// Beside that term, the cause is compared within states only (Mundlak, 1978).
func stateMeans(exposure regress.Response, category int) regress.Block {
	var sums, cases [dataset.MaxStates]float64
	codes := exposure.Data.Columns[category].Codes
	for i, weight := range exposure.Weights() {
		state := codes[exposure.Index[i]]
		sums[state], cases[state] = sums[state]+weight*exposure.Values[i], cases[state]+weight
	}
	means := lists.Map(codes, func(state uint8) float64 { return sums[state] / max(cases[state], 1e-9) })
	return regress.Block{Terms: regress.Given(means), Prior: regress.Flat}
}
