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

func logLikelihood(counts dataset.Counts, nLogN []float64) (score float64) {
	for cells := counts.Cells; len(cells) > 0; cells = cells[counts.States:] {
		var total int32
		for _, n := range cells[:counts.States] {
			score, total = score+nLogN[n], total+n
		}
		score -= nLogN[total]
	}
	return score
}
