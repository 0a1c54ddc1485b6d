package prepare

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
)

func TestCellsBelowALimitKeepAnEffect(t *testing.T) {
	result := applied(t, testdata(t, "below-limit.csv"))
	filter, lead := result.Data.Columns[0], result.Data.Columns[1]
	_, slope := stat.LinearRegression(lists.Map(filter.Codes, func(code uint8) float64 { return float64(code) }), lead.Values, nil, false)
	if t.Log(slope); !(math.Abs(slope+1.56) < 0.08) || !strings.Contains(result.Columns[1].Notes[0].Text, "122 cells beyond a limit (“<1.0”)") {
		t.Errorf("got %.3f and %q, want near -1.56 and a note", slope, result.Columns[1].Notes)
	}
}

func TestALimitStandsForTheMeanOfWhatItHides(t *testing.T) {
	lognormal := func(r *rand.Rand) float64 { return math.Exp(r.NormFloat64()) }
	normal := func(r *rand.Rand) float64 { return 70 + 15*r.NormFloat64() }
	for cell, c := range map[string]struct {
		draw        func(*rand.Rand) float64
		limit, side float64
	}{
		"< 0.5": {lognormal, 0.5, -1}, "≤2": {lognormal, 2, -1}, ">3": {lognormal, 3, 1},
		">=90": {normal, 90, 1}, "<=60": {normal, 60, -1}, "＜６０": {normal, 60, -1},
		"<-1": {(*rand.Rand).NormFloat64, -1, -1}, "<0": {(*rand.Rand).NormFloat64, 0, -1},
	} {
		var hidden []float64
		row, at := 0, 0
		data := applied(t, drawn(1, "x", 5000, func(r *rand.Rand) string {
			x := c.draw(r)
			if row++; c.side*(x-c.limit) > 0 {
				hidden, at = append(hidden, x), row-1
				return cell
			}
			return fmt.Sprintf("%.3f", x)
		})).Data
		got, want := data.Columns[0].Values[at], stat.Mean(hidden, nil)
		if data.Incomplete() || !(math.Abs(got-want) < 0.12*math.Abs(want-c.limit)) {
			t.Errorf("%s is %v, and hides a mean of %v", cell, got, want)
		}
	}
}

func TestALimitIsPassedWhateverTheColumn(t *testing.T) {
	numbers := strings.Fields("1,5 2,5 3,5 4,5 5,5 6,5 7,5 8,5 9,5 10,5 11,5")
	for cell, isBeyond := range map[string]func(float64) bool{
		"<0,5":    func(x float64) bool { return 0 < x && x < 0.5 },
		"<1e-200": func(x float64) bool { return 0 <= x && x < 1e-200 },
		">9e299":  func(x float64) bool { return 9e299 < x && x < math.MaxFloat64 },
		"<-1000":  func(x float64) bool { return -1e4 < x && x < -1000 },
		">0":      func(x float64) bool { return 0 < x && x < 12 },
	} {
		for _, other := range []string{"12,5", "1e250", "-"} {
			column := applied(t, "x;y\n"+strings.Join(slices.Concat([]string{cell, other}, numbers), ";a\n")+";b\n").Data.Columns[0]
			if column.Scale != dataset.Numeric || !isBeyond(column.Values[0]) {
				t.Errorf("%s beside %s gave %v", cell, other, column.Values)
			}
		}
	}
}

func TestRangesStayOrderedAnswers(t *testing.T) {
	for _, states := range [][]string{{"<18", "18-30", ">30"}, {"<1", "1", "2", "3", ">3"}} {
		c := firstColumn(t, slices.Repeat(states, 20)...)
		if c.scale != dataset.Ordinal || !slices.Equal(c.stateNames(), states) {
			t.Errorf("%v gave %v on scale %d", states, c.stateNames(), c.scale)
		}
	}
}

func TestALimitCanBeMadeMissing(t *testing.T) {
	if c := applied(t, testdata(t, "below-limit.csv"), ColumnRecipe{Source: "lead", AlsoMissing: []string{"<1.0"}}).Columns[1]; c.Missing != 122 {
		t.Errorf("%d cells are missing, want 122", c.Missing)
	}
}
