package posterior

import (
	"encoding/binary"
	"errors"
	"iter"

	"credence/engine/internal/belief"
	"credence/engine/internal/dag"
)

// Tally is what one chain saw. It sums the distributions that the chain drew
// from rather than its draws, which has the same mean and less noise.
type Tally struct {
	pairs  []pairSum
	trusts []trustSum
}

// pairSum adds up distributions over the states of a pair.
type pairSum belief.Distribution

func (s pairSum) mean() belief.Distribution {
	visits := s[0] + s[1] + s[2]
	if visits == 0 {
		return belief.Distribution{belief.None: 1}
	}
	return belief.Distribution{s[0] / visits, s[1] / visits, s[2] / visits}
}

type trustSum struct{ Link, Direction, Draws float64 }

func newTally(variables, experts int) *Tally {
	return &Tally{make([]pairSum, pairCount(variables)), make([]trustSum, experts)}
}

func (t *Tally) visit(pair dag.Arc, p belief.Distribution) {
	sum := &t.pairs[pairIndex(pair)]
	sum[0], sum[1], sum[2] = sum[0]+p[0], sum[1]+p[1], sum[2]+p[2]
}

// finish lets the graph speak for the pairs that a stopped chain did not reach, and
// rounds the sums to single precision, in which they travel between workers.
func (t *Tally) finish(g *dag.Graph) {
	for i, pair := range pairs(g.Len()) {
		if t.pairs[i] == (pairSum{}) {
			t.pairs[i][belief.StateIn(g, pair)] = 1
		}
		for state, sum := range t.pairs[i] {
			t.pairs[i][state] = float64(float32(sum))
		}
	}
}

// Bytes encodes a finished tally exactly.
func (t *Tally) Bytes() []byte {
	sums := make([]float32, 0, len(pairSum{})*len(t.pairs))
	for _, s := range t.pairs {
		sums = append(sums, float32(s[0]), float32(s[1]), float32(s[2]))
	}
	encoded, _ := binary.Append(nil, binary.LittleEndian, sums) // fixed-size values cannot fail
	encoded, _ = binary.Append(encoded, binary.LittleEndian, t.trusts)
	return encoded
}

// ReadTally decodes the Bytes of a tally of this model.
func (m Model) ReadTally(encoded []byte) (*Tally, error) {
	t := newTally(len(m.Knowledge.Names), len(m.experts()))
	sums := make([]float32, len(pairSum{})*len(t.pairs))
	if len(encoded) != binary.Size(sums)+binary.Size(t.trusts) {
		return nil, errors.New("it belongs to another table or other experts")
	}
	read, err := binary.Decode(encoded, binary.LittleEndian, sums)
	if err != nil {
		return nil, err
	}
	for i := range t.pairs {
		t.pairs[i], sums = pairSum{float64(sums[0]), float64(sums[1]), float64(sums[2])}, sums[3:]
	}
	_, err = binary.Decode(encoded[read:], binary.LittleEndian, t.trusts)
	return t, err
}

func pairCount(variables int) int { return variables * (variables - 1) / 2 }

// pairIndex numbers a pair with From < To.
func pairIndex(pair dag.Arc) int { return pairCount(pair.To) + pair.From }

// pairs yields each pair, From < To, with its index.
func pairs(variables int) iter.Seq2[int, dag.Arc] {
	return func(yield func(int, dag.Arc) bool) {
		for to := range variables {
			for from := range to {
				if pair := (dag.Arc{From: from, To: to}); !yield(pairIndex(pair), pair) {
					return
				}
			}
		}
	}
}
