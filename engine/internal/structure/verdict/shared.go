package verdict

import (
	"fmt"
	"slices"
	"strings"

	"credence/engine/internal/graph/dag"
)

// SharedLink is a link that is sure, though it is not sure which of some near copies has it.
type SharedLink struct {
	// Arc is the likeliest of them, and stands for all.
	Arc         dag.Arc
	Probability float64
	Text        string
}

const sureShared = 0.9

// sharedLinks looks through the candidates, likeliest first, for those that stand for a shared link.
func (a *Average) sharedLinks(candidates []dag.Arc) (shared []SharedLink) {
	if a.together.Rough {
		return nil
	}
	candidates = slices.DeleteFunc(slices.Clone(candidates), func(arc dag.Arc) bool { return arc.From >= a.study.Knowledge.Present })
	groups, joining := a.nearCopies(candidates)
	spell := func(v int) string { return strings.Join(a.study.Knowledge.Names.Of(groups[v]), ", ") }
	for _, arc := range joining {
		if a.together.Pair(arc).Link() <= 0.5 {
			text := fmt.Sprintf("%s are near copies, so it is not sure which are linked directly.", spell(arc.From))
			shared = append(shared, SharedLink{arc, a.shareConnecting(groups[arc.From]), text})
		}
	}
	met := dag.New(len(groups)) // by the first of each group
	for _, arc := range candidates {
		from, to := groups[arc.From], groups[arc.To]
		if from[0] == to[0] || len(from)+len(to) == 2 || met.Linked(from[0], to[0]) {
			continue
		}
		if met.Add(from[0], to[0]); a.together.Pair(arc).Link() >= fairlySure {
			continue
		}
		if share := a.shareLinking(from, to); share >= sureShared {
			oneOf := func(v int) string {
				if len(groups[v]) == 1 {
					return spell(v)
				}
				return "one of the near copies " + spell(v)
			}
			ends := arc
			if len(from) > len(to) { // the sentence reads better with the shorter first
				ends = arc.Reversed()
			}
			text := fmt.Sprintf("A link between %s and %s is sure (%s); the likeliest stands for it.", oneOf(ends.From), oneOf(ends.To), percent(share))
			shared = append(shared, SharedLink{arc, share, text})
		}
	}
	return slices.DeleteFunc(shared, func(s SharedLink) bool { return s.Probability < sureShared })
}

// nearCopies returns each variable's group, in order, and the likeliest candidates that hold the groups together.
func (a *Average) nearCopies(candidates []dag.Arc) (groups [][]int, joining []dag.Arc) {
	groups = make([][]int, a.study.Data.Len())
	for v := range groups {
		groups[v] = []int{v}
	}
	for _, arc := range candidates {
		if groups[arc.From][0] != groups[arc.To][0] && a.study.Table.AreNearCopies(arc) {
			joined := slices.Sorted(slices.Values(slices.Concat(groups[arc.From], groups[arc.To])))
			for _, v := range joined {
				groups[v] = joined
			}
			joining = append(joining, arc)
		}
	}
	return groups, joining
}

// shareLinking is the share of the drawn graphs that have some link between two groups.
func (a *Average) shareLinking(one, other []int) float64 {
	return a.shareOfGraphs(func(arcs []dag.Arc) bool {
		return slices.ContainsFunc(arcs, func(arc dag.Arc) bool {
			return slices.Contains(one, arc.From) && slices.Contains(other, arc.To) || slices.Contains(one, arc.To) && slices.Contains(other, arc.From)
		})
	})
}

// shareConnecting is the share of the drawn graphs that have enough links within a group to connect it.
func (a *Average) shareConnecting(group []int) float64 {
	return a.shareOfGraphs(func(arcs []dag.Arc) bool {
		links := 0
		for _, arc := range arcs {
			if slices.Contains(group, arc.From) && slices.Contains(group, arc.To) {
				links++
			}
		}
		return links >= len(group)-1
	})
}

func (a *Average) shareOfGraphs(holds func([]dag.Arc) bool) (share float64) {
	for _, arcs := range a.together.Graphs {
		if holds(arcs) {
			share++
		}
	}
	return share / float64(len(a.together.Graphs))
}
