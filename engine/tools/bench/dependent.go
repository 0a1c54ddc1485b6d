package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"credence/engine/api"
)

func init() { suites["dependent"] = benchDependent }

const (
	groupEffectErrorTarget    = 1.1 * 0.234 // of lme4's
	groupEffectCoverageTarget = 0.83
)

// dependentTable has rows in groups or in a series. An arc is its two ends and perhaps a lag.
type dependentTable struct {
	Sample, Kind string
	Arcs         [][]any
}

func (t dependentTable) String() string { return t.Sample }

// benchDependent learns series and grouped tables with no role named, and asks for effects in the latter.
func benchDependent(ctx context.Context, b *bench) error {
	printHeader("tables", "number", "Hamming", "target", "of the null tables", "target")
	for _, suite := range []struct {
		name         string
		all, ofNulls float64
	}{{"series", 1, 0.5}, {"groups", 2.6, 0.3}} {
		tables, err := readStudies[dependentTable](b, suite.name)
		if err != nil {
			return err
		}
		tables = slices.DeleteFunc(tables, func(t dependentTable) bool { return !b.samples.MatchString(t.Sample) })
		if len(tables) == 0 {
			continue
		}
		distances, err := measureEach(ctx, tables, func(ctx context.Context, t dependentTable) (float64, error) {
			result, err := newEngine().Learn(ctx, request(b.studyPath(t.Sample), defaults, nil))
			return t.hamming(result.Arcs), err
		})
		if err != nil {
			return err
		}
		var all, ofNulls, nulls float64
		for i, t := range tables {
			if all += distances[i] / float64(len(tables)); strings.HasPrefix(t.Kind, "null") {
				ofNulls, nulls = ofNulls+distances[i], nulls+1
			}
		}
		printRow(suite.name, strconv.Itoa(len(tables)), fmt.Sprintf("%.2f", all), atMost(all, suite.all), fmt.Sprintf("%.2f", ofNulls/nulls), atMost(ofNulls/nulls, suite.ofNulls))
	}
	trials, err := b.tryStudies(ctx, "effects", true, "groups")
	if len(trials) > 0 {
		fmt.Printf("\nEffects in %d tables of sites have an error of %.3f (%s), and their intervals cover %.3f (%s).\n\n", len(trials),
			trials.error(), atMost(trials.error(), groupEffectErrorTarget), trials.coverage(), atLeast(trials.coverage(), groupEffectCoverageTarget))
	}
	return err
}

// hamming counts a reversed arc within a step once, and each lag of a pair apart.
func (t dependentTable) hamming(learned []api.LearnedArc) float64 {
	wrong := map[api.Arc]bool{}
	for _, ends := range t.Arcs {
		arc := api.Arc{From: fmt.Sprint(ends[0]), To: fmt.Sprint(ends[1])}
		if lag, isNumber := ends[len(ends)-1].(float64); isNumber {
			arc.Lag = int(lag)
		}
		wrong[arc] = true
	}
	for _, arc := range learned {
		if wrong[arc.Arc] {
			delete(wrong, arc.Arc)
		} else if arc.Lag > 0 || !wrong[api.Arc{From: arc.To, To: arc.From}] {
			wrong[arc.Arc] = true
		}
	}
	return float64(len(wrong))
}
