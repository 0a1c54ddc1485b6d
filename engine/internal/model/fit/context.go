package fit

import (
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

// Context holds terms that have a value for each group: the group's means of a family's parents. They take up
// whatever ties a group's level to those parents, which leaves the parents their effects within a group (Mundlak, 1978).
type Context [][]float64

// GroupMeans returns each group's mean of a variable's scores, or else its shares of the states, standardised.
// It leaves out any that is the same in all groups.
func GroupMeans(data *dataset.Dataset, v int, scores []float64) Context {
	sizes, means := make([]float64, data.Groups.Count), make(Context, data.States(v)-1)
	if scores != nil {
		means = make(Context, 1)
	}
	for term := range means {
		means[term] = make([]float64, len(sizes))
	}
	for row, group := range data.Groups.Of {
		if sizes[group] += data.Weight(row); scores != nil {
			means[0][group] += data.Weight(row) * scores[row]
		} else if state := data.Columns[v].Codes[row]; state > 0 {
			means[state-1][group] += data.Weight(row)
		}
	}
	return slices.DeleteFunc(means, func(term []float64) bool {
		for group, size := range sizes {
			term[group] /= max(size, 1e-300)
		}
		mean, deviation := stat.PopMeanStdDev(term, sizes)
		floats.AddConst(-mean, term)
		floats.Scale(1/deviation, term)
		return !(deviation > 1e-9)
	})
}

// ContextOf lists the variables whose group means a family needs: its parents that vary within a group, at whatever lag, but for the child itself.
func ContextOf(data *dataset.Dataset, child int, parents []int) (variables []int) {
	for _, p := range parents {
		if v := p % data.Present(); v != child && !data.BelongsToGroup(v) && !slices.Contains(data.Calendar(), p) && !slices.Contains(variables, v) {
			variables = append(variables, v)
		}
	}
	return variables
}

// Extend adds the context's terms to a prior.
func (c Context) Extend(prior regress.StatesPrior) regress.StatesPrior {
	const spread = 1.5 // in log odds
	for range c {
		prior.Spreads, prior.Means = append(prior.Spreads, spread), append(prior.Means, 0)
	}
	return prior
}

// Entries appends a group's terms, the first of which has the given place.
func (c Context) Entries(entries []regress.Entry, first int, group int32) []regress.Entry {
	for term, values := range c {
		entries = append(entries, regress.Entry{Term: first + term, Value: values[group]})
	}
	return entries
}
