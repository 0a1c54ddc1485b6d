package blueprint

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
)

// tolerance forgives a sum the rounding of 12 digits, and no more: 0.333 three times is not 1.
const tolerance = 1e-9

// Flaw is a row that is no distribution, with the ways to make it one.
type Flaw struct {
	Variable string
	Row      int
	Text     string
	Sum      string   // empty where a cell is no number, or all are blank
	Filled   []string // with the remainder in its one blank cell, or else in its last
	Rescaled []string // divided by its sum
}

// readRow returns a row's numbers, and its flaw if it has one. The flaw's Text lacks a subject.
func readRow(cells []string) ([]float64, *Flaw) {
	values := make([]float64, len(cells))
	var blanks []int
	for i, text := range cells {
		if text == "" {
			blanks = append(blanks, i)
		} else if values[i] = number(text); math.IsNaN(values[i]) {
			return values, &Flaw{Text: fmt.Sprintf("has “%s”, which is no probability such as 0.25, 25%% or 1/4", text)}
		}
	}
	sum := floats.Sum(values)
	flaw := &Flaw{Sum: spell(sum), Text: "has blank cells"}
	switch len(blanks) {
	case len(cells):
		flaw.Sum, flaw.Text = "", "is blank"
	case 1:
		flaw.Text, flaw.Filled = "has a blank cell", filled(cells, blanks[0], sum)
	case 0:
		if math.Abs(sum-1) <= tolerance {
			return values, nil
		}
		last := len(cells) - 1
		flaw.Text, flaw.Filled = "sums to "+flaw.Sum+", not 1", filled(cells, last, floats.Sum(values[:last]))
		if sum > 0 {
			flaw.Rescaled = lists.Map(values, func(p float64) string { return spell(p / sum) })
		}
	}
	return values, flaw
}

// filled puts in one cell what the others leave, or returns nil if they pass 1.
func filled(cells []string, cell int, others float64) []string {
	if others > 1+tolerance {
		return nil
	}
	row := slices.Clone(cells)
	row[cell] = spell(math.Round(max(0, 1-others)*1e12) / 1e12)
	return row
}

// number reads 0.25, 0,25, 25% or 1/4. It passes weights above 1, which can be rescaled, and gives NaN for all else.
func number(text string) float64 {
	if share, isPercentage := strings.CutSuffix(text, "%"); isPercentage {
		text = share + "/100"
	} else if !strings.Contains(text, "/") {
		text += "/1"
	}
	above, below, _ := strings.Cut(strings.ReplaceAll(text, ",", "."), "/")
	numerator, err := strconv.ParseFloat(strings.TrimSpace(above), 64)
	denominator, errBelow := strconv.ParseFloat(strings.TrimSpace(below), 64)
	if value := numerator / denominator; cmp.Or(err, errBelow) == nil && value >= 0 && value < 1e15 {
		return math.Abs(value) // never −0
	}
	return math.NaN()
}
