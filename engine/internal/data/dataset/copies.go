package dataset

// Unstacked returns each copy of a [Stacked] table as a table of its own.
func (d *Dataset) Unstacked() []*Dataset {
	if d.Copies == 1 {
		return []*Dataset{d}
	}
	copies, rows := make([]*Dataset, d.Copies), make([]int, d.Rows/d.Copies)
	for i := range copies {
		for row := range rows {
			rows[row] = i*len(rows) + row
		}
		copies[i] = d.Pick(rows)
		copies[i].Copies = 1
	}
	return copies
}
