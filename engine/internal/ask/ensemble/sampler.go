package ensemble

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/model/mixed"
	"credence/engine/internal/model/regress"
)

const (
	// leastEffective is the share of the cases that their weights must leave them worth.
	leastEffective = 1.0 / 3
	// movesPerStage is the number of Metropolis steps after each resampling, of which about wantedAcceptance should succeed.
	movesPerStage, wantedAcceptance = 3, 0.35
	// mostStages bounds the work on observations that contradict each other. The last stage takes in all that is left of them.
	mostStages = 24
)

// normalGrid holds equally likely values of a standard normal, in rising order.
var normalGrid = sync.OnceValue(func() []float64 { return regress.NormalScores(slices.Repeat([]float64{1}, 1<<12)) })

// simulated is one case. Each uncertain variable is a function of its parents and of its own standard normal noise.
type simulated struct {
	row           []mixed.Point
	noise         []float64
	logLikelihood float64
}

func (c *simulated) copyFrom(other *simulated) {
	copy(c.row, other.row)
	copy(c.noise, other.noise)
	c.logLikelihood = other.logLikelihood
}

// sampler simulates weighted cases that agree with some conditions, by sequential Monte Carlo with tempering (Del Moral, Doucet and Jasra, 2006).
type sampler struct {
	conditions   []Condition
	cases, spare []simulated
	weights      []float64 // which sum to 1
	seed, stream uint64
	source       rand.PCG
	random       *rand.Rand
	// settings is nil if the rows are independent. member is the network at hand, and group that of the cases.
	settings *settings
	member   int
	group    int32
}

// newSampler takes a number of cases that is a power of two.
func (e *Ensemble) newSampler(cases int) *sampler {
	s := &sampler{weights: make([]float64, cases), seed: uint64(e.seed), settings: e.settings, group: AnyGroup}
	variables := e.Data.Len() + 1 // the last is the case's setting
	fresh := func() simulated {
		return simulated{row: make([]mixed.Point, variables), noise: make([]float64, variables)}
	}
	for range cases {
		s.cases, s.spare = append(s.cases, fresh()), append(s.spare, fresh())
	}
	s.random = rand.New(&s.source)
	return s
}

// set takes up a question.
func (s *sampler) set(conditions []Condition) {
	s.conditions = conditions
	for _, c := range s.cases {
		for v := range conditions {
			c.row[v] = conditions[v].point
		}
	}
}

// stratify gives a variable's noise one value from each of as many equally likely ranges as there are cases (a Latin hypercube).
// The values depend on the run alone, so that two questions differ only by what they set.
func (s *sampler) stratify(v int) {
	s.source.Seed(s.seed<<32|s.stream, uint64(v))
	grid := normalGrid()
	width := len(grid) / len(s.cases)
	for i := range s.cases {
		bits := s.source.Uint64()
		other := int(bits >> 32 * uint64(i+1) >> 32) // shuffling as it goes
		s.cases[i].noise[v] = s.cases[other].noise[v]
		s.cases[other].noise[v] = grid[i*width+int(bits&uint64(width-1))]
	}
}

// draw makes an uncertain variable of a case from its noise. It returns what [mixed.Conditional.Draw] does of the states.
func (s *sampler) draw(step step, c *simulated) (chances []float64) {
	v := step.variable
	if condition := &s.conditions[v]; condition.Mode == Free {
		c.row[v], chances = step.model.Draw(c.row, c.noise[v])
	} else if condition.bin != nil {
		c.row[v] = condition.bin.Draw(mixed.NormalCDF(c.noise[v]))
	}
	return chances
}

// evaluate makes a case from its noise, and finds the likelihood of the observations against their columns' own distributions.
func (s *sampler) evaluate(steps []step, c *simulated) {
	if c.logLikelihood = 0; s.settings != nil {
		s.place(c)
	}
	for _, step := range steps {
		if s.draw(step, c); s.conditions[step.variable].Mode == Observed {
			c.logLikelihood += step.model.LogRatio(c.row)
		}
	}
}

// condition simulates the upstream steps in a numbered run, and returns the log of the mean likelihood.
// Mild observations just weigh the cases. Sharp ones are let in by stages, between which the cases are resampled and moved.
func (s *sampler) condition(p plan, run int) (logEvidence float64) {
	steps := p.upstream
	s.member, s.stream = p.member, uint64(run)
	var uncertain []int
	if s.settings != nil {
		uncertain = append(uncertain, len(s.conditions))
		s.stratify(len(s.conditions))
	}
	for _, step := range steps {
		if s.conditions[step.variable].isUncertain() {
			s.stratify(step.variable)
			uncertain = append(uncertain, step.variable)
		}
	}
	if uncertain == nil {
		for i := range s.weights {
			s.weights[i] = 1 / float64(len(s.weights))
		}
		s.evaluate(steps, &s.cases[0])
		return s.cases[0].logLikelihood
	}
	for i := range s.cases {
		s.evaluate(steps, &s.cases[i])
	}
	for stage, left, stride := 1, 1.0, 0.5; ; stage++ {
		power := left
		logMean := s.weigh(power)
		for stage < mostStages && 1/floats.Dot(s.weights, s.weights) < leastEffective*float64(len(s.cases)) {
			power /= 2
			logMean = s.weigh(power)
		}
		if logEvidence, left = logEvidence+logMean, left-power; left == 0 {
			return logEvidence
		}
		s.resample()
		for range movesPerStage {
			accepted := s.move(steps, uncertain, 1-left, stride)
			stride = min(1, stride*min(max(accepted/wantedAcceptance, 0.3), 1.5))
		}
	}
}

// weigh weighs the cases by a power of their likelihoods, and returns the log of the mean weight.
func (s *sampler) weigh(power float64) float64 {
	top := math.Inf(-1)
	for i := range s.cases {
		top = max(top, s.cases[i].logLikelihood)
	}
	for i := range s.cases {
		s.weights[i] = math.Exp(power * (s.cases[i].logLikelihood - top))
	}
	sum := floats.Sum(s.weights)
	floats.Scale(1/sum, s.weights)
	return power*top + math.Log(sum/float64(len(s.cases)))
}

// resample repeats each case in proportion to its weight, by systematic sampling.
func (s *sampler) resample() {
	from, passed, offset := 0, s.weights[0], s.random.Float64()
	for i := range s.spare {
		for from < len(s.cases)-1 && passed < (float64(i)+offset)/float64(len(s.cases)) {
			from++
			passed += s.weights[from]
		}
		s.spare[i].copyFrom(&s.cases[from])
	}
	s.cases, s.spare = s.spare, s.cases
}

// move offers each case one Metropolis step, and returns the share that took it. Mixing the noise with fresh noise
// keeps it standard normal, so the likelihood alone decides (preconditioned Crank–Nicolson; Cotter and others, 2013).
func (s *sampler) move(steps []step, uncertain []int, power, stride float64) (accepted float64) {
	kept := math.Sqrt(1 - stride*stride)
	for i := range s.cases {
		c, proposed := &s.cases[i], &s.spare[i]
		proposed.copyFrom(c)
		for _, v := range uncertain {
			proposed.noise[v] = kept*c.noise[v] + stride*s.random.NormFloat64()
		}
		if s.evaluate(steps, proposed); power*(c.logLikelihood-proposed.logLikelihood) < s.random.ExpFloat64() {
			*c, *proposed = *proposed, *c
			accepted++
		}
	}
	return accepted / float64(len(s.cases))
}
