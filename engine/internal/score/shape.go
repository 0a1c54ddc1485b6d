package score

import "credence/engine/internal/dataset"

// Shape says which families of a dataset can be scored. It reads no cell, so some may be missing.
type Shape struct {
	data   *dataset.Dataset
	varies []bool
}

// ShapeOf returns the shape of a dataset.
func ShapeOf(data *dataset.Dataset) *Shape {
	s := &Shape{data, make([]bool, data.Len())}
	for v := range s.varies {
		s.varies[v] = data.States(v) > 1
	}
	return s
}

// Allows reports whether the family's table is within [dataset.MaxCells].
func (s *Shape) Allows(child int, parents []int) bool {
	return s.data.Cells(child, parents) <= dataset.MaxCells
}

// Varies reports whether a variable has more than one state.
func (s *Shape) Varies(v int) bool { return s.varies[v] }
