// Package lists holds what the standard package slices lacks.
package lists

import "slices"

// Map converts each item. It never returns nil, which JSON would write as null.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Resized returns a slice of the given length, in the buffer if that has room. It holds whatever the buffer did.
func Resized[T any](buffer []T, length int) []T { return slices.Grow(buffer[:0], length)[:length] }

// IsSubset reports whether every item of a short list is in another.
func IsSubset(small, large []int) bool {
	for _, item := range small {
		if !slices.Contains(large, item) {
			return false
		}
	}
	return true
}
