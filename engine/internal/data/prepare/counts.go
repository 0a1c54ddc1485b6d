package prepare

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
)

// maxIncompleteCases bounds the cases with a missing cell in a table of counts, each of which needs a row.
const maxIncompleteCases = 100_000

var (
	frequencyName   = regexp.MustCompile(`(?i)^(freq|frequency)$`)
	countsName      = regexp.MustCompile(`(?i)^(freq|frequency|counts?|n)$`)
	maybeCountsName = regexp.MustCompile(`(?i)(^|[^\pL])(freq|frequency|counts?|n|cases|weights?|wt|total)$`)
)

// weighing is a table as its column of counts makes it.
type weighing struct {
	by      *source
	decimal string
	cases   []int32 // how many cases each of the file's rows stands for
	total   int
	sources []*source // the columns, without the rows whose count is 0
}

// weigh reads a column of counts, and keeps the latest result.
func (t *Table) weigh(by *source, decimal string) (*weighing, error) {
	if w := t.weighing; w != nil && w.by == by && w.decimal == decimal {
		return w, nil
	}
	cases, err := t.readCounts(by, decimal)
	if err != nil {
		return nil, err
	}
	w, kept := &weighing{by: by, decimal: decimal, cases: cases}, slices.DeleteFunc(slices.Clone(cases), func(n int32) bool { return n == 0 })
	for _, n := range kept {
		w.total += int(n)
	}
	for _, s := range t.sources {
		if s != by {
			s = s.weighed(cases, kept)
		}
		w.sources = append(w.sources, s)
	}
	t.weighing = w
	return w, nil
}

func (s *source) weighed(cases, kept []int32) *source {
	weighed := &source{cells: newCells(kept), name: s.name, description: s.description, declared: s.declared, unnamed: s.unnamed, first: s.first, semicolons: s.semicolons, unweighed: s, fileCases: cases}
	row := 0
	for cell := range s.inOrder {
		if cases[row] > 0 {
			weighed.add(cell)
		}
		row++
	}
	weighed.close()
	return weighed
}

func (t *Table) readCounts(by *source, decimal string) (cases []int32, err error) {
	p, total := &profile{source: by}, 0.0
	p.chooseDecimal(decimal)
	for cell := range by.inOrder {
		n, ok := table.ParseNumber(cell, p.decimal)
		if !ok || n.Unit != "" || n.Value < 0 || n.Value != math.Trunc(n.Value) {
			return nil, fault.OfLine(t.lineOf(len(cases)), "has %s in “%s”, which is no count of cases. Write a whole number, 0 or more", written(cell), by.name)
		}
		if total += n.Value; total > dataset.MaxCases {
			return nil, fault.OfLine(t.lineOf(len(cases)), "takes the counts in “%s” past %s cases, which is the limit. Scale them down", by.name, words.Count(dataset.MaxCases))
		}
		cases = append(cases, int32(n.Value))
	}
	if total == 0 {
		return nil, fmt.Errorf("every count in “%s” is 0, which leaves no case. Choose another column", by.name)
	}
	return cases, nil
}

// guessCounts finds a column that is named like counts and holds some, beside categories whose rows mostly differ.
// That is plain if its name says so and the rows are most of the categories' combinations. Where rows repeat, as when
// a second batch is appended, a count or an n may be what was measured in each replicate, so only a frequency is plain.
func (t *Table) guessCounts() (by *source, plain bool) {
	for _, s := range slices.Backward(t.sources) {
		if !maybeCountsName.MatchString(s.name) {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(t.sources), func(other *source) bool { return other == s || other.first && other.unnamed })
		if len(others) < 2 || slices.ContainsFunc(others, func(other *source) bool { return len(other.spilt) > 0 }) {
			continue
		}
		combinations, most := t.combinations(others)
		distinct, isFrequency := distinctRows(others), frequencyName.MatchString(s.name)
		differ, mostlyDiffer := distinct == t.Rows, 2*distinct > t.Rows
		covered, few := 2*float64(distinct) >= combinations && most < t.Rows, 2*most <= t.Rows
		if likely := differ && few || covered && (isFrequency || mostlyDiffer && countsName.MatchString(s.name)); !likely {
			continue
		}
		if _, err := t.readCounts(s, ""); err != nil {
			continue
		}
		if t.Layout.OlderGuesses {
			return s, covered && countsName.MatchString(s.name) && differ && few
		}
		return s, covered && (countsName.MatchString(s.name) && differ || isFrequency && mostlyDiffer)
	}
	return nil, false
}

// combinations returns how many rows the values of some columns allow, and the most values that one has. A gap is no value.
func (t *Table) combinations(sources []*source) (combinations float64, most int) {
	combinations = 1
	for _, s := range sources {
		values := 0
		for _, word := range s.words {
			if t.Layout.OlderGuesses || word.Text != "" && !table.IsMissingMark(word.Text) {
				values++
			}
		}
		combinations, most = combinations*float64(max(1, values)), max(most, values)
	}
	return combinations, most
}

func distinctRows(sources []*source) int {
	codes := lists.Map(sources, func(s *source) string { return strings.Join(s.coded, "") })
	seen, key := map[string]bool{}, make([]byte, len(sources))
	for row := range sources[0].rows {
		for i := range key {
			key[i] = codes[i][row]
		}
		seen[string(key)] = true
	}
	return len(seen)
}

// spread gives each case that has a missing cell a row of its own.
func spread(data *dataset.Dataset, incomplete []bool) (*dataset.Dataset, error) {
	var rows []int
	var cases []int32
	left := int32(maxIncompleteCases)
	for row, n := range data.Cases {
		if !incomplete[row] {
			rows, cases = append(rows, row), append(cases, n)
			continue
		}
		if left -= n; left < 0 {
			return nil, recipeError("more than %s of the counted cases have a missing cell, which is the limit. Make missing a state, or drop incomplete rows", words.Count(maxIncompleteCases))
		}
		for range n {
			rows, cases = append(rows, row), append(cases, 1)
		}
	}
	data = data.Pick(rows)
	data.Cases = cases
	return data, nil
}
