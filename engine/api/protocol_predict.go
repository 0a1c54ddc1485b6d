package api

// PredictRequest asks for a variable in each row of another table. Its columns
// are matched by name, and binned and merged as the model's own data were.
type PredictRequest struct {
	Model  Model  `json:"model"`
	Target string `json:"target"`
	Rows   File   `json:"rows"`
	// Layout is that of Rows, and is guessed as any table's is. If it is left out altogether,
	// a file that is not UTF-8 is taken to have the encoding of the model's data.
	Layout *Layout `json:"layout,omitempty"`
}

// Prediction is the other table with the likeliest state and each state's probability added.
type Prediction struct {
	CSV   string   `json:"csv"`
	Rows  int      `json:"rows"`
	Notes []string `json:"notes"`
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
}

// Performance is the mean log-loss, in nats, and the share of rows whose likeliest state was right.
type Performance struct {
	LogLoss  float64 `json:"logLoss"`
	Accuracy float64 `json:"accuracy"`
}
