package effect

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

// pulls are the products of an instrument with the outcome and with the cause, once the covariates are held, and their errors' covariance.
// The ratio of the first two is the estimate of two-stage least squares.
type pulls struct{ y, x, yy, xy, xx, freedom float64 }

// An instrument is called weak below this F (Staiger and Stock, 1997).
const strongF = 10

func (a *analysis) answerByInstrument(e *Effect) error {
	z := a.variable(a.route.Variable)
	for _, v := range []*variable{a.cause, z} {
		if v.Scale == dataset.Nominal && len(v.Levels) > 2 {
			return fault.New("An instrument weighs one step of a cause, and “%s” has %d states in no order. Merge them into two, or put them in order.", v.Name, len(v.Levels))
		}
	}
	if a.isOverTime() {
		return fault.New("An instrument is not used over time. Compare the rows of one time, or take the role of time off its column.")
	}
	var all [3]pulls
	for i, set := range a.each() {
		if i > 0 && slices.Equal(set, a.likeliest) {
			all[i] = all[0]
			continue
		}
		found, err := a.pooledPulls(z, set)
		if all[i] = found; err != nil {
			return err
		}
	}
	e.Route.Strength = all[0].x * all[0].x / all[0].xx
	strength := fmt.Sprintf("%s moves %s too little (F = %.1f)", z.Name, a.cause.Name, e.Route.Strength)
	slopes := spanning(func(i int) Interval { return all[i].andersonRubin(a.level) })
	if math.IsInf(slopes.High-slopes.Low, 0) {
		e.Text = fmt.Sprintf("The data cannot bound the effect of %s on %s: as an instrument, %s. More rows or a stronger instrument would help.", a.cause.Name, a.outcome.Name, strength)
		return nil
	}
	_, span := a.cause.places(a.from, a.to)
	unit := span * a.outcome.unit()
	e.Interval = &Interval{unit * slopes.Estimate, min(unit*slopes.Low, unit*slopes.High), max(unit*slopes.Low, unit*slopes.High)}
	if e.Route.Strength < strongF {
		e.Cautions = []Caution{{"instrument", "The instrument is weak: " + strength + " for the estimate to be trusted. The interval allows for that.", []string{z.Name}}}
	}
	return nil
}

// pooledPulls joins the fillings by Rubin's rules. Rows that lack the instrument, the cause or the outcome are left out.
func (a *analysis) pooledPulls(z *variable, set []int) (pooled pulls, err error) {
	var ys, xs []float64
	samples := a.samples(set)
	for _, rows := range samples {
		p, err := a.pullsIn(observing(rows, z, a.cause), z, set)
		if err != nil {
			return p, err
		}
		share := 1 / float64(len(samples))
		pooled = pulls{pooled.y + share*p.y, pooled.x + share*p.x, pooled.yy + share*p.yy, pooled.xy + share*p.xy, pooled.xx + share*p.xx, p.freedom}
		ys, xs = append(ys, p.y), append(xs, p.x)
	}
	if between := 1 + 1/float64(len(samples)); len(samples) > 1 {
		pooled.yy += between * stat.Variance(ys, nil)
		pooled.xy += between * stat.Covariance(xs, ys, nil)
		pooled.xx += between * stat.Variance(xs, nil)
	}
	return pooled, nil
}

// pullsIn lets each row have its own variance or, with groups, each group its own covariance.
func (a *analysis) pullsIn(rows regress.Rows, instrument *variable, set []int) (p pulls, err error) {
	const slight = 1e-12 // keeps a perfect instrument's F finite
	response := a.response(rows)
	partial := regress.NewPartial(rows, response.Within && !a.data.BelongsToGroup(instrument.Index), a.mainTerms(set))
	if partial == nil || partial.Freedom < 2 {
		return p, fault.New("Too few rows show “%s”, “%s” and “%s” to adjust for %s. Choose a smaller set.", instrument.Name, a.cause.Name, a.outcome.Name, a.list(set))
	}
	left := func(values []float64) []float64 { return partial.Leftover(values, len(set)).Residuals }
	along := func(v *variable) []float64 {
		column, line := rows.Data.Columns[v.Index], v.Line()
		return left(lists.Map(rows.Index, func(row int) float64 { return line(regress.CellAt(column, row)) }))
	}
	z, x, y := along(instrument), along(a.cause), left(divided(response.Values, a.outcome.unit()))
	cases, zz := partial.Cases(), partial.Product(z, z)
	if zz < slight*cases {
		return p, fault.New("“%s” does not vary once %s is held, so it is no instrument. Choose another.", instrument.Name, a.list(set))
	}
	p = pulls{y: partial.Product(z, y), x: partial.Product(z, x), xx: slight * cases, freedom: partial.Freedom - 1}
	byGroup := map[int32][2]float64{}
	add := func(count, onY, onX float64) {
		p.yy, p.xy, p.xx = p.yy+count*onY*onY, p.xy+count*onY*onX, p.xx+count*onX*onX
	}
	for i, row := range rows.Index {
		count, pull := float64(rows.Data.CasesIn(row)), z[i]*rows.Data.SurveyWeight(row)
		onY, onX := pull*(y[i]-z[i]*p.y/zz), pull*(x[i]-z[i]*p.x/zz)
		if !response.Grouped {
			add(count, onY, onX)
			continue
		}
		sums := byGroup[rows.Data.Groups.Of[row]]
		byGroup[rows.Data.Groups.Of[row]] = [2]float64{sums[0] + count*onY, sums[1] + count*onX}
	}
	if response.Grouped {
		for group := range int32(rows.Data.Groups.Count) {
			add(1, byGroup[group][0], byGroup[group][1])
		}
		cases, p.freedom = float64(len(byGroup)), max(float64(len(byGroup)-1), 1)
	}
	lost := cases / p.freedom
	p.yy, p.xy, p.xx = lost*p.yy, lost*p.xy, lost*p.xx
	return p, nil
}

// andersonRubin keeps each slope that leaves the instrument no clear pull on the outcome (Anderson and Rubin, 1949).
// It holds its level however weak the instrument is, and has no bounds where the pull on the cause may be nothing.
func (p pulls) andersonRubin(level float64) Interval {
	t := distuv.StudentsT{Sigma: 1, Nu: p.freedom}.Quantile((1 + level) / 2)
	square, middle, constant := p.x*p.x-t*t*p.xx, p.x*p.y-t*t*p.xy, p.y*p.y-t*t*p.yy
	if square <= 0 {
		return Interval{0, math.Inf(-1), math.Inf(1)}
	}
	reach := math.Sqrt(max(middle*middle-square*constant, 0))
	return Interval{p.y / p.x, (middle - reach) / square, (middle + reach) / square}
}
