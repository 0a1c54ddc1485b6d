package prepare

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/note"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/testkit"
)

func TestAWildCellIsNamedUntilItIsSettled(t *testing.T) {
	text := testdata(t, "typo-outcome.csv")
	result := applied(t, text)
	offer := result.Columns[2].Notes[0]
	if got := result.Data.Columns[2].Wild; !slices.Equal(got, []dataset.WildCell{{Line: 19, Text: "12080.0"}}) || !strings.Contains(offer.Text, "“12080.0” on line 19") {
		t.Errorf("got %v and %q", got, offer.Text)
	}
	for missing, recipe := range []ColumnRecipe{{Source: "bp", NotMissing: offer.Marks}, {Source: "bp", AlsoMissing: offer.Marks}} {
		if c := applied(t, text, recipe).Columns[2]; c.wild != nil || slices.ContainsFunc(c.Notes, func(n note.Note) bool { return n.Kind == "wild" }) || c.Missing != missing {
			t.Errorf("%+v left %v, %v and %d missing", recipe, c.wild, c.Notes, c.Missing)
		}
	}
}

func TestSlipsAreFoundAtBothEndsAndDoNotHideEachOther(t *testing.T) {
	heights := drawn(1, "Survey\nheight,sex", 200, func(r *rand.Rand) string { return fmt.Sprintf("%.1f,%d", 170+9*r.NormFloat64(), r.IntN(2)) })
	got := applied(t, heights+"\n1.72,0\n1685,1\n1702,0\n1e200,1\n").Data.Columns[0].Wild
	if want := "[{204 1.72} {205 1685} {206 1702} {207 1e200}]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAWildCellInATableOfCountsHasItsLine(t *testing.T) {
	loaded, err := loadText(drawn(1, "x,n\n5,0", 50, func(r *rand.Rand) string { return fmt.Sprintf("%.2f,3", r.NormFloat64()) }) + "5000,1\n")
	testkit.OK(t, err)
	result, err := loaded.Apply(Recipe{Missing: "model", Counts: new("n")}, nil)
	testkit.OK(t, err)
	if got := fmt.Sprint(result.Data.Columns[0].Wild); got != "[{53 5000}]" {
		t.Errorf("got %s", got)
	}
}

func TestLongTailsAreSeldomWild(t *testing.T) {
	for name, draw := range map[string]func(*rand.Rand) float64{
		"lognormal":                  func(r *rand.Rand) float64 { return math.Exp(2 * r.NormFloat64()) },
		"Pareto":                     func(r *rand.Rand) float64 { return 1 / r.Float64() },
		"Student's t with 3 degrees": func(r *rand.Rand) float64 { return distuv.StudentsT{Sigma: 1, Nu: 3, Src: r}.Rand() },
		"rain":                       func(r *rand.Rand) float64 { return float64(r.IntN(4)/3) * square(r.ExpFloat64()) },
	} {
		const columns = 2000
		r, named := rand.New(rand.NewPCG(1, 1)), 0
		for i := range columns {
			s := sample{values: make([]float64, 30+i/4)}
			for row := range s.values {
				s.values[row] = draw(r)
			}
			if slices.Sort(s.values); s.tame().size() < s.size() {
				named++
			}
		}
		if t.Log(name, named); named > columns/100 {
			t.Errorf("%d of %d %s columns have a wild cell", named, columns, name)
		}
	}
}

func TestRealLongTailsAreNotWild(t *testing.T) {
	for _, name := range []string{"titanic.csv", "forest-fires.txt", "sachs-continuous.txt", "studies/savings.csv", "studies/lalonde.csv", "studies/nhefs.csv"} {
		for _, c := range applied(t, testkit.SharedText(t, "real/"+name)).Columns {
			if c.wild != nil {
				t.Errorf("%s: %s has %v", name, c.Recipe.Name, c.wild)
			}
		}
	}
}
