package lab

import (
	"fmt"
	"math"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/registry"
)

// PaperNetwork is the true network of every figure's design.
const PaperNetwork = "asia"

// Figure is one of the paper's. It has either a Design to run or, being a curve, a finished Report.
type Figure struct {
	Name         string
	Number       int
	Title, Claim string
	Design       *Design
	Report       *Report
}

// readings are the two meanings that the paper's wrong triple, such as [0.9, 0.05, 0.05], may have.
var readings = []struct{ variant, mistake string }{{"arcs reversed", "reversed"}, {"arcs denied", "absent"}}

// Figures lists the paper's figures.
func Figures() []Figure {
	var fading []Series
	for i, decay := range []float64{100, prior.DefaultDecay, 1000, 2000} {
		fading = append(fading, curve(fmt.Sprintf("φ = %g", decay), i, 5000, func(rows float64) float64 {
			return -prior.Fading(int(math.Round(rows)), 1, decay)
		}))
	}
	probability, penalty := Axis{Label: "Probability p that the belief gives to the graph’s choice"}, Axis{Label: "Penalty ε(p)"}
	two := curveFigure(2, "The weight of the beliefs fades",
		"The more rows there are, the less the beliefs weigh. A larger φ makes them fade more slowly.",
		Axis{Label: "Rows"}, Axis{Label: "Weight |K(s)|, with c = 1"}, fading...)
	three := curveFigure(3, "The linear penalty",
		"A linear penalty takes every change in a belief as seriously as any other, so a wrong belief easily misleads.",
		probability, penalty, curve("Linear", 0, 1, prior.Linear))
	four := curveFigure(4, "The entropy penalty",
		"The penalty is flat where the expert is least sure: 0.3 and 0.6 cost nearly the same, so a hesitant mistake does little harm.",
		probability, penalty, curve("Entropy", 0, 1, prior.Entropy))
	return append([]Figure{two, three, four}, experimentFigures()...)
}

// curve plots f from 0 to end.
func curve(label string, colour int, end float64, f func(float64) float64) Series {
	const steps = 100
	series := Series{Label: label, Colour: colour}
	for i := range steps + 1 {
		x := end * float64(i) / steps
		series.Points = append(series.Points, Point{x, f(x), f(x), f(x)})
	}
	return series
}

func curveFigure(number int, title, claim string, x, y Axis, series ...Series) Figure {
	f, charts := figure(number, title, claim), []Chart{{Name: "curve", Title: title, X: x, Y: y, Series: series}}
	f.Report = &Report{Charts: charts, CSV: curveText(charts[0])}
	return f
}

func figure(number int, title, claim string) Figure {
	return Figure{Name: fmt.Sprintf("figure-%d", number), Number: number, Title: title, Claim: claim}
}

// onAsia completes a figure with a design in the paper's setting. The first line is the paper's own method.
func (f Figure) onAsia(d Design) Figure {
	d.Title, d.Repetitions, d.Seed = f.Title, defaultRepetitions, 1
	if d.Sizes == nil {
		d.Sizes = []int{50, 100, 200, 500, 1000, 2000, 5000}
	}
	f.Design = &d
	return f
}

func experimentFigures() []Figure { return []Figure{figure6(), figure7(), figure8(), figure9()} }

func figure6() Figure {
	return figure(6, "Right beliefs against none", "Right beliefs give a higher BIC, a lower KL and fewer wrong arcs than no beliefs.").onAsia(Design{
		Setup: "The expert gives each of Asia’s 8 true arcs a probability of 0.8.",
		Lines: []Line{
			{Label: "Right beliefs", Settings: registry.Settings{Search: "is-hc"}, Expert: Expert{Known: 1}},
			{Label: "No beliefs", Settings: registry.Settings{Search: "hc"}},
		},
		Claims: []Claim{{Text: "Right beliefs beat none.", Line: 0, Rival: 1}},
	})
}

func figure7() Figure {
	d := Design{Setup: "The expert is 0.9 sure of something wrong about each of Asia’s 8 true arcs. " +
		"The paper leaves open whether that is the reverse arc or no link, so both are run."}
	none := 2 * len(readings)
	for _, reading := range readings {
		expert := Expert{Known: 1, Wrong: 1, Error: reading.mistake, WrongStrength: 0.9}
		fading, fixed := len(d.Lines), len(d.Lines)+1
		d.Lines = append(d.Lines,
			Line{"With decay", reading.variant, registry.Settings{Search: "is-hc"}, expert},
			Line{"Without decay", reading.variant, registry.Settings{Search: "is-hc", NoDecay: true}, expert})
		say := func(text string) string { return withVariant(text, reading.variant) + "." }
		d.Claims = append(d.Claims,
			Claim{Text: say("Up to 200 rows, no beliefs beat wrong ones"), Line: none, Rival: fading, To: 200},
			Claim{Text: say("Without decay, no beliefs still beat wrong ones at 5,000 rows"), Line: none, Rival: fixed, From: 5000},
			Claim{Text: say("From 500 rows on, decay beats no decay"), Line: fading, Rival: fixed, From: 500},
			Claim{Text: say("With decay, wrong beliefs catch up with none"), Line: fading, Rival: none, CatchesUp: true})
	}
	d.Lines = append(d.Lines, Line{Label: "No beliefs", Settings: registry.Settings{Search: "hc"}})
	return figure(7, "Wrong beliefs, with and without decay",
		"Wrong beliefs do harm on few rows. With decay the harm fades as the rows grow; without it, the harm stays.").onAsia(d)
}

func figure8() Figure {
	line := func(label, prior string) Line {
		return Line{Label: label, Settings: registry.Settings{Search: "is-hc", Prior: prior}, Expert: Expert{Known: 1}}
	}
	return figure(8, "Three ways to weigh a belief",
		"When beliefs are wrong, the entropy penalty does better than the linear one, and when they are very wrong, better than the joint prior.").onAsia(Design{
		Setup: "On 200 rows, the expert gives each of Asia’s 8 true arcs a probability p. Below 1/3 that is worse than a guess.",
		Sizes: []int{200}, Strengths: []float64{0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9},
		Lines: []Line{line("Entropy penalty", "entropy"), line("Linear penalty", "linear"), line("Joint prior", "joint")},
		Claims: []Claim{
			{Text: "With wrong beliefs (p up to 0.3), the entropy penalty beats the linear one.", Line: 0, Rival: 1, To: 0.3},
			{Text: "With very wrong beliefs (p up to 0.2), the entropy penalty beats the joint prior.", Line: 0, Rival: 2, To: 0.2},
		},
	})
}

func figure9() Figure {
	d := Design{Setup: "The expert is 0.8 sure about each of Asia’s 8 true arcs, and wrong about 2 of them, under both readings of “wrong”. " +
		"Our control restarts the climb as often as the operator does, but at random."}
	for _, reading := range readings {
		expert, operator := Expert{Known: 1, Wrong: 0.25, Error: reading.mistake}, len(d.Lines)
		d.Lines = append(d.Lines,
			Line{"Prior operator", reading.variant, registry.Settings{Search: "is-hc"}, expert},
			Line{"One climb", reading.variant, registry.Settings{Search: "hc"}, expert},
			Line{"Random restarts", reading.variant, registry.Settings{Search: "restarts"}, expert})
		d.Claims = append(d.Claims,
			Claim{Text: withVariant("The prior operator beats one climb", reading.variant) + ".", Line: operator, Rival: operator + 1},
			Claim{Text: withVariant("Control: the prior operator beats random restarts", reading.variant) + ".", Line: operator, Rival: operator + 2})
	}
	return figure(9, "With and without the prior operator",
		"When some beliefs are wrong, the search does better on all three measures with the prior operator than without.").onAsia(d)
}

// FigureDesign returns the design of the figure of that name.
func FigureDesign(name string) (Design, error) {
	var known []string
	for _, f := range experimentFigures() {
		if f.Name == name {
			return *f.Design, nil
		}
		known = append(known, f.Name)
	}
	return Design{}, fault.New("There is no experiment “%s”. Choose from %s.", name, strings.Join(known, ", "))
}

// AddDefault sets the default learner against each variant of a figure's first line, the paper's method.
func (d *Design) AddDefault() {
	for i, line := range d.Lines {
		if line.Label == d.Lines[0].Label {
			d.Lines = append(d.Lines, Line{Label: defaultLabel, Variant: line.Variant, Expert: line.Expert})
			text := withVariant("Beyond the paper: the default learner beats the paper’s method", line.Variant) + "."
			d.Claims = append(d.Claims, Claim{Text: text, Line: len(d.Lines) - 1, Rival: i})
		}
	}
}
