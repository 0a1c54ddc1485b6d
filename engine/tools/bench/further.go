package main

import (
	"context"
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"credence/engine/api"
)

func init() { suites["further-effects"] = benchFurtherEffects }

const (
	boundedTarget         = 0.5
	instrumentWidthTarget = 1.2 // times that of two-stage least squares, where F is over 10
	madeUpStudies         = 300
)

// benchFurtherEffects asks by an instrument, through a mediator, through a front door and in subgroups.
func benchFurtherEffects(ctx context.Context, b *bench) error {
	studies, err := readStudies[study](b, "effects")
	if err != nil {
		return err
	}
	printHeader("effect", "intervals", "covers", "target")
	if err := b.tryMediators(ctx, studies); err != nil {
		return err
	}
	for _, design := range madeUpDesigns {
		if err := b.tryDesign(ctx, design); err != nil {
			return err
		}
	}
	return b.tryInstruments(ctx, studies)
}

func printCoverage(title string, covers []float64) {
	printRow(title, strconv.Itoa(len(covers)), fmt.Sprintf("%.1f%%", 100*stat.Mean(covers, nil)), atLeast(stat.Mean(covers, nil), studyCoverageTarget))
}

// covers is 1 if an interval holds the truth, as one with no bounds does.
func covers(i *api.Interval, truth float64) float64 {
	if i == nil || i.Low <= truth && truth <= i.High {
		return 1
	}
	return 0
}

func (b *bench) askEach(ctx context.Context, studies []study) ([]api.Effect, error) {
	return measureEach(ctx, studies, func(ctx context.Context, s study) (api.Effect, error) {
		r := b.studyRequest(s)
		r.Question.Through, r.Question.Instrument, r.Knowledge.Tiers = s.Mediator, s.Instrument, tiersOf(s.Tiers)
		return newEngine().Effect(ctx, r)
	})
}

func (b *bench) tryMediators(ctx context.Context, studies []study) error {
	studies = slices.DeleteFunc(slices.Clone(studies), func(s study) bool { return s.Mediator == "" })
	effects, err := b.askEach(ctx, studies)
	var direct, indirect []float64
	for i, e := range effects {
		if e.Direct == nil {
			return fmt.Errorf("%s has no direct effect: %w", studies[i], err)
		}
		direct, indirect = append(direct, covers(e.Direct, studies[i].Direct)), append(indirect, covers(e.Indirect, studies[i].Truth-studies[i].Direct))
	}
	printCoverage("direct", direct)
	printCoverage("indirect", indirect)
	return err
}

func (b *bench) tryInstruments(ctx context.Context, studies []study) error {
	studies = slices.DeleteFunc(slices.Clone(studies), func(s study) bool { return s.Instrument == "" })
	effects, err := b.askEach(ctx, studies)
	if err != nil {
		return err
	}
	peerWidths, err := b.twoStageWidths()
	if err != nil {
		return err
	}
	var held, ratios []float64
	bounded := 0.0
	for i, e := range effects {
		if held = append(held, covers(e.Interval, studies[i].Truth)); e.Interval != nil {
			bounded += 1 / float64(len(effects))
		}
		if e.Route.Strength > 10 {
			ratios = append(ratios, (e.High-e.Low)/peerWidths[studies[i].Sample])
		}
	}
	printCoverage("by an instrument", held)
	fmt.Printf("\nShare bounded: %.2f (%s). In the %d with F over 10, the width over that of two-stage least squares is %.2f on average, and at most %.2f (%s).\n\n",
		bounded, atLeast(bounded, boundedTarget), len(ratios), stat.Mean(ratios, nil), slices.Max(ratios), atMost(slices.Max(ratios), instrumentWidthTarget))
	return nil
}

func (b *bench) twoStageWidths() (map[string]float64, error) {
	text, err := os.ReadFile(filepath.Join(b.benchmark, "studies", "effects-peers.csv"))
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	widths := map[string]float64{}
	for _, row := range rows {
		if row[1] == "two-stage" {
			low, _ := strconv.ParseFloat(row[3], 64)
			high, _ := strconv.ParseFloat(row[4], 64)
			widths[row[0]] = high - low
		}
	}
	return widths, err
}

// madeUpDesign draws rows of c, x, m and y, which come in that order, and checks an answer about x's effect on y.
type madeUpDesign struct {
	title    string
	question api.EffectQuestion
	stated   api.Knowledge
	row      func(random *rand.Rand) (c, x, m, y float64)
	covers   func(e api.Effect) []float64
}

func coin(random *rand.Rand, logOdds float64) float64 {
	if random.Float64() < 1/(1+math.Exp(-logOdds)) {
		return 1
	}
	return 0
}

var madeUpDesigns = []madeUpDesign{{
	title: "through a front door",
	stated: api.Knowledge{
		Confounded: []api.Arc{{From: "x", To: "y"}},
		Beliefs:    []api.Belief{{From: "x", To: "m", Forward: 1}, {From: "m", To: "y", Forward: 1}},
	},
	row: func(random *rand.Rand) (c, x, m, y float64) {
		c, hidden := random.NormFloat64(), random.NormFloat64()
		x = coin(random, c+1.5*hidden)
		m = 1.2*x + 0.5*c + random.NormFloat64()
		return c, x, m, 0.7*m + c + 1.5*hidden + random.NormFloat64()
	},
	covers: func(e api.Effect) []float64 { return []float64{covers(e.Interval, 1.2*0.7)} },
}, {
	title: "in two subgroups", question: api.EffectQuestion{Among: "c"},
	row: func(random *rand.Rand) (c, x, m, y float64) {
		c = coin(random, -0.8)
		x = coin(random, c-0.3)
		return c, x, random.NormFloat64(), c + x*(0.3+0.6*c) + random.NormFloat64()
	},
	covers: func(e api.Effect) []float64 {
		return []float64{covers(&e.Subgroups[0].Interval, 0.3), covers(&e.Subgroups[1].Interval, 0.9)}
	},
}, {
	title: "indirect, where there is none", question: api.EffectQuestion{Through: "m"},
	row: func(random *rand.Rand) (c, x, m, y float64) {
		c = random.NormFloat64()
		x = coin(random, c)
		return c, x, c + random.NormFloat64(), c + 0.5*x + random.NormFloat64()
	},
	covers: func(e api.Effect) []float64 { return []float64{covers(e.Indirect, 0)} },
}}

type madeUpSeed int

func (s madeUpSeed) String() string { return strconv.Itoa(int(s)) }

// tryDesign draws tables of 120 and 480 rows in turn.
func (b *bench) tryDesign(ctx context.Context, d madeUpDesign) error {
	seeds := make([]madeUpSeed, madeUpStudies)
	for i := range seeds {
		seeds[i] = madeUpSeed(i)
	}
	held, err := measureEach(ctx, seeds, func(ctx context.Context, seed madeUpSeed) ([]float64, error) {
		random, text, path := rand.New(rand.NewPCG(uint64(seed), 0)), []byte("c,x,m,y\n"), filepath.Join(b.scratch, seed.String()+".csv")
		for range []int{120, 480}[seed%2] {
			c, x, m, y := d.row(random)
			text = fmt.Appendf(text, "%.4g,%g,%.4g,%.4g\n", c, x, m, y)
		}
		if err := os.WriteFile(path, text, 0o600); err != nil {
			return nil, err
		}
		r := api.EffectRequest{LearnRequest: request(path, defaults, nil), Question: d.question}
		r.Question.Cause, r.Question.Outcome, r.Knowledge = "x", "y", d.stated
		r.Knowledge.Tiers = [][]string{{"c"}, {"x"}, {"m"}, {"y"}}
		e, err := newEngine().Effect(ctx, r)
		if err != nil || e.Interval == nil || r.Question.Through != "" && e.Direct == nil {
			return nil, fmt.Errorf("no number %s: %w", d.title, err)
		}
		return d.covers(e), nil
	})
	printCoverage(d.title, slices.Concat(held...))
	return err
}
