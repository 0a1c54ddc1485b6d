package mixed

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/regress"
)

// stateFits corrects the regressions of a child that has only a few values. A Gaussian
// density overstates what its parents tell of it, without bound as they come to determine it.
// So its gain gives way to that of a logit on the same index, which is a likelihood of its own states.
type stateFits struct {
	ridge regress.Ridge
	known map[fitKey]float64
	logit indexLogit
	index []float32
}

type fitKey struct {
	family uint64
	curved bool
}

const mostKnown = 1 << 19

func newStateFits(d *regress.Design) *stateFits {
	return &stateFits{ridge: regress.Ridge{Design: d}, known: map[fitKey]float64{}}
}

// correct lowers the log Bayes factors of a family's regressions by what they overstate.
func (s *stateFits) correct(child int, parents []int, linear, curved []float64) {
	const hopeless = 4 // a curved form this far behind is not worth a fit of its own
	excess, worthFitting := s.excess(child, parents, false), floats.Max(curved) > floats.Max(linear)-hopeless
	floats.AddConst(-excess, linear)
	if worthFitting {
		excess = s.excess(child, parents, true)
	}
	floats.AddConst(-excess, curved)
}

// gaussianGain leaves the ridge set to the family.
func (s *stateFits) gaussianGain(child int, parents []int, curved bool) float64 {
	s.ridge.Set(child, parents, curved)
	s.ridge.Fit(variances[len(variances)-1])
	return s.ridge.Gain(s.ridge.Inputs())
}

// slightest returns the parent that adds least to the Gaussian gain beyond what chance does, and how much that is.
func (s *stateFits) slightest(child int, parents []int, curved bool) (parent int, least float64) {
	gain, inputs := s.gaussianGain(child, parents, curved), s.ridge.Inputs()
	least = math.Inf(1)
	weigh := func(p int, without float64, dropped int) {
		if added := gain - without - float64(dropped*s.ridge.Outputs())/2; added < least {
			parent, least = p, added
		}
	}
	for _, p := range parents {
		if !s.ridge.HasManyStates(p) {
			without, dropped := s.ridge.GainWithout(p)
			weigh(p, without, dropped)
		}
	}
	for _, p := range parents {
		if s.ridge.HasManyStates(p) {
			without := s.gaussianGain(child, dag.Without(nil, parents, p), curved)
			weigh(p, without, inputs-s.ridge.Inputs())
		}
	}
	return parent, least
}

// excess is the Gaussian gain less the logit's. The two agree on what a slight parent adds,
// so most families share the fit of a smaller one.
func (s *stateFits) excess(child int, parents []int, curved bool) float64 {
	if len(parents) == 0 {
		return 0
	}
	key := fitKey{dag.FamilyKey(child, parents), curved}
	if excess, found := s.known[key]; found {
		return excess
	}
	var excess float64
	if parent, added := s.slightest(child, parents, curved); added < slight {
		excess = s.excess(child, dag.Without(make([]int, 0, 16), parents, parent), curved)
	} else {
		excess = s.gaussianGain(child, parents, curved)
		for output := range s.ridge.Outputs() {
			excess -= s.logitGain(child, output)
		}
	}
	if len(s.known) == mostKnown {
		clear(s.known)
	}
	s.known[key] = excess
	return excess
}

// slight is the most that a parent may add to the gain, beyond what chance does, and go without a fit.
const slight = 2.0

// logitGain fits an ordered child's states, or one contrast of a category, to the index that the ridge predicts it by.
func (s *stateFits) logitGain(child, output int) float64 {
	var precision float64
	s.index, precision = s.ridge.Predict(output, s.index)
	return s.logit.gain(s.ridge.Design, child, output, s.index, precision) * (1 - 1/math.Max(s.ridge.Observations, 1))
}
