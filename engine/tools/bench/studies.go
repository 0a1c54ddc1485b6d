package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"credence/engine/api"
)

func init() { suites["studies"] = benchStudies }

const (
	studyErrorTarget       = 0.142 // BART's
	studyCoverageTarget    = 0.87
	kindCoverageTarget     = 0.7
	studyWidthTarget       = 0.43
	untieredCoverageTarget = 0.8
	publicStudyErrorTarget = 0.06
)

var studyKinds = []string{"trial", "few", "many", "curved", "after", "binary", "earnings", "dose"}

// study is a table with one question, whose answer is known.
type study struct {
	Sample, Kind string
	Tiers        map[string]int
	Question     struct{ Of, On, From, To, State string }
	Truth, Unit  float64
	// Direct is the effect that does not pass through any Mediator.
	Mediator, Instrument string
	Direct               float64
}

// benchStudies asks for effects in tables that are confounded in ways that a sparse network is not.
func benchStudies(ctx context.Context, b *bench) error {
	printHeader("studies", "questions", "error", "plain difference", "covers", "width")
	var all effectTrials
	leastCoverage := 1.0
	for _, kind := range studyKinds {
		trials, err := b.tryStudies(ctx, "effects", true, kind)
		if err != nil {
			return err
		}
		if printStudies(kind, trials); len(trials) > 0 {
			all, leastCoverage = append(all, trials...), min(leastCoverage, trials.coverage())
		}
	}
	printStudies("**these eight**", all)
	public, err := b.tryStudies(ctx, "public", true, "ihdp", "acic")
	if err != nil {
		return err
	}
	printStudies("IHDP and ACIC", public)
	untiered, err := b.tryStudies(ctx, "effects", false, studyKinds...)
	printStudies("the eight with no tiers", untiered)
	fmt.Printf("\nError %s. Coverage %s, and in each kind %s. Width %s. With no tiers, coverage %s. Error on IHDP and ACIC %s.\n\n",
		atMost(all.error(), studyErrorTarget), atLeast(all.coverage(), studyCoverageTarget), atLeast(leastCoverage, kindCoverageTarget),
		atMost(all.width(), studyWidthTarget), atLeast(untiered.coverage(), untieredCoverageTarget), atMost(public.error(), publicStudyErrorTarget))
	return err
}

func printStudies(title string, all effectTrials) {
	if len(all) > 0 {
		printRow(title, strconv.Itoa(len(all)), fmt.Sprintf("%.3f", all.error()), fmt.Sprintf("%.3f", all.rootMeanSquare(func(t effectTrial) float64 { return t.plainError })),
			fmt.Sprintf("%.1f%%", 100*all.coverage()), fmt.Sprintf("%.3f", all.width()))
	}
}

// readStudies reads the lines of a suite in the folder of studies.
func readStudies[T any](b *bench, suite string) (studies []T, err error) {
	lines, err := os.ReadFile(filepath.Join(b.benchmark, "studies", suite+".jsonl"))
	for line := range bytes.Lines(lines) {
		var s T
		if err := json.Unmarshal(line, &s); err != nil {
			return nil, err
		}
		studies = append(studies, s)
	}
	return studies, err
}

func (b *bench) studyPath(sample string) string {
	return filepath.Join(b.benchmark, "studies", "samples", sample+".csv")
}

// tryStudies asks the questions of some kinds. SAMPLES sees "tiers/" or "no-tiers/" before a sample's name.
func (b *bench) tryStudies(ctx context.Context, suite string, tiered bool, kinds ...string) (effectTrials, error) {
	studies, err := readStudies[study](b, suite)
	arm := map[bool]string{true: "tiers/", false: "no-tiers/"}[tiered]
	studies = slices.DeleteFunc(studies, func(s study) bool { return !slices.Contains(kinds, s.Kind) || !b.samples.MatchString(arm+s.Sample) })
	if err != nil || len(studies) == 0 {
		return nil, err
	}
	return measureEach(ctx, studies, func(ctx context.Context, s study) (effectTrial, error) {
		r := b.studyRequest(s)
		if tiered {
			r.Knowledge.Tiers = tiersOf(s.Tiers)
		}
		e, err := newEngine().Effect(ctx, r)
		if err != nil {
			return effectTrial{}, err
		}
		return trialOf(e, s.Truth, s.Unit), nil
	})
}

func (b *bench) studyRequest(s study) api.EffectRequest {
	return api.EffectRequest{
		LearnRequest: request(b.studyPath(s.Sample), defaults, nil),
		Question:     api.EffectQuestion{Cause: s.Question.Of, Outcome: s.Question.On, From: s.Question.From, To: s.Question.To, State: s.Question.State},
	}
}

// tiersOf groups variables by their tiers' numbers.
func tiersOf(numbers map[string]int) [][]string {
	tiers := make([][]string, slices.Max(slices.Collect(maps.Values(numbers))))
	for _, name := range slices.Sorted(maps.Keys(numbers)) {
		tiers[numbers[name]-1] = append(tiers[numbers[name]-1], name)
	}
	return tiers
}

func (s study) String() string { return s.Sample }
