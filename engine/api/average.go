package api

import (
	"context"
	"math"

	"credence/engine/internal/belief"
	"credence/engine/internal/learn"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
	"credence/engine/internal/posterior"
)

// parts lists the pieces of a request that part can do beforehand.
func (e *Engine) parts(ctx context.Context, request LearnRequest) (PartList, error) {
	t, err := e.task(ctx, request)
	if err != nil {
		return PartList{}, err
	}
	return PartList{lists.Map(t.PartNames(), func(name learn.PartName) PartName { return PartName(name) })}, nil
}

// part does one piece of a search. When ctx ends, it returns what it has.
func (e *Engine) part(ctx context.Context, request PartRequest) (Part, error) {
	t, err := e.task(ctx, request.LearnRequest)
	if err != nil {
		return Part{}, err
	}
	part := t.Part(ctx, learn.PartName(request.Name))
	return Part{request.Name, part.Stopped, part.Tally}, nil
}

func (p Part) internal() learn.Part {
	return learn.Part{Name: learn.PartName(p.Name), Stopped: p.Stopped, Tally: p.Tally}
}

func nameAverage(index names.Index, a *learn.Average, beliefs []Belief) *Average {
	return &Average{
		Weaker: nameLearned(index, a.Weaker),
		Pairs: lists.Map(a.Pairs, func(p learn.Pair) Pair {
			return Pair{nameArc(index, p.Arc), distributionOf(p.Together), distributionOf(p.DataAlone)}
		}),
		Beliefs: lists.Map(beliefs, func(b Belief) JudgedBelief {
			spelt := names.Arc{From: b.From, To: b.To}
			pair, _ := index.FindArc(spelt) // the task has validated it
			verdict, reason := a.Judge(belief.Belief{Pair: pair, P: belief.Distribution{b.Forward, b.Reverse, b.None}}, spelt)
			return JudgedBelief{b, string(verdict), reason}
		}),
		Experts: lists.Map(a.Experts, func(e posterior.Expert) Expert {
			return Expert{e.Name, rounded(e.Link), rounded(e.Direction)}
		}),
		Questions:   nameArcs(index, a.Questions),
		Convergence: Convergence{a.Convergence.Settled, nameArcs(index, a.Convergence.Doubts), a.Convergence.Text},
	}
}

func distributionOf(p belief.Distribution) Distribution {
	forward, link := rounded(p[belief.Forward]), rounded(p.Link())
	return Distribution{forward, rounded(link - forward), rounded(1 - link)}
}

// rounded drops the digits that are only Monte Carlo noise.
func rounded(p float64) float64 { return math.Round(p*1e4) / 1e4 }
