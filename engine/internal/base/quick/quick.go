// Package quick has the exponential and the logarithm for inner loops. In WebAssembly those of package math
// are several calls deep, and a call there is slow. These are within a few units of the last digit.
package quick

import "math"

const (
	steps = 64 // of a table, to the unit
	// Reach is the least argument for which Exp is not 0.
	Reach = -40
)

var exponentials = func() (table [-Reach*steps + 1]float64) {
	for i := range table {
		table[i] = math.Exp(-float64(i) / steps)
	}
	return table
}()

// Exp is for the log of a share: it gives 0 from Reach down, and must not be given more than 0, but for rounding.
func Exp(x float64) float64 {
	if !(x > Reach) {
		return 0
	}
	i := int(0.5 - x*steps)
	r := x + float64(i)/steps
	return exponentials[i] * (1 + r*(1+r*(1.0/2+r*(1.0/6+r*(1.0/24+r*(1.0/120))))))
}

const logBits = 8

var logarithms = func() (table [1 << logBits]struct{ inverse, log float64 }) {
	for i := range table {
		table[i].inverse = 1 / (1 + float64(i)/(1<<logBits))
		table[i].log = -math.Log(table[i].inverse)
	}
	return table
}()

// Log must be given a positive normal number. Its error is absolute, so it is no use for the log of a number next to 1.
func Log(x float64) float64 {
	const fraction, one = 1<<52 - 1, 1023 << 52
	bits := math.Float64bits(x)
	near := &logarithms[bits>>(52-logBits)%(1<<logBits)]
	r := math.Float64frombits(bits&fraction|one)*near.inverse - 1
	return float64(int(bits>>52)-1023)*math.Ln2 + near.log + r*(1-r*(1.0/2-r*(1.0/3-r*(1.0/4-r*(1.0/5-r*(1.0/6))))))
}

// LogSumExp is the log of the sum of the numbers whose logs are given. One must be finite.
func LogSumExp(logs []float64) float64 {
	top, sum := logs[0], 0.0
	for _, log := range logs {
		if log > top {
			top = log
		}
	}
	for _, log := range logs {
		sum += Exp(log - top)
	}
	return top + Log(sum)
}
