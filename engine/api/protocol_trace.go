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

// IndependenceTest asks whether two variables are independent given some others.
type IndependenceTest struct {
	Arc
	Given []string `json:"given"`
	// Name is "G²" among categories, and "partial correlation" or "regression" where there are numbers.
	Name string  `json:"name"`
	P    float64 `json:"p"`
}

// TestLog is the log of PC.
type TestLog struct {
	Alpha float64 `json:"alpha"`
	// Start lists the links that the hard rules allow, none of which has a direction yet.
	Start []Arc      `json:"start"`
	Steps []TestStep `json:"steps"`
	// Omitted counts the tests that removed nothing and were left out of a long log.
	Omitted int          `json:"omitted"`
	Arcs    []LearnedArc `json:"arcs"`
}

// TestStep is one thing that PC does. All tests come first, then the tiers and hard rules, the colliders and Meek's rules.
type TestStep struct {
	Kind string `json:"kind" enum:"test,knowledge,collider,meek"`
	// Test, for a collider, is the one that separates its two causes.
	Test     *IndependenceTest `json:"test,omitempty"`
	Removed  []Arc             `json:"removed"`  // the tested link, if P is above Alpha
	Oriented []Arc             `json:"oriented"` // links that now have a direction
	Text     string            `json:"text"`     // what was done and why, in plain words
}
