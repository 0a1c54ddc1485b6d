package api

// PlotRequest asks for the data behind an arc.
type PlotRequest struct {
	Data Data `json:"data"`
	Arc  Arc  `json:"arc"`
}

// ArcPlot shows an arc's child against its parent, with nothing else held fixed. Its size does not grow with the table.
type ArcPlot struct {
	// Kind is scatter between two numbers, distributions of a number by states, or shares of states.
	Kind string `json:"kind" enum:"scatter,distributions,shares"`
	// Rows counts those that have both cells, and in which no experiment set the child.
	Rows   int         `json:"rows"`
	Points []PlotPoint `json:"points"` // the rows, or a sample of them
	Trend  []PlotPoint `json:"trend"`  // the medians of both in each range of the parent
	States []string    `json:"states"` // of the child, for shares
	Groups []PlotGroup `json:"groups"`
	// Series comes with a table that has time: the parent's, and then the child's. The fields above take the parent at the arc's lag.
	Series []PlotSeries `json:"series,omitempty"`
}

// PlotSeries follows a variable through the first Shown of the Rows of the table's longest series.
type PlotSeries struct {
	// Points have the step, counted from 1, and the value or its place among States. A missing cell has none.
	Points []PlotPoint `json:"points"`
	States []string    `json:"states,omitempty"`
	Rows   int         `json:"rows"`
	Shown  int         `json:"shown"`
}

// PlotPoint is a value of the parent and one of the child.
type PlotPoint struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// PlotGroup is the child in the rows that share a state or a range of the parent.
type PlotGroup struct {
	Name      string    `json:"name"`
	Rows      int       `json:"rows"`
	Shares    []float64 `json:"shares,omitempty"`    // of each of the plot's states
	Quantiles []float64 `json:"quantiles,omitempty"` // at 5, 25, 50, 75 and 95%
}
