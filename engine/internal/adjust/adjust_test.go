package adjust_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"credence/engine/internal/adjust"
	"credence/engine/internal/dag"
	"credence/engine/internal/lists"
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
	return adjust.New(dag.New(len(l), l.arcs(arcs)...), l.arcs(confounded), ends.From, ends.To)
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
		if best, ok := p.Best(); ok != (len(want) > 0) || ok && !p.Valid(best) {
			t.Errorf("%s: the best set is %v, %v", line, best, ok)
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

// covariance is that of a linear Gaussian model with random parameters.
func covariance(r testkit.Random, g *dag.Graph) *mat.Dense {
	loadings := mat.NewDense(g.Len(), g.Len(), nil) // of each variable on each noise
	for _, v := range g.Order() {
		loadings.Set(v, v, 0.5+r.Float64())
		row := loadings.RowView(v).(*mat.VecDense)
		for _, parent := range g.Parents(v) {
			row.AddScaledVec(row, r.NormFloat64(), loadings.RowView(parent))
		}
	}
	var sigma mat.Dense
	sigma.Mul(loadings, loadings.T())
	return &sigma
}

// residual is the variance of v given some others.
func residual(t *testing.T, sigma *mat.Dense, v int, given []int) float64 {
	members := append([]int{v}, given...)
	block := mat.NewDense(len(members), len(members), nil)
	block.Apply(func(i, j int, _ float64) float64 { return sigma.At(members[i], members[j]) }, block)
	testkit.OK(t, block.Inverse(block))
	return 1 / block.At(0, 0)
}

func TestBestHasTheLeastVarianceOfAllValidSets(t *testing.T) {
	const n = 8
	for seed := range 300 {
		r := testkit.Seeded(seed)
		g := r.DAG(n, 4)
		order := g.Order()
		x, y := order[3+r.IntN(2)], order[5+r.IntN(3)]
		if !dag.NewAncestry(g).Leads(x, y) { // the theorem is about effects that exist
			g.Add(x, y)
		}
		p, sigma := adjust.New(g, nil, x, y), covariance(r, g)
		variance := func(set []int) float64 {
			return residual(t, sigma, y, append([]int{x}, set...)) / residual(t, sigma, x, set)
		}
		least := math.Inf(1)
		for bits := range uint64(1 << n) {
			if set := slices.Collect(dag.Set{bits}.All()); p.Valid(set) {
				least = min(least, variance(set))
			}
		}
		if best, ok := p.Best(); !ok || !p.Valid(best) || variance(best) > least*(1+1e-6) {
			t.Errorf("seed %d: %v has the variance %g, and the least is %g", seed, best, variance(best), least)
		}
	}
}

func TestBestAndAvoid(t *testing.T) {
	const l = letters("xyabcd")
	for name, c := range map[string]struct {
		arcs, confounded, best string
		avoid                  [3]string // by role
	}{
		"no instrument, but a cause of the outcome": {"xy ax by cx cy", "", "bc", [3]string{}},
		"a mediator, its child and its cause":       {"xa ay ab yc da", "", "d", [3]string{"a", "bc", ""}},
		"M-bias":                                    {"xy ab", "xa ay", "-", [3]string{"", "", "ab"}},
		"a proxy of the outcome's hidden cause":     {"xy ba", "ay", "ab", [3]string{}},
		"a common effect of two unrelated":          {"xa ya", "", "-", [3]string{"", "", "a"}},
		"the outcome comes first":                   {"ya ax by", "", "a", [3]string{}},
		"not identified":                            {"xy cx cy cd", "xy xa ay", "", [3]string{"", "", "a"}},
	} {
		p := l.problem(c.arcs, c.confounded)
		if best, ok := p.Best(); ok != (c.best != "") || ok && !slices.Equal(best, l.sets(c.best)[0]) {
			t.Errorf("%s: the best set is %v, %v", name, best, ok)
		}
		var avoid [3]string
		for _, a := range p.Avoid() {
			avoid[a.Role] += string(l[a.Variable])
		}
		if avoid != c.avoid {
			t.Errorf("%s: avoid %q, want %q", name, avoid, c.avoid)
		}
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
		a, b, c := adjust.New(g, pairs, x, y).Paths()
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
	p := adjust.New(g, nil, x, y)
	sets := p.Minimal(3)
	if len(sets) != 3 || !slices.Equal(sets[0], []int{hub}) || len(sets[2]) != paths || !p.Valid(sets[2]) {
		t.Errorf("got %v", sets)
	}
}
