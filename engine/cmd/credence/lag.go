package main

import (
	"cmp"
	"fmt"

	"credence/engine/api"
)

// timeStep names one step of a table's time, such as "week".
type timeStep string

func stepOf(table api.Description) timeStep { return timeStep(cmp.Or(table.Roles.Unit, "step")) }

func (s timeStep) counted(steps int) string {
	if steps == 1 {
		return "1 " + string(s)
	}
	return fmt.Sprintf("%d %ss", steps, s)
}

// later ends a phrase about a link with its lag, if it has one.
func (s timeStep) later(lag int) string {
	if lag == 0 {
		return ""
	}
	return ", " + s.counted(lag) + " later"
}

func (s timeStep) arrow(arc api.Arc) string { return arc.From + " → " + arc.To + s.later(arc.Lag) }
