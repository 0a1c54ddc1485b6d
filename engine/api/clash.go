package api

import (
	"context"
	"slices"
)

// Clashes finds the tiers and rules that stand against each of some beliefs. The knowledge itself must be consistent.
func (e *Engine) Clashes(ctx context.Context, request ClashRequest) (Clashes, error) {
	if _, err := e.Check(ctx, request.CheckRequest); err != nil {
		return Clashes{}, err
	}
	found := Clashes{Each: []Clash{}}
	for _, b := range request.Beliefs {
		holdsBeside := func(rules []Belief, tiers [][]string) bool {
			_, err := e.Check(ctx, CheckRequest{request.Variables, Knowledge{Beliefs: append(slices.Clone(rules), b), Tiers: tiers}})
			return err == nil
		}
		if _, err := e.Check(ctx, CheckRequest{request.Variables, Knowledge{Beliefs: []Belief{b}}}); err != nil {
			return Clashes{}, err
		}
		tiers := request.Knowledge.Tiers
		clash := Clash{Tiers: !holdsBeside(nil, tiers)}
		if clash.Tiers {
			tiers = nil
		}
		rules := slices.DeleteFunc(slices.Clone(request.Knowledge.Beliefs), func(other Belief) bool { return !other.isRule() || other.sharesPlaceWith(b) })
		for !holdsBeside(rules, tiers) {
			if err := ctx.Err(); err != nil {
				return Clashes{}, err
			}
			rivals := fewestThatFail(rules, func(some []Belief) bool { return holdsBeside(some, tiers) })
			clash.Rivals = append(clash.Rivals, rivals...)
			rules = slices.DeleteFunc(rules, func(rule Belief) bool { return slices.Contains(rivals, rule) })
		}
		found.Each = append(found.Each, clash)
	}
	return found, nil
}

// fewestThatFail narrows rules that fail a test to some that still do, of which none can be spared.
func fewestThatFail(rules []Belief, passes func([]Belief) bool) []Belief {
	for i := len(rules) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(rules), i, i+1); !passes(fewer) {
			rules = fewer
		}
	}
	return slices.Clone(rules)
}

func (b Belief) isRule() bool { return min(b.Forward, b.Reverse, b.None) == 0 }

// sharesPlaceWith reports whether the two are one expert's beliefs about the same link.
func (b Belief) sharesPlaceWith(other Belief) bool {
	same, reversed := b.From == other.From && b.To == other.To, b.From == other.To && b.To == other.From
	return b.Expert == other.Expert && b.Lag == other.Lag && (same || reversed && b.Lag == 0)
}
