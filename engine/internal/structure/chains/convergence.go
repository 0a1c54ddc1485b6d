package chains

import (
	"fmt"
	"math"

	"credence/engine/internal/base/words"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/posterior"
)

// Convergence says how precise a run is, and why it ended. The protocol's type of the same name describes the fields.
type Convergence struct {
	Settled bool
	Doubts  []dag.Arc
	Text    string
	Error   float64
	Ended   string
}

func convergenceOf(p *posterior.Posterior, stopped bool) Convergence {
	c := Convergence{Settled: !stopped && p.Error <= posterior.ToleratedError, Doubts: p.Doubts(posterior.ToleratedError), Error: p.Error}
	within := fmt.Sprintf("each probability is within %s", points(p.Error))
	if len(c.Doubts) > 0 {
		within = fmt.Sprintf("%s may be off by more than %s, and the worst by %s",
			words.Counted(len(c.Doubts), "pair"), points(posterior.ToleratedError), points(p.Error))
	}
	switch {
	case p.Exact:
		c.Ended, c.Text = "exact", "Summed exactly over every network."
	case stopped && p.Error == 1:
		c.Ended, c.Text = "stopped", "Stopped early, so these probabilities are rough."
	case stopped:
		c.Ended, c.Text = "stopped", fmt.Sprintf("Stopped early: %s.", within)
	case p.Precise():
		c.Ended, c.Text = "precise", fmt.Sprintf("%d independent runs agree: %s.", posterior.Chains, within)
	case c.Settled:
		c.Ended, c.Text = "budget", fmt.Sprintf("%d independent runs spent their budget of work: %s.", posterior.Chains, within)
	default:
		c.Ended, c.Text = "budget", fmt.Sprintf("Not settled within the budget of work: %s. A longer run may settle that.", within)
	}
	return c
}

// points rounds an error up to whole percentage points.
func points(p float64) string { return words.Counted(max(1, int(math.Ceil(100*p-1e-9))), "point") }
