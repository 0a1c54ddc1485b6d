package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/table"
	"credence/engine/internal/lab/experiment"
)

// Report is what an experiment shows so far.
type Report struct {
	Repetitions int
	Charts      []Chart
	Findings    []Finding
	CSV         string
	BICGain     *Chart
}

// Chart is some lines over one x axis.
type Chart struct {
	Name, Title, Better string
	X, Y                Axis
	Series              []Series
}

// Axis is a chart's scale.
type Axis struct {
	Label string
	Log   bool
	Ticks []float64
}

// Series is one line of a chart.
type Series struct {
	Label  string
	Colour int
	Dashed bool
	Points []Point
}

// Point is a mean with its 95% confidence band.
type Point struct{ X, Y, Low, High float64 }

// measure is one of the ways to judge a learned graph.
type measure struct {
	name, title, axis string
	better            string
	least             float64 // the lowest value that the measure can take
	knowsTruth        bool    // whether it compares with the true network, and not with the sample
	of                func(experiment.Measures) float64
}

var measures = []measure{
	{"bic", "BIC", "Fit to the sample (BIC)", "higher", math.Inf(-1), false, func(m experiment.Measures) float64 { return m.BIC }},
	{"kl", "KL", "Divergence from the truth (KL)", "lower", 0, true, func(m experiment.Measures) float64 { return m.KL }},
	{"hamming", "Hamming", "Wrong arcs (Hamming)", "lower", 0, true, func(m experiment.Measures) float64 { return float64(m.Hamming) }},
}

// outcome is a design with its finished repetitions, in order and each once.
type outcome struct {
	Design
	done []Repetition
}

// Summarise reports on whatever repetitions have finished.
func Summarise(d Design, done []Repetition) (Report, error) {
	o := outcome{d, slices.Clone(done)}
	if err := o.check(); err != nil {
		return Report{}, err
	}
	slices.SortFunc(o.done, func(a, b Repetition) int { return cmp.Compare(a.Number, b.Number) })
	o.done = slices.CompactFunc(o.done, func(a, b Repetition) bool { return a.Number == b.Number })
	points := len(o.xs())
	for _, r := range o.done {
		if len(r.Measures) != len(o.Lines) || slices.ContainsFunc(r.Measures, func(line []experiment.Measures) bool { return len(line) != points }) {
			return Report{}, fault.New("Repetition %d belongs to another design. Run the experiment again.", r.Number)
		}
	}
	report := Report{Repetitions: len(o.done), Charts: lists.Map(measures, o.chart), Findings: lists.Map(o.Claims, o.finding)}
	tabled := report.Charts
	if len(o.Lines) > 1 {
		report.BICGain = new(o.bicGain())
		tabled = append(slices.Clone(tabled), *report.BICGain)
	}
	report.CSV = o.text(tabled)
	return report, nil
}

func (o outcome) bicGain() Chart {
	o.done = lists.Map(o.done, func(r Repetition) Repetition {
		first := r.Measures[0]
		r.Measures = lists.Map(r.Measures, func(line []experiment.Measures) []experiment.Measures {
			gains := make([]experiment.Measures, len(line))
			for x := range line {
				gains[x].BIC = line[x].BIC - first[x].BIC
			}
			return gains
		})
		return r
	})
	m := measures[0]
	m.title, m.axis = "BIC gain", "BIC above the first line"
	return o.chart(m)
}

// values returns a measure of one line at one x, by repetition.
func (o outcome) values(m measure, line, x int) []float64 {
	return lists.Map(o.done, func(r Repetition) float64 { return m.of(r.Measures[line][x]) })
}

func (o outcome) chart(m measure) Chart {
	c := Chart{Name: m.name, Title: m.title, Better: m.better, X: Axis{"Rows", true, o.xs()}, Y: Axis{Label: m.axis}}
	if len(o.Strengths) > 0 {
		c.X.Label, c.X.Log = "Probability p given to each true arc", false
	}
	var labels []string
	for i, line := range o.Lines {
		series := Series{Label: withVariant(line.Label, line.Variant), Dashed: slices.Contains(labels, line.Label)}
		if !series.Dashed {
			labels = append(labels, line.Label)
		}
		series.Colour = slices.Index(labels, line.Label)
		for x := 0; x < len(c.X.Ticks) && len(o.done) > 0; x++ {
			e := experiment.Mean(o.values(m, i, x))
			series.Points = append(series.Points, Point{c.X.Ticks[x], e.Mean, max(e.Mean-e.Margin, min(m.least, e.Mean)), e.Mean + e.Margin})
		}
		c.Series = append(c.Series, series)
	}
	return c
}

// text writes a row of CSV for each point, with all that it takes to run its line again. One repetition gives no band.
func (o outcome) text(charts []Chart) string {
	rows := [][]string{append(pointHeader(charts[0]), "Network", "Expert", "Repetitions", "Seed")}
	for _, c := range charts {
		for i, series := range c.Series {
			for _, p := range series.Points {
				row := pointRow(c, series, p)
				if len(o.done) == 1 {
					clear(row[len(row)-2:])
				}
				rows = append(rows, append(row, o.Network, o.describe(o.Lines[i].Expert), strconv.Itoa(len(o.done)), fmt.Sprint(o.Seed)))
			}
		}
	}
	return table.CSV(slices.Values(rows))
}

// curveText writes a row of CSV for each point of a formula's chart.
func curveText(c Chart) string {
	rows := [][]string{pointHeader(c)}
	for _, series := range c.Series {
		for _, p := range series.Points {
			rows = append(rows, pointRow(c, series, p))
		}
	}
	return table.CSV(slices.Values(rows))
}

func pointHeader(c Chart) []string {
	return []string{"Measure", "Line", c.X.Label, "Value", "95% low", "95% high"}
}

func pointRow(c Chart, series Series, p Point) []string {
	number := func(x float64) string { return words.Number(x, 8) }
	return []string{c.Y.Label, series.Label, number(p.X), number(p.Y), number(p.Low), number(p.High)}
}
