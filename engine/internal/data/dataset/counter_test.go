package dataset

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomData draws columns with the given numbers of states. They are skewed to
// different degrees, so that some groups are huge and others empty.
func randomData(random *rand.Rand, rows int, states []int) *Dataset {
	columns := make([]*Column, len(states))
	for v, r := range states {
		codes, usual, skew := make([]uint8, rows), random.IntN(r), []float64{0, 0.5, 0.95, 1}[random.IntN(4)]
		for row := range codes {
			codes[row] = uint8(usual)
			if random.Float64() >= skew {
				codes[row] = uint8(random.IntN(r))
			}
		}
		columns[v] = &Column{Variable: Variable{fmt.Sprint(v), make([]string, r)}, Codes: codes}
	}
	return New(columns)
}

// naive returns the child's counts for each configuration of the parents that occurs, sorted.
func naive(d *Dataset, child int, parents []int) [][]int32 {
	var runs [][]int32
	place := map[int]int{}
	for row, code := range d.Columns[child].Codes {
		configuration := 0
		for _, p := range parents {
			configuration = configuration*d.States(p) + int(d.Columns[p].Codes[row])
		}
		if _, seen := place[configuration]; !seen {
			place[configuration] = len(runs)
			runs = append(runs, make([]int32, d.States(child)))
		}
		runs[place[configuration]][code]++
	}
	slices.SortFunc(runs, slices.Compare)
	return runs
}

func checkCounts(t *testing.T, kernel string, d *Dataset, child int, parents []int, got Counts) {
	t.Helper()
	var runs [][]int32
	for run := range slices.Chunk(got.Cells, got.States) {
		if slices.ContainsFunc(run, func(n int32) bool { return n != 0 }) {
			runs = append(runs, run)
		}
	}
	slices.SortFunc(runs, slices.Compare)
	if !slices.EqualFunc(runs, naive(d, child, parents), slices.Equal) || got.Configurations != d.Configurations(parents) {
		t.Fatalf("%s miscounts %d given %v on %d rows", kernel, child, parents, d.Rows)
	}
}

// forRandomFamilies tries row counts on both sides of each size that a kernel works in.
func forRandomFamilies(try func(c *Counter, child int, parents []int)) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, rows := range []int{1, 7, 8, 15, 16, 17, 63, 64, 65, 511, 512, 513, 1237, maxRun, maxRun + 1, 2*maxRun + 19} {
		for _, choices := range [][]int{{1, 2, 2, 2, 3}, {2, 3, 5, 11, maxBitStates}, {1, 2, 4, maxBitStates + 1, 128, MaxStates}} {
			states := make([]int, 16)
			for v := range states {
				states[v] = choices[random.IntN(len(choices))]
			}
			c := NewCounter(randomData(random, rows, states))
			for _, size := range []int{2, 0, 14, 1, 4} {
				order := random.Perm(len(states))
				child, parents := order[0], order[1:1+size]
				for c.data.Cells(child, parents) > MaxCells/10 {
					parents = parents[1:]
				}
				try(c, child, parents)
			}
		}
	}
}

func TestEachKernelEqualsNaiveCounting(t *testing.T) {
	forRandomFamilies(func(c *Counter, child int, parents []int) {
		d, column := c.data, c.data.Columns[child]
		r, q := d.States(child), d.Configurations(parents)

		c.byMask.reset(d, parents)
		cells := slices.Repeat([]int32{-1}, len(c.byMask.groups)*r)
		c.byMask.tally(cells, column.stateMasks())
		checkCounts(t, "the mask kernel", d, child, parents, Counts{child, cells, r, q})

		c.byIndex.reset(d, parents)
		groups := c.byIndex.groups
		cells = slices.Repeat([]int32{-1}, groups*r)
		c.byIndex.count(cells, column.Codes, r, 1)
		checkCounts(t, "the index kernel", d, child, parents, Counts{child, cells, r, q})

		if at := d.packed().seats[child]; at.band != nil {
			groups = len(c.byMask.groups)
			cells = make([]int32, groups*r)
			byState := slices.Repeat([]int32{-1}, groups*r)
			c.byBand.reset(c.byMask.groups, d.Rows, 1, d.packed().sizes)
			c.byBand.cross(byState, at)
			for i, n := range byState {
				cells[i%groups*r+i/groups] = n
			}
			checkCounts(t, "the band kernel", d, child, parents, Counts{child, cells, r, q})
		}
	})
}

func TestCounterEqualsNaiveCounting(t *testing.T) {
	forRandomFamilies(func(c *Counter, child int, parents []int) {
		checkCounts(t, "Family", c.data, child, parents, c.Family(child, parents))
		var got, want []int
		c.Extend(child, parents, func(added int, counts Counts) {
			got = append(got, added)
			checkCounts(t, "Extend", c.data, child, append(slices.Clone(parents), added), counts)
		})
		for v := range c.data.Len() {
			if v != child && !slices.Contains(parents, v) && c.data.Cells(child, parents)*float64(c.data.States(v)) <= MaxCells {
				want = append(want, v)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("Extend of %d given %v visits %v, want %v", child, parents, got, want)
		}
	})
}

func TestBandsMayBeFullOrHaveNoLanes(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for _, states := range [][]int{{1, 1}, {32, 32, 3, 1, 2}, slices.Repeat([]int{2}, 129)} {
		d, visits := randomData(random, 999, states), 0
		NewCounter(d).Extend(0, nil, func(added int, counts Counts) {
			visits++
			checkCounts(t, "Extend", d, 0, []int{added}, counts)
		})
		if visits != len(states)-1 {
			t.Errorf("Extend visits %d of %d other columns", visits, len(states)-1)
		}
	}
}

// Lanes that are set in every row of a long list would overflow their bytes.
func TestLongListsDoNotOverflow(t *testing.T) {
	const rows = 2 * denseShare * (maxRun + 1)
	codes := make([]uint8, rows)
	for row := 0; row < rows; row += denseShare {
		codes[row] = 1
	}
	binary := Variable{States: []string{"no", "yes"}}
	d := New([]*Column{{Variable: binary, Codes: codes}, {Variable: binary, Codes: codes}})
	var cells []int32
	NewCounter(d).Extend(0, nil, func(_ int, counts Counts) { cells = counts.Cells })
	if want := []int32{rows - rows/denseShare, 0, 0, rows / denseShare}; !slices.Equal(cells, want) {
		t.Errorf("got %v, want %v", cells, want)
	}
}
