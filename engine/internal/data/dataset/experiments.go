package dataset

import "slices"

// WasSet reports whether an experiment set the variable in a row. Such a row says
// nothing about the variable's own parents (Cooper and Yoo, 1999).
func (c *Column) WasSet(row int) bool { return c.Set != nil && c.Set[row] }

// Unset returns the rows in which no experiment set variable v. There may be none.
func (d *Dataset) Unset(v int) *Dataset {
	if d.Columns[v].Set == nil {
		return d
	}
	rows := make([]int, 0, d.Rows)
	for row, set := range d.Columns[v].Set {
		if !set {
			rows = append(rows, row)
		}
	}
	return d.Pick(rows)
}

// SetApart reports whether some row has one of two variables set, and not the other.
func (d *Dataset) SetApart(a, b int) bool { return !slices.Equal(d.Columns[a].Set, d.Columns[b].Set) }

func nilIfNone(set []bool) []bool {
	if !slices.Contains(set, true) {
		return nil
	}
	return set
}
