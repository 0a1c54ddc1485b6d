// Package lab designs experiments, runs them and says what they show. The paper's figures are among its designs.
//
// A [Form] or a [Figure] gives a [Design], a [Study] runs its repetitions, and [Summarise] reports
// on those that have finished. The protocol's types of the same names describe the fields.
package lab

import (
	"cmp"
	"fmt"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/option"
	"credence/engine/internal/base/words"
	"credence/engine/internal/lab/experiment"
	"credence/engine/internal/structure/registry"
)

// Design is a whole experiment but for its true network. Every line learns from the same samples.
type Design struct {
	Title, Setup string
	Network      string // the name of the true one, for reports
	Sizes        []int  // the x axis, unless Strengths is given
	Strengths    []float64
	Lines        []Line
	Claims       []Claim
	Repetitions  int
	Seed         uint32
}

// Line is a method with an expert to listen to.
type Line struct {
	Label, Variant string
	Settings       registry.Settings
	Expert         Expert
}

// Expert is an [experiment.Expert] with its kind of error by name, and zero for a default.
type Expert struct {
	Known, Wrong            float64
	Error                   string
	Strength, WrongStrength float64
}

// Claim says that one line does better than another.
type Claim struct {
	Text        string
	Line, Rival int
	CatchesUp   bool
	From, To    float64
}

// The limits of a design.
const (
	maxVariables   = 100
	minRows        = 10
	maxRows        = 100_000
	maxPoints      = 20 // on the x axis
	maxLines       = 16
	maxClaims      = 100
	maxRepetitions = 10_000
)

// check refuses a design that cannot be run, whatever its network.
func (d Design) check() error {
	faults := []error{
		option.Within("The number of repetitions", d.Repetitions, 1, maxRepetitions),
		option.Within("The number of sample sizes", len(d.Sizes), 1, maxPoints),
		option.Within("The number of strengths", len(d.Strengths), 0, maxPoints),
		option.Within("The number of methods", len(d.Lines), 1, maxLines),
		option.Within("The number of claims", len(d.Claims), 0, maxClaims),
	}
	if err := cmp.Or(faults...); err != nil {
		return err
	}
	for _, rows := range d.Sizes {
		faults = append(faults, option.Within("A sample size", rows, minRows, maxRows))
	}
	for _, strength := range d.Strengths {
		faults = append(faults, checkStrength(strength))
	}
	for _, line := range d.Lines {
		_, err := line.Settings.Plan()
		faults = append(faults, err, line.Expert.check())
	}
	for _, claim := range d.Claims {
		faults = append(faults, d.checkClaim(claim))
	}
	return cmp.Or(d.checkAxis(), cmp.Or(faults...))
}

func (d Design) checkAxis() error {
	if len(d.Strengths) > 0 && len(d.Sizes) > 1 {
		return fault.New("An experiment varies the sample size or the strength of the beliefs, not both. Keep one sample size.")
	}
	if xs := d.xs(); !slices.IsSorted(xs) || len(slices.Compact(d.xs())) < len(xs) {
		return fault.New("List the sample sizes or strengths in rising order, each once.")
	}
	return nil
}

func (d Design) checkClaim(c Claim) error {
	if min(c.Line, c.Rival) < 0 || max(c.Line, c.Rival) >= len(d.Lines) {
		return fault.New("The claim “%s” must be about lines from 0 to %d.", c.Text, len(d.Lines)-1)
	}
	if !slices.ContainsFunc(d.xs(), c.covers) {
		return fault.New("The claim “%s” covers none of the sample sizes or strengths. Widen its range.", c.Text)
	}
	return nil
}

func (c Claim) covers(x float64) bool { return x >= c.From && (c.To == 0 || x <= c.To) }

// checkStrength keeps clear of 0 and 1, where wrong beliefs would be constraints that no graph can obey.
func checkStrength(p float64) error {
	return option.Within("The strength of a belief", p, 0.001, 0.999)
}

// xs returns the values on the x axis.
func (d Design) xs() []float64 {
	if len(d.Strengths) > 0 {
		return slices.Clone(d.Strengths)
	}
	return lists.Map(d.Sizes, func(rows int) float64 { return float64(rows) })
}

// rows returns the sample size at an index of the x axis.
func (d Design) rows(x int) int { return d.Sizes[min(x, len(d.Sizes)-1)] }

// expert returns a line's expert at an index of the x axis.
func (d Design) expert(line, x int) experiment.Expert {
	given := d.Lines[line].Expert
	if len(d.Strengths) > 0 {
		given.Strength = d.Strengths[x]
	}
	e, _ := given.resolve() // check has validated it
	return e
}

func (s Expert) resolve() (experiment.Expert, error) {
	mistake, err := option.Choose("kind of error", cmp.Or(s.Error, "reversed"), Mistakes)
	strength := cmp.Or(s.Strength, defaultStrength)
	return experiment.Expert{
		Known: s.Known, Wrong: s.Wrong, Mistake: mistake.Value, Strength: strength, WrongStrength: cmp.Or(s.WrongStrength, strength),
	}, err
}

func (s Expert) check() error {
	e, err := s.resolve()
	return cmp.Or(err, checkStrength(e.Strength), checkStrength(e.WrongStrength),
		option.Within("The percentage of arcs known", 100*e.Known, 0, 100), option.Within("The percentage of wrong beliefs", 100*e.Wrong, 0, 100))
}

// describe says in a few words what a line's expert tells it.
func (d Design) describe(given Expert) string {
	e, _ := given.resolve() // check refuses an unknown kind of error
	if e.Known == 0 {
		return "none"
	}
	sure := func(p float64) string { return words.Plain(p) + " sure" }
	strength, wrongStrength := sure(e.Strength), sure(e.WrongStrength)
	if len(d.Strengths) > 0 {
		if strength = "p sure"; given.WrongStrength == 0 {
			wrongStrength = strength
		}
	}
	known := fmt.Sprintf("speaks of %.4g%% of the true arcs", 100*e.Known)
	wrong := fmt.Sprintf("wrong about %.4g%% of those (%s, %s)", 100*e.Wrong, cmp.Or(given.Error, "reversed"), wrongStrength)
	switch e.Wrong {
	case 0:
		return known + " (" + strength + ") and is never wrong"
	case 1:
		return known + " and is " + wrong
	}
	return known + " (" + strength + ") and is " + wrong
}
