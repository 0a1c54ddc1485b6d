package main

import (
	"fmt"
	"strconv"

	"credence/engine/api"
	"credence/engine/internal/structure/belief"
)

// correctness says whether a belief's likeliest state is true, and if not, how it errs.
type correctness int

const (
	isTrue correctness = iota
	isReversed
	isDenied
	isInvented
)

var correctnessNames = [...]string{"true", "arc reversed", "arc denied", "arc invented"}

const contradicted = "contradicted"

func (c *testCase) correctness(b api.Belief) correctness {
	claimed := belief.Distribution{b.Forward, b.Reverse, b.None}.Likeliest()
	switch actual := belief.StateIn(c.truth, c.pair(b.From, b.To)); {
	case claimed == actual:
		return isTrue
	case claimed == belief.None:
		return isDenied
	case actual == belief.None:
		return isInvented
	default:
		return isReversed
	}
}

// verdicts counts beliefs by their correctness and the verdict on them.
type verdicts [len(correctnessNames)]struct {
	total int
	count map[string]int
}

func (v *verdicts) add(c *testCase, beliefs []api.JudgedBelief) {
	for _, b := range beliefs {
		row := &v[c.correctness(b.Belief)]
		if row.count == nil {
			row.count = map[string]int{}
		}
		row.total++
		row.count[b.Verdict]++
	}
}

func (v *verdicts) print() {
	names := []string{"supported", "direction-untestable", "undecided", "slight", contradicted}
	printHeader(append([]string{"belief", "number"}, names...)...)
	for s, row := range v {
		cells := []string{correctnessNames[s], strconv.Itoa(row.total)}
		for _, name := range names {
			cells = append(cells, percent(row.count[name], row.total))
		}
		printRow(cells...)
	}
	caught, mistakes := 0, 0
	for _, row := range v[isReversed:isInvented] { // no table can refute an invented link, which may be slight
		caught, mistakes = caught+row.count[contradicted], mistakes+row.total
	}
	wronged := 100 * float64(v[isTrue].count[contradicted]) / float64(v[isTrue].total)
	fmt.Printf("\nCalled contradicted: %.1f%% of true beliefs (%s) and %s of those that reverse or deny an arc.\n\n",
		wronged, atMost(wronged, 4), percent(caught, mistakes))
}
