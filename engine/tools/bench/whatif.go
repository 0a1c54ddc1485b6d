package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/model/network"
)

func init() { suites["whatif"] = benchWhatIf }

const (
	whatIfCoverageTarget = 0.87
	whatIfQuestions      = 3 // of each kind, in each sample
	// The truth is the mean over at least truthRows simulated cases, so that its own error is slight. For an observed number, they are the nearest of 20 times as many.
	truthRows = 10_000
)

// whatIfTrial is one interval: of a number's mean, or of the probability of a variable's last state.
type whatIfTrial struct{ isForced, isMoved, covers bool }

// benchWhatIf observes or forces one variable of a table that has numbers, with tiers, and compares every other's interval with the truth.
func benchWhatIf(ctx context.Context, b *bench) error {
	printHeader("tables", "intervals", "cover", "observed", "forced", "where the truth moves")
	summarise := func(title string, trials []whatIfTrial) float64 {
		share := func(counts func(whatIfTrial) bool) float64 {
			some := slices.DeleteFunc(slices.Clone(trials), func(t whatIfTrial) bool { return !counts(t) })
			all := len(some)
			return float64(len(slices.DeleteFunc(some, func(t whatIfTrial) bool { return !t.covers }))) / float64(all)
		}
		shares := lists.Map([]func(whatIfTrial) bool{
			func(whatIfTrial) bool { return true }, func(t whatIfTrial) bool { return !t.isForced },
			func(t whatIfTrial) bool { return t.isForced }, func(t whatIfTrial) bool { return t.isMoved },
		}, share)
		printRow(append([]string{title, strconv.Itoa(len(trials))}, lists.Map(shares, func(x float64) string { return fmt.Sprintf("%.1f%%", 100*x) })...)...)
		return shares[0]
	}
	var all []whatIfTrial
	for _, arm := range []effectArm{{name: "linear", world: linearWorld}, {name: "mixed", world: mixedWorld}} {
		for _, rows := range effectSizes {
			var cases []*testCase
			for i := range 2 * effectSamples {
				name := []string{"asia", "sachs"}[i%2]
				if c := (&testCase{Sample: fmt.Sprintf("%s-%s-%d-%02d", arm.name, name, rows, 1+i/2), Network: name}); b.samples.MatchString(c.Sample) {
					cases = append(cases, c)
				}
			}
			trials, err := measureEach(ctx, cases, func(ctx context.Context, c *testCase) ([]whatIfTrial, error) {
				return b.tryWhatIf(ctx, c, arm.world, rows)
			})
			if err != nil {
				return err
			}
			summarise(fmt.Sprintf("%s, %d rows", arm.name, rows), slices.Concat(trials...))
			all = append(all, slices.Concat(trials...)...)
		}
	}
	fmt.Printf("\nCoverage %s.\n\n", atLeast(summarise("**all**", all), whatIfCoverageTarget))
	return nil
}

func (b *bench) tryWhatIf(ctx context.Context, c *testCase, worldOf func(*network.Network, *rand.Rand) *world, rows int) (trials []whatIfTrial, err error) {
	net, err := b.network(c.Network)
	if err != nil {
		return nil, err
	}
	random, path := c.random(), filepath.Join(b.scratch, c.Sample+".csv")
	w := worldOf(net, random)
	sample, everyone := w.draw(rows, random), w.draw(20*truthRows, random)
	if err := saveRows(path, w, sample.rows, 0, random); err != nil {
		return nil, err
	}
	fitted := &api.Fitted{LearnRequest: api.LearnRequest{Data: api.Data{File: api.File{ID: path}}, Settings: defaults}}
	fitted.Knowledge.Tiers = make([][]string, 3)
	for v, tier := range w.tiers() {
		fitted.Knowledge.Tiers[tier] = append(fitted.Knowledge.Tiers[tier], w.variables[v].name)
	}
	engine := newEngine()
	for i := range 2 * whatIfQuestions {
		v, isForced := random.IntN(len(w.variables)), i%2 == 1
		value := stat.Quantile(0.1+0.8*random.Float64(), stat.Empirical, slices.Sorted(slices.Values(sample.column(v))), nil)
		s := api.Scenario{Model: api.Model{Fitted: fitted}}
		var cases population
		if set := []api.Assignment{{Variable: w.variables[v].name, State: w.variables[v].spell(value)}}; isForced {
			s.Do, cases = set, w.forced(everyone, v, value)
		} else {
			s.Given, cases = set, everyone.nearest(v, value)
		}
		answer, err := engine.Query(ctx, api.QueryRequest{Scenario: s})
		if err != nil {
			return nil, err
		}
		for k, marginal := range answer.Posteriors {
			other := slices.IndexFunc(w.variables, func(m mechanism) bool { return m.name == marginal.Name })
			if other == v {
				continue
			}
			measure, low, high := w.variables[other].measure(marginal, answer.Intervals.Variables[k])
			truth := stat.Mean(lists.Map(cases.column(other), measure), nil)
			usual, deviation := stat.MeanStdDev(lists.Map(everyone.column(other), measure), nil)
			trials = append(trials, whatIfTrial{isForced, math.Abs(truth-usual) > deviation/10, low <= truth && truth <= high})
		}
	}
	return trials, nil
}

// measure returns the function of a variable whose mean is asked for, and that mean's interval.
func (m mechanism) measure(marginal api.Marginal, intervals api.StateIntervals) (of func(float64) float64, low, high float64) {
	if n := marginal.Number; n != nil {
		return straight, n.Mean.Low, n.Mean.High
	}
	last := len(marginal.States) - 1
	state := float64(slices.Index(m.states, marginal.States[last]))
	if m.states == nil { // a count with so few values that it is read as ordered answers
		state, _ = strconv.ParseFloat(marginal.States[last], 64)
	}
	return func(x float64) float64 { return map[bool]float64{true: 1}[x == state] }, intervals.Low[last], intervals.High[last]
}

// forced makes some of a population's rows again, with one variable set.
func (w *world) forced(p population, v int, value float64) (made population) {
	others := slices.DeleteFunc(slices.Clone(w.order), func(u int) bool { return u == v })
	for _, noise := range p.noise[:4*truthRows] {
		row := make([]float64, len(w.order))
		row[v] = value
		w.fill(row, noise, others)
		made.rows = append(made.rows, row)
	}
	return made
}

// nearest returns the rows in which a variable has a value, or the nearest ones if few or none have just that.
func (p population) nearest(v int, value float64) population {
	const fewest = 200
	if same := slices.DeleteFunc(slices.Clone(p.rows), func(row []float64) bool { return row[v] != value }); len(same) >= fewest {
		return population{rows: same}
	}
	byDistance := func(a, b []float64) int { return cmp.Compare(math.Abs(a[v]-value), math.Abs(b[v]-value)) }
	return population{rows: slices.SortedFunc(slices.Values(p.rows), byDistance)[:truthRows]}
}
