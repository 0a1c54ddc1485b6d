package learn_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/learn"
	"credence/engine/internal/structure/registry"
	"credence/engine/internal/testkit"
)

// threeCoins draws 40 rows of a noisy chain of three binary variables, and blanks the cells that it is told to.
func threeCoins(seed int, isMissing func(v, row int, codes [3]uint8) bool) *dataset.Dataset {
	random, columns := testkit.Seeded(seed), make([]*dataset.Column, 3)
	for v, name := range testkit.Names(3) {
		columns[v] = &dataset.Column{Variable: dataset.Variable{Name: name, States: []string{"0", "1"}}}
	}
	for row := range 40 {
		codes := [3]uint8{uint8(min(1, row/12))}
		for v := 1; v < 3; v++ {
			codes[v] = codes[v-1] ^ uint8(random.IntN(10)/7)
		}
		for v, code := range codes {
			if isMissing(v, row, codes) {
				code = dataset.Missing
			}
			columns[v].Codes = append(columns[v].Codes, code)
		}
	}
	return dataset.New(columns)
}

// overAllFillings sums BDeu(4) over every filling and graph. Among three variables, all graphs are equally likely beforehand.
func overAllFillings(data *dataset.Dataset) map[dag.Arc]belief.Distribution {
	pairs := []dag.Arc{{From: 0, To: 1}, {From: 0, To: 2}, {From: 1, To: 2}}
	var graphs []*dag.Graph
	for code := range 27 {
		g := dag.New(3)
		for i, pair := range pairs {
			if arc, linked := belief.State(code / []int{1, 3, 9}[i] % 3).Arc(pair); linked {
				g.Add(arc.From, arc.To)
			}
		}
		if g.Cycle() == nil {
			graphs = append(graphs, g)
		}
	}
	weights := make([]float64, len(graphs))
	for filling, left := 0, 0; left == 0; filling++ {
		var columns []*dataset.Column
		left = filling
		for _, column := range data.Columns {
			codes := slices.Clone(column.Codes)
			for row, code := range codes {
				if code == dataset.Missing {
					codes[row], left = uint8(left%2), left/2
				}
			}
			columns = append(columns, &dataset.Column{Variable: column.Variable, Codes: codes})
		}
		scorer := score.New(dataset.New(columns), score.BDeu(4))
		for i := 0; left == 0 && i < len(graphs); i++ {
			weights[i] += math.Exp(scorer.Graph(graphs[i]))
		}
	}
	posterior := map[dag.Arc]belief.Distribution{}
	for i, g := range graphs {
		for _, pair := range pairs {
			p := posterior[pair]
			p[belief.StateIn(g, pair)] += weights[i] / floats.Sum(weights)
			posterior[pair] = p
		}
	}
	return posterior
}

func TestMissingCellsAreSummedOver(t *testing.T) {
	for name, isMissing := range map[string]func(v, row int, codes [3]uint8) bool{
		"scattered":          func(v, row int, _ [3]uint8) bool { return (row*3+v)%11 == 0 },
		"a skipped question": func(v, _ int, codes [3]uint8) bool { return v == 1 && codes[0] == 0 },
	} {
		for seed := range 3 {
			data := threeCoins(seed, isMissing)
			want := overAllFillings(data)
			plan, err := registry.Settings{Score: "bdeu", ISS: 4, Effort: 4}.Plan()
			testkit.OK(t, err)
			table, err := learn.NewTable(plan, data)
			testkit.OK(t, err)
			task, err := learn.NewTask(plan, table, belief.Ignorance(testkit.Names(3)))
			testkit.OK(t, err)
			result, err := task.Learn(t.Context())
			testkit.OK(t, err)
			for _, got := range result.Average.Pairs {
				if exact := want[got.Arc]; !testkit.Near(got.Together.Link(), exact.Link(), 0.025) { // directions are discounted
					t.Errorf("%s, seed %d: %v has %.3f, want %.3f", name, seed, got.Arc, got.Together, exact)
				}
			}
		}
	}
}
