package api

// GlanceRequest asks for a provisional picture of what averaging will find.
type GlanceRequest struct {
	LearnRequest
	// Earlier is a result for the same table and settings. With it, the answer holds only the links that the edit since then bears on.
	Earlier *EarlierResult `json:"earlier,omitempty"`
}

// EarlierResult is the knowledge that a result was learned with, and its arcs, the weaker ones included.
type EarlierResult struct {
	Knowledge Knowledge   `json:"knowledge"`
	Arcs      []LikelyArc `json:"arcs"`
}

// Glance is a provisional picture. It is empty under a search that does not average.
type Glance struct {
	Arcs []LikelyArc `json:"arcs"`
}

// LikelyArc is a line of a provisional picture, which is only to be looked at.
type LikelyArc struct {
	Arc
	Probability float64 `json:"probability"`        // roughly that of a link either way
	Oriented    bool    `json:"oriented,omitempty"` // whether a rule or a belief gives it this direction
}
