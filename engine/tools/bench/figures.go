package main

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/peer"
)

const (
	ours       = "Credence"
	hamming    = "Hamming"
	shd        = "SHD"
	arcsDrawn  = "arcs"
	divergence = "KL"
	overall    = "all" // in place of a network
)

// figures holds, under each heading, one value for each case.
type figures map[heading][]float64

type heading struct{ measure, learner, kind, network string }

func (f figures) add(c *testCase, measure, learner, kind string, value float64) {
	for _, network := range append(groupsOf([]string{c.Network}), c.Network, overall) {
		h := heading{measure, learner, kind, network}
		f[h] = append(f[h], value)
	}
}

// addGraph records a learned graph's size and its distances from the true one.
func (f figures) addGraph(c *testCase, learner, kind string, g *dag.Graph) {
	f.add(c, hamming, learner, kind, c.hamming(g))
	f.add(c, shd, learner, kind, float64(peer.SHD(g, c.truth)))
	f.add(c, arcsDrawn, learner, kind, float64(len(g.Arcs())))
}

// means returns the mean for each kind of expert, which is NaN where nothing was measured.
func (f figures) means(measure, learner, network string) func(kind string) float64 {
	return func(kind string) float64 { return stat.Mean(f[heading{measure, learner, kind, network}], nil) }
}

// groupsOf returns the kinds of table that networks are named by, as in skewed_stocks.
func groupsOf(networks []string) (groups []string) {
	for _, network := range networks {
		if group, _, found := strings.Cut(network, "_"); found && !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	return groups
}

func networksOf(cases []*testCase) (networks []string) {
	for _, c := range cases {
		networks = append(networks, c.Network)
	}
	return slices.Compact(networks)
}

func printKindsHeader(title string) { printHeader(append([]string{title}, kinds...)...) }

// printTargets prints whether each kind of expert's figure is at most its target.
func printTargets(figure, target func(kind string) float64) {
	cells := []string{"target"}
	for _, kind := range kinds {
		cells = append(cells, atMost(figure(kind), target(kind)))
	}
	printRow(cells...)
}
