package effect

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

// Comparison sets the rows on the two sides of a contrast beside each other. The protocol's types of the same names describe the fields.
type Comparison struct {
	Cases   Sides
	Lines   []ComparedLine
	Overlap []OverlapBin
}

// ComparedLine describes a number, or one state of a variable.
type ComparedLine struct {
	Variable, State string
	Mean            Sides
	Deviation       *Sides
	Missing         Sides
	Balance         *Balance
}

// Balance is a standardised difference of means.
type Balance struct{ Before, After float64 }

// OverlapBin is the share of each side in one bin of the propensity score.
type OverlapBin struct{ Before, After Sides }

// sided are the rows that are compared, each with its weight before and after adjusting.
type sided struct {
	regress.Response
	before, after []float64
}

// comparison returns nil if a side has no row. Balance and overlap matter only to an effect that rests on adjustment.
func (a *analysis) comparison(isByAdjustment bool) *Comparison {
	var adjusted []int
	if isByAdjustment {
		adjusted = a.likeliest
	}
	s := sided{Response: a.sides(a.compared(allRows(a.fillings[0])))}
	c := &Comparison{Cases: s.cases(func(int) bool { return true })}
	if c.Cases.From == 0 || c.Cases.To == 0 {
		return nil
	}
	if s.before, s.after = s.Weights(), s.Weights(); len(adjusted) > 0 {
		for i, row := range s.Index {
			s.after[i] *= a.balancing(a.propensities()[row], s.Values[i])
		}
		c.Overlap = s.overlap(a.propensities())
	}
	for v := range a.data.Present() {
		if x := a.variable(v); x != a.cause && x.Varies() && !a.isAlikeIn(x) {
			c.Lines = append(c.Lines, s.lines(x, slices.Contains(adjusted, v))...)
		}
	}
	return c
}

// isAlikeIn reports whether the rows were chosen for having one state of a variable.
func (p population) isAlikeIn(x *variable) bool {
	return x == p.among && p.subgroup != everyone && !x.IsNumber()
}

// balancing is the weight that makes a row's side resemble those whom the effect is about.
func (a *analysis) balancing(propensity, side float64) float64 {
	chances, target := [2]float64{1 - propensity, propensity}, 1.0
	if a.among == a.cause {
		target = chances[int(a.side(regress.CellAt(a.cause.Column, slices.Index(a.cause.Codes, uint8(a.subgroup)))))]
	}
	return target / max(chances[int(side)], 1e-12)
}

func (s sided) cases(counts func(row int) bool) Sides {
	var cases [2]float64
	for i, row := range s.Index {
		cases[int(s.Values[i])] += indicator(counts(row)) * float64(s.Data.CasesIn(row))
	}
	return Sides{cases[0], cases[1]}
}

func (s sided) overlap(propensities []float64) []OverlapBin {
	const bins = 10
	shares := func(weights []float64) (shares [2][bins]float64) {
		for i, row := range s.Index {
			shares[int(s.Values[i])][min(int(bins*propensities[row]), bins-1)] += weights[i]
		}
		for side := range shares {
			floats.Scale(1/max(floats.Sum(shares[side][:]), 1e-300), shares[side][:])
		}
		return shares
	}
	before, after, overlap := shares(s.before), shares(s.after), make([]OverlapBin, bins)
	for bin := range overlap {
		overlap[bin] = OverlapBin{Sides{before[0][bin], before[1][bin]}, Sides{after[0][bin], after[1][bin]}}
	}
	return overlap
}

// moments are the means and variances on each side: of a number, or of each state's indicator.
type moments struct{ means, variances [2][]float64 }

// momentsOf works in units of a number's largest value. It measures from each side's first, so that equal values have no variance at all.
func (s sided) momentsOf(x *variable, weights []float64) (m moments) {
	var totals, origins [2]float64
	for side := range totals {
		m.means[side], m.variances[side] = make([]float64, len(x.States)), make([]float64, len(x.States))
	}
	for i, row := range s.Index {
		side, slot, value := int(s.Values[i]), int(x.Codes[row]), 1.0
		if slot == dataset.Missing {
			continue
		} else if x.IsNumber() {
			if totals[side] == 0 {
				origins[side] = x.Values[row] / x.largest()
			}
			slot, value = 0, x.Values[row]/x.largest()-origins[side]
		}
		totals[side], m.means[side][slot], m.variances[side][slot] = totals[side]+weights[i], m.means[side][slot]+weights[i]*value, m.variances[side][slot]+weights[i]*value*value
	}
	for side, total := range totals {
		for slot, sum := range m.means[side] {
			mean := sum / cmp.Or(total, 1)
			m.means[side][slot], m.variances[side][slot] = origins[side]+mean, max(m.variances[side][slot]/cmp.Or(total, 1)-mean*mean, 0)
		}
	}
	return m
}

func (s sided) lines(x *variable, isAdjusted bool) (lines []ComparedLine) {
	before, after := s.momentsOf(x, s.before), s.momentsOf(x, s.after)
	missing, known := s.cases(func(row int) bool { return x.Codes[row] == dataset.Missing }), s.cases(func(row int) bool { return x.Codes[row] != dataset.Missing })
	for slot, state := range x.States {
		line := ComparedLine{Variable: x.Name, State: state, Mean: Sides{before.means[0][slot], before.means[1][slot]}, Missing: missing}
		if gap := line.Mean.To - line.Mean.From; isAdjusted {
			// Sides that do not vary within themselves have only their gap for a scale.
			deviation := cmp.Or(math.Sqrt((before.variances[0][slot]+before.variances[1][slot])/2), math.Abs(gap)/2, 1)
			line.Balance = &Balance{gap / deviation, (after.means[1][slot] - after.means[0][slot]) / deviation}
		}
		if x.IsNumber() {
			deviation := func(side int, cases float64) float64 {
				return x.largest() * math.Sqrt(before.variances[side][0]*cases/max(cases-1, 1))
			}
			line.State, line.Mean = "", Sides{x.largest() * line.Mean.From, x.largest() * line.Mean.To}
			line.Deviation = &Sides{deviation(0, known.From), deviation(1, known.To)}
			return []ComparedLine{line}
		}
		lines = append(lines, line)
	}
	return lines
}
