package learn_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/mixed"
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

// overAllFillings sums a score over every graph, and every filling of the binary cells that are missing. Among three variables, all graphs are equally likely beforehand.
func overAllFillings(data *dataset.Dataset, model score.Model) map[dag.Arc]belief.Distribution {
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
			columns = append(columns, &dataset.Column{Variable: column.Variable, Codes: codes, Scale: column.Scale, Values: column.Values})
		}
		scorer := score.Under(dataset.New(columns), model)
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
			want := overAllFillings(data, score.BDeu(4).Rater)
			for pair, got := range linksIn(t, data, registry.Settings{Score: "bdeu", ISS: 4, Effort: 4}) {
				if !testkit.Near(got, want[pair].Link(), 0.025) {
					t.Errorf("%s, seed %d: %v has %.3f, want %.3f", name, seed, pair, got, want[pair])
				}
			}
		}
	}
}

// linksIn leaves out the directions, which are discounted.
func linksIn(t *testing.T, data *dataset.Dataset, settings registry.Settings) map[dag.Arc]float64 {
	t.Helper()
	plan, err := settings.Plan()
	testkit.OK(t, err)
	table, err := learn.NewTable(plan, data)
	testkit.OK(t, err)
	task, err := learn.NewTask(plan, table, belief.Ignorance(testkit.Names(3)))
	testkit.OK(t, err)
	result, err := task.Learn(t.Context())
	testkit.OK(t, err)
	links := map[dag.Arc]float64{}
	for _, pair := range result.Average.Pairs {
		links[pair.Arc] = pair.Together.Link()
	}
	return links
}

// coinBetweenNumbers draws 60 rows of a weak chain whose middle is binary, and lacks so many of its cells.
func coinBetweenNumbers(seed, missing int) *dataset.Dataset {
	random, columns := testkit.Seeded(seed), make([]*dataset.Column, 3)
	for v, name := range testkit.Names(3) {
		columns[v] = &dataset.Column{Variable: dataset.Variable{Name: name, States: []string{"0", "1"}}, Codes: make([]uint8, 60)}
	}
	columns[0].Scale, columns[2].Scale = dataset.Numeric, dataset.Numeric
	for row := range 60 {
		first, coin := random.NormFloat64(), &columns[1].Codes[row]
		if 0.4*first > random.NormFloat64() {
			*coin = 1
		}
		columns[0].Values, columns[2].Values = append(columns[0].Values, first), append(columns[2].Values, 0.6*float64(*coin)+random.NormFloat64())
		if row < missing {
			*coin = dataset.Missing
		}
	}
	return dataset.New(columns)
}

func TestAPoolOfImputationsIsNearTheSumOverAllFillings(t *testing.T) {
	const seeds = 20
	for missing, tolerance := range map[int]float64{3: 0.02, 9: 0.04} {
		mean, worst := 0.0, 0.0
		for seed := range seeds {
			data := coinBetweenNumbers(seed, missing)
			want := overAllFillings(mixed.View(data), mixed.Model)
			for pair, got := range linksIn(t, data, registry.Settings{}) {
				miss := math.Abs(got - want[pair].Link())
				mean, worst = mean+miss/(3*seeds), max(worst, miss)
			}
		}
		if t.Logf("with %d of 60 cells missing, a link is off by %.3f on average and %.3f at most", missing, mean, worst); mean > tolerance {
			t.Fail()
		}
	}
}
