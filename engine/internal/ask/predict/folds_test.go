package predict

import (
	"math"
	"testing"

	"credence/engine/internal/data/dataset"
)

func TestEachCaseOfATableOfCountsIsHeldOutOnce(t *testing.T) {
	data := dataset.New([]*dataset.Column{{Variable: dataset.Variable{Name: "x", States: []string{"a", "b", "c"}}, Codes: []uint8{0, 1, 2}}})
	data.Cases = []int32{1, 40, 60_000_000}
	var held [3]int32
	for index := range foldCount {
		training, heldOut := split(data, index, 1)
		if n := heldOut.Observations(); n+training.Observations() != data.Observations() || math.Abs(float64(n)-1e7) > 2e4 {
			t.Errorf("fold %d holds out %d cases and keeps %d", index, n, training.Observations())
		}
		for row, state := range heldOut.Columns[0].Codes {
			held[state] += heldOut.Cases[row]
		}
	}
	if held != [3]int32(data.Cases) {
		t.Errorf("held out %v of %v", held, data.Cases)
	}
}
