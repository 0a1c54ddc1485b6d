package query

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/words"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/fit"
)

const (
	maxTableRows = 200
	// thinRow is the number of observations below which a probability's standard error may pass 0.15.
	thinRow = 10
)

// Table is a node's distribution for each configuration of its parents, or for the commonest.
type Table struct {
	Rows    []Row
	Omitted int // rows cut from a long table
	Thin    int // how many rows rest on too few cases, counting omitted rows too
	Notes   []string
}

// Row is one configuration of the parents.
type Row struct {
	Given         []string // the state of each parent
	Probabilities []float64
	Counts        []float64 // nil unless the model was fitted
	Thin          bool      // too few rows of data to rely on
}

// Table returns a variable's table, with the counts behind it if it was fitted.
func (m *Model) Table(v int) Table {
	node := m.Net.Nodes[v]
	states := len(node.States)
	var table Table
	var counts []float64
	sizes := make([]float64, len(node.Table)/states)
	if m.data != nil {
		counts = fit.Counts(fit.CasesOf(m.data, v), v, node.Parents)
		for row := range sizes {
			if sizes[row] = floats.Sum(counts[row*states:][:states]); sizes[row] < thinRow {
				table.Thin++
			}
		}
	}
	for _, row := range largest(sizes, maxTableRows) {
		shown := Row{Given: m.configuration(node.Parents, row), Probabilities: node.Table[row*states:][:states]}
		if counts != nil {
			shown.Counts, shown.Thin = counts[row*states:][:states], sizes[row] < thinRow
		}
		table.Rows = append(table.Rows, shown)
	}
	table.Omitted = len(sizes) - len(table.Rows)
	table.Notes = m.tableNotes(table)
	if slices.ContainsFunc(m.LeftOut, func(a dag.Arc) bool { return a.To == v }) {
		table.Notes = append(table.Notes, m.Omissions()...)
	}
	return table
}

// largest returns the places of the n largest sizes in rising order, the earlier ones in a tie.
func largest(sizes []float64, n int) []int {
	places := make([]int, len(sizes))
	for i := range places {
		places[i] = i
	}
	slices.SortFunc(places, func(a, b int) int { return cmp.Or(cmp.Compare(sizes[b], sizes[a]), a-b) })
	return slices.Sorted(slices.Values(places[:min(n, len(places))]))
}

// configuration returns the parents' states in one row of a table.
func (m *Model) configuration(parents []int, row int) []string {
	given := make([]string, len(parents))
	for i, p := range slices.Backward(parents) {
		states := m.Net.Nodes[p].States
		given[i], row = states[row%len(states)], row/len(states)
	}
	return given
}

func (m *Model) tableNotes(table Table) []string {
	notes, all := []string{}, words.Counted(len(table.Rows)+table.Omitted, "row")
	if table.Omitted > 0 && m.data == nil {
		notes = append(notes, fmt.Sprintf("Only the first %d of the table’s %s are shown.", len(table.Rows), all))
	} else if table.Omitted > 0 {
		notes = append(notes, fmt.Sprintf("Only the %d commonest of the table’s %s are shown.", len(table.Rows), all))
	}
	if table.Thin > 0 {
		notes = append(notes, fmt.Sprintf("Fewer than %d cases stand behind %s of %s, so the probabilities there are rough.",
			thinRow, words.Count(float64(table.Thin)), all))
	}
	if m.data != nil && m.data.Copies > 1 {
		notes = append(notes, "The data have missing cells, whose estimates are counted, so counts may be fractions.")
	}
	if w := m.Roles.Weights; w != nil {
		notes = append(notes, fmt.Sprintf("The counts are weighted by “%s”, and add up to what the rows are worth.", w.Name))
	}
	if g := m.Roles.Groups; g != nil {
		notes = append(notes, fmt.Sprintf("The chances allow for each “%s” having its own level, so they may differ from the counts.", g.Name))
	}
	return notes
}
