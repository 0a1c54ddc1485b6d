package main

import (
	"fmt"
	"slices"
	"strconv"

	"credence/engine/api"
)

// binStarts are where the bins of probability begin.
var binStarts = [...]float64{0, 0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99}

// calibration compares stated probabilities with observed frequencies.
type calibration struct{ links, arcs bins }

type bins [len(binStarts)]bin

type bin struct {
	total, hits int
	stated      float64 // summed
}

// add counts every pair of variables. One that the result does not list has probability 0.
func (cal *calibration) add(c *testCase, pairs []api.Pair) {
	n := len(c.names)
	p := make([]float64, n*n)
	for _, pair := range pairs {
		at := c.pair(pair.From, pair.To)
		p[at.From*n+at.To], p[at.To*n+at.From] = pair.Forward, pair.Reverse
	}
	for a := range n {
		for b := range a {
			cal.links.add(p[a*n+b]+p[b*n+a], c.truth.Linked(a, b))
			cal.arcs.add(p[a*n+b], c.truth.Has(a, b))
			cal.arcs.add(p[b*n+a], c.truth.Has(b, a))
		}
	}
}

func (b *bins) add(p float64, hit bool) {
	i, exact := slices.BinarySearch(binStarts[:], p)
	if !exact {
		i--
	}
	b[i].total++
	b[i].stated += p
	if hit {
		b[i].hits++
	}
}

func (b bin) cells() []string {
	if b.total == 0 {
		return []string{"0", "–", "–"}
	}
	return []string{strconv.Itoa(b.total), fmt.Sprintf("%.1f%%", 100*b.stated/float64(b.total)), percent(b.hits, b.total)}
}

func (cal *calibration) print(title string) {
	printHeader("probability, "+title, "links", "stated", "true", "arcs", "stated", "true")
	ends := slices.Concat(binStarts[1:], []float64{1})
	for i, start := range binStarts {
		span := fmt.Sprintf("%.0f to %.0f%%", 100*start, 100*ends[i])
		printRow(slices.Concat([]string{span}, cal.links[i].cells(), cal.arcs[i].cells())...)
	}
	fmt.Println()
}
