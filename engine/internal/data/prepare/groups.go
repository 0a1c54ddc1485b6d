package prepare

import (
	"regexp"
	"slices"

	"credence/engine/internal/base/words"
	"credence/engine/internal/data/table"
)

// fewestGroups is how many values an ID needs to be taken for groups. With fewer it is a code, such as that of a treatment.
const fewestGroups = 5

const subjects = `patient|subject|participant|respondent|person|household|animal|plot|cluster`

var (
	idName = regexp.MustCompile(`(^|[^\pL])(?i:id|uuid)$|\p{Ll}I[dD]$|^(?i:id[ _.]|u?subjid$|pid$)|编号|` +
		`^(?i:(` + subjects + `|site|school|record)[ _.]?(id|no\.?|nr\.?|number|code|#))$`)
	subjectName = regexp.MustCompile(`^(?i:` + subjects + `)$`)
)

// grouping is a column read as groups. A row whose cell is missing is a group by itself.
type grouping struct {
	by      *source // nil if the whole table is one group
	of      []int32
	sizes   []int
	unknown int // rows
}

func isBlank(cell string) bool { return cell == "" || table.IsMissingMark(cell) }

// groups reads the column once.
func (s *source) groups() *grouping {
	if s.grouping != nil {
		return s.grouping
	}
	g, known := &grouping{by: s, of: make([]int32, 0, s.rows)}, map[string]int32{}
	for cell := range s.inOrder {
		group, isKnown := known[cell]
		if !isKnown {
			group, g.sizes = int32(len(g.sizes)), append(g.sizes, 0)
			if isBlank(cell) {
				g.unknown++
			} else {
				known[cell] = group
			}
		}
		g.of = append(g.of, group)
		g.sizes[group]++
	}
	s.grouping = g
	return g
}

// whole is the grouping of a table that has no groups.
func (t *Table) whole() *grouping {
	if t.ungrouped == nil {
		t.ungrouped = &grouping{of: make([]int32, t.Rows), sizes: []int{t.Rows}}
	}
	return t.ungrouped
}

// isRepeatingID goes by the name. A bare word such as "subject" may also head a few categories.
func (s *source) isRepeatingID() bool {
	if !idName.MatchString(s.name) && (!subjectName.MatchString(s.name) || len(s.words) <= fewNumbers) {
		return false
	}
	return len(s.groups().sizes) < s.rows-s.groups().unknown
}

// isUsual reports whether the groups are enough, nearly all known, and mostly of several rows.
func (g *grouping) isUsual() bool {
	single := 0
	for _, size := range g.sizes {
		if size == 1 {
			single++
		}
	}
	rows, count := len(g.of), len(g.sizes)
	return count >= fewestGroups && 10*g.unknown <= rows && (rows >= 2*count || 3*single <= count)
}

// order lists the rows group by group, each in the file's order.
func (g *grouping) order() []int32 {
	next, order := make([]int, len(g.sizes)), make([]int32, len(g.of))
	for group, size := range g.sizes[:len(g.sizes)-1] {
		next[group+1] = next[group] + size
	}
	for row, group := range g.of {
		order[next[group]] = int32(row)
		next[group]++
	}
	return order
}

// isRenamedBy reports whether a column of many categories is only another name for each group.
func (g *grouping) isRenamedBy(c *Column) bool {
	if c.Recipe.Kind != category || len(c.States) != len(g.sizes) || len(c.States) <= fewNumbers || c.Missing > 0 || len(c.codes) != len(g.of) {
		return false
	}
	states := slices.Repeat([]int{-1}, len(g.sizes))
	for row, group := range g.of {
		if states[group] >= 0 && states[group] != int(c.codes[row]) {
			return false
		}
		states[group] = int(c.codes[row])
	}
	return true
}

// describe completes a sentence about the column.
func (g *grouping) describe() string {
	text := "puts the rows in " + words.Counted(len(g.sizes), "group") + ", each with levels of its own"
	if g.unknown > 0 {
		text += ". Where it is missing (" + words.Counted(g.unknown, "row") + "), a row is a group by itself"
	}
	return text
}
