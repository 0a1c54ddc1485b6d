package score

import (
	"math"

	"credence/engine/internal/data/dataset"
)

// LogLikelihood is the maximised log-likelihood.
func LogLikelihood(data *dataset.Dataset) Rule { return penalised(data, 0) }

// AIC charges 1 for each parameter.
func AIC(data *dataset.Dataset) Rule { return penalised(data, 1) }

// BIC charges BICPrice for each parameter.
func BIC(data *dataset.Dataset) Rule { return penalised(data, BICPrice(data.Observations())) }

// BICPrice is ln(rows)/2.
func BICPrice(rows int) float64 { return math.Log(float64(rows)) / 2 }

// Ceiling is the score of a family that fits perfectly and pays a price for each
// parameter, with room for rounding. At a price of 0 it holds for every rule of counts.
func Ceiling(price float64, states int, configurations float64) float64 {
	return 1e-3 - 0.999*price*float64(states-1)*configurations
}

func penalised(data *dataset.Dataset, price float64) Rule {
	grid := gridFor(data)
	price = grid.round(price)
	term := func(n int32) float64 { return grid.round(float64(n) * math.Log(float64(n)) / float64(data.Copies)) }
	known := make([]float64, max(data.Rows, min(data.Total(), 1<<12))+1) // only a table of counts has larger cells
	for n := 2; n < len(known); n++ {
		known[n] = term(int32(n))
	}
	nLogN := func(n int32) float64 {
		if uint(n) < uint(len(known)) {
			return known[n]
		}
		return term(n)
	}
	return func(counts dataset.Counts) float64 {
		score := 0.0
		for cells := counts.Cells; len(cells) > 0; cells = cells[counts.States:] {
			var total int32
			for _, n := range cells[:counts.States] {
				score, total = score+nLogN(n), total+n
			}
			score -= nLogN(total)
		}
		return score - price*float64(counts.States-1)*counts.Configurations
	}
}
