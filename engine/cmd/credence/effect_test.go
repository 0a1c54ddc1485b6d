package main

import (
	"encoding/json"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestEffectPrintsASentenceOrJSON(t *testing.T) {
	inWorkFolder(t, map[string]string{
		"trial.csv": "drug,cured\n" + strings.Repeat("old,no\nnew,yes\n", 70) + strings.Repeat("old,yes\nnew,no\n", 30),
		"tiers.csv": "variable,tier\ndrug,1\ncured,2\n",
	})
	const command = "effect trial.csv --tiers tiers.csv --on cured"
	var got struct {
		Estimate, Low, High, Level float64
		AdjustFor                  []string
	}
	testkit.OK(t, json.Unmarshal([]byte(output(t, command+" --of drug --from old --to new --state no --json")), &got))
	if !testkit.Near(got.Estimate, -0.4, 0.03) || got.Low > -0.45 || got.High < -0.35 || got.Level != 0.9 || got.AdjustFor == nil {
		t.Errorf("got %+v", got)
	}
	for flags, want := range map[string]string{"--of drug --to new --level 0.95": "raises the probability that cured is “yes”", "": "Setting drug to"} {
		if text := output(t, command+" "+flags); !strings.Contains(text, want) {
			t.Errorf("%q is missing from\n%s", want, text)
		}
	}
	_, _, err := credence(t, "effect trial.csv --of drug")
	testkit.Refused(t, err, "--on")
}
