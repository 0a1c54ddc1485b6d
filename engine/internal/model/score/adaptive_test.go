package score_test

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/score"
	"credence/engine/internal/testkit"
)

// predictRowByRow is the adaptive score by the chain rule, with no gamma function.
func predictRowByRow(data *dataset.Dataset, child int, parents []int) float64 {
	codes, states := data.Columns[child].Codes, float64(data.States(child))
	configurations, frequency := make([]string, data.Rows), map[uint8]float64{}
	seen := map[string]bool{}
	for row := range data.Rows {
		for _, p := range parents {
			configurations[row] += fmt.Sprint(data.Columns[p].Codes[row], " ")
		}
		seen[configurations[row]] = true
		frequency[codes[row]] += 1 / float64(data.Rows)
	}
	var logs []float64
	for _, strength := range []float64{1, 4, 16} {
		counts, total, sum := map[string]float64{}, strength/float64(len(seen)), -math.Log(3)
		for row, configuration := range configurations {
			cell := fmt.Sprint(configuration, ":", codes[row])
			sum += math.Log((counts[cell] + total*(0.2*frequency[codes[row]]+0.8/states)) / (counts[configuration] + total))
			counts[cell]++
			counts[configuration]++
		}
		logs = append(logs, sum)
	}
	return floats.LogSumExp(logs)
}

func TestAdaptiveEqualsSequentialPrediction(t *testing.T) {
	for seed := range 20 {
		random := testkit.Seeded(seed)
		data := random.Dataset(6, 1+random.IntN(900))
		scorer, order := score.New(data, score.Adaptive), random.Perm(6)
		for size := range 6 {
			got, want := scorer.Family(order[0], order[1:1+size]), predictRowByRow(data, order[0], order[1:1+size])
			if !testkit.Near(got, want, 1e-9) {
				t.Errorf("seed %d, %d parents: got %v, want %v", seed, size, got, want)
			}
		}
	}
}
