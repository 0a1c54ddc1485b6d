package regress

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/testkit"
)

// sample draws rows of three correlated numbers, and a response to each.
func sample(random *rand.Rand, rows int, respond func(x []float64) float64) (y Response, variables []*Variable, design *mat.Dense) {
	y.Data, design = &dataset.Dataset{Rows: rows, Copies: 1}, mat.NewDense(rows, 4, nil)
	for row := range rows {
		shared := random.NormFloat64()
		x := []float64{shared + random.NormFloat64(), shared + random.NormFloat64(), random.NormFloat64()}
		design.SetRow(row, append(x, 1))
		y.Index, y.Values = append(y.Index, row), append(y.Values, respond(x))
	}
	for v := range 3 {
		y.Data.Columns = append(y.Data.Columns, &dataset.Column{Scale: dataset.Numeric, Codes: make([]uint8, rows), Values: mat.Col(nil, v, design)})
		variables = append(variables, Describe(y.Data, v))
	}
	return y, variables, design
}

func flatBlocks(variables []*Variable) []Block {
	return lists.Map(variables, func(x *Variable) Block { return Block{x.Main(), Flat} })
}

func TestAFlatPriorGivesLeastSquares(t *testing.T) {
	const rows = 300
	random := testkit.Seeded(1).Rand
	y, variables, design := sample(random, rows, func(x []float64) float64 { return 100 + 2*x[0] - x[1] + 3*random.NormFloat64() })
	var slopes, fitted mat.VecDense
	var inverse mat.Dense
	testkit.OK(t, slopes.SolveVec(design, mat.NewVecDense(rows, y.Values)))
	fitted.MulVec(design, &slopes)
	inverse.Mul(design.T(), design)
	testkit.OK(t, inverse.Inverse(&inverse))
	standardError := floats.Distance(fitted.RawVector().Data, y.Values, 2) * math.Sqrt(inverse.At(0, 0)/(rows-4))

	mean, deviation := stat.MeanStdDev(Fit(y, flatBlocks(variables), 4000, random).Changes(y.Rows, 0, 0, []float64{1})[0], nil)
	if !testkit.Near(mean-slopes.AtVec(0), 0, standardError/10) || !testkit.Near(deviation/standardError, 1, 0.1) {
		t.Errorf("got %g ± %g, want %g ± %g", mean, deviation, slopes.AtVec(0), standardError)
	}
}

func TestAFlatPriorGivesTheLikeliestLogisticRegression(t *testing.T) {
	random := testkit.Seeded(2).Rand
	y, variables, design := sample(random, 1500, func(x []float64) float64 { return math.Floor(random.Float64() + logistic(x[0]-x[2]/2-1)) })
	y.Logistic = true
	best, err := optimize.Minimize(optimize.Problem{Func: func(slopes []float64) (loss float64) {
		for row, value := range y.Values {
			logOdds := floats.Dot(design.RawRowView(row), slopes)
			loss += softplus(logOdds) - value*logOdds
		}
		return loss
	}}, make([]float64, 4), nil, nil)
	testkit.OK(t, err)
	for row, chance := range Fit(y, flatBlocks(variables), 2000, random).Predict(y.Rows) {
		if want := logistic(floats.Dot(design.RawRowView(row), best.X)); !testkit.Near(chance, want, 0.01) {
			t.Fatalf("row %d has the chance %g, want %g", row, chance, want)
		}
	}
}

func TestBendsAndProductsAreFound(t *testing.T) {
	for name, truth := range map[string]func(x []float64) float64{
		"a plateau": func(x []float64) float64 { return 2 * min(x[0], 0) },
		"a step":    func(x []float64) float64 { return math.Copysign(1.5, x[2]) },
		"a product": func(x []float64) float64 { return x[0] * x[2] },
	} {
		random := testkit.Seeded(3).Rand
		y, variables, design := sample(random, 600, func(x []float64) float64 { return truth(x) + random.NormFloat64() })
		errorOf := func(p *Posterior) (squares float64) {
			for row, fitted := range p.Predict(y.Rows) {
				squares += math.Pow(fitted-truth(design.RawRowView(row)), 2)
			}
			return squares
		}
		flexible, straight := errorOf(FitFlexibly(y, Shape{Covariates: variables}, 200, random)), errorOf(Fit(y, flatBlocks(variables), 200, random))
		if !testkit.Near(flexible/straight, 0, 0.25) {
			t.Errorf("%s: the squared error is %g, and %g with straight lines", name, flexible, straight)
		}
	}
}

// statesOf draws tallies whose terms are one number, and fits them.
func statesOf(seed int, scores []float64) (*States, []Tally) {
	random, s := testkit.Seeded(seed), &States{}
	tallies := make([]Tally, 30)
	for i := range tallies {
		x := random.NormFloat64()
		tallies[i] = Tally{Entries: []Entry{{0, x}}, Counts: make([]float64, 3)}
		tallies[i].Counts[int(min(max(1.5+x+random.NormFloat64(), 0), 2))] = 1
	}
	s.Fit(tallies, StatesPrior{Scores: scores, Spreads: []float64{1}, InterceptSpread: 2})
	return s, tallies
}

func TestStatesAreAtTheirPosteriorMode(t *testing.T) {
	for _, scores := range [][]float64{nil, {-1, 0, 1}} {
		s, tallies := statesOf(1, scores)
		chances, fitted := make([]float64, 3), s.LogPosterior()
		best, err := optimize.Minimize(optimize.Problem{Func: func(x []float64) (loss float64) {
			for i := range s.logits {
				l := &s.logits[i]
				x = x[copy(l.coefficients, x):]
				for term, coefficient := range l.coefficients {
					deviation := coefficient - l.means[term]
					loss += l.precisions[term] * deviation * deviation / 2
				}
			}
			for _, tally := range tallies {
				s.Chances(tally.Entries, chances)
				loss -= math.Log(floats.Dot(chances, tally.Counts))
			}
			return loss
		}}, make([]float64, len(s.logits)*len(s.logits[0].coefficients)), nil, nil)
		testkit.OK(t, err)
		if !testkit.Near(fitted+best.F, 0, 0.01) {
			t.Errorf("with the scores %v, the log posterior is %g, and can be %g", scores, fitted, -best.F)
		}
	}
}

func TestHeldOutChancesAreThoseOfAFitWithoutTheCase(t *testing.T) {
	s, tallies := statesOf(2, nil)
	chances := make([]float64, 3)
	for i, tally := range tallies {
		var without States
		without.Fit(slices.Delete(slices.Clone(tallies), i, i+1), StatesPrior{Spreads: []float64{1}, InterceptSpread: 2})
		without.Chances(tally.Entries, chances)
		isSameOrder := slices.Equal(s.order, without.order)
		if state := floats.MaxIdx(tally.Counts); isSameOrder && !testkit.Near(s.HeldOut(tally.Entries, state, 1), chances[state], 0.02) {
			t.Errorf("case %d: got %g, want %g", i, s.HeldOut(tally.Entries, state, 1), chances[state])
		}
	}
}
