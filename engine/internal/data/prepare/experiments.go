package prepare

import (
	"fmt"
	"slices"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/names"
	"credence/engine/internal/data/table"
)

// targets finds the columns that a cell of interventions names, by their names in the file or their new ones.
type targets struct {
	index   names.Index
	sources []string // of each name in the index
}

func targetsAmong(columns []*Column) targets {
	var known, sources []string
	for _, c := range columns {
		if c.SetAside == interventionsRole || c.SetAside == countsRole {
			continue
		}
		for _, name := range slices.Compact([]string{c.Recipe.Name, c.Recipe.Source}) {
			if i := slices.Index(known, name); i < 0 {
				known, sources = append(known, name), append(sources, c.Recipe.Source)
			} else if name == c.Recipe.Source { // the cells were written for the file's names
				sources[i] = name
			}
		}
	}
	return targets{names.NewIndex(known), sources}
}

func (t targets) in(cell string) (sources []string, err error) {
	if v, found := t.index.Exactly(cell); found {
		return []string{t.sources[v]}, nil
	}
	if table.IsMissingMark(cell) {
		return nil, nil
	}
	for name := range strings.SplitSeq(cell, ";") {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		v, err := t.index.Find(name)
		if err != nil {
			return nil, err
		}
		sources = append(sources, t.sources[v])
	}
	return sources, nil
}

// readExperiments returns, by source, the rows in which a column was set. Rows that count no case are left out.
func (t *Table) readExperiments(by *source, columns []*Column, cases []int32) (map[string][]bool, error) {
	targets, set, read := targetsAmong(columns), map[string][]bool{}, map[string][]string{}
	row, kept := 0, 0
	for cell := range by.inOrder {
		sources, known := read[cell]
		if !known {
			var err error
			if sources, err = targets.in(cell); err != nil {
				return nil, fault.OnLine(t.lineOf(row), fmt.Errorf("in “%s”, %w. Name the variables that were set, with “;” between, or leave the cell blank", by.name, err))
			}
			read[cell] = sources
		}
		if row++; cases != nil && cases[row-1] == 0 {
			continue
		}
		for _, source := range sources {
			if set[source] == nil {
				set[source] = make([]bool, t.Rows)
			}
			set[source][kept] = true
		}
		kept++
	}
	for source, rows := range set {
		set[source] = rows[:kept]
	}
	return set, nil
}

// setRows returns the rows in which a column, or one of its indicators, was set.
func (c *Column) setRows(set map[string][]bool) []bool {
	rows := slices.Clone(set[c.Recipe.Source])
	for _, indicator := range c.Indicators {
		if rows == nil {
			rows = slices.Clone(set[indicator.Source])
		}
		for row, isSet := range set[indicator.Source] {
			rows[row] = rows[row] || isSet
		}
	}
	return rows
}

// guessInterventions finds a column whose cells are all blank or names of other columns.
func (t *Table) guessInterventions() *source {
	named := map[string]*source{}
	for _, s := range t.sources {
		named[strings.ToLower(s.name)] = s
	}
	for _, s := range t.sources {
		telling := false
		fits := func(word Spelling) bool {
			return word.Text == "" || table.IsMissingMark(word.Text) || all(strings.Split(strings.ToLower(word.Text), ";"), func(name string) bool {
				_, isNumber := table.ParseNumber(name, '.')
				other := named[strings.TrimSpace(name)]
				telling = true
				return other != nil && other != s && !isNumber
			})
		}
		if all(s.words, fits) && telling {
			return s
		}
	}
	return nil
}
