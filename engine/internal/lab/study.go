package lab

import (
	"cmp"
	"context"
	"fmt"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/option"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/lab/example"
	"credence/engine/internal/lab/experiment"
	"credence/engine/internal/model/network"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/learn"
	"credence/engine/internal/structure/registry"
	"credence/engine/internal/structure/verdict"
)

// Study is a valid design with its true network. It is not safe for concurrent use.
type Study struct {
	Design
	World *experiment.World
}

// NewStudy checks a design, and only then has its network loaded.
func NewStudy(d Design, load func() (*network.Network, error)) (*Study, error) {
	if err := d.check(); err != nil {
		return nil, err
	}
	net, err := load()
	if err != nil {
		return nil, err
	}
	if err := option.Within("The number of variables in the true network", len(net.Nodes), 2, maxVariables); err != nil {
		return nil, err
	}
	return &Study{d, experiment.NewWorld(net)}, nil
}

// BuiltIn returns one of Networks.
func BuiltIn(name string) (*network.Network, error) {
	if _, err := option.Choose("built-in network", name, Networks); err != nil {
		return nil, err
	}
	return example.Network(name)
}

// Repetition depends only on the design and its Number.
type Repetition struct {
	Number   int
	Measures [][]experiment.Measures // by line, then by x
}

// LineError says that a line could not learn from one of its samples.
type LineError struct {
	Label string
	Rows  int
	Err   error
}

func (e *LineError) Error() string {
	return fmt.Sprintf("with “%s” at %s: %v", e.Label, words.Counted(e.Rows, "row"), e.Err)
}

func (e *LineError) Unwrap() error { return e.Err }

// Repeat runs some repetitions. When ctx ends, it returns those that are whole.
func (s *Study) Repeat(ctx context.Context, first, count int) (done []Repetition, stopped bool, err error) {
	if err := cmp.Or(option.Within("The first repetition", first, 0, s.Repetitions-1),
		option.Within("The count of repetitions", count, 1, s.Repetitions-first)); err != nil {
		return nil, false, err
	}
	report := func() {
		progress.Tell(ctx, func() progress.Report {
			return progress.Report{Stage: "Running the experiment", Fraction: float64(len(done)) / float64(count)}
		})
	}
	searching := progress.Listen(ctx, func(progress.Report) { report() }) // a search's own progress is of no interest here
	for i := range count {
		repetition, err := s.repeat(searching, first+i)
		if ctx.Err() != nil {
			return done, true, nil
		}
		if err != nil {
			return nil, false, err
		}
		done = append(done, repetition)
		report()
	}
	return done, false, nil
}

func (s *Study) repeat(ctx context.Context, number int) (Repetition, error) {
	r, measured := experiment.Repetition{Seed: s.Seed, Number: number}, make([][]experiment.Measures, len(s.Lines))
	for x := range s.xs() {
		sample := s.World.Sample(r, s.rows(x))
		for i, line := range s.Lines {
			g, err := s.trial(r, i, x, sample).learn(ctx, s.World.Names)
			var m experiment.Measures
			if err = cmp.Or(ctx.Err(), err); err == nil {
				m, err = sample.Measure(g)
			}
			if err != nil {
				return Repetition{}, &LineError{line.Label, s.rows(x), err}
			}
			measured[i] = append(measured[i], m)
		}
	}
	return Repetition{number, measured}, nil
}

// Trial is what one line learns from, at one x in one repetition.
type Trial struct {
	Data    *dataset.Dataset
	Beliefs []belief.Belief
	Plan    registry.Plan
}

// Trial draws one trial again. Its line and x are given by index.
func (s *Study) Trial(repetition, line, x int) (Trial, error) {
	if err := cmp.Or(option.Within("The repetition", repetition, 0, s.Repetitions-1),
		option.Within("The line", line, 0, len(s.Lines)-1),
		option.Within("The index of x", x, 0, len(s.xs())-1)); err != nil {
		return Trial{}, err
	}
	r := experiment.Repetition{Seed: s.Seed, Number: repetition}
	return s.trial(r, line, x, s.World.Sample(r, s.rows(x))), nil
}

func (s *Study) trial(r experiment.Repetition, line, x int, sample *experiment.Sample) Trial {
	seeded := s.Lines[line]
	seeded.Settings.Seed = r.SearchSeed()
	plan, _ := seeded.Settings.Plan() // NewStudy has validated it
	return Trial{sample.Data, s.World.Beliefs(r, s.expert(line, x)), plan}
}

// learn finds the graph that a user would, who opened the trial as a table with beliefs.
// Of a class it takes a graph at random, lest the order of the names decide which arcs are wrong.
func (t Trial) learn(ctx context.Context, variables []string) (*dag.Graph, error) {
	beliefs := lists.Map(t.Beliefs, func(b belief.Belief) belief.Belief {
		b.P = b.P.Normalised() // as a user's are, to the last bit
		return b
	})
	k, err := belief.New(variables, beliefs, nil)
	if err != nil {
		return nil, err
	}
	table, err := learn.NewTable(t.Plan, t.Data)
	if err != nil {
		return nil, err
	}
	task, err := learn.NewTask(t.Plan, table, k)
	if err != nil {
		return nil, err
	}
	result, err := task.Learn(ctx)
	if err != nil || !t.Plan.Method.FindsClass {
		return result.Graph, err
	}
	var open []dag.Arc
	for _, a := range result.Arcs {
		if a.Direction == verdict.Open {
			open = append(open, a.Arc)
		}
	}
	return dag.DrawEquivalent(result.Graph, open, network.Seeded(t.Plan.Settings.Seed)), nil
}
