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
func BIC(data *dataset.Dataset) Rule { return penalised(data, math.Log(float64(data.Rows))/2) }

func penalised(data *dataset.Dataset, price float64) Rule {
	grid := gridFor(data)
	price = grid.round(price)
	nLogN := &series{
		known: make([]float64, min(data.Rows+1, 1<<18)),
		term:  func(n int32) float64 { return grid.round(float64(n) * math.Log(float64(n))) },
	}
	return func(counts dataset.Counts) float64 {
		return sum(counts, nLogN, nLogN) - price*float64(counts.States-1)*counts.Configurations
	}
}
