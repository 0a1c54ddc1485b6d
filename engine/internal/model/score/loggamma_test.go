package score

import (
	"math"
	"math/rand/v2"
	"testing"

	"credence/engine/internal/data/dataset"
)

func TestLogGammaEqualsTheLibrarys(t *testing.T) {
	const smallest, largest = (1 - marginalShare) / dataset.MaxStates / dataset.MaxCells, 1 << 27
	random, l := rand.New(rand.NewPCG(1, 0)), sharedLogGamma()
	arguments := []float64{smallest, 1, 2, math.Nextafter(2, 0), largest}
	for range 100_000 {
		arguments = append(arguments, smallest*math.Pow(largest/smallest, random.Float64()))
	}
	for _, x := range arguments {
		if got, want := l.near(x).at(x), lgamma(x); math.Abs(got-want) > 1e-14*max(1, math.Abs(want)) {
			t.Fatalf("ln Γ(%v) = %v, want %v", x, got, want)
		}
	}
}
