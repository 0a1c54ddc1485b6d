package api

import (
	"context"
	"math"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/format/belieffile"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/chains"
	"credence/engine/internal/structure/learn"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/verdict"
)

// parts lists the Markov chains that should run a further segment, given those that came with it.
func (e *Engine) parts(ctx context.Context, request LearnRequest) (PartList, error) {
	t, err := e.task(ctx, request)
	if err != nil || !t.Method.Averages {
		return PartList{Parts: []PartName{}}, err
	}
	run, err := t.Chains()
	if err != nil {
		return PartList{}, refusal(err)
	}
	list := PartList{Parts: lists.Map(run.Due(), func(id chains.ID) PartName { return PartName(id) })}
	if len(list.Parts) > 0 {
		list.SoFar = nameLinks(t.Names, run.SoFar())
	}
	return list, nil
}

// part runs one chain for one more segment. When ctx ends, it returns what it has.
func (e *Engine) part(ctx context.Context, request PartRequest) (Part, error) {
	t, err := e.task(ctx, request.LearnRequest)
	if err != nil {
		return Part{}, err
	}
	run, err := t.Chains()
	if err != nil {
		return Part{}, refusal(err)
	}
	saved, err := run.Extend(ctx, chains.ID(request.Name))
	return Part{request.Name, saved.Stopped, saved.Checkpoint}, refusal(err)
}

func (p Part) internal() chains.Saved {
	return chains.Saved{ID: chains.ID(p.Name), Stopped: p.Stopped, Checkpoint: p.Tally}
}

func nameAverage(ctx context.Context, t *learn.Task, learned learn.Result, beliefs []Belief) *Average {
	index, a, c := t.Names, learned.Average, learned.Average.Convergence
	namePair := func(p verdict.Pair) Pair {
		if p.To >= len(index.Present()) { // a path with a lag is told from the past
			p = verdict.Pair{Arc: p.Reversed(), Together: p.Together.Reversed(), DataAlone: p.DataAlone.Reversed()}
		}
		return Pair{nameArc(index, p.Arc), distributionOf(p.Together), distributionOf(p.DataAlone)}
	}
	return &Average{
		Weaker: nameLearned(ctx, t, learned.Graph, a.Weaker),
		Pairs:  lists.Map(slices.DeleteFunc(slices.Clone(a.Pairs), func(p verdict.Pair) bool { return !index.Shows(p.Arc) }), namePair),
		Paths:  slices.Concat(lists.Map(a.Paths, namePair)), // nil if there are none
		Beliefs: lists.Map(beliefs, func(b Belief) JudgedBelief {
			if b.Lag > index.Lags() {
				return JudgedBelief{Belief: b, Verdict: string(posterior.Undecided), Reason: tooLate(index)}
			}
			pair, _ := index.FindArc(names.Arc{From: b.From, To: b.To, Lag: b.Lag}) // the task has validated it
			spelt := names.Arc{From: b.From, To: b.To}
			if b.Lag > 0 {
				spelt.From = index.List[pair.From]
			}
			judged, reason := a.Judge(belief.Belief{Pair: pair, P: belieffile.Belief(b).Distribution(), IsPath: belieffile.Belief(b).IsPath()}, spelt)
			signVerdict, signReason := a.SignVerdict(pair, b.Expert)
			return JudgedBelief{b, string(judged), reason, string(signVerdict), signReason}
		}),
		Shared: lists.Map(a.Shared, func(s verdict.SharedLink) SharedLink {
			return SharedLink{nameArc(index, s.Arc), rounded(s.Probability), s.Text}
		}),
		Experts: lists.Map(a.Experts, func(e verdict.Expert) Expert {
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
