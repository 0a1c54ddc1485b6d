package api

// Blueprint is a network as it was typed, whose tables may be unfinished or wrong.
type Blueprint struct {
	Nodes []TypedNode `json:"nodes"`
}

// TypedNode is a variable with the text of its table.
type TypedNode struct {
	Name    string   `json:"name"`
	States  []string `json:"states"`
	Parents []string `json:"parents"`
	// Rows has a cell for each state, and a row for each configuration of Parents, of which the last varies fastest.
	Rows [][]string `json:"rows"`
}

// Flaws holds all that keeps a Blueprint's tables from being used.
type Flaws struct {
	Flaws []Flaw `json:"flaws"`
}

// Flaw is a row that is no distribution, with the ways to make it one.
type Flaw struct {
	Variable string   `json:"variable"`
	Row      int      `json:"row"`
	Text     string   `json:"text"`
	Sum      string   `json:"sum,omitempty"`      // left out where a cell is no number, or all are blank
	Filled   []string `json:"filled,omitempty"`   // with the remainder in its one blank cell, or else in its last
	Rescaled []string `json:"rescaled,omitempty"` // divided by its sum
}
