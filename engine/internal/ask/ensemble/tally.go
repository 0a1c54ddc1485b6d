package ensemble

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/model/mixed"
)

// Interval is an estimate with a central interval.
type Interval struct{ Estimate, Low, High float64 }

// Marginal is one variable's distribution.
type Marginal struct {
	// States holds the probability of each state or bin.
	States []Interval
	// Number is nil unless the variable is one.
	Number *Number
}

// Number is the distribution of a number.
type Number struct {
	Mean Interval
	// Low and High hold the middle [Level] of the cases.
	Low, High float64
	// Shares are those of equally wide bars, whose centres run from First to Last. The outer bars take in the far tails.
	First, Last float64
	Shares      []float64
}

// tally sums one variable over the simulated cases. A nil one ignores them.
type tally struct {
	scale *mixed.Scale
	// sums are those of the run under way: the probability of each state or bin, and then the mean. runs holds the finished ones.
	sums []float64
	runs [][]float64
	// chances sums the probabilities of the view's states, which vary less than the states drawn. ofStates turns them into sums.
	chances  []float64
	ofStates [][]float64

	// These serve a number, over all runs.
	number           *Number
	levels           []float64
	barWidth, spread float64

	probabilityError, meanError float64
}

func newTally(scale *mixed.Scale, isNumber bool) *tally {
	bins := len(scale.Bins)
	t := &tally{scale: scale, sums: make([]float64, bins+1), chances: make([]float64, len(scale.States))}
	for _, state := range scale.States {
		sums, cases := make([]float64, bins+1), 0.0
		for _, p := range state.Levels() {
			cases += scale.Cases[p.Level]
		}
		for _, p := range state.Levels() {
			sums[p.Code] += scale.Cases[p.Level] / cases
			sums[bins] += scale.Cases[p.Level] / cases * p.Value
		}
		t.ofStates = append(t.ofStates, sums)
	}
	if isNumber {
		t.layOutBars()
	}
	return t
}

// layOutBars spans the bulk of the column. Each bar of whole numbers holds equally many, so that no false ripples show.
func (t *tally) layOutBars() {
	const mostBars, tail = 24, 0.005
	values := lists.Map(t.scale.Levels, func(p mixed.Point) float64 { return p.Value })
	low, high := stat.Quantile(tail, stat.Empirical, values, t.scale.Cases), stat.Quantile(1-tail, stat.Empirical, values, t.scale.Cases)
	bars := mostBars
	if t.barWidth = (high - low) / (mostBars - 1); t.scale.IsWhole || low == high {
		t.barWidth = max(1, math.Ceil(t.barWidth))
		bars = 1 + int(math.Ceil((high-low)/t.barWidth))
	}
	t.number = &Number{First: low, Last: low + float64(bars-1)*t.barWidth, Shares: make([]float64, bars)}
	t.levels, t.spread = make([]float64, len(values)), stat.PopStdDev(values, t.scale.Cases)
}

// add takes a drawn point, and the probabilities of the states that it was drawn by, if any.
func (t *tally) add(p mixed.Point, chances []float64, weight float64) {
	if t == nil {
		return
	}
	for state, chance := range chances {
		t.chances[state] += weight * chance
	}
	if chances == nil {
		t.sums[p.Code] += weight
		t.sums[len(t.sums)-1] += weight * p.Value
	}
	if n := t.number; n != nil {
		t.levels[p.Level] += weight
		n.Shares[int(min(max((p.Value-n.First)/t.barWidth+0.5, 0), float64(len(n.Shares)-1)))] += weight
	}
}

func (t *tally) endRun() {
	if t == nil {
		return
	}
	for state, chance := range t.chances {
		floats.AddScaled(t.sums, chance, t.ofStates[state])
	}
	clear(t.chances)
	t.runs, t.sums = append(t.runs, t.sums), make([]float64, len(t.sums))
}

// marginal sums up the runs, and sets the errors.
func (t *tally) marginal() (m Marginal) {
	for state := range t.scale.Bins {
		in, standardError := t.interval(state)
		m.States, t.probabilityError = append(m.States, in), max(t.probabilityError, standardError)
	}
	if m.Number = t.number; m.Number == nil {
		return m
	}
	if m.Number.Mean, t.meanError = t.interval(len(t.scale.Bins)); t.spread > 0 {
		t.meanError /= t.spread
	}
	floats.Scale(1/floats.Sum(m.Number.Shares), m.Number.Shares)
	values := lists.Map(t.scale.Levels, func(p mixed.Point) float64 { return p.Value })
	m.Number.Low, m.Number.High = stat.Quantile((1-Level)/2, stat.Empirical, values, t.levels), stat.Quantile((1+Level)/2, stat.Empirical, values, t.levels)
	return m
}

// interval spans the networks' answers for one of the sums. Those differ by simulation as well as by doubt, so the
// interval is narrowed by the part of their variance that each network's two runs show to be noise, less that part's own standard error.
func (t *tally) interval(sum int) (in Interval, standardError float64) {
	var answers []float64
	networks, noise := float64(len(t.runs)/2), 0.0
	for pair := range slices.Chunk(t.runs, 2) {
		a, b := pair[0][sum], pair[1][sum]
		answers, noise = append(answers, (a+b)/2), noise+(a-b)*(a-b)/4/networks
	}
	slices.Sort(answers)
	mean, variance := stat.MeanVariance(answers, nil)
	if rounding := 1e-12 * math.Abs(mean); answers[len(answers)-1]-answers[0] <= rounding {
		return Interval{answers[0], answers[0], answers[0]}, 0
	}
	narrowing := min(1, math.Sqrt((max(variance-noise, 0)+2*noise/math.Sqrt(networks))/variance))
	rank := max(1, int((networks+1)*(1-Level)/2))
	low, high := min(answers[rank-1]-mean, 0), max(answers[len(answers)-rank]-mean, 0)
	return Interval{mean, mean + narrowing*low, mean + narrowing*high}, math.Sqrt(variance / networks)
}
