package prepare

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// formulas writes each computed column with its sources.
func formulas(result *Result) string {
	var found []string
	for _, c := range result.Data.Columns {
		if c.Sources != nil {
			found = append(found, c.Name+"="+strings.Join(c.Sources, ","))
		}
	}
	return strings.Join(found, " ")
}

func TestBMIIsComputedUnlessDenied(t *testing.T) {
	text := testdata(t, "bmi.csv")
	for want, recipe := range map[string]ColumnRecipe{
		"bmi=height,weight": {}, "bmi=height,kg": {Source: "weight", Name: "kg"}, "": {Source: "bmi", Measured: true},
	} {
		if got := formulas(applied(t, text, recipe)); got != want {
			t.Errorf("%+v: got %q, want %q", recipe, got, want)
		}
	}
}

func TestFormulasAreFoundAndCloseLinksAreNot(t *testing.T) {
	normal := func(r *rand.Rand, mean, sd float64) float64 { return mean + sd*r.NormFloat64() }
	tenth := func(r *rand.Rand, mean, sd float64) float64 { return math.Round(10*normal(r, mean, sd)) / 10 }
	whole := func(r *rand.Rand, mean, sd float64) float64 { return math.Round(normal(r, mean, sd)) }
	for name, c := range map[string]struct {
		header, want string
		row          func(r *rand.Rand) string
	}{
		"a difference of close columns": {"before,after,change", "change=before,after", func(r *rand.Rand) string {
			a := tenth(r, 80, 15)
			b := a + tenth(r, 0, 3)
			return fmt.Sprintf("%.1f,%.1f,%.1f", a, b, b-a)
		}},
		"single precision": {"a,b,c", "c=a,b", func(r *rand.Rand) string {
			a, b := normal(r, 80, 15), normal(r, 70, 15)
			return fmt.Sprintf("%.10g,%.10g,%.10g", float32(a), float32(b), float32(a)-float32(b))
		}},
		"a ratio that comes first": {"bmi,kg,cm", "bmi=kg,cm", func(r *rand.Rand) string {
			kg, cm := tenth(r, 75, 12), whole(r, 170, 9)
			return fmt.Sprintf("%.1f,%.1f,%.0f", 1e4*kg/cm/cm, kg, cm)
		}},
		"sources rounded afterwards": {"kg,cm,bmi", "bmi=kg,cm", func(r *rand.Rand) string {
			kg, cm := normal(r, 75, 12), normal(r, 170, 9)
			return fmt.Sprintf("%.1f,%.0f,%.1f", kg, cm, 1e4*kg/cm/cm)
		}},
		"an exact product that comes first": {"cost,price,count", "cost=price,count", func(r *rand.Rand) string {
			price, count := tenth(r, 20, 4), float64(r.IntN(30))
			return fmt.Sprintf("%.1f,%.1f,%.0f", price*count, price, count)
		}},
		"a mean with gaps": {"m,a,b,c", "m=a,b,c", func(r *rand.Rand) string {
			a, b, c := whole(r, 60, 10), whole(r, 60, 10), whole(r, 60, 10)
			cells := strings.Split(fmt.Sprintf("%.2f,%v,%v,%v", (a+b+c)/3, a, b, c), ",")
			if gap := r.IntN(12); gap < len(cells) {
				cells[gap] = "NA"
			}
			return strings.Join(cells, ",")
		}},
		"a total of ratings": {"score,a,b,c,d,e,f,g,h", "score=a,b,c,d,e,f,g,h", func(r *rand.Rand) string {
			mood, sum, cells := normal(r, 3, 1), 0.0, ""
			for range 8 {
				rating := min(5, max(1, whole(r, mood, 1)))
				sum, cells = sum+rating, cells+fmt.Sprint(",", rating)
			}
			return fmt.Sprint(sum, cells)
		}},
		"a named total": {"Total,men,women", "Total=men,women", func(r *rand.Rand) string {
			a, b := whole(r, 60, 10), whole(r, 60, 10)
			return fmt.Sprintf("%v,%v,%v", a+b, a, b)
		}},
		"weights": {"essay,exam,grade", "grade=essay,exam", func(r *rand.Rand) string {
			a, b := whole(r, 60, 10), whole(r, 60, 10)
			return fmt.Sprintf("%v,%v,%.1f", a, b, 0.35*a+0.65*b)
		}},
		"two results": {"a,b,plus,minus", "plus=a,b minus=a,b", func(r *rand.Rand) string {
			a, b := whole(r, 60, 10), whole(r, 60, 10)
			return fmt.Sprintf("%v,%v,%v,%v", a, b, a+b, a-b)
		}},
		"a sum with a little noise": {"a,b,y", "", func(r *rand.Rand) string {
			a, b := tenth(r, 50, 10), tenth(r, 50, 10)
			return fmt.Sprintf("%v,%v,%.1f", a, b, normal(r, a+b, 0.2))
		}},
		"noise within a treatment's step": {"treated,x,y", "", func(r *rand.Rand) string {
			treated, x := float64(r.IntN(2)), tenth(r, 50, 10)
			return fmt.Sprintf("%v,%v,%.1f", treated, x, normal(r, treated+x, 0.15))
		}},
		"noise within a year of age": {"age,x,y", "", func(r *rand.Rand) string {
			age, x := whole(r, 50, 10), tenth(r, 50, 10)
			return fmt.Sprintf("%v,%v,%.2f", age, x, normal(r, 2*age+3*x, 0.3))
		}},
		"a copy": {"kg,x,lb", "", func(r *rand.Rand) string {
			kg := tenth(r, 75, 12)
			return fmt.Sprintf("%v,%v,%.0f", kg, tenth(r, kg, 5), 2.2046*kg)
		}},
	} {
		for seed, rows := range []int{100, 300, 300, 300, 3000} {
			if got := formulas(applied(t, drawn(uint64(seed), c.header, rows, c.row))); got != c.want {
				t.Errorf("%s, in %d rows: got %q, want %q", name, rows, got, c.want)
			}
		}
	}
}

// wideTable has columns that share a cause, and last the sum of the two before it.
func wideTable(columns, rows int) string {
	names := make([]string, columns)
	for i := range names {
		names[i] = fmt.Sprint("x", i)
	}
	return drawn(1, strings.Join(names, ",")+",y", rows, func(r *rand.Rand) (row string) {
		shared, last, sum := r.IntN(500), 0, 0
		for range columns {
			x := shared + r.IntN(500)
			row, last, sum = row+fmt.Sprint(x, ","), x, last+x
		}
		return row + fmt.Sprint(sum)
	})
}

func TestManyColumnsOverFewRowsMakeNoFalseFormula(t *testing.T) {
	if got := formulas(applied(t, wideTable(150, 30))); got != "y=x148,x149" {
		t.Errorf("got %q", got)
	}
}

func BenchmarkFindComputed(b *testing.B) {
	for _, columns := range []int{30, 100, 1999} {
		result := applied(b, wideTable(columns, 500))
		b.Run(fmt.Sprint(columns), func(b *testing.B) {
			for b.Loop() {
				_ = findComputed(result.Columns, func(float64) error { return nil }) // the tick never fails
			}
		})
	}
}
