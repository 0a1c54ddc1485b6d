package prepare

import (
	"fmt"
	"regexp"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/table"
)

var (
	weightsName = regexp.MustCompile(`(?i)(^|[^\pL])((survey|svy|sampling|design|raking|raked|post[ _.-]?stratification)[ _.-]?(weights?|wt|wgt|wght)|pweights?)$`)
	// A sample, a person or a case may have been put on the scales.
	maybeWeightsName = regexp.MustCompile(`(?i)(^|[^\pL])(samp|sample|person|per|household|hh|case|final|population|analysis)[ _.-]?(weights?|wt)$|(^|[^\pL]|fnl|fin|samp|svy)wgh?t$`)
	bareWeightName   = regexp.MustCompile(`(?i)^(weights?|wt)$`)
)

// weights reads a column of survey weights, or refuses it with a line.
func (s *source) weights(decimal string) (weights []float64, err error) {
	p := &profile{source: s}
	p.chooseDecimal(decimal)
	for row, cell := range s.numbered {
		n, ok := table.ParseNumber(cell, p.decimal)
		if !ok || n.Value < 0 {
			return nil, fault.OfLine(s.lineOf(row), "has %s in “%s”, which is no weight. Write a number, 0 or more", written(cell), s.name)
		}
		weights = append(weights, n.Value)
	}
	largest := slices.Max(weights)
	if largest == 0 {
		return nil, fmt.Errorf("every weight in “%s” is 0, which leaves no row. Choose another column", s.name)
	}
	for row := range weights { // so that no square overflows
		weights[row] /= largest
	}
	return weights, nil
}

// averagesOne reports whether a column's numbers do, as survey weights are scaled to and bodies seldom do.
func (c *Column) averagesOne() bool {
	sum := 0.0
	for cell, count := range c.cells.counted {
		n, _ := table.ParseNumber(cell, c.decimal) // any other cell counts as 0
		sum += n.Value * float64(count)
	}
	mean := sum / float64(c.cells.total)
	return mean > 0.95 && mean < 1.05
}
