package effect

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/model/regress"
)

func firstOfEachGroup(rows regress.Rows) regress.Rows {
	isSeen := make([]bool, rows.Data.Groups.Count)
	rows.Index = slices.DeleteFunc(rows.Index, func(row int) (isRepeat bool) {
		group := rows.Data.Groups.Of[row]
		isRepeat, isSeen[group] = isSeen[group], true
		return isRepeat
	})
	return rows
}

// widenedForFewGroups gives a comparison of whole groups the tails of Student's t, since the variance of their levels is only estimated.
func (a *analysis) widenedForFewGroups(changes [][]float64, random *rand.Rand) [][]float64 {
	if !a.data.BelongsToGroup(a.cause.Index) || a.data.BelongsToGroup(a.outcome.Index) {
		return changes
	}
	freedom := max(float64(a.data.Groups.Count-2), 3)
	widenings := make([]float64, len(changes[0]))
	for i := range widenings {
		widenings[i] = math.Sqrt(freedom / distuv.ChiSquared{K: freedom, Src: random}.Rand())
	}
	for _, draws := range changes {
		mean := stat.Mean(draws, nil)
		for i, draw := range draws {
			draws[i] = mean + widenings[i]*(draw-mean)
		}
	}
	return changes
}
