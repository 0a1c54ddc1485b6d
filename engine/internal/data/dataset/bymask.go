package dataset

// maskGroups partitions the rows into bitsets. Counting a group against a state
// then costs one AND and one popcount for 64 rows, which wins while groups are few.
type maskGroups struct {
	groups, spare []mask
	arenas        [2][]block // split reads from one and writes to the other
}

// reset groups the rows by the configurations of the variables, leaving out
// those never seen. With no variables, every row is in one group, whose blocks are nil.
func (m *maskGroups) reset(d *Dataset, variables []int) {
	m.groups = append(m.groups[:0], mask{size: int32(d.Rows)})
	for _, v := range variables {
		m.split(d.Columns[v].stateMasks(), false)
	}
}

// split divides each group by the states of one more variable.
func (m *maskGroups) split(states []mask, keepEmpty bool) {
	length := len(states[0].blocks)
	arena := resize(m.arenas[0], len(m.groups)*len(states)*length)
	m.arenas[0], m.arenas[1] = m.arenas[1], arena
	parts := m.spare[:0]
	for _, group := range m.groups {
		left := group.size
		for _, state := range states {
			part := state
			if group.blocks != nil {
				part = mask{blocks: arena[:length]}
				if left > 0 {
					part.size = intersect(part.blocks, group.blocks, state.blocks)
				}
			}
			if part.size > 0 {
				arena, left = arena[length:], left-part.size
			}
			if part.size > 0 || keepEmpty {
				parts = append(parts, part)
			}
		}
	}
	m.groups, m.spare = parts, m.groups
}

// tally sets cells[group×states + state].
func (m *maskGroups) tally(cells []int32, states []mask) {
	last := len(states) - 1
	for g, group := range m.groups {
		row, left := cells[g*len(states):][:len(states)], group.size
		for s, state := range states[:last] {
			switch {
			case left == 0:
				row[s] = 0
			case group.blocks == nil:
				row[s] = state.size
			default:
				row[s] = overlap(group.blocks, state.blocks)
			}
			left -= row[s]
		}
		row[last] = left
	}
}

// resize returns a slice of length n with unspecified content, reusing s if it can.
func resize[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+n/4)
	}
	return s[:n]
}
