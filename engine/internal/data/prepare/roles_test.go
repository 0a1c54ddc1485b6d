package prepare

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/testkit"
)

func under(text string, recipe Recipe) (*Result, error) {
	loaded, err := loadText(text)
	if err != nil {
		return nil, err
	}
	recipe.Missing = cmp.Or(recipe.Missing, "model")
	return loaded.Apply(recipe, func(float64) error { return nil })
}

// rolesIn spells the roles, and then the questions.
func rolesIn(r *Result) string {
	var parts []string
	if g := r.Data.Groups; g != nil {
		parts = append(parts, fmt.Sprint(g.Count, " of ", g.Name))
	}
	if t := r.Data.Time; t != nil {
		parts = append(parts, fmt.Sprint(t.Name, " back ", t.Lags, " ", t.Unit))
	}
	if w := r.Data.Weights; w != nil {
		parts = append(parts, "weights "+w.Name)
	}
	for _, doubt := range r.Doubts {
		parts = append(parts, doubt.Role+" "+doubt.Source+"?")
	}
	return strings.Join(parts, ", ")
}

func day(n int) string {
	return time.Date(2021, 3, 1+n, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

// panel draws two unrelated numbers for each group and step, with a level for each group and some memory.
func panel(header string, groups, steps int, level, memory float64, labels func(group, step int) string) string {
	row, levels, last := 0, [2]float64{}, [2]float64{}
	return drawn(1, header+",x,y", groups*steps, func(r *rand.Rand) string {
		group, step := row/steps, row%steps
		for i := range last {
			if step == 0 {
				levels[i], last[i] = level*r.NormFloat64(), r.NormFloat64()
			}
			last[i] = memory*last[i] + r.NormFloat64()
		}
		row++
		return fmt.Sprintf("%s,%.3f,%.3f", labels(group, step), levels[0]+last[0], levels[1]+last[1])
	})
}

func TestRolesAreGuessedWhereTheRowsNeedThem(t *testing.T) {
	id := func(group, _ int) string { return fmt.Sprint(100 + group) }
	both := func(group, step int) string { return fmt.Sprint("g", group, ",", 2000+step) }
	daily := func(_, step int) string { return day(step) }
	weight := func(_, step int) string { return fmt.Sprint(0.5 + float64(step*37%100)/100) }
	states := panel("state,year", 20, 12, 1, 0.8, both)
	for name, c := range map[string]struct {
		text   string
		recipe Recipe
		want   string
	}{
		"an ID":           {text: panel("plot_id", 12, 10, 1, 0, id), want: "12 of plot_id"},
		"many groups":     {text: panel("PatientID", 3000, 3, 1, 0, id), want: "3000 of PatientID"},
		"a category":      {text: panel("shop", 60, 10, 1, 0, func(group, _ int) string { return fmt.Sprint("shop ", group) })},
		"a code":          {text: panel("arm_id", 3, 40, 1, 0, id)},
		"dates":           {text: panel("when", 1, 100, 0, 0.7, daily), want: "when back 2 day"},
		"a step in time":  {text: panel("date,law", 1, 100, 0, 0.7, func(_, step int) string { return fmt.Sprint(day(step), ",", step/70) }), want: "date back 2 day"},
		"a running total": {text: panel("date,total", 1, 200, 0, 0.8, func(_, step int) string { return fmt.Sprint(day(step), ",", step*step) }), want: "date back 2 day"},
		"a panel":         {text: states, want: "20 of state, year back 2 year"},
		"no memory":       {text: panel("state,year", 20, 12, 1, 0, both), want: "20 of state"},
		"short series":    {text: panel("state,year", 400, 4, 1, 0.9, both), want: "400 of state, year back 1 year"},
		"two waves":       {text: panel("person_id,year", 200, 2, 1, 0.9, both), want: "200 of person_id"},
		"no time":         {text: panel("kind", 1, 100, 0, 0.8, id), want: "time (row order)?"},
		"in row order":    {panel("kind", 1, 100, 0, 0.8, id), Recipe{Time: new(RowOrder), Lags: 5}, "row order back 5 step"},
		"a date twice":    {text: panel("date", 1, 100, 0, 0.8, func(_, step int) string { return day(max(step, 1)) }), want: "time (row order)?"},
		"time declined":   {states, Recipe{Time: new("")}, "20 of state"},
		"both declined":   {states, Recipe{Time: new(""), Groups: new("")}, ""},
		"time named":      {states, Recipe{Time: new("year")}, "20 of state, year back 2 year"},
		"included":        {panel("plot_id", 12, 10, 1, 0, id), Recipe{Time: new(""), Columns: []ColumnRecipe{{Source: "plot_id", Include: new(true)}}}, ""},
		"renamed":         {states, Recipe{Columns: []ColumnRecipe{{Source: "state", Name: "land"}}}, "20 of land, year back 2 year"},
		"a plain weight":  {text: panel("Sampling weight", 1, 100, 0, 0, weight), want: "weights Sampling weight"},
		"a likely weight": {text: panel("weight", 1, 100, 0, 0, weight), want: "weights weight?"},
		"a body's weight": {text: panel("weight", 1, 100, 0, 0, func(_, step int) string { return fmt.Sprint(60 + step*7%31) })},
		"a bad weight":    {text: panel("survey_weight", 1, 100, 0, 0, weight) + "-1,0,0\n", want: "weights survey_weight?"},
	} {
		got, err := under(c.text, c.recipe)
		testkit.OK(t, err)
		if rolesIn(got) != c.want {
			t.Errorf("%s: got %q, want %q", name, rolesIn(got), c.want)
		}
	}
}

func TestIndependentRowsGainNoRole(t *testing.T) {
	added := map[string]func(row int) string{
		"id":        func(row int) string { return fmt.Sprint("r", row) },
		"person_id": func(row int) string { return fmt.Sprint(row * 7 % 50) },
		"date":      day,
		"timestamp": func(row int) string { return time.Unix(int64(1.7e9+row*600+row*row%500), 0).UTC().Format(time.RFC3339) },
		"week":      func(row int) string { return fmt.Sprint(row + 1) },
	}
	for seed := range testkit.Sweep(3, 10) {
		r, rows := testkit.Seeded(seed), make([][6]float64, 300)
		for i := range rows {
			x, kind := r.NormFloat64(), float64(r.IntN(3))
			y := x*x + kind + r.NormFloat64()/2
			rows[i] = [6]float64{x, kind, y, math.Round(3*y + r.NormFloat64()), math.Floor(r.Float64() + 0.02), math.Tanh(3*x) + r.NormFloat64()/3}
		}
		for key := -1; key < len(rows[0]); key++ { // each sort keeps the last one's order among its ties
			if key >= 0 {
				slices.SortStableFunc(rows, func(a, b [6]float64) int { return cmp.Compare(a[key], b[key]) })
			}
			for name, cell := range added {
				row := -1
				got := applied(t, drawn(0, name+",a,b,c,d,e,f", len(rows), func(*rand.Rand) string {
					row++
					return cell(row) + "," + strings.ReplaceAll(strings.Trim(fmt.Sprint(rows[row]), "[]"), " ", ",")
				}))
				if rolesIn(got) != "" || !slices.Equal(dataset.Names(got.Data.Variables()), strings.Fields("a b c d e f")) {
					t.Errorf("seed %d, sorted by column %d, with %s: got %q and %v", seed, key, name, rolesIn(got), dataset.Names(got.Data.Variables()))
				}
			}
		}
	}
}

func TestTimesBecomeSteps(t *testing.T) {
	for cells, want := range map[string]string{
		"2024-02-27;2024-02-28;2024-02-29;2024-03-03":                                           "[0 1 2 5] day 0",
		"15/1/2024;1/1/2024;8/1/2024;5/2/2024":                                                  "[2 0 1 5] week 0",
		"1/1/2024;2/1/2024;3/1/2024;5/1/2024":                                                   "[0 1 2 4] month 0",
		"2023-01-31;2023-02-28;2023-03-31;2025-01-31":                                           "[0 1 2 24] month 12",
		"1969-11;1969-12;1970-01;1970-03":                                                       "[0 1 2 4] month 0",
		"2020Q3;2020Q4;2021Q1;2022Q3":                                                           "[0 1 2 8] quarter 4",
		"2020-W52;2020-W53;2021-W01;2023-W01":                                                   "[0 1 2 106] week 52",
		"2019-06-01;2020-06-01;2021-06-01;2024-06-01":                                           "[0 1 2 5] year 0",
		"20231230;20231231;20240101;20240103":                                                   "[0 1 2 4] day 0",
		"2024-01-01T23:00:00Z;2024-01-02T01:00:00+01:00;2024-01-02 01:00:02;2024-01-02 4:00 AM": "[0 1 2 5] hour 0",
		"0;2;4;6;10;11":       "[0 1 2 3 5 6] step 0",
		"0;1;3;7;15;40":       "[0 1 2 3 4 5] step 0",
		"T1;T2;T3;T10":        "[0 1 2 9] step 0",
		"1982;1983;1984;1986": "[0 1 2 4] step 0",
	} {
		got, err := under("when,x\n"+strings.ReplaceAll(cells, ";", ",1\n")+",2\n", Recipe{Time: new("when")})
		testkit.OK(t, err)
		if s := got.Data.Time; fmt.Sprintf("%v %s %.0f", s.Step, s.Unit, s.Season) != want {
			t.Errorf("%s: got %+v, want %s", cells, s, want)
		}
	}
}

func TestBadTimesAndWeightsAreRefusedWithTheirLine(t *testing.T) {
	for row, want := range map[string]string{
		"b,soon,1,5": "“soon” in “day”", "b,,1,5": "a blank in “day”", "a,2,1,5": "for “a” of “plot”, as line 4 has", "b,2,-1,5": "“-1” in “w”", "b,2,,5": "a blank in “w”",
	} {
		_, err := under("plot,day,w,x\na,1,1,3\n\na,2,2,4\nb,1,0,4\n"+row+"\n", Recipe{Groups: new("plot"), Time: new("day"), Weights: new("w")})
		if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Line != 6 || !strings.Contains(refusal.Message, want) {
			t.Errorf("%s: got %v", row, err)
		}
	}
}

func TestRolesFollowTheRowsThatAreKept(t *testing.T) {
	const text = "plot,w,n,x\na,1,2,u\nb,2,0,v\nb,4,1,\nc,2,3,v\n"
	got, err := under(text, Recipe{Groups: new("plot"), Weights: new("w"), Counts: new("n"), Missing: "drop"})
	testkit.OK(t, err)
	if d := got.Data; !slices.Equal(d.Groups.Of, []int32{0, 2}) || !slices.Equal(d.Weights.Of, []float64{0.25, 0.5}) {
		t.Errorf("got %+v and %+v", d.Groups, d.Weights)
	}
}

func TestFixedFactsFillTheirSubjectsRows(t *testing.T) {
	const text = `patient_id,redcap_repeat_instrument,redcap_repeat_instance,sex,smoker,pressure
1,,,f,no,
1,visit,1,,,120
1,visit,2,,,125
2,,,m,,
2,visit,1,,,140
2,visit,2,,,135
3,,,m,yes,
`
	got := applied(t, text)
	cells := map[string]string{}
	for _, column := range got.Data.Columns {
		for _, code := range column.Codes {
			cells[column.Name] += append(slices.Clone(column.States), "?")[min(int(code), len(column.States))] + " "
		}
	}
	if !slices.Equal(got.Data.Groups.Of, []int32{0, 0, 1, 1, 2}) || cells["sex"] != "f f m m m " || cells["smoker"] != "no no ? ? yes " || cells["pressure"] != "120 125 140 135 ? " {
		t.Errorf("got %v in the groups %v", cells, got.Data.Groups.Of)
	}
	_, err := under(text+"2,visit,2,,,130\n", Recipe{Time: new("redcap_repeat_instance")})
	if err == nil || !strings.Contains(err.Error(), "line 9 has “2”") || !strings.Contains(err.Error(), "as line 7") {
		t.Errorf("got %v, want the lines of the file", err)
	}
}
