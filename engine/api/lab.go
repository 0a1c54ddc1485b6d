package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/table"
	"credence/engine/internal/lab"
	"credence/engine/internal/model/network"
	"credence/engine/internal/structure/belief"
)

// Lab lists the paper's figures and what a form may hold.
func (*Engine) Lab(context.Context, struct{}) (Lab, error) {
	return Lab{
		Figures: lists.Map(lab.Figures(), figureFrom), Networks: choicesOf(lab.Networks, nil), Methods: choicesOf(lab.Methods(), nil), Errors: choicesOf(lab.Mistakes, nil),
		Form: Form{
			Network: TrueNetwork{Name: lab.PaperNetwork}, Sizes: []int{100, 300, 1000}, Known: 0.75, Wrong: 0.25, Error: "reversed",
			Methods: []string{"hc-alone", "is-hc", "default"}, Repetitions: 50, Seed: Defaults.Seed,
		},
	}, nil
}

// Design makes and checks a design.
func (e *Engine) Design(_ context.Context, request DesignRequest) (Design, error) {
	d, err := request.design()
	if err != nil {
		return Design{}, refusal(err)
	}
	d.Repetitions = *cmp.Or(request.Repetitions, &d.Repetitions)
	d.Seed = *cmp.Or(request.Seed, &d.Seed)
	_, err = e.study(d)
	return d, err
}

func (r DesignRequest) design() (Design, error) {
	if r.Form != nil {
		d, err := r.Form.internal().Design()
		return designFrom(d, r.Form.Network), err
	}
	d, err := lab.FigureDesign(r.Figure)
	if r.WithDefault {
		d.AddDefault()
	}
	return designFrom(d, TrueNetwork{Name: lab.PaperNetwork}), err
}

func (e *Engine) study(d Design) (*lab.Study, error) {
	s, err := lab.NewStudy(d.internal(), func() (*network.Network, error) {
		if d.Network.File != nil {
			return e.network(*d.Network.File)
		}
		return lab.BuiltIn(d.Network.Name)
	})
	return s, refusal(err)
}

// Repeat runs some repetitions. When ctx ends, it returns those that are whole.
func (e *Engine) Repeat(ctx context.Context, request RepeatRequest) (RepeatResult, error) {
	s, err := e.study(request.Design)
	if err != nil {
		return RepeatResult{}, err
	}
	done, stopped, err := s.Repeat(ctx, request.First, request.Count)
	if failed, ok := errors.AsType[*lab.LineError](err); ok {
		failed.Err = refusal(failed.Err)
	}
	if err != nil {
		return RepeatResult{}, refusal(err)
	}
	return RepeatResult{lists.Map(done, repetitionFrom), stopped}, nil
}

// Summarise reports on whatever repetitions have finished.
func (*Engine) Summarise(_ context.Context, request SummaryRequest) (Report, error) {
	report, err := lab.Summarise(request.Design.internal(), lists.Map(request.Repetitions, Repetition.internal))
	if err != nil {
		return Report{}, refusal(err)
	}
	return reportFrom(report), nil
}

// trial gives what one line learned from, once.
func (e *Engine) trial(_ context.Context, request TrialRequest) (Trial, error) {
	s, err := e.study(request.Design)
	if err != nil {
		return Trial{}, err
	}
	t, err := s.Trial(request.Repetition, request.Line, request.X)
	if err != nil {
		return Trial{}, refusal(err)
	}
	source := s.Network
	index := names.NewIndex(s.World.Names)
	beliefs := lists.Map(t.Beliefs, func(b belief.Belief) Belief {
		pair := index.Arc(b.Pair)
		return Belief{From: pair.From, To: pair.To, Forward: b.P[belief.Forward], Reverse: b.P[belief.Reverse], None: b.P[belief.None]}
	})
	return Trial{Settings: Settings(t.Plan.Settings), Example: Example{
		Title:  fmt.Sprintf("Sample %d of %s", request.Repetition+1, source),
		Credit: fmt.Sprintf("%s simulated from the network “%s”, with a simulated expert.", words.Counted(t.Data.Rows, "row"), source),
		CSV:    table.CSV(t.Data.Records()), Truth: nameArcs(index, s.World.Graph.Arcs()), Knowledge: Knowledge{Beliefs: beliefs, Tiers: [][]string{}},
	}}, nil
}
