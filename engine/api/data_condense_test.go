package api_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// tabulate writes a table whose rows are drawn with a fixed seed.
func tabulate(header string, rows int, row func(i int, random *rand.Rand) []any) string {
	lines, random := []string{header}, rand.New(rand.NewPCG(1, 2))
	for i := range rows {
		var cells []string
		for _, cell := range row(i, random) {
			cells = append(cells, fmt.Sprint(cell))
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return strings.Join(lines, "\n")
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func bit(on bool) int { return pick(on, 1, 0) }

// condensed lists the joined columns with their states, and what each column is set aside for.
func condensed(table api.Inspection) string {
	var found []string
	for _, c := range table.Columns {
		if c.StandIn != "" {
			found = append(found, c.Recipe.Name+">"+c.StandIn)
		} else if len(c.Joins) > 0 {
			var states []string
			for _, state := range c.States {
				states = append(states, fmt.Sprint(state.Name, ":", state.Count))
			}
			found = append(found, fmt.Sprint(c.Recipe.Name, states))
		}
	}
	return strings.Join(found, " ")
}

func TestCopiesAreSetAside(t *testing.T) {
	soils := []string{"clay", "loam", "sand"}
	for _, c := range []struct {
		header string
		rows   int
		row    func(i int, x float64) []any // x is normal
		want   string
	}{
		{"code,soil", 90, func(i int, _ float64) []any { return []any{3 - i%3, soils[i%3]} }, "code>soil"},
		{"a,b", 90, func(i int, _ float64) []any { return []any{pick(i%11 == 0, "NA", soils[i%3]), i % 3} }, "a>b"},
		{"a,b", 90, func(i int, _ float64) []any { return []any{pick[any](i == 4, "", i%3), pick[any](i < 3, "", 7*(i%3))} }, "b>a"},
		{"sex,is_male", 16, func(i int, _ float64) []any { return []any{pick(i%2 == 0, "male", "female"), i%2 == 0} }, "is_male>sex"},
		{"F,C", 2000, func(_ int, x float64) []any {
			celsius := math.Round(100+100*x) / 10
			return []any{math.Round(32 + 1.8*celsius), celsius}
		}, "F>C"},
		{"mpg,litres", 300, func(i int, x float64) []any { return []any{pick[any](i%50 == 0, "", 30+x), 235 / (30 + x)} }, "mpg>litres"},

		{"city,region", 120, func(i int, _ float64) []any { return []any{i % 6, i % 6 / 2} }, ""},
		{"lung,either", 100, func(i int, _ float64) []any { return []any{i%12 == 0, i%12 == 0} }, ""},
		{"a,b", 30, func(i int, _ float64) []any { return []any{bit(i < 2), bit(i < 2)} }, ""},
		{"a,b", 3000, func(i int, _ float64) []any { return []any{i % 3, pick(i == 2999, 0, i%3)} }, ""},
		{"a,b", 3000, func(i int, _ float64) []any { return []any{pick[any](i == 1, "", i%3), pick(i == 2999, 0, i%3)} }, ""},
		{"a,b", 3000, func(i int, x float64) []any { return []any{x, pick(i == 2999, x+1, x)} }, ""},
		{"a,b", 200, func(i int, _ float64) []any { return []any{i % 3, pick[any](i%2 == 0, "", i%3)} }, ""},
		{"income,tax", 300, func(_ int, x float64) []any { return []any{x, max(0, x-0.5)} }, ""},
		{"x,square", 300, func(_ int, x float64) []any { return []any{x, x * x} }, ""},
		{"name,town", 18, func(i int, _ float64) []any { return []any{fmt.Sprint("n", i), fmt.Sprint("t", i)} }, ""},
	} {
		text := tabulate(c.header, c.rows, func(i int, random *rand.Rand) []any { return c.row(i, random.NormFloat64()) })
		if got := condensed(inspect(t, text, api.Recipe{})); got != c.want {
			t.Errorf("%.60q: got %q, want %q", text, got, c.want)
		}
	}
}

func TestIndicatorsAreJoined(t *testing.T) {
	const all, dropped = "soil[clay:30 loam:30 sand:30]", "soil[(other):30 clay:30 loam:30]"
	for header, want := range map[string]string{
		"soil_clay,soil_loam,soil_sand":       all,
		"soil.clay,soil.loam,soil.sand":       all,
		"soil: clay,soil: loam,soil: sand":    all,
		"soil (clay),soil (loam),soil (sand)": all,
		"soil=clay,soil=loam":                 dropped,
		"soil[T.clay],soil[T.loam]":           dropped,
		"soilclay,soilloam":                   "soil[(other):30 soilclay:30 soilloam:30]",
		"SoilSand,SoilSilt":                   "Soil[(other):30 Sand:30 Silt:30]",
		"class2,class3":                       "class[2:30 3:30 (other):30]",
		"top_soil_sand,top_soil_silt":         "top_soil[(other):30 sand:30 silt:30]",
		"clay,loam,sand":                      "clay/loam/sand[clay:30 loam:30 sand:30]",
		"is_clay,is_loam,is_sand":             "clay/loam/sand[clay:30 loam:30 sand:30]",
		"clay,loam":                           "",
		"v1,v2":                               "",
	} {
		for _, spelt := range [][2]string{{"1", "0"}, {"1.0", "0.0"}, {"TRUE", "FALSE"}, {"Yes", "no"}} {
			text := tabulate(header+",mud", 90, func(i int, random *rand.Rand) (row []any) {
				for level := range strings.Count(header, ",") + 1 {
					row = append(row, pick(i%3 == level, spelt[0], spelt[1]))
				}
				return append(row, random.IntN(2))
			})
			table := inspect(t, text, api.Recipe{})
			if got := condensed(table); !strings.HasPrefix(got, want) || (got == "") != (want == "") || want != "" && len(table.Variables) != 2 {
				t.Errorf("%s as %s: got %q, want %q", header, spelt, got, want)
			}
		}
	}
}

func TestColumnsThatOnlyLookLikeIndicatorsStayApart(t *testing.T) {
	for name, text := range map[string]string{
		"rare": tabulate("pain_arm,pain_leg", 30, func(i int, _ *rand.Rand) []any { return []any{bit(i < 3), bit(i > 25)} }),
		"tick boxes": tabulate("pet_cat,pet_cow,pet_dog", 300, func(i int, random *rand.Rand) []any {
			return []any{bit(i%3 == 0), bit(i%3 == 1), random.IntN(2)}
		}),
	} {
		if got := condensed(inspect(t, text, api.Recipe{})); got != "" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestCopiesAndIndicatorsStayWhenAskedFor(t *testing.T) {
	text := tabulate("rain,wet,soil_clay,soil_loam", 450, func(i int, _ *rand.Rand) []any {
		return []any{i % 2, i % 2, pick[any](i < 2, "", bit(i%3 == 0)), bit(i%3 == 1)}
	})
	including := func(source string, include bool) api.Recipe {
		return api.Recipe{Columns: []api.ColumnRecipe{{Source: source, Include: &include}}}
	}
	const soil = "soil[(other):150 clay:149 loam:150] soil_clay>soil soil_loam>soil"
	for _, c := range []struct {
		recipe     api.Recipe
		want, note string
	}{
		{api.Recipe{}, "wet>rain " + soil, "“soil” joins the indicators “soil_clay”, “soil_loam”."},
		{including("rain", true), "wet>rain " + soil, "“wet” is set aside: it is a copy of “rain”"},
		{including("rain", false), soil, "“soil” joins"},
		{including("wet", true), soil, "“wet” is a copy of “rain”"},
		{including("soil_loam", true), "wet>rain", "“soil_clay” and “soil_loam” look like indicators"},
		{api.Recipe{Condense: new(false)}, "", "“wet” is a copy of “rain”"},
	} {
		table := inspect(t, text, c.recipe)
		if got := condensed(table); got != c.want || !strings.Contains(strings.Join(table.Notes, " "), c.note) {
			t.Errorf("got %q and %q, want %q and %q", got, table.Notes, c.want, c.note)
		}
	}
}

func TestPredictionsReadIndicatorsOrTheirCategory(t *testing.T) {
	text := tabulate("soil_clay,soil_loam,mud", 90, func(i int, _ *rand.Rand) []any { return []any{bit(i%3 == 0), bit(i%3 == 1), i%3 == 0} })
	data := api.Data{File: file("a.csv", text), Recipe: &api.Recipe{}}
	model := api.Model{Fitted: &api.Fitted{LearnRequest: api.LearnRequest{Data: data}, Arcs: []api.Arc{{From: "soil", To: "mud"}}, Pseudocount: 6}}
	const clay, other, unknown = ",true,0.03125,0.96875\n", ",false,0.96875,0.03125\n", ",false,0.65625,0.34375\n" // 1/32 and 63/96
	for rows, want := range map[string]string{
		"soil_loam,soil_clay\n0,1\nFALSE,TRUE\n0,0\n0,NA\n1,1\n": "0,1" + clay + "FALSE,TRUE" + clay + "0,0" + other + "0,NA" + unknown + "1,1" + unknown,
		"plot,soil\na,clay\nb,loam\n":                            "a,clay" + clay + "b,loam" + other,
	} {
		got, err := newEngine().Predict(t.Context(), api.PredictRequest{Model: model, Target: "mud", Rows: file("b.csv", rows)})
		testkit.OK(t, err)
		if !strings.HasSuffix(got.CSV, want) {
			t.Errorf("got\n%swant\n%s", got.CSV, want)
		}
	}
}

func TestLinksSurviveCopiesAndIndicators(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(testkit.SharedText(t, "real/titanic.csv"), "\r", "")), "\n")
	lines[0] += ",is_male,is_female,Embarked_C,Embarked_Q,Embarked_S"
	for i, line := range lines[1:] {
		male, port := strings.Contains(line, ",male,"), line[len(line)-1]
		lines[i+1] += fmt.Sprintf(",%d,%d,%d,%d,%d", bit(male), bit(!male), bit(port == 'C'), bit(port == 'Q'), bit(port == 'S'))
	}
	for _, c := range []struct{ text, aside, a, b string }{
		{strings.Join(lines, "\n"), "is_male>Sex is_female>Sex Embarked_C>Embarked Embarked_Q>Embarked Embarked_S>Embarked", "Sex", "Survived"},
		{testkit.SharedText(t, "faults/copy.csv"), "rain_in>rain_mm", "rain_mm", "mud"},
		{testkit.SharedText(t, "faults/one-hot.csv"), "soil_clay>soil soil_loam>soil soil_sand>soil", "soil", "mud"},
		{testkit.SharedText(t, "faults/six-copies.csv"), "v1>v0 v2>v0 v3>v0 v4>v0 v5>v0", "", ""},
	} {
		recipe := api.Recipe{}
		if got := condensed(inspect(t, c.text, recipe)); !strings.HasSuffix(got, c.aside) {
			t.Errorf("got %q, want %q", got, c.aside)
		}
		arcs := learn(t, newEngine(), api.LearnRequest{Data: api.Data{File: file("a.csv", c.text), Recipe: &recipe}}).Arcs
		if c.a != "" && !slices.ContainsFunc(arcs, func(arc api.LearnedArc) bool {
			return arc.Arc == api.Arc{From: c.a, To: c.b} || arc.Arc == api.Arc{From: c.b, To: c.a}
		}) {
			t.Errorf("%s – %s is not among %s", c.a, c.b, spell(arcs))
		}
	}
}

func TestTwoStatesThatAgreeInFewRowsAreOnlyNamed(t *testing.T) {
	table := inspect(t, tabulate("rain,wet", 90, func(i int, _ *rand.Rand) []any { return []any{i % 2, i % 2} }), api.Recipe{})
	if got := condensed(table); got != "" || !strings.Contains(strings.Join(table.Notes, " "), "“wet” agrees with “rain”") {
		t.Errorf("got %q and %q", got, table.Notes)
	}
}
