package adjust_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/adjust"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/testkit"
)

// letters names each variable by a letter. The cause is x and the outcome y.
type letters string

func (l letters) sets(text string) [][]int {
	return lists.Map(strings.Fields(text), func(word string) []int {
		return lists.Map([]rune(strings.Trim(word, "-")), func(r rune) int { return strings.IndexRune(string(l), r) })
	})
}

func (l letters) arcs(text string) []dag.Arc {
	return lists.Map(l.sets(text), func(ends []int) dag.Arc { return dag.Arc{From: ends[0], To: ends[1]} })
}

func (l letters) problem(arcs, confounded string) *adjust.Problem {
	ends := l.arcs("xy")[0]
	return adjust.New(dag.New(len(l), l.arcs(arcs)...), adjust.Unseen{Confounded: l.arcs(confounded)}, ends.From, ends.To)
}

func TestAnswersEqualDagittys(t *testing.T) {
	text, err := os.ReadFile("testdata/dagitty.txt")
	testkit.OK(t, err)
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	if len(lines) < 200 {
		t.Fatalf("only %d graphs", len(lines))
	}
	for _, line := range lines {
		fields := strings.Split(line, "|")
		l := letters(fields[0])
		p, want := l.problem(fields[1], fields[2]), l.sets(fields[3])
		for _, set := range want {
			slices.Sort(set)
		}
		slices.SortFunc(want, slices.Compare)
		slices.SortStableFunc(want, func(a, b []int) int { return len(a) - len(b) })
		if got := p.Minimal(0); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%s: the minimal sets are %v, want %v", line, got, want)
		}
		if p.Identified() != (len(want) > 0) {
			t.Errorf("%s: identified is %v", line, p.Identified())
		}
		for i, valid := range []bool{true, false} {
			for _, set := range l.sets(fields[4+i]) {
				if p.Valid(set) != valid {
					t.Errorf("%s: Valid(%v) should be %v", line, set, valid)
				}
			}
		}
	}
}

func TestWhatToAvoid(t *testing.T) {
	const l = letters("xyabcd")
	for name, c := range map[string]struct {
		arcs, confounded string
		avoid            [3]string // by role
	}{
		"an instrument and a cause of the outcome": {"xy ax by cx cy", "", [3]string{}},
		"a mediator, its child and its cause":      {"xa ay ab yc da", "", [3]string{"a", "bc", ""}},
		"M-bias":                                   {"xy ab", "xa ay", [3]string{"", "", "ab"}},
		"a proxy of the outcome's hidden cause":    {"xy ba", "ay", [3]string{}},
		"a common effect of two unrelated":         {"xa ya", "", [3]string{"", "", "a"}},
	} {
		p := l.problem(c.arcs, c.confounded)
		var avoid [3]string
		for _, a := range p.Avoid(p.Minimal(1)[0]) {
			avoid[a.Role] += string(l[a.Variable])
		}
		if avoid != c.avoid {
			t.Errorf("%s: avoid %q, want %q", name, avoid, c.avoid)
		}
	}
}

func TestOnlyTheColliderOfAnMAndItsChildOpenAPath(t *testing.T) {
	const l = letters("xyabc")
	p := l.problem("xy ab cx cy", "xa ay")
	if got := p.Opening(l.sets("abc")[0]); !slices.Equal(slices.Sorted(slices.Values(got)), l.sets("ab")[0]) {
		t.Errorf("got %v", got)
	}
}

func TestPathsEqualThoseWalkedOneByOne(t *testing.T) {
	const n, x, y = 8, 0, 1
	for seed := range 500 {
		r := testkit.Seeded(seed)
		g, pairs := r.DAG(n, 4), r.DAG(n, seed%2).Arcs()
		causal, confounding, confounded := dag.New(n), dag.New(n), dag.New(n)
		type step struct {
			dag.Arc
			isPair bool
		}
		var walk func(v int, seen uint, isFalling, isCausal bool, path []step)
		walk = func(v int, seen uint, isFalling, isCausal bool, path []step) {
			if seen>>v&1 == 1 {
				return
			}
			if v == y {
				for _, s := range path {
					map[[2]bool]*dag.Graph{{true, false}: causal, {}: confounding, {false, true}: confounded}[[2]bool{isCausal, s.isPair}].Add(s.From, s.To)
				}
				return
			}
			seen |= 1 << v
			for _, arc := range g.Arcs() {
				if arc.From == v {
					walk(arc.To, seen, true, isCausal, append(path, step{arc, false}))
				} else if arc.To == v && !isFalling {
					walk(arc.From, seen, false, false, append(path, step{arc, false}))
				}
			}
			for _, pair := range pairs {
				if !isFalling && (pair.From == v || pair.To == v) {
					walk(pair.From+pair.To-v, seen, true, false, append(path, step{pair, true}))
				}
			}
		}
		walk(x, 0, false, true, nil)
		a, b, c := adjust.New(g, adjust.Unseen{Confounded: pairs}, x, y).Paths()
		got, want := [][]dag.Arc{a, b, c}, [][]dag.Arc{causal.Arcs(), confounding.Arcs(), confounded.Arcs()}
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

// Each of 130 back-door paths can be blocked at any of three variables, and all of them at one more.
func TestMinimalFindsTheSmallestAmongVeryMany(t *testing.T) {
	const x, y, hub, paths = 0, 1, 2, 130
	g := dag.New(3+3*paths, dag.Arc{From: x, To: y}, dag.Arc{From: hub, To: y})
	for v := 3; v < g.Len(); v += 3 {
		g.Add(v, x)
		g.Add(v+1, v)
		g.Add(v+2, v+1)
		g.Add(v+2, hub)
	}
	p := adjust.New(g, adjust.Unseen{}, x, y)
	sets := p.Minimal(3)
	if len(sets) != 3 || !slices.Equal(sets[0], []int{hub}) || len(sets[2]) != paths || !p.Valid(sets[2]) {
		t.Errorf("got %v", sets)
	}
}
