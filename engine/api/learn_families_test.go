package api_test

import (
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// sumOfCauses has independent causes and an idle column in one tier, and then their effect. The first cause is the weakest.
func sumOfCauses(rows, causes, kind int) (r api.LearnRequest, names []string) {
	random, names := testkit.Seeded(1), testkit.Names(causes+2)
	r.Data = drawnTable(rows, slices.Repeat([]int{kind}, len(names)), func() []float64 {
		row := make([]float64, len(names))
		for v := range row {
			row[v] = random.NormFloat64()
		}
		row[causes+1] += row[0] / 2
		for _, z := range row[1:causes] {
			row[causes+1] += z
		}
		return row
	})
	r.Knowledge.Tiers = [][]string{names[:causes+1], names[causes+1:]}
	return r, names
}

func parentsIn(result api.LearnResult, child string) (parents []string) {
	for _, arc := range result.Arcs {
		if arc.To == child {
			parents = append(parents, arc.From)
		}
	}
	return parents
}

func TestParentsHaveNoLimitUnlessOneIsNamed(t *testing.T) {
	r, names := sumOfCauses(300, 9, 3)
	for limit, want := range map[int]int{0: 9, 4: 4} {
		r.Settings.MaxParents = limit
		if got := parentsIn(learn(t, newEngine(), r), names[10]); len(got) != want || slices.Contains(got, names[9]) {
			t.Errorf("with the limit %d, got %v, want %d of the causes", limit, got, want)
		}
	}
}

func TestARegressionTakesOverAmongCategories(t *testing.T) {
	r, names := sumOfCauses(1000, 13, 1)
	for _, name := range names[:12] {
		r.Knowledge.Beliefs = append(r.Knowledge.Beliefs, required(name, names[14]))
	}
	if got := parentsIn(learn(t, newEngine(), r), names[14]); !slices.Contains(got, names[12]) || slices.Contains(got, names[13]) {
		t.Errorf("got %v, want the last cause beside the required ones, and not the idle column", got)
	}
}

func TestACategoryOfManyStatesIsAParent(t *testing.T) {
	for name, want := range map[string][]api.Arc{
		"fifty-sites": {{From: "site", To: "x"}, {From: "site", To: "y"}, {From: "x", To: "y"}},
		"sixty-shops": {{From: "shop", To: "price"}, {From: "shop", To: "sales"}, {From: "price", To: "sales"}},
	} {
		e, study := newEngine(), func(name string) api.File { return file(name, testkit.SharedText(t, "faults/effects/"+name)) }
		r, err := request(t, e, study(name+".csv"), study(name+".tiers.csv"))
		testkit.OK(t, err)
		got := plainArcs(learn(t, e, r).Arcs)
		if slices.ContainsFunc(want, func(a api.Arc) bool { return !slices.Contains(got, a) }) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestTablesKeepTheStrongestParentsAndSaySo(t *testing.T) {
	e := newEngine()
	r, names := sumOfCauses(400, 15, 3)
	result, effect, weakest := learn(t, e, r), names[16], api.Arc{From: names[0], To: names[16]}
	model := api.Model{Fitted: &api.Fitted{LearnRequest: r, Arcs: plainArcs(result.Arcs), Pseudocount: 1}} // which asks for tables
	answer, err := e.Query(t.Context(), api.QueryRequest{Scenario: api.Scenario{Model: model}})
	testkit.OK(t, err)
	table, err := e.Table(t.Context(), api.TableRequest{Model: model, Variable: effect})
	testkit.OK(t, err)
	if answer.Caution == nil || answer.Caution.Arcs[0] != weakest || len(table.Parents)+len(answer.Caution.Arcs) != 15 {
		t.Fatalf("the table has the parents %v, with the caution %v; want the other causes named, the weakest first", table.Parents, answer.Caution)
	}
	relevance, err := e.Relevance(t.Context(), api.RelevanceRequest{Scenario: api.Scenario{Model: model}, Variable: effect})
	if err != nil || !slices.Contains(relevance.Blanket, weakest.From) {
		t.Errorf("the blanket is %v (%v), want every parent in it", relevance.Blanket, err)
	}
	for format, trimmed := range map[string]bool{"bif": true, "dot": false} {
		written, err := e.WriteNetwork(t.Context(), api.WriteNetworkRequest{Model: model, Format: format})
		testkit.OK(t, err)
		read, err := e.ReadNetwork(t.Context(), api.GraphFile{File: file("written."+format, written.Text)})
		testkit.OK(t, err)
		if slices.Contains(read.Arcs, weakest) == trimmed || slices.Contains(written.Notes, answer.Caution.Text) != trimmed {
			t.Errorf("%s has the arcs %v and the notes %q", format, read.Arcs, written.Notes)
		}
	}
	predicted, err := e.Predict(t.Context(), api.PredictRequest{Model: model, Target: effect, Rows: r.Data.File})
	if err != nil || !strings.Contains(strings.Join(predicted.Notes, " "), answer.Caution.Text) {
		t.Errorf("the prediction has the notes %q (%v)", predicted.Notes, err)
	}

	for _, name := range names[:15] {
		model.Fitted.Knowledge.Beliefs = append(model.Fitted.Knowledge.Beliefs, required(name, effect))
	}
	_, err = e.Query(t.Context(), api.QueryRequest{Scenario: api.Scenario{Model: model}})
	testkit.Refused(t, err, effect, "15 parents", "fewer bins")
}
