// Package lists holds what the standard package slices lacks.
package lists

// Map converts each item. It never returns nil, which JSON would write as null.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
