package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/lists"
	"credence/engine/internal/names"
	"credence/engine/internal/table"
)

// sheet is a small table whose columns go by name.
type sheet struct {
	header []string // in lower case
	rows   []table.Record
}

// openSheet reads the header alone.
func openSheet(source io.Reader, encoding string) (*sheet, *table.Reader, error) {
	reader, err := table.Open(source, table.Layout{Encoding: encoding, Header: new(true), SecondHeader: new(false)})
	if err != nil {
		return nil, nil, err
	}
	return &sheet{header: lists.Map(reader.Header, strings.ToLower)}, reader, nil
}

func readSheet(source io.Reader, encoding string) (*sheet, error) {
	s, reader, err := openSheet(source, encoding)
	if err != nil {
		return nil, err
	}
	return s, reader.Rows(func(record table.Record) error {
		if !slices.Equal(record.Cells, reader.Header) { // files joined end to end repeat it
			s.rows = append(s.rows, table.Record{Line: record.Line, Cells: lists.Map(record.Cells, table.Unguard)})
		}
		return nil
	})
}

func (s *sheet) has(columns ...string) bool {
	return !slices.ContainsFunc(columns, func(column string) bool { return !slices.Contains(s.header, column) })
}

// cell returns "" where the sheet has no such column.
func (s *sheet) cell(row table.Record, column string) string {
	if i := slices.Index(s.header, column); i >= 0 {
		return row.Cells[i]
	}
	return ""
}

func (s *sheet) arc(row table.Record) Arc { return Arc{s.cell(row, "from"), s.cell(row, "to")} }

// number reads 0.8, 0,8 and 80% alike.
func (s *sheet) number(row table.Record, column string) (float64, error) {
	text, percent := strings.CutSuffix(s.cell(row, column), "%")
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil {
		return 0, fmt.Errorf("line %d: “%s” under %s is not a number", row.Line, s.cell(row, column), column)
	}
	if percent {
		value /= 100
	}
	return value, nil
}

// parser returns what reads the sheet as knowledge, or nil if it is something else.
func (s *sheet) parser() func(*sheet, names.Index) (Knowledge, error) {
	switch {
	case s.has("from", "to", "forward", "reverse", "none"):
		return parseBeliefs
	case s.has("from", "to", "prob"):
		return parseArcProbabilities
	case s.has("variable", "tier"):
		return parseTiers
	default:
		return nil
	}
}

// ReadKnowledge reads a CSV file of beliefs or of tiers, or a knowledge file of Tetrad.
func (e *Engine) ReadKnowledge(ctx context.Context, request KnowledgeFile) (Knowledge, error) {
	knowledge, err := read(e, request.File, func(source *io.SectionReader) (Knowledge, error) {
		if tetradStart.MatchString(opening(source)) {
			return readTetrad(source, names.NewIndex(request.Variables))
		}
		s, err := readSheet(source, request.Encoding)
		if err != nil {
			return Knowledge{}, err
		}
		if s.parser() == nil {
			return Knowledge{}, errors.New("the header must be from,to,forward,reverse,none for beliefs, or variable,tier for tiers")
		}
		return s.parser()(s, names.NewIndex(request.Variables))
	})
	if err != nil {
		return Knowledge{}, err
	}
	_, err = e.Check(ctx, CheckRequest{request.Variables, knowledge})
	return knowledge, err
}

func parseBeliefs(s *sheet, n names.Index) (Knowledge, error) {
	knowledge, valid := noKnowledge(), newBeliefList(n)
	for _, row := range s.rows {
		forward, err1 := s.number(row, "forward")
		reverse, err2 := s.number(row, "reverse")
		none, err3 := s.number(row, "none")
		if err := cmp.Or(err1, err2, err3); err != nil {
			return knowledge, err
		}
		arc := s.arc(row)
		if err := knowledge.accept(valid, row.Line, Belief{arc.From, arc.To, forward, reverse, none, s.cell(row, "expert")}); err != nil {
			return knowledge, err
		}
	}
	return knowledge, nil
}

// parseArcProbabilities reads bnlearn's from,to,prob. A direction that an expert
// does not state shares what is left equally with "no link".
func parseArcProbabilities(s *sheet, n names.Index) (Knowledge, error) {
	type claim struct {
		Arc
		expert string
	}
	stated := map[claim]float64{}
	for _, row := range s.rows {
		p, err := s.number(row, "prob")
		if err != nil {
			return Knowledge{}, err
		}
		c := claim{s.arc(row), s.cell(row, "expert")}
		if _, repeated := stated[c]; repeated {
			return Knowledge{}, fmt.Errorf("line %d: %s → %s already has a probability. Keep one", row.Line, c.From, c.To)
		}
		stated[c] = p
	}
	knowledge, valid, paired := noKnowledge(), newBeliefList(n), map[claim]bool{}
	for _, row := range s.rows {
		c := claim{s.arc(row), s.cell(row, "expert")}
		if paired[c] {
			continue
		}
		opposite := claim{Arc{c.To, c.From}, c.expert}
		reverse, both := stated[opposite]
		if !both {
			reverse = (1 - stated[c]) / 2
		}
		paired[opposite] = true
		b := Belief{c.From, c.To, stated[c], reverse, max(0, 1-(stated[c]+reverse)), c.expert}
		if err := knowledge.accept(valid, row.Line, b); err != nil {
			return knowledge, err
		}
	}
	return knowledge, nil
}

// accept adds a valid belief, with its variables spelt as the table spells them.
func (k *Knowledge) accept(valid *beliefList, line int, b Belief) error {
	if err := valid.add(b); err != nil {
		return fmt.Errorf("line %d: %w", line, err)
	}
	arc := nameArc(valid.names, valid.list[len(valid.list)-1].Pair)
	b.From, b.To = arc.From, arc.To
	k.Beliefs = append(k.Beliefs, b)
	return nil
}

func parseTiers(s *sheet, n names.Index) (Knowledge, error) {
	members := map[float64][]string{}
	for _, row := range s.rows {
		v, err := n.Find(s.cell(row, "variable"))
		if err != nil {
			return Knowledge{}, fmt.Errorf("line %d: %w", row.Line, err)
		}
		tier, err := s.number(row, "tier")
		if err != nil {
			return Knowledge{}, err
		}
		members[tier] = append(members[tier], n.List[v])
	}
	knowledge := noKnowledge()
	knowledge.Tiers = lists.Map(slices.Sorted(maps.Keys(members)), func(tier float64) []string { return members[tier] })
	return knowledge, nil
}

func noKnowledge() Knowledge { return Knowledge{Beliefs: []Belief{}, Tiers: [][]string{}} }

// WriteBeliefs returns the beliefs as CSV that ReadKnowledge reads back unchanged.
func (*Engine) WriteBeliefs(_ context.Context, knowledge Knowledge) (Text, error) {
	rows := [][]string{{"from", "to", "forward", "reverse", "none", "expert"}}
	width := len(rows[0]) - 1
	number := func(p float64) string { return strconv.FormatFloat(p, 'g', -1, 64) }
	for _, b := range knowledge.Beliefs {
		rows = append(rows, []string{b.From, b.To, number(b.Forward), number(b.Reverse), number(b.None), b.Expert})
		if b.Expert != "" {
			width = len(rows[0])
		}
	}
	return csvText(slices.Values(lists.Map(rows, func(row []string) []string { return row[:width] })))
}
