package independence

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/matrix"
	"credence/engine/internal/data/dataset"
)

// feature is a number, or the indicator of one state.
type feature struct{ variable, state int }

// linear tests by Wilks's Λ, with each category as indicators. For two numbers that is the t test of their partial correlation.
type linear struct {
	data *dataset.Dataset
	// units holds features less their means, times the root of each row's weight, at length 1 (or 0 for a constant).
	units        map[feature][]float64
	correlations map[[2]feature]float64
}

func newLinear(data *dataset.Dataset) *linear {
	return &linear{data, map[feature][]float64{}, map[[2]feature]float64{}}
}

func (l *linear) featuresOf(variables ...int) (features []feature) {
	for _, v := range variables {
		count := l.data.States(v) - 1
		if l.data.Columns[v].Scale == dataset.Numeric {
			count = 1
		}
		for state := range count {
			features = append(features, feature{v, state})
		}
	}
	return features
}

func (l *linear) unit(f feature) []float64 {
	if l.units[f] != nil {
		return l.units[f]
	}
	column, values, weights := l.data.Columns[f.variable], make([]float64, l.data.Rows), make([]float64, l.data.Rows)
	for row := range values {
		if weights[row] = l.data.Weight(row); column.Scale == dataset.Numeric {
			values[row] = column.Values[row]
		} else if int(column.Codes[row]) == f.state {
			values[row] = 1
		}
	}
	mean, varies := stat.Mean(values, weights), slices.Min(values) < slices.Max(values)
	for row, weight := range weights {
		values[row] = (values[row] - mean) * math.Sqrt(weight)
	}
	if varies {
		floats.Scale(1/floats.Norm(values, 2), values)
	} else {
		clear(values)
	}
	l.units[f] = values
	return values
}

func (l *linear) correlation(a, b feature) float64 {
	r, known := l.correlations[[2]feature{a, b}]
	if !known {
		r = floats.Dot(l.unit(a), l.unit(b))
		l.correlations[[2]feature{a, b}], l.correlations[[2]feature{b, a}] = r, r
	}
	return r
}

// collinear is the share of its variance below which a feature has nothing left of its own.
const collinear = 1e-12

// unexplained returns, for each feature, the share of its variance that those before it leave.
func (l *linear) unexplained(features []feature) []float64 {
	var root matrix.Cholesky
	root.Reset(len(features))
	for i, a := range features {
		for j, b := range features[:i+1] {
			root.Row(i)[j] = l.correlation(a, b)
		}
	}
	root.Factorise()
	shares := make([]float64, len(features))
	for i := range shares {
		shares[i] = root.Unexplained(i)
	}
	return shares
}

func rank(shares []float64) (count float64) {
	for _, share := range shares {
		if share > collinear {
			count++
		}
	}
	return count
}

// test takes Rao's F for Λ, which is exact if either side has at most two features.
func (l *linear) test(x, y int, given []int) Result {
	xs, ys, zs := l.featuresOf(x), l.featuresOf(y), l.featuresOf(given...)
	result := Result{"regression", 1}
	if len(xs) == 1 && len(ys) == 1 {
		result.Name = "partial correlation"
	}
	before, after := l.unexplained(slices.Concat(zs, ys))[len(zs):], l.unexplained(slices.Concat(zs, xs, ys))
	lambda := 1.0
	for i, share := range before {
		if share > collinear {
			lambda *= max(after[len(zs)+len(xs)+i], 0) / share
		}
	}
	p, q, s := rank(before), rank(after[len(zs):][:len(xs)]), 1.0
	if p*p+q*q > 5 {
		s = math.Sqrt((p*p*q*q - 4) / (p*p + q*q - 5))
	}
	rows := float64(l.data.Observations()) - rank(after[:len(zs)])
	if freedom := (rows-1-(p+q+1)/2)*s - p*q/2 + 1; p*q > 0 && freedom > 0 {
		result.P = mathext.RegIncBeta(freedom/2, p*q/2, math.Pow(min(lambda, 1), 1/s))
	}
	return result
}
