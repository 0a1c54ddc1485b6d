package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestNumbersHaveNoExponentAndAnIntervalsEndsReadApart(t *testing.T) {
	table := "course,income,exact\n"
	for i := range 80 {
		noise := float64(i * 37 % 41)
		table += fmt.Sprintf("%s,%.0f,%.6f\n", []string{"no", "yes"}[i%2], 20000+float64(i%2)*11000+50*noise, 1+float64(i%2)*0.4+noise/1e5)
	}
	inWorkFolder(t, map[string]string{"pay.csv": table})
	for outcome, want := range map[string]string{
		"income": `Effect: +\+1\d{4} \(\+1\d{4} to \+1\d{4}\)\nOutcome: +2\d{4} at no, 3\d{4} at yes`,
		"exact":  `Plain difference: +\+0\.\d{5,} \(\+0\.3\d{4,} to \+0\.4\d{4,}\)`,
	} {
		text := output(t, "effect pay.csv --of course --from no --to yes --adjust= --on "+outcome)
		if !regexp.MustCompile(want).MatchString(text) || strings.Contains(text, "e+0") {
			t.Errorf("got\n%s", text)
		}
	}
	_, _, err := credence(t, "experiment 6 --repetitions 99999999")
	testkit.Refused(t, err, "not 99999999.")
}
