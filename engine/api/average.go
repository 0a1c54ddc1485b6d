package api

import (
	"context"
	"math"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/format/belieffile"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/learn"
)

// parts lists the pieces of a request that part can do next, given those that came with it.
func (e *Engine) parts(ctx context.Context, request LearnRequest) (PartList, error) {
	t, err := e.task(ctx, request)
	if err != nil {
		return PartList{}, err
	}
	due, err := t.PartNames()
	return PartList{lists.Map(due, func(name learn.PartName) PartName { return PartName(name) })}, refusal(err)
}

// part takes one piece of a search a leg further. When ctx ends, it returns what it has.
func (e *Engine) part(ctx context.Context, request PartRequest) (Part, error) {
	t, err := e.task(ctx, request.LearnRequest)
	if err != nil {
		return Part{}, err
	}
	part, err := t.Part(ctx, learn.PartName(request.Name))
	return Part{request.Name, part.Stopped, part.Tally}, refusal(err)
}

func (p Part) internal() learn.Part {
	return learn.Part{Name: learn.PartName(p.Name), Stopped: p.Stopped, Tally: p.Tally}
}

func nameAverage(t *learn.Task, learned learn.Result, beliefs []Belief) *Average {
	index, a, c := t.Names, learned.Average, learned.Average.Convergence
	namePair := func(p learn.Pair) Pair {
		return Pair{nameArc(index, p.Arc), distributionOf(p.Together), distributionOf(p.DataAlone)}
	}
	return &Average{
		Weaker: nameLearned(t, learned.Graph, a.Weaker),
		Pairs:  lists.Map(a.Pairs, namePair),
		Paths:  slices.Concat(lists.Map(a.Paths, namePair)), // nil if there are none
		Beliefs: lists.Map(beliefs, func(b Belief) JudgedBelief {
			spelt := names.Arc{From: b.From, To: b.To}
			pair, _ := index.FindArc(spelt) // the task has validated it
			verdict, reason := a.Judge(belief.Belief{Pair: pair, P: belief.Distribution{b.Forward, b.Reverse, b.None}, IsPath: belieffile.Belief(b).IsPath()}, spelt)
			signVerdict, signReason := a.SignVerdict(pair, b.Expert)
			return JudgedBelief{b, string(verdict), reason, string(signVerdict), signReason}
		}),
		Shared: lists.Map(a.Shared, func(s learn.SharedLink) SharedLink {
			return SharedLink{nameArc(index, s.Arc), rounded(s.Probability), s.Text}
		}),
		Experts: lists.Map(a.Experts, func(e learn.Expert) Expert {
			return Expert{e.Name, rounded(e.Link), rounded(e.Direction), e.Standing}
		}),
		Questions:   nameArcs(index, a.Questions),
		Convergence: Convergence{c.Settled, nameArcs(index, c.Doubts), c.Text, rounded(c.Error), c.Ended},
	}
}

func distributionOf(p belief.Distribution) Distribution {
	forward, link := rounded(p[belief.Forward]), rounded(p.Link())
	return Distribution{forward, rounded(link - forward), rounded(1 - link)}
}

// rounded drops the digits that are only Monte Carlo noise.
func rounded(p float64) float64 { return math.Round(p*1e4) / 1e4 }
