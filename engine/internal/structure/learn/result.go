package learn

import (
	"credence/engine/internal/base/note"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/registry"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/structure/verdict"
)

// Result is a learned graph.
type Result struct {
	Graph *dag.Graph
	Arcs  []verdict.Arc
	Score search.Score
	// Settings are the plan's, with whatever the method had to complete.
	Settings registry.Settings
	Stopped  bool
	Notes    []note.Note
	// Average is nil unless the method averages.
	Average *verdict.Average
}
