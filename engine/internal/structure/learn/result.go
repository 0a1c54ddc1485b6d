package learn

import (
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/search"
)

// Result is a learned graph.
type Result struct {
	Graph *dag.Graph
	Arcs  []Arc
	Score search.Score
	// Settings are the plan's, with whatever the method had to complete.
	Settings Settings
	Stopped  bool
	Notes    []string
	// Average is nil unless the method averages.
	Average *Average
}

// Arc is a learned arc with the reasons for it.
type Arc struct {
	dag.Arc
	// Gain is how far the data score falls without it.
	Gain      float64
	Direction Direction
	// Probability, of a link either way, Source and Reason come from averaging only.
	Probability float64
	Source      Source
	Reason      string
}

// Direction says what settles the way that an arc runs.
type Direction string

// The grounds of a direction.
const (
	ByData    Direction = "data"
	ByBeliefs Direction = "beliefs"
	Open      Direction = "open"
)

// Source says what a link rests on.
type Source string

// The grounds of a link.
const (
	FromData   Source = "data"
	FromExpert Source = "expert"
	TossUp     Source = "toss-up"
)
