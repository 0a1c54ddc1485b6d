package mixed

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
)

// fewStates is the most states that a category may have for each of its contrasts to be thought as weighty as a number.
const fewStates = 12

// feature is a function of one variable's cell, scaled to mean 0 and variance 1.
type feature struct {
	variable int
	// It is a category's contrast of one state with all later ones, or else a number's value or its curve.
	contrast uint8
	curved   bool

	ready       bool
	ofStates    []float64 // a contrast's values
	mean, scale float64
	column      []float32
}

// raw is a number's feature before scaling. The curve is like |z|, but smooth.
func (f *feature) raw(value float64) float64 {
	if f.curved {
		return math.Sqrt(1 + 2*value*value)
	}
	return value
}

func (f *feature) of(code uint8, value float64) float64 {
	if f.ofStates != nil {
		return f.ofStates[code]
	}
	return (f.raw(value) - f.mean) * f.scale
}

// design holds the features of a table's variables and their cross-products, each worked out when first needed.
type design struct {
	data         *dataset.Dataset
	weights      []float32
	observations float64
	features     []feature
	// linear and curves list each variable's features. A constant has none.
	linear, curves [][]int
	products       [][]float64 // the lower triangle, with NaN for what is not yet known
	shares         [][]float64 // of each variable's states
}

func newDesign(data *dataset.Dataset) *design {
	n := data.Len()
	d := &design{data: data, weights: make([]float32, data.Rows), linear: make([][]int, n), curves: make([][]int, n), shares: make([][]float64, n)}
	for row := range d.weights {
		d.weights[row] = float32(data.Weight(row))
		d.observations += float64(d.weights[row])
	}
	add := func(list *[]int, f feature) {
		*list, d.features = append(*list, len(d.features)), append(d.features, f)
	}
	for v, column := range data.Columns {
		if isOrdered(column) {
			add(&d.linear[v], feature{variable: v})
			add(&d.curves[v], feature{variable: v, curved: true})
			continue
		}
		for state := range len(column.States) - 1 {
			add(&d.linear[v], feature{variable: v, contrast: uint8(state)})
		}
	}
	d.products = make([][]float64, len(d.features))
	return d
}

// hasManyStates reports whether v is a category such as a site or a shop.
func (d *design) hasManyStates(v int) bool { return len(d.linear[v]) >= fewStates }

// sharers is how many of v's features share the prior variance of one coefficient.
// Many states share it, which makes them a random effect: the more there are, the less each costs.
func (d *design) sharers(v int) float64 {
	if d.hasManyStates(v) {
		return float64(len(d.linear[v]))
	}
	return 1
}

func (d *design) sharesOf(v int) []float64 {
	if d.shares[v] == nil {
		d.shares[v] = make([]float64, d.data.States(v))
		for row, code := range d.data.Columns[v].Codes {
			d.shares[v][code] += float64(d.weights[row])
		}
		floats.Scale(1/d.observations, d.shares[v])
	}
	return d.shares[v]
}

func (d *design) feature(i int) *feature {
	f := &d.features[i]
	if f.ready {
		return f
	}
	column := d.data.Columns[f.variable]
	if isOrdered(column) {
		d.standardise(f, column.Values)
	} else {
		f.ofStates = helmert(d.sharesOf(f.variable), int(f.contrast))
	}
	f.ready, f.column = true, make([]float32, d.data.Rows)
	for row, code := range column.Codes {
		f.column[row] = float32(f.of(code, valueAt(column, row)))
	}
	return f
}

// standardise leaves a constant at 0.
func (d *design) standardise(f *feature, values []float64) {
	var sum, squares float64
	for row, value := range values {
		x, weight := f.raw(value), float64(d.weights[row])
		sum, squares = sum+weight*x, squares+weight*x*x
	}
	f.mean = sum / d.observations
	if variance := squares/d.observations - f.mean*f.mean; variance > 1e-9 {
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
func (d *design) product(i, j int) float64 {
	if i < j {
		i, j = j, i
	}
	if row := d.products[i]; row != nil && row[j] == row[j] { // not NaN
		return row[j]
	}
	return d.multiply(i, j)
}

func (d *design) multiply(i, j int) (sum float64) {
	if d.products[i] == nil {
		d.products[i] = make([]float64, i+1)
		for k := range d.products[i] {
			d.products[i][k] = math.NaN()
		}
	}
	x, y := d.feature(i).column[:len(d.weights)], d.feature(j).column[:len(d.weights)]
	for row, weight := range d.weights {
		sum += float64(weight) * float64(x[row]) * float64(y[row])
	}
	d.products[i][j] = sum
	return sum
}
