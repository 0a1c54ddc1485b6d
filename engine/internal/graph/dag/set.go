package dag

import (
	"iter"
	"math/bits"
)

// Set is a set of nodes, one bit each.
type Set []uint64

// NewSet returns an empty set with room for nodes 0 to n−1.
func NewSet(n int) Set { return make(Set, (n+63)/64) }

// newSets returns n empty sets that share one allocation.
func newSets(n int) []Set {
	words := (n + 63) / 64
	backing := make(Set, n*words)
	sets := make([]Set, n)
	for v := range sets {
		sets[v] = backing[v*words : (v+1)*words]
	}
	return sets
}

// Has reports whether v is in the set.
func (s Set) Has(v int) bool { return s[uint(v)/64]>>(uint(v)%64)&1 != 0 }

// Add puts v in the set.
func (s Set) Add(v int) { s[uint(v)/64] |= 1 << (uint(v) % 64) }

// Remove takes v out of the set.
func (s Set) Remove(v int) { s[uint(v)/64] &^= 1 << (uint(v) % 64) }

// Union adds every member of other.
func (s Set) Union(other Set) {
	for i, word := range other {
		s[i] |= word
	}
}

// All yields the members in increasing order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
