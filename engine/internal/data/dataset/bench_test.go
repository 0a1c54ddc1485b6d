package dataset

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// BenchmarkKernels shows where masks stop paying, which sets maxMaskCells.
// Even columns are their worst case, as no group is empty.
func BenchmarkKernels(b *testing.B) {
	const rows, child = 20_000, 39
	random, columns := rand.New(rand.NewPCG(1, 0)), make([]*Column, child+1)
	for v := range columns {
		columns[v] = &Column{Variable: Variable{States: make([]string, 2+v%2*2)}, Codes: make([]uint8, rows)}
		for row := range rows {
			columns[v].Codes[row] = uint8(random.IntN(len(columns[v].States)))
		}
	}
	d := New(columns)
	c, seats, cells := NewCounter(d), d.packed().seats, make([]int32, 1<<12)
	for _, parents := range [][]int{{1}, {0, 1}, {1, 3}, {0, 1, 3}, {1, 3, 5}, {0, 1, 3, 5}, {1, 3, 5, 7}} {
		size := int(d.Cells(child, parents))
		measure := func(name string, count func()) {
			b.Run(fmt.Sprintf("%d cells/%s", size, name), func(b *testing.B) {
				for b.Loop() {
					count()
				}
			})
		}
		measure("family by mask", func() {
			c.byMask.reset(d, parents)
			c.byMask.tally(cells, columns[child].stateMasks())
		})
		measure("family by index", func() {
			c.byIndex.reset(d, parents)
			c.byIndex.count(cells[:size], columns[child].Codes, d.States(child), 1)
		})
		measure("extend by band", func() {
			c.groupForBands(child, parents)
			for v := range child {
				c.byBand.cross(cells[:size*d.States(v)], seats[v])
			}
		})
		measure("extend by index", func() {
			c.byIndex.reset(d, parents)
			c.byIndex.split(columns[child])
			for v := range child {
				c.byIndex.count(cells[:size*d.States(v)], columns[v].Codes, 1, size)
			}
		})
	}
}
