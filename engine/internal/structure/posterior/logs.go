package posterior

import (
	"math"

	"credence/engine/internal/model/network"
)

var impossible = math.Inf(-1)

// negligible is the log of odds too long to be worth an exponential or a search for cycles.
const negligible = -20

const softplusSteps = 64 // to the unit

// softplus holds ln(1 + e⁻ˣ) down to what is negligible.
var softplus = func() (table [-negligible*softplusSteps + 1]float64) {
	for i := range table {
		table[i] = math.Log1p(math.Exp(-float64(i) / softplusSteps))
	}
	return table
}()

// logAdd is ln(eᵃ + eᵇ), to within 10⁻⁵.
func logAdd(a, b float64) float64 {
	if a < b {
		a, b = b, a
	}
	if x := (a - b) * softplusSteps; x < -negligible*softplusSteps { // false for two impossibles, too
		i := int(x)
		return a + softplus[i] + (x-float64(i))*(softplus[i+1]-softplus[i])
	}
	return a
}

// drawFromLogs draws an index in proportion to exp(logs[i]), and leaves the probabilities in logs.
func drawFromLogs(logs []float64, u float64) int {
	normaliseLogs(logs)
	return network.Draw(logs, u)
}

// normaliseLogs turns log weights into probabilities.
func normaliseLogs(logs []float64) {
	top, total := impossible, 0.0
	for _, x := range logs {
		if x > top {
			top = x
		}
	}
	for i, x := range logs {
		switch {
		case x == top:
			logs[i] = 1
		case x-top > negligible:
			logs[i] = math.Exp(x - top)
		default:
			logs[i] = 0
		}
		total += logs[i]
	}
	for i := range logs {
		logs[i] /= total
	}
}
