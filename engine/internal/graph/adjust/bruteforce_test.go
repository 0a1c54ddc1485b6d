package adjust_test

import (
	"iter"
	"slices"
	"testing"

	"credence/engine/internal/graph/adjust"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/testkit"
)

const variables = 7

// bits is a set of nodes.
type bits uint

func bitsOf(nodes ...int) (set bits) {
	for _, v := range nodes {
		set |= 1 << v
	}
	return set
}

func (s bits) has(v int) bool { return s>>v&1 == 1 }

func (s bits) list() []int {
	list := []int{}
	for v := range variables {
		if s.has(v) {
			list = append(list, v)
		}
	}
	return list
}

// subsets yields every set of variables within s.
func (s bits) subsets() iter.Seq[bits] {
	return func(yield func(bits) bool) {
		for set := range bits(1 << variables) {
			if set&^s == 0 && !yield(set) {
				return
			}
		}
	}
}

func (s bits) hasSubset(that func(bits) bool) bool {
	return slices.ContainsFunc(slices.Collect(s.subsets()), that)
}

// world answers from the definitions, by walking every path. After the variables come the selection and the hidden causes.
type world struct {
	*adjust.Problem
	arcs       []dag.Arc
	x, y, seed int
}

const selection = variables

// worlds yields random problems, most with unmeasured causes and half with a selection.
func worlds(yield func(world) bool) {
	for seed := range testkit.Sweep(1500, 30000) {
		r := testkit.Seeded(seed)
		g := r.DAG(variables, 2+seed%3)
		order := g.Order()
		ends := []int{order[1+r.IntN(3)], order[4+r.IntN(3)]}
		if seed%11 == 0 {
			slices.Reverse(ends)
		}
		unseen := adjust.Unseen{SelectedBy: r.Perm(variables)[:seed%2*(1+r.IntN(3))]}
		for range r.IntN(3) {
			pair := r.Perm(variables)
			unseen.Confounded = append(unseen.Confounded, dag.Arc{From: pair[0], To: pair[1]})
		}
		if r.IntN(3) == 0 {
			unseen.Confounded = append(unseen.Confounded, dag.Arc{From: ends[0], To: ends[1]})
		}
		w := world{adjust.New(g, unseen, ends[0], ends[1]), g.Arcs(), ends[0], ends[1], seed}
		for _, v := range unseen.SelectedBy {
			w.arcs = append(w.arcs, dag.Arc{From: v, To: selection})
		}
		for i, pair := range unseen.Confounded {
			w.arcs = append(w.arcs, dag.Arc{From: selection + 1 + i, To: pair.From}, dag.Arc{From: selection + 1 + i, To: pair.To})
		}
		if !yield(w) {
			return
		}
	}
}

// below returns a node and its descendants.
func (w world) below(v int) bits {
	set := bitsOf(v)
	for _, arc := range w.arcs {
		if arc.From == v {
			set |= w.below(arc.To)
		}
	}
	return set
}

func (w world) without(isDropped func(dag.Arc) bool) world {
	w.arcs = slices.DeleteFunc(slices.Clone(w.arcs), isDropped)
	return w
}

// isOpen reports whether a set and the selection leave a path between two nodes open. Directed ones from a count only if asked for.
func (w world) isOpen(a, b int, given bits, countsDirected bool) bool {
	given |= bitsOf(selection)
	var walk func(v int, seen bits, cameByHead, isDirected bool) bool
	walk = func(v int, seen bits, cameByHead, isDirected bool) bool {
		if v == b {
			return countsDirected || !isDirected
		}
		return !seen.has(v) && slices.ContainsFunc(w.arcs, func(arc dag.Arc) bool {
			switch {
			case arc.From == v:
				return !given.has(v) && walk(arc.To, seen|bitsOf(v), true, isDirected)
			case arc.To == v && cameByHead:
				return w.below(v)&given != 0 && walk(arc.From, seen|bitsOf(v), false, false)
			default:
				return arc.To == v && !given.has(v) && walk(arc.From, seen|bitsOf(v), false, false)
			}
		})
	}
	return walk(a, 0, false, true)
}

// forbidden returns both ends, and what is on or below a causal path.
func (w world) forbidden(x, y int) bits {
	set := bitsOf(x, y)
	for _, v := range w.below(x).list() {
		if v != x && w.below(v).has(y) {
			set |= w.below(v)
		}
	}
	return set
}

func (w world) isValid(x, y int, set bits) bool {
	return (set|bitsOf(selection))&w.forbidden(x, y) == 0 && !w.isOpen(x, y, set, false)
}

// met fails a test whose random cases hardly ever had one of the answers.
func met(t *testing.T, counts map[bool]int) {
	t.Helper()
	if t.Logf("answers: %v", counts); min(counts[true], counts[false]) < 50 {
		t.Errorf("too few cases of one kind")
	}
}

func TestAdjustmentEqualsBruteForce(t *testing.T) {
	counts := map[bool]int{}
	for w := range worlds {
		var valid []bits
		minimal := map[bits]bool{}
		for set := range (^bits(0)).subsets() {
			want := w.isValid(w.x, w.y, set)
			if w.Valid(set.list()) != want {
				t.Fatalf("seed %d: Valid(%v) should be %v", w.seed, set.list(), want)
			}
			if want && !slices.ContainsFunc(valid, func(smaller bits) bool { return smaller&^set == 0 }) {
				minimal[set] = true
			}
			if want {
				valid = append(valid, set)
			}
		}
		got := w.Minimal(0)
		if len(got) != len(minimal) || slices.ContainsFunc(got, func(set []int) bool { return !minimal[bitsOf(set...)] }) {
			t.Fatalf("seed %d: the minimal sets are %v, want the bits %v", w.seed, got, minimal)
		}
		if w.Identified() != (valid != nil) || w.SelectsOnEffect() != w.forbidden(w.x, w.y).has(selection) {
			t.Fatalf("seed %d: identified is %v, and selects on the effect %v", w.seed, w.Identified(), w.SelectsOnEffect())
		}
		counts[valid != nil]++
	}
	met(t, counts)
}

// holdsWhatItCan reports whether a set works, and would not with one more of the wanted variables.
func holdsWhatItCan(set bits, wanted []int, works func(bits) bool) bool {
	return works(set) && !slices.ContainsFunc(wanted, func(v int) bool { return !set.has(v) && works(set|bitsOf(v)) })
}

func TestInstrumentsEqualBruteForce(t *testing.T) {
	counts := map[bool]int{}
	for w := range worlds {
		forbidden, wanted := w.forbidden(w.x, w.y), bits(w.seed/2).list()
		cut := w.without(func(arc dag.Arc) bool { return arc.From == w.x && w.below(arc.To).has(w.y) })
		foundAny, hasAny := false, false
		for z := range variables {
			works := func(set bits) bool {
				return !set.has(z) && (set|bitsOf(z, selection))&forbidden == 0 && w.isOpen(z, w.x, set, true) && !cut.isOpen(z, w.y, set, true)
			}
			var ancestors bits
			for v := range variables {
				if cut.below(v)&bitsOf(z, w.y, selection) != 0 {
					ancestors |= bitsOf(v)
				}
			}
			given, ok := w.Instrument(z, wanted)
			if ok != ancestors.hasSubset(works) || ok && !holdsWhatItCan(bitsOf(given...), wanted, works) {
				t.Fatalf("seed %d: Instrument(%d) gives %v, %v", w.seed, z, given, ok)
			}
			foundAny, hasAny = foundAny || ok, hasAny || (^bits(0)).hasSubset(works)
		}
		if foundAny != hasAny {
			t.Fatalf("seed %d: the graph has an instrument, and none was found", w.seed)
		}
		if !w.Identified() {
			counts[foundAny]++
		}
	}
	met(t, counts)
}

func TestFrontDoorsEqualBruteForce(t *testing.T) {
	counts := map[bool]int{}
	for w := range worlds {
		wanted := bits(w.seed / 2).list()
		for m := range variables {
			carriesAll := m != w.x && m != w.y && w.below(w.x).has(w.y) && !w.without(func(arc dag.Arc) bool { return arc.To == m }).below(w.x).has(w.y)
			works := func(set bits) bool {
				return set&w.below(w.x) == 0 && w.isValid(w.x, m, set) && w.isValid(m, w.y, set|bitsOf(w.x))
			}
			given, ok := w.FrontDoor(m, wanted)
			if ok != (carriesAll && (^bits(0)).hasSubset(works)) || ok && !holdsWhatItCan(bitsOf(given...), wanted, works) {
				t.Fatalf("seed %d: FrontDoor(%d) gives %v, %v", w.seed, m, given, ok)
			}
			if carriesAll {
				counts[ok]++
			}
		}
	}
	met(t, counts)
}

func TestNoVariableIsBlamedForAPathThatTheSelectionOpens(t *testing.T) {
	const x, y, causeOfY, bystander = 0, 1, 2, 3
	g := dag.New(bystander+1, dag.Arc{From: x, To: y}, dag.Arc{From: causeOfY, To: y})
	if got := adjust.New(g, adjust.Unseen{SelectedBy: []int{x, y}}, x, y).Avoid(nil); got != nil {
		t.Errorf("got %v", got)
	}
}
