package score

import (
	"maps"
	"math"
	"slices"
)

// Breakdown is a family's score as the fit of each row of its table, less a
// penalty. The fit is the maximised log-likelihood under every rule. A Bayesian
// rule states no penalty, so its own is what it falls short of that fit: the
// Occam factor.
type Breakdown struct {
	Rows                []Row // of the configurations seen, in the order of the parents' states
	Fit, Penalty, Total float64
}

// Row is one configuration of the parents.
type Row struct {
	Given  []int     // the state of each parent
	Counts []float64 // of the child's states; fractions come from filled cells
	Size   float64   // the sum of Counts
	Fit    float64
}

// Breakdown explains Family, for a family within [dataset.MaxCells].
func (s *Scorer) Breakdown(child int, parents []int) Breakdown {
	rows := s.tabulate(child, parents)
	b := Breakdown{Total: s.Family(child, parents)}
	for _, key := range slices.Sorted(maps.Keys(rows)) {
		row := rows[key]
		for _, n := range row.Counts {
			if n > 0 {
				row.Fit += n * math.Log(n/row.Size)
			}
		}
		b.Rows, b.Fit = append(b.Rows, *row), b.Fit+row.Fit
	}
	b.Penalty = b.Fit - b.Total
	return b
}

// tabulate counts by the configuration's number. Unlike the counter, it keeps which configuration each row is.
func (s *Scorer) tabulate(child int, parents []int) map[int]*Row {
	data, rows := s.Data.Unset(child), map[int]*Row{}
	for i, state := range data.Columns[child].Codes {
		key := 0
		for _, p := range parents {
			key = key*data.States(p) + int(data.Columns[p].Codes[i])
		}
		row := rows[key]
		if row == nil {
			row = &Row{Counts: make([]float64, data.States(child))}
			for _, p := range parents {
				row.Given = append(row.Given, int(data.Columns[p].Codes[i]))
			}
			rows[key] = row
		}
		row.Counts[state] += data.Weight(i)
		row.Size += data.Weight(i)
	}
	return rows
}
