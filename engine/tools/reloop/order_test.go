package main

import (
	"slices"
	"testing"

	"credence/engine/internal/testkit"
)

func TestLoopsHoldOnlyBlocksThatLeadBack(t *testing.T) {
	random := testkit.Seeded(1)
	for range 300 {
		f := &function{}
		for i := range 2 + random.IntN(20) {
			f.blocks = append(f.blocks, &basicBlock{index: i, entrance: i == 0})
		}
		for _, b := range f.blocks {
			for range random.IntN(3) {
				b.branches = append(b.branches, branch{to: f.blocks[random.IntN(len(f.blocks))]})
			}
		}
		l := f.arrange()
		for head, end := range l.loopEnd {
			for _, b := range l.order[l.place[head]:end] {
				if !slices.Contains(reachableFrom(b), head) {
					t.Fatalf("block %d lies in the loop of block %d, and never leads to it", b.index, head.index)
				}
			}
		}
	}
}

func reachableFrom(b *basicBlock) []*basicBlock {
	reached := b.successors()
	for i := 0; i < len(reached); i++ {
		for _, to := range reached[i].successors() {
			if !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	return reached
}
