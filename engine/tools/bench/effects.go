package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
	"credence/engine/internal/model/network"
)

func init() { suites["effects"] = benchEffects }

const (
	effectSamples      = 3  // of each network and size
	questionsPerSample = 12 // of which every fourth has no effect

	effectErrorTarget    = 0.132
	effectCoverageTarget = 0.87
)

var (
	effectNetworks = []string{"asia", "sachs", "child", "insurance", "water", "alarm", "hailfinder", "hepar2"}
	effectSizes    = []int{100, 500}
)

// effectArm is one kind of table, with what is known about it. SAMPLES can pick arms by their names.
type effectArm struct {
	name     string
	world    func(*network.Network, *rand.Rand) *world
	networks []string
	tiered   bool
	expert   string
	blanks   float64 // the share of cells left empty
}

var effectArms = []effectArm{
	{"tiers", categoricalWorld, effectNetworks, true, nobody, 0},
	{"no-tiers", categoricalWorld, effectNetworks, false, nobody, 0},
	{"half-wrong", categoricalWorld, effectNetworks, true, "wrong50", 0},
	{"gaps", categoricalWorld, effectNetworks[:4], true, nobody, 0.1},
	{"linear", linearWorld, effectNetworks[:6], true, nobody, 0},
	{"mixed", mixedWorld, effectNetworks[:6], true, nobody, 0},
}

// effectTrial is one answer. Errors and widths are in the question's units.
type effectTrial struct {
	rows                 int
	isReal, covers       bool
	error, width         float64
	plainError, oneError float64 // the latter is NaN for a table with numbers
}

func trialOf(e api.Effect, truth, unit float64) effectTrial {
	return effectTrial{
		covers: e.Low <= truth && truth <= e.High, error: (e.Estimate - truth) / unit, width: (e.High - e.Low) / unit,
		plainError: (cmp.Or(e.Plain, &api.Interval{}).Estimate - truth) / unit, oneError: math.NaN(),
	}
}

// benchEffects asks about fresh samples, and compares the answers with the truth.
func benchEffects(ctx context.Context, b *bench) error {
	printHeader("tables", "questions", "error", "plain difference", "one network", "covers", "real", "none", "width")
	var verdict string
	for _, arm := range effectArms {
		trials, err := b.tryArm(ctx, arm)
		if err != nil {
			return err
		}
		if len(trials) == 0 {
			continue
		}
		for _, rows := range effectSizes {
			printTrials(fmt.Sprintf("%s, %d rows", arm.name, rows), trials.where(func(t effectTrial) bool { return t.rows == rows }))
		}
		if printTrials("**"+arm.name+"**", trials); arm.name == effectArms[0].name {
			verdict = fmt.Sprintf("With tiers: error %s. Coverage %s.\n", atMost(trials.error(), effectErrorTarget), atLeast(trials.coverage(), effectCoverageTarget))
		}
	}
	fmt.Printf("\n%s\n", verdict)
	return nil
}

type effectTrials []effectTrial

func (all effectTrials) where(holds func(effectTrial) bool) effectTrials {
	return slices.DeleteFunc(slices.Clone(all), func(t effectTrial) bool { return !holds(t) })
}

func (all effectTrials) mean(of func(effectTrial) float64) (mean float64) {
	for _, t := range all {
		mean += of(t) / float64(len(all))
	}
	return mean
}

func (all effectTrials) rootMeanSquare(of func(effectTrial) float64) float64 {
	return math.Sqrt(all.mean(func(t effectTrial) float64 { return of(t) * of(t) }))
}

func (all effectTrials) error() float64 {
	return all.rootMeanSquare(func(t effectTrial) float64 { return t.error })
}

func (all effectTrials) coverage() float64 {
	return float64(len(all.where(func(t effectTrial) bool { return t.covers }))) / float64(len(all))
}

func (all effectTrials) width() float64 {
	return all.mean(func(t effectTrial) float64 { return t.width })
}

func printTrials(title string, all effectTrials) {
	figure := func(of func(effectTrial) float64) string {
		if x := all.rootMeanSquare(of); !math.IsNaN(x) {
			return fmt.Sprintf("%.3f", x)
		}
		return "–"
	}
	covers := func(some effectTrials) string { return fmt.Sprintf("%.1f%%", 100*some.coverage()) }
	printRow(title, strconv.Itoa(len(all)), figure(func(t effectTrial) float64 { return t.error }),
		figure(func(t effectTrial) float64 { return t.plainError }), figure(func(t effectTrial) float64 { return t.oneError }),
		covers(all), covers(all.where(func(t effectTrial) bool { return t.isReal })), covers(all.where(func(t effectTrial) bool { return !t.isReal })),
		fmt.Sprintf("%.3f", all.width()))
}

func (b *bench) tryArm(ctx context.Context, arm effectArm) (effectTrials, error) {
	var cases []*testCase
	sizes := map[*testCase]int{}
	for _, name := range arm.networks {
		for i := range effectSamples * len(effectSizes) {
			rows := effectSizes[i/effectSamples]
			c := &testCase{Sample: fmt.Sprintf("%s-%d-%02d", name, rows, 1+i%effectSamples), Network: name}
			if b.samples.MatchString(arm.name + "/" + c.Sample) {
				cases, sizes[c] = append(cases, c), rows
			}
		}
	}
	if cases == nil {
		return nil, nil
	}
	trials, err := measureEach(ctx, cases, func(ctx context.Context, c *testCase) (effectTrials, error) { return b.tryCase(ctx, arm, c, sizes[c]) })
	return slices.Concat(trials...), err
}

// tryCase draws a sample and asks about it. The arms of one kind of world share their samples and questions.
func (b *bench) tryCase(ctx context.Context, arm effectArm, c *testCase, rows int) (trials effectTrials, err error) {
	net, err := b.network(c.Network)
	if err != nil {
		return nil, err
	}
	random := c.random()
	w := arm.world(net, random)
	c.names, c.truth, c.path = dataset.Names(net.Variables()), w.graph, filepath.Join(b.scratch, c.Sample+".csv")
	if err := saveRows(c.path, w, w.draw(rows, random).rows, arm.blanks, rand.New(rand.NewPCG(uint64(rows), 1))); err != nil {
		return nil, err
	}
	inquirer := newInquirer(w, random)
	r := api.LearnRequest{Data: api.Data{File: api.File{ID: c.path}, Recipe: everyColumn}, Settings: defaults}
	if arm.expert != nobody {
		r.Knowledge.Beliefs = c.simulateExpert(arm.expert, c.random())
	}
	if arm.tiered {
		r.Knowledge.Tiers = make([][]string, 3)
		for v, tier := range inquirer.tier {
			r.Knowledge.Tiers[tier] = append(r.Knowledge.Tiers[tier], c.names[v])
		}
	}
	engine := newEngine()
	result, err := engine.Learn(ctx, r)
	if err != nil {
		return nil, err
	}
	one := api.Model{Fitted: &api.Fitted{LearnRequest: r, Arcs: lists.Map(result.Arcs, func(a api.LearnedArc) api.Arc { return a.Arc })}}
	for refused := 0; len(trials) < questionsPerSample; {
		isReal := len(trials)%4 != 3
		q, found := inquirer.next(isReal)
		if !found { // a small network has few pairs
			break
		}
		e, err := engine.Effect(ctx, api.EffectRequest{LearnRequest: r, Question: q.EffectQuestion})
		if err != nil { // the sample may lack a state
			if refused++; refused > questionsPerSample {
				return nil, err
			}
			continue
		}
		t := trialOf(e, q.truth, q.unit)
		t.rows, t.isReal = rows, isReal
		if !slices.ContainsFunc(w.variables, func(m mechanism) bool { return m.states == nil }) {
			estimate, err := effectIn(ctx, engine, one, e.EffectQuestion)
			if t.oneError = estimate - q.truth; err != nil {
				return nil, err
			}
		}
		trials = append(trials, t)
	}
	return trials, nil
}

func saveRows(path string, w *world, rows [][]float64, blanks float64, random *rand.Rand) error {
	records := [][]string{lists.Map(w.variables, func(m mechanism) string { return m.name })}
	for _, row := range rows {
		record := make([]string, len(row))
		for v, value := range row {
			if random.Float64() >= blanks {
				record[v] = w.variables[v].spell(value)
			}
		}
		records = append(records, record)
	}
	return os.WriteFile(path, []byte(table.CSV(slices.Values(records))), 0o600)
}

// effectIn answers as What if does.
func effectIn(ctx context.Context, engine *api.Engine, model api.Model, q api.EffectQuestion) (effect float64, err error) {
	for i, state := range []string{q.From, q.To} {
		answer, err := engine.Query(ctx, api.QueryRequest{Scenario: api.Scenario{Model: model, Do: []api.Assignment{{Variable: q.Cause, State: state}}}})
		if err != nil {
			return 0, err
		}
		outcome := answer.Posteriors[slices.IndexFunc(answer.Posteriors, func(m api.Marginal) bool { return m.Name == q.Outcome })]
		effect += float64(2*i-1) * outcome.Probabilities[slices.Index(outcome.States, q.State)]
	}
	return effect, nil
}
