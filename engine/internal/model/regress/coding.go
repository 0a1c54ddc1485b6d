package regress

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// TrendSpread multiplies the prior's standard deviation of a steady rise or fall along ordered states, and bendSpread that of any other shape.
const TrendSpread, bendSpread = 1.5, 0.35

// Coding turns the cells of some parents into the terms of a regression of [States].
type Coding struct {
	// Spreads are the terms' standard deviations beforehand, in some common unit.
	Spreads []float64
	parents []coded
}

type coded struct {
	first int // the index of its first term
	// states is 0 for a number. trend is nil for a number, and for states with no order.
	states int
	trend  []float64
}

// Trend places states on a line with a sum of 0 and a length of 1, given the cases of each. It is nil if they have no order. Two states always have one.
func Trend(cases []float64, isOrdered bool) []float64 {
	if len(cases) == 2 {
		return []float64{-math.Sqrt2 / 2, math.Sqrt2 / 2}
	} else if !isOrdered || len(cases) < 2 {
		return nil
	}
	padded := append([]float64(nil), cases...)
	floats.AddConst(0.5, padded) // so that an empty state has a place of its own
	trend := NormalScores(padded)
	floats.AddConst(-floats.Sum(trend)/float64(len(trend)), trend)
	floats.Scale(1/floats.Norm(trend, 2), trend)
	return trend
}

// AddStates adds a parent with so many states and their [Trend]. It returns the place of its first term, which is the trend's if there is one.
func (c *Coding) AddStates(states int, trend []float64) (first int) {
	first = len(c.Spreads)
	c.parents = append(c.parents, coded{first, states, trend})
	own := 1.0
	switch {
	case states == 2:
		c.Spreads = append(c.Spreads, 1)
		return first
	case trend != nil:
		c.Spreads, own = append(c.Spreads, TrendSpread), bendSpread
	}
	for range states {
		c.Spreads = append(c.Spreads, own)
	}
	return first
}

// AddNumber adds a parent whose cells are normal scores, as a line and a [Curve]. It returns the place of the line.
func (c *Coding) AddNumber() (first int) {
	first = len(c.Spreads)
	c.parents, c.Spreads = append(c.parents, coded{first: first}), append(c.Spreads, TrendSpread/2, bendSpread)
	return first
}

// Entries writes a row's terms to buffer[:0], given a cell for each parent in the order that they were added.
func (c *Coding) Entries(buffer []Entry, cells []float64) []Entry {
	const meanCurve = 1.6 // over a standard normal
	buffer = buffer[:0]
	for i, parent := range c.parents {
		switch state := int(cells[i]); {
		case parent.states == 0:
			buffer = append(buffer, Entry{parent.first, cells[i]}, Entry{parent.first + 1, Curve(cells[i]) - meanCurve})
		case parent.states == 2:
			buffer = append(buffer, Entry{parent.first, parent.trend[state]})
		case parent.trend != nil:
			buffer = append(buffer, Entry{parent.first, parent.trend[state]}, Entry{parent.first + 1 + state, 1})
		default:
			buffer = append(buffer, Entry{parent.first + state, 1})
		}
	}
	return buffer
}
