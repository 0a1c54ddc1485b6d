package fit_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
	"credence/engine/internal/testkit"
)

// family returns a row for each list of codes. The last variable is the child of the others.
func family(states []int, rows ...[]uint8) (*dataset.Dataset, *dag.Graph) {
	columns, g := make([]*dataset.Column, len(states)), dag.New(len(states))
	for v, name := range testkit.Names(len(states)) {
		columns[v] = &dataset.Column{Variable: dataset.Variable{Name: name, States: testkit.Names(states[v])}}
		for _, row := range rows {
			columns[v].Codes = append(columns[v].Codes, row[v])
		}
		if v < len(states)-1 {
			g.Add(v, len(states)-1)
		}
	}
	return dataset.New(columns), g
}

func shrunkTable(t testing.TB, data *dataset.Dataset, g *dag.Graph) []float64 {
	net, err := fit.Tables(t.Context(), data, g, 0, nil)
	testkit.OK(t, err)
	return net.Nodes[data.Len()-1].Table
}

func TestOneCaseIsNoCertainty(t *testing.T) {
	data, g := family([]int{4, 4, 4, 2}, []uint8{0, 0, 0, 1}, []uint8{1, 1, 1, 0}, []uint8{2, 2, 2, 0}, []uint8{3, 3, 3, 1})
	if p := shrunkTable(t, data, g)[1]; p < 0.55 || p > 0.85 {
		t.Errorf("one case gives %v", p)
	}
}

func TestAnEmptyRowFollowsItsParents(t *testing.T) {
	data, g := family([]int{2, 2, 2}, []uint8{0, 0, 0}, []uint8{0, 0, 1}, []uint8{0, 1, 0}, []uint8{0, 1, 1}, []uint8{1, 0, 0}, []uint8{1, 0, 1})
	data.Cases = []int32{20, 20, 8, 32, 8, 32}
	// Each parent multiplies the odds by 4, so both give 16 to 1.
	if table := shrunkTable(t, data, g); table[7] <= table[3] || table[7] > 16.0/17 {
		t.Errorf("got %v", table)
	}
}

func TestAnOrderedParentsTrendReachesAnUnseenState(t *testing.T) {
	for scale, follows := range map[dataset.Scale]bool{dataset.Nominal: false, dataset.Ordinal: true, dataset.Numeric: true} {
		data, g := family([]int{5, 2}, []uint8{0, 0}, []uint8{1, 0}, []uint8{2, 1}, []uint8{3, 1})
		data.Cases, data.Columns[0].Scale = []int32{8, 8, 8, 8}, scale
		if p := shrunkTable(t, data, g)[9]; follows && p < 0.8 || !follows && math.Abs(p-0.5) > 0.05 {
			t.Errorf("on scale %d the top state gives %v", scale, p)
		}
	}
}

func TestManyCasesOverruleTheRegression(t *testing.T) {
	data, g := family([]int{2, 2, 2}, []uint8{0, 0, 0}, []uint8{0, 1, 1}, []uint8{1, 0, 1}, []uint8{1, 1, 0})
	for _, cases := range []int32{100, math.MaxInt32} {
		data.Cases = slices.Repeat([]int32{cases}, 4)
		if table := shrunkTable(t, data, g); !floats.EqualApprox(table, []float64{1, 0, 0, 1, 0, 1, 1, 0}, 1/float64(cases)) {
			t.Errorf("%d cases of each row of an exclusive or give %v", cases, table)
		}
	}
}

func TestCountsCopiesAndExperimentsGiveTheTableOfThePlainRows(t *testing.T) {
	rows := [][]uint8{{0, 0}, {0, 1}, {1, 1}, {2, 2}}
	counted, g := family([]int{3, 3}, rows...)
	counted.Cases, counted.Columns[0].Scale = []int32{3, 1, 2, 1}, dataset.Ordinal
	long := counted.Pick([]int{3, 0, 2, 0, 1, 2, 0})
	long.Cases = nil
	want := shrunkTable(t, long, g)
	stacked := dataset.Stacked(long.Pick(slices.Repeat([]int{0, 1, 2, 3, 4, 5, 6}, 2)).Columns, 2)
	for name, data := range map[string]*dataset.Dataset{"counts": counted, "copies": stacked} {
		if got := shrunkTable(t, data, g); !floats.EqualApprox(got, want, 1e-9) {
			t.Errorf("%s give %v, want %v", name, got, want)
		}
	}

	observed, _ := family([]int{3, 3}, rows[:3]...)
	set, _ := family([]int{3, 3}, rows...)
	set.Columns[1].Set = []bool{false, false, false, true}
	if got, want := shrunkTable(t, set, g), shrunkTable(t, observed, g); !slices.Equal(got, want) {
		t.Errorf("an experiment on the child gives %v, want %v", got, want)
	}
	set.Columns[1].Set = []bool{true, true, true, true}
	if got := shrunkTable(t, set, g); !floats.EqualApprox(got, slices.Repeat([]float64{1.0 / 3}, 9), 1e-12) {
		t.Errorf("a child that was always set gives %v", got)
	}
}

func TestShrunkTablesAreDistributionsNearerTheTruth(t *testing.T) {
	var kl [2]float64 // by pseudocount
	for seed := range 20 {
		r := testkit.Seeded(seed)
		g := r.DAG(6, 3)
		truth := r.Network(g)
		data := truth.Sample(1+5*seed, r.Rand)
		for v, column := range data.Columns {
			column.Scale = dataset.Scale((seed + v) % 3)
		}
		for pseudocount := range kl {
			net, err := fit.Tables(t.Context(), data, g, float64(pseudocount), nil)
			testkit.OK(t, err)
			for _, node := range net.Nodes {
				for row := range slices.Chunk(node.Table, len(node.States)) {
					if floats.Min(row) <= 0 || !testkit.Near(floats.Sum(row), 1, 1e-12) {
						t.Fatalf("seed %d gives the row %v", seed, row)
					}
				}
			}
			divergence, err := infer.NewTruth(truth).KL(net)
			testkit.OK(t, err)
			kl[pseudocount] += divergence
		}
	}
	if kl[0] >= kl[1] {
		t.Errorf("KL is %v, and %v with a pseudocount", kl[0], kl[1])
	}
}

func TestFittingStopsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	data, g := family([]int{2, 2}, []uint8{0, 1})
	if _, err := fit.Tables(ctx, data, g, 0, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkTables(b *testing.B) {
	r := testkit.Seeded(1)
	random := func(states ...int) (*dataset.Dataset, *dag.Graph) {
		data, g := family(states)
		for v, column := range data.Columns {
			for range 1_000_000 {
				column.Codes = append(column.Codes, uint8(r.IntN(states[v])))
			}
		}
		return dataset.New(data.Columns), g
	}
	run := func(name string, data *dataset.Dataset, g *dag.Graph) {
		for pseudocount, fitting := range []string{"shrunk", "pseudocount"} {
			b.Run(name+"/"+fitting, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, err := fit.Tables(b.Context(), data, g, float64(pseudocount), nil)
					testkit.OK(b, err)
				}
			})
		}
	}
	data, g := random(slices.Repeat([]int{2}, 22)...)
	run("most parents", data, g)
	data, g = random(255, 76, 255)
	run("most states", data, g)
	g = r.DAG(441, 5)
	run("441 variables", r.Network(g).Sample(1000, r.Rand), g)
}
