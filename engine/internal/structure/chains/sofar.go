package chains

import "credence/engine/internal/structure/posterior"

// SoFar returns the links that the chains with the beliefs have found until now, or nil if none has run.
func (r *Run) SoFar() []posterior.Link {
	if r.together.chains == [posterior.Chains]*posterior.Checkpoint{} {
		return nil
	}
	return r.together.Combine(r.together.chains).Links()
}
