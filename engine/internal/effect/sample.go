package effect

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/dag"
	"credence/engine/internal/dataset"
	"credence/engine/internal/fault"
	"credence/engine/internal/lists"
)

const (
	mostGraphs = 64
	allDraws   = 1024 // shared among the graphs
)

// drawn is one graph's draws of the effect. Each has the change at the contrast, and then at each point of the curve.
type drawn struct {
	reading
	changes [][]float64
}

// sampler draws one effect, and keeps its regressions, which many graphs share.
type sampler struct {
	*Study
	contrast
	reader
	models map[string]*model
}

func (s *Study) sampler(c contrast) *sampler {
	return &sampler{s, c, newReader(s.task.Knowledge, c.cause.index, c.outcome.index), map[string]*model{}}
}

// readings are those of some evenly spaced graphs, in an order of which any start is spread evenly too.
func (s *sampler) readings(graphs []*dag.Graph) []reading {
	const stride = 27 // has no factor in common with mostGraphs
	readings := make([]reading, mostGraphs)
	for i := range readings {
		readings[i] = s.read(graphs[i*stride%mostGraphs*len(graphs)/mostGraphs])
	}
	return readings
}

// sample draws the effect in each graph that identifies it. When ctx ends, it returns what it has, which is something.
func (s *sampler) sample(ctx context.Context, readings []reading, settings []cell, report func(done float64)) (sample []drawn, err error) {
	random := rand.New(rand.NewPCG(uint64(s.task.Settings.Seed), 0))
	for i, r := range readings {
		if report(float64(i) / float64(len(readings))); ctx.Err() != nil && sample != nil {
			break
		}
		if !r.identified {
			continue
		}
		change := func() []float64 { return make([]float64, len(settings)) }
		if !r.isZero() {
			isOtherTurn := (i+1)/2%2 == 1 // out of step with the fillings
			m, err := s.modelFor(r.setFor(isOtherTurn), r.mediators, s.fillingFor(i))
			if err != nil {
				return nil, err
			}
			change = func() []float64 { return m.draw(r.leads, settings, random) }
		}
		d := drawn{reading: r}
		for range allDraws / mostGraphs {
			d.changes = append(d.changes, change())
		}
		sample = append(sample, d)
	}
	return sample, nil
}

// filling says how a regression deals with missing cells: from which copy of the filled
// table it takes them, and whether it leaves out the rows that lack the cause or the outcome.
type filling struct {
	copy     int
	complete bool
}

// fillingFor takes the two ways in turn. Filled cells draw an effect toward the network that filled
// them, and leaving rows out goes wrong if it is the outcome that decides which are missing.
func (s *sampler) fillingFor(turn int) filling {
	return filling{turn / 2 % s.filled.Copies, turn%2 == 0}
}

func (s *sampler) modelFor(set, mediators []int, f filling) (*model, error) {
	lacksCells := func(v int) bool { return s.variable(v).lacksCells }
	lacksEnds := lacksCells(s.cause.index) || lacksCells(s.outcome.index)
	if f.complete = f.complete || !lacksEnds; f.complete && !slices.ContainsFunc(set, lacksCells) {
		f.copy = 0
	}
	// An experiment that set a mediator cut the path in its rows.
	cut := slices.DeleteFunc(append(slices.Clone(mediators), s.outcome.index), func(v int) bool { return s.variable(v).Set == nil })
	key := fmt.Sprint(set, cut, f)
	if s.models[key] == nil {
		rows := s.rows(f, cut)
		if len(rows) == 0 {
			return nil, fault.New("No row shows both “%s” and “%s”, with the outcome and what leads to it left free of experiments. "+
				"The table says nothing of this effect.", s.cause.Name, s.outcome.Name)
		}
		s.models[key] = newModel(s.contrast, s.covariates(set), s.filled, rows)
	}
	return s.models[key], nil
}

func (s *sampler) covariates(set []int) []covariate {
	return lists.Map(set, func(v int) covariate { return covariate{s.variable(v), basisOf(s.variable(v))} })
}

// rows lists those of the filled table that a regression reads.
func (s *sampler) rows(f filling, cut []int) (rows []int) {
	data := s.task.Data
	for row := range data.Rows {
		isIncomplete := s.cause.Codes[row] == dataset.Missing || s.outcome.Codes[row] == dataset.Missing
		if isIncomplete && f.complete || slices.ContainsFunc(cut, func(v int) bool { return data.Columns[v].WasSet(row) }) {
			continue
		}
		rows = append(rows, f.copy*data.Rows+row)
	}
	return rows
}
