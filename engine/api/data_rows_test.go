package api_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func learnFrom(t *testing.T, text string, recipe api.Recipe, settings api.Settings) api.LearnResult {
	t.Helper()
	return learn(t, newEngine(), api.LearnRequest{Data: api.Data{File: file("a.csv", text), Recipe: &recipe}, Settings: settings})
}

// bothForms writes one made-up table with counts, some of them zero, and with a row for each case.
func bothForms(seed int, gaps bool) (short, long string) {
	random, header := testkit.Seeded(seed), "dose,level,ill,copy,set"
	short, long = header+",n\n", header+"\n"
	for row := range 300 {
		dose, set := random.Float64(), ""
		level := min(2, int(2*dose+random.Float64()))
		if row%4 == 0 {
			level, set = random.IntN(3), "level"
		}
		ill, cases := fmt.Sprint(float64(level)+2*random.Float64() > 2), random.IntN(4)
		if gaps && row%9 == 0 {
			ill = ""
		}
		cells := fmt.Sprintf("%.4f,%s,%s,%d,%s", dose, []string{"low", "medium", "high"}[level], ill, level, set)
		short, long = short+fmt.Sprintf("%s,%d\n", cells, cases), long+strings.Repeat(cells+"\n", cases)
	}
	return short + "7,never seen,true,9,,0\n", long
}

func TestCountsGiveTheResultOfTheLongForm(t *testing.T) {
	for seed, missing := range []string{"", "", "drop", "state", "model"} {
		short, long := bothForms(seed, missing != "")
		plain := api.Recipe{Missing: missing, Interventions: "set"}
		counted := plain
		counted.Counts = new("n")
		got, want := inspect(t, short, counted), inspect(t, long, plain)
		if got.Rows != want.Rows || !reflect.DeepEqual(got.Columns[:4], want.Columns[:4]) {
			t.Fatalf("%q: got %+v\nwant %+v", missing, got.Columns[:4], want.Columns[:4])
		}
		tolerance := map[bool]float64{false: 1e-6, true: 0.1}[missing == "model"] // missing cells are drawn by chance
		for _, settings := range []api.Settings{{}, {Score: "adaptive"}, {Search: "exact", Score: "bic"}} {
			got, want := learnFrom(t, short, counted, settings), learnFrom(t, long, plain, settings)
			if spell(got.Arcs) != spell(want.Arcs) || len(got.Arcs) < 2 || math.Abs(got.Score.Data/want.Score.Data-1) > tolerance {
				t.Fatalf("%q, %+v: got %s at %v, want %s at %v", missing, settings, spell(got.Arcs), got.Score, spell(want.Arcs), want.Score)
			}
			for i, arc := range got.Arcs {
				if math.Abs(arc.Probability-want.Arcs[i].Probability) > tolerance {
					t.Errorf("%q, %+v: got %+v, want %+v", missing, settings, arc, want.Arcs[i])
				}
			}
		}
	}
}

func TestVastCountsAreLearnedFrom(t *testing.T) {
	const text = "a,b,n\nx,u,90000000\nx,v,10000000\ny,u,10000000\ny,v,89000000\ny,,3\n"
	for _, settings := range []api.Settings{{}, {Score: "adaptive"}, {Search: "exact", Score: "qnml"}} {
		if got := learnFrom(t, text, api.Recipe{Counts: new("n")}, settings); got.Rows != 199_000_003 || len(got.Arcs) != 1 {
			t.Errorf("%+v: %d cases gave %s", settings, got.Rows, spell(got.Arcs))
		}
	}
}

func TestCountsAndInterventionsAreTakenOrOffered(t *testing.T) {
	const rows = "x,u,10\nx,v,0\ny,u,5\ny,v,25\n"
	for name, c := range map[string]struct {
		text   string
		recipe api.Recipe
		rows   int
		note   string
	}{
		"plain":         {"a,b,Freq\n" + rows, api.Recipe{}, 40, "4 rows stand for 40 cases"},
		"from R":        {",a,b,Freq\n1,x,u,10\n2,x,v,0\n3,y,u,5\n4,y,v,25\n", api.Recipe{}, 40, "it numbers the rows"},
		"not condensed": {"a,b,Freq\n" + rows, api.Recipe{Condense: new(false)}, 4, "choose it as the column of counts"},
		"doubtful name": {"a,b,cases\n" + rows, api.Recipe{}, 4, "choose it as the column of counts"},
		"declined":      {"a,b,Freq\n" + rows, api.Recipe{Counts: new("")}, 4, ""},
		"rows repeat":   {"a,b,count\n" + rows + rows, api.Recipe{}, 8, ""},
		"a row repeats": {"a,b,count\n" + rows + "x,u,1\n", api.Recipe{}, 5, "choose it as the column of counts"},
		"two batches":   {"a,b,Freq\n" + rows + rows, api.Recipe{}, 8, "choose it as the column of counts"},
		"a blank":       {"a,b,n\n" + rows + ",u,2\n", api.Recipe{}, 42, "5 rows stand for 42 cases"},
		"no empty cell": {"a,b,n\nx,u,10\ny,u,5\ny,v,25\n", api.Recipe{}, 40, "3 rows stand for 40 cases"},
		"gone":          {"a,b,c\n" + rows, api.Recipe{Counts: new("n")}, 4, "no column “n”"},
		"experiments":   {"a,b,set\nx,u,\nx,v,A\ny,u,a; b\n", api.Recipe{}, 3, "choose it as the column of interventions"},
	} {
		got := inspect(t, c.text, c.recipe)
		if notes := strings.Join(got.Notes, " "); got.Rows != c.rows || !strings.Contains(notes, c.note) || c.note == "" && len(got.FileNotes) > 0 {
			t.Errorf("%s: %d rows, with the notes %q", name, got.Rows, notes)
		}
	}
}

func TestBadCountsAndExperimentsAreRefusedWithTheirLine(t *testing.T) {
	for row, want := range map[string]string{
		"y,v,,-1": "“-1”", "y,v,,many": "“many”", "y,v,,2.5": "“2.5”", "y,v,,": "a blank", "y,v,,5%": "“5%”", "y,v,,3e8": "limit",
		"y,v,a;rian,1": "no variable “rian”", "y,v,n,0": "no variable “n”",
	} {
		text := "a,b,set,n\nx,u,,1\n\n\"x\nx\",v,b,2\n" + row + "\nx,u,,1\n"
		_, err := newEngine().Describe(t.Context(), api.Data{File: file("a.csv", text), Recipe: &api.Recipe{Counts: new("n"), Interventions: "set"}})
		if refusal, ok := errors.AsType[*api.Error](err); !ok || refusal.Line != 6 || !strings.Contains(refusal.Message, want) {
			t.Errorf("%s: got %v", row, err)
		}
	}
}

func TestExperimentsSettleDirections(t *testing.T) {
	for _, chain := range [][3]string{{"a", "b", "c"}, {"c", "b", "a"}} {
		text := strings.Join(chain[:], ",") + ",set\n"
		for cells, cases := range map[string]int{"0,0,0": 81, "0,0,1": 9, "0,1,0": 1, "0,1,1": 9, "1,0,0": 9, "1,0,1": 1, "1,1,0": 9, "1,1,1": 81} {
			text += strings.Repeat(cells+",\n"+cells+","+chain[0]+"\n", cases)
		}
		for _, settings := range []api.Settings{{}, {Search: "exact"}} {
			got := spell(learnFrom(t, text, api.Recipe{Interventions: "set"}, settings).Arcs)
			// The second arc was not tested, and follows from the first.
			if !strings.Contains(got, chain[0]+" → b by data") || !strings.Contains(got, "b → "+chain[2]+" by data") {
				t.Errorf("%v, %+v: got %s", chain, settings, got)
			}
		}
	}
}
