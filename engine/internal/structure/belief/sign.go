package belief

import "credence/engine/internal/graph/dag"

// Sign is an expert's word on which way an effect moves as its cause rises. It has no bearing on the graph.
type Sign struct {
	Arc    dag.Arc
	Way    float64 // 1 if the cause raises the effect, and −1 if it lowers it
	Expert string
	// IsPath makes it the sign of the total effect, where otherwise the effect's other causes are held.
	IsPath bool
}

// Signed returns the sign of a belief's likelier direction or, in a tie, of its pair as given.
func (b Belief) Signed(way float64) Sign {
	if b.P[Reverse] > b.P[Forward] {
		b.Pair = b.Pair.Reversed()
	}
	return Sign{b.Pair, way, b.Expert, b.IsPath}
}
