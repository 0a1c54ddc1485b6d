package registry

import (
	"fmt"
	"sync"

	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
)

const maxJointFits = 64

// jointFits remembers joint priors. Each is slow to fit, depends on the
// knowledge alone, and serves every repetition of an experiment.
var jointFits = struct {
	sync.Mutex
	byKnowledge map[string]*prior.Weights
}{byKnowledge: map[string]*prior.Weights{}}

func joint(_ Settings, k *belief.Knowledge, _ int) (*prior.Weights, error) {
	jointFits.Lock()
	defer jointFits.Unlock()
	key := fmt.Sprint(k.All(), k.Tier)
	if known := jointFits.byKnowledge[key]; known != nil {
		return known, nil
	}
	if len(jointFits.byKnowledge) == maxJointFits {
		clear(jointFits.byKnowledge)
	}
	fitted, err := prior.Joint(k, 1)
	jointFits.byKnowledge[key] = fitted
	return fitted, err
}
