package search

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/graph/dag"
)

// The work of an order search at effort 1.
const (
	orderStages = 10
	orderKicks  = 100 // in a stage
)

// Order is iterated local search over node orders, with insertion moves (Lee and
// van Beek, 2017). An order stands for its best graph: each node takes its best
// parent set among the nodes before it. Each stage ends with a climb, which can
// find sets that the catalogue lacks.
func Order(effort int) Search {
	return func(ctx context.Context, p *Problem) Result {
		best := p.Evaluate(HillClimb(ctx, p).Graph)
		random := p.random()
		var sets *catalogue
		for stage, stages := 1, orderStages*effort; stage <= stages && ctx.Err() == nil; stage++ {
			start := p.turnOpenLinks(best.Graph, random)
			if fixed := p.demanded(start.Order()); sets == nil || !slices.Equal(fixed.Arcs(), sets.fixed.Arcs()) {
				sets = newCatalogue(ctx, p, fixed)
			}
			for v := range p.nodes() {
				sets.offerFamily(start, v)
			}
			if found := p.polish(ctx, iterate(ctx, sets, start, random)); found.Score.Above(best.Score) {
				best = found
			}
			p.report(ctx, best, float64(stage)/float64(stages))
		}
		return best
	}
}

// turnOpenLinks reverses some of the links that are required in either direction.
// Within a stage they are fixed, so each stage tries another way.
func (p *Problem) turnOpenLinks(g *dag.Graph, random *rand.Rand) *dag.Graph {
	open, turned := shuffled(p.Knowledge.Joined, random), g.Clone()
	for _, arc := range open[:random.IntN(len(open)+1)] {
		if turned.Has(arc.To, arc.From) {
			arc = arc.Reversed()
		}
		turned.Remove(arc.From, arc.To)
		turned.Add(arc.To, arc.From)
	}
	return p.Repair(turned.Arcs())
}

// iterate kicks an order and settles it again, over and over, and returns the
// best arcs that it met. It goes on from a worse order too, if not much worse.
func iterate(ctx context.Context, sets *catalogue, start *dag.Graph, random *rand.Rand) []dag.Arc {
	const tolerance = 5 // the mean loss of score that is put up with
	o := newOrdering(sets, random)
	current, currentScore := start.Order(), math.Inf(-1)
	best, bestScore := start.Arcs(), math.Inf(-1)
	for kick := 0; kick < orderKicks && ctx.Err() == nil; kick++ {
		o.set(current)
		for range min(kick, 2+random.IntN(6)) {
			o.relocate(random.IntN(len(current)), true)
		}
		score := o.settle(ctx)
		if score > currentScore-tolerance*random.ExpFloat64() {
			current, currentScore = slices.Clone(o.order), score
		}
		if score > bestScore {
			best, bestScore = o.arcs(), score
		}
	}
	return best
}

// ordering is an order of the nodes with the best parent set of each.
type ordering struct {
	*catalogue
	random       *rand.Rand
	order, place []int
	chosen       []*parentSet
	// Scratch for relocate: what each node would choose were the moved one on its
	// other side, and what the moved one would choose in each place.
	otherwise, own []*parentSet
}

func newOrdering(sets *catalogue, random *rand.Rand) *ordering {
	n := sets.nodes()
	return &ordering{sets, random, make([]int, n), make([]int, n), make([]*parentSet, n), make([]*parentSet, n), make([]*parentSet, n)}
}

// set takes an order in which every node follows its fixed parents.
func (o *ordering) set(order []int) {
	copy(o.order, order)
	for i, v := range order {
		o.place[v] = i
	}
	for v := range o.chosen {
		o.chosen[v] = o.choose(v, -1)
	}
}

// choose returns v's best set that fits the order and lacks the barred node, or nil.
func (o *ordering) choose(v, barred int) *parentSet {
	for _, set := range o.of[v] {
		if o.fits(set, -1) && !slices.Contains(set.parents, barred) {
			return set
		}
	}
	return nil
}

// fits reports whether all the parents, but for the excused one, come before the child.
func (o *ordering) fits(set *parentSet, excused int) bool {
	for _, p := range set.parents {
		if o.place[p] > o.place[set.child] && p != excused {
			return false
		}
	}
	return true
}

// settle moves nodes, and extends the sets that they choose, until the score stops rising.
func (o *ordering) settle(ctx context.Context) (score float64) {
	for before := math.Inf(-1); ; before = score {
		for _, v := range o.random.Perm(len(o.order)) {
			o.relocate(v, false)
			for !o.chosen[v].extended && ctx.Err() == nil {
				o.extend(o.chosen[v])
				o.chosen[v] = o.choose(v, -1)
			}
		}
		score = 0
		for _, set := range o.chosen {
			score += set.score
		}
		if score < before+1e-6 {
			return score
		}
	}
}

// relocate moves v to its best place, or with blindly to any that the fixed parents allow.
func (o *ordering) relocate(v int, blindly bool) {
	from := o.place[v]
	first, last := o.ownChoices(v), o.othersChoices(v)
	to := first + o.random.IntN(last-first+1)
	if !blindly {
		to = o.bestPlace(v, first, last)
	}
	o.chosen[v] = o.own[to]
	for step := cmp.Compare(to, from); from != to; from += step {
		passed := o.order[from+step]
		o.order[from], o.place[passed], o.chosen[passed] = passed, from, o.otherwise[passed]
	}
	o.order[to], o.place[v] = v, to
}

// ownChoices fills own, and returns the first place in which v has a set.
func (o *ordering) ownChoices(v int) (first int) {
	first = len(o.own)
	for _, set := range o.of[v] {
		earliest := 0
		for _, p := range set.parents {
			if o.place[p] < o.place[v] {
				earliest = max(earliest, o.place[p]+1)
			} else {
				earliest = max(earliest, o.place[p])
			}
		}
		for ; first > earliest; first-- {
			o.own[first-1] = set
		}
	}
	return first
}

// othersChoices fills otherwise, and returns the last place in which v leaves every node a set.
func (o *ordering) othersChoices(v int) (last int) {
	last = len(o.order) - 1
	copy(o.otherwise, o.chosen)
	for _, set := range o.mentions[v] {
		switch child := set.child; {
		case set == o.chosen[child]:
			if o.otherwise[child] = o.choose(child, v); o.otherwise[child] == nil {
				last = min(last, o.place[child]-1)
			}
		case o.place[child] < o.place[v] && set.score > o.otherwise[child].score && o.fits(set, v):
			o.otherwise[child] = set
		}
	}
	return last
}

// bestPlace picks at random among the best, so that the order drifts where the score is level.
func (o *ordering) bestPlace(v, first, last int) int {
	const level = 1e-9
	from := o.place[v]
	best, bestGain, ties := from, 0.0, 1
	for _, step := range [2]int{-1, 1} {
		others := 0.0
		for to := from + step; first <= to && to <= last; to += step {
			passed := o.order[to]
			others += o.otherwise[passed].score - o.chosen[passed].score
			if gain := others + (o.own[to].score - o.chosen[v].score); gain > bestGain+level {
				best, bestGain, ties = to, gain, 1
			} else if gain > bestGain-level {
				if ties++; o.random.IntN(ties) == 0 {
					best = to
				}
			}
		}
	}
	return best
}

func (o *ordering) arcs() (arcs []dag.Arc) {
	for child, set := range o.chosen {
		for _, p := range set.parents {
			arcs = append(arcs, dag.Arc{From: p, To: child})
		}
	}
	return arcs
}
