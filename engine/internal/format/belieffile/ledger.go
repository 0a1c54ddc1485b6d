package belieffile

import (
	"fmt"
	"math"

	"credence/engine/internal/base/names"
	"credence/engine/internal/structure/belief"
)

// Ledger collects valid beliefs, one for each expert and pair.
type Ledger struct {
	names   names.Index
	Beliefs []belief.Belief
	Signs   []belief.Sign
	seen    map[statement]bool
}

type statement struct {
	low, high int
	expert    string
}

// NewLedger returns an empty ledger about some variables.
func NewLedger(n names.Index) *Ledger {
	return &Ledger{names: n, seen: map[statement]bool{}}
}

// roundingSlack lets 0.33, 0.33, 0.33 pass as thirds.
const roundingSlack = 0.011

// Add refuses a belief that is not valid, or is its expert’s second about the pair.
func (l *Ledger) Add(b Belief) error {
	pair, err := l.names.FindArc(names.Arc{From: b.From, To: b.To, Lag: b.Lag})
	if err != nil {
		return err
	}
	if b.Kind != "" && b.Kind != directKind && b.Kind != pathKind {
		return fmt.Errorf("“%s” is no kind of belief. Give direct or path", b.Kind)
	}
	p, sum := belief.Distribution{b.Forward, b.Reverse, b.None}, b.Forward+b.Reverse+b.None
	for _, x := range p {
		if !(x >= 0 && x <= 1) {
			return fmt.Errorf("%g is not a probability. Give a number from 0 to 1", x)
		}
	}
	if math.Abs(sum-1) > roundingSlack {
		return fmt.Errorf("forward, reverse and none sum to %.4g. Change them to sum to 1", sum)
	}
	key := statement{min(pair.From, pair.To), max(pair.From, pair.To), b.Expert}
	if l.seen[key] {
		return fmt.Errorf("the pair %s and %s already has a belief. Keep one, or name an expert for each", b.From, b.To)
	}
	l.seen[key], l.Beliefs = true, append(l.Beliefs, belief.Belief{Pair: pair, P: b.Distribution(), Expert: b.Expert, IsPath: b.IsPath()})
	if way, known := map[string]float64{"raises": 1, "lowers": -1}[b.Sign]; known {
		l.Signs = append(l.Signs, l.Beliefs[len(l.Beliefs)-1].Signed(way))
	} else if b.Sign != "" {
		return fmt.Errorf("“%s” is no sign. Give raises or lowers", b.Sign)
	}
	return nil
}

// IsPath reports whether the belief is about a path of any length.
func (b Belief) IsPath() bool { return b.Kind == pathKind }

// Distribution sums to 1. With a lag, the reverse counts as no link, since the present cannot act on the past.
func (b Belief) Distribution() belief.Distribution {
	if b.Lag > 0 {
		return belief.Distribution{b.Forward, 0, b.Reverse + b.None}.Normalised()
	}
	return belief.Distribution{b.Forward, b.Reverse, b.None}.Normalised()
}
