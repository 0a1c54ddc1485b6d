package belieffile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/dag"
	"credence/engine/internal/fault"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
	"credence/engine/internal/table"
)

// parser returns what reads the sheet as knowledge, or nil if it is something else.
func (s *sheet) parser() func(*sheet, Reader) (Knowledge, error) {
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

func parseBeliefs(s *sheet, r Reader) (Knowledge, error) {
	confounded, err := s.takeConfounded(r, "forward", "reverse", "none")
	if err != nil {
		return Knowledge{}, err
	}
	knowledge := Knowledge{Confounded: confounded}
	for _, row := range s.rows {
		forward, err1 := s.number(row, "forward")
		reverse, err2 := s.number(row, "reverse")
		none, err3 := s.number(row, "none")
		if err := cmp.Or(err1, err2, err3); err != nil {
			return knowledge, err
		}
		arc := s.arc(row)
		if err := knowledge.accept(r, row.Line, Belief{arc.From, arc.To, forward, reverse, none, s.cell(row, "expert")}); err != nil {
			return knowledge, err
		}
	}
	return knowledge, nil
}

// parseArcProbabilities reads bnlearn's from,to,prob. A direction that an expert
// does not state shares what is left equally with "no link".
func parseArcProbabilities(s *sheet, r Reader) (Knowledge, error) {
	type claim struct {
		names.Arc
		expert string
	}
	confounded, err := s.takeConfounded(r, "prob")
	if err != nil {
		return Knowledge{}, err
	}
	stated := map[claim]float64{}
	for _, row := range s.rows {
		p, err := s.number(row, "prob")
		if err != nil {
			return Knowledge{}, err
		}
		c := claim{s.arc(row), s.cell(row, "expert")}
		if _, repeated := stated[c]; repeated {
			return Knowledge{}, fault.OnLine(row.Line, fmt.Errorf("%s → %s already has a probability. Keep one", c.From, c.To))
		}
		stated[c] = p
	}
	knowledge, paired := Knowledge{Confounded: confounded}, map[claim]bool{}
	for _, row := range s.rows {
		c := claim{s.arc(row), s.cell(row, "expert")}
		if paired[c] {
			continue
		}
		opposite := claim{names.Arc{From: c.To, To: c.From}, c.expert}
		reverse, both := stated[opposite]
		if !both {
			reverse = (1 - stated[c]) / 2
		}
		paired[opposite] = true
		b := Belief{c.From, c.To, stated[c], reverse, max(0, 1-(stated[c]+reverse)), c.expert}
		if err := knowledge.accept(r, row.Line, b); err != nil {
			return knowledge, err
		}
	}
	return knowledge, nil
}

// confoundedKind, in the column kind, says that a pair may share an unmeasured cause.
const confoundedKind = "confounded"

// takeConfounded returns the confounded pairs, and drops their rows unless these also give probabilities.
func (s *sheet) takeConfounded(r Reader, probabilities ...string) ([]names.Arc, error) {
	var pairs []dag.Arc
	var beliefs []table.Record
	for _, row := range s.rows {
		isConfounded := strings.EqualFold(s.cell(row, "kind"), confoundedKind)
		if isConfounded {
			pair, err := r.Variables.FindPair(s.arc(row))
			if err != nil {
				return nil, fault.OnLine(row.Line, err)
			}
			pairs = append(pairs, pair)
		}
		if !isConfounded || slices.ContainsFunc(probabilities, func(column string) bool { return s.cell(row, column) != "" }) {
			beliefs = append(beliefs, row)
		}
	}
	s.rows = beliefs
	return r.Variables.Arcs(dag.Pairs(pairs)...), nil
}

// accept adds a valid belief, with its variables spelt as the table spells them.
func (k *Knowledge) accept(r Reader, line int, b Belief) error {
	pair, err := r.Variables.FindArc(names.Arc{From: b.From, To: b.To})
	if err = cmp.Or(err, r.Vet(b)); err != nil {
		return fault.OnLine(line, err)
	}
	b.From, b.To = r.Variables.List[pair.From], r.Variables.List[pair.To]
	k.Beliefs = append(k.Beliefs, b)
	return nil
}

func parseTiers(s *sheet, r Reader) (Knowledge, error) {
	members := map[float64][]string{}
	for _, row := range s.rows {
		v, err := r.Variables.Find(s.cell(row, "variable"))
		if err != nil {
			return Knowledge{}, fault.OnLine(row.Line, err)
		}
		tier, err := s.number(row, "tier")
		if err != nil {
			return Knowledge{}, err
		}
		members[tier] = append(members[tier], r.Variables.List[v])
	}
	return Knowledge{Tiers: lists.Map(slices.Sorted(maps.Keys(members)), func(tier float64) []string { return members[tier] })}, nil
}

// Write returns beliefs and confounded pairs as CSV that a Reader reads back. A pair's row has no
// probabilities, so that a reader which knows nothing of kinds refuses it.
func Write(beliefs []Belief, confounded []names.Arc) (string, error) {
	rows := [][]string{{"from", "to", "forward", "reverse", "none", "expert", "kind"}}
	width := slices.Index(rows[0], "expert")
	number := func(p float64) string { return strconv.FormatFloat(p, 'g', -1, 64) }
	for _, b := range beliefs {
		rows = append(rows, []string{b.From, b.To, number(b.Forward), number(b.Reverse), number(b.None), b.Expert, ""})
		if b.Expert != "" {
			width = slices.Index(rows[0], "kind")
		}
	}
	for _, pair := range confounded {
		rows, width = append(rows, []string{pair.From, pair.To, "", "", "", "", confoundedKind}), len(rows[0])
	}
	return table.CSV(slices.Values(lists.Map(rows, func(row []string) []string { return row[:width] })))
}

// ReadArcs reads a CSV file with the header from,to.
func ReadArcs(source io.Reader) ([]names.Arc, error) {
	s, err := readSheet(source, "")
	if err != nil {
		return nil, err
	}
	if !s.has("from", "to") {
		return nil, errors.New("a list of arcs needs the header from,to")
	}
	return lists.Map(s.rows, s.arc), nil
}
