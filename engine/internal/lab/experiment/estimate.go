package experiment

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

const (
	// risk is the chance that a band misses its mean, or that a comparison of equals finds any difference.
	risk = 0.05
	// FewestRepetitions is how many a comparison needs. Fewer often differ alike by chance, and so show no spread.
	FewestRepetitions = 10
	// rounding is more than the scores of two equivalent graphs differ by.
	rounding = 1e-7
)

// Estimate is a mean and the half-width of its confidence interval.
type Estimate struct{ Mean, Margin float64 }

// Mean returns Student's 95% interval. One value has no margin.
func Mean(values []float64) Estimate { return estimate(values, risk) }

func estimate(values []float64, risk float64) Estimate {
	n := float64(len(values))
	if n == 1 {
		return Estimate{Mean: values[0]}
	}
	mean, deviation := stat.MeanStdDev(values, nil)
	t := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(1 - risk/2)
	return Estimate{mean, t * stat.StdErr(deviation, n)}
}

// Sign is +1 or −1 if the interval lies clear of zero, and otherwise 0.
func (e Estimate) Sign() int {
	if math.Abs(e.Mean) <= e.Margin+rounding {
		return 0
	}
	return int(math.Copysign(1, e.Mean))
}

// Leads estimates, at each x, the mean of paired differences given by x and then by
// repetition. The intervals are widened so that all hold at once (Bonferroni).
func Leads(differences [][]float64) []Estimate {
	leads := make([]Estimate, len(differences))
	for x, values := range differences {
		leads[x] = estimate(values, risk/float64(len(differences)))
	}
	return leads
}

// CatchingUp estimates by how much a last lead is better than a tenth of the first.
func CatchingUp(first, last []float64) Estimate {
	spare := make([]float64, len(first))
	for i := range spare {
		spare[i] = last[i] - first[i]/10
	}
	return Mean(spare)
}
