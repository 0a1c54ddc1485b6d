package mixed

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/model/regress"
)

// indexLogit regresses a child's states on one index. Narrow ranges stand for the index, each at the mean of its rows.
type indexLogit struct {
	regress.States
	counts  [][mostLevels]float64
	entries []regress.Entry
	tallies []regress.Tally
}

// gain is the most that an index raises the log-likelihood, under a prior of some precision on its slope. For a
// category, that is the likelihood of one state against the later ones, and the rows of earlier states are left out.
func (l *indexLogit) gain(d *regress.Design, child, contrast int, index []float32, precision float64) float64 {
	scores := d.Scores(child, contrast)
	l.tally(d, child, contrast, len(scores), index)
	totals, null := make([]float64, len(scores)), 0.0
	for _, t := range l.tallies {
		floats.Add(totals, t.Counts)
	}
	for _, count := range totals {
		if count > 0 {
			null += count * math.Log(count/floats.Sum(totals))
		}
	}
	if null == 0 || precision == 0 {
		return 0
	}
	const flat = 1e3
	l.Fit(l.tallies, regress.StatesPrior{Scores: scores, Spreads: []float64{1 / math.Sqrt(precision)}, InterceptSpread: flat})
	return max(0, l.LogPosterior()-null)
}

// tally counts the levels from the state first on. The last takes in all later states.
func (l *indexLogit) tally(d *regress.Design, child, first, levels int, index []float32) {
	// What the ranges lose falls with the square of their number, so this keeps it under one unit of log-likelihood.
	bins := 8 + int(2.5*math.Sqrt(min(d.Observations, 1e6)))
	l.counts, l.entries = lists.Resized(l.counts, bins), lists.Resized(l.entries, bins)
	clear(l.counts)
	clear(l.entries)
	low, high := index[0], index[0]
	for _, x := range index {
		if x < low {
			low = x
		} else if x > high {
			high = x
		}
	}
	scale := (float32(bins) - 0.01) / max(high-low, 1e-9)
	for row, code := range d.Data.Columns[child].Codes {
		if level := int(code) - first; level >= 0 {
			bin, weight := int((index[row]-low)*scale), d.Weights[row]
			l.counts[bin][min(level, levels-1)] += float64(weight)
			l.entries[bin].Value += float64(weight * index[row])
		}
	}
	l.tallies = l.tallies[:0]
	for bin := range bins {
		if counts := l.counts[bin][:levels]; floats.Sum(counts) > 0 {
			l.entries[bin].Value /= floats.Sum(counts)
			l.tallies = append(l.tallies, regress.Tally{Entries: l.entries[bin : bin+1], Counts: counts})
		}
	}
}
