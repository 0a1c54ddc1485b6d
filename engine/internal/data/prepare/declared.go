package prepare

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/ordinal"
	"credence/engine/internal/data/table"
)

// declared is what the file knows of a column, and what was made of that.
type declared struct {
	table.Declared
	// codes holds the value behind each cell, where cells are labels or a few times. The values give their order.
	codes map[string]string
	// clocks holds the cells as they were written, where many times have become numbers.
	clocks *cells
	// isCoded says that the cells are codes for too many labels to be states. They are no numbers either.
	isCoded bool
}

// hasNumbers reports whether the file gave the column's numbers, so that their decimal mark is a point.
func (d *declared) hasNumbers() bool { return d.Kind.IsNumeric() || d.Kind.IsClock() }

// declare follows what the file knows, once all cells are in. It reports whether labels took the place of cells.
func (s *source) declare() (isLabelled bool) {
	switch {
	case s.declared.Kind.IsClock():
		s.readClocks()
	case len(s.declared.Labels) > 0 && s.declared.Kind != table.Dates:
		return s.readLabels()
	}
	return false
}

// readLabels puts each label in the place of its value, unless the values are measurements of which a few have one.
func (s *source) readLabels() bool {
	d, values, labelled := &s.declared, 0, 0
	for _, word := range s.words {
		if word.Text == "" {
			continue
		}
		if values++; d.Labels[word.Text] != "" {
			labelled++
		}
	}
	if labelled == 0 || d.Kind.IsNumeric() && values > fewNumbers && 2*labelled < values {
		return false
	}
	if d.isCoded = s.spilt != nil || values > dataset.MaxStates; d.isCoded {
		return false
	}
	uses := map[string]int{}
	for _, word := range s.words {
		uses[valueKey(cmp.Or(d.Labels[word.Text], word.Text), '.')]++
	}
	d.codes = map[string]string{}
	for i, word := range s.words {
		if word.Text == "" {
			continue
		}
		label := d.Labels[word.Text]
		if label != "" && uses[valueKey(label, '.')] > 1 { // different values stay different states
			label += " (" + word.Text + ")"
		}
		s.words[i].Text = cmp.Or(label, word.Text)
		d.codes[s.words[i].Text] = word.Text
	}
	if all(slices.Collect(maps.Keys(d.codes)), isPlainNumber) { // labels that are numbers speak for themselves
		d.codes, d.Labels = nil, nil
	}
	return true
}

func isPlainNumber(cell string) bool {
	_, ok := table.ParseNumber(cell, '.')
	return ok
}

// readClocks makes ordered answers of a few times, and numbers of many.
func (s *source) readClocks() {
	d, codes := &s.declared, map[string]string{}
	for _, word := range s.words {
		if number, ok := d.inUnits(word.Text); ok {
			codes[word.Text] = number
		}
	}
	if len(codes) <= fewNumbers {
		d.codes = codes
		return
	}
	d.clocks, s.cells = s.cells, newCells(nil)
	for cell := range d.clocks.inOrder {
		if number, ok := d.inUnits(cell); ok {
			cell = number
		} else if table.IsQuantity(cell, '.') { // its unit is not known
			cell += " (no time)"
		}
		s.add(cell)
	}
	s.close()
}

// inUnits writes a time as a number of hours or seconds.
func (d *declared) inUnits(cell string) (number string, ok bool) {
	x, ok := table.ParseClock(cell)
	if d.Kind == table.Hours {
		x /= 60 * 60
	}
	return table.Tidied(x), ok
}

// otherForm returns the value behind a label or a time, or the label of a value, or "".
func (d *declared) otherForm(cell string) string {
	if number, ok := d.inUnits(cell); ok && d.Kind.IsClock() {
		return number
	}
	return cmp.Or(d.Labels[cell], d.codes[cell])
}

// asWritten returns the cells that a copy of the table should have.
func (s *source) asWritten() *cells { return cmp.Or(s.declared.clocks, s.cells) }

// hasNumericCodes reports whether the column can be read as the numbers behind its cells.
func (d *declared) hasNumericCodes() bool { return len(d.codes) > 0 && d.hasNumbers() }

// asNumbers returns the column with the numbers behind those of its cells that are not missing.
func (p *profile) asNumbers() *source {
	s := *p.source
	s.cells = new(*s.cells)
	s.words = lists.Map(s.words, func(word Spelling) Spelling {
		if code, ok := s.declared.codes[word.Text]; ok && !p.isMissing(word.Text) {
			word.Text = code
		}
		return word
	})
	return &s
}

// sortByCodes puts the values in the file's order. Any without a code come last.
func (p *profile) sortByCodes() {
	slices.SortStableFunc(p.values, func(a, b value) int {
		x, isX := p.numberBehind(a)
		y, isY := p.numberBehind(b)
		if p.declared.hasNumbers() && isX != isY {
			return map[bool]int{true: -1, false: 1}[isX]
		}
		return cmp.Or(cmp.Compare(x, y), strings.Compare(p.codeOf(a), p.codeOf(b)))
	})
}

func (p *profile) codeOf(v value) string { return p.declared.codes[v.spellings[0].Text] }

func (p *profile) numberBehind(v value) (x float64, ok bool) {
	n, ok := table.ParseNumber(p.codeOf(v), '.')
	return n.Value, ok
}

// arrangeCoded reports whether values in the file's order are ranks: times, a variable that is declared ordinal, a scale
// with words at a few of its points, or words of degree. Those are put in order if their codes are not, as alphabetical ones are not.
func (p *profile) arrangeCoded() bool {
	if p.declared.Kind.IsClock() {
		return all(p.values, func(v value) bool { return p.codeOf(v) != "" })
	}
	if p.declared.Ordered || p.isSparselyLabelledScale() {
		return true
	}
	order := ordinal.Order(lists.Map(p.values, func(v value) string { return v.name }))
	if !slices.IsSorted(order) && !slices.IsSortedFunc(order, func(a, b int) int { return b - a }) {
		p.values = lists.Map(order, func(i int) value { return p.values[i] })
	}
	return order != nil
}

// isSparselyLabelledScale reports whether the codes count up with no gap, and a third or more have no label.
func (p *profile) isSparselyLabelledScale() bool {
	bare := 0
	for i, v := range p.values {
		first, _ := p.numberBehind(p.values[0])
		if x, ok := p.numberBehind(v); !ok || x != first+float64(i) {
			return false
		}
		if p.codeOf(v) == v.name {
			bare++
		}
	}
	return 3*bare >= len(p.values)
}

// noteDeclared says what the cells no longer show.
func (c *Column) noteDeclared(p *profile) {
	d, isNumber := &p.declared, c.Recipe.Kind == number
	if d.Missing != nil {
		c.notef("has %s, which the file declares missing.", quoted(slices.Sorted(slices.Values(d.Missing))))
	}
	switch {
	case d.Kind == table.Percentages:
		c.notef("holds percentages, which are read as their values: 5%% is 0.05.")
	case d.Kind.IsClock() && (isNumber || d.clocks != nil):
		c.notef("holds times, which are read in %s.", d.Kind)
	case len(d.Labels) > 0 && isNumber:
		labelled := tally{}
		for cell, count := range p.counted {
			if label := d.Labels[cell]; label != "" && !p.isMissing(cell) {
				labelled.add(cell+" = "+label, count)
			}
		}
		if len(labelled) > 0 {
			c.notef("is read by its numbers, though some have labels: %s. If one means “no answer”, make it missing.", quoted(texts(labelled.sorted())))
		}
	}
}
