package score

import (
	"math"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
)

// The prior of BGe is bnlearn's default: the sample's means with the weight of one row, and n + 2 degrees of freedom for n variables.
const (
	meanWeight   = 1.0
	spareFreedom = 2.0
	priorScatter = meanWeight * (spareFreedom - 1) / (meanWeight + 1)
)

// largestNumber keeps sums of squares finite.
const largestNumber = 1e100

// AsNumbers gives every column the numbers that [BGe] reads, or refuses one that has none.
func AsNumbers(data *dataset.Dataset) (*dataset.Dataset, error) {
	if data.Incomplete() { // numbers filled in by their bins are too rough for it, and make indirect links look direct
		return nil, fault.New("BGe needs a number in every cell. Drop the rows with missing cells, or choose another score.")
	}
	columns := slices.Clone(data.Columns)
	for v, c := range columns {
		if slices.ContainsFunc(c.Values, func(x float64) bool { return math.Abs(x) > largestNumber }) {
			return nil, fault.New("“%s” has numbers beyond %g, too large for BGe. Give it larger units, or choose another score.", c.Name, largestNumber)
		}
		if c.Scale == dataset.Numeric {
			continue
		}
		if c.Scale == dataset.Nominal && len(c.States) > 2 {
			return nil, fault.New("BGe reads only numbers, and “%s” has %d categories in no order. "+
				"Make it a number or ordered answers, set it aside, or choose another score.", c.Name, len(c.States))
		}
		numbers, values := stateNumbers(c.States), make([]float64, len(c.Codes))
		for row, code := range c.Codes {
			if values[row] = math.NaN(); code != dataset.Missing {
				values[row] = numbers[code]
			}
		}
		columns[v] = &dataset.Column{Variable: c.Variable, Codes: c.Codes, Scale: dataset.Numeric, Values: values, Set: c.Set}
	}
	return data.With(columns), nil
}

// stateNumbers returns the numbers that the states spell or, if one spells none, their places.
func stateNumbers(states []string) []float64 {
	var spelt, places []float64
	for place, state := range states {
		if n, ok := table.ParseNumber(state, '.'); ok {
			spelt = append(spelt, n.Value)
		}
		places = append(places, float64(place))
	}
	if len(spelt) == len(states) {
		return spelt
	}
	return places
}

// BGe is the marginal likelihood of a linear Gaussian network (Geiger and Heckerman, 2002),
// as corrected by Kuipers, Moffa and Heckerman (2014). It is a density, so it may be above 0.
func BGe(data *dataset.Dataset) Rater {
	const natsPerCell = 64 // room for numbers of any usual unit
	_, exponent := math.Frexp(natsPerCell * float64(data.Len()+1) * float64(data.Observations()+1))
	return bge{newMoments(data), grid(math.Ldexp(1, exponent-52))}
}

type bge struct {
	*moments
	grid grid
}

// Rate is a difference of two terms that each depend on a set alone, so equivalent graphs tie exactly.
func (b bge) Rate(child int, parents []int) float64 {
	return b.marginal(append(slices.Clone(parents), child)) - b.marginal(slices.Clone(parents))
}

func (b bge) RateExtensions(child int, parents []int, scores []float64) {
	larger := append(slices.Clone(parents), 0)
	for v := range scores {
		if larger[len(parents)] = v; v != child && !slices.Contains(parents, v) {
			scores[v] = b.Rate(child, larger)
		}
	}
}

// marginal is the log density of some columns. It sorts them.
func (b bge) marginal(columns []int) float64 {
	slices.Sort(columns)
	size := float64(len(columns))
	log := size / 2 * (math.Log(meanWeight/(b.rows+meanWeight)) - b.rows*math.Log(math.Pi) + (spareFreedom+size)*math.Log(priorScatter))
	for i := range columns {
		freedom := spareFreedom + float64(i+1)
		log += lgamma((b.rows+freedom)/2) - lgamma(freedom/2)
	}
	return b.grid.round(log - (b.rows+spareFreedom+size)/2*b.logDeterminant(columns, priorScatter))
}
