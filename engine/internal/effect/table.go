package effect

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/dataset"
)

// plain is the difference between the outcomes of the rows on the two sides, or nil if a side has too few.
// For a numeric cause it comes from the straight line through all rows.
func (s *sampler) plain(level float64) *Interval {
	var x, y, weights []float64
	for _, row := range s.rows(filling{complete: true}, nil) {
		switch c := cellAt(s.cause.Column, row); {
		case s.cause.isNumber():
			x = append(x, (c.value-s.from.value)/(s.to.value-s.from.value))
		case c == s.from || c == s.to:
			x = append(x, indicator(c == s.to))
		default:
			continue
		}
		y, weights = append(y, s.outcome.at(s.outcome.Column, row)), append(weights, s.task.Data.Weight(row))
	}
	if floats.Sum(weights) < 3 || slices.Min(x) == slices.Max(x) {
		return nil
	}
	_, difference := stat.LinearRegression(x, y, weights, false)
	if !s.outcome.isMean() && !s.cause.isNumber() { // Agresti and Caffo (2000) add a case of each kind to each side
		x, y, weights = append(x, 0, 0, 1, 1), append(y, 0, 1, 0, 1), append(weights, 1, 1, 1, 1)
	}
	slope, standardError := robustSlope(x, y, weights)
	margin := standardError * distuv.StudentsT{Sigma: 1, Nu: floats.Sum(weights) - 2}.Quantile((1+level)/2)
	interval := &Interval{difference, min(difference, slope-margin), max(difference, slope+margin)}
	if !s.outcome.isMean() {
		*interval = Interval{min(max(difference, -1), 1), min(max(interval.Low, -1), 1), max(min(interval.High, 1), -1)}
	}
	return interval
}

// robustSlope is that of least squares, with White's standard error.
func robustSlope(x, y, weights []float64) (slope, standardError float64) {
	intercept, slope := stat.LinearRegression(x, y, weights, false)
	mean, variance := stat.PopMeanVariance(x, weights)
	cases, sum := floats.Sum(weights), 0.0
	for i, weight := range weights {
		pull := (x[i] - mean) * (y[i] - intercept - slope*x[i])
		sum += weight * pull * pull
	}
	return slope, math.Sqrt(sum*cases/(cases-2)) / (cases * variance)
}

// side says on which side of the contrast a row lies, if on either. For a number, that is the nearer.
func (c contrast) side(row int) (isTo, found bool) {
	if c.cause.Codes[row] == dataset.Missing {
		return false, false
	}
	at := cellAt(c.cause.Column, row)
	if c.cause.isNumber() {
		return math.Abs(at.value-c.to.value) < math.Abs(at.value-c.from.value), true
	}
	return at == c.to, at == c.to || at == c.from
}

// casesAt counts those with the cause at a setting or, for a number, within a quarter of the contrast from it.
func (s *sampler) casesAt(setting cell) (cases float64) {
	reach := math.Abs(s.to.value-s.from.value) / 4
	if s.cause.isNumber() {
		reach = max(reach, stat.PopStdDev(s.cause.values, s.cause.weights)/4)
	}
	for _, row := range s.rows(filling{complete: true}, nil) {
		if at := cellAt(s.cause.Column, row); at.code == setting.code && math.Abs(at.value-setting.value) <= reach {
			cases += s.task.Data.Weight(row)
		}
	}
	return cases
}

// comparable is the share of cases that could have been on either side, given their covariates. Each side must be
// at least a tenth as likely for them as it is in the whole table, by a logistic regression of the side (the propensity score).
func (s *sampler) comparable(set []int) float64 {
	const leastRatio, deviation = 0.1, 10
	covariates := s.covariates(set)
	var r regression
	var cases, onTo float64
	for row := range s.task.Data.Rows {
		p := pattern{terms: []float64{1}}
		for _, z := range covariates {
			p.terms = append(p.terms, z.of(cellAt(s.filled.Columns[z.index], row))...)
		}
		if isTo, found := s.side(row); found {
			p.cases = s.task.Data.Weight(row)
			p.sum = p.cases * indicator(isTo)
		}
		r.patterns, cases, onTo = append(r.patterns, p), cases+p.cases, onTo+p.sum
	}
	width := len(r.patterns[0].terms)
	f := r.fit(make([]float64, width), slices.Repeat([]float64{deviation}, width))
	share := 0.0
	for row, p := range r.patterns {
		chance := logistic(floats.Dot(p.terms, f.mode))
		share += s.task.Data.Weight(row) * indicator(chance >= leastRatio*onTo/cases && 1-chance >= leastRatio*(1-onTo/cases))
	}
	return share / float64(s.task.Data.Observations())
}
