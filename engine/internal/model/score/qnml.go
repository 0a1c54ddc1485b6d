package score

import (
	"math"

	"credence/engine/internal/data/dataset"
)

// QNML is the quotient normalised maximum likelihood of Silander and others (2018).
func QNML(data *dataset.Dataset) Rule {
	likelihood, grid, known := LogLikelihood(data), gridFor(data), map[float64]float64{}
	regretOf := func(values float64) float64 {
		if _, ok := known[values]; !ok {
			known[values] = grid.round(regret(float64(data.Observations()), values))
		}
		return known[values]
	}
	return func(counts dataset.Counts) float64 {
		q := counts.Configurations
		return likelihood(counts) - regretOf(q*float64(counts.States)) + regretOf(q)
	}
}

// regret is the log normaliser of a multinomial with k values over n rows. It
// turns to approximations where bnlearn does, so that the two agree.
func regret(n, k float64) float64 {
	switch {
	case k == 1:
		return 0
	case n <= 1000 && k <= 100:
		return exactRegret(n, k)
	default:
		return min(regretForManyRows(n, k), regretForManyValues(n, k))
	}
}

// exactRegret uses the recurrence of Kontkanen and Myllymäki (2007).
func exactRegret(n, k float64) float64 {
	previous, current := 1.0, 2.0 // h = 0 and h = n each add 1
	for h := 1.0; h < n; h++ {
		ways := lgamma(n+1) - lgamma(h+1) - lgamma(n-h+1)
		current += math.Exp(ways + h*math.Log(h/n) + (n-h)*math.Log(1-h/n))
	}
	for values := 3.0; values <= k; values++ {
		previous, current = current, current+previous*n/(values-2)
	}
	return math.Log(current)
}

func regretForManyRows(n, k float64) float64 {
	ratio := math.Exp(lgamma(k/2) - lgamma((k-1)/2))
	root := math.Sqrt(0.5) - ratio*k/(3*math.Sqrt(n))
	return (k-1)/2*math.Log(n/2) + math.Log(math.Pi)/2 - lgamma(k/2) + 0.5 - root*root +
		(3+k*(k-2)*(2*k+1))/(36*n)
}

func regretForManyValues(n, k float64) float64 {
	a := k / n
	c := (1 + math.Sqrt(1+4/a)) / 2
	return n*(math.Log(a)+(a+2)*math.Log(c)-1/c) - math.Log(c+2/a)/2
}
