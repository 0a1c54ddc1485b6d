package prepare

import (
	"slices"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/table"
)

// chooseMarks settles which cells are missing.
func (p *profile) chooseMarks(recipe ColumnRecipe) {
	var isMark func(cell string) bool
	if recipe.MissingMarks != nil {
		isMark = p.among(*recipe.MissingMarks)
	} else {
		isMark = p.usualMarks(recipe.States)
	}
	isAdded, isDenied := p.among(recipe.AlsoMissing), p.among(recipe.NotMissing)
	p.isMissing = func(cell string) bool { return cell == "" || isAdded(cell) || isMark(cell) && !isDenied(cell) }
}

// among returns a test for any spelling of the marks.
func (p *profile) among(marks []string) func(cell string) bool {
	keys := lists.Map(marks, func(mark string) string { return valueKey(strings.TrimSpace(mark), p.decimal) })
	return func(cell string) bool { return len(keys) > 0 && slices.Contains(keys, valueKey(cell, p.decimal)) }
}

// usualMarks spares what the user has made a state of. A dash or a dot is missing only among numbers, since
// among words it may mean "negative". A star is a value beside more stars, or alone, as a rating or a tick.
func (p *profile) usualMarks(wishes []StateRecipe) func(cell string) bool {
	isDash := func(cell string) bool {
		return cell == "-" || cell == "." || cell == "--" || cell == "–" || cell == "—"
	}
	numbers, words, rated := 0, 0, false
	for _, word := range p.words {
		if table.IsQuantity(word.Text, p.decimal) {
			numbers++
		} else if word.Text != "" && !isDash(word.Text) && !table.IsMissingMark(word.Text) {
			words, rated = words+1, rated || strings.Trim(word.Text, "*") == ""
		}
	}
	spared := map[string]bool{"*": rated || numbers+words == 0}
	for label := range p.declared.codes { // the file would have declared it missing
		spared[label] = true
	}
	for _, wish := range wishes {
		for _, value := range wish.Values {
			spared[value] = true
		}
	}
	amongNumbers := numbers > 9*words
	return func(cell string) bool {
		return (amongNumbers && isDash(cell) || table.IsMissingMark(cell)) && !spared[cell]
	}
}

// reportMissing notes the cells that were read as missing, and completes the recipe's list of marks.
func (c *Column) reportMissing(p *profile, unread tally) {
	r := &c.Recipe
	written := slices.DeleteFunc(texts(p.marks.sorted()), func(mark string) bool { return mark == "" })
	marks := slices.DeleteFunc(slices.Clone(written), p.among(r.AlsoMissing))
	if r.MissingMarks != nil {
		marks = slices.DeleteFunc(append([]string{}, *r.MissingMarks...), p.among(slices.Concat(r.AlsoMissing, r.NotMissing)))
	}
	r.MissingMarks = new(append(marks, r.AlsoMissing...))
	if len(written) > 0 {
		c.notef("has %s, read as missing.", quoted(written))
	}
	if len(unread) > 0 {
		c.notef("has cells that are no %s (%s), read as missing.", r.Kind, quoted(texts(unread.sorted())))
	}
	c.Marks = slices.Concat(p.marks.sorted(), unread.sorted())
}
