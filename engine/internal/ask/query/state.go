package query

import (
	"maps"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/prepare"
)

// State is [StateOf] one of the model's variables.
func (m *Model) State(v int, text string) (int, error) {
	return StateOf(m.Net.Nodes[v].Variable, m.Binners[v], text)
}

// Value reads a text as a value of a table's number. It reports false for the name of a bin.
func (m *Model) Value(v int, text string) (float64, bool) {
	if _, err := names.NewIndex(m.Net.Nodes[v].States).Find(text); err == nil || m.Columns[v] == nil {
		return 0, false
	}
	return m.Columns[v].Typed(text)
}

// StateOf finds the state that a text names or, if that is a number, the one that equals or holds it. binner may be nil.
func StateOf(node dataset.Variable, binner prepare.Binner, text string) (int, error) {
	if state, err := names.NewIndex(node.States).Find(text); err == nil {
		return state, nil
	}
	x, isNumber := prepare.Typed(text)
	state := -1
	switch {
	case isNumber && binner != nil:
		state = binner(text)
	case isNumber:
		state = slices.IndexFunc(node.States, func(name string) bool {
			y, ok := prepare.Typed(name)
			return ok && x == y
		})
	case binner != nil:
		return 0, fault.New("“%s” has no state “%s”. Give a number, or a bin such as “%s”.", node.Name, text, node.States[0])
	}
	if state < 0 {
		return 0, fault.New("“%s” has no state “%s” (the nearest is “%s”).", node.Name, text, names.List(node.States).Nearest(text))
	}
	return state, nil
}

// CheckValues refuses a typed number that is far outside its column, although an end bin would hold it.
func (s Scenario) CheckValues() error {
	for _, v := range slices.Sorted(maps.Keys(s.Values)) {
		if span := s.Columns[v].Histogram; span != nil {
			if least, most := dataset.Reach(span.Min, span.Max); s.Values[v] < least || s.Values[v] > most {
				return farOutside(s.Net.Nodes[v].Name, s.Values[v], span.Min, span.Max)
			}
		}
	}
	return nil
}

func farOutside(name string, value, low, high float64) error {
	return fault.New("%s is far outside the data: “%s” runs from %s to %s. Give a value in or near that range.",
		words.Number(value, 10), name, words.Number(low, 10), words.Number(high, 10))
}
