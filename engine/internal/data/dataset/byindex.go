package dataset

// indexGroups partitions the rows by giving each the number of its group.
// Counting then costs one increment a row, however many groups there are.
type indexGroups struct {
	index  []int32
	groups int
	cases  []int32 // how many cases each row stands for, as in the dataset
	rename []int32 // scratch for compact, all zero between calls
	seen   []int32
}

// reset groups the rows by the configurations of the variables. Where there are
// many, it leaves out those never seen.
func (x *indexGroups) reset(d *Dataset, variables []int) {
	x.index, x.groups, x.cases = resize(x.index, d.Rows), 1, d.Cases
	clear(x.index)
	for _, v := range variables {
		x.split(d.Columns[v])
	}
	if x.groups > d.Rows/16 {
		x.compact()
	}
}

// split divides each group by the states of one more variable.
func (x *indexGroups) split(column *Column) {
	x.groups *= len(column.States)
	r, index, codes := int32(len(column.States)), x.index, column.Codes
	for ; len(index) >= 8 && len(codes) >= 8; index, codes = index[8:], codes[8:] {
		i, c := (*[8]int32)(index), (*[8]uint8)(codes)
		i[0], i[1], i[2], i[3] = i[0]*r+int32(c[0]), i[1]*r+int32(c[1]), i[2]*r+int32(c[2]), i[3]*r+int32(c[3])
		i[4], i[5], i[6], i[7] = i[4]*r+int32(c[4]), i[5]*r+int32(c[5]), i[6]*r+int32(c[6]), i[7]*r+int32(c[7])
	}
	for row, code := range codes {
		index[row] = index[row]*r + int32(code)
	}
}

// compact renumbers the groups that have rows.
func (x *indexGroups) compact() {
	x.rename, x.seen = resize(x.rename, x.groups), x.seen[:0]
	for row, group := range x.index {
		if x.rename[group] == 0 {
			x.seen = append(x.seen, group)
			x.rename[group] = int32(len(x.seen))
		}
		x.index[row] = x.rename[group] - 1
	}
	for _, group := range x.seen {
		x.rename[group] = 0
	}
	x.groups = len(x.seen)
}

// count sets cells[group×groupStride + state×stateStride].
func (x *indexGroups) count(cells []int32, codes []uint8, groupStride, stateStride int) {
	clear(cells)
	index, g, s := x.index, groupStride, stateStride
	if x.cases != nil {
		for row, code := range codes {
			cells[int(index[row])*g+int(code)*s] += x.cases[row]
		}
		return
	}
	for ; len(index) >= 8 && len(codes) >= 8; index, codes = index[8:], codes[8:] {
		i, c := (*[8]int32)(index), (*[8]uint8)(codes)
		cells[int(i[0])*g+int(c[0])*s]++
		cells[int(i[1])*g+int(c[1])*s]++
		cells[int(i[2])*g+int(c[2])*s]++
		cells[int(i[3])*g+int(c[3])*s]++
		cells[int(i[4])*g+int(c[4])*s]++
		cells[int(i[5])*g+int(c[5])*s]++
		cells[int(i[6])*g+int(c[6])*s]++
		cells[int(i[7])*g+int(c[7])*s]++
	}
	for row, code := range codes {
		cells[int(index[row])*g+int(code)*s]++
	}
}
