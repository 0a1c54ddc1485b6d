package api_test

import (
	"slices"
	"testing"

	"credence/engine/api"
)

// Each case is a claim of docs/paper.md where it is strongest, so that a short run settles it.
func TestThePapersClaims(t *testing.T) {
	const yes, no, untested = "holds", "fails", ""
	for _, c := range []struct {
		figure string
		claim  int
		runs   int
		xs     []float64
		want   [3]string // on BIC, KL and Hamming
	}{
		{"figure-6", 0, 60, []float64{50}, [3]string{no, yes, yes}},
		{"figure-6", 0, 60, []float64{1000}, [3]string{yes, yes, yes}},
		{"figure-7", 0, 60, []float64{200}, [3]string{yes, untested, yes}},
		{"figure-7", 1, 60, []float64{5000}, [3]string{yes, yes, yes}},
		{"figure-7", 2, 60, []float64{1000}, [3]string{yes, yes, yes}},
		{"figure-7", 3, 60, []float64{50, 5000}, [3]string{no, untested, no}},
		{"figure-7", 4, 60, []float64{200}, [3]string{yes, yes, yes}},
		{"figure-7", 6, 60, []float64{1000}, [3]string{yes, yes, yes}},
		{"figure-7", 7, 60, []float64{50, 5000}, [3]string{untested, yes, untested}},
		{"figure-8", 0, 60, []float64{0.1}, [3]string{yes, yes, yes}},
		{"figure-8", 1, 25, []float64{0.05}, [3]string{yes, untested, yes}},
		{"figure-9", 0, 60, []float64{1000}, [3]string{yes, yes, yes}},
		{"figure-9", 2, 200, []float64{200}, [3]string{untested, yes, yes}},
	} {
		d := narrowed(designOf(t, api.DesignRequest{Figure: c.figure, Repetitions: &c.runs}), c.claim, c.xs)
		finding := reportOf(t, d, repetitions(t, d, 0, d.Repetitions)).Findings[0]
		for i, got := range finding.Measures {
			if c.want[i] != untested && got.Verdict != c.want[i] {
				t.Errorf("%s: %s Want “%s”, got %+v", c.figure, finding.Claim, c.want[i], got)
			}
		}
	}
}

// narrowed keeps one claim of a design, with its two lines, at some values of x.
func narrowed(d api.Design, index int, xs []float64) api.Design {
	claim := d.Claims[index]
	d.Lines = []api.Line{d.Lines[claim.Line], d.Lines[claim.Rival]}
	claim.Line, claim.Rival = 0, 1
	d.Claims = []api.Claim{claim}
	if d.Strengths != nil {
		d.Strengths = xs
	} else {
		d.Sizes = slices.DeleteFunc(d.Sizes, func(rows int) bool { return !slices.Contains(xs, float64(rows)) })
	}
	return d
}
