package score

import "credence/engine/internal/data/dataset"

// Shape says which families of a dataset can be scored. It reads no cell, so some may be missing.
type Shape struct {
	data    *dataset.Dataset
	varies  []bool
	counted bool
}

// ShapeOf returns the shape of a dataset under a rule of counts.
func ShapeOf(data *dataset.Dataset) *Shape {
	s := &Shape{data, make([]bool, data.Len()), true}
	for v := range s.varies {
		s.varies[v] = data.States(v) > 1
	}
	return s
}

// ShapeUnder returns the shape of a dataset under any model.
func ShapeUnder(data *dataset.Dataset, model Model) *Shape {
	s := ShapeOf(data)
	_, s.counted = model(data).(counting)
	return s
}

// Counts reports whether every family needs a table of counts.
func (s *Shape) Counts() bool { return s.counted }

// Allows reports whether the family can be scored. Only a table of counts has a limit, which is [dataset.MaxCells].
func (s *Shape) Allows(child int, parents []int) bool {
	return !s.counted || s.data.Cells(child, parents) <= dataset.MaxCells
}

// Varies reports whether a variable has more than one state.
func (s *Shape) Varies(v int) bool { return s.varies[v] }
