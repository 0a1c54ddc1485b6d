package belieffile

import (
	"io"
	"slices"
)

// answerColumns are those that a questionnaire writes, before any lag.
var answerColumns = []string{"from", "to", "forward", "reverse", "none", "expert", "kind", "sign", "note"}

// Answered returns the names that a returned questionnaire speaks of, and nil for any other file.
// A questionnaire writes its own header, and in each row the same expert and the kind of belief.
func Answered(source *io.SectionReader, encoding string) (subjects []string) {
	s, err := readSheet(source, encoding, wholeSheet)
	if err != nil || !s.has(answerColumns...) {
		return nil
	}
	var experts []string
	for _, row := range s.rows {
		switch expert := s.cell(row, "expert"); {
		case s.isKind(row, versionKind):
		case expert != "" && (s.isKind(row, directKind) || s.isKind(row, pathKind)):
			experts, subjects = append(experts, expert), append(subjects, s.cell(row, "from"), s.cell(row, "to"))
		default:
			return nil
		}
	}
	if len(slices.Compact(experts)) != 1 {
		return nil
	}
	return subjects
}
