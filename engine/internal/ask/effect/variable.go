package effect

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/floats/scalar"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/ask/query"
	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/prepare"
	"credence/engine/internal/data/table"
	"credence/engine/internal/model/regress"
)

// variable adds the ways in which a question names a variable's cells.
type variable struct{ *regress.Variable }

func (x *variable) least() float64 { return x.Levels[0] }

func (x *variable) most() float64 { return x.Levels[len(x.Levels)-1] }

// largest is the size of the value that is farthest from zero.
func (x *variable) largest() float64 { return max(-x.least(), x.most()) }

// places sets cells along a line, and says how far apart two of them lie. Unordered states have only those two places.
func (x *variable) places(from, to float64) (place func(cell float64) float64, span float64) {
	place = x.Line()
	if x.Scale == dataset.Nominal && len(x.Levels) > 2 {
		place = func(cell float64) float64 { return indicator(cell == to) }
	}
	return place, place(to) - place(from)
}

func (x *variable) casesAt(cell float64) float64 {
	if i, found := slices.BinarySearch(x.Levels, cell); found {
		return x.Cases[i]
	}
	return 0
}

func (x *variable) spell(cell float64) string {
	if x.IsNumber() {
		return words.Plain(cell)
	}
	return x.States[int(cell)]
}

// usualContrast is the two quartiles of a number, the ends of ordered answers, or the two commonest categories.
func (x *variable) usualContrast() (from, to float64) {
	switch x.Scale {
	case dataset.Ordinal:
		return x.least(), x.most()
	case dataset.Nominal:
		common := slices.SortedStableFunc(slices.Values(x.Levels), func(a, b float64) int { return cmp.Compare(x.casesAt(b), x.casesAt(a)) })
		return min(common[0], common[1]), max(common[0], common[1])
	}
	from, to = x.quartiles()
	return x.shortened(from, to-from), x.shortened(to, to-from)
}

// shortened rounds a value that nobody typed to four figures of a distance, so that a sentence can quote it. It stays within the data.
func (x *variable) shortened(value, distance float64) float64 {
	if distance == 0 {
		return value
	}
	short := scalar.Round(value, max(0, 3-int(math.Floor(math.Log10(distance)))))
	return min(max(short, x.least()), x.most())
}

// quartiles differ even if most rows tie.
func (x *variable) quartiles() (from, to float64) {
	if from, to = x.Quantile(0.25), x.Quantile(0.75); from < to {
		return from, to
	}
	// Most rows tie, and are set against the middle of those above them or, failing that, below.
	upTo := stat.CDF(to, stat.Empirical, x.Levels, x.Cases)
	if to < x.most() {
		return from, x.Quantile((1 + upTo) / 2)
	}
	return x.Quantile((1 - x.casesAt(to)/floats.Sum(x.Cases)) / 2), to
}

// usualState is the last of two states or of ordered ones, or else the commonest.
func (x *variable) usualState() int {
	if x.Scale == dataset.Nominal && len(x.Levels) > 2 {
		return int(x.Levels[floats.MaxIdx(x.Cases)])
	}
	return int(x.most())
}

func (x *variable) state(text string) (int, error) {
	state, err := query.StateOf(x.Column.Variable, prepare.BinnerOf(x.Column.Variable), text)
	if err == nil && !slices.Contains(x.Codes, uint8(state)) {
		return 0, fault.New("No row has “%s” for “%s”, so the table says nothing of it. Choose another state.", x.States[state], x.Name)
	}
	return state, err
}

// setting reads what a cause is set to. A bin stands for the median of its numbers.
func (x *variable) setting(text string) (float64, error) {
	if _, isNumber := prepare.Typed(text); isNumber && x.IsNumber() {
		value, _ := table.TypedWithin(text, '.', x.least(), x.most())
		if value < x.least() || value > x.most() {
			return 0, fault.New("%s is outside the data: “%s” runs from %s to %s. Give a value in that range.",
				text, x.Name, x.spell(x.least()), x.spell(x.most()))
		}
		return value, nil
	}
	state, err := x.state(text)
	if err != nil || !x.IsNumber() {
		return float64(state), err
	}
	var inBin []float64
	for row, code := range x.Codes {
		if int(code) == state {
			inBin = append(inBin, x.Values[row])
		}
	}
	slices.Sort(inBin)
	return x.shortened(inBin[len(inBin)/2], inBin[len(inBin)-1]-inBin[0]), nil
}
