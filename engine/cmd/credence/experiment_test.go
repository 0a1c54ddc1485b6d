package main

import (
	"runtime"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestAnExperimentIsTheSameOnAnyNumberOfCores(t *testing.T) {
	const line = "experiment figure-6 --repetitions 11 --seed 7 --json"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := output(t, line)
	runtime.GOMAXPROCS(3)
	if shared := output(t, line); shared != alone || !strings.Contains(shared, `"repetitions": 11`) {
		t.Errorf("one core gives\n%s\nand three give\n%s", alone, shared)
	}
}

func TestExperimentPrintsFindingsOrACurve(t *testing.T) {
	for line, want := range map[string]string{
		"experiment 6 --repetitions 10":               "Hamming  holds    Better at 50",
		"experiment 6 --repetitions 1 --with-default": "Default learner",
		"experiment figure-2":                         "φ = 500,500,0.36787944", // 1/e
		"experiment figure-4":                         "Entropy,0.8,0.57561",
	} {
		if got := output(t, line); !strings.Contains(got, want) {
			t.Errorf("%s: %q is missing from\n%s", line, want, got)
		}
	}
	_, _, err := credence(t, "experiment figure-5")
	testkit.Refused(t, err, "figure-5", "figure-9")
}
