package main

import "slices"

// reversePostorder leaves out dead code. It explores far blocks first, which keeps panics at the end.
func (f *function) reversePostorder() (order []*basicBlock) {
	seen := map[*basicBlock]bool{}
	var visit func(*basicBlock)
	visit = func(b *basicBlock) {
		if seen[b] {
			return
		}
		seen[b] = true
		for _, to := range slices.SortedFunc(slices.Values(b.successors()), func(x, y *basicBlock) int { return y.index - x.index }) {
			visit(to)
		}
		order = append(order, b)
	}
	for _, root := range f.blocks {
		if start := len(order); root.entrance {
			visit(root)
			slices.Reverse(order[start:])
		}
	}
	return order
}

// tighten moves out of each loop the blocks that never lead back to its head. V8 judges how
// hot a function is by the length of its loops, so such blocks would make it optimise cold code.
func tighten(order []*basicBlock) []*basicBlock {
	sources := map[*basicBlock][]*basicBlock{}
	for _, b := range order {
		for _, to := range b.successors() {
			sources[to] = append(sources[to], b)
		}
	}
	placed := map[*basicBlock]bool{}
	for i := range order {
		head, rest := order[i], order[i+1:]
		placed[head] = true
		inside := map[*basicBlock]bool{}
		for open := []*basicBlock{head}; len(open) > 0; open = open[1:] {
			for _, b := range sources[open[0]] {
				if !placed[b] && !inside[b] {
					inside[b], open = true, append(open, b)
				}
			}
		}
		if len(inside) > 0 {
			body := slices.DeleteFunc(slices.Clone(rest), func(b *basicBlock) bool { return !inside[b] })
			exits := slices.DeleteFunc(slices.Clone(rest), func(b *basicBlock) bool { return inside[b] })
			copy(rest, append(body, exits...))
		}
	}
	return order
}
