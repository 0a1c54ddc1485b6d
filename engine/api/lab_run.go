package api

import (
	"cmp"
	"context"
	"fmt"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/example"
	"credence/engine/internal/experiment"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
	"credence/engine/internal/network"
	"credence/engine/internal/progress"
	"credence/engine/internal/words"
)

// study is a valid design with its true network.
type study struct {
	Design
	world *experiment.World
	names names.Index
}

func (e *Engine) study(d Design) (*study, error) {
	if err := d.check(); err != nil {
		return nil, err
	}
	net, err := e.trueNetwork(d.Network)
	if err != nil {
		return nil, err
	}
	if err := within("The number of variables in the true network", float64(len(net.Nodes)), 2, maxLabVariables); err != nil {
		return nil, err
	}
	world := experiment.NewWorld(net)
	return &study{d, world, names.NewIndex(world.Names)}, nil
}

func (e *Engine) trueNetwork(n TrueNetwork) (*network.Network, error) {
	if n.File != nil {
		return e.network(*n.File)
	}
	if _, err := choose("built-in network", n.Name, labNetworks); err != nil {
		return nil, err
	}
	return example.Network(n.Name)
}

// Repeat runs some repetitions. When ctx ends, it returns those that are whole.
func (e *Engine) Repeat(ctx context.Context, request RepeatRequest) (RepeatResult, error) {
	s, err := e.study(request.Design)
	if err != nil {
		return RepeatResult{}, err
	}
	if err := cmp.Or(within("The first repetition", float64(request.First), 0, float64(s.Repetitions-1)),
		within("The count of repetitions", float64(request.Count), 1, float64(s.Repetitions-request.First))); err != nil {
		return RepeatResult{}, err
	}
	result := RepeatResult{Repetitions: []Repetition{}}
	report := func() {
		progress.Tell(ctx, func() progress.Report {
			return progress.Report{Stage: "Running the experiment", Fraction: float64(len(result.Repetitions)) / float64(request.Count)}
		})
	}
	searching := progress.Listen(ctx, func(progress.Report) { report() }) // a search's own progress is of no interest here
	for i := range request.Count {
		repetition, err := s.repeat(searching, request.First+i)
		if result.Stopped = ctx.Err() != nil; result.Stopped {
			break
		}
		if err != nil {
			return RepeatResult{}, err
		}
		result.Repetitions = append(result.Repetitions, repetition)
		report()
	}
	return result, nil
}

func (s *study) repeat(ctx context.Context, number int) (Repetition, error) {
	r, measured := experiment.Repetition{Seed: s.Seed, Number: number}, make([][]Measures, len(s.Lines))
	for x := range s.xs() {
		sample := s.world.Sample(r, s.rows(x))
		for i, line := range s.Lines {
			g, err := s.learn(ctx, line, sample, s.knowledge(r, i, x), r.SearchSeed())
			var m experiment.Measures
			if err = cmp.Or(ctx.Err(), err); err == nil {
				m, err = sample.Measure(g)
			}
			if err != nil {
				return Repetition{}, fmt.Errorf("with “%s” at %s: %w", line.Label, words.Counted(s.rows(x), "row"), err)
			}
			measured[i] = append(measured[i], Measures(m))
		}
	}
	return Repetition{number, measured}, nil
}

func (s *study) knowledge(r experiment.Repetition, line, x int) Knowledge {
	k := noKnowledge()
	k.Beliefs = lists.Map(s.world.Beliefs(r, s.expert(line, x)), func(b belief.Belief) Belief {
		pair := nameArc(s.names, b.Pair)
		return Belief{From: pair.From, To: pair.To, Forward: b.P[belief.Forward], Reverse: b.P[belief.Reverse], None: b.P[belief.None]}
	})
	return k
}

// learn runs a line's method as Learn would on the sample's table.
func (s *study) learn(ctx context.Context, line Line, sample *experiment.Sample, given Knowledge, seed uint32) (*dag.Graph, error) {
	line.Settings.Seed = seed
	p, err := line.plan()
	if err != nil {
		return nil, err
	}
	k, err := findKnowledge(s.names, given)
	if err != nil {
		return nil, err
	}
	t, err := p.Task(p.Table(sample.Data), k)
	if err != nil {
		return nil, refusal(err)
	}
	result, err := t.Learn(ctx)
	return result.Graph, refusal(err)
}

// trial gives what one line learned from, once. For the restart control, its settings are those of IS-HC.
func (e *Engine) trial(_ context.Context, request TrialRequest) (Trial, error) {
	s, err := e.study(request.Design)
	if err != nil {
		return Trial{}, err
	}
	if err := cmp.Or(within("The repetition", float64(request.Repetition), 0, float64(s.Repetitions-1)),
		within("The line", float64(request.Line), 0, float64(len(s.Lines)-1)),
		within("The index of x", float64(request.X), 0, float64(len(s.xs())-1))); err != nil {
		return Trial{}, err
	}
	r, line, rows := experiment.Repetition{Seed: s.Seed, Number: request.Repetition}, s.Lines[request.Line], s.rows(request.X)
	line.Settings.Seed = r.SearchSeed()
	p, _ := line.plan() // the study has validated it
	source := s.Network.Name
	if s.Network.File != nil {
		source = s.Network.File.Name
	}
	table, err := csvText(s.world.Sample(r, rows).Data.Records())
	return Trial{Settings: Settings(p.Settings), Example: Example{
		Title:  fmt.Sprintf("Sample %d of %s", r.Number+1, source),
		Credit: fmt.Sprintf("%s simulated from the network “%s”, with a simulated expert.", words.Counted(rows, "row"), source),
		CSV:    table.Text, Truth: nameArcs(s.names, s.world.Graph.Arcs()), Knowledge: s.knowledge(r, request.Line, request.X),
	}}, err
}
