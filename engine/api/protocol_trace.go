package api

// Trace is the log of a local search.
type Trace struct {
	// Steps begin with "start". Removing and adding each one's arcs, in turn, ends at Arcs.
	Steps []TraceStep  `json:"steps"`
	Arcs  []LearnedArc `json:"arcs"`
	Score Score        `json:"score"`
}

// TraceMove is a change to one arc, named as it is before a reversal.
type TraceMove struct {
	Arc
	Operation string `json:"operation" enum:"add,delete,reverse"`
	Change    Score  `json:"change"`
}

// TraceStep is one change to the graph.
type TraceStep struct {
	// Kind is "move"; "draw" for the prior operator, whose graph may hold cycles;
	// "repair" for removing them, and any arc that breaks a rule; or "return" for
	// going back to the best graph so far.
	Kind      string      `json:"kind" enum:"start,move,draw,repair,return"`
	Round     int         `json:"round"` // of the prior operator; 0 is the first climb
	Added     []Arc       `json:"added"`
	Removed   []Arc       `json:"removed"`
	Move      *TraceMove  `json:"move,omitempty"`
	RunnersUp []TraceMove `json:"runnersUp"` // the best first
	// Score is that of the graph after the step. A draw that needs repair has
	// none, so it keeps the last one and the repair carries the whole Change.
	Score  Score `json:"score"`
	Change Score `json:"change"`
}
