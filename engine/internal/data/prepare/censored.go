package prepare

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/words"
	"credence/engine/internal/data/table"
)

const (
	censoredSteps     = 2000
	censoredTolerance = 1e-7
	// farTail is where a normal tail's probability nears the least float64, and its asymptote takes over.
	farTail = 30
)

// censoredFit is a normal or lognormal distribution, fitted by maximum likelihood to measured values and to
// cells that only give a limit.
type censoredFit struct {
	logs       bool    // whether the fitted curve is lognormal rather than normal
	positive   bool    // no value is below 0
	unit       float64 // by which values are divided, so that their squares stay finite
	mean, sd   float64
	likelihood float64                 // the log-likelihood of the fit
	known      map[table.Limit]float64 // the values beyond the column's own limits
}

// censoredCells is a limit and the cases beyond it.
type censoredCells struct {
	table.Limit
	cases float64
}

// fitLimits readies the column to read cells such as <0.5. Wild cells have no say in the fit.
func (c *Column) fitLimits(p *profile, tame sample) {
	cases, written := map[table.Limit]float64{}, tally{}
	for cell, count := range p.counted {
		if limit, ok := table.ParseLimit(cell, p.decimal); ok && !p.isMissing(cell) {
			cases[limit] += float64(count)
			written.add(cell, count)
		}
	}
	var cells []censoredCells
	for _, limit := range slices.SortedFunc(maps.Keys(cases), byLimit) {
		cells = append(cells, censoredCells{limit, cases[limit]})
	}
	c.censored = fitCensored(tame, cells)
	c.censored.known = map[table.Limit]float64{}
	for limit := range cases {
		c.censored.known[limit] = c.censored.beyond(limit)
	}
	spellings, shape := texts(written.sorted()), "normal"
	if c.censored.logs {
		shape = "lognormal"
	}
	example, _ := c.value(spellings[0])
	c.notef("has %s beyond a limit (%s). Each counts as the mean beyond its limit of a %s curve fitted to the column, so “%s” is %s.",
		words.Counted(p.limited, "cell"), quoted(spellings), shape, spellings[0], spell(example))
}

func byLimit(a, b table.Limit) int {
	return cmp.Or(cmp.Compare(a.Value, b.Value), cmp.Compare(sideOf(a), sideOf(b)))
}

func sideOf(limit table.Limit) float64 {
	if limit.Above {
		return 1
	}
	return -1
}

// value reads a cell of a column of numbers.
func (c *Column) value(cell string) (x float64, ok bool) {
	if x, ok := c.measured(cell); ok {
		return x, true
	}
	limit, ok := table.ParseLimit(cell, c.decimal)
	switch {
	case !ok:
		return 0, false
	case c.censored == nil: // a cell of another table
		return math.Nextafter(limit.Value, sideOf(limit)*math.Inf(1)), true
	}
	if x, ok = c.censored.known[limit]; !ok {
		x = c.censored.beyond(limit)
	}
	return x, true
}

// fitCensored returns the likelier of the two shapes. The limits are in rising order.
func fitCensored(measured sample, cells []censoredCells) *censoredFit {
	low := min(measured.values[0], cells[0].Value)
	high := max(measured.values[len(measured.values)-1], cells[len(cells)-1].Value)
	normal := censoredFit{positive: low >= 0, unit: cmp.Or(max(-low, high), 1)}
	lognormal := normal
	if normal.fit(measured, cells); low > 0 {
		lognormal.logs = true
		if lognormal.fit(measured, cells); lognormal.likelihood > normal.likelihood {
			return &lognormal
		}
	}
	return &normal
}

// scaled takes a value to the scale on which the fit is normal.
func (f *censoredFit) scaled(x float64) float64 {
	if f.logs {
		return math.Log(x) - math.Log(f.unit)
	}
	return x / f.unit
}

// depth is how many standard deviations a limit lies out in its tail.
func (f *censoredFit) depth(limit table.Limit) float64 {
	return sideOf(limit) * (f.scaled(limit.Value) - f.mean) / f.sd
}

// fit runs EM, starting from each cell at its limit.
func (f *censoredFit) fit(measured sample, cells []censoredCells) {
	n, centre, scatter := float64(measured.size()), 0.0, 0.0
	for x, cases := range measured.ties {
		centre += float64(cases) * f.scaled(x) / n
	}
	for x, cases := range measured.ties {
		scatter += float64(cases) * square(f.scaled(x)-centre)
	}
	for step := range censoredSteps {
		total, sum, squares := n, 0.0, scatter // about the centre
		for _, cell := range cells {
			mean, variance := f.scaled(cell.Value), 0.0
			if step > 0 {
				z := f.depth(cell.Limit)
				hazard := math.Exp(distuv.UnitNormal.LogProb(z) - logTail(z))
				mean, variance = f.mean+sideOf(cell.Limit)*f.sd*hazard, square(f.sd)*max(0, 1+z*hazard-square(hazard))
			}
			total, sum, squares = total+cell.cases, sum+cell.cases*(mean-centre), squares+cell.cases*(variance+square(mean-centre))
		}
		mean, sd := centre+sum/total, math.Sqrt(max(squares/total-square(sum/total), 1e-30))
		change := math.Abs(mean-f.mean) + math.Abs(sd-f.sd)
		if f.mean, f.sd = mean, sd; step > 0 && change < censoredTolerance*sd {
			break
		}
	}
	f.likelihood = -n*math.Log(f.sd) - (scatter+n*square(centre-f.mean))/(2*square(f.sd))
	if f.logs {
		f.likelihood -= n * centre // the Jacobian
	}
	for _, cell := range cells {
		f.likelihood += cell.cases * logTail(f.depth(cell.Limit))
	}
}

// beyond returns the expected value beyond a limit, in few digits. A column without negative values gets none.
func (f *censoredFit) beyond(limit table.Limit) float64 {
	side, z := sideOf(limit), f.depth(limit)
	var x float64
	switch zero := f.depth(table.Limit{}); {
	case f.logs:
		x = f.unit * math.Exp(f.mean+square(f.sd)/2+logTail(z-side*f.sd)-logTail(z))
	case f.positive && !limit.Above && limit.Value > 0:
		density := func(at float64) float64 { return math.Exp(distuv.UnitNormal.LogProb(at) - logTail(z)) }
		x = f.unit * (f.mean - f.sd*(density(z)-density(zero))/-math.Expm1(logTail(zero)-logTail(z)))
	default:
		x = f.unit * (f.mean + side*f.sd*math.Exp(distuv.UnitNormal.LogProb(z)-logTail(z)))
	}
	if gap := side * (x - limit.Value); gap > 0 && math.Abs(x) < table.MaxNumber {
		slack := min(gap, math.Abs(x)) / 100
		return roundest(x-slack, x+slack)
	}
	return math.Nextafter(limit.Value, side*math.Inf(1)) // the fit has no weight there
}

// logTail is the log of the chance that a standard normal exceeds z.
func logTail(z float64) float64 {
	if z > farTail {
		return distuv.UnitNormal.LogProb(z) - math.Log(z+1/z)
	}
	return math.Log(math.Erfc(z/math.Sqrt2) / 2)
}

func square(x float64) float64 { return x * x }
