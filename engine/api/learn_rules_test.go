package api_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/testkit"
)

// cellKinds turn a normal variate into a cell. The first categoryKinds are categories.
var cellKinds = []func(z float64) string{
	func(z float64) string { return fmt.Sprint(z > 0) },
	func(z float64) string { return string(rune('p' + int(4/(1+math.Exp(z))))) },
	func(z float64) string { return "site " + string(rune('a'+int(15/(1+math.Exp(z))))) },
	func(z float64) string { return fmt.Sprintf("%.3f", z) },
	func(z float64) string { return fmt.Sprintf("%.3f", math.Exp(z)) },
	func(z float64) string { return fmt.Sprintf("%.3f", max(0, z)) },
	func(z float64) string { return fmt.Sprint(int(5 / (1 + math.Exp(z)))) },
	func(float64) string { return "same" },
}

const categoryKinds = 3

// drawnTable has a column of each given kind, and a row of variates from each call of draw. NaN is a gap.
func drawnTable(rows int, kinds []int, draw func() []float64) api.Data {
	names := testkit.Names(len(kinds))
	lines := []string{strings.Join(names, ",")}
	for range rows {
		cells := make([]string, len(kinds))
		for v, z := range draw() {
			if !math.IsNaN(z) {
				cells[v] = cellKinds[kinds[v]](z)
			}
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	keep := lists.Map(names, func(name string) api.ColumnRecipe { return api.ColumnRecipe{Source: name, Include: new(true)} })
	return api.Data{File: file("drawn.csv", strings.Join(lines, "\n")), Recipe: &api.Recipe{Columns: keep}}
}

func required(from, to string) api.Belief { return api.Belief{From: from, To: to, Forward: 1} }

func plainArcs(arcs []api.LearnedArc) []api.Arc {
	return lists.Map(arcs, func(a api.LearnedArc) api.Arc { return a.Arc })
}

// ruledRequest draws a table and rules that the order of its columns obeys. The last column has so many required parents.
func ruledRequest(random testkit.Random, parents, kinds int, gaps float64) api.LearnRequest {
	n := parents + 3
	names, chosen := testkit.Names(n), make([]int, n)
	for v := range chosen {
		chosen[v] = random.IntN(kinds)
	}
	r := api.LearnRequest{Data: drawnTable(40+random.IntN(40), chosen, func() []float64 {
		row, z := make([]float64, n), 0.0
		for v := range row {
			if z = z/2 + random.NormFloat64(); v%5 == (n-1)%5 && random.Float64() < gaps {
				row[v] = math.NaN()
			} else {
				row[v] = z
			}
		}
		return row
	})}
	k, cut := &r.Knowledge, 1+random.IntN(n-2)
	k.Tiers = [][]string{names[:cut], names[cut+1:]}
	for _, p := range random.Perm(n - 1)[:parents] {
		k.Beliefs = append(k.Beliefs, required(names[p], names[n-1]))
	}
	others := []api.Belief{{None: 1}, {Forward: 0.5, None: 0.5}, {Forward: 0.5, Reverse: 0.5}, {Forward: 1}, likely("", "")}
	for _, v := range random.Perm(n - 2)[:min(n-2, 5)] {
		b := others[random.IntN(len(others))]
		b.From, b.To = names[v], names[v+1]
		k.Beliefs = append(k.Beliefs, b)
	}
	return r
}

// checkRules fails unless the arcs are acyclic and obey the tiers and every probability of 0.
func checkRules(t *testing.T, k api.Knowledge, names []string, arcs []api.Arc) {
	t.Helper()
	g := testkit.Graph(names, lists.Map(arcs, func(a api.Arc) [2]string { return [2]string{a.From, a.To} }))
	if g.Cycle() != nil {
		t.Fatalf("there is a cycle in %v", arcs)
	}
	for _, b := range k.Beliefs {
		leads, from, to, chance := g.Has, slices.Index(names, b.From), slices.Index(names, b.To), b.None
		if b.Kind == "path" {
			leads = dag.NewAncestry(g).Leads
		}
		if leads(from, to) {
			chance = b.Forward
		} else if leads(to, from) {
			chance = b.Reverse
		}
		if chance == 0 {
			t.Fatalf("%+v is broken by %v", b, arcs)
		}
	}
	tier := func(name string) int {
		return slices.IndexFunc(k.Tiers, func(members []string) bool { return slices.Contains(members, name) })
	}
	for _, a := range arcs {
		if tier(a.To) >= 0 && tier(a.From) > tier(a.To) {
			t.Fatalf("%v runs against the tiers", a)
		}
	}
}

// learnByRules checks the result and the drawn graphs, of runs that are stopped after so many steps.
func learnByRules(t *testing.T, r api.LearnRequest, steps int) api.LearnResult {
	t.Helper()
	e := newEngine()
	result, err := e.Learn(testkit.StopAfter(t.Context(), steps), r)
	testkit.OK(t, err)
	_, err = json.Marshal(result) // which refuses NaN and the infinities
	testkit.OK(t, err)
	graphs, err := e.DrawnGraphs(testkit.StopAfter(t.Context(), steps), r)
	testkit.OK(t, err)
	if len(graphs) == 0 {
		t.Fatal("no graph was drawn")
	}
	names := lists.Map(result.Variables, func(v api.Variable) string { return v.Name })
	for _, arcs := range append(graphs, plainArcs(result.Arcs)) {
		checkRules(t, r.Knowledge, names, arcs)
	}
	return result
}

// aLeg is enough steps for a chain to warm up and be tallied. On a small table with gaps, settling takes far longer and tests no more.
const aLeg = 8000

func TestHardRulesHoldOnRandomTables(t *testing.T) {
	t.Parallel()
	for seed, c := range []struct {
		parents, kinds int
		gaps           float64
	}{
		{2, len(cellKinds), 0.2}, {6, len(cellKinds), 0}, {9, len(cellKinds), 0.03}, {14, len(cellKinds), 0.2}, {20, len(cellKinds), 0},
		{20, len(cellKinds), 0.2}, {2, categoryKinds, 0.1}, {7, categoryKinds, 0}, {20, categoryKinds - 1, 0.1},
	} {
		if seed%testkit.Sweep(3, 1) != 0 {
			continue
		}
		r := ruledRequest(testkit.Seeded(seed), c.parents, c.kinds, c.gaps)
		for _, search := range []string{"average", "is-hc", "tabu", "order", "k2", "ges", "pc"} {
			t.Run(fmt.Sprint(c, search), func(t *testing.T) {
				r.Settings = api.Settings{Search: search, Score: "mixed", MaxParents: seed % 2 * 3}
				learnByRules(t, r, 0)
				learnByRules(t, r, aLeg)
			})
		}
	}
}

func TestWeakLinksMakeNoPathThatIsRuledOut(t *testing.T) {
	random := testkit.Seeded(1)
	learnByRules(t, api.LearnRequest{
		Data: drawnTable(30, []int{3, 3, 3}, func() []float64 {
			return []float64{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}
		}),
		Knowledge: api.Knowledge{Beliefs: []api.Belief{likely("v0", "v1"), likely("v1", "v2"), {From: "v0", To: "v2", None: 1, Kind: "path"}}},
	}, math.MaxInt32)
}

func TestAVastTableIsRefusedOnlyWhereItIsNeeded(t *testing.T) {
	e := newEngine()
	r, err := request(t, e, testdata(t, "wide.csv"), testdata(t, "wide.beliefs.csv"))
	testkit.OK(t, err)
	model := api.Model{Fitted: &api.Fitted{LearnRequest: r, Arcs: plainArcs(learnByRules(t, r, 0).Arcs)}}
	_, err = e.Query(t.Context(), api.QueryRequest{Scenario: api.Scenario{Model: model}})
	testkit.Refused(t, err, "“out”", "2,000,000,000,000 cells", "limit")

	r.Settings.Score = "bdeu"
	_, err = e.Learn(t.Context(), r)
	testkit.Refused(t, err, "“out”", "2,000,000,000,000 cells", "needs no table")
	if refusal, ok := errors.AsType[*api.Error](err); !ok || len(refusal.Arcs) != 12 {
		t.Errorf("got %#v, want an *api.Error with the 12 arcs", err)
	}
}

func TestTheTextbooksConfoundersAreKept(t *testing.T) {
	study := func(name string) api.File { return file(name, testkit.SharedText(t, "real/studies/"+name)) }
	r, err := request(t, newEngine(), study("nhefs.csv"), study("nhefs.certain.csv"))
	testkit.OK(t, err)
	arcs := plainArcs(learnByRules(t, r, aLeg).Arcs)
	if !slices.Contains(arcs, api.Arc{From: "age", To: "qsmk"}) || !slices.Contains(arcs, api.Arc{From: "age", To: "wt82_71"}) {
		t.Errorf("an arc from age is missing from %v", arcs)
	}
}
