package api

// AuditRequest asks whether a table bears out the independences that a graph implies.
type AuditRequest struct {
	Data Data `json:"data"`
	// Variables are the graph's. Those that the table lacks count as unmeasured.
	Variables  []string `json:"variables"`
	Arcs       []Arc    `json:"arcs"`
	Confounded []Arc    `json:"confounded,omitzero"` // as in Knowledge
	SelectedBy []string `json:"selectedBy,omitzero"` // likewise
}

// Audit answers an AuditRequest.
type Audit struct {
	// Implications has one for each pair that the graph can separate, the lowest p-value first, and at most a thousand.
	Implications []Implication `json:"implications"`
	Count        int           `json:"count"`
	Rejected     int           `json:"rejected"`
	Text         string        `json:"text"` // in plain words
}

// Implication is an independence and its test. The chance that any true one is rejected is at most 5%.
type Implication struct {
	IndependenceTest
	Rejected bool `json:"rejected"`
}
