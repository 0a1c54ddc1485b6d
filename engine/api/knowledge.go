package api

import (
	"context"
	"fmt"
	"math"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
	"credence/engine/internal/names"
)

// Check refuses knowledge that no graph can obey, and remarks on the doubtful.
func (*Engine) Check(_ context.Context, request CheckRequest) (CheckResult, error) {
	n := names.NewIndex(request.Variables)
	k, err := findKnowledge(n, request.Knowledge)
	if err != nil {
		return CheckResult{}, err
	}
	return CheckResult{remarks(n, k)}, nil
}

func remarks(n names.Index, k *belief.Knowledge) []Remark {
	remarks := []Remark{}
	likely := k.Likely()
	for _, arc := range likely.Arcs() {
		if likely.Has(arc.To, arc.From) { // experts disagree, which is no cycle in anyone's mind
			likely.Remove(arc.From, arc.To)
			likely.Remove(arc.To, arc.From)
		} else if k.Tier[arc.To] > 0 && k.Tier[arc.From] > k.Tier[arc.To] {
			text := fmt.Sprintf("%s runs back to an earlier tier, so it cannot be learned.", n.Spell(arc))
			remarks = append(remarks, Remark{text, []Arc{nameArc(n, arc)}})
		}
	}
	if cycle := likely.Cycle(); cycle != nil {
		text := fmt.Sprintf("The likely arcs %s form a cycle, so at least one of them will give way.", n.Spell(cycle...))
		remarks = append(remarks, Remark{text, nameArcs(n, cycle)})
	}
	return remarks
}

// findKnowledge validates what a request says and puts it in the engine's terms.
func findKnowledge(n names.Index, given Knowledge) (*belief.Knowledge, error) {
	beliefs := newBeliefList(n)
	for _, b := range given.Beliefs {
		if err := beliefs.add(b); err != nil {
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
	k, err := belief.New(n.List, beliefs.list, tiers)
	if err != nil {
		return nil, refusal(err)
	}
	k.Signs = beliefs.signs
	k.Confounded, err = findConfounded(n, given.Confounded)
	return k, err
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

// beliefList collects valid beliefs, one for each expert and pair.
type beliefList struct {
	names names.Index
	list  []belief.Belief
	signs []belief.Sign
	seen  map[statement]bool
}

type statement struct {
	low, high int
	expert    string
}

func newBeliefList(n names.Index) *beliefList {
	return &beliefList{names: n, seen: map[statement]bool{}}
}

// roundingSlack lets 0.33, 0.33, 0.33 pass as thirds.
const roundingSlack = 0.011

const pathKind = "path"

func (l *beliefList) add(b Belief) error {
	pair, err := l.names.FindArc(names.Arc{From: b.From, To: b.To})
	if err != nil {
		return err
	}
	if b.Kind != "" && b.Kind != "direct" && b.Kind != pathKind {
		return fmt.Errorf("“%s” is no kind of belief. Give direct or path", b.Kind)
	}
	p, sum := belief.Distribution{b.Forward, b.Reverse, b.None}, b.Forward+b.Reverse+b.None
	for _, x := range p {
		if !(x >= 0 && x <= 1) {
			return fmt.Errorf("%g is not a probability. Give a number from 0 to 1", x)
		}
	}
	if math.Abs(sum-1) > roundingSlack {
		return fmt.Errorf("forward, reverse and none sum to %.4g. Change them to sum to 1", sum)
	}
	key := statement{min(pair.From, pair.To), max(pair.From, pair.To), b.Expert}
	if l.seen[key] {
		return fmt.Errorf("the pair %s and %s already has a belief. Keep one, or name an expert for each", b.From, b.To)
	}
	l.seen[key], l.list = true, append(l.list, belief.Belief{Pair: pair, P: p.Normalised(), Expert: b.Expert, IsPath: b.Kind == pathKind})
	if way, known := map[string]float64{"raises": 1, "lowers": -1}[b.Sign]; known {
		l.signs = append(l.signs, l.list[len(l.list)-1].Signed(way))
	} else if b.Sign != "" {
		return fmt.Errorf("“%s” is no sign. Give raises or lowers", b.Sign)
	}
	return nil
}
