package api

import (
	"context"
	"fmt"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/format/belieffile"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// Check refuses knowledge that no graph can obey, and remarks on the doubtful.
func (*Engine) Check(_ context.Context, request CheckRequest) (CheckResult, error) {
	lags := 0
	for _, b := range request.Knowledge.Beliefs {
		lags = max(lags, min(b.Lag, MaxLags))
	}
	n := names.WithLags(request.Variables, lags)
	k, err := findKnowledge(n, request.Knowledge)
	if err != nil {
		return CheckResult{}, err
	}
	if k, err = k.WithLayout(belief.Layout{Present: len(request.Variables)}); err != nil {
		return CheckResult{}, refusal(err)
	}
	return CheckResult{lists.Map(k.Remarks(), func(r belief.Remark) Remark { return Remark{r.Text, nameArcs(n, r.Arcs)} })}, nil
}

// MaxLags is the most steps that a cause may take to act.
const MaxLags = belieffile.MaxLag

// tooLate says why a belief with a lag plays no part.
func tooLate(n names.Index) string {
	if n.Lags() == 0 {
		return "The table has no time, so a belief about a later effect is not used."
	}
	return fmt.Sprintf("The lags go back %s, so a belief about a later effect than that is not used.", words.Counted(n.Lags(), "step"))
}

// findKnowledge validates what a request says and puts it in the engine's terms.
func findKnowledge(n names.Index, given Knowledge) (*belief.Knowledge, error) {
	beliefs := belieffile.NewLedger(n)
	for _, b := range given.Beliefs {
		if b.Lag > n.Lags() && b.Lag <= MaxLags { // it waits for a table with that much time
			continue
		}
		if err := beliefs.Add(belieffile.Belief(b)); err != nil {
			return nil, refuse("In the belief about %s and %s, %v.", b.From, b.To, err)
		}
	}
	tiers, placed := make([][]int, len(given.Tiers)), map[int]bool{}
	for t, members := range given.Tiers {
		for _, name := range members {
			v, err := n.Find(name)
			if err != nil {
				return nil, refuse("In tier %d, %v.", t+1, err)
			}
			if placed[v] {
				return nil, refuse("“%s” is in the tiers twice. Keep it in one.", name)
			}
			tiers[t], placed[v] = append(tiers[t], v), true
		}
	}
	k, err := belief.New(n.List, beliefs.Beliefs, tiers)
	if err != nil {
		return nil, refusal(err)
	}
	k.Signs = beliefs.Signs
	if k.Confounded, err = findConfounded(n, given.Confounded); err != nil {
		return nil, err
	}
	k.SelectedBy, err = findSelectedBy(n, given.SelectedBy)
	return k, err
}

func findSelectedBy(n names.Index, given []string) ([]int, error) {
	var found []int
	for _, name := range given {
		v, err := n.Find(name)
		if err != nil {
			return nil, refuse("In what decided which rows are in the table, %v.", err)
		}
		found = append(found, v)
	}
	slices.Sort(found)
	return slices.Compact(found), nil
}

func findConfounded(n names.Index, given []Arc) ([]dag.Arc, error) {
	var pairs []dag.Arc
	for _, named := range given {
		pair, err := n.FindPair(names.Arc(named))
		if err != nil {
			return nil, refuse("In the unmeasured cause of %s and %s, %v.", named.From, named.To, err)
		}
		pairs = append(pairs, pair)
	}
	return dag.Pairs(pairs), nil
}
