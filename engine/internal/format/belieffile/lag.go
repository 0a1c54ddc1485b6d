package belieffile

import (
	"math"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/table"
)

// MaxLag is the most steps that a cause may take to act.
const MaxLag = 12

// lag reads the steps that a row's cause takes to act. An empty cell means none.
func (s *sheet) lag(row table.Record) (int, error) {
	written := s.cell(row, "lag")
	if written == "" || table.IsMissingMark(written) {
		return 0, nil
	}
	lag, err := s.number(row, "lag")
	if err != nil || lag != math.Trunc(lag) || lag < 0 || lag > MaxLag {
		return 0, fault.OfLine(row.Line, "has “%.40s” under lag. Give a whole number of steps from 0 to %d, or leave it empty", written, MaxLag)
	}
	return int(lag), nil
}

// folded gives the reverse of a belief with a lag to "no link".
func (b Belief) folded() Belief {
	if b.Lag > 0 {
		b.Reverse, b.None = 0, b.Reverse+b.None
	}
	return b
}

// lagged is the word for a link that can run only one way, which then has all of a doubted link's probability.
func (w strength) lagged() *strength {
	if w.forward == w.reverse {
		w.forward, w.reverse = w.forward+w.reverse, 0
	}
	return &w
}
