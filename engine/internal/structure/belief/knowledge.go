package belief

import (
	"cmp"
	"slices"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/names"
	"credence/engine/internal/graph/dag"
)

// Knowledge is a set of beliefs and tiers that some DAG obeys. It is immutable.
type Knowledge struct {
	Names names.List
	// Beliefs are about arcs, and Paths about paths. Both are in canonical order, with Pair.From < Pair.To.
	Beliefs, Paths []Belief
	// Tier is each variable's tier, counted from 1; 0 means none.
	Tier []int
	// Required holds the arcs that every graph must have.
	Required *dag.Graph
	// Joined holds the pairs that must be linked, one way or the other.
	Joined []dag.Arc
	// Confounded holds the pairs that may share an unmeasured cause, as dag.Pairs gives them. Learning ignores it.
	Confounded []dag.Arc
	// SelectedBy holds, in increasing order, the variables that decided which rows are in the table. Learning ignores it too.
	SelectedBy []int
	// Signs bear on the fitted tables. Learning does not read them either.
	Signs []Sign
	Layout

	forbidden, mustLink *dag.Graph
	computed            *dag.Graph // from each source to what was computed from it; may be nil
	// pathRules has a belief for each pair under a rule about paths, which gives 1 to every state left open. witness is a graph that obeys all rules.
	pathRules []Belief
	witness   *dag.Graph
}

// New works out the hard constraints: the states that a belief gives probability
// 0, and the arcs from a later tier to an earlier one.
// It refuses knowledge that no graph obeys.
func New(variables []string, beliefs []Belief, tiers [][]int) (*Knowledge, error) {
	n := len(variables)
	k := &Knowledge{
		Names: variables, Tier: make([]int, n), Layout: Layout{Present: n},
		forbidden: dag.New(n), mustLink: dag.New(n),
	}
	for _, b := range canonical(beliefs) {
		if b.IsPath {
			k.Paths = append(k.Paths, b)
		} else {
			k.Beliefs = append(k.Beliefs, b)
		}
	}
	for t, members := range tiers {
		for _, v := range members {
			k.Tier[v] = t + 1
		}
	}
	for _, b := range k.All() {
		for _, state := range []State{Forward, Reverse} {
			if arc, _ := state.Arc(b.Pair); b.P[state] == 0 {
				k.forbidden.Add(arc.From, arc.To)
			}
		}
		if b.P[None] == 0 && !b.IsPath {
			k.mustLink.Add(b.Pair.From, b.Pair.To)
		}
	}
	if err := k.settle(); err != nil {
		return nil, err
	}
	return k, nil
}

// settle works out what the constraints require, or refuses them.
func (k *Knowledge) settle() error {
	k.Required, k.Joined, k.pathRules, k.witness = dag.New(len(k.Names)), nil, nil, nil
	for _, pair := range k.mustLink.Arcs() {
		switch forward, reverse := k.Allows(pair.From, pair.To), k.Allows(pair.To, pair.From); {
		case forward && reverse:
			k.Joined = append(k.Joined, pair)
		case forward:
			k.Required.Add(pair.From, pair.To)
		case reverse:
			k.Required.Add(pair.To, pair.From)
		default:
			return k.impossible(pair)
		}
	}
	if cycle := k.Required.Cycle(); cycle != nil {
		return fault.New("The required arcs %s form a cycle, which no network can hold. "+
			"Remove one of them, or make it less than certain.", k.Names.Spell(cycle...)).About(k.Names.Arcs(cycle...)...)
	}
	return k.settlePaths()
}

// Ignorance is the knowledge of nothing.
func Ignorance(variables []string) *Knowledge {
	k, _ := New(variables, nil, nil) // nothing conflicts
	return k
}

// All returns the beliefs about arcs, and then those about paths.
func (k *Knowledge) All() []Belief { return slices.Concat(k.Beliefs, k.Paths) }

// Believed links the pairs that some belief about an arc names.
func (k *Knowledge) Believed() *dag.Graph {
	g := dag.New(len(k.Names))
	for _, b := range k.Beliefs {
		g.Add(b.Pair.From, b.Pair.To)
	}
	return g
}

func canonical(beliefs []Belief) []Belief {
	beliefs = slices.Clone(beliefs)
	for i, b := range beliefs {
		if b.Pair.From > b.Pair.To {
			beliefs[i] = Belief{b.Pair.Reversed(), b.P.Reversed(), b.Expert, b.IsPath}
		}
	}
	slices.SortFunc(beliefs, func(a, b Belief) int {
		return cmp.Or(a.Pair.From-b.Pair.From, a.Pair.To-b.Pair.To, strings.Compare(a.Expert, b.Expert))
	})
	return beliefs
}

func (k *Knowledge) impossible(pair dag.Arc) error {
	for _, arc := range []dag.Arc{pair, pair.Reversed()} {
		if !k.forbidden.Has(arc.From, arc.To) {
			return fault.New("The required arc %s runs from tier %d back to tier %d. "+
				"Move one of the two to another tier, or make the belief less than certain.",
				k.Names.Spell(arc), k.Tier[arc.From], k.Tier[arc.To]).About(k.Names.Arc(arc))
		}
	}
	return fault.New("Certain beliefs about %s and %s contradict each other. Make one of them less than certain.",
		k.Names[pair.From], k.Names[pair.To]).About(k.Names.Arc(pair))
}

// Allows reports whether a graph may hold from → to.
func (k *Knowledge) Allows(from, to int) bool {
	return k.MayCause(from, to) && !k.RunsUpToGroup(from, to)
}

// MayCause reports whether the tiers and the rules leave room for from → to.
func (k *Knowledge) MayCause(from, to int) bool {
	return from != to && !k.forbidden.Has(from, to) && k.TiersAllow(from, to)
}

// TiersAllow reports whether from → to does not run back to an earlier tier or time, nor from a computed variable to its source.
func (k *Knowledge) TiersAllow(from, to int) bool {
	return to < k.Present && (k.Tier[to] == 0 || k.Tier[from] <= k.Tier[to]) && !k.IsComputedFrom(from, to)
}

// OrderOnly returns the tiers, the layout and the order of computed variables, without any belief.
func (k *Knowledge) OrderOnly() *Knowledge {
	none, memory := dag.New(len(k.Names)), dag.New(len(k.Names), k.Memory()...)
	return &Knowledge{Names: k.Names, Tier: k.Tier, Layout: k.Layout, Required: memory, forbidden: none, mustLink: memory, computed: k.computed}
}

// MustLink reports whether every graph must link a and b.
func (k *Knowledge) MustLink(a, b int) bool { return k.mustLink.Linked(a, b) }

// Check refuses a graph that breaks a hard constraint on arcs.
func (k *Knowledge) Check(g *dag.Graph) error {
	for _, arc := range g.Arcs() {
		if !k.Allows(arc.From, arc.To) {
			return fault.New("The graph holds %s, which the beliefs or tiers rule out.", k.Names.Spell(arc)).About(k.Names.Arc(arc))
		}
	}
	for _, pair := range k.mustLink.Arcs() {
		if !g.Linked(pair.From, pair.To) {
			return fault.New("The graph does not link %s and %s, as the beliefs require.",
				k.Names[pair.From], k.Names[pair.To]).About(k.Names.Arc(pair))
		}
	}
	return nil
}

// Likely returns the arcs that some belief holds likelier than each other state. They may form cycles.
func (k *Knowledge) Likely() *dag.Graph {
	g := dag.New(len(k.Names))
	for _, b := range k.All() {
		if arc, linked := b.P.Likeliest().Arc(b.Pair); linked && b.P[Forward] != b.P[Reverse] {
			g.Add(arc.From, arc.To)
		}
	}
	return g
}
