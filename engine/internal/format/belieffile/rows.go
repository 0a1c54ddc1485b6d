package belieffile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/data/table"
	"credence/engine/internal/graph/dag"
)

// What the column kind may hold.
const (
	directKind     = "direct"     // a belief about an arc, as with no kind
	pathKind       = "path"       // a belief about a path of any length
	versionKind    = "version"    // says nothing; files and answers that version 1.1 wrote have such a row
	confoundedKind = "confounded" // the two may share an unmeasured cause; the row may give a belief too
	selectedKind   = "selected"   // the variable under from decided which rows are in the table
	tierKind       = "tier"       // the variable under from is in the tier under tier
)

// claim is an arc or a path as one expert speaks of it.
type claim struct {
	names.Arc
	expert, kind string // the kind is empty for an arc
}

func (s *sheet) claim(row table.Record) claim {
	c := claim{Arc: s.arc(row), expert: s.cell(row, "expert")}
	c.Lag, _ = s.lag(row) // glosses refuses one that cannot be read
	if s.isKind(row, pathKind) {
		c.kind = pathKind
	}
	return c
}

func (b Belief) claim() claim {
	return claim{names.Arc{From: b.From, To: b.To, Lag: b.Lag}, b.Expert, b.Kind}
}

// reversed has a negative lag if the claim has a lag, so that it matches no row: an effect each way is two claims.
func (c claim) reversed() claim {
	return claim{names.Arc{From: c.To, To: c.From, Lag: -c.Lag}, c.expert, c.kind}
}

func (c claim) believed(forward, reverse, none float64) Belief {
	return Belief{From: c.From, To: c.To, Forward: forward, Reverse: reverse, None: none, Expert: c.expert, Kind: c.kind, Lag: c.Lag}
}

// stated is a belief with the line that states it.
type stated struct {
	Belief
	line int
}

// statements returns the reader of a form whose rows may be of any kind, given how it states beliefs.
func statements(beliefsIn func(*sheet, []table.Record) ([]stated, error)) func(*sheet, Reader) (Knowledge, error) {
	return func(s *sheet, r Reader) (Knowledge, error) {
		var beliefs, confounded, selected, tiers []table.Record
		for _, row := range s.rows {
			switch {
			case s.isKind(row, versionKind):
			case s.isKind(row, tierKind):
				tiers = append(tiers, row)
			case s.isKind(row, selectedKind):
				selected = append(selected, row)
			case s.isKind(row, confoundedKind):
				confounded = append(confounded, row)
				if slices.ContainsFunc(s.form.values, func(column string) bool { return s.cell(row, column) != "" }) {
					beliefs = append(beliefs, row)
				}
			default:
				beliefs = append(beliefs, row)
			}
		}
		said, err := s.glosses(beliefs)
		if err != nil {
			return Knowledge{}, err
		}
		all, err1 := beliefsIn(s, beliefs)
		accepted, err2 := r.accept(all, said)
		pairs, err3 := s.pairs(confounded, r.Variables)
		members, err4 := s.tiers(tiers, "from", r.Variables)
		selectedBy, err5 := s.selectedBy(selected, r.Variables)
		return Knowledge{accepted, members, pairs, selectedBy}, cmp.Or(err1, err2, err3, err4, err5)
	}
}

// accept vets beliefs, and spells their variables as the table does.
func (r Reader) accept(all []stated, said glosses) (beliefs []Belief, err error) {
	for _, b := range all {
		b.Belief = said.onto(b.Belief)
		pair, err := r.Variables.FindArc(names.Arc{From: b.From, To: b.To})
		if err = cmp.Or(r.Vet(b.Belief), err); err != nil {
			return nil, fault.OnLine(b.line, err)
		}
		b.From, b.To = r.Variables.List[pair.From], r.Variables.List[pair.To]
		if i := slices.IndexFunc(r.Unordered, func(name string) bool { return name == b.From || name == b.To }); i >= 0 && b.Sign != "" {
			return nil, fault.OfLine(b.line, "has a sign, but “%s” has no order. Put its states in order, or remove the sign", r.Unordered[i])
		}
		beliefs = append(beliefs, b.folded().asWritten())
	}
	return beliefs, nil
}

// distributions reads forward,reverse,none. A word under forward may stand for all three, and a row with a lag needs no reverse.
func distributions(s *sheet, rows []table.Record) (all []stated, err error) {
	for _, row := range rows {
		if word := s.strength(row, "forward"); word != nil && s.cell(row, "reverse")+s.cell(row, "none") == "" {
			all = append(all, stated{s.claim(row).believed(word.forward, word.reverse, word.none), row.Line})
			continue
		}
		forward, err1 := s.probability(row, "forward")
		reverse, err2 := s.probability(row, "reverse")
		if s.claim(row).Lag > 0 && s.cell(row, "reverse") == "" {
			err2 = nil
		}
		none, err3 := s.probability(row, "none")
		if err := cmp.Or(err1, err2, err3); err != nil {
			return nil, err
		}
		all = append(all, stated{s.claim(row).believed(forward, reverse, none), row.Line})
	}
	return all, nil
}

// arcProbabilities reads bnlearn's from,to,prob. A direction that an expert
// does not state shares what is left equally with "no link", unless a word says otherwise.
func arcProbabilities(s *sheet, rows []table.Record) (all []stated, err error) {
	probability := map[claim]float64{}
	for _, row := range rows {
		c := s.claim(row)
		if _, repeated := probability[c]; repeated {
			return nil, fault.OnLine(row.Line, fmt.Errorf("%s → %s already has a probability. Keep one", c.From, c.To))
		}
		if probability[c], err = s.probability(row, "prob"); err != nil {
			return nil, err
		}
	}
	for _, row := range s.firstOfPairs(rows) {
		c := s.claim(row)
		forward := probability[c]
		reverse, both := probability[c.reversed()]
		if !both {
			reverse = (1 - forward) / 2
		}
		none := max(0, 1-(forward+reverse))
		if word := s.strength(row, "prob"); word != nil && !both {
			reverse, none = word.reverse, word.none
		}
		all = append(all, stated{c.believed(forward, reverse, none), row.Line})
	}
	return all, nil
}

// bootstrapShares reads what bnlearn's boot.strength gives: the share of graphs with a link, and of those with this
// direction. What no resampled graph had is not impossible, so the shares are mixed with a little ignorance.
func bootstrapShares(s *sheet, rows []table.Record) (all []stated, err error) {
	const floor = 0.01
	soften := func(p float64) float64 { return floor + (1-3*floor)*p }
	for _, row := range s.firstOfPairs(rows) {
		link, err1 := s.number(row, "strength")
		leaning, err2 := s.number(row, "direction")
		if err := cmp.Or(err1, err2); err != nil {
			return nil, err
		}
		if min(link, leaning) < 0 || max(link, leaning) > 1 {
			return nil, fault.OfLine(row.Line, "needs a strength and a direction from 0 to 1")
		}
		all = append(all, stated{s.claim(row).believed(soften(link*leaning), soften(link*(1-leaning)), soften(1-link)), row.Line})
	}
	return all, nil
}

// firstOfPairs leaves out each row whose reverse came before it.
func (s *sheet) firstOfPairs(rows []table.Record) (first []table.Record) {
	kept := map[claim]bool{}
	for _, row := range rows {
		if c := s.claim(row); !kept[c.reversed()] {
			kept[c], first = true, append(first, row)
		}
	}
	return first
}

func (s *sheet) pairs(rows []table.Record, variables names.Index) (_ []names.Arc, err error) {
	pairs := make([]dag.Arc, len(rows))
	for i, row := range rows {
		if pairs[i], err = variables.FindPair(s.arc(row)); err != nil {
			return nil, fault.OnLine(row.Line, err)
		}
	}
	return variables.Arcs(dag.Pairs(pairs)...), nil
}

// selector returns the variable that a row of the kind selected names.
func (s *sheet) selector(row table.Record) (string, error) {
	if to := s.cell(row, "to"); s.cell(row, "from") == "" || to != "" && !table.IsMissingMark(to) {
		return "", fault.OfLine(row.Line, "is of the kind selected, which takes one variable. Name it under from, and leave to empty")
	}
	return s.cell(row, "from"), nil
}

func (s *sheet) selectedBy(rows []table.Record, variables names.Index) (found []string, err error) {
	for _, row := range rows {
		name, err := s.selector(row)
		if err != nil {
			return nil, err
		}
		v, err := variables.Find(name)
		if err != nil {
			return nil, fault.OnLine(row.Line, err)
		}
		if !slices.Contains(found, variables.List[v]) {
			found = append(found, variables.List[v])
		}
	}
	return found, nil
}

func readTiers(s *sheet, r Reader) (Knowledge, error) {
	tiers, err := s.tiers(s.rows, "variable", r.Variables)
	return Knowledge{Tiers: tiers}, err
}

// tiers reads the variables that a column names. A row that names none stands for a tier that is still empty.
func (s *sheet) tiers(rows []table.Record, column string, variables names.Index) ([][]string, error) {
	members := map[float64][]int{}
	for _, row := range rows {
		tier, err := s.number(row, "tier")
		if err != nil {
			return nil, err
		}
		named := members[tier]
		if name := s.cell(row, column); name != "" {
			v, err := variables.Find(name)
			if err != nil {
				return nil, fault.OnLine(row.Line, err)
			}
			named = append(named, v)
		}
		members[tier] = named
	}
	return lists.Map(slices.Sorted(maps.Keys(members)), func(tier float64) []string { return variables.Of(members[tier]) }), nil
}
