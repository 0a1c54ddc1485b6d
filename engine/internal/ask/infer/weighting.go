package infer

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/model/network"
)

// Weighting ends at whichever of these comes first.
const (
	enoughSamples = 40_000  // effective ones, for a standard error of about 0.0025
	maxDraws      = 1 << 25 // samples × variables
)

// drawsPerBatch is how much is done between looks at the context.
const drawsPerBatch = 1 << 16

// ErrUnmatched says that sampling found no way for the evidence to occur.
var ErrUnmatched = errors.New("no simulated case agreed with the evidence")

// Estimate is a posterior found by sampling.
type Estimate struct {
	Posterior
	Samples int
	// EffectiveSamples is (Σw)² ÷ Σw², the worth of the samples in unweighted ones.
	EffectiveSamples float64
	// StandardError is the largest of any marginal probability.
	StandardError float64
	Stopped       bool
}

// Weigh estimates every posterior by likelihood weighting (Fung and Chang, 1989),
// and reports the fraction done. When ctx ends, it returns the estimate so far.
func Weigh(ctx context.Context, net *network.Network, evidence Evidence, random *rand.Rand, report func(float64)) (Estimate, error) {
	n := len(net.Nodes)
	order, world, observed := net.Graph().Order(), make([]int, n), make([]bool, n)
	for v, state := range evidence {
		world[v], observed[v] = state, true
	}
	t := newTally(net)
	for {
		for range 1 + drawsPerBatch/n {
			t.add(world, simulate(net, order, observed, world, random))
		}
		done := max(t.effective()/enoughSamples, float64(t.samples*n)/maxDraws)
		if done >= 1 || ctx.Err() != nil {
			return t.estimate(done < 1)
		}
		report(done)
	}
}

// simulate draws the unobserved states of world, and returns the log-likelihood of the observed ones.
func simulate(net *network.Network, order []int, observed []bool, world []int, random *rand.Rand) (logWeight float64) {
	for _, v := range order {
		node, configuration := &net.Nodes[v], 0
		for _, p := range node.Parents {
			configuration = configuration*len(net.Nodes[p].States) + world[p]
		}
		row := node.Table[configuration*len(node.States):][:len(node.States)]
		if observed[v] {
			logWeight += math.Log(row[world[v]])
		} else {
			world[v] = network.Draw(row, random.Float64())
		}
	}
	return logWeight
}

// tally sums weights and their squares, in units of the largest so far against underflow.
type tally struct {
	samples          int
	logUnit          float64
	weight, square   float64
	weights, squares [][]float64 // by variable and state
}

func newTally(net *network.Network) *tally {
	t := &tally{logUnit: math.Inf(-1)}
	for _, node := range net.Nodes {
		t.weights = append(t.weights, make([]float64, len(node.States)))
		t.squares = append(t.squares, make([]float64, len(node.States)))
	}
	return t
}

func (t *tally) add(world []int, logWeight float64) {
	if t.samples++; math.IsInf(logWeight, -1) {
		return
	}
	if logWeight > t.logUnit {
		shrink := math.Exp(t.logUnit - logWeight)
		t.logUnit, t.weight, t.square = logWeight, t.weight*shrink, t.square*shrink*shrink
		for v := range world {
			floats.Scale(shrink, t.weights[v])
			floats.Scale(shrink*shrink, t.squares[v])
		}
	}
	w := math.Exp(logWeight - t.logUnit)
	t.weight, t.square = t.weight+w, t.square+w*w
	for v, state := range world {
		t.weights[v][state] += w
		t.squares[v][state] += w * w
	}
}

func (t *tally) effective() float64 {
	if t.weight == 0 {
		return 0
	}
	return t.weight * t.weight / t.square
}

// estimate uses up the tally. The variance is that of a ratio by the delta method,
// Σw²(x − p)² ÷ (Σw)². That vanishes when one sample outweighs the rest, so it is
// taken to be at least that of a fair coin tossed once for each effective sample.
func (t *tally) estimate(stopped bool) (Estimate, error) {
	if t.weight == 0 {
		return Estimate{Samples: t.samples, Stopped: stopped}, ErrUnmatched
	}
	variance := 0.25 / t.effective()
	for v, marginal := range t.weights {
		for state := range marginal {
			p := marginal[state] / t.weight
			marginal[state] = p
			variance = max(variance, (t.squares[v][state]*(1-2*p)+t.square*p*p)/(t.weight*t.weight))
		}
	}
	posterior := Posterior{t.weights, t.logUnit + math.Log(t.weight/float64(t.samples))}
	return Estimate{posterior, t.samples, t.effective(), math.Sqrt(variance), stopped}, nil
}
