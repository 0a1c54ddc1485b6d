package query

import (
	"context"
	"errors"
	"fmt"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/base/words"
	"credence/engine/internal/model/network"
)

// fewSamples is the effective sample size below which an estimate's own error is unreliable.
const fewSamples = 100

// Answer holds the probabilities of each variable's states.
type Answer struct {
	Posteriors, Baselines [][]float64    // in the scenario, and with nothing set
	LogEvidence           float64        // ln P(given | do)
	Approximation         *Approximation // nil if the answer is exact
}

// Approximation says how far an answer by likelihood weighting can be trusted.
type Approximation struct {
	Samples          int
	EffectiveSamples float64
	StandardError    float64 // the largest of any probability
	Stopped          bool
	Text             string
}

// Answer is exact where it can be. When ctx ends, an approximate answer is the one so far, and an exact one fails.
func (s Scenario) Answer(ctx context.Context, seed uint32) (Answer, error) {
	baseline, err := s.unconditional(ctx, seed)
	if err != nil {
		return Answer{}, err
	}
	posterior := baseline
	if len(s.Given)+len(s.Do) > 0 {
		if posterior, err = s.estimate(ctx, seed); rulesOut(err) {
			return Answer{}, s.refuseEvidence(ctx, posterior)
		} else if err != nil {
			return Answer{}, err
		}
	}
	answer := Answer{Posteriors: posterior.Marginals, Baselines: baseline.Marginals}
	if len(s.Given) > 0 { // or else it is 0 but for rounding
		answer.LogEvidence = min(0, posterior.LogEvidence)
	}
	if posterior.Samples > 0 {
		answer.Approximation = approximationOf(posterior, baseline)
	}
	return answer, nil
}

// estimate samples only if it must. An exact answer is an estimate without samples.
func (s Scenario) estimate(ctx context.Context, seed uint32) (infer.Estimate, error) {
	posterior, err := s.solver.Marginals(ctx, s.Given, s.Do)
	if !errors.Is(err, infer.ErrTooLarge) {
		return infer.Estimate{Posterior: posterior}, err
	}
	return infer.Weigh(ctx, infer.Intervene(s.Net, s.Do), s.Given, network.Seeded(seed), func(fraction float64) {
		progress.Tell(ctx, func() progress.Report { return progress.Report{Stage: "Simulating cases", Fraction: fraction} })
	})
}

// rulesOut reports whether an attempt failed for its evidence, and not for being stopped.
func rulesOut(err error) bool {
	return errors.Is(err, infer.ErrImpossible) || errors.Is(err, infer.ErrUnmatched)
}

// refuseEvidence explains why an attempt found no posterior.
func (s Scenario) refuseEvidence(ctx context.Context, attempt infer.Estimate) error {
	conflict := s.solver.Conflict(ctx, s.Given, s.Do)
	if len(conflict) == 0 {
		return fault.New("None of %s agreed with the observations, so they are impossible or too rare to estimate. Withdraw some of them.",
			words.Counted(attempt.Samples, "simulated case"))
	}
	var once string
	if len(s.Do) > 0 && len(s.solver.Conflict(ctx, conflict, nil)) == 0 {
		once = " once you set " + s.spell(s.Do)
	}
	if len(conflict) == 1 {
		return fault.New("%s is impossible in this network%s. Withdraw that observation.", s.spell(conflict), once)
	}
	return fault.New("%s are impossible together in this network%s. Withdraw one of these observations.", s.spell(conflict), once)
}

func approximationOf(posterior, baseline infer.Estimate) *Approximation {
	a := &Approximation{
		Samples: posterior.Samples, EffectiveSamples: posterior.EffectiveSamples,
		StandardError: max(posterior.StandardError, baseline.StandardError), Stopped: posterior.Stopped || baseline.Stopped,
	}
	a.Text = fmt.Sprintf("Approximate, as the network is too densely linked for an exact answer: within about %.2g percentage points "+
		"(one standard error), from %s, worth %s unweighted (likelihood weighting).",
		100*a.StandardError, words.Counted(a.Samples, "simulated case"), words.Count(a.EffectiveSamples))
	if a.EffectiveSamples < fewSamples {
		a.Text += " So few cases fit the observations that the error may be far larger."
	}
	if a.Stopped {
		a.Text += " It was stopped early."
	}
	return a
}
