package search_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/model/score"
	"credence/engine/internal/peer"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/prior"
	"credence/engine/internal/structure/search"
	"credence/engine/internal/testkit"
)

func underBIC(data *dataset.Dataset) *search.Problem {
	rules := search.Rules{Families: score.ShapeOf(data), Knowledge: belief.Ignorance(dataset.Names(data.Variables()))}
	return &search.Problem{Rules: rules, Scorer: score.New(data, score.BIC), Prior: prior.Flat(data.Len())}
}

// population scores a linear Gaussian network by BIC as on a sample so large that its covariances are the true ones.
type population struct{ covariance *mat.SymDense }

func (population) Allows(int, []int) bool { return true }
func (population) Varies(int) bool        { return true }

func (p population) Family(child int, parents []int) float64 {
	const rows = 1e12
	logDeterminant := func(set []int) (log float64) {
		if len(set) > 0 {
			var block mat.SymDense
			block.SubsetSym(p.covariance, set)
			log, _ = mat.LogDet(&block)
		}
		return log
	}
	return -rows/2*(logDeterminant(append([]int{child}, parents...))-logDeterminant(parents)) - math.Log(rows)/2*float64(len(parents))
}

func (p population) Extensions(child int, parents []int) []float64 {
	scores := slices.Repeat([]float64{math.Inf(-1)}, p.covariance.SymmetricDim())
	for v := range scores {
		if v != child && !slices.Contains(parents, v) {
			scores[v] = p.Family(child, append([]int{v}, parents...))
		}
	}
	return scores
}

func TestGESFindsTheTrueClassInTheLimit(t *testing.T) {
	for seed := range 200 {
		random, n := testkit.Seeded(seed), 4+seed%4
		g, loadings := random.DAG(n, 3), mat.NewDense(n, n, nil) // of each variable on each one's own noise
		for _, v := range g.Order() {
			loadings.Set(v, v, 1)
			for _, p := range g.Parents(v) {
				floats.AddScaled(loadings.RawRowView(v), math.Copysign(0.4+random.Float64()/2, random.NormFloat64()), loadings.RawRowView(p))
			}
		}
		scorer := population{&mat.SymDense{}}
		scorer.covariance.SymOuterK(1, loadings)
		p := &search.Problem{Rules: search.Rules{Families: scorer, Knowledge: belief.Ignorance(testkit.Names(n))}, Scorer: scorer, Prior: prior.Flat(n)}
		if found := search.GES(t.Context(), p).Graph; peer.SHD(found, g) > 0 {
			t.Errorf("seed %d: got %v, want %v", seed, found.Arcs(), g.Arcs())
		}
	}
}

func TestGESFindsSmallNetworksInLargeSamples(t *testing.T) {
	for _, name := range []string{"asia", "cancer", "earthquake", "survey"} {
		net, err := netfile.ReadBIF(testkit.SharedText(t, "networks/"+name+".bif"))
		testkit.OK(t, err)
		p := underBIC(net.Sample(500_000, testkit.Seeded(1).Rand))
		if found := search.GES(t.Context(), p).Graph; peer.SHD(found, net.Graph()) > 0 {
			t.Errorf("%s: got %v, want %v", name, found.Arcs(), net.Graph().Arcs())
		}
	}
}

func TestGESEndsNearHillClimbingOrAbove(t *testing.T) {
	for _, name := range []string{"alarm-1000", "asia-200", "asia-5000", "child-500", "insurance-1000", "sachs-1000"} {
		data, err := peer.Read(strings.NewReader(testkit.SharedText(t, "reference/samples/"+name+".csv")))
		testkit.OK(t, err)
		p := underBIC(data.Arranged())
		got, climbed := search.GES(t.Context(), p).Score.Data, search.HillClimb(t.Context(), p).Score.Data
		if t.Logf("%s: %+.2f%%", name, 100*(climbed-got)/climbed); got < 1.005*climbed {
			t.Errorf("%s: %.1f, against %.1f", name, got, climbed)
		}
	}
}
