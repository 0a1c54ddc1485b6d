package prepare

import (
	"math"
	"strings"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
)

// fewNumbers is the most different numbers that are taken as ordered answers.
const fewNumbers = 10

// profile is what a column's cells look like, before any choice of kind.
type profile struct {
	*source
	isMissing func(cell string) bool
	marks     tally   // the missing cells
	present   int     // cells that are not missing
	spellings tally   // how the present cells are written; only the first spellings if there are many
	many      bool    // there are more spellings than a tally holds
	values    []value // the spellings, grouped and in order

	decimal   byte
	doubtful  string // a cell that the other decimal mark reads differently, if the column fits both
	numbers   int    // cells that are numbers
	limited   int    // cells such as <0.5, which do not count as numbers
	fractions bool   // whether some of the numbers are not whole
	low, high float64
	units     tally
	dates     bool
}

func newProfile(s *source, recipe ColumnRecipe) *profile {
	p := &profile{source: s, marks: tally{}, spellings: tally{}, units: tally{}, low: math.Inf(1), high: math.Inf(-1)}
	p.chooseDecimal(recipe.Decimal)
	p.chooseMarks(recipe)
	for cell, count := range s.counted {
		if p.isMissing(cell) {
			p.marks.add(cell, count)
			continue
		}
		p.present += count
		p.many = p.many || !p.spellings.add(cell, count)
		if n, ok := table.ParseNumber(cell, p.decimal); ok {
			p.numbers += count
			p.low, p.high, p.fractions = min(p.low, n.Value), max(p.high, n.Value), p.fractions || n.Value != math.Trunc(n.Value)
			if n.Unit != "" {
				p.units.add(n.Unit, count)
			}
		} else if _, ok := table.ParseLimit(cell, p.decimal); ok {
			p.limited += count
		}
	}
	p.values = group(p.spellings, p.decimal, recipe.KeepSpellings)
	p.dates = !p.numeric() && (s.declared.Kind == table.Dates && p.present > 0 || mostlyDates(p.spellings))
	return p
}

// chooseDecimal takes the mark under which more cells are numbers, unless the file gave the numbers themselves.
func (p *profile) chooseDecimal(chosen string) {
	if p.declared.hasNumbers() {
		p.decimal = '.'
		_, p.doubtful = p.weighMarks()
		return
	}
	lead, doubtful := 0, ""
	if chosen == "" {
		lead, doubtful = p.weighMarks()
	}
	if lead == 0 && (p.semicolons || strings.Contains(doubtful, ",")) {
		p.doubtful = doubtful
	}
	if p.decimal = '.'; chosen == "comma" || lead > 0 || p.doubtful != "" && p.semicolons {
		p.decimal = ','
	}
}

// weighMarks returns how many more cells are numbers with a decimal comma than with a point, and one that is with both.
func (p *profile) weighMarks() (lead int, doubtful string) {
	const decisive = 1000 // cells that fit one mark alone
	marks := ".,"
	if p.declared.hasNumbers() { // only text among them is in doubt
		marks = ","
	}
	for cell := range p.counted {
		if max(lead, -lead) == decisive {
			break
		}
		if !strings.ContainsAny(cell, marks) {
			continue
		}
		switch point, comma := table.IsQuantity(cell, '.'), table.IsQuantity(cell, ','); {
		case point && comma:
			doubtful = max(doubtful, cell)
		case point:
			lead--
		case comma:
			lead++
		}
	}
	return lead, doubtful
}

// numeric reports whether nearly all cells are numbers, or limits beside them.
func (p *profile) numeric() bool { return p.numbers > 0 && 10*(p.numbers+p.limited) >= 9*p.present }

// mostlyNumeric is the same for more than half of the cells.
func (p *profile) mostlyNumeric() bool { return p.numbers > 0 && 2*(p.numbers+p.limited) > p.present }

// whole reports whether all cells are bare whole numbers.
func (p *profile) whole() bool { return p.numbers == p.present && !p.fractions && len(p.units) == 0 }

func (p *profile) kinds() (kinds []string) {
	if !p.many && len(p.values) > 0 && len(p.values) <= dataset.MaxStates {
		kinds = append(kinds, category)
	}
	if p.mostlyNumeric() && !p.declared.isCoded || p.present > 0 && p.declared.hasNumericCodes() {
		kinds = append(kinds, number)
	}
	if p.dates {
		kinds = append(kinds, date)
	}
	return kinds
}

func (p *profile) usualKind() string {
	distinct, numbers, words := len(p.values), 0, 0
	for _, v := range p.values {
		if v.order == "" {
			numbers++
		} else if !table.IsQuantity(v.name, p.decimal) {
			words++
		}
	}
	measured := p.fractions && distinct > fewNumbers/2 && 2*distinct > p.present-p.limited // in a tiny table
	switch {
	case p.declared.codes != nil || p.declared.isCoded:
		return category
	case p.dates:
		return date
	case p.numeric() && (numbers > fewNumbers || measured || p.many),
		p.mostlyNumeric() && distinct > 2*fewNumbers && words <= 3: // measurements, and a word such as "unknown"
		return number
	default:
		return category
	}
}
