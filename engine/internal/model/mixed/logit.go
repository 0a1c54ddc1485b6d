package mixed

import "math"

// knots is how many points stand for the distribution of an index.
const knots = 24

// logit is the model P(level k | index x) ∝ exp(aₖ + b·zₖ·x), in which z are the levels' scores.
// It needs of the rows only the levels' counts, the sum of z·x and the distribution of x.
type logit struct {
	levels         int
	scores, counts [mostLevels]float64
	cross, total   float64
	// The index, centred, has these weights at these points.
	points, weights [knots]float64
}

// summarise reads the rows. A contrast has two levels, and leaves out the rows of earlier states.
func (l *logit) summarise(index []float32, target *feature, codes []uint8, weights []float32) {
	*l = logit{}
	low, high := index[0], index[0]
	for _, x := range index {
		if x < low {
			low = x
		} else if x > high {
			high = x
		}
	}
	first, last := uint8(0), uint8(mostLevels-1)
	if target.ofStates != nil {
		first, last = target.contrast, 1
	}
	step := max(float64(high-low), 1e-9) / (knots - 1.001)
	var sum, squares, scoreSum float64
	for row, code := range codes {
		if code < first {
			continue
		}
		x, z, weight, level := float64(index[row]), float64(target.column[row]), float64(weights[row]), min(code-first, last)
		l.scores[level], l.counts[level] = z, l.counts[level]+weight
		sum, squares, l.cross = sum+weight*x, squares+weight*x*x, l.cross+weight*z*x
		place := (x - float64(low)) / step
		knot := int(place)
		above := weight * (place - float64(knot))
		l.weights[knot] += weight - above
		l.weights[knot+1] += above
	}
	for level, count := range l.counts {
		if count > 0 {
			l.total, scoreSum = l.total+count, scoreSum+count*l.scores[level]
			l.scores[l.levels], l.counts[l.levels] = l.scores[level], count
			l.levels++
		}
	}
	mean, spread := sum/l.total, 0.0
	l.cross -= scoreSum * mean
	for knot, weight := range l.weights {
		l.points[knot] = float64(low) + float64(knot)*step - mean
		spread += weight * l.points[knot] * l.points[knot]
	}
	// Sharing a row between two knots spreads the index a little, which this takes back.
	for knot := range l.points {
		l.points[knot] *= math.Sqrt(max(0, squares-sum*mean) / max(spread, 1e-300))
	}
}

// parameters holds each level's intercept, and then the slope. The first intercept stays as it starts.
type parameters [mostLevels + 1]float64

// fit returns the most that the index raises the log-likelihood, less precision·b²/2, by Newton's method.
func (l *logit) fit(precision float64) float64 {
	const mostSteps, converged = 30, 0.05
	if l.levels < 2 {
		return 0
	}
	var at parameters
	null := 0.0
	for k, count := range l.counts[:l.levels] {
		at[k] = math.Log(count / l.total)
		null += count * at[k]
	}
	at[l.levels] = 1 // the Gaussian slope, where the index tells little
	best, bestAt := math.Inf(-1), at
	for range mostSteps {
		value, step, promised := l.newton(at, precision)
		if !(value >= best) { // too far: go back half the way
			for i := range at {
				at[i] = (at[i] + bestAt[i]) / 2
			}
			continue
		}
		if best, bestAt = value, at; promised < converged {
			best += promised
			break
		}
		for i := range at {
			at[i] += step[i]
		}
	}
	return max(0, best-null)
}

// newton returns the penalised log-likelihood, the step to the top of its quadratic, and how much that would gain.
func (l *logit) newton(at parameters, precision float64) (value float64, step parameters, promised float64) {
	n := l.levels // which is also the place of the slope
	var gradient parameters
	var curvature [mostLevels + 1]parameters // the lower triangle
	slope := at[n]
	value, gradient[n], curvature[n][n] = slope*l.cross-precision*slope*slope/2, l.cross-precision*slope, precision
	for k, count := range l.counts[:n] {
		value, gradient[k] = value+count*at[k], count
	}
	for knot, weight := range l.weights {
		if weight == 0 {
			continue
		}
		var p [mostLevels]float64
		x, top, sum, mean := l.points[knot], math.Inf(-1), 0.0, 0.0
		for k := range n {
			if p[k] = at[k] + slope*l.scores[k]*x; p[k] > top {
				top = p[k]
			}
		}
		for k := range n {
			p[k] = math.Exp(p[k] - top)
			sum += p[k]
		}
		for k := range n {
			p[k] /= sum
			mean += p[k] * l.scores[k]
		}
		value, gradient[n] = value-weight*(top+math.Log(sum)), gradient[n]-weight*mean*x
		for k := range n {
			share, away := weight*p[k], (l.scores[k]-mean)*x
			gradient[k] -= share
			curvature[n][k] += share * away
			curvature[n][n] += share * away * away
			for j := 1; j < k; j++ {
				curvature[k][j] -= share * p[j]
			}
			curvature[k][k] += share * (1 - p[k])
		}
	}
	// Solve by elimination, for all but the first intercept.
	for i := 1; i <= n; i++ {
		curvature[i][i] += 1e-6
		for j := i + 1; j <= n; j++ {
			ratio := curvature[j][i] / curvature[i][i]
			gradient[j] -= ratio * gradient[i]
			for k := i + 1; k <= j; k++ {
				curvature[j][k] -= ratio * curvature[k][i]
			}
		}
		promised += gradient[i] * gradient[i] / curvature[i][i] / 2
	}
	for i := n; i >= 1; i-- {
		for j := i + 1; j <= n; j++ {
			gradient[i] -= curvature[j][i] * step[j]
		}
		step[i] = gradient[i] / curvature[i][i]
	}
	return value, step, promised
}
