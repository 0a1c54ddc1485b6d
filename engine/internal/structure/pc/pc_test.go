package pc_test

import (
	"context"
	"encoding/json"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/independence"
	"credence/engine/internal/peer"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/pc"
	"credence/engine/internal/testkit"
)

func search(k *belief.Knowledge, test func(x, y int, given []int) independence.Result) pc.Search {
	s := pc.Search{Knowledge: k, Test: test, Alpha: 0.05, Observe: func(pc.Step) {}, Report: func(int, float64) {}}
	for to := range k.Names {
		for from := range to {
			s.Links = append(s.Links, dag.Arc{From: from, To: to})
		}
	}
	return s
}

func oracle(g *dag.Graph) func(x, y int, given []int) independence.Result {
	return func(x, y int, given []int) independence.Result {
		set := dag.NewSet(g.Len())
		for _, v := range given {
			set.Add(v)
		}
		if g.Connected(x, set).Has(y) {
			return independence.Result{}
		}
		return independence.Result{P: 1}
	}
}

// spell gives each link its mark, by name, in alphabetical order.
func spell(p dag.Pattern, names []string) []string {
	return slices.Sorted(slices.Values(lists.Map(p.Links(), func(link dag.Arc) string {
		if p.Directed(link.To, link.From) || p.Open(link.From, link.To) && names[link.To] < names[link.From] {
			link = link.Reversed()
		}
		return names[link.From] + map[bool]string{true: " – ", false: " → "}[p.Open(link.From, link.To)] + names[link.To]
	})))
}

func TestAnOracleGivesTheTrueClass(t *testing.T) {
	rules := map[string]bool{}
	for seed := range 600 {
		random := testkit.Seeded(seed)
		g := random.DAG(4+seed%8, 2+seed%3)
		var tiers [][]int
		var beliefs []belief.Belief
		if seed%3 == 1 {
			tiers = random.Tiers(g)
		} else if arcs := g.Arcs(); seed%3 == 2 && len(arcs) > 1 {
			for _, i := range random.Perm(len(arcs))[:2] {
				beliefs = append(beliefs, belief.Belief{Pair: arcs[i], P: belief.Distribution{1, 0, 0}})
			}
		}
		k, err := belief.New(testkit.Names(g.Len()), beliefs, tiers)
		testkit.OK(t, err)
		s := search(k, oracle(g))
		s.Observe = func(step pc.Step) {
			if _, rule, found := strings.Cut(step.Text(k.Names), "Meek’s rule "); found {
				rules[rule[:1]] = true
			}
		}
		class := s.Run(t.Context())
		known := slices.DeleteFunc(g.Arcs(), func(a dag.Arc) bool { return k.Allows(a.To, a.From) })
		if got, want := spell(class.Pattern, k.Names), spell(dag.ClassOf(g, known...), k.Names); !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %q, want %q", seed, got, want)
		}
		if member, exact := class.ByData.Extension(); !exact || peer.SHD(member, g) > 0 {
			t.Fatalf("seed %d: %v is not equivalent to %v", seed, member.Arcs(), g.Arcs())
		}
	}
	if len(rules) < 3 {
		t.Errorf("only the rules %v were used", rules)
	}
}

func TestTheOrderOfTheVariablesDoesNotMatter(t *testing.T) {
	for seed := range 40 {
		random := testkit.Seeded(seed)
		data := random.Dataset(9, 300)
		classOf := func(data *dataset.Dataset) []string {
			names := dataset.Names(data.Variables())
			return spell(search(belief.Ignorance(names), independence.New(data).Test).Run(t.Context()).Pattern, names)
		}
		shuffled := dataset.New(lists.Map(random.Perm(9), func(v int) *dataset.Column { return data.Columns[v] }))
		if got, want := classOf(shuffled), classOf(data); !slices.Equal(got, want) {
			t.Errorf("seed %d: got %q, want %q", seed, got, want)
		}
	}
}

func TestAStopKeepsTheUntestedLinks(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	s := search(belief.Ignorance(testkit.Names(5)), oracle(dag.New(5)))
	s.Observe = func(pc.Step) { stop() }
	if links := s.Run(ctx).Pattern.Links(); len(links) != 9 {
		t.Errorf("got %v", links)
	}
}

func TestSkeletonsAndTestsAreBnlearns(t *testing.T) {
	var reference struct {
		Samples []struct {
			Path  string
			Links [][2]string
			Tests []struct {
				Variables []string
				P         float64
			}
		}
	}
	text, err := os.ReadFile("testdata/bnlearn.json")
	testkit.OK(t, err)
	testkit.OK(t, json.Unmarshal(text, &reference))
	for _, sample := range reference.Samples {
		data, err := peer.Read(strings.NewReader(testkit.SharedText(t, sample.Path)))
		testkit.OK(t, err)
		for _, column := range data.Columns {
			if strings.Contains(sample.Path, "numbers") {
				column.Scale = dataset.Numeric
				column.Values = lists.Map(column.Codes, func(code uint8) float64 { x, _ := strconv.ParseFloat(column.States[code], 64); return x })
			}
		}
		names, tester := dataset.Names(data.Variables()), independence.New(data)
		for _, test := range sample.Tests {
			v := lists.Map(test.Variables, func(name string) int { return slices.Index(names, name) })
			if got := tester.Test(v[0], v[1], v[2:]).P; !(math.Abs(got-test.P) <= 1e-9) {
				t.Errorf("%s, %v: p is %g, and bnlearn's %g", sample.Path, test.Variables, got, test.P)
			}
		}
		got, want := search(belief.Ignorance(names), tester.Test).Run(t.Context()).Pattern.Links(), dag.Pairs(testkit.Graph(names, sample.Links).Arcs())
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %d links, %v, and bnlearn %d, %v", sample.Path, len(got), got, len(want), want)
		}
	}
}
