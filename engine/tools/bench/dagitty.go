package main

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/adjust"
	"credence/engine/internal/graph/dag"
)

func init() { suites["dagitty"] = benchDAGitty }

//go:embed dagitty.R
var dagittyR string

// diagram is a graph with unmeasured causes, in which x causes y.
type diagram struct {
	names      []string
	graph      *dag.Graph
	confounded []dag.Arc
}

// foundInstrument is an instrument with the set that it needs.
type foundInstrument struct {
	Name  string
	Given []string
}

func (i foundInstrument) String() string {
	return fmt.Sprint(i.Name, slices.Sorted(slices.Values(i.Given)))
}

// benchDAGitty compares the instruments of random graphs, and their sets, with those of the R package dagitty.
func benchDAGitty(ctx context.Context, b *bench) error {
	diagrams := make([]diagram, 200)
	for seed := range diagrams {
		diagrams[seed] = randomDiagram(rand.New(rand.NewPCG(uint64(seed), 0)))
	}
	path := filepath.Join(b.scratch, "graphs.txt")
	if err := os.WriteFile(path, []byte(strings.Join(lists.Map(diagrams, diagram.String), "\n")+"\n"), 0o600); err != nil {
		return err
	}
	theirs, err := runR[[][]foundInstrument](ctx, b, dagittyR, path)
	if err != nil {
		return fmt.Errorf("%w; this suite needs RSCRIPT with dagitty", err)
	}
	var agreeing, withAny, instruments, conditional int
	for i, d := range diagrams {
		ours := d.instruments()
		got, want := lists.Map(ours, foundInstrument.String), lists.Map(theirs[i], foundInstrument.String)
		slices.Sort(got)
		if slices.Sort(want); slices.Equal(got, want) {
			agreeing++
		} else {
			fmt.Printf("In `%s` Credence finds %v, and dagitty %v.\n\n", d, got, want)
		}
		withAny, instruments = withAny+min(len(ours), 1), instruments+len(ours)
		conditional += len(slices.DeleteFunc(ours, func(i foundInstrument) bool { return len(i.Given) == 0 }))
	}
	printHeader("graphs", "same instruments and sets as dagitty", "with an instrument", "instruments", "that need a set")
	printRow(lists.Map([]int{len(diagrams), agreeing, withAny, instruments, conditional}, strconv.Itoa)...)
	fmt.Println()
	if agreeing < len(diagrams) {
		return fmt.Errorf("the instruments of %d graphs differ from dagitty’s", len(diagrams)-agreeing)
	}
	return nil
}

// randomDiagram has 5 to 12 variables and 1 to 4 confounded pairs. In most, x and y are one of those.
func randomDiagram(random *rand.Rand) diagram {
	n := 5 + random.IntN(8)
	d := diagram{names: strings.Split("abcdefghijkl"[:n], ""), graph: dag.New(n)}
	x := n/2 + random.IntN(n-1-n/2)
	y := x + 1 + random.IntN(n-1-x)
	d.names[x], d.names[y] = "x", "y"
	density := 0.2 + 0.25*random.Float64()
	for to := range n {
		for from := range to {
			if random.Float64() < density {
				d.graph.Add(from, to)
			}
		}
	}
	if !dag.NewAncestry(d.graph).Leads(x, y) {
		d.graph.Add(x, y)
	}
	for i := range 1 + random.IntN(4) {
		pair := random.Perm(n)
		if i == 0 && random.IntN(4) > 0 {
			pair = []int{x, y}
		}
		d.confounded = append(d.confounded, dag.Arc{From: pair[0], To: pair[1]})
	}
	d.confounded = dag.Pairs(d.confounded)
	return d
}

// String writes one line of DAGitty.
func (d diagram) String() string {
	edges := func(arcs []dag.Arc, arrow string) []string {
		return lists.Map(arcs, func(arc dag.Arc) string { return d.names[arc.From] + arrow + d.names[arc.To] })
	}
	return "dag { " + strings.Join(slices.Concat(d.names, edges(d.graph.Arcs(), " -> "), edges(d.confounded, " <-> ")), "; ") + " }"
}

func (d diagram) instruments() (found []foundInstrument) {
	p := adjust.New(d.graph, adjust.Unseen{Confounded: d.confounded}, slices.Index(d.names, "x"), slices.Index(d.names, "y"))
	for z, name := range d.names {
		if given, ok := p.Instrument(z, nil); ok {
			found = append(found, foundInstrument{name, lists.Map(given, func(v int) string { return d.names[v] })})
		}
	}
	return found
}
