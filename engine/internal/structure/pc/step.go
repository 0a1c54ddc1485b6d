package pc

import (
	"fmt"

	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/graph/dag"
)

// Kind says what a step does.
type Kind string

// The kinds of step, in the order in which they come.
const (
	Tested   Kind = "test"
	Ruled    Kind = "knowledge"
	Collided Kind = "collider"
	Followed Kind = "meek"
)

// Step is one thing that PC does.
type Step struct {
	Kind Kind
	Test *Test
	// Removes says that the test found its pair independent.
	Removes bool
	// At is a collider's place. One that conflicts with an earlier direction orients nothing.
	At       int
	Oriented []dag.Arc

	reason string
}

// Vacuity says what is doubtful about a vacuous step.
const Vacuity = "A p-value of 1 often means that the test had nothing to go on: what is given fixes one of the pair, or leaves too few rows. A real link may then be lost."

// IsVacuous reports whether a link goes on a p-value that rounds to 1, given other variables.
func (s Step) IsVacuous() bool { return s.Removes && len(s.Test.Given) > 0 && s.Test.P >= 0.995 }

// Text says what was done, and why.
func (s Step) Text(variables names.List) string {
	switch s.Kind {
	case Tested:
		if s.IsVacuous() {
			return s.Test.text(variables, "look independent") + ", so their link goes. " + Vacuity
		}
		if s.Removes {
			return s.Test.text(variables, "look independent") + ", so their link goes."
		}
		return s.Test.text(variables, "are dependent") + ", so their link stays for now."
	case Ruled:
		return "The tiers and the certain beliefs allow only " + variables.Spell(s.Oriented...) + "."
	case Collided:
		found := fmt.Sprintf("%s. That does not need their common neighbour %s", s.Test.text(variables, "look independent"), variables[s.At])
		if s.Oriented == nil {
			return found + ", but a collider there would go against a direction that is surer."
		}
		return found + ", so it is a collider: both point to it."
	default:
		return fmt.Sprintf("%s, by Meek’s %s.", variables.Spell(s.Oriented...), s.reason)
	}
}

func (t Test) text(variables names.List, finding string) string {
	if len(t.Given) > 0 {
		finding += " given " + words.List(variables.Of(t.Given))
	}
	p := fmt.Sprintf("p = %.2g", t.P)
	if t.P < 0.001 {
		p = "p < 0.001"
	}
	return fmt.Sprintf("%s and %s %s (%s)", variables[t.From], variables[t.To], finding, p)
}
