package strength_test

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/strength"
	"credence/engine/internal/testkit"
)

// A world draws a child and its parents.
type world struct {
	kinds string // for each: n is a number, o ordered answers, c categories
	draw  func(r testkit.Random) []float64
}

func (w world) sample(rows, seed int) *dataset.Dataset {
	random, columns := testkit.Seeded(seed), make([]*dataset.Column, len(w.kinds))
	for v, kind := range w.kinds {
		scale := map[rune]dataset.Scale{'n': dataset.Numeric, 'o': dataset.Ordinal}[kind]
		columns[v] = &dataset.Column{Variable: dataset.Variable{Name: "YXWV"[v : v+1], States: []string{"s0"}}, Scale: scale}
	}
	for range rows {
		for v, x := range w.draw(random) {
			c := columns[v]
			if c.Scale == dataset.Numeric {
				c.Values, x = append(c.Values, x), 0 // one bin, which tells nothing
			}
			for c.Codes = append(c.Codes, uint8(x)); len(c.States) <= int(x); {
				c.States = append(c.States, "s"+strconv.Itoa(len(c.States)))
			}
		}
	}
	return dataset.New(columns)
}

// ofX measures the first parent.
func ofX(data *dataset.Dataset) strength.Influence {
	return strength.NewGauge(data).Family(0, []int{1, 2, 3}[:data.Len()-1]).Influence(1)
}

func coin(r testkit.Random, p float64) float64 {
	if r.Float64() < p {
		return 1
	}
	return 0
}

// numbers has standard normal X, W and noise, with X and W correlated by 0.6.
func numbers(kinds string, y func(r testkit.Random, x, w, noise float64) float64) world {
	return world{kinds, func(r testkit.Random) []float64 {
		x := r.NormFloat64()
		w := 0.6*x + 0.8*r.NormFloat64()
		return []float64{y(r, x, w, r.NormFloat64()), x, w}[:len(kinds)]
	}}
}

// coins has a fair X, and a W that comes up in a fifth of the rows.
func coins(chance func(x, w float64) float64) world {
	return world{"ccc", func(r testkit.Random) []float64 {
		x, w := coin(r, 0.5), coin(r, 0.2)
		return []float64{coin(r, chance(x, w)), x, w}
	}}
}

var worlds = map[string]struct {
	world
	strength float64 // worked out on paper, or NaN
	sign     strength.Sign
}{
	"a line":           {numbers("nn", func(_ testkit.Random, x, _, e float64) float64 { return 0.6*x + 0.8*e }), 0.6, strength.Raises},
	"a skewed line":    {numbers("nn", func(_ testkit.Random, x, _, e float64) float64 { return math.Exp(-3*x + 4*e) }), 0.6, strength.Lowers},
	"Simpson's":        {numbers("nnn", func(_ testkit.Random, x, w, e float64) float64 { return -x + 3*w + 0.6*e }), 0.8, strength.Lowers},
	"a bystander":      {numbers("nnn", func(_ testkit.Random, _, w, e float64) float64 { return w + e }), 0, ""},
	"a U":              {numbers("nn", func(_ testkit.Random, x, _, e float64) float64 { return x*x + e/2 }), math.NaN(), strength.Curved},
	"a J":              {numbers("nn", func(_ testkit.Random, x, _, e float64) float64 { return x*x + x + e/2 }), math.NaN(), strength.Curved},
	"a threshold":      {numbers("nn", func(_ testkit.Random, x, _, e float64) float64 { return 3*max(0, x-0.5) + e }), math.NaN(), strength.Raises},
	"a product":        {numbers("nnn", func(_ testkit.Random, x, w, e float64) float64 { return x*(w+0.3) + e/2 }), math.NaN(), "both ways"},
	"a spread":         {numbers("nn", func(_ testkit.Random, x, _, e float64) float64 { return math.Exp(x) * e }), math.NaN(), ""},
	"a steep outcome":  {numbers("cnn", func(r testkit.Random, x, w, _ float64) float64 { return coin(r, 1/(1+math.Exp(-2*x-4*w))) }), math.NaN(), strength.Raises},
	"two coins":        {coins(func(x, _ float64) float64 { return 0.7 - 0.4*x }), 0.4, strength.Lowers},
	"either":           {coins(func(x, w float64) float64 { return max(x, w) }), 1, strength.Raises},
	"both":             {coins(func(x, w float64) float64 { return 0.1 + 0.8*x*w }), math.Sqrt(0.032 / 0.122), strength.Raises},
	"one but not both": {coins(func(x, w float64) float64 { return 0.1 + 0.8*math.Abs(x-w) }), 0.8, strength.Mixed},
	"categories": {world{"nc", func(r testkit.Random) []float64 {
		x := r.IntN(3)
		return []float64{float64(x)/2 + r.NormFloat64(), float64(x)}
	}}, math.Sqrt(1.0 / 7), ""},
	"many idle states": {world{"ccc", func(r testkit.Random) []float64 {
		return []float64{float64(r.IntN(4)), float64(r.IntN(6)), float64(r.IntN(3))}
	}}, 0, ""},
	"answers with a peak": {world{"co", func(r testkit.Random) []float64 {
		x := r.IntN(4)
		return []float64{coin(r, []float64{0.1, 0.6, 0.9, 0.4}[x]), float64(x)}
	}}, math.Sqrt(0.085 / 0.25), strength.Curved},
}

func TestStrengthAndSignOfKnownWorlds(t *testing.T) {
	for name, w := range worlds {
		got := ofX(w.sample(30_000, 1))
		if w.sign == "both ways" && (got.Sign == strength.Curved || got.Sign == strength.Mixed) {
			got.Sign = w.sign
		}
		if math.Abs(got.Strength-w.strength) > 0.02 || got.Sign != w.sign || math.IsNaN(w.strength) && got.Grade == strength.Slight {
			t.Errorf("%s: got %+v, want %.2f and %q", name, got, w.strength, w.sign)
		}
	}
}

func TestSmallTablesNeitherInflateNorMislead(t *testing.T) {
	const samples, rows = 100, 100
	for name, w := range worlds {
		mean, signs := 0.0, map[strength.Sign]int{}
		for seed := range samples {
			got := ofX(w.sample(rows, seed))
			mean += got.Strength / samples
			signs[got.Sign]++
		}
		large := ofX(w.sample(30_000, 1)).Strength
		t.Logf("%s: %.2f against %.2f, %v", name, mean, large, signs)
		if math.Abs(mean-large) > 0.08 {
			t.Errorf("%s: %.2f from small tables, and %.2f from a large one", name, mean, large)
		}
		delete(signs, w.sign)
		if wrong := signs[strength.Raises] + signs[strength.Lowers]; wrong > samples/10 {
			t.Errorf("%s: wrongly called %v", name, signs)
		}
	}
}

func TestCountsGiveTheResultOfTheirLongForm(t *testing.T) {
	for name, w := range worlds {
		data, random := w.sample(150, 1), testkit.Seeded(2)
		cases, rows := make([]int32, data.Rows), []int{}
		for row := range cases {
			cases[row] = 1 + random.Int32N(5)
			rows = append(rows, slices.Repeat([]int{row}, int(cases[row]))...)
		}
		short, long := data.Recounted(cases), data.Pick(rows)
		if ofX(short) != ofX(long) {
			t.Errorf("%s: got %+v, want %+v", name, ofX(short), ofX(long))
		}
		if a, b := strength.NewGauge(short).Plot(1, 0), strength.NewGauge(long).Plot(1, 0); !reflect.DeepEqual(a, b) {
			t.Errorf("%s: the plots differ", name)
		}
	}
}

func TestRowsWithAGapOrASetChildAreLeftOut(t *testing.T) {
	for _, name := range []string{"a line", "two coins"} {
		data := worlds[name].sample(9000, 1)
		y, x := data.Columns[0], data.Columns[1]
		y.Set = make([]bool, data.Rows)
		for row := 0; row < data.Rows; row += 3 {
			y.Set[row], y.Codes[row], x.Codes[row+1] = true, 0, dataset.Missing
			if x.Values != nil {
				y.Values[row], x.Values[row+1] = 0, math.NaN()
			}
		}
		if got, rows := ofX(data), strength.NewGauge(data).Plot(1, 0).Rows; math.Abs(got.Strength-worlds[name].strength) > 0.04 || rows != 3000 {
			t.Errorf("%s: got %+v from %d rows", name, got, rows)
		}
	}
}

func TestTooFewRowsGiveNoGrade(t *testing.T) {
	for name, w := range worlds {
		for rows := 1; rows <= 3; rows++ {
			data := w.sample(rows, 1)
			if strength.NewGauge(data).Plot(1, 0); ofX(data) != (strength.Influence{AtMost: 1}) {
				t.Errorf("%s: got %+v from %d rows", name, ofX(data), rows)
			}
		}
	}
}

func TestPlotsAreBoundedAndTrue(t *testing.T) {
	scatter := strength.NewGauge(worlds["a line"].sample(30_000, 1)).Plot(1, 0)
	if len(scatter.Points) != 400 || len(scatter.Trend) != 10 || scatter.Rows != 30_000 {
		t.Errorf("got %d points and %d medians", len(scatter.Points), len(scatter.Trend))
	}
	for _, p := range scatter.Trend {
		if math.Abs(p.Y-0.6*p.X) > 0.08 {
			t.Errorf("the trend passes through %v", p)
		}
	}
	for x, group := range strength.NewGauge(worlds["categories"].sample(30_000, 1)).Plot(1, 0).Groups {
		for i, z := range []float64{-1.645, -0.674, 0, 0.674, 1.645} {
			if math.Abs(group.Quantiles[i]-float64(x)/2-z) > 0.08 {
				t.Errorf("got %+v", group)
			}
		}
	}
	for x, group := range strength.NewGauge(worlds["two coins"].sample(30_000, 1)).Plot(1, 0).Groups {
		if math.Abs(group.Shares[1]-0.7+0.4*float64(x)) > 0.02 {
			t.Errorf("got %+v", group)
		}
	}
	for _, kinds := range []string{"cc", "oo"} {
		wide := world{kinds, func(r testkit.Random) []float64 { return []float64{float64(r.IntN(200)), float64(r.IntN(200))} }}
		plot, rows := strength.NewGauge(wide.sample(5000, 1)).Plot(1, 0), 0
		for _, group := range plot.Groups {
			rows += group.Rows
		}
		if len(plot.Groups) != 12 || len(plot.States) != 6 || rows != 5000 {
			t.Errorf("got %d groups of %d rows, and the states %q", len(plot.Groups), rows, plot.States)
		}
	}
}

func TestTheUpperBoundHoldsAndIsNotLoose(t *testing.T) {
	const samples, rows = 200, 400
	for _, truth := range []float64{0, 0.1, 0.3} {
		line := numbers("nn", func(_ testkit.Random, x, _, noise float64) float64 { return truth*x + math.Sqrt(1-truth*truth)*noise })
		held, mean := 0, 0.0
		for seed := range samples {
			bound := ofX(line.sample(rows, seed)).AtMost
			if mean += bound / samples; bound >= truth {
				held++
			}
		}
		if held < 0.93*samples || mean > truth+0.21 {
			t.Errorf("a correlation of %g is under %d of %d bounds, whose mean is %.2f", truth, held, samples, mean)
		}
	}
}
