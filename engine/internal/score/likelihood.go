package score

import (
	"math"

	"credence/engine/internal/dataset"
)

// LogLikelihood is the maximised log-likelihood.
func LogLikelihood(data *dataset.Dataset) Rule { return penalised(data, 0) }

// AIC charges 1 for each parameter.
func AIC(data *dataset.Dataset) Rule { return penalised(data, 1) }

// BIC charges ln(rows)/2 for each parameter.
func BIC(data *dataset.Dataset) Rule {
	return penalised(data, math.Log(float64(data.Observations()))/2)
}

func penalised(data *dataset.Dataset, price float64) Rule {
	grid := gridFor(data)
	price = grid.round(price)
	nLogN := make([]float64, data.Rows+1)
	for n := 2; n <= data.Rows; n++ {
		nLogN[n] = grid.round(float64(n) * math.Log(float64(n)) / float64(data.Copies))
	}
	return func(counts dataset.Counts) float64 {
		return logLikelihood(counts, nLogN) - price*float64(counts.States-1)*counts.Configurations
	}
}

// logLikelihood is the innermost loop of most searches. It takes few branches,
// which are dear in WebAssembly, and fewest for a child of two states.
func logLikelihood(counts dataset.Counts, nLogN []float64) (score float64) {
	cells, states := counts.Cells, counts.States
	for ; states == 2 && len(cells) >= 4; cells = cells[4:] {
		a, b, c, d := cells[0], cells[1], cells[2], cells[3]
		score += nLogN[a] + nLogN[b] - nLogN[a+b] + nLogN[c] + nLogN[d] - nLogN[c+d]
	}
	for ; len(cells) > 0; cells = cells[states:] {
		var total int32
		for _, n := range cells[:states] {
			score, total = score+nLogN[n], total+n
		}
		score -= nLogN[total]
	}
	return score
}
