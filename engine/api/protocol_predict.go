package api

// PredictRequest asks for a variable in each row of another table. Its columns
// are matched by name, and binned and merged as the model's own data were.
type PredictRequest struct {
	Model  Model  `json:"model"`
	Target string `json:"target"`
	Rows   File   `json:"rows"`
	// Layout is that of Rows, and is guessed as any table's is.
	Layout Layout `json:"layout"`
	// Listed asks for Predictions in place of CSV.
	Listed bool `json:"listed,omitempty"`
}

// Prediction has a prediction for each row of the other table.
type Prediction struct {
	// CSV is that table with columns added: a number's mean and 90% interval, or the likeliest state and each state's probability.
	CSV         string      `json:"csv,omitempty"`
	Predictions []Predicted `json:"predictions,omitempty"`
	Rows        int         `json:"rows"`
	Notes       []string    `json:"notes"`
}

// Predicted has the interval for a number, and else the state and the probabilities. It is empty if the network rules the row out.
type Predicted struct {
	*Interval
	State         string             `json:"state,omitempty"`
	Probabilities map[string]float64 `json:"probabilities,omitempty"`
}

// FoldRequest asks for one of the six folds of a cross-validation, counted from 0.
type FoldRequest struct {
	LearnRequest
	Target string `json:"target"`
	Index  int    `json:"index"`
	// Pseudocount is that of the tables, as in Fitted.
	Pseudocount float64 `json:"pseudocount,omitempty"`
}

// Fold holds sums over the held-out rows, for Validate.
type Fold struct {
	Rows int `json:"rows"`
	// IsNumber says that Loss is the squared error, and not the log-loss.
	IsNumber bool `json:"isNumber,omitempty"`
	// Unsettled says that a run of learning did not settle.
	Unsettled bool `json:"unsettled,omitempty"`
	// Loss and Hits are for guessing by frequency, without the knowledge, and with it.
	Loss [3]float64 `json:"loss"`
	Hits [3]int     `json:"hits"`
	// SquaredGain sums the square of each row's loss without the knowledge less that with it.
	SquaredGain float64 `json:"squaredGain"`
}

// Folds is a whole cross-validation.
type Folds struct {
	Folds []Fold `json:"folds"`
}

// Validation says how well the target is predicted in rows that were held out.
type Validation struct {
	Rows         int         `json:"rows"`
	ByFrequency  Performance `json:"byFrequency"`
	DataAlone    Performance `json:"dataAlone"`
	WithBeliefs  Performance `json:"withBeliefs"`
	Verdict      string      `json:"verdict" enum:"helped,hurt,unclear"`
	VerdictWords string      `json:"verdictWords"`
	IsNumber     bool        `json:"isNumber,omitempty"`
	Unsettled    bool        `json:"unsettled,omitempty"` // whether learning did not settle in some fold
}

// Performance says how well one model predicted.
type Performance struct {
	// Loss is a number's root mean square error, and otherwise the mean log-loss in nats.
	Loss float64 `json:"loss"`
	// Hits is the share of rows in which a number's 90% interval held it, or in which the likeliest state was right.
	Hits float64 `json:"hits"`
}
