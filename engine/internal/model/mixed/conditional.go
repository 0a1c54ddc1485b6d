package mixed

import (
	"math"

	"credence/engine/internal/model/regress"
)

// Conditional is one draw of a variable's distribution given its parents. It is either a normal distribution of
// the variable's score, or a probability for each state of its [View]. It is not safe for concurrent use.
// Its methods take a row with a point for each variable, and read the family's. With groups, the row ends with [InGroup].
type Conditional struct {
	child int
	scale *Scale
	// chances is nil for a normal distribution. What it returns is valid until the next call.
	chances func(row []Point) []float64

	inputs               []*regress.Feature
	coefficients         []float64
	intercept, deviation float64
	// levels holds what each group adds to the mean, or is nil.
	levels []float64
}

// NormalCDF turns a standard normal number into a uniform one.
func NormalCDF(z float64) float64 { return math.Erfc(-z/math.Sqrt2) / 2 }

func (c *Conditional) mean(row []Point) float64 {
	mean := c.intercept
	if c.levels != nil {
		mean += c.levels[groupOf(row)]
	}
	for i, f := range c.inputs {
		mean += c.coefficients[i] * f.Of(row[f.Variable].Score)
	}
	return mean
}

// Draw turns a standard normal number into a value of the variable. Within a state of the view, values follow
// the column's own distribution. It also returns the states' probabilities, or nil if the score is normal.
func (c *Conditional) Draw(row []Point, noise float64) (Point, []float64) {
	if c.chances == nil {
		return c.scale.fromScore(c.mean(row) + c.deviation*noise), nil
	}
	chances, rest, state := c.chances(row), NormalCDF(noise), 0
	for ; state < len(chances)-1 && rest >= chances[state]; state++ {
		rest -= chances[state]
	}
	return c.scale.States[state].Draw(rest / chances[state]), chances
}

// LogRatio is the log of how much likelier the variable's value is given its parents than in the column as a whole.
func (c *Conditional) LogRatio(row []Point) float64 {
	own := row[c.child]
	if c.chances != nil {
		return max(math.Log(c.chances(row)[own.State]/c.scale.States[own.State].Share), leastLog)
	}
	given, alone := (own.Score-c.mean(row))/c.deviation, own.Score/c.scale.deviation
	return (alone*alone-given*given)/2 + math.Log(c.scale.deviation/c.deviation)
}
