package impute

import (
	"math/rand/v2"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/score"
)

// Incomplete is a table with missing cells, and what all its fillings share. It serves one at a time.
type Incomplete struct {
	asRead *dataset.Dataset
	model  score.Model
	// regresses says that the table is a [mixed.View], whose families may be regressions.
	regresses bool
	gaps      [][]int // each column's rows that have no value
	gapped    []int   // the columns that have missing cells
	donors    []donors
	complete  *score.Scorer // for the families that have no gap, which no filling changes
}

// NewIncomplete readies a table to be filled and scored under a model.
func NewIncomplete(data *dataset.Dataset, model score.Model, regresses bool) *Incomplete {
	in := &Incomplete{asRead: data, model: model, regresses: regresses, gaps: lists.Map(data.Columns, gapsOf), donors: make([]donors, data.Len())}
	for v, rows := range in.gaps {
		if len(rows) > 0 {
			in.gapped, in.donors[v] = append(in.gapped, v), donorsOf(data.Columns[v])
		}
	}
	in.complete = in.Fill(nil, rand.New(rand.NewPCG(0, 0))).filled
	return in
}

// Missing counts the missing cells: all of them, and the most in any column.
func (in *Incomplete) Missing() (all, most int) {
	for _, rows := range in.gaps {
		all, most = all+len(rows), max(most, len(rows))
	}
	return all, most
}

func (in *Incomplete) hasGaps(child int, parents []int) bool {
	return len(in.gaps[child]) > 0 || slices.ContainsFunc(parents, func(p int) bool { return len(in.gaps[p]) > 0 })
}

// Hidden lists the pairs in which To is missing from most of the rows that have
// some state of From, as when one answer of a survey skips the next question.
func (in *Incomplete) Hidden() (pairs []dag.Arc) {
	data := in.asRead
	const fewestRows, mostly = 10, 0.6
	sizes := make([][dataset.Missing + 1]int, data.Len())
	for v, column := range data.Columns {
		for row, code := range column.Codes {
			sizes[v][code] += int(data.CasesIn(row))
		}
	}
	for to, gaps := range in.gaps {
		for from := 0; from < data.Len() && len(gaps) >= fewestRows; from++ {
			var missing [dataset.Missing + 1]int
			for _, row := range gaps {
				missing[data.Columns[from].Codes[row]]++
			}
			for state, count := range missing[:data.States(from)] {
				if count >= fewestRows && float64(count) > mostly*float64(sizes[from][state]) {
					pairs = append(pairs, dag.Arc{From: from, To: to})
					break
				}
			}
		}
	}
	return pairs
}

func gapsOf(column *dataset.Column) (rows []int) {
	for row, code := range column.Codes {
		if code == dataset.Missing {
			rows = append(rows, row)
		}
	}
	return rows
}
