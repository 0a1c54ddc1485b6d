package belieffile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/table"
)

// strength is a word for the probabilities of an arc, its reverse and no link.
type strength struct {
	word                   string
	forward, reverse, none float64
}

// strengths are the page's too. Below “possible” a word doubts the link, and the two directions share its probability.
var strengths = []strength{
	{"certain", 1, 0, 0},
	{"very likely", 0.95, 0.025, 0.025},
	{"likely", 0.8, 0.1, 0.1},
	{"possible", 0.5, 0.25, 0.25},
	{"unlikely", 0.1, 0.1, 0.8},
	{"very unlikely", 0.025, 0.025, 0.95},
	{"never", 0, 0, 1},
}

// plainly drops letter case and spare blanks.
func plainly(cell string) string { return strings.Join(strings.Fields(strings.ToLower(cell)), " ") }

// strength returns the word in a cell, or nil.
func (s *sheet) strength(row table.Record, column string) *strength {
	word := plainly(s.cell(row, column))
	i := slices.IndexFunc(strengths, func(known strength) bool { return known.word == word })
	if i < 0 {
		return nil
	} else if s.claim(row).Lag > 0 {
		return strengths[i].lagged()
	}
	return &strengths[i]
}

// probability reads a number or a word.
func (s *sheet) probability(row table.Record, column string) (float64, error) {
	if word := s.strength(row, column); word != nil {
		return word.forward, nil
	}
	p, err := s.number(row, column)
	if err != nil {
		known := strings.Join(lists.Map(strengths, func(known strength) string { return known.word }), ", ")
		return 0, fault.OnLine(row.Line, fmt.Errorf("“%.40s” under %s is not a number, nor one of %s",
			s.cell(row, column), s.written[slices.Index(s.header, column)], known))
	}
	return p, nil
}

var signs = map[string]string{
	"": "", "raises": "raises", "increases": "raises", "positive": "raises", "+": "raises",
	"lowers": "lowers", "decreases": "lowers", "negative": "lowers", "-": "lowers", "−": "lowers",
}

// gloss is what a row adds to its claim.
type gloss struct{ sign, note string }

// glosses holds that of each claim.
type glosses map[claim]gloss

// glosses also refuses a lag that cannot be read, and a row of an unknown kind, which may be a slip for a path.
func (s *sheet) glosses(rows []table.Record) (glosses, error) {
	all, kinds := glosses{}, []string{"", directKind, pathKind, confoundedKind, selectedKind}
	ownKinds, ownSigns := s.isUsersOwn(rows, "kind", kinds), s.isUsersOwn(rows, "sign", slices.Collect(maps.Keys(signs)))
	for _, row := range rows {
		if _, err := s.lag(row); err != nil {
			return nil, err
		}
		if kind := s.cell(row, "kind"); !ownKinds && !table.IsMissingMark(kind) && !slices.Contains(kinds, plainly(kind)) {
			return nil, fault.OfLine(row.Line, "has “%.40s” under kind. Give direct or path, or leave it empty", kind)
		}
		written := s.cell(row, "sign")
		sign, known := signs[plainly(written)]
		if !known && !ownSigns && !table.IsMissingMark(written) {
			return nil, fault.OfLine(row.Line, "has “%.40s” under sign. Give raises or lowers, or leave it empty", written)
		}
		all[s.claim(row)] = gloss{sign, s.cell(row, "note")}
	}
	return all, nil
}

// isUsersOwn reports whether a column has another meaning than ours, as it may in a sheet of the user's
// own making: none of its cells is one of the words, or a slip for one.
func (s *sheet) isUsersOwn(rows []table.Record, column string, words []string) bool {
	isOurs := func(row table.Record) bool {
		cell := plainly(s.cell(row, column))
		return cell != "" && slices.ContainsFunc(words, func(word string) bool { return levenshtein.ComputeDistance(cell, word) <= min(len(word)/2, 2) })
	}
	isOldForm := slices.ContainsFunc(s.written, func(name string) bool { return plainly(name) == "forward" || plainly(name) == "prob" })
	return isOldForm && !slices.ContainsFunc(rows, isOurs)
}

// onto gives a belief the notes of the rows about its pair, and the sign of the row in its likelier direction, if there are two.
func (g glosses) onto(b Belief) Belief {
	c := b.claim()
	own := g[c]
	back, both := g[c.reversed()]
	if b.Sign = own.sign; both && b.Reverse >= b.Forward {
		if b.Sign = back.sign; b.Reverse == b.Forward {
			b.Sign = cmp.Or(own.sign, back.sign)
		}
	}
	b.Note = strings.Join(slices.DeleteFunc(slices.Compact([]string{own.note, back.note}), func(note string) bool { return note == "" }), "; ")
	return b
}
