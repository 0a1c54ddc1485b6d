package api

import (
	"cmp"
	"slices"

	"credence/engine/internal/experiment"
	"credence/engine/internal/learn"
	"credence/engine/internal/lists"
)

// The limits of a design.
const (
	maxLabVariables = 100
	minLabRows      = 10
	maxLabRows      = 100_000
	maxLabPoints    = 20 // on the x axis
	maxLabLines     = 16
	maxLabClaims    = 100
	maxRepetitions  = 10_000
)

// check refuses a design that cannot be run, whatever its network.
func (d Design) check() error {
	faults := []error{
		within("The number of repetitions", float64(d.Repetitions), 1, maxRepetitions),
		within("The number of sample sizes", float64(len(d.Sizes)), 1, maxLabPoints),
		within("The number of strengths", float64(len(d.Strengths)), 0, maxLabPoints),
		within("The number of methods", float64(len(d.Lines)), 1, maxLabLines),
		within("The number of claims", float64(len(d.Claims)), 0, maxLabClaims),
	}
	if err := cmp.Or(faults...); err != nil {
		return err
	}
	for _, rows := range d.Sizes {
		faults = append(faults, within("A sample size", float64(rows), minLabRows, maxLabRows))
	}
	for _, strength := range d.Strengths {
		faults = append(faults, checkStrength(strength))
	}
	for _, line := range d.Lines {
		_, err := line.plan()
		faults = append(faults, err, line.Expert.check())
	}
	for _, claim := range d.Claims {
		faults = append(faults, d.checkClaim(claim))
	}
	return cmp.Or(d.checkAxis(), cmp.Or(faults...))
}

func (d Design) checkAxis() error {
	if len(d.Strengths) > 0 && len(d.Sizes) > 1 {
		return refuse("An experiment varies the sample size or the strength of the beliefs, not both. Keep one sample size.")
	}
	if xs := d.xs(); !slices.IsSorted(xs) || len(slices.Compact(d.xs())) < len(xs) {
		return refuse("List the sample sizes or strengths in rising order, each once.")
	}
	return nil
}

func (d Design) checkClaim(c Claim) error {
	if min(c.Line, c.Rival) < 0 || max(c.Line, c.Rival) >= len(d.Lines) {
		return refuse("The claim “%s” must be about lines from 0 to %d.", c.Text, len(d.Lines)-1)
	}
	if !slices.ContainsFunc(d.xs(), c.covers) {
		return refuse("The claim “%s” covers none of the sample sizes or strengths. Widen its range.", c.Text)
	}
	return nil
}

func (c Claim) covers(x float64) bool { return x >= c.From && (c.To == 0 || x <= c.To) }

// checkStrength keeps clear of 0 and 1, where wrong beliefs would be constraints that no graph can obey.
func checkStrength(p float64) error { return within("The strength of a belief", p, 0.001, 0.999) }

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

func (s SimulatedExpert) resolve() (experiment.Expert, error) {
	mistake, err := choose("kind of error", cmp.Or(s.Error, "reversed"), mistakes)
	strength := cmp.Or(s.Strength, defaultStrength)
	return experiment.Expert{
		Known: s.Known, Wrong: s.Wrong, Mistake: mistake, Strength: strength, WrongStrength: cmp.Or(s.WrongStrength, strength),
	}, err
}

func (s SimulatedExpert) check() error {
	e, err := s.resolve()
	return cmp.Or(err, checkStrength(e.Strength), checkStrength(e.WrongStrength),
		within("The percentage of arcs known", 100*e.Known, 0, 100), within("The percentage of wrong beliefs", 100*e.Wrong, 0, 100))
}

func (l Line) plan() (learn.Plan, error) {
	if l.Settings.Search != restartsSearch {
		return l.Settings.plan()
	}
	l.Settings.Search = "is-hc"
	p, err := l.Settings.plan()
	p.Method = learn.Restarts
	return p, err
}
