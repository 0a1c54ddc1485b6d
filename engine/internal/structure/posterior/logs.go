package posterior

import (
	"math"

	"credence/engine/internal/base/quick"
	"credence/engine/internal/model/network"
)

var impossible = math.Inf(-1)

// negligible is the log of odds too long to be worth an exponential or a search for cycles.
const negligible = -20

// fixedLog is a logarithm in fixed point. Weights so held are added without a branch, which a processor could not foresee.
type fixedLog int64

const (
	fixedUnit  = 1 << 16
	fixedStep  = fixedUnit / 256
	fixedReach = 12 * fixedUnit
	// never stands for the log of 0. A block's worth of them can be summed.
	never fixedLog = math.MinInt64 / (4 * maxBlock)
)

func fixed(log float64) fixedLog {
	if log == impossible {
		return never
	}
	return fixedLog(log * fixedUnit)
}

// share is the number whose log it is, which must not be over 1 by more than rounding.
func (l fixedLog) share() float64 { return quick.Exp(float64(min(l, 0)) / fixedUnit) }

// softplus holds ln(1 + e⁻ˣ) at the middle of each step, and ends with 0.
var softplus = func() (table [fixedReach/fixedStep + 1]int32) {
	for i := range len(table) - 1 {
		table[i] = int32(math.Round(fixedUnit * math.Log1p(math.Exp(-(float64(i)+0.5)*fixedStep/fixedUnit))))
	}
	return table
}()

// plus is ln(eᵃ + eᵇ), to within 10⁻³.
func (l fixedLog) plus(other fixedLog) fixedLog {
	gap := l - other
	behind := gap >> 63 // all ones if other is the larger
	steps := uint64((gap^behind)-behind) / fixedStep
	beyond := uint64(int64(fixedReach/fixedStep-steps) >> 63)
	return l - gap&behind + fixedLog(softplus[steps&^beyond|fixedReach/fixedStep&beyond])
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
		logs[i] = quick.Exp(x - top)
		total += logs[i]
	}
	for i := range logs {
		logs[i] /= total
	}
}
