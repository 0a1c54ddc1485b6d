package regress

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
)

// fewStates is the most states that a category may have for each of its contrasts to be thought as weighty as a number.
const fewStates = 12

// Feature is a function of one variable's cell, scaled to mean 0 and variance 1.
type Feature struct {
	Variable int
	// It is a category's contrast of one state with all later ones, or else a number's value or its curve.
	contrast uint8
	curved   bool

	ready       bool
	ofStates    []float64 // a contrast's values
	mean, scale float64
	column      []float32
	groupSums   []float64
}

// raw is a number's feature before scaling.
func (f *Feature) raw(value float64) float64 {
	if f.curved {
		return Curve(value)
	}
	return value
}

// Of returns the feature of a cell: a state for a category, and otherwise a value.
func (f *Feature) Of(cell float64) float64 {
	if f.ofStates != nil {
		return f.ofStates[int(cell)]
	}
	return (f.raw(cell) - f.mean) * f.scale
}

// Design holds the features of a table's variables and their cross-products, each worked out when first needed.
type Design struct {
	Data         *dataset.Dataset
	Weights      []float32 // the weight of each row
	Observations float64
	features     []Feature
	// linear and curves list each variable's features. A constant has none.
	linear, curves [][]int
	products       [][]float64 // the lower triangle, with NaN for what is not yet known
	shares         [][]float64 // of each variable's states
	// groups is nil unless this is one of another's levelled designs.
	groups   *grouping
	levelled [len(GroupRatios)]*Design
}

// NewDesign takes a table with no missing cell, whose ordered columns have Values near a standard normal.
func NewDesign(data *dataset.Dataset) *Design {
	n := data.Len()
	d := &Design{Data: data, Weights: make([]float32, data.Rows), linear: make([][]int, n), curves: make([][]int, n), shares: make([][]float64, n)}
	for row := range d.Weights {
		d.Weights[row] = float32(data.Weight(row))
		d.Observations += float64(d.Weights[row])
	}
	add := func(list *[]int, f Feature) {
		*list, d.features = append(*list, len(d.features)), append(d.features, f)
	}
	for v, column := range data.Columns {
		if column.Scale != dataset.Nominal {
			add(&d.linear[v], Feature{Variable: v})
			add(&d.curves[v], Feature{Variable: v, curved: true})
			continue
		}
		for state := range len(column.States) - 1 {
			add(&d.linear[v], Feature{Variable: v, contrast: uint8(state)})
		}
	}
	d.products = make([][]float64, len(d.features))
	return d
}

// HasManyStates reports whether v is a category such as a site or a shop.
func (d *Design) HasManyStates(v int) bool { return len(d.linear[v]) >= fewStates }

// sharers is how many of v's features share the prior variance of one coefficient.
// Many states share it, which makes them a random effect: the more there are, the less each costs.
func (d *Design) sharers(v int) float64 {
	if d.HasManyStates(v) {
		return float64(len(d.linear[v]))
	}
	return 1
}

// Shares returns the share of the observations in each of a variable's states.
func (d *Design) Shares(v int) []float64 {
	if d.shares[v] == nil {
		d.shares[v] = make([]float64, d.Data.States(v))
		for row, code := range d.Data.Columns[v].Codes {
			d.shares[v][code] += float64(d.Weights[row])
		}
		floats.Scale(1/d.Observations, d.shares[v])
	}
	return d.shares[v]
}

func (d *Design) feature(i int) *Feature {
	f := &d.features[i]
	if f.ready {
		return f
	}
	column := d.Data.Columns[f.Variable]
	if column.Scale != dataset.Nominal {
		d.standardise(f, column.Values)
	} else {
		f.ofStates = helmert(d.Shares(f.Variable), int(f.contrast))
	}
	f.ready, f.column = true, make([]float32, d.Data.Rows)
	for row := range f.column {
		f.column[row] = float32(f.Of(ScoreAt(column, row)))
	}
	return f
}

// standardise leaves a constant at 0.
func (d *Design) standardise(f *Feature, values []float64) {
	var sum, squares float64
	for row, value := range values {
		x, weight := f.raw(value), float64(d.Weights[row])
		sum, squares = sum+weight*x, squares+weight*x*x
	}
	f.mean = sum / d.Observations
	if variance := squares/d.Observations - f.mean*f.mean; variance > 1e-9 {
		f.scale = 1 / math.Sqrt(variance)
	}
}

// helmert contrasts a state with all later ones. Under the states' shares, these contrasts are orthonormal.
func helmert(shares []float64, state int) []float64 {
	values, own, later := make([]float64, len(shares)), shares[state], floats.Sum(shares[state+1:])
	if own == 0 || later == 0 {
		return values
	}
	values[state] = math.Sqrt(later / (own * (own + later)))
	for other := state + 1; other < len(values); other++ {
		values[other] = -values[state] * own / later
	}
	return values
}

// product is the weighted sum, over the rows, of two features multiplied.
func (d *Design) product(i, j int) float64 {
	if i < j {
		i, j = j, i
	}
	if row := d.products[i]; row != nil && row[j] == row[j] { // not NaN
		return row[j]
	}
	return d.multiply(i, j)
}

func (d *Design) multiply(i, j int) (sum float64) {
	if d.products[i] == nil {
		d.products[i] = make([]float64, i+1)
		for k := range d.products[i] {
			d.products[i][k] = math.NaN()
		}
	}
	if d.groups != nil {
		d.products[i][j] = d.groups.product(i, j)
		return d.products[i][j]
	}
	x, y := d.feature(i).column[:len(d.Weights)], d.feature(j).column[:len(d.Weights)]
	for row, weight := range d.Weights {
		sum += float64(weight) * float64(x[row]) * float64(y[row])
	}
	d.products[i][j] = sum
	return sum
}

// ScoreAt returns a cell as a [Design] reads it: a column's value if it has values, and else its state.
func ScoreAt(column *dataset.Column, row int) float64 {
	if column.Values != nil {
		return column.Values[row]
	}
	return float64(column.Codes[row])
}

// Scores returns the values that one of a child's features takes. Those of an ordered child are one for each
// state. Those of a category's contrast are two: of its own state and of the later ones.
func (d *Design) Scores(child, contrast int) []float64 {
	f, column := d.feature(d.linear[child][contrast]), d.Data.Columns[child]
	if f.ofStates != nil {
		return []float64{f.ofStates[contrast], f.ofStates[contrast+1]}
	}
	scores := make([]float64, len(column.States))
	for state := range scores {
		if row := slices.Index(column.Codes, uint8(state)); row >= 0 {
			scores[state] = float64(f.column[row])
		}
	}
	return scores
}
