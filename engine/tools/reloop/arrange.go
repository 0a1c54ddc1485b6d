package main

import "slices"

// layout is an order of the basic blocks in which each jump goes forward, or to the head of a loop that holds it.
type layout struct {
	order []*basicBlock
	place map[*basicBlock]int
	// loopEnd is the place after the last block of the loop that a block heads.
	loopEnd map[*basicBlock]int
}

func (f *function) arrange() layout {
	l := layout{order: tighten(f.reversePostorder()), place: map[*basicBlock]int{}, loopEnd: map[*basicBlock]int{}}
	for i, b := range l.order {
		l.place[b] = i
		for _, to := range b.successors() {
			if _, behind := l.place[to]; behind {
				l.loopEnd[to] = i + 1
			}
		}
	}
	for i, head := range slices.Backward(l.order) {
		for j := i + 1; j < l.loopEnd[head]; j++ { // loops must nest
			l.loopEnd[head] = max(l.loopEnd[head], l.loopEnd[l.order[j]])
		}
	}
	for _, b := range l.order {
		for _, to := range b.successors() {
			to.entrance = to.entrance || l.landing(b, to) != to
		}
	}
	return l
}

// landing returns the block that a jump branches to: its target, or the head of the outermost loop
// that it enters, because WebAssembly enters a loop only at its head.
func (l layout) landing(from, to *basicBlock) *basicBlock {
	for i := l.place[from] + 1; i < l.place[to]; i++ {
		if l.loopEnd[l.order[i]] > l.place[to] {
			return l.order[i]
		}
	}
	return to
}

// hasEntrances reports whether the block heads a loop that can be entered further on.
func (l layout) hasEntrances(head *basicBlock) bool {
	end, loops := l.loopEnd[head]
	return loops && slices.ContainsFunc(l.order[l.place[head]+1:end], func(b *basicBlock) bool { return b.entrance })
}
