package lab

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
	"credence/engine/internal/lab/experiment"
)

// Finding is what the paired differences say of a claim.
type Finding struct {
	Claim, Verdict string
	Measures       []MeasureFinding
}

// MeasureFinding is a Finding on one measure.
type MeasureFinding struct{ Measure, Verdict, Text string }

// The verdicts on a claim.
const (
	claimHolds   = "holds"
	claimFails   = "fails"
	claimMixed   = "mixed"
	claimUnclear = "unclear"
)

func claimVerdict(holds, fails bool) string {
	switch {
	case holds && fails:
		return claimMixed
	case holds:
		return claimHolds
	case fails:
		return claimFails
	default:
		return claimUnclear
	}
}

// finding leaves a claim unclear unless a measure against the truth is clear, since a wrong graph can fit its own sample best.
func (o outcome) finding(c Claim) Finding {
	f := Finding{Claim: c.Text, Measures: lists.Map(measures, func(m measure) MeasureFinding {
		verdict, text := o.weigh(c, m)
		return MeasureFinding{m.title, verdict, text}
	})}
	some := func(verdicts ...string) bool {
		return slices.ContainsFunc(f.Measures, func(m MeasureFinding) bool { return slices.Contains(verdicts, m.Verdict) })
	}
	holds := some(claimHolds, claimMixed)
	f.Verdict = claimUnclear
	for i, m := range measures {
		if m.knowsTruth && f.Measures[i].Verdict != claimUnclear {
			f.Verdict = claimVerdict(holds, some(claimFails, claimMixed) || holds && some(claimUnclear))
		}
	}
	return f
}

// weigh judges a claim on one measure, from the line's lead over its rival on each sample.
func (o outcome) weigh(c Claim, m measure) (verdict, text string) {
	if len(o.done) < experiment.FewestRepetitions {
		return claimUnclear, fmt.Sprintf("Too early to say: a comparison needs %d repetitions.", experiment.FewestRepetitions)
	}
	var xs []float64
	var leads [][]float64
	for i, x := range o.xs() {
		if c.covers(x) {
			lead := o.values(m, c.Line, i)
			floats.Sub(lead, o.values(m, c.Rival, i))
			if m.better == "lower" {
				floats.Scale(-1, lead)
			}
			xs, leads = append(xs, x), append(leads, lead)
		}
	}
	if c.CatchesUp {
		return o.weighCatchingUp(xs, leads)
	}
	return o.weighLeads(xs, experiment.Leads(leads))
}

func (o outcome) weighLeads(xs []float64, leads []experiment.Estimate) (verdict, text string) {
	var sentences []string
	found := map[int]bool{}
	for _, kind := range []struct {
		sign  int
		words string
	}{{1, "Better"}, {-1, "Worse"}, {0, "No clear difference"}} {
		var at []int
		var sizes []float64
		for i, lead := range leads {
			if lead.Sign() == kind.sign {
				at, sizes = append(at, i), append(sizes, math.Abs(lead.Mean))
			}
		}
		if found[kind.sign] = at != nil; at == nil {
			continue
		}
		sentence := kind.words + " at " + o.spellPlaces(xs, at...)
		if kind.sign != 0 {
			amounts := slices.Compact([]string{spellAmount(slices.Min(sizes)), spellAmount(slices.Max(sizes))})
			sentence += ", by " + strings.Join(amounts, " to ")
		}
		sentences = append(sentences, sentence+".")
	}
	return claimVerdict(found[1], found[-1]), strings.Join(sentences, " ")
}

func (o outcome) weighCatchingUp(xs []float64, leads [][]float64) (verdict, text string) {
	end := len(xs) - 1
	first, last := experiment.Mean(leads[0]), experiment.Mean(leads[end])
	standing := func(lead experiment.Estimate, x int) string {
		amount := spellAmount(math.Abs(lead.Mean))
		return map[int]string{-1: amount + " behind", 0: "not clearly apart", 1: amount + " ahead"}[lead.Sign()] + " at " + o.spellPlaces(xs, x)
	}
	text = fmt.Sprintf("It is %s, and %s.", standing(first, 0), standing(last, end))
	if first.Sign() >= 0 {
		return claimUnclear, text + " There was no gap to close."
	}
	closed := experiment.CatchingUp(leads[0], leads[end]).Sign()
	return claimVerdict(closed > 0, closed < 0), text + map[int]string{
		-1: " Over a tenth of the gap remains.", 0: " A tenth of the gap may remain.", 1: " Under a tenth of the gap remains.",
	}[closed]
}

// spellPlaces writes some of the xs, by rising index, such as "50 and 200 to 1,000 rows".
func (o outcome) spellPlaces(xs []float64, at ...int) string {
	spell, phrase := words.Count, "%s rows"
	if len(o.Strengths) > 0 {
		spell, phrase = func(p float64) string { return fmt.Sprint(p) }, "p = %s"
	}
	var runs []string
	for len(at) > 0 {
		length := 1
		for length < len(at) && at[length] == at[0]+length {
			length++
		}
		run := spell(xs[at[0]])
		if length > 2 {
			run, at = run+" to "+spell(xs[at[length-1]]), at[length-1:]
		}
		runs, at = append(runs, run), at[1:]
	}
	if last := len(runs) - 1; last > 0 {
		runs = []string{strings.Join(runs[:last], ", "), runs[last]}
	}
	return fmt.Sprintf(phrase, strings.Join(runs, " and "))
}

// spellAmount writes a number to two significant digits or to the unit, without an exponent.
func spellAmount(x float64) string {
	if x == 0 {
		return "0"
	}
	return strconv.FormatFloat(x, 'f', max(0, 1-int(math.Floor(math.Log10(x)))), 64)
}
