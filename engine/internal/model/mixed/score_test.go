package mixed_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/mixed"
	"credence/engine/internal/model/score"
	"credence/engine/internal/testkit"
)

// table draws rows for columns of the given numbers of states, where 0 stands for a number and a negative count for ordered answers.
func table(rows int, states []int, draw func() []float64) *dataset.Dataset {
	columns := make([]*dataset.Column, len(states))
	for v, name := range testkit.Names(len(states)) {
		columns[v] = &dataset.Column{Variable: dataset.Variable{Name: name, States: make([]string, max(1, states[v], -states[v]))}}
		if states[v] == 0 {
			columns[v].Scale = dataset.Numeric
		} else if states[v] < 0 {
			columns[v].Scale = dataset.Ordinal
		}
	}
	for range rows {
		for v, x := range draw() {
			if c := columns[v]; c.Scale == dataset.Numeric {
				c.Codes, c.Values = append(c.Codes, 0), append(c.Values, x)
			} else {
				c.Codes = append(c.Codes, uint8(x))
			}
		}
	}
	return dataset.New(columns)
}

func scorerOf(data *dataset.Dataset) *score.Scorer { return score.Under(mixed.View(data), mixed.Model) }

func gain(s *score.Scorer, child int, parents ...int) float64 {
	return s.Family(child, parents) - s.Family(child, nil)
}

func bit(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func standardised(x []float64) []float64 {
	mean, deviation := stat.PopMeanStdDev(x, nil)
	x = slices.Clone(x)
	floats.AddConst(-mean, x)
	floats.Scale(1/deviation, x)
	return x
}

// regressionFactor is a regression's log Bayes factor by the covariance of the rows, I + v·XXᵀ, with no Gram matrix.
func regressionFactor(y []float64, inputs [][]float64, variance float64) float64 {
	n := len(y)
	covariance := mat.NewSymDense(n, nil)
	for row := range n {
		covariance.SetSym(row, row, 1)
	}
	for _, x := range inputs {
		covariance.SymRankOne(covariance, variance, mat.NewVecDense(n, x))
	}
	var factor mat.Cholesky
	var solved mat.VecDense
	factor.Factorize(covariance)
	_ = factor.SolveVecTo(&solved, mat.NewVecDense(n, y))
	return -factor.LogDet()/2 - float64(n-1)/2*math.Log(mat.Dot(&solved, mat.NewVecDense(n, y))/float64(n))
}

func TestANumbersScoreIsTheMeanOfItsForms(t *testing.T) {
	random := testkit.Seeded(1)
	view := mixed.View(table(120, []int{0, 0, 0}, func() []float64 {
		a, b := random.NormFloat64(), random.NormFloat64()
		return []float64{math.Exp(a), b, 0.3*a + 0.4*math.Abs(b) + random.NormFloat64()}
	}))
	var linear, curves [][]float64
	for _, column := range view.Columns[:2] {
		curve := make([]float64, view.Rows)
		for row, z := range column.Values {
			curve[row] = math.Sqrt(1 + 2*z*z)
		}
		linear, curves = append(linear, standardised(column.Values)), append(curves, standardised(curve))
	}
	y, forms := standardised(view.Columns[2].Values), []float64{gain(score.New(view, score.Adaptive), 2, 0, 1) - 1.5}
	for _, variance := range []float64{0.125, 0.5, 8} {
		forms = append(forms, regressionFactor(y, linear, variance)-math.Log(3), regressionFactor(y, slices.Concat(linear, curves), variance)-math.Log(3)-1)
	}
	if got, want := gain(score.Under(view, mixed.Model), 2, 0, 1), floats.LogSumExp(forms); math.Abs(got-want) > 1e-4 {
		t.Errorf("got %.5f, want %.5f", got, want)
	}
}

func TestTwoStatesGainWhatALogitDoes(t *testing.T) {
	for _, slope := range []float64{0.5, 2, 8} {
		random := testkit.Seeded(2)
		data := table(2000, []int{0, 2}, func() []float64 {
			x := random.NormFloat64()
			return []float64{x, bit(random.Float64() < 1/(1+math.Exp(1-slope*x)))}
		})
		loss := func(b []float64) (sum float64) {
			for row, x := range data.Columns[0].Values {
				sum += math.Log1p(math.Exp((b[0] + b[1]*x) * (1 - 2*float64(data.Columns[1].Codes[row]))))
			}
			return sum
		}
		full, err := optimize.Minimize(optimize.Problem{Func: loss}, []float64{0, 0}, nil, nil)
		testkit.OK(t, err)
		null, err := optimize.Minimize(optimize.Problem{Func: func(b []float64) float64 { return loss([]float64{b[0], 0}) }}, []float64{0}, nil, nil)
		testkit.OK(t, err)
		// A marginal likelihood lies below the maximum by the price of one coefficient, and by its log prior.
		if price := null.F - full.F - gain(scorerOf(data), 1, 0) - slope*slope/16; price < 1 || price > 7 {
			t.Errorf("slope %g: the logit gains %.1f, and the score %.1f less", slope, null.F-full.F, price)
		}
	}
}

func TestANumberDoesNotUnlockAnOverstatement(t *testing.T) {
	random := testkit.Seeded(3)
	for _, states := range []int{2, 3, -3, -5} {
		count := max(states, -states)
		s := scorerOf(table(3000, []int{states, states, 0}, func() []float64 {
			a := float64(random.IntN(count) * random.IntN(2))
			if random.IntN(50) == 0 {
				return []float64{a, float64(random.IntN(count)), random.NormFloat64()}
			}
			return []float64{a, a, random.NormFloat64()}
		}))
		if alone, with := gain(s, 1, 0), gain(s, 1, 0, 2); with > alone || alone > -s.Family(1, nil) {
			t.Errorf("%d states: the copy gains %.0f of a possible %.0f, and %.0f with noise beside it", states, alone, -s.Family(1, nil), with)
		}
	}
}

func TestAwkwardLinksAreFound(t *testing.T) {
	random := testkit.Seeded(4)
	normal := random.NormFloat64
	for name, draw := range map[string]func() []float64{
		"a U":        func() []float64 { x := normal(); return []float64{x, x*x + 2*normal()} },
		"skew":       func() []float64 { x := normal(); return []float64{math.Exp(3 * x), math.Exp(x + 2*normal())} },
		"many zeros": func() []float64 { x := normal(); return []float64{x, max(0, x+2*normal()-1)} },
		"outliers":   func() []float64 { x := normal(); return []float64{x, x + 2*normal() + 1e6*bit(random.IntN(50) == 0)} },
		"codes":      func() []float64 { x := random.IntN(20); return []float64{float64(x), 2*bit(x%3 == 1) + normal()} },
	} {
		if got := gain(scorerOf(table(300, []int{0, 0}, draw)), 1, 0); got < 8 {
			t.Errorf("%s: the link gains %.1f", name, got)
		}
	}
}

func TestExtensionsAndOrderChangeNoScore(t *testing.T) {
	random := testkit.Seeded(5)
	data := table(200, []int{0, -5, 3, 2, 0, 15}, func() []float64 {
		x := random.NormFloat64()
		noisy := func(states float64) float64 { return math.Floor(states / (1 + math.Exp(x+random.NormFloat64()))) }
		return []float64{x, noisy(5), noisy(3), noisy(2), noisy(100), noisy(15)}
	})
	for range 100 {
		order := random.Perm(data.Len())
		child, parents := order[0], order[1:1+random.IntN(4)]
		extensions := scorerOf(data).Extensions(child, parents)
		for _, v := range order[1+len(parents):] {
			if want := scorerOf(data).Family(child, append([]int{v}, parents...)); extensions[v] != want || math.IsNaN(want) {
				t.Fatalf("%d given %v and %d: got %v, want %v", child, parents, v, extensions[v], want)
			}
		}
	}
}

func TestOnCategoriesItIsTheAdaptiveScore(t *testing.T) {
	random := testkit.Seeded(6)
	data, g := random.Dataset(8, 100), random.DAG(8, 3)
	if got, want := scorerOf(data).Graph(g), score.New(data, score.Adaptive).Graph(g); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOrderedAnswersAreRegressedOnlyIfThatPays(t *testing.T) {
	random := testkit.Seeded(7)
	answer := func(z float64) float64 { return math.Floor(5 / (1 + math.Exp(-z))) }
	for want, draw := range map[bool]func() []float64{
		true: func() []float64 {
			a, b := random.NormFloat64(), random.NormFloat64()
			return []float64{answer(a), answer(b), answer(a + b + random.NormFloat64())}
		},
		false: func() []float64 {
			a := random.IntN(5)
			return []float64{float64(a), float64((3*a + random.IntN(4)/3) % 5), float64((2*a + random.IntN(4)/3) % 5)}
		},
	} {
		if got := mixed.Regresses(mixed.View(table(300, []int{-5, -5, -5}, draw))); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

// The states' effects are independent beforehand, so the rows' covariance needs no contrasts.
func TestManyStatesAreARandomEffect(t *testing.T) {
	const states, rows = 30, 300
	random, row := testkit.Seeded(8), 0
	view := mixed.View(table(rows, []int{0, states, 0}, func() []float64 {
		row++
		site := float64(row % states)
		x := random.NormFloat64() + math.Cos(site)
		return []float64{x, site, x + math.Sin(site) + random.NormFloat64()}
	}))
	linear, curve := [][]float64{standardised(view.Columns[0].Values)}, make([]float64, rows)
	for state := range states {
		centred := make([]float64, rows)
		for row, code := range view.Columns[1].Codes {
			centred[row] = (bit(int(code) == state) - 1.0/states) * math.Sqrt(states/(states-1.0))
		}
		linear = append(linear, centred)
	}
	for row, z := range view.Columns[0].Values {
		curve[row] = math.Sqrt(1 + 2*z*z)
	}
	var forms []float64
	y, curved := standardised(view.Columns[2].Values), append(slices.Clone(linear), standardised(curve))
	for _, variance := range []float64{0.125, 0.5, 8} {
		forms = append(forms, regressionFactor(y, linear, variance)-math.Log(3), regressionFactor(y, curved, variance)-math.Log(3)-1)
	}
	if got, want := gain(score.Under(view, mixed.Model), 2, 0, 1), floats.LogSumExp(forms); math.Abs(got-want) > 1e-3 {
		t.Errorf("got %.5f, want %.5f", got, want)
	}
}

func TestEveryFamilyHasAFiniteScore(t *testing.T) {
	random := testkit.Seeded(9)
	states := slices.Repeat([]int{0, -5, 3, 2, 1, 0, 16}, 4)
	s := scorerOf(table(60, states, func() (row []float64) {
		shared := random.Float64() // which makes copies of some columns
		for v, count := range states {
			u := random.Float64()
			if v%2 == 0 {
				u = shared
			}
			if count != 0 {
				u = math.Floor(u * math.Abs(float64(count)))
			}
			row = append(row, u)
		}
		return row
	}))
	for range 30 {
		order := random.Perm(len(states))
		child, parents := order[0], order[2:2+random.IntN(len(states)-1)]
		if sum := s.Family(child, parents) + s.Extensions(child, parents)[order[1]]; math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("%d given %v, or with %d too, scores %v", child, parents, order[1], sum)
		}
	}
}

func TestAnIdleParentGainsNothingByANearlyExactLink(t *testing.T) {
	random := testkit.Seeded(1)
	s := scorerOf(table(500, []int{0, 0, 0}, func() []float64 {
		x := random.NormFloat64()
		return []float64{x, x + random.NormFloat64()/100, x + random.NormFloat64()/100}
	}))
	if added := gain(s, 1, 0, 2) - gain(s, 1, 0); added > 0 {
		t.Errorf("a second copy of the parent adds %.1f", added)
	}
}
