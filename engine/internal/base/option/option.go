// Package option checks the values of settings, and looks up those that go by name.
package option

import (
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
)

// Option is one value of a setting and what it stands for.
type Option[T any] struct {
	Name, Label string
	Value       T
	// Reads names the further settings that matter with it, apart by spaces.
	Reads string
}

// Choose returns the option of that name.
func Choose[T any](setting, name string, options []Option[T]) (Option[T], error) {
	for _, o := range options {
		if o.Name == name {
			return o, nil
		}
	}
	known := lists.Map(options, func(o Option[T]) string { return o.Name })
	return Option[T]{}, fault.New("There is no %s “%s”. Choose from %s.", setting, name, strings.Join(known, ", "))
}

// Within refuses a number outside its range.
func Within[T int | float64](setting string, value, low, high T) error {
	if value >= low && value <= high {
		return nil
	}
	return fault.New("%s must be from %s to %s, not %s.", setting, words.Plain(float64(low)), words.Plain(float64(high)), words.Plain(float64(value)))
}
