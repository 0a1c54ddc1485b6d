package verdict

import "credence/engine/internal/graph/dag"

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
