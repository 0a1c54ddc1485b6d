package mixed

import (
	"math"
	"slices"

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

// gaussianGain leaves the ridge set to the family, and also returns how many inputs count.
func (s *stateFits) gaussianGain(child int, parents []int, curved bool) (gain float64, inputs int) {
	s.ridge.Set(child, parents, curved)
	s.ridge.Fit(variances[len(variances)-1])
	return s.ridge.Gain(s.ridge.Inputs()), s.ridge.Inputs()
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
	gain, inputs := s.gaussianGain(child, parents, curved)
	var core, others []int
	least := slight
	for _, p := range parents {
		others = dag.Without(others, parents, p)
		without, fewer := s.gaussianGain(child, others, curved)
		if added := gain - without - float64((inputs-fewer)*s.ridge.Outputs())/2; added < least {
			least, core = added, slices.Clone(others)
		}
	}
	if least < slight {
		gain = s.excess(child, core, curved)
	} else {
		s.gaussianGain(child, parents, curved)
		for output := range s.ridge.Outputs() {
			gain -= s.logitGain(child, output)
		}
	}
	if len(s.known) == mostKnown {
		clear(s.known)
	}
	s.known[key] = gain
	return gain
}

// slight is the most that a parent may add to the gain, beyond what chance does, and go without a fit.
const slight = 2.0

// logitGain fits an ordered child's states, or one contrast of a category, to the index that the ridge predicts it by.
func (s *stateFits) logitGain(child, output int) float64 {
	var precision float64
	s.index, precision = s.ridge.Predict(output, s.index)
	return s.logit.gain(s.ridge.Design, child, output, s.index, precision) * (1 - 1/math.Max(s.ridge.Observations, 1))
}
