package dataset

import "slices"

// Counts is a child's contingency table.
type Counts struct {
	Child int
	// Cells has one run of States counts for each parent configuration, in no
	// set order. Configurations never seen may be left out.
	Cells  []int32
	States int
	// Configurations is how many the parents have, seen or not.
	Configurations float64
}

const (
	maxBitStates  = 32      // a column with more gets no bit for each state, which bounds memory
	maxMaskCells  = 256     // a larger family is counted faster by index: see BenchmarkKernels
	maxKeptTotals = 1 << 17 // 32 MB
)

// Counter counts families. It reuses its buffers, so Counts are valid until its
// next use and each goroutine needs its own. Families must be within MaxCells.
type Counter struct {
	data    *Dataset
	byMask  maskGroups
	byIndex indexGroups
	byBand  bandGroups
	cells   []int32
	byChild map[int]totals
	kept    int // laneCounts in byChild
}

// NewCounter returns a counter of the data.
func NewCounter(data *Dataset) *Counter { return &Counter{data: data, byChild: map[int]totals{}} }

// Family counts child given parents.
func (c *Counter) Family(child int, parents []int) Counts {
	column, r := c.data.Columns[child], c.data.States(child)
	if c.maskable(child, parents) {
		c.byMask.reset(c.data, parents)
		c.cells = resize(c.cells, len(c.byMask.groups)*r)
		c.byMask.tally(c.cells, column.stateMasks())
	} else {
		c.byIndex.reset(c.data, parents)
		c.cells = resize(c.cells, c.byIndex.groups*r)
		c.byIndex.count(c.cells, column.Codes, r, 1)
	}
	return Counts{child, c.cells, r, c.data.Configurations(parents)}
}

// Extend counts child given parents and one more, for each other variable that
// keeps the family within MaxCells. The rows are grouped once for all of them.
func (c *Counter) Extend(child int, parents []int, visit func(added int, counts Counts)) {
	r, q := c.data.States(child), c.data.Configurations(parents)
	masked, indexed := c.maskable(child, parents), false
	var seats []seat
	if masked {
		c.groupForBands(child, parents)
		seats = c.data.packed().seats
	}
	for v, column := range c.data.Columns {
		states := len(column.States)
		if v == child || slices.Contains(parents, v) || q*float64(r*states) > MaxCells {
			continue
		}
		if masked && seats[v].band != nil {
			c.cells = resize(c.cells, len(c.byMask.groups)*states)
			c.byBand.cross(c.cells, seats[v])
		} else {
			if !indexed {
				c.byIndex.reset(c.data, parents)
				c.byIndex.split(c.data.Columns[child])
				indexed = true
			}
			c.cells = resize(c.cells, c.byIndex.groups*states)
			c.byIndex.count(c.cells, column.Codes, 1, c.byIndex.groups)
		}
		visit(v, Counts{child, c.cells, r, q * float64(states)})
	}
}

// groupForBands groups the rows by the parents, and by the child's states as strata.
// The better the parents predict the child, the fewer rows are then left to count.
func (c *Counter) groupForBands(child int, parents []int) {
	known := c.totalsBy(child)
	c.byMask.reset(c.data, parents)
	c.byMask.split(c.data.Columns[child].stateMasks(), true)
	c.byBand.reset(c.byMask.groups, c.data.Rows, c.data.States(child), known)
}

// totalsBy counts every lane by the child's states, and remembers the answer.
func (c *Counter) totalsBy(child int) totals {
	if known := c.byChild[child]; known != nil {
		return known
	}
	if c.kept > maxKeptTotals {
		clear(c.byChild)
		c.kept = 0
	}
	packed := c.data.packed()
	known := make(totals, len(packed.bands))
	c.byBand.reset(c.data.Columns[child].stateMasks(), c.data.Rows, 1, packed.sizes)
	for i, band := range packed.bands {
		c.byBand.sum(band)
		known[i] = slices.Clone(c.byBand.sums)
		c.kept += len(known[i])
	}
	c.byChild[child] = known
	return known
}

// maskable reports whether the family is small enough to group by bitsets, which hold no numbers of cases.
func (c *Counter) maskable(child int, parents []int) bool {
	if c.data.Cases != nil {
		return false
	}
	for _, p := range parents {
		if c.data.States(p) > maxBitStates {
			return false
		}
	}
	return c.data.States(child) <= maxBitStates && c.data.Cells(child, parents) <= maxMaskCells
}
