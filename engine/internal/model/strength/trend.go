package strength

import "slices"

// Trend is what a table says of the way that one variable moves with another.
type Trend struct {
	// Errors is how many standard errors the slope is from 0. It cannot pass the root of Freedom.
	Errors float64
	// Freedom is the observations less the parameters.
	Freedom float64
	// Turns says that the slope is clearly one way in some rows, and the other way in others.
	Turns bool
}

// Ordered reports whether a variable can rise and fall: it holds numbers, ordered answers or two states.
func (g *Gauge) Ordered(v int) bool { return g.variable(v).ordered() }

// Trend measures the slope of an effect on a cause, with some other variables held. It is zero unless both are ordered.
func (g *Gauge) Trend(cause, effect int, held []int) Trend {
	if !g.Ordered(cause) || !g.Ordered(effect) {
		return Trend{}
	}
	f := g.Family(effect, slices.Concat([]int{cause}, held)).across(cause)
	others := f.regress(f.patterns, 1, f.crossed)
	if others.Freedom < leastFreedom {
		return Trend{}
	}
	_, errors := others.slope(term{1, f.members[1].scores}, f.score[0])
	sign := f.sign(1, others)
	return Trend{errors, others.Freedom, sign == Curved || sign == Mixed}
}
