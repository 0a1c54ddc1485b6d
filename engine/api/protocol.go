package api

// File names bytes that the front end holds. An ID always stands for the same
// bytes, so the engine may keep what it has read; Name is for messages.
type File struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Sheet chooses among those of a workbook. By default it is the first visible one that holds something.
	Sheet string `json:"sheet,omitempty"`
}

// GraphFile is a file of arcs, with the columns of the table that it is about, if any.
// The nodes of a DOT file go by their labels, unless their identifiers fit those columns as well.
type GraphFile struct {
	File
	Columns []string `json:"columns,omitempty"`
}

// Variable is one node of a network.
type Variable struct {
	Name   string   `json:"name"`
	States []string `json:"states"`
}

// Arc is a directed edge between two variables.
type Arc struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Lag is how many steps of time From takes to act on To. It is absent within a step.
	Lag int `json:"lag,omitempty"`
}

// Text is the content of a file to save.
type Text struct {
	Text string `json:"text"`
}

// Progress reports on a running job.
type Progress struct {
	Stage    string  `json:"stage"`              // in plain words
	Fraction float64 `json:"fraction,omitempty"` // left out where unknown
	Arcs     []Arc   `json:"arcs,omitempty"`     // the best graph so far
	// Remaining estimates the seconds that the stage has left, where it can. Averaging may end sooner.
	Remaining float64 `json:"remaining,omitempty"`
}

// Error is a refusal: its cause, its place and the way out.
type Error struct {
	Message string `json:"message"`
	Arcs    []Arc  `json:"arcs,omitempty"` // those at fault, for the canvas to show
	// Cause names the part of a table's recipe that may mend it.
	Cause string `json:"cause,omitempty" enum:"encoding,layout,columns,shape"`
	// File and Line, counted from 1, say where in a file the fault lies, if it does.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

func (e *Error) Error() string { return e.Message }
